#pragma once

#include "ui/document/document.h"
#include "ui/widgets/marked_objects.h"

namespace earshot {

/// Adds an object to one of the scene's lists under an unused id, as one undo step, and returns that id. The view may
/// still show a storey that has been removed; in that case nothing is added and the id is empty.
template <class Object>
std::string addToStorey(Document& document, std::vector<Object> Scene::* list, Index storey, Object object) {
    if (storey >= document.scene().storeys.size()) {
        return {};
    }
    const std::string kind(kindOf<Object>());
    std::string stem = kind;
    std::ranges::replace(stem, ' ', '-');
    object.id = unusedId(document.scene().*list, stem);
    object.storey = document.scene().storeys[storey].id;
    document.edit(QObject::tr("Add %1").arg(QString::fromStdString(kind)), [&](Scene& scene) {
        std::vector<Object> all = scene.*list;
        all.push_back(object);
        assign(scene, list, all);
    });
    return object.id;
}

/// Rounds a position in metres to the nearest centimetre.
inline Vec2 toCentimetres(Vec2 at) {
    return Vec2{std::round(100 * at.x), std::round(100 * at.y)} / 100;
}

// The positions below are in scene coordinates.

/// Adds a fragment of the object library, as one undo step, and selects it. A window goes into the nearest wall. If it
/// cannot go there, the document says why and nothing changes.
void addFragment(Document& document, const Scene& fragment, Index storey, Vec2 at);
/// Adds a fire with default settings and selects it.
void addFire(Document& document, Index storey, Vec2 at);
/// Adds a smoke zone with this outline and selects it.
void addSmokeZone(Document& document, Index storey, Ring outline);

/// Moves the centre of the selected hazard to `at`, as part of a drag gesture. For a beam detector it moves one end.
void moveSelectedHazard(Document& document, Vec2 at, bool is_far_end = false);
/// Gives the selected hazard the values that it has in an earlier scene, as part of the same gesture.
void restoreSelectedHazard(Document& document, const Scene& before);

/// Moves a window, at its own width, into the wall that is nearest to a point. Returns false, and leaves it, if it does
/// not fit there.
bool fitWindow(const Scene& scene, Index storey, Vec2 at, Window& window);

}  // namespace earshot
