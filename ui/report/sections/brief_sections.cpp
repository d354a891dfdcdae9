// The sections of the report that set out the design and how it is judged, before any result.

#include "core/assessment/assumptions.h"
#include "core/assessment/inventory.h"
#include "core/base/phrases.h"
#include "core/export/documents/design_brief.h"
#include "core/export/documents/device_list.h"
#include "core/project/editing/items.h"
#include "ui/report/sections/sections.h"
#include "ui/report/sections/storey_plans.h"
#include "ui/report/sheets/axonometric.h"

namespace earshot {
namespace {

/// A tall building is shown by its lowest storey, any with a fire, and then those that come next.
void addAxonometric(ReportContent& report, const std::shared_ptr<const World>& world) {
    constexpr Index kMostStoreys = 4;
    const Scene& scene = world->scene;
    std::vector<Index> storeys = storeysUpward(scene);
    std::erase_if(storeys, [&scene](Index storey) { return scene.storeys[storey].rooms.empty(); });
    const Index all = storeys.size();
    for (Index i = all; i-- > 1 && storeys.size() > kMostStoreys;) {
        if (std::ranges::count(scene.fires, scene.storeys[storeys[i]].id, &Fire::storey) == 0) {
            storeys.erase(storeys.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    storeys.resize(std::min(storeys.size(), kMostStoreys));
    if (storeys.empty()) {
        return;
    }
    report.figure(
        "The building",
        formatPlain("The walls are cut low, and the storeys are drawn apart. Exits are green, alarms red and "
                    "detectors blue.{}{}",
                    scene.compartments.empty() ? "" : " Each compartment has its own tint.",
                    storeys.size() < all ? fmt::format(" It shows {} of {} storeys.", storeys.size(), all) : ""),
        storeys.size() > 1 ? 480 : 300,
        [world, storeys](QPainter& painter, const QRectF& box) { paintAxonometric(painter, box, *world, storeys); });
}

TextTable deviceCountsOf(const World& world) {
    std::map<std::tuple<ProductKind, std::string, std::string>, Index> counts;
    for (const FittedDevice& device : devicesOf(world.scene, world.building())) {
        ++counts[{device.kind, device.product.empty() ? device.kindText() + ", no product chosen" : device.product,
                  device.description}];
    }
    TextTable table{{"Product", "Description", "Fitted"}};
    for (const auto& [device, count] : counts) {
        table.rows.push_back({std::get<1>(device), std::get<2>(device), std::to_string(count)});
    }
    return table;
}

void addRoutePlans(ReportContent& report, const ReportFindings& findings) {
    addStoreyPlans(
        report, *findings.world, "Escape routes",
        "Green lines run from the furthest point of each room to its nearest storey exit. The longest is "
        "marked. Any compartment boundaries are dark red, and any refuges and lifts are named.",
        true, [&findings](Index storey) {
            PlanSheet sheet{
                .world = findings.world, .storey = storey, .paths = findings.escape.worstPaths(EscapeDistance::Travel)};
            for (const Index room : findings.world->building().storeys[storey].rooms) {
                if (const auto& worst = findings.escape.rooms[room].travel.worst; worst && !worst->route.empty()) {
                    sheet.routes.push_back(worst->route);
                }
            }
            return sheet;
        });
}

}  // namespace

void addScope(ReportContent& report, const ReportFindings& findings, std::span<const ViewPicture> views) {
    const World& world = *findings.world;
    const Inventory inventory = inventoryOf(world);
    const auto asleep = std::ranges::count(world.traits, true, &Traits::asleep);
    startPart(report, ReportPart::Scope, kInfinity);
    report.ownText(world.scene.documents.text.scope);
    report.text(
        "This report assesses whether the occupants will notice the fire alarm, and whether they will reach safety "
        "while conditions are tenable. It does not assess the structure, fire spread or facilities for the fire "
        "service.");
    report.text(formatPlain(
        "The building has {:.0f} m² in {} on {}, with {} and {}. It holds {} and {}{}.", inventory.area_m2,
        countWithNoun(inventory.rooms, "room", "rooms"), countWithNoun(inventory.storeys, "storey", "storeys"),
        countWithNoun(inventory.stairs, "stair", "stairs"), countWithNoun(inventory.exits, "exit", "exits"),
        countWithNoun(inventory.alarms, "alarm", "alarms"), countWithNoun(inventory.people, "occupant", "occupants"),
        asleep > 0 ? fmt::format(" ({} asleep)", asleep) : ""));
    addAxonometric(report, findings.world);
    for (const ViewPicture& view : views) {
        const QSizeF size_px = QSizeF(view.image.size()).scaled(ReportContent::widthPx(), 400, Qt::KeepAspectRatio);
        report.figure(plainText(view.name), "A viewpoint of the project.", size_px.height(),
                      [image = view.image, size_px](QPainter& painter, const QRectF& box) {
                          painter.drawImage(QRectF(box.topLeft(), size_px), image);
                      });
    }
}

void addSystemCategory(ReportContent& report, const ReportFindings& findings) {
    constexpr Index kMostKinds = 12;
    const Scene& scene = findings.world->scene;
    startPart(report, ReportPart::System);
    report.ownText(scene.documents.text.system);
    const std::string rules = report.cite(rulesTitle(findings.rules)).toStdString();
    if (const std::optional<DetectionCheck>& detection = findings.system.detection) {
        const SystemCategory& category = detection->requirements->input.category;
        report.text(formatPlain("The system is judged as category {} ({}) of {}.", category.id, category.title, rules));
    } else {
        report.text(formatPlain("The alarms are judged by {}. No category of detection is judged.", rules));
    }
    report.text(formatPlain("It has {}, {} and {}, in {} and on {}. {} lists the devices.",
                            countWithNoun(scene.alarms.size(), "alarm", "alarms"),
                            countWithNoun(scene.detectors.size(), "detector", "detectors"),
                            countWithNoun(scene.call_points.size(), "call point", "call points"),
                            countWithNoun(scene.zones.size(), "zone", "zones"),
                            countWithNoun(scene.circuits.size(), "circuit", "circuits"),
                            referenceTo(ReportPart::Devices)));
    if (const TextTable counts = deviceCountsOf(*findings.world); counts.rows.size() <= kMostKinds) {
        addTextTable(report, counts, {2, 5, 0.7}, 2);
    }
}

void addStrategy(ReportContent& report, const ReportFindings& findings) {
    constexpr Index kMostGroups = 15;
    const World& world = *findings.world;
    startPart(report, ReportPart::Strategy);
    report.ownText(world.scene.documents.text.strategy);
    for (const std::string& sentence : strategyOf(world)) {
        report.bullet(plainText(sentence));
    }
    if (world.scene.groups.size() > kMostGroups) {
        report.text(formatPlain("{} describes the {} groups of occupants.", referenceTo(ReportPart::Assumptions),
                                world.scene.groups.size()));
    } else if (!world.scene.groups.empty()) {
        report.heading("Occupants");
        addTextTable(report, occupantTableOf(world.scene), {2, 0.7, 0.8, 2, 1.8});
    }
    addShelterTables(report, world);
    addRoutePlans(report, findings);
}

void addCriteria(ReportContent& report, const ReportFindings& findings) {
    const World& world = *findings.world;
    startPart(report, ReportPart::Criteria);
    report.ownText(world.scene.documents.text.criteria);
    TextTable table{{"Subject", "Criterion"},
                    {{"Evacuation",
                      "In every run the alarm sounds, everyone is outside or in a place of safety by the "
                      "end, and nobody is incapacitated or leaves a room after its ASET."}}};
    for (const AssumptionList& list : assumptionsOf(world)) {
        for (const Assumption& entry : list.entries) {
            if (entry.topic == kUntenableTopic || entry.topic == kRequiredMarginTopic) {
                table.rows.push_back({entry.topic, entry.figures});
            }
        }
    }
    table.rows.push_back({"Alarm signal", fmt::format("With every door shut, {}.", requirementsText(findings.rules))});
    if (const std::optional<DetectionCheck>& detection = findings.system.detection) {
        table.rows.push_back(
            {"Detection", capitalised(plainText(detectionRulesText(*detection->requirements))).toStdString() + '.'});
    }
    if (!world.scene.settings.escape_rules.empty()) {
        table.rows.push_back({"Means of escape", fmt::format("The travel distances, exits and stairs of {}.",
                                                             report.cite(findings.escape.title()).toStdString())});
    }
    addTextTable(report, table, {1, 5});
    report.text(formatPlain("{} {} is their checklist.", checklistSummary(checklistOf(world, findings.rules)),
                            referenceTo(ReportPart::Checklist)));
}

void addScenarios(ReportContent& report, const ReportFindings& findings) {
    const Scene& scene = findings.world->scene;
    startPart(report, ReportPart::Scenarios);
    report.ownText(scene.documents.text.scenarios);
    TextTable table{scenarioHeadings(), {scenarioRowOf(caseNameOf(scene), scene, scene)}};
    for (Index i = 0; i < findings.cases.size(); ++i) {
        table.rows.push_back(scenarioRowOf(findings.cases[i].name, findings.scenes_of_cases[i], scene));
    }
    addTextTable(report, table, {1.7, 2, 1.2, 2, 1.6});
    if (table.rows.size() > 1) {
        report.note("The first is the subject of this report. Only the evacuation of the others is assessed.");
    }
}

}  // namespace earshot
