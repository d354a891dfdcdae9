#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace earshot {

inline constexpr std::size_t kLargestTextMiB = 64;

/// Throws InputError, at once for a file that is over the limit.
std::string readBytes(const std::filesystem::path& path, std::size_t limit_mib);

/// A text file as UTF-8, whether it was saved as that (with or without a byte-order mark), as UTF-16 or as
/// Windows-1252. Throws InputError.
std::string readTextFile(const std::filesystem::path& path, std::size_t limit_mib = kLargestTextMiB);

/// Writes a file beside its target and moves it into place on commit(), so a failure leaves the old file whole. Every
/// method throws InputError.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& path);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    std::filesystem::path target_;
    std::filesystem::path draft_;
    int descriptor_ = -1;
};

void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Such as ".ifc", in small letters.
std::string endingOf(const std::filesystem::path& path);

/// Makes a folder and its parents if they are missing. Throws InputError.
void makeFolder(const std::filesystem::path& path);

}  // namespace earshot
