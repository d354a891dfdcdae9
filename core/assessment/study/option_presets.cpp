#include "core/assessment/study/option_presets.h"

#include <fmt/format.h>

#include "core/geometry/segment.h"
#include "core/occupants/population/traits.h"
#include "core/project/group_defaults.h"
#include "core/project/name_meanings.h"
#include "core/project/population_presets.h"

namespace earshot {
namespace {

DesignOption optionOf(std::string name, const std::vector<std::string>& changes) {
    return {std::move(name), fmt::format("{}", fmt::join(changes, "; "))};
}

/// Staff who have no procedure can be recognised only by their group's name.
bool isStaffGroup(const Group& group) {
    return isStaff(group) || namesStaff(group.id);
}

double shareUpTo(const AgeShares& ages, double age_years) {
    double some = 0;
    double all = 0;
    for (const auto& [age, share] : ages) {
        some += age <= age_years ? share : 0;
        all += share;
    }
    return all > 0 ? some / all : 0;
}

/// Returns an age distribution, in percent, that has the greater of the two distributions' ages at each quantile.
AgeShares olderOf(const AgeShares& own, const AgeShares& preset) {
    AgeShares all = own;
    all.insert(preset.begin(), preset.end());
    AgeShares older;
    double younger = 0;
    for (const auto& [age, ignored] : all) {
        const double up_to = std::min(shareUpTo(own, age), shareUpTo(preset, age));
        if (up_to > younger + 1e-9) {
            older[age] = 100 * (up_to - younger);
            younger = up_to;
        }
    }
    return older;
}

/// Exits that are side by side with no more than a post between them are one doorway.
bool areLeavesOfOneDoorway(const Door& a, const Door& b) {
    return separation({a.from, a.to}, {b.from, b.to}) <= kMaxDoorPostWidthM;
}

/// Removes the first exit from the list, with the other leaves of its doorway, and returns them.
std::vector<const Door*> takeDoorway(std::vector<const Door*>& exits) {
    std::vector<const Door*> leaves{exits.front()};
    exits.erase(exits.begin());
    for (Index i = 0; i < leaves.size(); ++i) {
        const auto joined = std::ranges::stable_partition(
            exits, [leaf = leaves[i]](const Door* other) { return !areLeavesOfOneDoorway(*leaf, *other); });
        leaves.insert(leaves.end(), joined.begin(), joined.end());
        exits.erase(joined.begin(), joined.end());
    }
    return leaves;
}

}  // namespace

DesignOption nightOption(const Scene& scene) {
    std::vector<std::string> changes;
    for (const Group& group : scene.groups) {
        if (!group.asleep && !group.aware && !isStaffGroup(group)) {
            changes.push_back(fmt::format("groups.{}.asleep=true", group.id));
        }
    }
    return optionOf("night", changes);
}

DesignOption olderOption(const Scene& scene) {
    const AgeShares& old = std::ranges::find(agePresets(), "old", &Preset<AgeShares>::name)->shares;
    std::vector<std::string> changes;
    for (const Group& group : scene.groups) {
        const AgeShares& own = agesOf(group);
        const AgeShares older = olderOf(own, old);
        const bool is_older = std::ranges::any_of(
            own, [&](const auto& age) { return shareUpTo(older, age.first) < shareUpTo(own, age.first) - 1e-9; });
        if (isStaffGroup(group) || !is_older) {
            continue;
        }
        std::vector<std::string> shares;
        for (const auto& [age, percent] : older) {
            shares.push_back(fmt::format(R"("{}": {:.6g})", age, percent));
        }
        changes.push_back(fmt::format("groups.{}.ages={{{}}}", group.id, fmt::join(shares, ", ")));
    }
    return optionOf("older", changes);
}

std::vector<DesignOption> blockedExitOptions(const Scene& scene) {
    std::vector<DesignOption> options;
    for (const Storey& storey : scene.storeys) {
        std::vector<const Door*> exits;
        for (const Door& door : storey.doors) {
            exits.insert(exits.end(), door.exit ? 1 : 0, &door);
        }
        while (!exits.empty()) {
            std::vector<std::string> ids;
            std::vector<std::string> changes;
            for (const Door* leaf : takeDoorway(exits)) {
                ids.push_back(leaf->id);
                changes.push_back(fmt::format("doors.{}.state=blocked", leaf->id));
                if (!leaf->changes.empty()) {
                    changes.push_back(fmt::format("doors.{}.changes=null", leaf->id));
                }
            }
            options.push_back(optionOf(fmt::format("{} blocked", fmt::join(ids, " and ")), changes));
        }
    }
    return options;
}

}  // namespace earshot
