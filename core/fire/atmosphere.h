#pragma once

#include "core/fire/fire.h"
#include "core/fire/hazards.h"
#include "core/fire/smoke_field.h"

namespace earshot {

/// The air at one point.
struct Air {
    double extinction_per_m = 0;
    double co_ppm = 0;
    double temperature_c = kAmbientC;
};

/// The air of the building at one moment, from all sources together. It only refers to what it is made from.
class Atmosphere {
public:
    /// `haze` is null if the screening model has none.
    Atmosphere(const Hazards& hazards, const Haze* haze, Tick tick);

    const Hazards& hazards() const { return hazards_; }
    double timeS() const { return time_s_; }
    bool mayHoldSmoke() const { return hazards_.grid != nullptr; }

    /// False only if the air is clear all over a box.
    bool mayHoldSmoke(const Box& box) const { return smoky_.overlaps(box); }

    /// `likely` is the room that the point is most likely in.
    Air airAt(Vec3 at, Index likely = kNone) const {
        return smoky_.holds(plan(at)) ? airIn(hazards_.grid->tileAt(at, likely), at) : Air{};
    }
    /// For a point whose tile is known. It may be kNone.
    Air airIn(Index tile, Vec3 at, FdsBound bound = FdsBound::Lower) const;
    /// Just under the ceiling of a tile.
    Air airOver(Index tile, Vec2 at) const {
        return airIn(tile, raised(at, hazards_.grid->tiles()[tile].z_m.most - kWallSkinM));
    }
    /// The underside of the screening model's layer.
    double layerZM(Index tile) const {
        return hazards_.grid->tiles()[tile].z_m.most - (haze_ != nullptr ? haze_->columns[tile].layer_m : 0);
    }

    /// The smell of smoke: see smellIntensity(). It changes smoothly across a room.
    double smellAt(Vec3 at, Index likely = kNone) const;
    /// The same at a tile's centre.
    double smellIn(Index tile) const;

    /// How much of a line can be seen along, from its start, before the smoke hides the rest.
    double seenShare(Vec3 from, Vec3 to, Index likely = kNone) const;

private:
    const Hazards& hazards_;
    const Haze* haze_;
    double time_s_;
    Box smoky_;
};

}  // namespace earshot
