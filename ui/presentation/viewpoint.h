#pragma once

#include <cstdint>

namespace earshot {

/// Whose place the camera takes: nobody's, or one behind or in the eyes of the selected person.
enum class Viewpoint : std::uint8_t { Free, Following, Eyes };

}  // namespace earshot
