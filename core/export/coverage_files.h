#pragma once

#include <filesystem>

#include "core/assessment/coverage/coverage.h"
#include "core/assessment/sound/audibility.h"

namespace earshot {

/// Writes rooms.csv and occupants.csv. Each has separate columns for meeting the rules, hearing the alarm and waking to
/// it. Throws InputError.
void writeCoverageFiles(const World& world, const Coverage& coverage, std::span<const AlarmResponse> alerted,
                        const std::filesystem::path& folder);

}  // namespace earshot
