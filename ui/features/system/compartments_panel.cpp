#include "ui/features/system/compartments_panel.h"

#include "core/assessment/egress/compartment_tenability.h"
#include "core/assessment/study/input_hash.h"
#include "core/assessment/study/study_text.h"
#include "ui/document/live_study.h"
#include "ui/features/system/system_page.h"
#include "ui/forms/file_dialogs.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/progress_dialog.h"
#include "ui/widgets/shown_units.h"

namespace earshot {
namespace {

TableRow placeRow(const PlaceTenability& place, const Compartment* compartment) {
    QString boundary = CompartmentsPanel::tr("refuge");
    if (compartment != nullptr) {
        boundary = compartment->fire_rating_min ? CompartmentsPanel::tr("%1 min").arg(*compartment->fire_rating_min)
                                                : CompartmentsPanel::tr("unrated");
    }
    const bool is_late = place.aset_s && (place.inside + place.safe > 0 || place.last_left_s > place.aset_s);
    TableCell rset = optionalNumberCell(place.rsetS(), 0);
    TableCell inside = wholeNumberCell(place.inside);
    rset.text_colour = inside.text_colour = is_late ? kFailColour : 0;
    return {{toQt(place.id) + (place.holds_fire ? CompartmentsPanel::tr(" (fire)") : QString())},
            {boundary},
            optionalNumberCell(place.aset_s, 0),
            rset,
            inside,
            wholeNumberCell(place.safe),
            {CompartmentsPanel::tr("%1 of %2")
                 .arg(shownQuantity(std::ceil(place.used_m2), "m²"), shownQuantity(std::floor(place.floor_m2), "m²")),
             place.used_m2}};
}

}  // namespace

CompartmentsPanel::CompartmentsPanel(Document& document, const LiveRun& run)
    : document_(document),
      run_(run),
      paint_(makeButton(tr("Paint"), "paint-compartment", tr("Put rooms in the chosen compartment, or take them out"))),
      find_staff_(makeButton(tr("How many staff?…"), "find-staff",
                             tr("Find how many clear the compartment of the fire before its ASET, in 95% of runs"))),
      places_(new DataTable({tr("Compartment"), tr("Boundary"), tr("ASET (s)"), tr("RSET (s)"), tr("Not safe"),
                             tr("Safe"), tr("Floor used")})) {
    places_->setObjectName("compartments");
    places_->setToolTip(tr("The figures are of the run as far as it has got.\nASET leaves out the room of the fire."));
    staffing_table_->setObjectName("staffing");
    answer_->setObjectName("staffing-answer");
    QPushButton* add = makeButton(tr("New"), "new-compartment", tr("Paint rooms to make a new compartment"));
    layOutSystemPage(*this, {sideBySide({add, paint_}), find_staff_}, *answer_, {places_, staffing_table_});

    connect(add, &QPushButton::clicked, this, [this] {
        document_.select({});
        emit toolRequested();
    });
    connect(paint_, &QPushButton::clicked, this, &CompartmentsPanel::toolRequested);
    connect(find_staff_, &QPushButton::clicked, this, &CompartmentsPanel::findStaff);
    connect(places_, &DataTable::chosen, this, [this](Index row) {
        const Scene& scene = document_.scene();
        if (row < scene.compartments.size()) {
            document_.select({{ItemKind::Compartment, row}});
        } else if (row - scene.compartments.size() < scene.refuges.size()) {
            document_.select({{ItemKind::Refuge, row - scene.compartments.size()}});
        }
    });
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &CompartmentsPanel::showPlaces);
    connect(&run, &LiveRun::changed, this, [this] {
        if (!timer_.isActive()) {
            timer_.start(run_.isPlaying() ? 400 : 0);
        }
    });
    connect(&document, &Document::selectionChanged, this, &CompartmentsPanel::showPlaces);
    connect(&document, &Document::worldChanged, this, &CompartmentsPanel::showStaffing);
}

void CompartmentsPanel::showEvent(QShowEvent* /*event*/) {
    showPlaces();
    showStaffing();
}

void CompartmentsPanel::showPlaces() {
    if (!isVisible()) {
        return;
    }
    std::vector<TableRow> rows;
    if (const Snapshot* snapshot = run_.snapshot().get()) {
        const World& world = *snapshot->world;
        for (const PlaceTenability& place : placeTenabilityOf(world, snapshot->state)) {
            rows.push_back(placeRow(place, place.is_refuge ? nullptr : &world.scene.compartments[rows.size()]));
        }
    }
    const Index compartment = document_.selectedIndex(ItemKind::Compartment);
    const Index refuge = document_.selectedIndex(ItemKind::Refuge);
    const Index chosen = refuge != kNone ? document_.scene().compartments.size() + refuge : compartment;
    const bool is_listed = chosen < rows.size();
    places_->setRows(std::move(rows));
    places_->showRow(is_listed ? chosen : kNone);
    paint_->setEnabled(compartment != kNone);
}

void CompartmentsPanel::findStaff() {
    FormDialog dialog(this, tr("How many staff clear the compartment of the fire?"));
    QComboBox* group = makeChoice();
    for (const Group& any : document_.scene().groups) {
        if (any.assists) {
            group->addItem(toQt(any.id));
        }
    }
    dialog.add(tr("Staff"), "staffing-group", group);
    StaffingRequest request;
    const QDoubleSpinBox* runs =
        dialog.addNumber(tr("Runs for each number, at least %1").arg(kStaffingRunsRange.least), "staffing-runs",
                         kStaffingRunsRange, "", static_cast<double>(request.runs));
    const QDoubleSpinBox* most = dialog.addNumber(tr("Most to try"), "staffing-most", kMostStaffRange, "",
                                                  static_cast<double>(request.most_staff));
    if (!dialog.ask()) {
        return;
    }
    request = {.group = group->currentText().toStdString(),
               .runs = static_cast<Index>(runs->value()),
               .most_staff = static_cast<Index>(most->value())};
    tryOrShowError(this, tr("The number of staff was not found."), [&] {
        std::optional<StaffingResult> found;
        if (runWithProgress(this, tr("Trying more and more staff…"),
                            [&, world = worldFactoryOf(document_)](const StudyRunOptions& effort) {
                                found = findStaffing(*world(), request, effort);
                            })) {
            staffing_ = std::move(found);
        }
    });
    showStaffing();
}

void CompartmentsPanel::showStaffing() {
    if (!isVisible()) {
        return;
    }
    const World* world = document_.world().get();
    const bool can_run = world != nullptr && !world->problems.hasErrors();
    const QString reason = can_run ? toQt(whyStaffingIsUnknown(*world)) : tr("The scene has errors.");
    find_staff_->setEnabled(reason.isEmpty());
    const StaffingResult* current =
        can_run && staffing_ && staffing_->input_hash == inputHashOf(*world) ? &*staffing_ : nullptr;
    staffing_table_->setVisible(current != nullptr);
    if (current == nullptr) {
        showVerdictText(*answer_,
                        reason.isEmpty() ? tr("The number of staff is not known for this scene yet.") : reason);
        return;
    }
    showVerdictText(*answer_, sentencesText(current->sentences()));
    const TextTable table = staffingTableOf(*current);
    QStringList headings;
    std::ranges::transform(table.headings, std::back_inserter(headings), toQt);
    std::vector<TableRow> rows(table.rows.size());
    for (Index i = 0; i < rows.size(); ++i) {
        for (const std::string& cell : table.rows[i]) {
            rows[i].push_back({toQt(cell), static_cast<double>(i), current->levels[i].is_enough ? 0 : kFailColour});
        }
    }
    staffing_table_->setHeadings(headings);
    staffing_table_->setRows(std::move(rows));
}

}  // namespace earshot
