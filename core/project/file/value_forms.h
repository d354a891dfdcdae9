#pragma once

#include "core/project/schema/value.h"

namespace earshot {

/// Puts "a", "an" or "the" before the name of a kind of object.
std::string withArticle(std::string_view kind);

/// How a value of this type is written in a scene file, in words. Messages and the key reference both use it.
std::string formOf(const ValueType& type);

}  // namespace earshot
