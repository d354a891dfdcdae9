#include "core/base/phrases.h"
#include "ui/report/sections/sections.h"
#include "ui/report/sections/storey_plans.h"
#include "ui/widgets/charts/fire_charts.h"
#include "ui/widgets/fire_scales.h"

namespace earshot {

namespace {

void addMarginTable(ReportContent& report, const FireFindings& fire, Index most_rows) {
    std::vector<RoomMargin> rooms = fire.rooms;
    const Index left_out = std::erase_if(
        rooms, [](const RoomMargin& room) { return !room.isUsed() && !room.aset_s && room.no_data.empty(); });
    std::ranges::stable_sort(rooms, {}, [](const RoomMargin& room) {
        return std::tuple(room.late_runs == 0, !room.aset_s && room.no_data.empty(), !room.isUsed(),
                          room.isUsed() ? room.valueOf(FireMapKind::Margin) : 0, room.valueOf(FireMapKind::Aset));
    });
    std::vector<PageRow> rows;
    for (const RoomMargin& room : std::span(rooms).first(std::min(most_rows, rooms.size()))) {
        const auto count = [&room](Index runs) { return room.isUsed() ? QString::number(runs) : QString(); };
        rows.push_back(
            {{formatPlain("{}{}", room.id, room.is_stair ? " (stair)" : ""), plainText(room.textOf(FireMapKind::Aset)),
              room.isUsed() ? plainText(room.textOf(FireMapKind::Rset)) : "unused",
              plainText(room.textOf(FireMapKind::Margin)), count(room.late_runs), count(room.runs_never_left)},
             room.late_runs > 0 || !room.no_data.empty()});
        if (!room.no_data.empty()) {
            rows.back().cells[0] += formatPlain(": {}", room.no_data);
        }
    }
    report.table({{"Room", 3},
                  {"ASET (s)", 1, true},
                  {"RSET (s)", 1, true},
                  {"Margin (s)", 1, true, true},
                  {"Runs left too late", 1, true, true},
                  {"Runs never left", 1, true}},
                 rows);
    if (rooms.size() > most_rows) {
        report.note(formatPlain("The worst {} of {}. The summary.json of a study has all that were used.", most_rows,
                                rooms.size()));
    }
    if (left_out > 0) {
        report.note(formatPlain("Left out as unused, and tenable in the forecast to {:g} s: {}.", fire.followed_s,
                                countWithNoun(left_out, "room or stair", "rooms and stairs")));
    }
}

void addMarginPlans(ReportContent& report, const FireFindings& fire, const std::vector<FireMapKind>& kinds,
                    const QString& suffix) {
    const MapLayout layout = mapLayoutOf(fire.world->building());
    for (const FireMapKind kind : kinds) {
        const FireMap map{.kind = kind,
                          .world = fire.world,
                          .grids = mapByRoom(layout, fire.rooms, kind),
                          .rooms = fire.rooms,
                          .followed_s = fire.followed_s};
        const QString caption =
            formatPlain("The fire was followed to at least {:g} s. {}", map.followed_s,
                        kind == FireMapKind::Aset ? "A later ASET is not known." : "White rooms were unused.");
        addStoreyPlans(report, *fire.world, scaleOf(map).title + suffix, caption, fire.option == 0,
                       [&map](Index storey) { return fireMapSheet(map, storey, {}); });
    }
}

void addForecast(ReportContent& report, const FireHistory& history) {
    std::vector<PageRow> rows;
    for (const FireEvent& event : fireEventsOf(history.state())) {
        rows.push_back({{plainText(event.subject.id), plainText(event.subject.kind),
                         event.time_s ? formatPlain("{:.1f}", *event.time_s) : "–", plainText(event.what),
                         plainText(event.details)}});
    }
    const QString source =
        formatPlain("From the forecast for the empty building, followed to {:g} s.", history.followedS());
    if (!rows.empty()) {
        report.heading("Detectors, sprinklers and failures");
        report.note(source);
        report.table({{"Name", 1.6}, {"Object", 0.9}, {"Time (s)", 0.8, true}, {"Event", 1.7}, {"Settings", 3}}, rows);
    }
    for (const FireMeasure measure : {FireMeasure::Hrr, FireMeasure::Temperature, FireMeasure::LayerHeight,
                                      FireMeasure::Visibility, FireMeasure::Fed}) {
        if (const std::optional<TimeChart> chart = fireChart(history, measure)) {
            NamedChart named;
            named.label = fireMeasureNames()[static_cast<qsizetype>(measure)] +
                          (measure == FireMeasure::Hrr ? " as burnt" : " at the probes");
            named.note =
                source + (measure == FireMeasure::Fed ? " It is the greater of the toxic and the thermal FED." : "");
            named.chart = *chart;
            addChart(report, named);
        }
    }
}

}  // namespace

void addFireSection(ReportContent& report, const ReportFindings& findings) {
    startPart(report, ReportPart::Fire, findings.fires.empty() ? 40 : 300);
    if (findings.fires.empty() || findings.fires.front().option != 0) {
        report.text("The scene as drawn has no fire or smoke.");
    }
    if (findings.fires.empty()) {
        return;
    }
    report.text(
        findings.study
            ? "For a room that people use, ASET is the earliest time at which it is untenable in any run, and RSET "
              "the latest at which it is left. The margin is the least ASET less RSET within one run; ≥ marks a "
              "room that was still tenable when the fire was last followed. For an unused room, ASET is from a "
              "forecast for the empty building, in which nobody opens a door."
            : "No evacuation was simulated, so there is no RSET or margin. ASET is from a forecast for the empty "
              "building, in which nobody opens a door.");
    for (const FireFindings& fire : findings.fires) {
        const bool has_options = findings.study && findings.study->options.size() > 1;
        const PlannedOption option = has_options ? findings.study->options[fire.option].option : PlannedOption();
        const QString suffix = has_options ? formatPlain("'{}'", option.name).prepend(": ") : QString();
        std::vector kinds{FireMapKind::Aset, FireMapKind::Rset, FireMapKind::Margin};
        if (!findings.study) {
            kinds = {FireMapKind::Aset};
        } else if (fire.option > 0 && !selectsCase({option.name, option.changes})) {
            kinds = {FireMapKind::Margin};
        }
        report.heading("ASET, RSET and margin by room" + suffix);
        addMarginTable(report, fire, fire.option == 0 ? 300 : 40);
        if (fire.world) {
            addMarginPlans(report, fire, kinds, suffix);
        } else {
            report.note("There is no plan, because this option's scene could not be made again as it was studied.");
        }
        if (fire.forecast) {
            addForecast(report, FireHistory(fire.forecast));
        }
    }
}

}  // namespace earshot
