#include "ui/features/alarms/readings_panel.h"

#include <QBoxLayout>
#include <fmt/core.h>

#include "core/assessment/sound/comparison.h"
#include "core/assessment/sound/loss_fit.h"
#include "core/base/unicode.h"
#include "core/import/meter_readings.h"
#include "core/project/checks/check_fields.h"
#include "ui/document/live_study.h"
#include "ui/forms/file_dialogs.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/progress_dialog.h"
#include "ui/widgets/shown_units.h"

namespace earshot {
namespace {

enum ReadingColumn { Name, OnStorey, AtX, AtY, Height, Measured };

TableCell lengthCell(double length_m) {
    return {shownLength(length_m), length_m, 0, true};
}

/// Parses the number typed in a cell. Throws InputError if it is not a number within the field's range.
double parsedCellNumber(const Reading& reading, const FieldInfo& info, const QString& text) {
    const std::optional<double> value = typedQuantity(text, info.unit);
    if (!value || !info.range.holds(*value)) {
        throw InputError(subjectOf(reading), fmt::format("{} must be a number from {}.", info.label, rangeText(info)));
    }
    return *value;
}

/// Sets the field of a reading that a column shows. Throws InputError if the text is not valid for it.
void setCell(const Scene& scene, Reading& reading, int column, const QString& text) {
    const std::string name = normalisedText(text.trimmed().toStdString());
    if (column == Name) {
        if (name.empty() || indexOf(scene.readings, name) != kNone) {
            throw InputError(subjectOf(reading), "Each reading needs a name of its own.");
        }
        assign(reading, &Reading::id, name);
    } else if (column == OnStorey) {
        if (indexOf(scene.storeys, name) == kNone) {
            throw InputError(subjectOf(reading), fmt::format("There is no storey '{}'.", name));
        }
        assign(reading, &Reading::storey, name);
    } else if (column == AtX || column == AtY) {
        const double value = parsedCellNumber(reading, fieldFor(&Reading::at), text);
        assign(reading, &Reading::at, column == AtX ? Vec2{value, reading.at.y} : Vec2{reading.at.x, value});
    } else {
        const auto member = column == Height ? &Reading::height_m : &Reading::level_dba;
        assign(reading, member, parsedCellNumber(reading, fieldFor(member), text));
    }
}

}  // namespace

ReadingsPanel::ReadingsPanel(Document& document)
    : document_(document),
      table_(new DataTable({tr("Reading"), tr("Storey"), tr("X"), tr("Y"), tr("Height"), tr("Measured (dBA)"),
                            tr("Predicted (dBA)"), tr("Error (dB)"), QString()})),
      level_(makeNumberBox(fieldFor(&Reading::level_dba).range, "dBA", 1)),
      add_(makeButton(tr("Add at point"), "add-reading", tr("Click a floor first, where the meter stood"))) {
    table_->setObjectName("readings");
    auto* box = new QHBoxLayout(this);
    box->setContentsMargins(10, 0, 0, 0);
    box->addLayout(makeControls());
    box->addWidget(table_, 1);

    connect(table_, &DataTable::edited, this, &ReadingsPanel::editReading, Qt::QueuedConnection);
    connect(table_, &DataTable::chosen, this, [this](Index row) {
        const Scene& scene = document_.scene();
        if (const Index storey = isInScene(row) ? scene.findStorey(scene.readings[row].storey) : kNone;
            storey != kNone) {
            emit readingChosen({storey, raised(scene.readings[row].at, scene.readings[row].height_m)});
        }
    });
    connect(&document, &Document::sceneChanged, this, [this] { fit_text_.clear(); });
    connect(&document, &Document::worldChanged, this, &ReadingsPanel::showReadings);
    connect(&document, &Document::opened, this, &ReadingsPanel::showReadings);
    connect(&document, &Document::probeChanged, this, [this] { add_->setEnabled(document_.probe().has_value()); });
    add_->setEnabled(false);
    showReadings();
}

QLayout* ReadingsPanel::makeControls() {
    level_->setObjectName("reading-level");
    level_->setValue(65);
    QPushButton* load =
        makeButton(tr("Load…"), "load-readings",
                   tr("A commissioning sheet, or columns: storey, x, y, level_dba, and if you like id and height_m"));
    QPushButton* remove = makeButton(tr("Delete"), "delete-reading");
    QPushButton* fit =
        makeButton(tr("Fit"), "fit-losses", tr("Correct the losses of doors, walls and slabs to match the readings"));
    connect(fit, &QPushButton::clicked, this, &ReadingsPanel::fit);
    connect(add_, &QPushButton::clicked, this, &ReadingsPanel::addAtSpot);
    connect(load, &QPushButton::clicked, this, &ReadingsPanel::load);
    connect(remove, &QPushButton::clicked, this, &ReadingsPanel::removeSelected);
    summary_->setObjectName("readings-summary");
    summary_->setWordWrap(true);
    summary_->setAlignment(Qt::AlignTop);
    summary_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* side = new QVBoxLayout;
    side->setContentsMargins(0, 8, 4, 2);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{sideBySide({level_, add_}), sideBySide({load, remove, fit}), summary_}) {
        widget->setFixedWidth(214);
        side->addWidget(widget, widget == summary_ ? 1 : 0);
    }
    return side;
}

bool ReadingsPanel::isInScene(Index row) const {
    if (!document_.world()) {
        return false;
    }
    const std::vector<Reading>& shown = document_.world()->scene.readings;
    const std::vector<Reading>& now = document_.scene().readings;
    return row < std::min(shown.size(), now.size()) && (shown.size() == now.size() || shown[row].id == now[row].id);
}

void ReadingsPanel::addAtSpot() {
    const ProbePoint probe = document_.probe().value_or(ProbePoint{});
    document_.edit(tr("Add reading"), [&](Scene& scene) {
        const auto rounded = [](double length_m) { return std::round(length_m * 100) / 100; };
        const Reading reading{unusedId(scene.readings, "reading"),
                              scene.storeys[probe.storey].id,
                              {rounded(probe.at.x), rounded(probe.at.y)},
                              rounded(probe.at.z),
                              level_->value()};
        addReadings(scene, {&reading, 1});
    });
}

void ReadingsPanel::load() {
    if (const auto path = askFileToOpen(this, tr("Load meter readings"), document_.path().parent_path(),
                                        tr("Readings (*.csv *.xlsx *.tsv *.txt)"))) {
        const std::filesystem::path& file = *path;
        tryOrShowError(this, tr("No reading was loaded."), [&] {
            const std::vector<Reading> readings = loadReadings(file, document_.scene());
            document_.edit(tr("Load readings"), [&readings](Scene& scene) { addReadings(scene, readings); });
        });
    }
}

// A fit that predicts no better than the losses as given is reported, and not applied.
void ReadingsPanel::fit() {
    std::optional<LossFit> found;
    tryOrShowError(this, tr("Nothing was changed."), [&] {
        runWithProgress(this, tr("Fit the losses…"),
                        [&, world = worldFactoryOf(document_)](const StudyRunOptions& effort) {
                            const Threads threads;
                            found = fitLosses(*world(), effort.tracingOn(threads));
                        });
    });
    if (!found) {
        return;
    }
    if (found->isBetter()) {
        document_.edit(tr("Fit the losses"), [&fit = *found](Scene& scene) { fit.applyTo(scene); });
    }
    fit_text_ = toQt(summaryText(*found)) + (found->isBetter() ? QString() : tr(" Nothing was changed."));
    showReadings();
}

void ReadingsPanel::removeSelected() {
    if (const Index row = table_->selectedRow(); isInScene(row)) {
        document_.edit(tr("Delete reading"), [row](Scene& scene) {
            scene.readings.erase(scene.readings.begin() + static_cast<std::ptrdiff_t>(row));
        });
    }
}

void ReadingsPanel::editReading(Index row, int column, const QString& text) {
    if (isInScene(row)) {
        tryOrShowError(this, tr("The reading was not changed."), [&] {
            document_.edit(tr("Change reading"),
                           [&](Scene& scene) { setCell(scene, scene.readings[row], column, text); });
        });
    }
}

void ReadingsPanel::showReadings() {
    const World* world = document_.world().get();
    setEnabled(world != nullptr);
    const ReadingsComparison comparison = world != nullptr ? compareReadings(*world) : ReadingsComparison{};
    std::vector<TableRow> rows;
    for (Index i = 0; world != nullptr && i < world->scene.readings.size(); ++i) {
        const Reading& reading = world->scene.readings[i];
        const std::optional<double> predicted_dba = comparison.predicted_dba[i];
        rows.push_back(
            {{.text = toQt(reading.id), .is_editable = true},
             {.text = toQt(reading.storey), .is_editable = true},
             lengthCell(reading.at.x),
             lengthCell(reading.at.y),
             lengthCell(reading.height_m),
             {shownQuantity(reading.level_dba, ""), reading.level_dba, 0, true},
             decibelCell(predicted_dba),
             decibelCell(predicted_dba ? std::optional(*predicted_dba - reading.level_dba) : std::nullopt, true),
             {.text = predicted_dba ? QString() : tr("Not in the air of any room"), .text_colour = kFailColour}});
    }
    summary_->setText(
        rows.empty()
            ? tr("Click a floor, type what the meter read there, and add it. Double-click a cell to change it.")
            : toQt(summaryText(comparison)));
    if (!fit_text_.isEmpty()) {
        summary_->setText(fit_text_);
    }
    summary_->setToolTip(summary_->text());
    table_->setRows(std::move(rows));
}

}  // namespace earshot
