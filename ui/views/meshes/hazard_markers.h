#pragma once

#include "core/simulation/world.h"
#include "ui/views/meshes/mounted_devices.h"

namespace earshot {

/// The marker by which a hazard, device, probe or window is picked and dragged.
struct HazardHandle {
    Subject subject{};
    Index storey = kNone;
    /// The base of the marker, on its floor as that is drawn.
    Vec3 foot{};
    /// For a device, this is the height of its storey, and deviceAt() gives its true place.
    double height_m = 0;
    /// It is the second of a beam detector's two markers.
    bool is_far_end = false;
    /// Its position in its list in the scene.
    Index number = kNone;
};

/// Returns the handles of the hazards on the storeys that are shown.
std::vector<HazardHandle> hazardHandlesOf(const World& world, const StoreyLayout& layout);

/// Mounts the device that a handle stands for, if it is one. This searches the rooms, so it is slower than finding the
/// handle.
std::optional<MountedDevice> deviceAt(const World& world, const HazardHandle& handle);

/// Adds each device, a marker for each other hazard, the outline of each smoke zone, and a ring around the selected
/// hazard or window. In plan the devices are left out, since their symbols are drawn over the view.
void addHazardMarkers(Markers& markers, const World& world, const StoreyLayout& layout, const Subject& selected,
                      bool is_plan);

/// Adds each detector, call point, sprinkler and vent at its true size, for a view from inside the building.
void addDeviceBodies(Mesh& mesh, const World& world, const StoreyLayout& layout);

}  // namespace earshot
