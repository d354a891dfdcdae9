#include "core/assessment/escape/escape_input.h"

#include "core/assessment/detection/escape_routes.h"
#include "core/project/catalogue_use.h"

namespace earshot {

EscapeInput escapeInputOf(const World& world) {
    const Scene& scene = world.scene;
    const Building& building = world.building();
    const Catalogue& installed = *world.library.catalogue;
    const Catalogue catalogue =
        mergedCatalogues({.uses = scene.catalogue.uses, .escape_rules = scene.catalogue.escape_rules},
                         {.uses = installed.uses, .escape_rules = installed.escape_rules});
    const EscapeRules* rules = findEscapeRules(catalogue, scene.settings);
    if (rules == nullptr) {
        throw InputError(subjectOf(scene.settings), "There are no escape rules '" + scene.settings.escape_rules + "'.");
    }
    EscapeInput input{.site = world.site,
                      .storeys = scene.storeys,
                      .stairs = scene.stairs,
                      .uses = catalogue.uses,
                      .people = std::vector<int>(building.rooms.size()),
                      .has_sleepers = std::vector<bool>(building.rooms.size()),
                      .has_patients = std::vector<bool>(building.rooms.size()),
                      .rules = *rules,
                      .is_sprinklered = scene.settings.sprinklered};
    for (const Occupant& occupant : world.placement->occupants) {
        if (const Index room = building.cells[occupant.place.cell].room; room != kNone) {
            ++input.people[room];
            const Group& group = scene.groups[occupant.group];
            input.has_sleepers[room] = input.has_sleepers[room] || group.asleep;
            input.has_patients[room] = input.has_patients[room] || group.movesBy() == Mobility::Bed ||
                                       (group.asleep && group.goal == Goal::NextCompartment);
        }
    }
    const std::vector<DoorState> states = world.doors->statesAt(0, {});
    for (Index portal = 0; portal < building.portals.size(); ++portal) {
        const Index stair = stairAtPortal(building, building.portals[portal]);
        input.is_unusable.push_back(
            isImpassable(states[portal]) ||
            (stair != kNone && findEntry(scene.stairs, building.stairs[stair].id)->kind == StairKind::Escalator));
    }
    return input;
}

}  // namespace earshot
