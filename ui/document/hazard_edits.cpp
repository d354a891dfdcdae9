#include "ui/document/hazard_edits.h"

#include "core/project/editing/lengths.h"
#include "core/project/editing/object_library.h"
#include "core/project/editing/walls.h"
#include "ui/document/selection_edits.h"

namespace earshot {
namespace {

QString moveTextOf(const Subject& subject) {
    return QObject::tr("Move %1").arg(QString::fromStdString(subject.kind));
}

template <class Hazard>
void moveTo(const Scene& scene, Hazard& hazard, Vec2 at) {
    if constexpr (std::is_same_v<Hazard, Window>) {
        fitWindow(scene, scene.findStorey(hazard.storey), at, hazard);
    } else if constexpr (requires { hazard.outline; }) {
        const Vec2 by = at - middleOf(hazard);
        for (Vec2& corner : hazard.outline) {
            corner = toCentimetres(corner + by);
        }
    } else {
        assign(hazard, &Hazard::at, at);
    }
}

}  // namespace

void addFragment(Document& document, const Scene& fragment, Index storey, Vec2 at) {
    if (storey >= document.scene().storeys.size()) {
        return;
    }
    try {
        document.editAndSelect(undoTextForFragment(QObject::tr("Add"), fragment), [&](Scene& scene) {
            adoptEntries(scene, fragment.catalogue, document.installed());
            Items added = placeFragment(scene, fragment, storey, {.by = at}, document.selection());
            if (added.front().kind == ItemKind::Window &&
                !fitWindow(scene, storey, at, scene.windows[added.front().index])) {
                throw InputError({"window", ""}, "The nearest wall is too short for a window.");
            }
            return added;
        });
    } catch (const InputError& error) {
        emit document.editRefused(QString::fromStdString(error.problem().message));
    }
}

void addFire(Document& document, Index storey, Vec2 at) {
    document.selectHazard({std::string(kindOf<Fire>()), addToStorey(document, &Scene::fires, storey, {.at = at})});
}

void addSmokeZone(Document& document, Index storey, Ring outline) {
    document.selectHazard({std::string(kindOf<SmokeZone>()),
                           addToStorey(document, &Scene::smoke_zones, storey, {.outline = std::move(outline)})});
}

void moveSelectedHazard(Document& document, Vec2 at, bool is_far_end) {
    const Subject subject = document.selectedHazard();
    document.editInGesture(moveTextOf(subject), [&](Scene& scene) {
        withMarkedObject(scene, subject, [&](auto& hazard) {
            Detector* beam = is_far_end ? Value(hazard).find<Detector>() : nullptr;
            beam != nullptr ? assign(*beam, &Detector::to, at) : moveTo(scene, hazard, at);
        });
    });
}

void restoreSelectedHazard(Document& document, const Scene& before) {
    const Subject subject = document.selectedHazard();
    document.editInGesture(moveTextOf(subject), [&](Scene& scene) {
        const std::optional<Item> from = itemNamed(before, subject);
        if (const std::optional<Item> to = itemNamed(scene, subject); from && to) {
            objectOf(scene, *to).assign(objectOf(before, *from));
        }
    });
}

bool fitWindow(const Scene& scene, Index storey, Vec2 at, Window& window) {
    const std::optional<Wall> wall =
        storey < scene.storeys.size() ? wallNear(wallsOn(scene, storey), at, kGreatestExtentM) : std::nullopt;
    if (!wall) {
        return false;
    }
    const double width_m = distance(window.from, window.to);
    const Vec2 half = wall->line.direction() * (width_m / 2);
    const Segment line = doorwayIn(scene, *wall, at, {at - half, at + half}).line;
    if (line.span() < width_m - 0.01) {
        return false;
    }
    assign(window, &Window::from, roundedLength(line.from));
    assign(window, &Window::to, roundedLength(line.to));
    return true;
}

}  // namespace earshot
