#include "core/formats/stl_check.h"

#include <algorithm>
#include <cstdint>
#include <string>

#include "core/base/letter_case.h"

namespace earshot {

bool isCompleteStl(std::string_view bytes) {
    constexpr std::size_t kTitleBytes = 80;
    constexpr std::size_t kHeaderBytes = 84;
    constexpr std::size_t kFacetBytes = 50;
    // A binary file may start with "solid" too, but text has no zero where the count of facets is.
    if (bytes.substr(0, kHeaderBytes).find('\0') != std::string_view::npos) {
        std::uint64_t facets = 0;
        for (std::size_t at = std::min(kHeaderBytes, bytes.size()); at > kTitleBytes; --at) {
            facets = facets << 8U | static_cast<unsigned char>(bytes[at - 1]);
        }
        return bytes.size() >= kHeaderBytes + facets * kFacetBytes;
    }
    using namespace std::string_view_literals;
    const std::string_view text = bytes.substr(0, bytes.find_last_not_of(" \t\r\n\0\x1A"sv) + 1);
    std::string last_line = lowerText(std::string(text.substr(text.find_last_of("\r\n") + 1)));
    std::erase(last_line, ' ');
    return last_line.find("endsolid") != std::string::npos;
}

}  // namespace earshot
