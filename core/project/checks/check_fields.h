#pragma once

#include "core/project/schema/value.h"

namespace earshot {

/// Reports, from the field tables, every value that is out of range and everything that could not be read.
void checkFields(const ConstValue& object, Problems& problems);

/// Whether every field was read and is in range.
bool hasValidFields(const ConstValue& object);

/// Describes a field's range, as in "0 to 160 dB". It is empty for an unbounded range.
std::string rangeText(const FieldInfo& info);

}  // namespace earshot
