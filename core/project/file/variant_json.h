#pragma once

#include "core/project/file/value_reader.h"
#include "core/project/variant.h"

namespace earshot {

/// Reads one design or scenario; `kind` says which. What cannot be read becomes its Unread entries.
Variant readVariant(const Json& json, std::string_view kind, ValueReader& reader);

/// Converts a design or a scenario to JSON, with paths relative to `folder`.
Json variantJson(const Variant& variant, const std::filesystem::path& folder);

}  // namespace earshot
