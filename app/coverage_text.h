#pragma once

#include "core/assessment/coverage/coverage.h"
#include "core/assessment/sound/audibility.h"

namespace earshot {

/// A row a room: those that fail first, and then by margin.
void printRoomTable(const World& world, const Coverage& coverage, std::span<const RoomPeople> people);

/// How many rooms pass, under which rules, and the worst that one alarm's failure would do.
void printVerdict(const World& world, const Coverage& coverage);

}  // namespace earshot
