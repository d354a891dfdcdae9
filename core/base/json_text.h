#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "core/base/problem.h"
#include "core/base/units.h"

namespace earshot {

/// A JSON value whose objects keep their keys in insertion order.
using Json = nlohmann::ordered_json;

/// Checks JSON text without building a value. Throws InputError for a syntax error (with its line and column), a
/// repeated key, excessive nesting, or more than `most_values` values, where lists and objects count as values too.
void validateJsonText(std::string_view text, const Subject& file, std::size_t most_values);
/// Parses JSON text, after checking it with validateJsonText(). Throws InputError.
Json parseJson(std::string_view text, const Subject& file, std::size_t most_values = kNone);

/// Formats JSON with indentation, keeping on one line each list or object that fits.
std::string prettyJson(const Json& value);

/// Formats JSON on one line, replacing bytes that are not UTF-8.
std::string compactJson(const Json& value);

/// Converts a number to JSON. A whole number is written without a decimal point, and one that is not finite as null.
Json jsonNumber(double value);

}  // namespace earshot
