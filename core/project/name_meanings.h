#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace earshot {

// What the names of rooms and groups mean. The lists are our own, and give only guesses.

/// A use in the catalogue, or nothing.
std::string useNamed(std::string_view name);
/// Every use that it mentions: "ensuite bedroom" has two.
std::vector<std::string> usesNamed(std::string_view name);
/// Whether the name of a group says that its people work in the building.
bool namesStaff(std::string_view name);

}  // namespace earshot
