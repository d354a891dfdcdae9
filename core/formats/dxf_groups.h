#pragma once

#include <map>
#include <set>

#include "core/formats/reading.h"

namespace earshot {

/// A DXF file that has been checked, and made safe for dxflib, which trusts its input.
struct CleanDxf {
    /// In UTF-8, with only the blocks and entities that are read.
    std::string text{};
    /// The header's $INSUNITS, or 0.
    int unit_code = 0;
    /// Those that are off or frozen, in capitals.
    std::set<std::string> hidden_layers{};
    /// Entities that may show part of a building but are not read, counted by their type.
    std::map<std::string, Index> unread{};
};

/// Throws FormatError.
CleanDxf cleanDxf(std::string_view bytes);

/// The words of a TEXT or MTEXT, without its formatting. Paragraphs end in line breaks.
std::string plainDxfText(std::string_view text);

}  // namespace earshot
