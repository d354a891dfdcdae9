#include "core/project/objects/rules/escape_rules.h"

#include <fmt/core.h>

#include "core/project/objects/common_fields.h"

namespace earshot {
namespace {

constexpr Range kEscapeDistanceRangeM{0.1, 1000};
constexpr Range kPersonsRange{0, 1e6};

}  // namespace

const ValueType& LoadCategory::schema() {
    static const ValueType type = objectType<LoadCategory>(
        "load category",
        {
            field(&LoadCategory::id, kEntryIdField),
            field(&LoadCategory::uses,
                  {.key = "uses",
                   .label = "Uses",
                   .help = "The uses of the rooms that take it, unless they have a load_category."}),
            field(
                &LoadCategory::m2_per_person,
                {.key = "m2_per_person",
                 .label = "Area a person",
                 .unit = "m²",
                 .range = {0.1, 10000},
                 .help =
                     "The floor space factor, or occupant load factor. Without it, the room has no load of its own."}),
            field(&LoadCategory::group, {.key = "group",
                                         .label = "Group",
                                         .help = "The occupancy group that sets its limits. Without it, it takes those "
                                                 "of the rooms that it serves."}),
            field(&LoadCategory::is_gross,
                  {.key = "gross",
                   .label = "Gross",
                   .help = "Its factor is of the gross area, which includes corridors and washrooms."}),
            field(&LoadCategory::is_in_gross_area,
                  {.key = "in_gross_area",
                   .label = "In the gross area",
                   .help = "It takes the factor of the largest category round it, if that is gross."}),
            field(&LoadCategory::is_circulation,
                  {.key = "circulation",
                   .label = "Circulation",
                   .help = "It is a corridor or a lobby, in which dead ends are measured."}),
            field(&LoadCategory::is_through_route,
                  {.key = "through_route",
                   .label = "Through route",
                   .help =
                       "False for a room that a route passes through only for want of any other, such as a kitchen."}),
            field(&LoadCategory::source, kSourceField),
        });
    return type;
}

const ValueType& DistanceLimits::schema() {
    static const ValueType type = objectType<DistanceLimits>(
        "set of distance limits",
        {
            field(&DistanceLimits::travel_m, {.key = "travel_m",
                                              .label = "Travel distance",
                                              .unit = "m",
                                              .range = kEscapeDistanceRangeM,
                                              .required = true,
                                              .help = "From any point to the nearest storey exit."}),
            field(&DistanceLimits::common_path_m,
                  {.key = "common_path_m",
                   .label = "Common path",
                   .unit = "m",
                   .range = kEscapeDistanceRangeM,
                   .required = true,
                   .help = "From any point to where two separate routes begin: the travel in one direction only."}),
            field(&DistanceLimits::small_load_common_path_m,
                  {.key = "small_load_common_path_m",
                   .label = "Common path, small load",
                   .unit = "m",
                   .range = kEscapeDistanceRangeM,
                   .help = "In its place, for a room that serves no more than small_load."}),
            field(
                &DistanceLimits::dead_end_m,
                {.key = "dead_end_m",
                 .label = "Dead end",
                 .unit = "m",
                 .range = kEscapeDistanceRangeM,
                 .help = "Of a corridor on a storey that needs two exits. Without it, the limit on the common path."}),
            field(&DistanceLimits::single_exit_travel_m,
                  {.key = "single_exit_travel_m",
                   .label = "Travel with one exit",
                   .unit = "m",
                   .range = kEscapeDistanceRangeM,
                   .help = "A storey with a longer travel distance needs two exits."}),
        });
    return type;
}

const ValueType& OccupancyGroup::schema() {
    static const ValueType type = objectType<OccupancyGroup>(
        "occupancy group",
        {
            field(&OccupancyGroup::id, kEntryIdField),
            field(&OccupancyGroup::limits,
                  {.key = "limits", .label = "Limits", .required = true, .help = "In a building without sprinklers."}),
            field(&OccupancyGroup::sprinklered,
                  {.key = "sprinklered",
                   .label = "Limits with sprinklers",
                   .help = "In their place, if the settings say that the building is sprinklered."}),
            field(&OccupancyGroup::needs_sprinklers,
                  {.key = "needs_sprinklers",
                   .label = "Needs sprinklers",
                   .help = "The code does not permit the group in a building without them."}),
            field(&OccupancyGroup::room_travel_m,
                  {.key = "room_travel_m",
                   .label = "Travel in the room",
                   .unit = "m",
                   .range = kEscapeDistanceRangeM,
                   .help = "The part of the travel distance that is within the room or its suite."}),
            field(&OccupancyGroup::room_common_path_m,
                  {.key = "room_common_path_m",
                   .label = "Common path in the room",
                   .unit = "m",
                   .range = kEscapeDistanceRangeM,
                   .help = "The part of the common path that is within the room or its suite."}),
            field(&OccupancyGroup::single_exit_occupants,
                  {.key = "single_exit_occupants",
                   .label = "Occupants for one exit",
                   .range = kPersonsRange,
                   .required = true,
                   .help = "A room or a storey that serves more needs two exits."}),
            field(&OccupancyGroup::single_exit_storeys,
                  {.key = "single_exit_storeys",
                   .label = "Storeys with one exit",
                   .range = kPersonsRange,
                   .help = "In its place for a storey, from that of the final exits outward. A storey beyond the list "
                           "needs two exits."}),
            field(&OccupancyGroup::least_stair_width_m, {.key = "least_stair_width_m",
                                                         .label = "Least stair width",
                                                         .unit = "m",
                                                         .range = {0, 50},
                                                         .help = "Of a protected stair that serves the group."}),
            field(&OccupancyGroup::corridor_group,
                  {.key = "corridor_group",
                   .label = "Group of its corridors",
                   .help =
                       "The corridors that serve it take this group's limits, however small its share of the storey."}),
            field(&OccupancyGroup::building_group,
                  {.key = "building_group",
                   .label = "Group of its building",
                   .help = "Every room that is connected to it indoors must also meet this group's limits."}),
            field(&OccupancyGroup::source, kSourceField),
        });
    return type;
}

const ValueType& ExitCount::schema() {
    static const ValueType type = objectType<ExitCount>(
        "exit count",
        {
            field(&ExitCount::over_occupants,
                  {.key = "over_occupants",
                   .label = "Over",
                   .range = kPersonsRange,
                   .required = true,
                   .help = "The row is for a room or a storey that serves more people than this."}),
            field(&ExitCount::exits,
                  {.key = "exits", .label = "Exits", .range = {1, 100}, .required = true, .help = "The least number."}),
        });
    return type;
}

const ValueType& WidthStep::schema() {
    static const ValueType type = objectType<WidthStep>(
        "width step", {
                          field(&WidthStep::width_m, {.key = "width_m",
                                                      .label = "Width",
                                                      .unit = "m",
                                                      .range = {0, 50},
                                                      .required = true,
                                                      .help = "The row is for this clear width or more."}),
                          field(&WidthStep::persons, {.key = "persons",
                                                      .label = "Persons",
                                                      .range = kPersonsRange,
                                                      .required = true,
                                                      .help = "The number whom it may serve."}),
                          field(&WidthStep::persons_per_storey,
                                {.key = "persons_per_storey",
                                 .label = "Persons a storey",
                                 .range = kPersonsRange,
                                 .help = "A stair may serve this many more for each storey after the first."}),
                      });
    return type;
}

const ValueType& WidthRule::schema() {
    static const ValueType type = objectType<WidthRule>(
        "width rule",
        {
            field(&WidthRule::steps, {.key = "steps",
                                      .label = "Steps",
                                      .help = "The capacities of set widths, between which nothing is interpolated."}),
            field(&WidthRule::from_width_m, {.key = "from_width_m",
                                             .label = "Proportional from",
                                             .unit = "m",
                                             .range = {0, 50},
                                             .required = true,
                                             .help = "From this clear width, the capacity is in proportion to it."}),
            field(&WidthRule::mm_per_person, {.key = "mm_per_person",
                                              .label = "Width a person",
                                              .range = {0.1, 1000},
                                              .required = true,
                                              .help = "The proportion, in millimetres for each person."}),
            field(
                &WidthRule::storey_persons_per_m,
                {.key = "storey_persons_per_m",
                 .label = "Persons a storey",
                 .range = {0, 1000},
                 .help =
                     "For each storey after the first, a stair may serve this many more for each metre of its width."}),
            field(&WidthRule::storey_less_m, {.key = "storey_less_m",
                                              .label = "Width not counted",
                                              .unit = "m",
                                              .range = {0, 50},
                                              .help = "This much of the width is left out of that allowance."}),
            field(&WidthRule::source, kSourceField),
        });
    return type;
}

const ValueType& MergingFlow::schema() {
    static const ValueType type = objectType<MergingFlow>(
        "merging flow rule",
        {
            field(&MergingFlow::stair_share, {.key = "stair_share",
                                              .label = "Share of the stair",
                                              .range = {0, 10},
                                              .required = true,
                                              .help = "The final exit needs this share of the stair's width."}),
            field(&MergingFlow::persons_per_m,
                  {.key = "persons_per_m",
                   .label = "Persons for its width",
                   .unit = "/m",
                   .range = {1, 10000},
                   .required = true,
                   .help = "It needs a metre more for this many people from its own storey."}),
        });
    return type;
}

const ValueType& EscapeRules::schema() {
    static const ValueType type = objectType<EscapeRules>(
        "set of escape rules",
        {
            field(&EscapeRules::id, kEntryIdField),
            field(&EscapeRules::title, {.key = "title", .label = "Title", .help = "Shown with every result."}),
            field(
                &EscapeRules::default_for,
                {.key = "default_for",
                 .label = "Default for",
                 .help =
                     "A scene that names no escape rules takes these if its alarm rules are among those named here."}),
            field(&EscapeRules::categories,
                  {.key = "categories",
                   .label = "Load categories",
                   .required = true,
                   .help = "A room whose use is in none takes the first, which needs a group."}),
            field(&EscapeRules::groups, {.key = "groups",
                                         .label = "Occupancy groups",
                                         .required = true,
                                         .help = "The limits on distances and on single exits."}),
            field(
                &EscapeRules::main_group_share,
                {.key = "main_group_share",
                 .label = "Main group",
                 .range = {0, 1},
                 .help =
                     "A group with this share of a storey's area sets the limits of its corridors and of its exits."}),
            field(&EscapeRules::small_load, {.key = "small_load",
                                             .label = "Small load",
                                             .range = kPersonsRange,
                                             .help = "The most occupants for which small_load_common_path_m holds."}),
            field(&EscapeRules::least_angle_deg, {.key = "least_angle_deg",
                                                  .label = "Least angle",
                                                  .unit = "°",
                                                  .range = {1, 90},
                                                  .help = "Two routes that are nearer in direction count as one."}),
            field(&EscapeRules::least_separation_m,
                  {.key = "least_separation_m",
                   .label = "Least separation",
                   .unit = "m",
                   .range = {0.5, 50},
                   .help = "Two exits or routes that are nearer, with no wall between, count as one."}),
            field(&EscapeRules::corridors_are_continuous, {.key = "corridors_are_continuous",
                                                           .label = "Continuous corridors",
                                                           .help = "An alternative route may not leave a corridor for "
                                                                   "a room, unless that joins three or more spaces."}),
            field(&EscapeRules::dead_end_widths,
                  {.key = "dead_end_widths",
                   .label = "Dead end in widths",
                   .range = {0, 10},
                   .help = "A dead end has no limit if it is shorter than this many times the corridor's width."}),
            field(&EscapeRules::exit_counts,
                  {.key = "exit_counts", .label = "Numbers of exits", .help = "Those that large occupant loads need."}),
            field(&EscapeRules::single_exit_height_m,
                  {.key = "single_exit_height_m",
                   .label = "Height for one exit",
                   .unit = "m",
                   .range = {0, 1000},
                   .help = "A storey that is further above or below the final exits needs two exits."}),
            field(&EscapeRules::diagonal_share,
                  {.key = "diagonal_share",
                   .label = "Remoteness",
                   .range = {0, 1},
                   .help = "Where two exits are needed, they must be this share of the longest diagonal apart."}),
            field(&EscapeRules::sprinklered_diagonal_share, {.key = "sprinklered_diagonal_share",
                                                             .label = "Remoteness with sprinklers",
                                                             .range = {0, 1},
                                                             .help = "In its place, in a sprinklered building."}),
            field(&EscapeRules::share_after_loss,
                  {.key = "share_after_loss",
                   .label = "Share after a loss",
                   .range = {0, 1},
                   .help = "The share of the occupants whom the exits or stairs must serve with any one discounted."}),
            field(&EscapeRules::doors,
                  {.key = "doors", .label = "Doors", .required = true, .help = "The capacity of doors and openings."}),
            field(&EscapeRules::stairs,
                  {.key = "stairs", .label = "Stairs", .required = true, .help = "The capacity of stairs."}),
            field(&EscapeRules::stairs_are_cumulative,
                  {.key = "stairs_are_cumulative",
                   .label = "Cumulative stairs",
                   .help = "A stair serves all of its storeys at once. Otherwise it is sized for the fullest."}),
            field(&EscapeRules::merging_flow, {.key = "merging_flow",
                                               .label = "Merging flow",
                                               .help = "With it, a stair's final exit must be as wide as the stair "
                                                       "needs to be, and wider if its own storey shares it."}),
            field(
                &EscapeRules::indoor_discharge_share,
                {.key = "indoor_discharge_share",
                 .label = "Indoor discharge",
                 .range = {0, 1},
                 .help =
                     "The share of a sprinklered building's protected stairs that may discharge through other rooms."}),
            field(&EscapeRules::source, kSourceField),
        });
    return type;
}

int WidthRule::capacity(double width_m, Index storeys) const {
    const auto further = static_cast<double>(std::max<Index>(storeys, 1) - 1);
    double persons = 0;
    for (const WidthStep& step : steps) {
        if (width_m + kWidthRoundingM >= step.width_m) {
            persons = std::max(persons, step.persons + step.persons_per_storey * further);
        }
    }
    if (width_m + kWidthRoundingM >= from_width_m) {
        persons = std::max(persons, 1000 * width_m / mm_per_person +
                                        storey_persons_per_m * std::max(0.0, width_m - storey_less_m) * further);
    }
    return static_cast<int>(std::min(persons + 1e-3, 1e7));
}

double WidthRule::widthForM(int persons, Index storeys) const {
    const auto further = static_cast<double>(std::max<Index>(storeys, 1) - 1);
    const double allowance_per_m = storey_persons_per_m * further;
    double width_m =
        std::max(from_width_m, (persons + allowance_per_m * storey_less_m) / (1000 / mm_per_person + allowance_per_m));
    for (const WidthStep& step : steps) {
        if (step.persons + step.persons_per_storey * further >= persons) {
            width_m = std::min(width_m, step.width_m);
        }
    }
    return width_m;
}

void checkEscapeRules(const EscapeRules& rules, Problems& problems) {
    const auto require_group = [&](const Subject& user, const std::string& name) {
        if (!name.empty() && indexOf(rules.groups, name) == kNone) {
            problems.error(subjectOf(rules),
                           fmt::format("Its {} names the group '{}', which it does not have.", toText(user), name));
        }
    };
    const auto require_unique_ids = [&](const auto& rows) {
        for (Index i = 0; i < rows.size(); ++i) {
            if (indexOf(rows, rows[i].id) != i) {
                problems.error(subjectOf(rules), fmt::format("It has the {} twice.", toText(subjectOf(rows[i]))));
            }
        }
    };
    require_unique_ids(rules.categories);
    require_unique_ids(rules.groups);
    for (const LoadCategory& category : rules.categories) {
        require_group(subjectOf(category), category.group);
    }
    for (const OccupancyGroup& group : rules.groups) {
        require_group(subjectOf(group), group.corridor_group);
        require_group(subjectOf(group), group.building_group);
    }
    if (!isUnread(rules.unread, "categories") && (rules.categories.empty() || rules.categories.front().group.empty())) {
        problems.error(subjectOf(rules), "It needs a first category with a 'group', for rooms of any other use.");
    }
}

}  // namespace earshot
