#pragma once

#include <functional>
#include <optional>
#include <span>

#include "core/formats/reading.h"

namespace earshot {

/// One file in a zip archive.
struct ZipEntry {
    std::string name{};
    std::string bytes{};
    /// It is written without compression, so that it can be read from the archive's own bytes.
    bool is_stored = false;
};

/// Returns the bytes of an archive of some files, in their order. Throws FormatError.
std::string zipOf(std::span<const ZipEntry> entries);

/// The name of a file in an archive, and the size that the archive declares for it.
struct ZipListing {
    std::string name{};
    std::uint64_t size = 0;
};

/// Lists the files in an archive. Throws FormatError.
std::vector<ZipListing> listZip(std::string_view archive);

/// Extracts the file at a position in that list, or gives nothing if it is larger than `limit_mib`. Throws FormatError.
std::optional<std::string> unzipEntry(std::string_view archive, Index position, Index limit_mib);

}  // namespace earshot
