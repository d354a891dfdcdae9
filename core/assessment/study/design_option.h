#pragma once

#include <filesystem>

#include "core/project/scene.h"

namespace earshot {

inline constexpr std::string_view kBaseOptionName = "as drawn";

/// A design that is compared with the scene as drawn.
struct DesignOption {
    std::string name{};
    /// Changes of the form KEY=VALUE, with semicolons between them. The first may instead be another scene's file.
    std::string changes{};

    bool operator==(const DesignOption&) const = default;
};

// These throw InputError, naming the option.

/// From "NAME: CHANGES".
DesignOption parseOption(std::string_view text);
/// From "KEY=VALUE,VALUE,...": an option for each value.
std::vector<DesignOption> parseSweep(std::string_view text);

/// `file` is the scene's, from whose folder the paths in the changes start.
Scene sceneOfOption(const Scene& scene, const std::filesystem::path& file, const DesignOption& option);

}  // namespace earshot
