#pragma once

#include "core/fire/fire.h"
#include "core/fire/hazards.h"
#include "core/fire/smoke_field.h"

namespace earshot {

/// The smoke density, carbon monoxide concentration and temperature at one point.
struct Air {
    double extinction_per_m = 0;
    double co_ppm = 0;
    double temperature_c = kAmbientC;
};

/// A view of the air in the building at one moment, which combines the screening model, FDS results and smoke zones. It
/// holds references to its inputs, which must outlive it.
class Atmosphere {
public:
    /// `smoke_field` is null if the screening model has produced none.
    Atmosphere(const Hazards& hazards, const SmokeField* smoke_field, Tick tick);

    const Hazards& hazards() const { return hazards_; }
    double timeS() const { return time_s_; }
    /// Whether the scene has any source of smoke.
    bool mayHoldSmoke() const { return hazards_.grid != nullptr; }

    /// A quick test that returns false only if the air is clear throughout a box in plan.
    bool mayHoldSmoke(const Box& box) const { return smoke_bounds_.overlaps(box); }

    /// The air at a point. `likely` is the room that most likely holds the point, and is searched first.
    Air airAt(Vec3 at, Index likely = kNone) const {
        return smoke_bounds_.holds(plan(at)) ? airIn(hazards_.grid->tileAt(at, likely), at) : Air{};
    }
    /// The air at a point whose tile is already known. `tile` may be kNone, and then only smoke zones contribute.
    Air airIn(Index tile, Vec3 at, FdsBound bound = FdsBound::Lower) const;
    /// The air just under the ceiling of a tile, where a detector samples it.
    Air airUnderCeiling(Index tile, Vec2 at) const {
        return airIn(tile, raised(at, hazards_.grid->tiles()[tile].z_m.most - kWallInsetM));
    }
    /// The elevation of the underside of the screening model's smoke layer. It is the ceiling if there is no layer.
    double layerUndersideZM(Index tile) const {
        return hazards_.grid->tiles()[tile].z_m.most -
               (smoke_field_ != nullptr ? smoke_field_->columns[tile].layer_m : 0);
    }

    /// The intensity of the smell of smoke at a point, on the scale of smellIntensity(). It is interpolated between
    /// tiles, so that it varies smoothly across a room.
    double smellAt(Vec3 at, Index likely = kNone) const;
    /// The intensity of the smell of smoke at head height at the centre of a tile.
    double smellIn(Index tile) const;

    /// The fraction of a line of sight, from its start, that is visible. Sight ends where the extinction coefficient,
    /// integrated along the line, reaches kVisibilityFactor.
    double visibleFraction(Vec3 from, Vec3 to, Index likely = kNone) const;

private:
    const Hazards& hazards_;
    const SmokeField* smoke_field_;
    double time_s_;
    /// The air is clear outside this box.
    Box smoke_bounds_;
};

}  // namespace earshot
