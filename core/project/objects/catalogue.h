#pragma once

#include "core/project/limits.h"
#include "core/project/objects/distribution.h"
#include "core/project/objects/events.h"
#include "core/project/objects/materials.h"
#include "core/project/objects/rule_set.h"

namespace earshot {

// What a scene gets when it names nothing. Saved scenes rely on these names, so they never change.
inline constexpr std::string_view kDefaultWall = "stud-wall";
inline constexpr std::string_view kDefaultSlab = "concrete-150";
inline constexpr std::string_view kDefaultLeaf = "ordinary-door";
inline constexpr std::string_view kDefaultUse = "general";
// The uses that rules single out.
inline constexpr std::string_view kCorridorUse = "corridor";
inline constexpr std::string_view kStairUse = "stair";

struct SurfaceEntry {
    std::string id{};
    OctaveValues absorption{};
    std::string source{};
    std::vector<Unread> unread{};
    bool operator==(const SurfaceEntry&) const = default;
};

template <>
struct Table<SurfaceEntry> {
    static constexpr std::string_view kKind = "catalogue surface";
    static constexpr auto kFields =
        fieldRows(field(&SurfaceEntry::id, kEntryIdField),
                  field(&SurfaceEntry::absorption, {.key = "absorption",
                                                    .label = "Absorption",
                                                    .range = {0, 1},
                                                    .required = true,
                                                    .help = "The share that is not reflected."}),
                  field(&SurfaceEntry::source, kSourceField));
};

struct FinishEntry {
    std::string id{};
    Surface floor{};
    Surface ceiling{};
    Surface walls{};
    double scattering = 0;
    std::string source{};
    std::vector<Unread> unread{};
    bool operator==(const FinishEntry&) const = default;
};

template <>
struct Table<FinishEntry> {
    static constexpr std::string_view kKind = "catalogue finish";
    static constexpr auto kFields = fieldRows(
        field(&FinishEntry::id, kEntryIdField),
        field(&FinishEntry::floor,
              {.key = "floor", .label = "Floor", .range = {0, 1}, .required = true, .help = "The floor's absorption."}),
        field(&FinishEntry::ceiling, {.key = "ceiling",
                                      .label = "Ceiling",
                                      .range = {0, 1},
                                      .required = true,
                                      .help = "The ceiling's absorption."}),
        field(&FinishEntry::walls,
              {.key = "walls", .label = "Walls", .range = {0, 1}, .required = true, .help = "The walls' absorption."}),
        field(&FinishEntry::scattering, {.key = "scattering",
                                         .label = "Scattering",
                                         .range = {0, 1},
                                         .required = true,
                                         .help = "The share of reflected sound that is scattered."}),
        field(&FinishEntry::source, kSourceField));
};

struct ConstructionEntry {
    std::string id{};
    OctaveValues loss_db{};
    std::string source{};
    std::vector<Unread> unread{};
    bool operator==(const ConstructionEntry&) const = default;
};

template <>
struct Table<ConstructionEntry> {
    static constexpr std::string_view kKind = "catalogue construction";
    static constexpr auto kFields = fieldRows(field(&ConstructionEntry::id, kEntryIdField),
                                              field(&ConstructionEntry::loss_db, {.key = "loss_db",
                                                                                  .label = "Transmission loss",
                                                                                  .unit = "dB",
                                                                                  .range = kLossRangeDb,
                                                                                  .required = true,
                                                                                  .help = "Of a wall, slab or leaf."}),
                                              field(&ConstructionEntry::source, kSourceField));
};

struct UseEntry {
    std::string id{};
    double ambient_dba = 0;
    double noise_slope_db = -5;
    std::string finish{};
    bool sleeping = false;
    bool occupied = true;
    std::string source{};
    std::vector<Unread> unread{};
    bool operator==(const UseEntry&) const = default;
};

template <>
struct Table<UseEntry> {
    static constexpr std::string_view kKind = "catalogue use";
    static constexpr auto kFields =
        fieldRows(field(&UseEntry::id, kEntryIdField),
                  field(&UseEntry::ambient_dba, {.key = "ambient_dba",
                                                 .label = "Background noise",
                                                 .unit = "dBA",
                                                 .range = kNoiseRangeDba,
                                                 .required = true,
                                                 .help = "The average level."}),
                  field(&UseEntry::noise_slope_db, {.key = "noise_slope_db",
                                                    .label = "Noise slope",
                                                    .unit = "dB",
                                                    .range = {-12, 6},
                                                    .help = "How the noise changes from one octave to the next."}),
                  field(&UseEntry::finish,
                        {.key = "finish", .label = "Finish", .required = true, .help = "A finish in the catalogue."}),
                  field(&UseEntry::sleeping,
                        {.key = "sleeping", .label = "Sleeping", .help = "The rules for sleeping rooms apply."}),
                  field(&UseEntry::occupied, {.key = "occupied",
                                              .label = "Occupied",
                                              .help = "False for a place that nobody enters, to which no rule applies "
                                                      "unless the scene puts someone in it."}),
                  field(&UseEntry::source, kSourceField));
};

struct ToneEntry {
    std::string id{};
    Tone sound{};
    std::string source{};
    std::vector<Unread> unread{};
    bool operator==(const ToneEntry&) const = default;
};

template <>
struct Table<ToneEntry> {
    static constexpr std::string_view kKind = "catalogue tone";
    static constexpr auto kFields = fieldRows(
        field(&ToneEntry::id, kEntryIdField),
        field(&ToneEntry::sound,
              {.key = "sound", .label = "Sound", .required = true, .help = "What the window gives an alarm."}),
        field(&ToneEntry::source, kSourceField));
};

/// A model of alarm. An alarm takes a copy of its figures, and keeps no link to it.
struct Device {
    std::string id{};
    std::optional<Rating> rating{};
    Sound sound{};
    std::vector<double> directivity_db{};
    std::optional<double> strobe_cd{};
    bool shaker = false;
    std::string source{};
    std::vector<Unread> unread{};
    bool operator==(const Device&) const = default;
};

template <>
struct Table<Device> {
    static constexpr std::string_view kKind = "catalogue device";
    static constexpr auto kFields = fieldRows(
        field(&Device::id, kEntryIdField),
        field(&Device::rating, {.key = "rating", .label = "Rating", .help = "Without it, the device is silent."}),
        field(&Device::sound, {.key = "sound", .label = "Sound", .help = "As for an alarm."}),
        field(&Device::directivity_db, kDirectivityField), field(&Device::strobe_cd, kStrobeField),
        field(&Device::shaker, kShakerField), field(&Device::source, kSourceField));
};

/// A pre-movement time for a kind of occupancy. A group takes a copy of its figures, and keeps no link to it.
struct Occupancy {
    std::string id{};
    Distribution pre_movement_s{};
    std::string source{};
    std::vector<Unread> unread{};
    bool operator==(const Occupancy&) const = default;
};

template <>
struct Table<Occupancy> {
    static constexpr std::string_view kKind = "catalogue occupancy";
    static constexpr auto kFields = fieldRows(field(&Occupancy::id, kEntryIdField),
                                              field(&Occupancy::pre_movement_s, {.key = "pre_movement_s",
                                                                                 .label = "Pre-movement",
                                                                                 .unit = "s",
                                                                                 .range = kTimeRangeS,
                                                                                 .required = true,
                                                                                 .help = "As for a group."}),
                                              field(&Occupancy::source, kSourceField));
};

/// Named data. The program has one, and a scene keeps its own copy of the entries that it uses.
struct Catalogue {
    std::vector<SurfaceEntry> surfaces{};
    std::vector<FinishEntry> finishes{};
    std::vector<ConstructionEntry> constructions{};
    std::vector<UseEntry> uses{};
    std::vector<ToneEntry> tones{};
    std::vector<Device> devices{};
    std::vector<RuleSet> rules{};
    std::vector<Occupancy> occupancies{};
    std::vector<EventKind> events{};
    std::vector<Unread> unread{};
    bool operator==(const Catalogue&) const = default;
};

template <>
struct Table<Catalogue> {
    static constexpr std::string_view kKind = "catalogue";
    static constexpr auto kFields = fieldRows(
        field(&Catalogue::surfaces,
              {.key = "surfaces", .label = "Surfaces", .help = "For a floor, a ceiling or walls."}),
        field(&Catalogue::finishes, {.key = "finishes", .label = "Finishes", .help = "For a whole room."}),
        field(&Catalogue::constructions,
              {.key = "constructions", .label = "Constructions", .help = "Walls, slabs and door leaves."}),
        field(&Catalogue::uses, {.key = "uses", .label = "Uses", .help = "Kinds of room, with their noise."}),
        field(&Catalogue::tones, {.key = "tones", .label = "Tones", .help = "Offered in the window."}),
        field(&Catalogue::devices,
              {.key = "devices", .label = "Devices", .help = "Offered in the window, and suggested."}),
        field(&Catalogue::occupancies, {.key = "occupancies", .label = "Occupancies", .help = "Pre-movement times."}),
        field(
            &Catalogue::events,
            {.key = "events", .label = "Events", .help = "Kinds of event, for people to know and for scenes to hold."}),
        field(&Catalogue::rules, {.key = "rules", .label = "Rules", .help = "Rule sets."}));
};

/// The entry with this id, or null.
template <class Entry>
const Entry* findEntry(const std::vector<Entry>& entries, std::string_view id) {
    const Index found = indexOf(entries, id);
    return found == kNone ? nullptr : &entries[found];
}

}  // namespace earshot
