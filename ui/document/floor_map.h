#pragma once

#include "ui/document/live_crowd_map.h"
#include "ui/document/live_fire.h"
#include "ui/document/live_map.h"
#include "ui/widgets/palette.h"

namespace earshot {

/// The map that the floors show in the plan and the 3D view: that of the fire, the crowd or the sound, whichever is
/// chosen.
class FloorMap : public QObject {
    Q_OBJECT

public:
    FloorMap(const Document& document, const LiveMap& sound, const LiveCrowdMap& crowd, const LiveFire& fire);

    const LiveMap& sound() const { return sound_; }
    /// The fire's map, or null unless one is chosen and is of the present building.
    const FireMap* fire() const;
    /// Returns whether the chosen map is one of the sound.
    bool isOfSound() const { return !fire_.kind() && !crowd_.kind(); }
    /// The world that the map was made from, or null.
    const World* world() const;
    /// A grid for each storey, or none if there is no map.
    const std::vector<FloorGrid>& grids() const;
    MapScale scale() const;
    /// Describes the value at a point in the building's coordinates, or returns an empty string. `room` may be kNone.
    QString valueTextAt(Index storey, Vec2 at, Index room) const;
    /// Returns whether the maps of the fire and the crowd have caught up with the moment that is shown.
    bool followsRun() const { return fire_.isCurrent() && crowd_.isCurrent(); }

signals:
    void changed();

private:
    const Document& document_;
    const LiveMap& sound_;
    const LiveCrowdMap& crowd_;
    const LiveFire& fire_;
};

}  // namespace earshot
