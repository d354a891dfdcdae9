#pragma once

#include <string>
#include <vector>

namespace earshot::test {

/// The memory in which any of them must be refused.
inline constexpr unsigned kRefusalCapMiB = 400;

/// An input that is past one limit.
struct Oversized {
    std::string limit;
    /// For `earshot`.
    std::vector<std::string> arguments;
    /// A part of the message.
    std::string says;
};

/// Writes one for each limit to the scratch folder.
std::vector<Oversized> writeOversizedInputs();

}  // namespace earshot::test
