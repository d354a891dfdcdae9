#pragma once

#include <filesystem>

#include "core/acoustics/signals/recording.h"
#include "core/acoustics/sounder.h"

namespace earshot {

/// Reads a sound file in any format that libsndfile supports. Throws InputError.
Recording readRecording(const std::filesystem::path& path);

/// Encodes a recording as the bytes of a 24-bit WAV file. Throws InputError.
std::string wavBytes(const Recording& recording);

/// Makes a thread-safe loader that analyses each file once, and again whenever it changes on disk.
SoundLoader makeSoundLoader();

}  // namespace earshot
