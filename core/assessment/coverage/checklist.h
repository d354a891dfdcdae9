#pragma once

#include "core/assessment/coverage/room_occupancy.h"

namespace earshot {

/// A point at which a level is required.
struct JudgedPoint {
    Ear ear{};
    bool is_pillow = false;
};

/// What a rule set asks of one room, or of the part of a stair that is in no room, and where.
struct RoomCheck {
    std::string id{};
    /// For a stair, its bottom storey.
    Index storey = kNone;
    bool is_stair = false;
    bool is_sleeping = false;
    /// Its pillows are known, so the rest of it needs only the general level.
    bool is_judged_at_beds = false;
    bool is_occupied = true;
    bool needs_strobe = false;
    /// The general level. Nothing where the room is exempt.
    std::optional<double> required_dba{};
    double pillow_dba = 0;
    /// The pillows come first.
    std::vector<JudgedPoint> points{};
    /// The spaces that those lie in. A room is one space.
    std::vector<Index> spaces{};

    /// Minus infinity where the room is exempt.
    double requiredAtDba(const JudgedPoint& point) const {
        return required_dba && point.is_pillow ? pillow_dba : required_dba.value_or(-kInfinity);
    }
};

/// A rule set applied to a building and its occupants. It does not depend on the alarms.
struct Checklist {
    RuleSet rules{};
    std::shared_ptr<const Enclosure> enclosure{};
    std::vector<RoomOccupancy> occupancy{};
    /// The building's rooms in their order, and then the stairs that are partly or wholly in no room.
    std::vector<RoomCheck> rooms{};
    /// By space: its position in `rooms`, or kNone for air that nobody is in.
    std::vector<Index> check_of_space{};
};

/// The rules that the scene names. Throws InputError if there are no such rules, or as checklistOf() does.
const RuleSet& rulesOf(const World& world);

/// Throws InputError under the direct model, which gives no pass or fail.
Checklist checklistOf(const World& world, const RuleSet& rules);

/// Whether checklistOf() would give this checklist for the world under its own rules.
bool isChecklistOf(const Checklist& checklist, const World& world);

/// Where someone standing near an alarm would find it loudest.
std::vector<Ear> loudestEarsNear(const Checklist& checklist, const Emitter& emitter);

/// Whether the rules take this as the tone for a sleeping room.
bool hasRightTone(const RuleSet& rules, const Signal& signal);

/// "468 to 572 Hz square wave"
std::string toneText(const RuleSet& rules);

}  // namespace earshot
