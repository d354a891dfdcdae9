#pragma once

#include <string>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace earshot {

/// Returns the manual page earshot(1) in roff, built from the same descriptions as --help.
std::string manualPage(const CLI::App& app);

}  // namespace earshot
