#include "ui/report/drawings.h"

#include <QObject>
#include <fmt/format.h>

#include "core/base/files.h"
#include "core/export/documents/rule_checklist.h"
#include "core/project/catalogue_use.h"
#include "core/project/editing/compartment_outline.h"
#include "core/project/editing/items.h"
#include "ui/report/issue_details.h"
#include "ui/report/paper_text.h"
#include "ui/report/sheets/matrix_diagram.h"
#include "ui/report/sheets/printed_plan.h"
#include "ui/report/sheets/riser_diagram.h"
#include "ui/report/sheets/title_block.h"
#include "ui/views/plan/plan_style.h"
#include "ui/widgets/charts/chart_data.h"
#include "ui/widgets/charts/picture_file.h"
#include "ui/widgets/display_units.h"
#include "ui/widgets/system_scales.h"

namespace earshot {
namespace {

/// At this reduction a tag's type is 2.5 mm high.
constexpr double kDrawingReduction = 1.15;

class DrawingSheets {
public:
    DrawingSheets(const DrawingSet& set, const SheetLayout& layout)
        : set_(set),
          world_(*set.world),
          scene_(world_.scene),
          common_{&world_, revisionStateOf(world_), logoOf(scene_.documents), layout},
          area_(drawingArea(layout.size_px)) {
        storeys_ = storeysUpward(scene_);
        std::erase_if(storeys_, [this](Index storey) { return scene_.storeys[storey].rooms.empty(); });
        addLayouts();
        addZonePlans();
        addMatrix();
        addRiser();
        addChanges();
        common_.sheets = sheets_.size();
    }

    /// The pages refer to this.
    std::vector<PdfPage> pages() const {
        std::vector<PdfPage> pages;
        pages.reserve(sheets_.size());
        for (Index i = 0; i < sheets_.size(); ++i) {
            pages.push_back({common_.layout.size_px, [this, i](QPainter& painter) {
                                 paintTitleBlock(painter, common_, sheets_[i].details, i);
                                 sheets_[i].paint(painter);
                             }});
        }
        return pages;
    }

private:
    struct Sheet {
        SheetDetails details;
        std::function<void(QPainter&)> paint;
    };

    /// Sheets of one kind share the first digit of their numbers.
    void add(int kind, SheetDetails details, std::function<void(QPainter&)> paint) {
        details.number = QString("FA-%1%2").arg(kind).arg(++counts_[kind], 2, 10, QChar('0'));
        sheets_.push_back({std::move(details), std::move(paint)});
    }

    void addPlan(int kind, SheetDetails details, const PlanSheet& sheet, const PrintStyle& style) {
        details.title += ": " + plainText(scene_.storeys[sheet.storey].id);
        details.is_to_scale = true;
        add(kind, std::move(details), [this, sheet, style](QPainter& painter) {
            if (paintPrintedPlan(painter, area_, common_.layout.metresPerPx(), sheet, style) > 0) {
                throw InputError({"storey", scene_.storeys[sheet.storey].id},
                                 "Its tags do not all fit on the sheet. Choose a larger paper.");
            }
        });
    }

    QStringList layoutNotes() const {
        QStringList notes;
        for (const std::string& fault : set_.faults) {
            notes << QObject::tr("NOT MET: ") + plainText(fault);
        }
        if (const std::string changes = common_.revision.summary(); !changes.empty()) {
            notes << plainText(changes);
        }
        const std::string& category = scene_.settings.category;
        notes << plainText(fmt::format("The rules are those of {}{}{}. The report says how far they are met.",
                                       rulesTitle(rulesOfScene(scene_, *world_.library.catalogue)),
                                       category.empty() ? "" : ", for category ", category))
              << QObject::tr(
                     "A tag gives its device's candela, tap and circuit. The schedule has heights and products.")
              << QObject::tr("Cable routes are indicative. The wiring of detectors and call points is not shown.")
              << (symbolSetOf(scene_) == SymbolSet::Nfpa170
                      ? QObject::tr("Symbols are after NFPA 170; the legend governs.")
                      : QObject::tr("Symbols are after BS 1635; the legend governs."));
        std::ranges::transform(notes, notes.begin(),
                               [units = DisplayUnits(scene_)](const QString& note) { return units.converted(note); });
        return notes;
    }

    void addLayouts() {
        const Index room = legendRoomOf(common_.layout.size_px);
        for (const Index storey : storeys_) {
            std::vector<SheetLegendEntry> legend = legendOf(world_, storey, room);
            if (legend.size() >= room) {
                legend = legendOf(world_, storey, 0);
            }
            if (!common_.revision.changes.empty()) {
                legend.push_back({QObject::tr("Changed since revision ") + plainText(common_.revision.earlier->name),
                                  [](QPainter& painter) { paintRevisionCloud(painter, {}, 10, false); }});
            }
            addPlan(1, {.title = QObject::tr("Fire alarm layout"), .legend = legend, .notes = layoutNotes()},
                    {set_.world, storey, common_.layout},
                    {ShownDevices::All, kDrawingReduction, &set_.architects[storey], common_.revision.changes});
        }
    }

    void addZonePlans() {
        if (scene_.zones.empty()) {
            return;
        }
        const std::vector<FloorGrid> grids = SystemMapper().mapZones(world_.site, scene_.zones);
        for (const Index storey : storeys_) {
            std::vector legend{symbolEntry({.kind = DeviceKind::Panel, .set = symbolSetOf(scene_)}),
                               swatchEntry(QObject::tr("Exit"), kExitGreen)};
            for (Index zone = 0; zone < scene_.zones.size() && legend.size() < legendRoomOf(common_.layout.size_px);
                 ++zone) {
                if (!roomsNamed(scene_.storeys[storey], scene_.zones[zone].rooms).empty()) {
                    legend.push_back(
                        swatchEntry(plainText(scene_.zones[zone].id), withOpacity(zoneColour(zone), kPlanMapOpacity)));
                }
            }
            addPlan(2,
                    {.title = QObject::tr("Zone plan"),
                     .legend = legend,
                     .notes = {QObject::tr("Each zone is named on the plan. A room that is in no zone is white.")}},
                    systemMapSheet(set_.world, storey, common_.layout, SystemMapKind::Zones, grids, {}),
                    {ShownDevices::Panel, kDrawingReduction, &no_underlays_});
        }
    }

    /// A diagram is enlarged to suit the sheet, or reduced to fit it.
    void addDiagram(int kind, SheetDetails details, const Diagram& diagram) {
        constexpr double kMostEnlargement = 2.5;
        const QRectF box = area_.adjusted(20, 20, -20, 0);
        const double scale =
            std::min({kMostEnlargement, box.width() / diagram.least_width_px, box.height() / diagram.height_px});
        add(kind, std::move(details), [diagram, box, scale](QPainter& painter) {
            painter.translate(box.topLeft());
            painter.scale(scale, scale);
            diagram.paint(painter, std::min(box.width() / scale, 1.3 * diagram.least_width_px));
        });
    }

    void addMatrix() {
        QStringList notes{QObject::tr("The signal to evacuate overrides an alert.")};
        if (!scene_.cause_and_effect.empty() && scene_.settings.alarm_delay_s > 0) {
            notes
                << QObject::tr("The alarms start a further %1 s after each delay.").arg(scene_.settings.alarm_delay_s);
        }
        for (const Diagram& part : matrixDiagramsOf(scene_, area_.size() - QSizeF(40, 20))) {
            addDiagram(3,
                       {.title = QObject::tr("Cause-and-effect matrix"),
                        .legend = {swatchEntry(QObject::tr("E: the signal to evacuate"), effectColour('E')),
                                   swatchEntry(QObject::tr("A: the alert signal"), effectColour('A')),
                                   swatchEntry(QObject::tr("R: a held-open door is released"), effectColour('R'))},
                        .notes = notes},
                       part);
        }
    }

    void addRiser() {
        if (scene_.circuits.empty()) {
            return;
        }
        std::map<QString, SheetLegendEntry> symbols;
        for (const Index storey : storeys_) {
            for (auto [symbol, at] : printedSymbolsOn(scene_, storey)) {
                symbol.facing_deg.reset();
                symbol.subscript = symbol.kind <= DeviceKind::SilentAlarm ? symbol.subscript : QString();
                if (symbol.kind <= DeviceKind::Panel) {
                    symbols[meaningOf(symbol)] = symbolEntry(symbol);
                }
            }
        }
        SheetDetails details{.title = QObject::tr("Riser diagram"), .notes = {kRiserNote}};
        std::ranges::transform(symbols, std::back_inserter(details.legend),
                               [](const auto& symbol) { return symbol.second; });
        addDiagram(4, std::move(details), riserDiagramOf(world_));
    }

    void addChanges() {
        constexpr int kMostLines = 6;
        const QRectF box = area_.adjusted(20, 20, -20, 0);
        const DisplayUnits units(scene_);
        std::vector<std::vector<std::pair<QPointF, TextBlock>>> lists;
        double y_px = kInfinity;
        const auto add_row = [&](const QString& tag, const QString& storey, const QString& text, bool is_heading) {
            constexpr double kTagPx = 80;
            constexpr double kStoreyPx = 150;
            const TextStyle line{.size_px = 14, .is_bold = is_heading, .max_lines = 1};
            const TextBlock what(text, box.width() - kTagPx - kStoreyPx,
                                 {.size_px = 14, .is_bold = is_heading, .max_lines = kMostLines});
            lists.back().insert(lists.back().end(),
                                {{{box.left(), y_px}, TextBlock(tag, kTagPx - 8, line)},
                                 {{box.left() + kTagPx, y_px}, TextBlock(storey, kStoreyPx - 8, line)},
                                 {{box.left() + kTagPx + kStoreyPx, y_px}, what}});
            y_px += what.heightPx() + 6;
        };
        for (const DeviceChange& change : common_.revision.changes) {
            if (y_px + 20 * kMostLines > box.bottom()) {
                lists.emplace_back();
                y_px = box.top();
                add_row(QObject::tr("Tag"), QObject::tr("Storey"), QObject::tr("Change"), true);
            }
            add_row(plainText(change.device.tag), plainText(change.device.storey),
                    units.converted(plainText(change.text)), false);
        }
        for (const auto& list : lists) {
            add(5,
                {.title = QObject::tr("Changes since revision ") + plainText(common_.revision.earlier->name),
                 .notes = {plainText(common_.revision.summary())}},
                [list](QPainter& painter) {
                    for (const auto& [at, text] : list) {
                        text.paint(painter, at);
                    }
                });
        }
    }

    const DrawingSet& set_;
    const World& world_;
    const Scene& scene_;
    SetDetails common_;
    QRectF area_;
    std::vector<Index> storeys_;
    ArchitectsPlan no_underlays_;
    std::map<int, int> counts_;
    std::vector<Sheet> sheets_;
};

}  // namespace

DrawingSet drawingSetOf(std::shared_ptr<const World> world, const Threads& threads) {
    DrawingSet set{std::move(world)};
    set.architects = loadArchitectsPlans(set.world->scene, set.warnings);
    set.faults = checkSystem(*set.world, threads).faultTexts();
    return set;
}

void requireDrawingsPath(const std::filesystem::path& path) {
    if (extensionOf(path) != ".pdf") {
        throw InputError({"file", path.string()}, "The drawings' file must end in .pdf.");
    }
}

void writeDrawings(const DrawingSet& set, const std::filesystem::path& path, PaperSize paper, int scale) {
    requireDrawingsPath(path);
    const Scene& scene = set.world->scene;
    const SheetNeeds needs{
        .plan_area = drawingArea, .least_paper = 1, .most_paper = 4, .smallest_scale = 128, .may_be_upright = false};
    const DrawingSheets sheets(set, layOutSheet(set.world->building(), scene.units, needs,
                                                paper == PaperSize::Auto ? scene.documents.paper : paper, scale));
    writeFile(path, pdfOfPages(sheets.pages(), chartTitle(scene.title(), "fire alarm drawings")));
}

}  // namespace earshot
