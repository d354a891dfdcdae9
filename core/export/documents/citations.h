#pragma once

#include <string>
#include <vector>

#include "core/base/units.h"

namespace earshot {

/// Words a statement of sources for a document that is issued, in which a figure that was not checked against its
/// source is called unconfirmed.
std::string sourceAsIssued(std::string source);

/// Numbers the published works that a document names, in the order in which it first does so.
class Citations {
public:
    /// Returns the text with a number in brackets after each name of a known work.
    std::string cited(std::string text);
    /// Returns the full references so far. The first is number 1.
    std::vector<std::string> references() const;

private:
    std::vector<Index> works_;
};

}  // namespace earshot
