#include "core/project/scene.h"

#include "core/project/objects/common_fields.h"

namespace earshot {

Scene::Scene() = default;
Scene::Scene(const Scene& other) = default;
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(const Scene& other) = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

bool Scene::operator==(const Scene& other) const {
    return unread == other.unread && case_id == other.case_id && case_problems == other.case_problems &&
           std::ranges::all_of(schema().fields, [&](const Field& field) {
               return ConstValue(*this)[field].equals(ConstValue(other)[field]);
           });
}

std::string Scene::title() const {
    if (case_id.isBase()) {
        return name;
    }
    return name.empty() ? case_id.text() : name + " (" + case_id.text() + ')';
}

void Scene::clearPresentation() {
    units = UnitSystem::Metric;
    underlays.clear();
    viewpoints.clear();
    imported.clear();
    map_conversion.reset();
    documents = {};
    std::ranges::for_each(storeys, [](Storey& storey) { storey.source.reset(); });
    const auto clear_tag = [](auto& device) { device.tag.clear(); };
    std::ranges::for_each(alarms, clear_tag);
    std::ranges::for_each(detectors, clear_tag);
    std::ranges::for_each(call_points, clear_tag);
}

const ValueType& Scene::schema() {
    static const ValueType type = objectType<Scene>(
        "scene",
        {
            field(&Scene::name, {.key = "name", .label = "Name", .help = "Shown in the window and on charts."}),
            field(&Scene::units,
                  {.key = "units",
                   .label = "Units",
                   .help = "Those of the window and the report. Files and commands are always in SI units."}),
            field(&Scene::storeys, {.key = "storeys", .label = "Storeys", .help = "In any order."}),
            field(&Scene::stairs, {.key = "stairs", .label = "Stairs", .help = "Each joins two storeys."}),
            field(&Scene::compartments, {.key = "compartments",
                                         .label = "Compartments",
                                         .help = "Fire compartments, which can be places of safety."}),
            field(
                &Scene::obstacles,
                {.key = "obstacles", .label = "Obstacles", .help = "Furniture, and whatever else people walk round."}),
            field(&Scene::underlays, {.key = "underlays", .label = "Underlays", .help = "Drawings to trace over."}),
            field(&Scene::imported, {.key = "imported",
                                     .label = "Imported",
                                     .help = "A hash of each room, door and stair as the last import gave it, by which "
                                             "a revision tells your own work."}),
            field(&Scene::map_conversion,
                  {.key = "map_conversion",
                   .label = "Map conversion",
                   .help = "Where an imported IFC model lies on a map. An IFC export repeats it."}),
            field(&Scene::documents, {.key = "documents",
                                      .label = "Documents",
                                      .help = "The particulars, text and revisions of the report and the drawings."}),
            field(&Scene::viewpoints, {.key = "viewpoints",
                                       .label = "Viewpoints",
                                       .help = "Saved cameras of the 3D view, in the order of its tour."}),
            field(&Scene::alarms, {.key = "alarms",
                                   .label = "Alarms",
                                   .help = "Sounders, strobes and bed shakers.",
                                   .scope = Scope::Design}),
            field(&Scene::groups,
                  {.key = "groups", .label = "Groups", .help = "The occupants.", .scope = Scope::Scenario}),
            field(&Scene::points, {.key = "points", .label = "Points", .help = "Points of interest, and waypoints."}),
            field(&Scene::refuges,
                  {.key = "refuges", .label = "Refuges", .help = "Where those who cannot take the stairs wait."}),
            field(&Scene::signs, {.key = "signs", .label = "Signs", .help = "Exit signs.", .scope = Scope::Design}),
            field(&Scene::fires, {.key = "fires",
                                  .label = "Fires",
                                  .help = "They give flames, heat, smoke and a smell.",
                                  .scope = Scope::Scenario}),
            field(&Scene::smoke_zones, {.key = "smoke_zones",
                                        .label = "Smoke zones",
                                        .help = "Smoke that is drawn by hand.",
                                        .scope = Scope::Scenario}),
            field(&Scene::fds, {.key = "fds",
                                .label = "FDS results",
                                .help = "Its smoke takes the place of the fires' own.",
                                .scope = Scope::Scenario}),
            field(&Scene::events, {.key = "events",
                                   .label = "Events",
                                   .help = "Things to see, hear or smell within fixed radii.",
                                   .scope = Scope::Scenario}),
            field(&Scene::detectors, {.key = "detectors",
                                      .label = "Detectors",
                                      .help = "Each tells the panel when it operates.",
                                      .scope = Scope::Design}),
            field(
                &Scene::call_points,
                {.key = "call_points", .label = "Call points", .help = "Manual call points.", .scope = Scope::Design}),
            field(&Scene::zones,
                  {.key = "zones", .label = "Zones", .help = "The zones of the alarm system.", .scope = Scope::Design}),
            field(&Scene::cause_and_effect, {.key = "cause_and_effect",
                                             .label = "Cause and effect",
                                             .help = "What sounds when. With no rows, any cause evacuates everyone.",
                                             .scope = Scope::Design}),
            field(&Scene::panel, {.key = "panel",
                                  .label = "Panel",
                                  .help = "The control panel, where the circuits start.",
                                  .scope = Scope::Design}),
            field(&Scene::circuits, {.key = "circuits",
                                     .label = "Circuits",
                                     .help = "The cables that power the alarms.",
                                     .scope = Scope::Design}),
            field(&Scene::sprinklers, {.key = "sprinklers",
                                       .label = "Sprinklers",
                                       .help = "They stop a fire from growing, and start no alarm.",
                                       .scope = Scope::Design}),
            field(&Scene::vents, {.key = "vents",
                                  .label = "Vents",
                                  .help = "Smoke vents, air inlets and fans.",
                                  .scope = Scope::Design}),
            field(&Scene::windows, {.key = "windows", .label = "Windows", .help = "They matter only to a fire."}),
            field(&Scene::probes,
                  {.key = "probes", .label = "Probes", .help = "Points at which a run records the air."}),
            field(&Scene::decision,
                  {.key = "decision",
                   .label = "Decision tree",
                   .help = "What people do about what they perceive. Without it: at a smell alone they "
                           "investigate, and at anything else they escape.",
                   .scope = Scope::Scenario}),
            field(&Scene::earthquakes, {.key = "earthquakes",
                                        .label = "Earthquakes",
                                        .help = "They warn everyone, and do the damage that is asked for.",
                                        .scope = Scope::Scenario}),
            field(
                &Scene::debris,
                {.key = "debris", .label = "Debris", .help = "What earthquakes bring down.", .scope = Scope::Scenario}),
            field(&Scene::railings,
                  {.key = "railings", .label = "Railings", .help = "They stop all but the reckless."}),
            field(&Scene::lifts, {.key = "lifts",
                                  .label = "Lifts",
                                  .help = "Evacuation lifts, and landings where a lift can only be tried."}),
            field(&Scene::extinguishers,
                  {.key = "extinguishers", .label = "Extinguishers", .help = "For the player of a drill."}),
            field(&Scene::grounds,
                  {.key = "grounds",
                   .label = "Grounds",
                   .help =
                       "Where people can walk outdoors. On a storey with none, they can walk all round the building."}),
            field(
                &Scene::safe_zones,
                {.key = "safe_zones", .label = "Safe zones", .help = "People walk on to the nearest from their exit."}),
            field(&Scene::triggers, {.key = "triggers",
                                     .label = "Triggers",
                                     .help = "Messages, and things that act when they are touched.",
                                     .scope = Scope::Scenario}),
            field(&Scene::settings, {.key = "settings",
                                     .label = "Settings",
                                     .help = "What applies to the whole run.",
                                     .scope = Scope::Scenario}),
            field(&Scene::readings, {.key = "readings",
                                     .label = "Readings",
                                     .help = "Measured levels, to set against the prediction.",
                                     .scope = Scope::Design}),
            field(&Scene::catalogue,
                  {.key = "catalogue",
                   .label = "Catalogue",
                   .help = "Entries that take the place of the program's. Saving adds each one that the scene uses."}),
        });
    return type;
}

}  // namespace earshot
