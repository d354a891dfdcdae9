#include "ui/views/meshes/door_mesh.h"

#include "ui/views/meshes/building_mesh.h"
#include "ui/widgets/palette.h"

namespace earshot {
namespace {

constexpr double kLeafM = 0.05;
constexpr QRgb kLeafColour = 0xFFB98A56;

void addLeaf(Mesh& mesh, const Portal& portal, DoorState state, double height_m) {
    QRgb colour = portal.kind == PortalKind::Exit ? kExitGreen : kLeafColour;
    colour = isImpassable(state) ? kAlarmRed : colour;
    const Range z_m{portal.floor_z_m, portal.floor_z_m + height_m};
    if (state != DoorState::Open) {
        const double depth_m = state == DoorState::Blocked ? 4 * kLeafM : kLeafM;
        mesh.addPrism(strip(portal.line, -depth_m, depth_m), z_m, colour, colour);
        return;
    }
    // A wide door is drawn as a pair.
    const bool is_pair = portal.line.span() > 1.2;
    const Vec2 swing = portal.line.leftNormal() * -std::min(1.2, portal.line.span() / (is_pair ? 2 : 1));
    mesh.addPrism(strip({portal.line.from, portal.line.from + swing}, 0, kLeafM), z_m, colour, colour);
    if (is_pair) {
        mesh.addPrism(strip({portal.line.to, portal.line.to + swing}, -kLeafM, 0), z_m, colour, colour);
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

Mesh doorMesh(const Building& building, std::span<const DoorState> states, const StoreyLayout& layout,
              bool full_height) {
    Mesh mesh;
    for (Index p = 0; p < building.portals.size(); ++p) {
        Portal portal = building.portals[p];
        if (portal.kind == PortalKind::Stair || !layout.shows(portal.storey)) {
            continue;
        }
        portal.floor_z_m += layout.verticalOffsetM(portal.storey);
        if (portal.has_leaf || isImpassable(states[p])) {
            addLeaf(mesh, portal, states[p],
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
