#pragma once

#include "core/geometry/polygon.h"
#include "core/project/objects/alarm.h"
#include "core/project/objects/landmarks.h"

namespace earshot {

/// A zone that acts when someone enters it, or when they touch the obstacle that it names.
struct Trigger {
    std::string id{};
    std::string storey{};
    Ring outline{};
    std::string message{};
    std::optional<SoundFile> sound{};
    std::string touching{};
    std::optional<Vec2> moves_by{};
    std::string unlocks{};
    bool starts_alarm = false;
    bool player_only = false;
    std::vector<Unread> unread{};
    bool operator==(const Trigger&) const = default;
};

template <>
struct Table<Trigger> {
    static constexpr std::string_view kKind = "trigger";
    static constexpr auto kFields = fieldRows(
        field(&Trigger::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among triggers."}),
        field(&Trigger::storey, kLandmarkStoreyField),
        field(&Trigger::outline, {.key = "outline",
                                  .label = "Outline",
                                  .unit = "m",
                                  .range = kCoordinateRangeM,
                                  .required = true,
                                  .help = "The first person who is in it sets it off."}),
        field(&Trigger::message,
              {.key = "message", .label = "Message", .help = "Shown in the view. It warns nobody in the crowd."}),
        field(&Trigger::sound,
              {.key = "sound", .label = "Sound", .help = "A recording that is played with the message."}),
        field(&Trigger::touching, {.key = "touching",
                                   .label = "Touching",
                                   .help = "An obstacle that they must also touch, from within the outline."}),
        field(&Trigger::moves_by, {.key = "moves_by",
                                   .label = "Moves it by",
                                   .unit = "m",
                                   .range = {-100, 100},
                                   .help = "How far that obstacle then moves, in X and Y."}),
        field(&Trigger::unlocks,
              {.key = "unlocks", .label = "Unlocks", .help = "A door that it frees, if that is locked or jammed."}),
        field(&Trigger::starts_alarm, {.key = "starts_alarm",
                                       .label = "Starts the alarm",
                                       .help = "The alarms wait for it, as for a call point."}),
        field(&Trigger::player_only,
              {.key = "player_only", .label = "Player only", .help = "Only the player of a drill sets it off."}));
};

}  // namespace earshot
