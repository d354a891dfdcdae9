#pragma once

#include <span>

#include "core/project/schema/field.h"

namespace earshot {

/// The record of a key that an object of this kind does not have. It is an error if the key is a near miss for one of
/// `missing`, the known keys that the object lacks, since that key's default would silently take over.
Unread unknownKey(const std::string& key, std::string json, std::string_view kind,
                  std::span<const std::string_view> known, std::span<const std::string_view> missing);

}  // namespace earshot
