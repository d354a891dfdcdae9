#include "ui/views/meshes/door_mesh.h"

#include "ui/views/meshes/building_mesh.h"
#include "ui/widgets/palette.h"

namespace earshot {
namespace {

constexpr double kLeafM = 0.08;
constexpr QRgb kLeafColour = 0xFFB98A56;

/// Adds a leaf that runs from its hinge to its free edge, with a handle through it.
void addLeaf(Mesh& mesh, const Segment& leaf, Range z_m, QRgb colour) {
    constexpr double kHandleHeightM = 0.98;
    mesh.addPrism(strip(leaf, -kLeafM / 2, kLeafM / 2), z_m, colour, colour);
    if (z_m.most > z_m.least + kHandleHeightM + 0.03 && leaf.span() > 0.4) {
        const Segment handle{leaf.to - leaf.direction() * 0.2, leaf.to - leaf.direction() * 0.07};
        mesh.addPrism(strip(handle, -kLeafM, kLeafM), {z_m.least + kHandleHeightM, z_m.least + kHandleHeightM + 0.03},
                      kForeground, kForeground);
    }
}

/// Leaves swing to the right of the portal's line, which for an exit is outward. A wide door is drawn as a pair.
void addDoor(Mesh& mesh, const Portal& portal, DoorState state, double open_share, double height_m) {
    constexpr double kWidestLeafM = 1.2;
    const Range z_m{portal.floor_z_m, portal.floor_z_m + height_m};
    if (isImpassable(state)) {
        const double depth_m = state == DoorState::Blocked ? 0.2 : 0.05;
        mesh.addPrism(strip(portal.line, -depth_m, depth_m), z_m, kAlarmRed, kAlarmRed);
        return;
    }
    const QRgb colour = portal.kind == PortalKind::Exit ? kExitGreen : kLeafColour;
    const bool is_pair = portal.line.span() > kWidestLeafM;
    const double shut_m = is_pair ? portal.line.span() / 2 - 0.005 : portal.line.span();
    const double eased = open_share * open_share * (3 - 2 * open_share);
    // A leaf that is wider than any real one folds as it opens.
    const Vec2 along = portal.line.direction() * std::lerp(shut_m, std::min(shut_m, kWidestLeafM), eased);
    const double angle_rad = eased * std::numbers::pi / 2;
    addLeaf(mesh, {portal.line.from, portal.line.from + rotated(along, -angle_rad)}, z_m, colour);
    if (is_pair) {
        addLeaf(mesh, {portal.line.to, portal.line.to - rotated(along, angle_rad)}, z_m, colour);
    }
}

/// A green apron outside an exit, with an arrow on it.
void addApron(Mesh& mesh, const Portal& portal, DoorState state) {
    constexpr double kDepthM = 1.7;
    const QRgb colour = isImpassable(state) ? kAlarmRed : kExitGreen;
    mesh.addPrism(strip(portal.line, -kDepthM, -kOuterWallM), {portal.floor_z_m - kSlabM, portal.floor_z_m + 0.02},
                  colour, colour);
    const Vec2 out = -portal.line.leftNormal();
    const Vec2 across = portal.line.direction() * std::min(0.5, 0.35 * portal.line.span());
    const Vec2 base = portal.line.middle() + out * 0.75;
    const Triangle arrow{base + across, base - across, base + out * 0.7};
    mesh.addFlat({&arrow, 1}, portal.floor_z_m + 0.05, 0xFFFFFFFF);
}

}  // namespace

void DoorSwings::setStates(std::vector<DoorState> states, bool swings) {
    states_ = std::move(states);
    if (!swings || open_shares_.size() != states_.size()) {
        open_shares_.assign(states_.size(), 0);
        advance(kInfinity);
    }
}

void DoorSwings::advance(double elapsed_s) {
    constexpr double kSwingS = 0.4;
    const double step = elapsed_s / kSwingS;
    for (Index p = 0; p < states_.size(); ++p) {
        open_shares_[p] = std::clamp(targetOf(p), open_shares_[p] - step, open_shares_[p] + step);
    }
}

bool DoorSwings::isMoving() const {
    for (Index p = 0; p < states_.size(); ++p) {
        if (open_shares_[p] != targetOf(p)) {
            return true;
        }
    }
    return false;
}

Mesh doorMesh(const Building& building, const DoorSwings& doors, const StoreyLayout& layout, bool full_height) {
    const std::vector<DoorState>& states = doors.states();
    Mesh mesh;
    for (Index p = 0; p < building.portals.size(); ++p) {
        Portal portal = building.portals[p];
        if (portal.kind == PortalKind::Stair || !layout.shows(portal.storey, ItemKind::Door)) {
            continue;
        }
        portal.floor_z_m += layout.verticalOffsetM(portal.storey);
        if (portal.has_leaf || isImpassable(states[p])) {
            addDoor(mesh, portal, states[p], doors.openShare(p),
                    std::min(portal.height_m,
                             (full_height ? building.storeys[portal.storey].height_m : kCutHeightM) - 0.05));
        }
        if (portal.kind == PortalKind::Exit) {
            addApron(mesh, portal, states[p]);
        }
    }
    return mesh;
}

}  // namespace earshot
