#pragma once

#include "core/import/options.h"

namespace earshot {

// What names mean, in the languages that drawings most often come in. The lists are our own, and give only guesses.

/// A use in the catalogue, or nothing.
std::string useNamed(std::string_view name);
/// A roof, a balcony, a garden and the like.
bool namesOutdoors(std::string_view name);
/// The air of a tall room, or a shaft: a space with no floor.
bool namesNoFloor(std::string_view name);
/// For a layer or a block. Nothing if the name does not tell.
std::optional<LayerRole> roleNamed(std::string_view name);

enum class DeviceKind : std::uint8_t { None, Sounder, Detector, CallPoint };
DeviceKind deviceNamed(std::string_view name);

/// Those of any alphabet.
Index countLetters(std::string_view text);

}  // namespace earshot
