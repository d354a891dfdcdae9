#pragma once

#include "core/import/job.h"

namespace earshot {

/// Makes the job's scene a revision of an earlier one. The rooms, doors and stairs are the new ones; the devices, the
/// people, the settings, and the names and settings of rooms and doors that are still there, are the earlier ones.
void reviseScene(const Scene& earlier, ImportJob& job);

}  // namespace earshot
