#pragma once

#include "core/building/building.h"
#include "core/project/scene.h"

namespace earshot {

/// An alarm, a detector or a call point, as the drawings and the schedules list it.
struct FittedDevice {
    /// Its label on a plan, such as A1, D1 or C1.
    std::string tag{};
    std::string id{};
    ProductKind kind = ProductKind::Alarm;
    /// Its position in the scene's list of that kind.
    Index index = 0;
    Index storey = kNone;
    /// The id of its room, or empty if it is in none.
    std::string room{};
    /// Its position in the scene's coordinates.
    Vec2 at{};
    /// Its height above the floor, which only alarms are given.
    std::optional<double> height_m{};
    /// The same for any device: a detector is under its ceiling, and a call point at the usual height.
    double mounted_m = 0;
    std::optional<double> facing_deg{};
    std::string description{};
    /// What the installer sets, as in "75 cd, 2 W". It is empty if there is nothing to set.
    std::string setting{};
    /// The ids of its product, its zone and its circuit. Each is empty if it has none.
    std::string product{};
    std::string zone{};
    std::string circuit{};

    std::string kindText() const { return std::array{"alarm", "detector", "call point"}[static_cast<Index>(kind)]; }
};

/// The height above the floor at which call points and the panel are shown. It is an assumption.
inline constexpr double kControlHeightM = 1.3;

/// Lists the alarms, then the detectors, then the call points, each in the scene's order. The scene must have no
/// errors.
std::vector<FittedDevice> devicesOf(const Scene& scene, const Building& building);

/// Returns the unit of the file that a scene was imported from, which is the metre if there is none.
double sourceUnitM(const Scene& scene);

}  // namespace earshot
