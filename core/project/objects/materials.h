#pragma once

#include <variant>

#include "core/project/schema/field.h"

namespace earshot {

/// One number for all frequencies, or seven for the octaves from 125 Hz to 8 kHz.
struct OctaveValues {
    std::vector<double> values{};
    bool operator==(const OctaveValues&) const = default;
};

inline constexpr Range kLossRangeDb{0, 150};

struct MeasuredLoss {
    OctaveValues loss_db{};
    std::vector<Unread> unread{};
    bool operator==(const MeasuredLoss&) const = default;
};

template <>
struct Table<MeasuredLoss> {
    static constexpr std::string_view kKind = "construction";
    static constexpr auto kFields = fieldRows(field(
        &MeasuredLoss::loss_db, {.key = "loss_db",
                                 .label = "Transmission loss",
                                 .unit = "dB",
                                 .range = kLossRangeDb,
                                 .required = true,
                                 .help = "What the wall, slab or leaf takes from sound that passes through it."}));
};

/// A wall, slab or door leaf: a catalogue name, or its figures.
using Construction = std::variant<std::string, MeasuredLoss>;
/// A surface: a catalogue name, or its absorption coefficients.
using Surface = std::variant<std::string, OctaveValues>;

struct Surfaces {
    std::optional<Surface> floor{};
    std::optional<Surface> ceiling{};
    std::optional<Surface> walls{};
    std::optional<double> scattering{};
    std::vector<Unread> unread{};
    bool operator==(const Surfaces&) const = default;
};

template <>
struct Table<Surfaces> {
    static constexpr std::string_view kKind = "finish";
    static constexpr auto kFields = fieldRows(
        field(&Surfaces::floor, {.key = "floor", .label = "Floor", .range = {0, 1}, .help = "The floor's absorption."}),
        field(&Surfaces::ceiling,
              {.key = "ceiling", .label = "Ceiling", .range = {0, 1}, .help = "The ceiling's absorption."}),
        field(&Surfaces::walls, {.key = "walls", .label = "Walls", .range = {0, 1}, .help = "The walls' absorption."}),
        field(&Surfaces::scattering, {.key = "scattering",
                                      .label = "Scattering",
                                      .range = {0, 1},
                                      .help = "The share of reflected sound that is scattered."}));
};

/// A room's finish: a catalogue name, or its surfaces.
using Finish = std::variant<std::string, Surfaces>;

}  // namespace earshot
