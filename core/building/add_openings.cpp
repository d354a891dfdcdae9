#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "core/building/draft.h"
#include "core/building/wall_probe.h"
#include "core/project/schema/walk.h"

namespace earshot {
namespace {

/// An opening may lose this much of its width to the walls beside it without a warning.
constexpr double kWidthToleranceM = 0.05;
constexpr Range kDoorWidthRangeM{0.1, 200};

/// Puts the portal `offset_m` to the left of the stretch, with a threshold that overlaps each room's floor.
Opening openingAcross(const WallStretch& stretch, double offset_m, Portal portal) {
    portal.line = stretch.line.shifted(stretch.line.leftNormal() * offset_m);
    Opening opening;
    if (stretch.left_room != kNone) {
        portal.left_depth_m = std::max(stretch.left_face_m.most - offset_m, 0.0) + kWallInsetM;
        opening.left = {.room = stretch.left_room, .threshold = strip(portal.line, 0, portal.left_depth_m)};
    }
    if (stretch.right_room != kNone) {
        portal.right_depth_m = std::max(offset_m - stretch.right_face_m.least, 0.0) + kWallInsetM;
        opening.right = {.room = stretch.right_room, .threshold = strip(portal.line, 0, -portal.right_depth_m)};
    }
    opening.portal = std::move(portal);
    return opening;
}

WallCut leftSideOf(WallCut cut) {
    return {.left_room = cut.left_room, .left_face_m = cut.left_face_m};
}
Segment reversed(const Segment& line) {
    return {line.to, line.from};
}

class OpeningFitter {
public:
    OpeningFitter(BuildingDraft& draft, Index storey)
        : draft_(draft), storey_(storey), probe_(draft, storey), first_(draft.openings.size()) {}

    void addDoor(const Door& door, const Subject& subject) {
        const std::optional<Ring> ends = draft_.localised({door.from, door.to}, subject);
        if (!ends || at_stairs_.contains(&door) || isUnread(door.unread, "from") || isUnread(door.unread, "to") ||
            isUnread(door.unread, "exit")) {
            return;
        }
        const Segment line{(*ends)[0], (*ends)[1]};
        if (!kDoorWidthRangeM.holds(line.span())) {
            draft_.problems.error(subject, fmt::format("It is {:.2f} m wide, outside the range of {} to {} m.",
                                                       line.span(), kDoorWidthRangeM.least, kDoorWidthRangeM.most));
            return;
        }
        const std::optional<WallStretch> stretch = door.exit ? exitStretch(door, line) : doorStretch(door, line);
        if (!stretch || stretch->line.span() < line.span() / 2) {
            refuse(subject, line, whyItDoesNotFit(door, line));
            return;
        }
        warnIfNarrowed(subject, "It", line, *stretch);
        // An exit stays where it was drawn, unless that is inside its room. A door goes to the middle of its wall.
        const double offset_m = door.exit ? std::min(0.0, stretch->left_face_m.least - kWallInsetM)
                                          : (stretch->left_face_m.least + stretch->right_face_m.most) / 2;
        add(subject, openingAcross(*stretch, offset_m, portalFor(door)));
    }

    /// `line` has the stair on its right. A door that is drawn across it becomes the way on and off the stair.
    void addStairEnd(const BuiltStair& stair, std::string_view end, Segment line, Index cell) {
        const Subject subject{"stair", stair.id};
        Portal portal{.kind = PortalKind::Stair,
                      .id = stair.id,
                      .storey = storey_,
                      .floor_z_m = storey().elevation_m,
                      .height_m = storey().top_z_m - storey().elevation_m};
        for (const Door& door : draft_.input.storeys[storey_].doors) {
            if (const std::optional<Segment> covered = partCoveredBy(door, line)) {
                line = *covered;
                portal = portalFor(door);
                at_stairs_.insert(&door);
                break;
            }
        }
        if (portal.kind == PortalKind::Exit) {
            portal.line = reversed(line);
            add(subject, {.portal = portal, .left = {.cell = cell}});
            return;
        }
        const std::optional<WallStretch> stretch = floorBeyond(line);
        if (!stretch || stretch->line.span() < kDoorWidthRangeM.least) {
            refuse(subject, line,
                   fmt::format("{}, at {}, opens into no room of storey '{}'.", end, draft_.placeText(line.middle()),
                               storey().id));
            return;
        }
        warnIfNarrowed(subject, end, line, *stretch);
        Opening opening = openingAcross(*stretch, 0, portal);
        opening.right.cell = cell;
        add(subject, std::move(opening));
    }

private:
    const BuiltStorey& storey() const { return draft_.building.storeys[storey_]; }

    Portal portalFor(const Door& door) const {
        return {.kind = door.exit ? PortalKind::Exit : PortalKind::Door,
                .id = door.id,
                .storey = storey_,
                .floor_z_m = storey().elevation_m,
                .height_m = std::max(door.height_m, kWallInsetM),
                .has_leaf = door.hasLeaf()};
    }

    std::optional<WallStretch> floorBeyond(const Segment& stair_end) const {
        return probe_.stretchOf(stair_end, [](WallCut cut) {
            return cut.left_room != kNone && cut.left_face_m > 0 ? std::optional(leftSideOf(cut)) : std::nullopt;
        });
    }

    /// The part of a stair's end that a door stands across, with no floor between the two.
    std::optional<Segment> partCoveredBy(const Door& door, const Segment& end) const {
        const Segment leaf = Segment{door.from, door.to}.shifted(-draft_.building.origin);
        const double beyond_m = dot(leaf.middle() - end.from, end.leftNormal());
        const Segment covered{nearestOn(end, leaf.from), nearestOn(end, leaf.to)};
        const bool is_across = std::abs(cross(leaf.direction(), end.direction())) < 0.05 &&
                               covered.span() > std::max(kDoorWidthRangeM.least, std::min(leaf.span(), end.span()) / 2);
        if (!is_across || !Range{-kWidthToleranceM, storey().thickest_wall_m}.holds(beyond_m)) {
            return std::nullopt;
        }
        const Segment part = dot(covered.direction(), end.direction()) > 0 ? covered : reversed(covered);
        const std::optional<WallStretch> floor = floorBeyond(part);
        const bool is_next =
            door.exit ? !floor : floor && floor->left_face_m.least > std::max(beyond_m, 0.0) - kWallInsetM / 2;
        return is_next ? std::optional(part) : std::nullopt;
    }

    bool mayJoin(const Door& door, Index room) const {
        return room != kNone &&
               (door.rooms.empty() || std::ranges::count(door.rooms, draft_.building.rooms[room].id) > 0);
    }

    std::optional<WallStretch> doorStretch(const Door& door, const Segment& line) const {
        return probe_.stretchOf(line, [&](WallCut cut) {
            const bool joins =
                mayJoin(door, cut.left_room) && mayJoin(door, cut.right_room) && cut.left_room != cut.right_room;
            return joins ? std::optional(cut) : std::nullopt;
        });
    }

    /// Finds the stretch of wall that an exit lies in, directed so that its room is on the left.
    std::optional<WallStretch> exitStretch(const Door& door, const Segment& line) const {
        const auto leads_out = [&](WallCut cut) {
            const bool faces_room = cut.right_room != kNone &&
                                    cut.left_face_m - cut.right_face_m <= storey().thickest_wall_m + 3 * kWallInsetM;
            return mayJoin(door, cut.left_room) && (!faces_room || !door.rooms.empty()) ? std::optional(leftSideOf(cut))
                                                                                        : std::nullopt;
        };
        const std::optional<WallStretch> forward = probe_.stretchOf(line, leads_out);
        const std::optional<WallStretch> backward = probe_.stretchOf(reversed(line), leads_out);
        if (forward && backward) {
            return forward->left_face_m.least <= backward->left_face_m.least ? forward : backward;
        }
        return forward ? forward : backward;
    }

    std::string whyItDoesNotFit(const Door& door, const Segment& line) const {
        const std::string place = draft_.placeText(line.middle());
        const std::optional<WallStretch> found = probe_.stretchOf(line, [](WallCut cut) { return cut; });
        if (!found) {
            return fmt::format("At {} it does not lie along a wall.", place);
        }
        if (found->line.span() < line.span() * 0.55) {
            return fmt::format("At {} it does not lie along one wall: it crosses a corner, or the end of another wall.",
                               place);
        }
        const auto name = [this](Index room) { return draft_.building.rooms[room].id; };
        if (found->left_room == kNone || found->right_room == kNone) {
            const std::string room = name(std::min(found->left_room, found->right_room));
            return door.exit ? fmt::format("At {} it leads out of '{}', which 'rooms' does not name.", place, room)
                             : fmt::format(
                                   "At {} it has '{}' on one side and no floor within {} m on the other. Set 'exit' if "
                                   "it leads outside.",
                                   place, room, storey().thickest_wall_m);
        }
        if (found->left_room == found->right_room) {
            return fmt::format("At {} it has room '{}' on both sides.", place, name(found->left_room));
        }
        return fmt::format("At {} it lies between '{}' and '{}', {}.", place, name(found->left_room),
                           name(found->right_room),
                           door.exit ? "so it does not lead outside" : "which are not the two in 'rooms'");
    }

    void refuse(const Subject& subject, const Segment& line, const std::string& cause) {
        const Box around = line.bounds().grown(storey().thickest_wall_m);
        if (std::ranges::none_of(draft_.left_out[storey_],
                                 [&around](const Box& room) { return room.overlaps(around); })) {
            draft_.errorAt(line.middle(), subject, cause);
        }
    }

    void warnIfNarrowed(const Subject& subject, std::string_view what, const Segment& line,
                        const WallStretch& stretch) {
        if (stretch.line.span() < line.span() - kWidthToleranceM) {
            draft_.warnAt(
                line.middle(), subject,
                fmt::format("{} runs past the floor that it opens into; only {:.2f} m of its {:.2f} m can be used.",
                            what, stretch.line.span(), line.span()));
        }
    }

    void add(const Subject& subject, Opening opening) {
        const Segment& line = opening.portal.line;
        for (const Opening& other : std::span(draft_.openings).subspan(first_)) {
            const Segment& beside = other.portal.line;
            const double start_m = dot(beside.from - line.from, line.direction());
            const double end_m = dot(beside.to - line.from, line.direction());
            const double shared_m =
                std::min(std::max(start_m, end_m), line.span()) - std::max(std::min(start_m, end_m), 0.0);
            if (shared_m > kWidthToleranceM && separation(line, beside) < 0.1 &&
                std::abs(cross(line.direction(), beside.direction())) < 0.1) {
                draft_.errorAt(
                    line.middle(), subject,
                    fmt::format("It overlaps '{}' at {}.", other.portal.id, draft_.placeText(line.middle())));
                return;
            }
        }
        draft_.openings.push_back(std::move(opening));
    }

    BuildingDraft& draft_;
    Index storey_;
    WallProbe probe_;
    Index first_;
    std::set<const Door*> at_stairs_;
};

}  // namespace

void addOpenings(BuildingDraft& draft) {
    const Building& building = draft.building;
    for (Index s = 0; s < building.storeys.size(); ++s) {
        OpeningFitter fitter(draft, s);
        for (const BuiltStair& stair : building.stairs) {
            const std::optional<Flight>& lowest = building.cells[stair.cells.front()].flight;
            const std::optional<Flight>& highest = building.cells[stair.cells.back()].flight;
            if (stair.bottom == s && lowest) {
                fitter.addStairEnd(stair, "Its foot", reversed(lowest->foot), stair.cells.front());
            }
            if (stair.top == s && highest) {
                fitter.addStairEnd(stair, "Its head", highest->head, stair.cells.back());
            }
        }
        const std::vector<Door>& doors = draft.input.storeys[s].doors;
        for (Index d = 0; d < doors.size(); ++d) {
            fitter.addDoor(doors[d], subjectOfObject(doors[d], d));
        }
    }
}

}  // namespace earshot
