#pragma once

#include "ui/document/document.h"

namespace earshot {

void editDoor(Document& document, const QString& text, const std::string& id, const std::function<void(Door&)>& apply);

/// From a tick of the run on; or as it is drawn, for kNever.
void setDoorState(Document& document, const std::string& id, DoorState state, Tick tick);

/// What a click makes of a door: it opens or shuts one that is not barred, or else with `bars` locks or frees it. A
/// plain opening is blocked, not locked.
DoorState stateAfterClick(const Door& door, DoorState state, bool bars);

}  // namespace earshot
