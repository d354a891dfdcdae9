#pragma once

#include "core/import/job.h"

namespace earshot {

/// Merges the job's newly imported scene into an earlier one. Rooms, doors and stairs come from the import. Devices,
/// occupants and settings come from the earlier scene, as do the ids and settings of the rooms and doors that remain.
void reviseScene(const Scene& earlier, ImportJob& job);

}  // namespace earshot
