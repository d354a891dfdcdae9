#include <algorithm>

#include "core/acoustics/caveat.h"
#include "core/export/documents/device_list.h"
#include "core/export/documents/revisions.h"
#include "core/project/catalogue_use.h"
#include "core/project/editing/items.h"
#include "ui/report/sections/sections.h"
#include "ui/report/sheets/plan_sheet.h"

namespace earshot {

namespace {

QString fractionText(Index some, Index all) {
    return all > 0 ? formatPlain("{}/{}", some, all) : QString();
}

PageRow roomRow(const World& world, const Coverage& coverage, Index r, const RoomAlertCounts& people) {
    const RoomRequirements& room = coverage.check(r);
    const Storey& storey = world.scene.storeys[room.storey];
    const std::string_view use =
        room.is_stair ? kStairUse : useOf(storey.rooms[world.building().rooms[r].scene_index], world.catalogue).id;
    const RoomVerdict& verdict = coverage.rooms[r];
    const std::string faults = faultsText(verdict);
    const std::string_view result = verdict.passed ? "Pass" : "FAIL";
    return {{plainText(room.id), plainText(storey.id), plainText(use),
             verdict.required_dba ? formatPlain("{:.1f}", *verdict.required_dba) : QString(),
             plainText(decibelText(verdict.worst_dba)),
             verdict.required_dba ? plainText(decibelText(verdict.worst_dba - *verdict.required_dba, true)) : QString(),
             formatPlain("{}{}{}", result, faults.empty() ? "" : ": ", faults),
             fractionText(people.hear, people.people), fractionText(people.wake, people.asleep)},
            !verdict.passed};
}

void addReadings(ReportContent& report, const ReportFindings& findings) {
    const std::vector<Reading>& readings = findings.world->scene.readings;
    if (const Settings& settings = findings.world->scene.settings; settings.hasLossCorrections()) {
        report.text(formatPlain(
            "The losses of the catalogue are corrected: doors by {:+g} dB, walls by {:+g} dB and slabs by {:+g} dB. {}",
            settings.door_correction_db, settings.wall_correction_db, settings.slab_correction_db,
            findings.loss_fit ? summaryText(*findings.loss_fit) : "The scene has too few readings to support that."));
    }
    if (readings.empty()) {
        return;
    }
    report.heading("Meter readings against the prediction");
    report.text(plainText(summaryText(findings.readings)));
    std::vector<PageRow> rows;
    for (Index i = 0; i < readings.size(); ++i) {
        const std::optional<double> predicted_dba = findings.readings.predicted_dba[i];
        rows.push_back(
            {{plainText(readings[i].id), plainText(readings[i].storey), formatPlain("{:.1f}", readings[i].level_dba),
              predicted_dba ? formatPlain("{:.1f}", *predicted_dba) : "in no room"}});
    }
    report.table({{"Reading", 2}, {"Storey", 1}, {"Measured (dBA)", 1, true}, {"Predicted (dBA)", 1, true}}, rows);
}

PageRow unalertedRow(const World& world, const Unalerted& who) {
    const Traits& traits = world.traits[who.person];
    const double loss_db = traits.listener.measured_loss_db + traits.listener.extra_loss_db;
    const Index area = areaOfCell(world.building(), world.placement->occupants[who.person].place.cell);
    return {{QString::number(who.person + 1), plainText(world.scene.groups[traits.group].id),
             plainText(areaId(world.building(), area)), formatPlain("{:g}", traits.listener.age_years),
             loss_db > 0 ? formatPlain("{}, {:.0f} dB", nameOf(traits.hearing), loss_db)
                         : plainText(nameOf(traits.hearing)),
             plainText(decibelText(who.sound.level_dba)), plainText(decibelText(who.sound.margin_db, true)),
             formatPlain("{}{}", unalertedCauseText(who),
                         traits.asleep && who.unalerted_cause != UnalertedCause::Sleep ? " (asleep)" : "")}};
}

}  // namespace

std::string requirementsText(const RuleSet& rules) {
    std::vector<std::string> clauses;
    const auto add = [&clauses](bool applies, std::string clause) {
        if (applies) {
            clauses.push_back(std::move(clause));
        }
    };
    const std::string relaxed =
        rules.relaxed_dba
            ? fmt::format(" ({:g} dBA in rooms under {:g} m²{}{})", *rules.relaxed_dba, rules.relaxed_below_m2,
                          rules.relaxed_uses.empty() ? "" : ", and in any ", fmt::join(rules.relaxed_uses, " or "))
            : "";
    add(rules.least_dba > 0, fmt::format("at least {:g} dBA{}", rules.least_dba, relaxed));
    add(rules.above_ambient_db > 0,
        fmt::format("{:g} dB over the room's noise{}", rules.above_ambient_db,
                    rules.noise_counts_above_dba > 0
                        ? fmt::format(" where that is over {:g} dBA", rules.noise_counts_above_dba)
                        : ""));
    add(rules.above_peak_db > 0, fmt::format("{:g} dB over any lasting noise", rules.above_peak_db));
    add(rules.sleeping_dba > 0, fmt::format("{:g} dBA at the bedhead", rules.sleeping_dba));
    add(true, fmt::format("at most {:g} dBA", rules.most_dba));
    add(rules.tone_from_hz > kAudibleRangeHz.least || rules.tone_to_hz < kAudibleRangeHz.most,
        fmt::format("a tone of {} {}{}", toneText(rules), rules.tone_everywhere ? "throughout" : "where people sleep",
                    rules.wrong_tone_fails ? "" : ", whose absence is only a warning"));
    add(rules.temporal_3.value_or(false), "the temporal-3 pattern");
    add(rules.similar_sounds.value_or(false), "a similar sound from every sounder");
    add(rules.strobe_above_dba.has_value(),
        fmt::format("strobes in noise over {:g} dBA", rules.strobe_above_dba.value_or(0)));
    const VisibleRules visible = rules.visible.value_or(VisibleRules{});
    add(visible.in_common_areas, "strobes in public and common areas");
    add(!visible.quotas.empty(), "strobes throughout a share of the sleeping units");
    return fmt::format("{}", fmt::join(clauses, "; "));
}

void addPlans(ReportContent& report, const ReportFindings& findings) {
    const SheetLayout layout = layOutPlan(*findings.world);
    startPart(report, ReportPart::Plans, 40);
    report.text(
        formatPlain("The sheets that follow are to scale, at {}. Each shows one storey's devices with their tags.",
                    layout.scaleText().toStdString()));
    for (const Index storey : storeysUpward(findings.world->scene)) {
        const bool has_map = storey < findings.levels.size() && !findings.world->scene.alarms.empty();
        const PlanSheet sheet{
            findings.world,
            storey,
            layout,
            has_map ? findings.levels[storey] : FloorGrid(),
            scaleOf({.kind = MapKind::Level}),
            findings.coverage,
            findings.coverage
                ? formatPlain("Level of all alarms at 1.5 m, with the doors shut. Rooms are judged by {}.",
                              rulesTitle(findings.coverage->checklist->rules))
                : "Level of all alarms at 1.5 m by the direct model, which overstates it."};
        report.add(block::Sheet{layout.size_px, [sheet](QPainter& painter) { paintSheet(painter, sheet); }});
    }
}

void addRooms(ReportContent& report, const ReportFindings& findings) {
    startPart(report, ReportPart::Rooms);
    if (!findings.coverage) {
        report.text(formatPlain("No room is judged. {}", caveatOf(Acoustics::Direct)));
        return;
    }
    const World& world = *findings.world;
    const Coverage& coverage = *findings.coverage;
    const RuleSet& rules = coverage.checklist->rules;
    report.text(formatPlain(
        "The rules of {} are taken as: {}. Each room is judged at its worst point, {:g} m above the floor and at each "
        "pillow, with every door shut.",
        rulesTitle(rules), requirementsText(rules), rules.height_m));
    addSourceNote(report, rules.source);
    if (rules.visible && !rules.visible->source.empty()) {
        report.note("Source of those on strobes: " + report.cite(rules.visible->source));
    }
    for (const std::string& fault : coverage.signal_faults) {
        report.text(plainText(fault), {.text_colour = kFailColour, .is_bold = true});
    }
    if (const NamedChart chart = roomMarginChart(world, coverage);
        !std::get<BarChart>(chart.chart).categories.empty()) {
        addChart(report, chart);
    }
    const std::vector<RoomAlertCounts> people = peopleByRoom(world, coverage, findings.alerted);
    std::vector<PageRow> rows;
    for (const Index room : worstFirst(coverage)) {
        rows.push_back(roomRow(world, coverage, room, people[room]));
    }
    report.heading("Every room, the worst first");
    report.note(
        "Levels are rounded down. Hear counts those in the room who would hear it awake, and Wake the sleepers whom it "
        "wakes.");
    report.table({{"Room", 2.15},
                  {"Storey", 1.3},
                  {"Use", 1.25},
                  {"Required (dBA)", 1.05, true},
                  {"Worst (dBA)", 0.85, true},
                  {"Margin (dB)", 0.9, true},
                  {"Result", 2.7, false, true},
                  {"Hear", 1.05, true},
                  {"Wake", 0.95, true}},
                 rows);
    addReadings(report, findings);
    addSpeechPages(report, findings, coverage);
}

void addDevices(ReportContent& report, const ReportFindings& findings) {
    const World& world = *findings.world;
    startPart(report, ReportPart::Devices);
    std::vector<PageRow> rows;
    for (const FittedDevice& device : devicesOf(world.scene, world.building())) {
        const bool is_judged = findings.coverage && rows.size() < world.scene.alarms.size();
        const QString relied_on =
            is_judged ? QString::number(findings.coverage->roomsFailingWithout(rows.size()).size()) : QString();
        rows.push_back({{plainText(device.tag), plainText(device.id),
                         formatPlain("{}{}{}", world.scene.storeys[device.storey].id, device.room.empty() ? "" : ": ",
                                     device.room),
                         formatPlain("{:.2f} m, {:.2f} m", device.at.x, device.at.y),
                         device.height_m ? formatPlain("{:.2f} m", *device.height_m) : QString(),
                         formatPlain("{}{}{}{}", device.product, device.product.empty() ? "" : ": ", device.description,
                                     device.facing_deg ? fmt::format("; faces {:g}°", *device.facing_deg) : ""),
                         relied_on}});
        for (const auto& [label, id] : {std::pair{"zone", &device.zone}, {"on", &device.circuit}}) {
            rows.back().cells[2] += id->empty() ? QString() : formatPlain("; {} {}", label, *id);
        }
    }
    if (rows.empty()) {
        report.text("The scene has no devices.");
        return;
    }
    report.note(
        "The tags are those on the plans. The last column counts the passing rooms that would fail without that one "
        "alarm.");
    report.table({{"Tag", 0.65},
                  {"Name", 1.6},
                  {"Storey and room", 2.5},
                  {"X, Y", 1.8, true},
                  {"Height", 0.8, true},
                  {"Device", 3.6},
                  {"Rooms relying", 0.85, true}},
                 rows);
    const RevisionState revision = revisionStateOf(world);
    TextTable changes{{"Tag", "Storey", "Change"}};
    for (const DeviceChange& change : revision.changes) {
        changes.rows.push_back({change.device.tag, change.device.storey, change.text});
    }
    if (!changes.rows.empty()) {
        report.heading(formatPlain("Changes since revision {}", revision.earlier->name));
        addTextTable(report, changes, {0.7, 1.3, 8});
    }
}

void addUnalerted(ReportContent& report, const ReportFindings& findings) {
    constexpr Index kMaxListed = 300;
    const World& world = *findings.world;
    startPart(report, ReportPart::Unalerted);
    if (findings.alerted.empty()) {
        report.text("The scene has no occupants.");
        return;
    }
    report.text(formatPlain(
        "Each seed draws other people from the same groups. With seed {}, the alarms alone alert {} of {} where they "
        "start, with the doors as drawn.{}",
        world.scene.settings.seed, findings.alerted.size() - findings.unalerted.size(), findings.alerted.size(),
        findings.unalerted.empty() ? "" : " The rest depend on being warned, or on seeing or smelling the fire."));
    std::vector<PageRow> rows;
    for (const Unalerted& who : std::span(findings.unalerted).first(std::min(findings.unalerted.size(), kMaxListed))) {
        rows.push_back(unalertedRow(world, who));
    }
    if (rows.empty()) {
        return;
    }
    report.note(
        "The margin is the level over what that person needs to notice the alarm awake. Too quiet: healthy ears of 25 "
        "would miss it too. Age: such ears would hear it. Hearing loss: healthy ears of that age would hear it. Sleep: "
        "they would hear it awake, but it wakes only that share of such sleepers.");
    if (findings.unalerted.size() > kMaxListed) {
        report.note(
            formatPlain("These are the first {}. The export of the coverage has a row for everyone.", kMaxListed));
    }
    report.table({{"No.", 0.65, true},
                  {"Group", 1.8},
                  {"Room", 2.4},
                  {"Age", 0.6, true},
                  {"Hearing", 1.7},
                  {"Level (dBA)", 0.8, true},
                  {"Margin (dB)", 0.9, true},
                  {"Why", 2.6}},
                 rows);
}

}  // namespace earshot
