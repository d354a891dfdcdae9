#pragma once

#include "ui/document/document.h"

namespace earshot {

/// Applies a change to the door with this id, as one undo step named `text`.
void editDoor(Document& document, const QString& text, const std::string& id, const std::function<void(Door&)>& apply);

/// Schedules a door to take a state at a tick of the run. If `tick` is kNever, it sets the door's initial state.
void setDoorState(Document& document, const std::string& id, DoorState state, Tick tick);

/// Returns the state that a click gives a door. A plain click opens or shuts a door that is not locked or blocked. With
/// `toggles_lock`, the click locks the door or releases it; an opening with no leaf is blocked instead of locked.
DoorState stateAfterClick(const Door& door, DoorState state, bool toggles_lock);

}  // namespace earshot
