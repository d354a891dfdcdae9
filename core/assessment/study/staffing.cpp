#include "core/assessment/study/staffing.h"

#include <fmt/core.h>

#include "core/assessment/egress/compartment_tenability.h"
#include "core/assessment/egress/room_tenability.h"
#include "core/assessment/study/input_hash.h"
#include "core/base/phrases.h"

namespace earshot {
namespace {

/// Runs are made in batches of this many, so that where the search stops does not depend on the threads.
constexpr Index kRunsPerBatch = 10;

Index fireCompartmentOf(const World& world) {
    const PlacesOfSafety& safety = *world.safety;
    return safety.fires.empty() ? kNone : safety.compartment_of_room[safety.fires.front().room];
}

struct StaffedRun {
    std::optional<double> aset_s{};
    /// Missing unless the compartment was cleared in time, with no casualty.
    std::optional<double> rset_s{};
    bool has_margin = false;
    bool is_late_in_fire_room = false;
    Index left_inside = 0;
};

Index occupantsLeftIn(const World& world, const State& state, Index compartment) {
    Index left = 0;
    for (Index i = 0; i < state.people.size(); ++i) {
        const Body& body = state.people.bodies[i];
        if (!world.traits[i].isHelper() && body.isInside() && !body.is_in_lift &&
            world.safety->compartmentAt(world.building(), body.place.cell) == compartment) {
            ++left;
        }
    }
    return left;
}

/// Runs until the compartment is untenable, or has stood empty for the required margin.
StaffedRun runStaffed(const World& staffed, std::uint64_t seed, const std::stop_token& cancelled) {
    const Threads one(1);
    const Index compartment = fireCompartmentOf(staffed);
    const double margin_s = staffed.scene.settings.required_margin_s;
    Simulation simulation(withSeed(staffed, seed));
    const World& world = simulation.world();
    const State& state = simulation.state();
    PlaceTenability now;
    for (bool is_decided = false; !is_decided && !cancelled.stop_requested();) {
        for (Tick tick = 0; tick < kTicksPerSecond && !simulation.isFinished(); ++tick) {
            simulation.step(one, cancelled);
        }
        now = placeTenabilityOf(world, state, compartment);
        is_decided = simulation.isFinished() || now.aset_s ||
                     toSeconds(state.fire.evaluated_until) > now.rsetS().value_or(kInfinity) + margin_s;
    }
    const double available_s = now.aset_s.value_or(toSeconds(state.followedUntil()));
    const bool is_cleared = now.rsetS().value_or(kInfinity) <= available_s && state.incapacitated == 0 &&
                            roomsWithoutData(world, state).empty();
    return {.aset_s = now.aset_s,
            .rset_s = is_cleared ? now.rsetS() : std::nullopt,
            .has_margin = is_cleared && available_s - now.rsetS().value_or(kInfinity) > margin_s,
            .is_late_in_fire_room =
                roomTenabilityOf(world, state)[world.safety->fires.front().room].isOccupiedWhenUntenable(),
            .left_inside = occupantsLeftIn(world, state, compartment)};
}

/// Returns the scene with another number of people in one group. One that has positions is spread over their rooms.
Scene withStaff(const World& world, Index group, Index staff) {
    Scene scene = world.scene;
    Group& own = scene.groups[group];
    if (!own.at.empty()) {
        std::set<std::string> rooms;
        for (const Traits& traits : world.traits) {
            if (traits.group == group && traits.start_room != kNone) {
                rooms.insert(world.building().rooms[traits.start_room].id);
            }
        }
        own.rooms = {rooms.begin(), rooms.end()};
        own.at.clear();
        own.storey.clear();
    }
    own.count = static_cast<int>(staff);
    std::erase_if(own.individuals, [&own](const Individual& one) { return one.number > own.count; });
    return scene;
}

StaffingLevel levelOf(Index staff, std::span<const StaffedRun> runs) {
    StaffingLevel level{.staff = staff, .runs = runs.size()};
    std::vector<double> asets_s;
    std::vector<double> rsets_s;
    for (const StaffedRun& run : runs) {
        if (run.aset_s) {
            asets_s.push_back(*run.aset_s);
        }
        if (run.rset_s) {
            rsets_s.push_back(*run.rset_s);
        }
        level.with_margin += run.has_margin ? 1U : 0U;
        level.late_in_fire_room += run.is_late_in_fire_room ? 1U : 0U;
        level.left_inside += static_cast<double>(run.left_inside) / static_cast<double>(runs.size());
    }
    level.cleared = rsets_s.size();
    level.aset_s = statisticsOf(std::move(asets_s));
    level.rset_s = statisticsOf(std::move(rsets_s));
    return level;
}

Index staffGroupOf(const Scene& scene, const std::string& id) {
    const auto found = std::ranges::find_if(
        scene.groups, [&id](const Group& group) { return id.empty() ? group.assists : group.id == id; });
    if (found == scene.groups.end() || !found->assists) {
        throw InputError({std::string(kindOf<Group>()), id},
                         found == scene.groups.end() ? "The scene has no such group."
                                                     : "It is not staff who assist. Set its 'assists' to true.");
    }
    return static_cast<Index>(found - scene.groups.begin());
}

}  // namespace

std::vector<std::string> StaffingResult::sentences() const {
    std::vector<std::string> texts;
    if (levels.empty()) {
        return texts;
    }
    const StaffingLevel& last = levels.back();
    const std::string staff = countWithNoun(last.staff, "member of staff", "staff");
    if (last.is_enough) {
        texts.push_back(fmt::format("It takes {} to clear '{}' before its ASET in {:g}% of runs.", staff, compartment,
                                    100 * kStaffingShare));
        texts.push_back(
            fmt::format("They clear it in {} of {} runs, so the true share is at least {:.0f}% with 95% confidence. "
                        "The group '{}' has {}.",
                        last.cleared, last.runs, std::floor(100 * shareOf(last.cleared, last.runs).low.value_or(0)),
                        group, staff_as_drawn));
        texts.push_back(fmt::format("They have the required margin of {:g} s in {} of those runs.", required_margin_s,
                                    last.with_margin));
    } else {
        texts.push_back(fmt::format("Not even {} can clear '{}' before its ASET in {:g}% of runs.", staff, compartment,
                                    100 * kStaffingShare));
        texts.emplace_back("Detect the fire sooner, hold its smoke in its room, or make the compartment smaller.");
    }
    if (last.late_in_fire_room > 0) {
        texts.push_back(fmt::format(
            "In {} of {} runs someone is in the room of the fire after it is untenable, which that ASET leaves out.",
            last.late_in_fire_room, last.runs));
    }
    texts.insert(texts.end(), cautions.begin(), cautions.end());
    return texts;
}

std::string whyStaffingIsUnknown(const World& world) {
    const Index compartment = fireCompartmentOf(world);
    if (compartment == kNone) {
        return "No fire starts in a compartment. Put one in the compartment that is to be cleared.";
    }
    if (std::ranges::none_of(world.scene.groups, &Group::assists)) {
        return "No group assists the evacuation. Set 'assists' for the staff.";
    }
    const auto starts_in_it = [&](const Traits& traits) {
        return !traits.isHelper() && traits.start_room != kNone &&
               world.safety->compartment_of_room[traits.start_room] == compartment;
    };
    return std::ranges::any_of(world.traits, starts_in_it)
               ? ""
               : fmt::format("Nobody but staff starts in '{}', the compartment of the fire.",
                             world.scene.compartments[compartment].id);
}

std::optional<StaffingResult> findStaffing(const World& world, const StaffingRequest& request,
                                           const StudyRunOptions& effort) {
    if (const std::string reason = whyStaffingIsUnknown(world); !reason.empty()) {
        throw InputError(subjectOf(world.scene), reason);
    }
    const Index group = staffGroupOf(world.scene, request.group);
    StaffingResult result{.compartment = world.scene.compartments[fireCompartmentOf(world)].id,
                          .group = world.scene.groups[group].id,
                          .staff_as_drawn = world.scene.groups[group].size(),
                          .runs = request.runs,
                          .required_margin_s = world.scene.settings.required_margin_s,
                          .cautions = cautionTextsOf(world),
                          .input_hash = inputHashOf(world)};
    const Threads threads(effort.threads);
    const Index may_fail =
        request.runs - static_cast<Index>(std::ceil(kStaffingShare * static_cast<double>(request.runs) - 1e-9));
    for (Index staff = 1; staff <= request.most_staff && !result.staffNeeded(); ++staff) {
        std::shared_ptr<const World> staffed = prepareWorld(withStaff(world, group, staff), world.library, &world);
        staffed->problems.throwFirstError(fmt::format("With {}: ", countWithNoun(staff, "member of staff", "staff")));
        staffed = withSound(*staffed, effort.tracingOn(threads));
        std::vector<StaffedRun> runs;
        StaffingLevel level;
        while (!effort.cancelled.stop_requested() && runs.size() < request.runs &&
               level.runs - level.cleared <= may_fail) {
            const Index first = runs.size();
            runs.resize(std::min(first + kRunsPerBatch, request.runs));
            threads.forEachTask(runs.size() - first, [&](Index i) {
                runs[first + i] = runStaffed(*staffed, world.scene.settings.seed + first + i, effort.cancelled);
            });
            level = levelOf(staff, runs);
            if (effort.progress) {
                effort.progress((staff - 1) * request.runs + runs.size(), request.most_staff * request.runs);
            }
        }
        if (effort.cancelled.stop_requested()) {
            return std::nullopt;
        }
        level.is_enough = level.runs - level.cleared <= may_fail;
        result.levels.push_back(level);
    }
    return result;
}

}  // namespace earshot
