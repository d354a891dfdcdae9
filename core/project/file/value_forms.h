#pragma once

#include "core/project/schema/value.h"

namespace earshot {

/// A kind of object with "a", "an" or "the" before it.
std::string withArticle(std::string_view kind);

/// How a value of this type is written in a scene file, in words. Messages and the key reference both use it.
std::string formOf(const ValueType& type);

}  // namespace earshot
