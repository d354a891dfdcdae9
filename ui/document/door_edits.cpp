#include "ui/document/door_edits.h"

namespace earshot {

void editDoor(Document& document, const QString& text, const std::string& id, const std::function<void(Door&)>& apply) {
    document.edit(text, [&](Scene& scene) {
        for (Storey& storey : scene.storeys) {
            if (const Index door = indexOf(storey.doors, id); door != kNone) {
                apply(storey.doors[door]);
                return;
            }
        }
    });
}

void setDoorState(Document& document, const std::string& id, DoorState state, Tick tick) {
    const std::array texts{QObject::tr("Shut door"), QObject::tr("Open door"), QObject::tr("Lock door"),
                           QObject::tr("Block door")};
    editDoor(document, texts[static_cast<Index>(state)], id, [=](Door& door) {
        if (tick == kNever) {
            assign(door, &Door::state, state);
            return;
        }
        std::vector<DoorChange> changes = door.changes;
        std::erase_if(changes, [tick](const DoorChange& change) { return toTicks(change.at_s) == tick; });
        changes.push_back({.at_s = toSeconds(tick), .state = state});
        std::ranges::stable_sort(changes, {}, &DoorChange::at_s);
        assign(door, &Door::changes, changes);
    });
}

DoorState stateAfterClick(const Door& door, DoorState state, bool toggles_lock) {
    if (isImpassable(state)) {
        return toggles_lock ? DoorState::Shut : state;
    }
    if (toggles_lock) {
        return door.hasLeaf() ? DoorState::Locked : DoorState::Blocked;
    }
    return state == DoorState::Shut ? DoorState::Open : DoorState::Shut;
}

}  // namespace earshot
