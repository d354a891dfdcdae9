#include "ui/document/hazard_edits.h"

namespace earshot {
namespace {

template <class Hazard>
void moveTo(Hazard& hazard, Vec2 at) {
    if constexpr (requires { hazard.outline; }) {
        const Vec2 by = at - middleOf(hazard);
        for (Vec2& corner : hazard.outline) {
            corner = toCentimetres(corner + by);
        }
    } else {
        assign(hazard, &Hazard::at, at);
    }
}

}  // namespace

void addFire(Document& document, Index storey, Vec2 at) {
    document.selectHazard({std::string(kindOf<Fire>()), addToStorey(document, &Scene::fires, storey, {.at = at})});
}

void addSmokeZone(Document& document, Index storey, Ring outline) {
    document.selectHazard({std::string(kindOf<SmokeZone>()),
                           addToStorey(document, &Scene::smoke_zones, storey, {.outline = std::move(outline)})});
}

void moveSelectedHazard(Document& document, Vec2 at) {
    const Subject subject = document.selectedHazard();
    document.editInGesture(QObject::tr("Move %1").arg(QString::fromStdString(subject.kind)), [&](Scene& scene) {
        withHazard(scene, subject, [at](auto& hazard) { moveTo(hazard, at); });
    });
}

}  // namespace earshot
