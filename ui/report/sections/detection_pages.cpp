// The report's pages on detectors and call points.

#include "ui/report/sections/sections.h"

namespace earshot {
namespace {

QString lengthOrBlank(std::optional<double> length_m) {
    if (!length_m) {
        return {};
    }
    return std::isfinite(*length_m) ? formatPlain("{:.1f} m", *length_m) : "none";
}

}  // namespace

std::string detectionRulesText(const DetectionRequirements& requirements) {
    const DetectionRules& rules = requirements.rules();
    const SystemCategory& category = requirements.input.category;
    std::vector<std::string> clauses;
    if (!category.protects.empty()) {
        clauses.push_back(fmt::format(
            "every point of a protected ceiling within {:.1f} m of a smoke detector, {:.1f} m of a heat detector{} or "
            "{:.1f} m of a beam, measured round walls",
            rules.smoke.radius_m, rules.heat.radius_m,
            rules.heat_is_listed ? " that gives no listed spacing, and less under a high ceiling," : "",
            rules.beam.radius_m));
    }
    if (category.call_points) {
        clauses.push_back(fmt::format(
            "a call point within {:.1f} m of each exit and storey exit, and a walk of at most {:.0f} m to one",
            rules.exit_reach_m, rules.travel_m));
    }
    return fmt::format("{}", fmt::join(clauses, "; "));
}

void addDetectionPages(ReportContent& report, const DetectionCheck& check) {
    const DetectionRequirements& requirements = *check.requirements;
    const Building& building = requirements.building();
    report.heading("Detectors and call points");
    report.text(formatPlain("The rules of {} ({}) are taken as: {}.", check.title(), requirements.input.category.title,
                            detectionRulesText(requirements)));
    addSourceNote(report, requirements.rules().source);
    for (Index i = 0; i < requirements.exits.size(); ++i) {
        if (!check.call_points->exits[i].passed) {
            report.bullet(plainText(missingCallPointText(requirements, requirements.exits[i])));
        }
    }
    std::vector<PageRow> rows;
    for (const Index i : check.worstFirst()) {
        const RoomDetection& room = *check.rooms[i];
        rows.push_back({{plainText(building.rooms[i].id), plainText(building.storeys[building.rooms[i].storey].id),
                         QString::number(room.detectors), lengthOrBlank(room.worst_distance_m),
                         lengthOrBlank(room.limit_m), lengthOrBlank(check.call_points->rooms[i].walk_m),
                         formatPlain("{}: {}", check.passes(i) ? "Pass" : "FAIL", detectionNote(check, i))},
                        !check.passes(i)});
    }
    report.table({{"Room", 2.5},
                  {"Storey", 1.3},
                  {"Detectors", 1.05, true},
                  {"Furthest point", 1, true},
                  {"Reach", 0.9, true},
                  {"To a call point", 1, true},
                  {"Result", 3.4, false, true}},
                 rows);
}

}  // namespace earshot
