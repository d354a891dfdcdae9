#pragma once

#include <filesystem>

#include "core/base/json_text.h"
#include "core/project/schema/value.h"

namespace earshot {

/// Converts any value of a scene to JSON, with paths relative to `folder`. An object leaves out each key that has its
/// default value, and includes the keys that could not be read.
Json jsonOf(const ConstValue& value, const std::filesystem::path& folder);

/// Adds to the JSON of an object each key that its file had and that could not be read.
void restoreUnread(std::span<const Unread> unread, Json& json);

}  // namespace earshot
