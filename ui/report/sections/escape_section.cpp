// The report's section on the means of escape.

#include "ui/report/sections/sections.h"
#include "ui/report/sections/storey_plans.h"

namespace earshot {
namespace {

QString againstLimitText(const JudgedDistance& distance) {
    const std::optional<double> length_m = distance.lengthM();
    if (!length_m || std::isinf(*length_m)) {
        return length_m ? "none" : "";
    }
    const std::optional<double> limit_m = distance.limitM();
    return formatPlain("{:.1f} m{}", *length_m, limit_m ? fmt::format(" / {:.1f} m", *limit_m) : "");
}

QString faultsOrPassText(const std::vector<std::string>& faults) {
    return faults.empty() ? "Meets" : formatPlain("FAIL: {}", fmt::join(faults, "; "));
}

void addEscapePlans(ReportContent& report, const ReportFindings& findings, const EscapeCheck& check) {
    const Threads threads;
    SystemMapper mapper;
    for (const auto& [kind, title] : {std::pair{EscapeDistance::Travel, "Travel distance"},
                                      {EscapeDistance::CommonPath, "Common path"},
                                      {EscapeDistance::DeadEnd, "Dead ends"}}) {
        // The dead ends are part of the common paths, so they have their own plans only if one fails.
        if (kind == EscapeDistance::DeadEnd && std::ranges::all_of(check.rooms, [](const RoomEscape& room) {
                return room.dead_end.passed() || room.dead_end.limit_m == room.common_path.limit_m;
            })) {
            continue;
        }
        const std::vector<FloorGrid>& grids = mapper.mapEscape(check, kind, threads);
        addStoreyPlans(report, *findings.world, title,
                       "The line is the path that is nearest to its limit on each storey, or furthest over it.", false,
                       [&, shown = kind](Index storey) {
                           return escapeMapSheet(findings.world, storey, {}, check, shown, grids);
                       });
    }
}

void addEscapeExits(ReportContent& report, const EscapeCheck& check) {
    std::vector<PageRow> rows;
    for (const StoreyEscape& storey : check.exits.storeys) {
        const ExitProvision& exits = storey.exits;
        rows.push_back(
            {{plainText(check.nameOf(storey)), QString::number(exits.occupants), QString::number(exits.ways.size()),
              QString::number(exits.required), QString::number(exits.capacity),
              QString::number(exits.discounted_capacity), faultsOrPassText(exits.faults)},
             !exits.faults.empty()});
    }
    report.heading("Storey exits");
    report.table({{"Storey", 2},
                  {"Serves", 0.9, true},
                  {"Exits", 0.8, true},
                  {"Needs", 0.8, true},
                  {"They take", 1.1, true},
                  {"Less the largest", 1.1, true},
                  {"Result", 3.4, false, true}},
                 rows);
    rows.clear();
    for (const StairEscape& stair : check.exits.stairs) {
        rows.push_back(
            {{plainText(check.model->layout.exits[stair.exit].id),
              stair.width_m ? formatPlain("{:.2f} m", *stair.width_m) : "", QString::number(stair.occupants),
              stair.width_m ? QString::number(stair.capacity) : "", formatPlain("{:.2f} m", stair.final_exit_width_m),
              formatPlain("{:.2f} m", stair.required_final_exit_width_m), faultsOrPassText(stair.faults)},
             !stair.faults.empty()});
    }
    if (!rows.empty()) {
        report.heading("Protected stairs and their final exits");
        report.table({{"Stair", 2},
                      {"Width", 0.9, true},
                      {"Serves", 0.8, true},
                      {"Takes", 0.8, true},
                      {"Final exit", 1.1, true},
                      {"Needs", 1.1, true},
                      {"Result", 3.4, false, true}},
                     rows);
    }
}

void addEscapeRooms(ReportContent& report, const EscapeCheck& check) {
    constexpr Index kMostRooms = 300;
    const Building& building = check.model->building();
    std::vector<PageRow> rows;
    for (const Index i : check.worstFirst()) {
        const RoomEscape& room = check.rooms[i];
        if (rows.size() < kMostRooms) {
            rows.push_back({{plainText(building.rooms[i].id), plainText(check.model->rooms[i].category->id),
                             QString::number(check.model->rooms[i].occupant_load), againstLimitText(room.travel),
                             againstLimitText(room.common_path),
                             check.model->isProtected(i) ? "Protected" : faultsOrPassText(room.faults)},
                            !room.passed()});
        }
    }
    report.heading(check.rooms.size() > kMostRooms ? formatPlain("The worst {} rooms", kMostRooms)
                                                   : "Occupant loads and distances");
    report.table({{"Room", 1.9},
                  {"Category", 1.4},
                  {"Load", 0.6, true},
                  {"Travel / limit", 1.7, true},
                  {"Common path / limit", 1.7, true},
                  {"Result", 2.8, false, true}},
                 rows);
}

/// Adds the figures and the source of each category and group that the building has.
void addEscapeSources(ReportContent& report, const EscapeModel& model) {
    const EscapeRules& rules = model.rules();
    std::vector<PageRow> rows;
    std::set<std::string_view> groups;
    for (const LoadCategory& category : rules.categories) {
        if (std::ranges::count(model.rooms, &category, &RoomClassification::category) > 0) {
            groups.insert(category.group);
            rows.push_back({{plainText(category.id),
                             category.m2_per_person ? formatPlain("{:.3g} m² a person", *category.m2_per_person)
                                                    : "No factor of its own",
                             report.cite(category.source)}});
        }
    }
    for (const OccupancyGroup& group : rules.groups) {
        if (groups.contains(group.id)) {
            GroupLimits limits;
            limits.include(group, model.input.is_sprinklered);
            rows.push_back({{formatPlain("Group {}", group.id),
                             formatPlain("Travel {:.1f} m; common path {:.1f} m; one exit for {}", limits.travel_m,
                                         limits.common_path_m, limits.single_exit_occupants),
                             report.cite(group.source)}});
        }
    }
    for (const auto& [name, rule] : {std::pair{"Doors", &rules.doors}, {"Stairs", &rules.stairs}}) {
        rows.push_back({{name,
                         formatPlain("At least {:.3f} m wide; {:.0f} people at {:.3f} m", rule->widthForM(1),
                                     static_cast<double>(rule->capacity(rule->from_width_m)), rule->from_width_m),
                         report.cite(rule->source)}});
    }
    report.heading("The escape rules as they are taken");
    report.table({{"Subject", 1.2}, {"Taken as", 2.2}, {"Source", 3}}, rows);
    addSourceNote(report, rules.source);
}

}  // namespace

void addEscapeSection(ReportContent& report, const ReportFindings& findings) {
    startPart(report, ReportPart::Escape);
    const EscapeCheck& check = findings.escape;
    if (findings.world->scene.settings.escape_rules.empty()) {
        report.note(
            "The scene names no escape rules, so those that go with its alarm rules are taken, and the summary leaves "
            "this appendix out.");
    }
    report.text(formatPlain(
        "The travel distances, exits and stairs {} {}, for an occupant load of {}. The widths of corridors, "
        "inner rooms, the swing of doors and the fire resistance of walls are not judged.",
        check.passed() ? "meet the rules taken from" : "do not meet", check.title(), check.occupantLoad()));
    for (const std::vector<std::string>& texts : {check.faultTexts(), check.model->layout.notes}) {
        for (const std::string& text : texts) {
            report.bullet(plainText(text));
        }
    }
    addEscapePlans(report, findings, check);
    addEscapeExits(report, check);
    addEscapeRooms(report, check);
    addEscapeSources(report, *check.model);
}

}  // namespace earshot
