#pragma once

#include <filesystem>

namespace earshot {

/// Whether a WAV or AIFF file ends before the samples that its header promises. libsndfile reads such a file as a
/// shorter recording. False for any other format, and for a file that was written as a stream of unknown length.
bool isTruncatedWav(const std::filesystem::path& path);

}  // namespace earshot
