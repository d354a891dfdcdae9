// The report's section on the alarm system beyond its sound.

#include "core/assessment/control/product_schedule.h"
#include "core/assessment/coverage/single_failures.h"
#include "ui/report/sections/sections.h"
#include "ui/report/sections/storey_plans.h"
#include "ui/report/sheets/matrix_diagram.h"
#include "ui/report/sheets/panel_timeline.h"
#include "ui/report/sheets/riser_diagram.h"

namespace earshot {
namespace {

/// Adds a diagram, reduced if it would not fit on a page.
void addDiagram(ReportContent& report, const QString& title, const QString& caption, const Diagram& diagram) {
    constexpr double kMostHeightPx = 820;
    const double scale =
        std::min({1.0, kMostHeightPx / diagram.height_px, ReportContent::widthPx() / diagram.least_width_px});
    report.figure(title, caption, scale * diagram.height_px, [diagram, scale](QPainter& painter, const QRectF& box) {
        painter.translate(box.topLeft());
        painter.scale(scale, scale);
        diagram.paint(painter, box.width() / scale);
    });
}

void addZones(ReportContent& report, const std::shared_ptr<const World>& world, const ZoneCheck& check) {
    report.heading("Zones");
    if (const std::optional<ZoneRules> rules = ZoneLimits(*world).rules()) {
        report.text(formatPlain("A zone is taken to be at most {:.0f} m²{}, on one storey unless it is a stair.",
                                rules->most_area_m2,
                                rules->most_length_m ? fmt::format(" and {:.0f} m long", *rules->most_length_m) : ""));
        addSourceNote(report, rules->source);
    }
    std::vector<PageRow> rows;
    for (Index i = 0; i < check.zones.size(); ++i) {
        const ZoneVerdict& zone = check.zones[i];
        rows.push_back({{plainText(world->scene.zones[i].id), QString::number(world->scene.zones[i].rooms.size()),
                         formatPlain("{:.0f} m²", std::ceil(zone.size.area_m2)), QString::number(zone.detectors),
                         QString::number(zone.call_points), QString::number(zone.alarms),
                         zone.faults.empty() ? "Pass" : formatPlain("FAIL: {}", fmt::join(zone.faults, "; "))},
                        !zone.faults.empty()});
    }
    report.table({{"Zone", 2},
                  {"Rooms", 0.8, true},
                  {"Area", 1, true},
                  {"Detectors", 1, true},
                  {"Call points", 1, true},
                  {"Alarms", 0.8, true},
                  {"Result", 2.6, false, true}},
                 rows);
    const std::vector<FloorGrid> grids = SystemMapper().mapZones(world->site, world->scene.zones);
    addStoreyPlans(report, *world, "Zone plan", "A room that is in no zone is white.", true,
                   [&](Index storey) { return systemMapSheet(world, storey, {}, SystemMapKind::Zones, grids, {}); });
}

void addCauseAndEffect(ReportContent& report, const ReportFindings& findings) {
    const Scene& scene = findings.world->scene;
    report.heading("Cause and effect");
    if (scene.cause_and_effect.empty()) {
        report.text("Any device evacuates the whole building.");
        return;
    }
    std::vector<PageRow> rows;
    rows.reserve(scene.cause_and_effect.size());
    for (const CauseAndEffect& row : scene.cause_and_effect) {
        rows.push_back({{QString::number(rows.size() + 1), zoneListText(scene, row.causes), QString::number(row.count),
                         formatPlain("{:g}", row.delay_s),
                         row.zones.empty() ? QString() : capitalised(plainText(nameOf(row.signal))),
                         zoneListText(scene, row.zones), formatPlain("{}", fmt::join(row.releases, ", "))}});
    }
    report.table({{"Row", 0.5, true},
                  {"If devices operate in", 2.3},
                  {"Devices needed", 0.85, true},
                  {"Delay (s)", 0.7, true},
                  {"Signal", 1},
                  {"Sounds in", 2.3},
                  {"Releases", 1.8}},
                 rows);
    const bool has_forecast = !findings.fires.empty() && findings.fires.front().forecast;
    const PanelTimeline timeline =
        forecastTimeline(*findings.world, has_forecast ? findings.fires.front().forecast.get() : nullptr);
    if (timeline.events.empty()) {
        report.text("Nothing reaches the panel in the empty building, so it has no timeline.");
        return;
    }
    addDiagram(report, "What the panel does", "With occupants, a call point may operate sooner.", diagramOf(timeline));
    rows.clear();
    for (const PanelEvent& event : timeline.events) {
        rows.push_back({{formatPlain("{:.1f}", toSeconds(event.tick)), plainText(panelEventText(event))}});
    }
    report.table({{"Time (s)", 1, true}, {"Event", 8}}, rows);
}

void addCircuits(ReportContent& report, const World& world, const CircuitCheck& check) {
    const ControlPanel panel = world.scene.panel.value_or(ControlPanel{});
    report.heading("Circuits and battery");
    report.text(formatPlain(
        "The panel gives {:g} V at the end of battery life. Each voltage is worked out point to point, and for class A "
        "with the worst single break. The battery needs {:.2f} Ah, which is {}.{}",
        panel.supply_v, check.shownBatteryAh(), batterySumText(check),
        panel.battery_ah ? fmt::format(" The panel's has {:g} Ah.", *panel.battery_ah) : ""));
    addSourceNote(report, check.rules.source);
    std::vector<PageRow> rows;
    for (Index i = 0; i < world.scene.circuits.size(); ++i) {
        const Circuit& circuit = world.scene.circuits[i];
        const WiredCircuit& wired = world.wiring.circuits[i];
        rows.push_back(
            {{plainText(circuit.id), plainText(nameOf(circuit.wiring_class)), QString::number(wired.alarms.size()),
              formatPlain("{:.1f} m{}", wired.voltages.length_m, circuit.lengths_m.empty() ? "" : ", as given"),
              formatPlain("{:g} Ω/km", circuit.ohm_per_km),
              circuit.line_v ? formatPlain("{:g} W", wired.voltages.loadW())
                             : formatPlain("{:.2f} A", wired.voltages.current_a),
              circuit.line_v ? formatPlain("{:g} W", circuit.amplifier_w)
                             : formatPlain("{:g} A", wired.voltages.limit_a),
              formatPlain("{:.1f}{}", wired.voltages.shownEndV(),
                          circuit.line_v ? fmt::format(" (−{:.2f} dB)", wired.voltages.shownLossDb()) : ""),
              check.circuit_faults[i].empty() ? "Pass" : "FAIL"},
             !check.circuit_faults[i].empty()});
    }
    report.table({{"Circuit", 1.8},
                  {"Class", 0.7},
                  {"Alarms", 0.8, true},
                  {"Cable", 1.3, true},
                  {"Conductor", 1.3, true},
                  {"Load", 0.9, true},
                  {"Limit", 0.9, true},
                  {"Lowest (V)", 1.6, true},
                  {"Result", 0.8, false, true}},
                 rows);
    for (const Problem& warning : check.warnings.all()) {
        report.note(capitalised(formatPlain("{}: {}", toText(warning.subject), warning.message)));
    }
    addDiagram(report, "Riser diagram", kRiserNote, riserDiagramOf(world));
}

void addSingleFailures(ReportContent& report, const ReportFindings& findings, const Coverage& coverage) {
    constexpr Index kMostAlarms = 20;
    const World& world = *findings.world;
    const std::vector<std::vector<Index>>& lost = findings.lost_by_failure;
    std::vector<Index> listed;
    for (Index failure = 0; failure < lost.size(); ++failure) {
        listed.insert(listed.end(), failure >= world.scene.alarms.size() || !lost[failure].empty() ? 1 : 0, failure);
    }
    std::ranges::stable_sort(listed, std::greater(), [&](Index failure) {
        return std::pair(failure >= world.scene.alarms.size(), lost[failure].size());
    });
    const Index shown = std::min(listed.size(), world.scene.circuits.size() + kMostAlarms);
    if (shown == 0) {
        return;
    }
    report.heading("If one fails");
    report.note(formatPlain(
        "Each circuit, by a short circuit, and {} whose failure loses an occupant. The occupants are those of seed {} "
        "whom the alarms alert only while it works.",
        shown < listed.size()
            ? fmt::format("the worst {} of the {} alarms", kMostAlarms, listed.size() - world.scene.circuits.size())
            : "each alarm",
        world.scene.settings.seed));
    std::vector<PageRow> rows;
    for (const Index failure : std::span(listed).first(shown)) {
        rows.push_back(
            {{plainText(toText(failedPart(world.scene, failure))),
              QString::number(coverage.roomsLostBy(world.scene, failure).size()), QString::number(lost[failure].size()),
              QString::number(sleepersAmong(world, lost[failure])), plainText(occupantsText(world, lost[failure]))}});
    }
    report.table({{"If this fails", 2},
                  {"Rooms lost", 0.8, true},
                  {"Not alerted", 0.8, true},
                  {"Stay asleep", 0.8, true},
                  {"Who", 4}},
                 rows);
}

void addProductList(ReportContent& report, const World& world) {
    std::vector<PageRow> rows;
    for (const auto& [id, count] : fittedCounts(world.scene)) {
        const Product& product = *findEntry(world.catalogue.devices, id);
        rows.push_back(
            {{plainText(id), QString::number(count), product.price ? formatPlain("{:.2f}", *product.price) : QString(),
              report.cite(product.source)}});
    }
    if (!rows.empty()) {
        report.heading("Products");
        report.table({{"Product", 1.6}, {"Fitted", 0.6, true}, {"Price", 0.7, true}, {"Source of its figures", 5}},
                     rows);
        report.note(plainText(priceText(priceOf(world.scene, world.catalogue))));
    }
}

}  // namespace

void addSystemSection(ReportContent& report, const ReportFindings& findings) {
    const World& world = *findings.world;
    const SystemCheck& check = findings.system;
    startPart(report, ReportPart::Detection);
    for (const std::string& fault : check.faultTexts()) {
        report.text(plainText(fault), {.text_colour = kFailColour, .is_bold = true});
    }
    for (const std::string& reason : check.unjudged) {
        report.text(formatPlain("A part is not judged. {}", reason));
    }
    if (!hasSystemDesign(world.scene)) {
        report.text("The design has no detectors, call points, zones or circuits, so none is judged.");
    }
    if (check.zones && !check.zones->advice.empty()) {
        report.text(plainText(check.zones->advice));
    }
    if (check.detection) {
        addDetectionPages(report, *check.detection);
    }
    if (check.zones && !check.zones->zones.empty()) {
        addZones(report, findings.world, *check.zones);
        addCauseAndEffect(report, findings);
    }
    if (check.circuits) {
        addCircuits(report, world, *check.circuits);
    }
    if (findings.coverage) {
        addSingleFailures(report, findings, *findings.coverage);
    }
    addProductList(report, world);
}

}  // namespace earshot
