#pragma once

#include "core/assessment/coverage/checklist.h"
#include "core/assessment/sound/audibility.h"

namespace earshot {

/// How one room stands against the rules.
struct RoomVerdict {
    /// These are of the point with the least margin.
    std::optional<double> required_dba{};
    double worst_dba = 0;
    Vec3 worst_at{};
    bool is_worst_at_pillow = false;
    /// With the room's noise.
    double loudest_dba = 0;
    bool is_too_quiet = false;
    bool is_too_loud = false;
    /// It is loud enough, but not from alarms with the right tone.
    bool has_wrong_tone = false;
    bool lacks_strobe = false;
    bool passed = true;
    /// The alarms, by position in the scene, without any one of which it would fail.
    std::vector<Index> relies_on{};

    std::optional<double> marginDb() const {
        return required_dba ? std::optional(worst_dba - *required_dba) : std::nullopt;
    }
};

/// Whether a design meets a rule set. It says nothing of who hears or wakes.
struct Coverage {
    std::shared_ptr<const Checklist> checklist{};
    /// With the doors shut.
    std::shared_ptr<const Soundscape> soundscape{};
    /// In the order of the checklist.
    std::vector<RoomVerdict> rooms{};
    /// How the signal of the building as a whole breaks the rules, in sentences.
    std::vector<std::string> signal_faults{};
    Problems warnings{};
    /// By sounder: whether its tone is one for a sleeping room.
    std::vector<bool> right_tones{};

    Index failing() const { return static_cast<Index>(std::ranges::count(rooms, false, &RoomVerdict::passed)); }
    bool passed() const { return failing() == 0 && signal_faults.empty(); }
    const RoomCheck& check(Index room) const { return checklist->rooms[room]; }
    /// The rooms that pass, and would fail without this alarm.
    std::vector<Index> lostWithout(Index alarm) const;
};

/// `soundscape` has the doors shut.
Coverage judgeRooms(const World& world, std::shared_ptr<const Checklist> checklist,
                    std::shared_ptr<const Soundscape> soundscape, const Effort& effort = {},
                    const Sounding& sounding = {});

/// Bakes the sound with the doors shut, and judges it. Throws as checklistOf() does.
Coverage coverageOf(const World& world, const RuleSet& rules, const Effort& effort = {});

/// Those who start in each of a coverage's rooms, from whoIsAlerted().
std::vector<RoomPeople> peopleByRoom(const World& world, const Coverage& coverage, std::span<const Alerted> alerted);

/// The rooms that fail, and then the rest, each from the least margin up.
std::vector<Index> worstFirst(const Coverage& coverage);

/// "too quiet, no strobe". For a room that passes: its warning, "exempt" or nothing.
std::string faultsText(const RoomVerdict& verdict);

/// Rounded down to a tenth, so that a level which fails never shows as the one required.
double shownDb(double level_db);

}  // namespace earshot
