#pragma once

#include <filesystem>

#include "core/acoustics/signals/recording.h"
#include "core/acoustics/sounder.h"

namespace earshot {

/// Any format that libsndfile reads. Throws InputError.
Recording readRecording(const std::filesystem::path& path);

/// A 24-bit WAV file, as bytes. Throws InputError.
std::string wavBytes(const Recording& recording);

/// A loader that analyses each file once, and again when it changes on disk. Any thread may use it.
SoundLoader makeSoundLoader();

}  // namespace earshot
