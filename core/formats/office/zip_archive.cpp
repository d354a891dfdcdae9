#include "core/formats/office/zip_archive.h"

#include <memory>

#include <zip.h>

namespace earshot {
namespace {

using OpenZip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

[[noreturn]] void refuseDamagedZip() {
    throw FormatError("It is a zip file that is damaged or cut short. Copy it again.");
}

OpenZip openZip(std::string_view archive) {
    zip_source_t* source = zip_source_buffer_create(archive.data(), archive.size(), 0, nullptr);
    OpenZip zip(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr, zip_discard);
    if (!zip) {
        zip_source_free(source);
        refuseDamagedZip();
    }
    return zip;
}

zip_stat_t statOf(zip_t& zip, Index position) {
    zip_stat_t entry{};
    if (zip_stat_index(&zip, position, 0, &entry) != 0) {
        refuseDamagedZip();
    }
    return entry;
}

}  // namespace

std::string zipOf(std::span<const ZipEntry> entries) {
    const auto require = [](bool has_worked) {
        if (!has_worked) {
            throw FormatError("There is not enough memory to compress it.");
        }
    };
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    OpenZip zip(buffer ? zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr) : nullptr, zip_discard);
    require(zip != nullptr);
    // The archive frees its source too.
    zip_source_keep(buffer.get());
    for (const ZipEntry& entry : entries) {
        zip_source_t* source = zip_source_buffer(zip.get(), entry.bytes.data(), entry.bytes.size(), 0);
        const zip_int64_t position = zip_file_add(zip.get(), entry.name.c_str(), source, 0);
        require(position >= 0 && zip_set_file_compression(zip.get(), static_cast<zip_uint64_t>(position),
                                                          entry.is_stored ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 6) == 0);
    }
    require(zip_close(zip.get()) == 0);
    [[maybe_unused]] const zip_t* closed = zip.release();
    zip_stat_t written{};
    require(zip_source_stat(buffer.get(), &written) == 0 && zip_source_open(buffer.get()) == 0);
    std::string bytes(written.size, '\0');
    require(zip_source_read(buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    zip_source_close(buffer.get());
    return bytes;
}

std::vector<ZipListing> listZip(std::string_view archive) {
    const OpenZip zip = openZip(archive);
    std::vector<ZipListing> listings(static_cast<Index>(zip_get_num_entries(zip.get(), 0)));
    for (Index i = 0; i < listings.size(); ++i) {
        const zip_stat_t entry = statOf(*zip, i);
        listings[i] = {entry.name, entry.size};
    }
    return listings;
}

std::optional<std::string> unzipEntry(std::string_view archive, Index position, Index limit_mib) {
    const OpenZip zip = openZip(archive);
    const zip_stat_t entry = statOf(*zip, position);
    if (entry.encryption_method != ZIP_EM_NONE) {
        throw FormatError("It is a zip file that needs a password. Unzip it, and import what it holds.");
    }
    if (zip_compression_method_supported(entry.comp_method, 0) == 0) {
        throw FormatError("It is a zip file of a kind that Earshot cannot unpack. Unzip it, and import what it holds.");
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip.get(), position, 0), zip_fclose);
    std::string bytes;
    std::string block(Index{1} << 16U, '\0');
    while (std::max<Index>(entry.size, bytes.size()) <= limit_mib << 20U) {
        const zip_int64_t count = file ? zip_fread(file.get(), block.data(), block.size()) : -1;
        if (count < 0) {
            refuseDamagedZip();
        }
        if (count == 0) {
            return bytes;
        }
        bytes.append(block, 0, static_cast<Index>(count));
    }
    return std::nullopt;
}

}  // namespace earshot
