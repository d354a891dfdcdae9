#pragma once

#include "core/project/hazard_lists.h"
#include "ui/document/document.h"

namespace earshot {

/// Adds an object to one of the scene's lists under a free name, and gives that name. It is one undo step.
/// A storey that the view still shows may have gone from the scene; then nothing is added, and the name is empty.
template <class Object>
std::string addToStorey(Document& document, std::vector<Object> Scene::* list, Index storey, Object object) {
    if (storey >= document.scene().storeys.size()) {
        return {};
    }
    const std::string kind(kindOf<Object>());
    std::string stem = kind;
    std::ranges::replace(stem, ' ', '-');
    object.id = freeId(document.scene().*list, stem);
    object.storey = document.scene().storeys[storey].id;
    document.edit(QObject::tr("Add %1").arg(QString::fromStdString(kind)), [&](Scene& scene) {
        std::vector<Object> all = scene.*list;
        all.push_back(object);
        assign(scene, list, all);
    });
    return object.id;
}

inline Vec2 toCentimetres(Vec2 at) {
    return Vec2{std::round(100 * at.x), std::round(100 * at.y)} / 100;
}

// Places are in the scene's coordinates.

/// These select what they add.
void addFire(Document& document, Index storey, Vec2 at);
void addSmokeZone(Document& document, Index storey, Ring outline);

/// Part of a gesture. It puts the selected hazard's middle here.
void moveSelectedHazard(Document& document, Vec2 at);

}  // namespace earshot
