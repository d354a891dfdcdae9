#include <fmt/core.h>

#include "core/editing/lengths.h"
#include "core/editing/walls.h"
#include "core/geometry/oblong.h"
#include "core/geometry/shape.h"
#include "core/import/doorways.h"
#include "core/import/ifc_model.h"

namespace earshot {
namespace {

/// An opening's box may be deeper than it is wide, so its width is told by the door's, or by the wall.
Segment lineOfDoor(IfcModel& model, const IfcPart& door, const IfcPart& opening) {
    const double stated_m = door.entity[9].numberOr(0) * model.shapes().metresPerUnit();
    const Ring corners = cornersOf(opening.faces.empty() ? door.faces : opening.faces);
    Oblong oblong = oblongAbout(corners);
    const Vec2 own_x = unit(plan(model.shapes().placementOf(door.entity).x));
    const Vec2 along = door.faces.empty() || stated_m > 0 ? own_x : oblongAbout(cornersOf(door.faces)).along;
    const double misfit_m = std::abs(oblong.length_m - stated_m) - std::abs(oblong.width_m - stated_m);
    if (stated_m > 0 && std::abs(misfit_m) > 0.3 ? misfit_m > 0 : std::abs(dot(oblong.along, along)) < 0.7) {
        oblong = oblong.turned();
    }
    oblong.length_m = stated_m > 0.3 ? std::min(oblong.length_m, stated_m) : oblong.length_m;
    if (oblong.width_m > 0.8 && !door.faces.empty()) {
        const Vec2 aside = leftOf(oblong.along);
        oblong.centre += aside * dot(oblongAbout(cornersOf(door.faces), oblong.along).centre - oblong.centre, aside);
    }
    return oblong.spine();
}

/// An opening runs along the face of its wall that is nearest.
Segment lineOfOpening(const IfcPart& opening, const IfcPart& wall) {
    const Oblong oblong = oblongAbout(cornersOf(opening.faces));
    const Oblong host = oblongAbout(cornersOf(wall.faces));
    return (host.width_m < 1 && std::abs(dot(oblong.along, host.along)) < 0.7 ? oblong.turned() : oblong).spine();
}

struct PlacedDoor {
    const IfcDoorway* doorway;
    DoorFitter::Fit fit;
    bool leads_outdoors;
};

/// From outside an outside door, some way leads clear of the storey. From a shaft or a yard, none does.
bool seesOutdoors(const SegmentIndex& fabric, const DoorFitter::Fit& fit) {
    constexpr int kWays = 9;
    for (const double beyond_m : {0.7, 1.3}) {
        for (int way = -kWays; way <= kWays; ++way) {
            const Vec2 from = fit.line.middle() + fit.out * beyond_m;
            if (firstStrike(fabric, from, rotated(fit.out, toRadians(10.0 * way)), kGreatestExtentM).segment == kNone) {
                return true;
            }
        }
    }
    return false;
}

std::vector<PlacedDoor> placeDoors(const std::vector<IfcDoorway>& doorways, Index storey, const DoorFitter& fitter,
                                   std::vector<Segment> walls, ImportJob& job) {
    std::ranges::copy(fitter.rooms().edges().segments(), std::back_inserter(walls));
    const SegmentIndex fabric(std::move(walls));
    std::vector<PlacedDoor> placed;
    for (const IfcDoorway& doorway : doorways) {
        const std::optional<DoorFitter::Fit> fit = doorway.storey == storey ? fitter.fit(doorway.line) : std::nullopt;
        if (fit && fit->room != fit->beyond) {
            placed.push_back({&doorway, *fit, fit->beyond == kNone && seesOutdoors(fabric, *fit)});
        } else if (doorway.storey == storey && doorway.has_leaf) {
            job.leaveOut(
                doorway.subject,
                fmt::format("At {} it is in no wall between rooms: it stands within one space, or beside none.",
                            job.placeText(doorway.line.middle())),
                doorway.global_id);
        }
    }
    return placed;
}

/// The level that is nearest to zero among those with outside doors; at survey heights, that is the lowest.
double groundLevelM(const Scene& scene, const std::vector<std::vector<PlacedDoor>>& placed) {
    double ground_m = kInfinity;
    for (Index s = 0; s < placed.size(); ++s) {
        const double level_m = scene.storeys[s].elevation_m;
        if (std::ranges::any_of(placed[s], &PlacedDoor::leads_outdoors) && std::abs(level_m) < std::abs(ground_m)) {
            ground_m = level_m;
        }
    }
    return ground_m;
}

void addDoor(const PlacedDoor& placed, DoorFitter& fitter, bool is_at_ground, ImportJob& job) {
    const IfcDoorway& doorway = *placed.doorway;
    const bool is_exit = placed.fit.beyond == kNone;
    std::string cause = fitter.isTaken(placed.fit.line) ? "Another door is in the same place." : "";
    if (is_exit && !placed.leads_outdoors) {
        cause = doorway.is_external == true
                    ? "It leads into a yard or a recess with no clear way off, so it is no exit."
                    : "It leads to a shaft, or to somewhere else that has no space.";
    } else if (is_exit && !is_at_ground) {
        cause = "It is an outside door above the ground, as to a balcony, so it is no exit.";
    }
    if (!cause.empty()) {
        if (doorway.has_leaf) {
            job.leaveOut(doorway.subject, fmt::format("At {}. {}", job.placeText(doorway.line.middle()), cause),
                         doorway.global_id);
        }
        return;
    }
    const std::string stem = doorway.has_leaf ? "door" : "opening";
    Door door{.id = job.nextName("door", is_exit ? "exit" : stem),
              .height_m = tidy(std::clamp(doorway.height_m, 0.5, 100.0)),
              .leaf = doorway.has_leaf ? std::nullopt : std::optional<Construction>("none")};
    job.report.source_ids["door"][door.id] = doorway.global_id;
    if (is_exit) {
        job.assume({"door", door.id}, fmt::format("'{}' at {} leads outdoors, so it is taken for an exit.",
                                                  doorway.subject.id, job.placeText(doorway.line.middle())));
    }
    fitter.add(placed.fit, std::move(door));
}

/// The longest stretches of a line that no wall stands on and no door has.
std::vector<Segment> freeStretches(const Segment& line, double gap_m, const SegmentIndex& walls,
                                   const DoorFitter& fitter) {
    constexpr double kStepM = 0.025;
    constexpr double kNarrowestM = 0.5;
    const auto steps = static_cast<int>(std::ceil(line.span() / kStepM));
    // A space that is drawn to the middle of a wall has the wall's face inside it.
    const Vec2 aside = line.leftNormal() * (gap_m / 2 + (gap_m < 0.03 ? 0.25 : 0.02));
    std::vector<Segment> stretches;
    for (int start = 0, step = 0; step <= steps; ++step) {
        const Vec2 at = line.at((step + 0.5) / steps);
        const Segment probe{at - aside, at + aside};
        if (step == steps || walls.anyNear(probe, 0, [&](Index i) { return crossing(probe, walls[i]).has_value(); })) {
            const Segment stretch{line.at(static_cast<double>(start) / steps),
                                  line.at(static_cast<double>(step) / steps)};
            if (stretch.span() >= kNarrowestM && !fitter.isTaken(stretch)) {
                stretches.push_back(stretch);
            }
            start = step + 1;
        }
    }
    return stretches;
}

}  // namespace

std::vector<IfcDoorway> ifcDoorways(IfcModel& model, ImportJob& job) {
    std::vector<IfcDoorway> doorways;
    for (const StepId id : model.idsOf({"IFCDOOR"})) {
        const IfcPart door = model.part(id);
        const IfcPart opening = model.part(model.openingOf(id));
        const Range heights_m = opening.faces.empty() ? door.heights_m : opening.heights_m;
        if (heights_m.most - heights_m.least > 1.4) {
            doorways.push_back({door.subject("door"), door.globalId(), model.storeyAt(heights_m.least),
                                lineOfDoor(model, door, opening), heights_m.most - heights_m.least, true,
                                model.isExternal(id)});
        } else {
            job.leaveOut(door.subject("door"), "It is a hatch, or has no shape that can be read.", door.globalId());
        }
    }
    for (const StepId id : model.idsOf({"IFCOPENINGELEMENT", "IFCOPENING"})) {
        const bool is_bare = !model.isFilled(id) && model.file().typeOf(model.hostOf(id)).starts_with("IFCWALL");
        const IfcPart opening = model.part(is_bare ? id : 0);
        const Index storey = opening.faces.empty() || opening.entity[8].raw == "RECESS"
                                 ? kNone
                                 : model.storeyAt(opening.heights_m.least);
        const double floor_m = storey == kNone ? kInfinity : job.scene.storeys[storey].elevation_m;
        if (opening.heights_m.least < floor_m + 0.35 && opening.heights_m.most > floor_m + 1.8) {
            doorways.push_back({opening.subject("opening"), opening.globalId(), storey,
                                lineOfOpening(opening, model.part(model.hostOf(id))), opening.heights_m.most - floor_m,
                                false});
        }
    }
    return doorways;
}

void addIfcDoors(const std::vector<IfcDoorway>& doorways, const WallLines& walls, ImportJob& job) {
    constexpr double kStepsUpM = 1.5;
    std::vector<DoorFitter> fitters(job.scene.storeys.begin(), job.scene.storeys.end());
    std::vector<std::vector<PlacedDoor>> placed;
    for (Index s = 0; s < fitters.size(); ++s) {
        placed.push_back(placeDoors(doorways, s, fitters[s], walls[s], job));
        // A bare opening in an outside wall most often holds glazing that the file does not relate to it.
        std::erase_if(placed[s],
                      [](const PlacedDoor& door) { return !door.doorway->has_leaf && door.fit.beyond == kNone; });
    }
    const double ground_m = groundLevelM(job.scene, placed);
    for (Index s = 0; s < fitters.size(); ++s) {
        for (const PlacedDoor& door : placed[s]) {
            addDoor(door, fitters[s], job.scene.storeys[s].elevation_m < ground_m + kStepsUpM, job);
        }
    }
}

void addOpenBoundaries(Storey& storey, const std::vector<Segment>& walls, ImportJob& job) {
    const double widest_gap_m = walls.empty() ? 0.03 : 0.35;
    const SegmentIndex wall_index(walls);
    DoorFitter fitter(storey);
    const SegmentIndex& edges = fitter.rooms().edges();
    for (Index i = 0; i < edges.segments().size(); ++i) {
        const Segment& face = edges[i];
        edges.forEachNear(face, widest_gap_m, [&](Index other) {
            const std::optional<Range> shared = fitter.rooms().ownerOf(other) > fitter.rooms().ownerOf(i)
                                                    ? sharedStretch(face, edges[other], widest_gap_m)
                                                    : std::nullopt;
            // It is walked in small steps, and no scene can hold a longer one.
            if (!shared || !Range{0.5, kGreatestExtentM}.holds(shared->most - shared->least)) {
                return;
            }
            const Segment part{face.at(shared->least / face.span()), face.at(shared->most / face.span())};
            const double gap_m = distanceTo(edges[other], part.middle());
            for (const Segment& stretch :
                 freeStretches(part.shifted(face.leftNormal() * (-gap_m / 2)), gap_m, wall_index, fitter)) {
                fitter.add({stretch, fitter.rooms().ownerOf(i), fitter.rooms().ownerOf(other)},
                           {.id = job.nextName("door", "opening"), .height_m = storey.height_m, .leaf = "none"});
            }
        });
    }
}

}  // namespace earshot
