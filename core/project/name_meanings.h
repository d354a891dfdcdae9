#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace earshot {

// Guesses at the meaning of room and group names, from Earshot's own word lists.

/// The id of the catalogue use that a room's name suggests, or an empty string.
std::string useNamed(std::string_view name);
/// The id of every use that a room's name mentions: "ensuite bedroom" has two.
std::vector<std::string> usesNamed(std::string_view name);
/// Whether the name of a group says that its people work in the building.
bool namesStaff(std::string_view name);

}  // namespace earshot
