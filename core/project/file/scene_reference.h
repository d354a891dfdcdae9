#pragma once

#include <string>

namespace earshot {

/// Every key of the scene file, as Markdown, from the field tables.
std::string sceneReference();

}  // namespace earshot
