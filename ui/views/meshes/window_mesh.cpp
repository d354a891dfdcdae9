#include "ui/views/meshes/window_mesh.h"

#include "ui/widgets/palette.h"

namespace earshot {
namespace {

constexpr double kWindowFrameM = 0.055;

/// Adds jagged pieces of glass along the sill and the head. They are opaque, so that they show over a map.
void addShards(Mesh& mesh, const Segment& line, Range z_m) {
    constexpr QRgb kShardColour = 0xFFE3F3FA;
    constexpr double kShardWidthM = 0.22;
    constexpr std::array kReaches{0.34, 0.12, 0.24, 0.08, 0.3, 0.16, 0.1};
    const auto shards = static_cast<Index>(std::clamp(line.span() / kShardWidthM, 2.0, 400.0));
    const auto at = [&](Index shard, double across) {
        return line.at((static_cast<double>(shard) + across) / static_cast<double>(shards));
    };
    for (Index i = 0; i < shards; ++i) {
        for (const auto& [from_z_m, to_z_m, reach] : {std::tuple{z_m.least, z_m.most, kReaches.at(i % kReaches.size())},
                                                      {z_m.most, z_m.least, kReaches.at((i + 3) % kReaches.size())}}) {
            mesh.addTwoSided({raised(at(i, 0), from_z_m), raised(at(i, 1), from_z_m),
                              raised(at(i, 2.5 * reach), std::lerp(from_z_m, to_z_m, reach))},
                             kShardColour);
        }
    }
}

void addWindow(Markers& markers, const Segment& line, Range z_m, bool is_open, bool is_broken) {
    constexpr QRgb kFrameColour = 0xFF566273;
    constexpr double kWidestPaneM = 1.2;
    const auto add = [&markers](const Segment& part, Range part_z_m) {
        markers.solid.addSolid(strip(part, -0.04, 0.04), part_z_m, kFrameColour);
    };
    const double glazed_z_m = is_open ? (z_m.least + z_m.most) / 2 : z_m.least;
    add(line, {z_m.least, z_m.least + kWindowFrameM});
    add(line, {z_m.most - kWindowFrameM, z_m.most});
    if (is_open) {
        add(line, {glazed_z_m, glazed_z_m + kWindowFrameM});
    }
    const Vec2 half = line.direction() * (kWindowFrameM / 2);
    const Segment between_jambs{line.from + half, line.to - half};
    const int panes = static_cast<int>(std::clamp(std::ceil(line.span() / kWidestPaneM - 0.01), 1.0, 100.0));
    for (int i = 0; i <= panes; ++i) {
        const Vec2 at = between_jambs.at(static_cast<double>(i) / panes);
        add({at - half, at + half}, {z_m.least + kWindowFrameM, z_m.most - kWindowFrameM});
    }
    if (is_broken) {
        addShards(markers.solid, line, {glazed_z_m, z_m.most});
        return;
    }
    markers.translucent.addSides(std::array{line, Segment{line.to, line.from}}, {glazed_z_m, z_m.most},
                                 withOpacity(kGlassBlue, 0.3));
}

}  // namespace

std::vector<WindowOpening> windowOpeningsOf(const Building& building, std::span<const Window> windows) {
    std::vector<WindowOpening> openings;
    for (const Window& window : windows) {
        const Index storey = findStorey(building.storeys, window.storey);
        if (storey == kNone || !isInRange(window.from) || !isInRange(window.to) ||
            distance(window.from, window.to) < 2 * kWindowFrameM) {
            continue;
        }
        const double sill_z_m =
            building.storeys[storey].elevation_m + std::clamp(window.sill_m, 0.0, kRoomHeightRangeM.most);
        openings.push_back(
            {storey,
             Segment{window.from, window.to}.shifted(-building.origin),
             {sill_z_m, sill_z_m + std::clamp(window.height_m, 3 * kWindowFrameM, kRoomHeightRangeM.most)},
             window.state == WindowState::Open,
             window.id});
    }
    return openings;
}

std::set<std::string> brokenWindowsAt(const State& state, Tick tick) {
    std::set<std::string> ids;
    if (const std::optional<ZoneModel>& model = state.fire.model) {
        for (const Breach& breach : model->breaches()) {
            if (breach.subject.kind == kindOf<Window>() && breach.time_s <= toSeconds(tick)) {
                ids.insert(breach.subject.id);
            }
        }
    }
    return ids;
}

void addWindows(Markers& markers, const Building& building, std::span<const Window> windows, const StoreyLayout& layout,
                const std::set<std::string>& broken) {
    for (const auto& [storey, line, z_m, is_open, id] : windowOpeningsOf(building, windows)) {
        if (layout.shows(storey, ItemKind::Window)) {
            const double offset_m = layout.verticalOffsetM(storey);
            addWindow(markers, line, {z_m.least + offset_m, z_m.most + offset_m}, is_open, broken.contains(id));
        }
    }
}

}  // namespace earshot
