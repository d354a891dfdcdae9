#pragma once

#include <cstdint>
#include <map>

#include "core/project/limits.h"
#include "core/project/objects/decision_tree.h"
#include "core/project/objects/distribution.h"
#include "core/project/objects/events.h"
#include "core/project/objects/furnishing.h"
#include "core/project/objects/personality.h"
#include "core/project/objects/senses.h"

namespace earshot {

enum class HearingClass : std::uint8_t { Normal, Light, Medium, Severe };

template <>
struct Names<HearingClass> {
    static constexpr std::array<std::string_view, 4> kNames{"normal", "light", "medium", "severe"};
};

enum class Activity : std::uint8_t { Standing, Seated, Visiting };
enum class PersonalSpace : std::uint8_t { Narrow, Average, Broad };
enum class Patience : std::uint8_t { Patient, Impatient };
enum class Role : std::uint8_t { Independent, Guide, Follower };
enum class Familiarity : std::uint8_t { Complete, Partial };

template <>
struct Names<Activity> {
    static constexpr std::array<std::string_view, 3> kNames{"standing", "seated", "visiting"};
};
template <>
struct Names<PersonalSpace> {
    static constexpr std::array<std::string_view, 3> kNames{"narrow", "average", "broad"};
};
template <>
struct Names<Patience> {
    static constexpr std::array<std::string_view, 2> kNames{"patient", "impatient"};
};
template <>
struct Names<Role> {
    static constexpr std::array<std::string_view, 3> kNames{"independent", "guide", "follower"};
};
template <>
struct Names<Familiarity> {
    static constexpr std::array<std::string_view, 2> kNames{"complete", "partial"};
};

/// Age in years to its share. Shares need not add up to anything.
using AgeShares = std::map<double, double>;
/// Shares in the order of HearingClass.
using HearingShares = std::array<double, 4>;

inline constexpr Range kAgeRangeYears{0, 120};
inline constexpr Range kSpeedRangeMps{0.05, 10};

struct Group {
    std::string id{};
    std::vector<std::string> rooms{};
    std::optional<int> count{};
    std::string storey{};
    std::vector<Vec2> at{};
    /// Empty if they are not given. See group_defaults.h for what then applies to these two.
    AgeShares ages{};
    std::optional<HearingShares> hearing{};
    bool asleep = false;
    bool aware = false;
    std::vector<std::string> exits{};
    std::optional<Distribution> speed_mps{};
    std::optional<Distribution> stair_speed_mps{};
    std::optional<Distribution> pre_movement_s{};
    bool hearing_aids = false;
    double share_of_women = 0.5;
    Activity activity = Activity::Standing;
    std::vector<std::string> visits{};
    std::vector<std::string> via{};
    PersonalSpace personal_space = PersonalSpace::Average;
    Patience patience = Patience::Patient;
    bool panic = false;
    Role role = Role::Independent;
    Familiarity knowledge = Familiarity::Complete;
    std::string entrance{};
    bool wheelchair = false;
    std::vector<std::string> sweeps{};
    double knock_s = 10;
    bool assists = false;
    double assist_s = 30;
    Senses senses{};
    std::vector<Individual> individuals{};
    Venue place = Venue::Work;
    std::vector<std::string> knows{"fire", "burnt-toast", "alarm-test"};
    std::vector<EventKind> beliefs{};
    double investigating_s = 120;
    double turns_back_m = 3;
    double tries_lifts = 0;
    Personality personality{};
    std::optional<ModelFile> character{};
    std::vector<Unread> unread{};
    bool operator==(const Group&) const = default;

    Index size() const { return at.empty() ? static_cast<Index>(std::max(0, count.value_or(0))) : at.size(); }
};

template <>
struct Table<Group> {
    static constexpr std::string_view kKind = "group";
    static constexpr auto kFields = fieldRows(
        field(&Group::id, {.key = "id",
                           .label = "Name",
                           .required = true,
                           .help = "Unique among groups. It is part of its people's random draws."}),
        field(&Group::rooms,
              {.key = "rooms", .label = "Rooms", .help = "The rooms that its people start in, spread by area."}),
        field(&Group::count, {.key = "count",
                              .label = "People",
                              .range = {0, kMostPeople},
                              .help = "How many are spread over the rooms."}),
        field(&Group::storey, {.key = "storey",
                               .label = "Storey",
                               .help = "The storey of the positions. May be left out where there is only one."}),
        field(&Group::at, {.key = "at",
                           .label = "Positions",
                           .unit = "m",
                           .range = kCoordinateRangeM,
                           .help = "One for each person, in place of rooms and a count."}),
        field(&Group::ages, {.key = "ages",
                             .label = "Ages",
                             .unit = "years",
                             .range = kAgeRangeYears,
                             .help = "The share of people of each age. Without it, everyone is 35."}),
        field(&Group::hearing, {.key = "hearing",
                                .label = "Hearing",
                                .help = "The share of people in each hearing class. Without it, the prevalence of "
                                        "hearing loss at their ages, or normal hearing if no ages are given either."}),
        field(&Group::asleep, {.key = "asleep",
                               .label = "Asleep",
                               .help = "Sleepers see nobody, so only an alarm or staff can rouse them."}),
        field(
            &Group::aware,
            {.key = "aware", .label = "Know from the start", .help = "They know from the start that they must leave."}),
        field(&Group::exits,
              {.key = "exits", .label = "Exits", .help = "The only exits that they use. Without it, any."}),
        field(&Group::speed_mps, {.key = "speed_mps",
                                  .label = "Speed",
                                  .unit = "m/s",
                                  .range = kSpeedRangeMps,
                                  .help = "Free walking speed. Without it, by age and sex."}),
        field(&Group::stair_speed_mps, {.key = "stair_speed_mps",
                                        .label = "Stair speed",
                                        .unit = "m/s",
                                        .range = kSpeedRangeMps,
                                        .help = "Along the slope. Without it, by age and sex; or, if a speed is given, "
                                                "two thirds of that down and half up."}),
        field(
            &Group::pre_movement_s,
            {.key = "pre_movement_s",
             .label = "Pre-movement",
             .unit = "s",
             .range = kTimeRangeS,
             .help = "From learning of the alarm to setting off: the name of an occupancy in the catalogue, or "
                     "figures. Without it, people who are awake take 30 to 120 s, which belief in a danger shortens to "
                     "no less than 30 s. Sleepers take 600 s, or 300 s at home, or 60 s in the room of the fire."}),
        field(&Group::hearing_aids, {.key = "hearing_aids",
                                     .label = "Hearing aids in",
                                     .help = "Those with a light loss or worse wear them, unless they are asleep."}),
        field(&Group::share_of_women, {.key = "share_of_women",
                                       .label = "Women",
                                       .range = {0, 1},
                                       .help = "Sex bears on walking speed and on hearing."}),
        field(
            &Group::activity,
            {.key = "activity", .label = "Activity", .help = "What they do before the alarm, unless they are asleep."}),
        field(&Group::visits, {.key = "visits",
                               .label = "Visits",
                               .help = "The points that visitors go round, in random order. Without it, all."}),
        field(&Group::via,
              {.key = "via", .label = "Waypoints", .help = "Points that they pass, in order, on their way out."}),
        field(&Group::personal_space,
              {.key = "personal_space", .label = "Personal space", .help = "How far they keep from others."}),
        field(&Group::patience,
              {.key = "patience",
               .label = "Patience",
               .help = "The impatient start to avoid others at 2 m, not 1 m, and leave a queue sooner."}),
        field(&Group::panic, {.key = "panic",
                              .label = "Panic",
                              .help = "They run where the way is clear, and press closer and harder toward doors."}),
        field(&Group::role,
              {.key = "role",
               .label = "Role",
               .help = "Followers go with a guide whom they see, or else with most of those around them."}),
        field(
            &Group::knowledge,
            {.key = "knowledge",
             .label = "Knowledge",
             .help = "With partial knowledge they use the way that they came, signs, and what they see or are told."}),
        field(&Group::entrance,
              {.key = "entrance",
               .label = "Entrance",
               .help = "The exit that they came in by. Without it, the first in the scene that they can reach."}),
        field(&Group::wheelchair,
              {.key = "wheelchair",
               .label = "Wheelchair users",
               .help = "They take no stair without help, and wait at a refuge if there is no other way."}),
        field(&Group::sweeps, {.key = "sweeps",
                               .label = "Sweeps",
                               .help = "Rooms that they share out, in order, and clear before they leave."}),
        field(&Group::knock_s, {.key = "knock_s",
                                .label = "Knocking",
                                .unit = "s",
                                .range = kTimeRangeS,
                                .help = "Spent at each door of a sweep, and on each person who must be roused. The "
                                        "default is an assumption."}),
        field(&Group::assists,
              {.key = "assists", .label = "Assist", .help = "Each takes out one wheelchair user who needs help."}),
        field(&Group::assist_s,
              {.key = "assist_s",
               .label = "Assisting",
               .unit = "s",
               .range = kTimeRangeS,
               .help = "Spent getting that person ready for the stairs. The default is an assumption."}),
        field(&Group::senses, {.key = "senses", .label = "Senses", .help = "Their range, angle and trust."}),
        field(&Group::individuals,
              {.key = "individuals", .label = "Individuals", .help = "Those whose senses differ."}),
        field(&Group::place, {.key = "place",
                              .label = "Place",
                              .help = "What the building is to them. Sleepers who are at home set off sooner, and a "
                                      "decision tree can ask for it."}),
        field(&Group::knows, {.key = "knows", .label = "Knows", .help = "The catalogue's event kinds that they know."}),
        field(&Group::beliefs,
              {.key = "beliefs",
               .label = "Beliefs",
               .help = "What they hold besides, or in place of a kind of the same name. It may be wrong."}),
        field(&Group::investigating_s,
              {.key = "investigating_s",
               .label = "Investigate for",
               .unit = "s",
               .range = kTimeRangeS,
               .help = "The longest that they look for a cause. The default is an assumption."}),
        field(&Group::turns_back_m, {.key = "turns_back_m",
                                     .label = "Turn back at",
                                     .unit = "m",
                                     .range = {0, 30},
                                     .help = "They seek another route at smoke in which they would see less far than "
                                             "this. The default is an assumption."}),
        field(&Group::tries_lifts, {.key = "tries_lifts",
                                    .label = "Try a lift",
                                    .range = kShareOfOne,
                                    .help = "The share who go to a lift on their storey first, and lose time there."}),
        field(&Group::personality,
              {.key = "personality",
               .label = "Personality",
               .help = "Their traits, needs and identity. It has no effect unless emotion is on."}),
        field(&Group::character, {.key = "character",
                                  .label = "Character",
                                  .help = "For the picture alone: a skinned glTF or FBX figure, with clips named idle, "
                                          "walk, run, help and fall."}));
};

}  // namespace earshot
