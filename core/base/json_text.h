#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "core/base/problem.h"
#include "core/base/units.h"

// Private to this folder, core/study and core/import, which alone know the JSON library.

namespace earshot {

using Json = nlohmann::ordered_json;

/// Throws InputError, with the line and column, for text that is not JSON or that gives one key twice. Each
/// number, text, list and object counts towards `most_values`.
void scrutiniseJson(std::string_view text, const Subject& file, std::size_t most_values);
/// Throws as scrutiniseJson() does.
Json parseJson(std::string_view text, const Subject& file, std::size_t most_values = kNone);

/// Indented, with anything that fits kept on one line, as a person would write it.
std::string layOutJson(const Json& value);

/// On one line. Bytes that are not UTF-8 are replaced.
std::string compactJson(const Json& value);

/// A whole number is written without a decimal point, and one that is not finite as null.
Json jsonNumber(double value);

}  // namespace earshot
