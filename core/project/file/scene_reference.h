#pragma once

#include <string>

namespace earshot {

/// Generates the Markdown reference of every key of the scene file from the field tables.
std::string sceneReference();

}  // namespace earshot
