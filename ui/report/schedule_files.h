#pragma once

#include "core/export/documents/schedules.h"
#include "core/export/output_guard.h"

namespace earshot {

/// Throws InputError unless the schedules may be written to a path: a workbook ending in .xlsx, or a name ending in
/// .csv that stands for a file for each schedule, such as "job-devices.csv" for "job.csv".
void requireSchedulesPath(const OutputGuard& guard, const std::filesystem::path& path);

/// Returns the schedules of a world that has no errors, after tracing its sound for the commissioning sheet. The result
/// is empty if that is cancelled. Throws InputError.
std::vector<Schedule> traceSchedules(const World& world, const TraceOptions& tracing);

/// Writes schedules in a scene's units, and returns the files. Throws InputError.
std::vector<std::filesystem::path> writeSchedules(std::vector<Schedule> schedules, const Scene& scene,
                                                  const std::filesystem::path& path);

}  // namespace earshot
