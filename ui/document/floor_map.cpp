#include "ui/document/floor_map.h"

#include "ui/widgets/fire_scales.h"

namespace earshot {

FloorMap::FloorMap(const Document& document, const LiveMap& sound, const LiveCrowdMap& crowd, const LiveFire& fire)
    : document_(document), sound_(sound), crowd_(crowd), fire_(fire) {
    connect(&sound, &LiveMap::changed, this, &FloorMap::changed);
    connect(&crowd, &LiveCrowdMap::changed, this, &FloorMap::changed);
    connect(&fire, &LiveFire::mapChanged, this, &FloorMap::changed);
}

const FireMap* FloorMap::fire() const {
    const FireMap* map = fire_.map().get();
    return map != nullptr && document_.world() && map->world->site == document_.world()->site ? map : nullptr;
}

const World* FloorMap::world() const {
    if (fire() != nullptr) {
        return fire()->world.get();
    }
    return isOfSound() && sound_.audibility() ? sound_.audibility()->world.get() : document_.world().get();
}

const std::vector<FloorGrid>& FloorMap::grids() const {
    if (fire() != nullptr) {
        return fire()->grids;
    }
    return isOfSound() && sound_.audibility() ? sound_.audibility()->grids : crowd_.grids();
}

MapScale FloorMap::scale() const {
    if (fire() != nullptr) {
        return scaleOf(*fire());
    }
    if (const std::optional<CrowdMapKind> kind = crowd_.kind()) {
        return scaleOfCrowd(*kind);
    }
    return sound_.audibility() ? scaleOf(sound_.audibility()->choice) : MapScale{};
}

QString FloorMap::valueTextAt(Index storey, Vec2 at, Index room) const {
    if (storey >= grids().size()) {
        return {};
    }
    const float value = grids()[storey].valueAt(at);
    if (fire() != nullptr) {
        return valueText(value, *fire(), room);
    }
    if (const std::optional<CrowdMapKind> kind = crowd_.kind()) {
        return valueText(value, *kind);
    }
    return sound_.audibility() ? valueText(value, sound_.audibility()->choice.kind) : QString();
}

}  // namespace earshot
