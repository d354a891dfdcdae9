#include "core/formats/wav_check.h"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <string>

namespace earshot {

bool isTruncatedWav(const std::filesystem::path& path) {
    // Programs that write to a pipe give a length of about 2 or 4 GiB, which is far over the limit for a recording.
    constexpr std::uint64_t kUnknownLength = 0x7F000000;
    constexpr std::uint64_t kChunkHeaderBytes = 8;
    std::ifstream stream(path, std::ios::binary);
    const auto four_bytes_at = [&stream](std::uint64_t place) {
        std::string bytes(4, '\0');
        stream.seekg(static_cast<std::streamoff>(place));
        stream.read(bytes.data(), std::ssize(bytes));
        return bytes;
    };
    const std::string format = four_bytes_at(0);
    const bool is_big_endian = format == "RIFX" || format == "FORM";
    if (!is_big_endian && format != "RIFF" && format != "RF64") {
        return false;
    }
    const auto length_at = [&](std::uint64_t place) {
        std::string bytes = four_bytes_at(place);
        if (!is_big_endian) {
            std::ranges::reverse(bytes);
        }
        std::uint64_t length = 0;
        for (const char byte : bytes) {
            length = length << 8U | static_cast<unsigned char>(byte);
        }
        return length;
    };
    std::error_code ignored;
    const std::uint64_t file_bytes = std::filesystem::file_size(path, ignored);
    for (std::uint64_t chunk = 12; chunk + kChunkHeaderBytes <= file_bytes;) {
        const std::string name = four_bytes_at(chunk);
        if (name == "data" || name == "SSND") {
            // RF64 gives the length of the samples in its first chunk.
            const std::uint64_t length = length_at(format == "RF64" ? 28 : chunk + 4);
            return length < kUnknownLength && chunk + kChunkHeaderBytes + length > file_bytes;
        }
        const std::uint64_t length = length_at(chunk + 4);
        chunk += kChunkHeaderBytes + length + length % 2;
    }
    return false;
}

}  // namespace earshot
