#pragma once

#include "core/import/job.h"

namespace earshot {

/// Merges the leaves of each doorway into one door, so that discounting an exit closes all of it. Doors are leaves of
/// one doorway if they stand side by side between the same rooms. The clear width is the sum of theirs.
void joinDoorLeaves(ImportJob& job);

}  // namespace earshot
