#include "ui/features/system/matrix_panel.h"

#include "core/assessment/control/zoning.h"
#include "core/project/schema/walk.h"
#include "ui/features/system/system_page.h"
#include "ui/widgets/charts/chart_data.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/shown_units.h"

namespace earshot {
namespace {

enum MatrixColumn : int { kRowNumber, kCount, kDelay, kSignal, kFirstTick };

QRgb signalTextColour(AlarmSignal signal) {
    return gradeColour(signal == AlarmSignal::Alert ? Grade::Unproven : Grade::Fail);
}

/// The doors that a row could release, and any other that one does.
std::vector<std::string> doorsOfMatrix(const Scene& scene) {
    std::vector<std::string> doors = heldOpenDoors(scene);
    for (const CauseAndEffect& row : scene.cause_and_effect) {
        std::ranges::copy_if(row.releases, std::back_inserter(doors),
                             [&doors](const std::string& door) { return std::ranges::count(doors, door) == 0; });
    }
    return doors;
}

}  // namespace

MatrixPanel::MatrixPanel(Document& document)
    : document_(document),
      strategy_(makeChoice({tr("Simultaneous"), tr("Two-stage"), tr("Phased"), tr("Horizontal")})),
      fill_(makeButton(tr("Fill the matrix"), "fill-matrix", tr("Replace every row with those of this strategy"))),
      add_(makeButton(tr("Add a row"), "add-matrix-row")),
      remove_(makeButton(tr("Delete"), "remove-matrix-row", tr("Delete the chosen row"))) {
    table_->setObjectName("matrix");
    table_->setSortingEnabled(false);
    table_->setShowGrid(true);
    strategy_->setObjectName("strategy");
    strategy_->setToolTip(
        tr("Simultaneous: any device evacuates everyone.\nTwo-stage: the zone of the fire evacuates, and the rest are "
           "alerted until the delay or a second device.\nPhased: the storey of the fire and that above it evacuate, "
           "and two more after each delay.\nHorizontal: the zone of the fire evacuates, and the rest stay on alert."));
    strategy_->setCurrentIndex(static_cast<int>(EvacuationStrategy::TwoStage));
    delay_->setObjectName("stage-delay");
    delay_->setToolTip(tr("The delay between stages"));
    delay_->setValue(kDefaultStageDelayS);
    delay_->setPrefix(tr("Delay "));
    delay_->setFixedWidth(115);
    connect(strategy_, &QComboBox::currentIndexChanged, delay_, [this](int chosen) {
        const auto strategy = static_cast<EvacuationStrategy>(chosen);
        delay_->setEnabled(strategy == EvacuationStrategy::TwoStage || strategy == EvacuationStrategy::Phased);
    });
    note_->setObjectName("matrix-note");
    layOutSystemPage(*this, {sideBySide({strategy_, delay_}), fill_, sideBySide({add_, remove_})}, *note_, {table_});

    connect(fill_, &QPushButton::clicked, this, &MatrixPanel::fill);
    connect(add_, &QPushButton::clicked, this, &MatrixPanel::addRow);
    connect(remove_, &QPushButton::clicked, this, &MatrixPanel::removeRow);
    connect(table_, &DataTable::activatedCell, this, &MatrixPanel::clickCell);
    connect(table_, &DataTable::edited, this, &MatrixPanel::typeInCell);
    connect(table_, &DataTable::chosen, remove_, [this](Index row) { remove_->setEnabled(row != kNone); });
    connect(&document, &Document::sceneChanged, this, &MatrixPanel::showMatrix);
}

void MatrixPanel::showEvent(QShowEvent* /*event*/) {
    showMatrix();
}

void MatrixPanel::changeRow(Index row, const std::function<void(CauseAndEffect&)>& change) {
    CauseAndEffect changed = document_.scene().cause_and_effect.at(row);
    const bool was_empty = changed.isEmpty();
    change(changed);
    if (changed.isEmpty() && !was_empty) {
        showVerdictText(*note_, tr("A row needs a cause and an effect. Set another first, or delete the row."));
        return;
    }
    document_.edit(tr("Change cause and effect"), [&](Scene& scene) { scene.cause_and_effect[row] = changed; });
}

void MatrixPanel::clickCell(Index row, int column) {
    if (column == kSignal) {
        changeRow(row, [](CauseAndEffect& rule) {
            assign(rule, &CauseAndEffect::signal,
                   rule.signal == AlarmSignal::Alert ? AlarmSignal::Evacuate : AlarmSignal::Alert);
        });
    } else if (column >= kFirstTick) {
        changeRow(row, [tick = ticks_.at(static_cast<Index>(column - kFirstTick))](CauseAndEffect& rule) {
            std::vector<std::string> ids = rule.*tick.list;
            if (std::erase(ids, tick.id) == 0) {
                ids.push_back(tick.id);
            }
            assign(rule, tick.list, ids);
        });
    }
}

void MatrixPanel::typeInCell(Index row, int column, const QString& text) {
    const FieldInfo& field = column == kCount ? fieldFor(&CauseAndEffect::count) : fieldFor(&CauseAndEffect::delay_s);
    const std::optional<double> typed = typedNumber(text);
    const double number = typed.value_or(-1);
    if (!field.range.holds(number) || (column == kCount && number != std::floor(number))) {
        showVerdictText(*note_, (column == kCount ? tr("The devices must be a whole number from %1 to %2.")
                                                  : tr("The delay must be from %1 to %2 s."))
                                    .arg(field.range.least)
                                    .arg(field.range.most));
        return;
    }
    changeRow(row, [column, number](CauseAndEffect& rule) {
        column == kCount ? assign(rule, &CauseAndEffect::count, static_cast<int>(number))
                         : assign(rule, &CauseAndEffect::delay_s, number);
    });
}

void MatrixPanel::fill() {
    document_.edit(tr("Fill the matrix"), [this](Scene& scene) {
        assign(scene, &Scene::cause_and_effect,
               matrixFor(scene, static_cast<EvacuationStrategy>(strategy_->currentIndex()), delay_->value()));
    });
}

void MatrixPanel::addRow() {
    document_.edit(tr("Add cause and effect"), [](Scene& scene) {
        const std::vector first{scene.zones.front().id};
        scene.cause_and_effect.push_back({.causes = first, .zones = first});
    });
    table_->showRow(document_.scene().cause_and_effect.size() - 1);
    remove_->setEnabled(table_->selectedRow() != kNone);
}

void MatrixPanel::removeRow() {
    if (const Index row = table_->selectedRow(); row != kNone) {
        document_.edit(tr("Delete cause and effect"), [row](Scene& scene) {
            scene.cause_and_effect.erase(scene.cause_and_effect.begin() + static_cast<std::ptrdiff_t>(row));
        });
    }
}

void MatrixPanel::showMatrix() {
    if (!isVisible()) {
        return;
    }
    const Scene& scene = document_.scene();
    QStringList headings{tr("Row"), tr("Devices\nneeded"), tr("Delay\n(s)"), tr("Signal")};
    ticks_.clear();
    const auto add_columns = [&](auto list, const QString& heading, const std::vector<std::string>& ids) {
        for (const std::string& id : ids) {
            ticks_.push_back({list, id});
            headings << heading + '\n' + toQt(id);
        }
    };
    const std::vector<std::string> zones = idsIn(ConstValue(scene)["zones"]);
    add_columns(&CauseAndEffect::causes, tr("If in"), zones);
    add_columns(&CauseAndEffect::zones, tr("Sound"), zones);
    add_columns(&CauseAndEffect::releases, tr("Release"), doorsOfMatrix(scene));

    std::vector<TableRow> rows;
    for (const CauseAndEffect& rule : scene.cause_and_effect) {
        const QRgb colour = signalTextColour(rule.signal);
        TableRow row{wholeNumberCell(rows.size() + 1),
                     {QString::number(rule.count), rule.count, 0, true},
                     {QString::number(rule.delay_s), rule.delay_s, 0, true},
                     {.text = capitalised(toQt(nameOf(rule.signal))), .text_colour = colour}};
        for (const TickColumn& tick : ticks_) {
            const bool is_sounded = tick.list == &CauseAndEffect::zones;
            const QString mark = is_sounded ? row[kSignal].text.left(1) : "●";
            row.push_back({.text = std::ranges::count(rule.*tick.list, tick.id) > 0 ? mark : QString(),
                           .text_colour = is_sounded ? colour : 0,
                           .is_centred = true});
        }
        rows.push_back(std::move(row));
    }
    table_->setHeadings(headings);
    table_->setRows(std::move(rows));
    fill_->setEnabled(!zones.empty());
    add_->setEnabled(!zones.empty());
    remove_->setEnabled(table_->selectedRow() != kNone);
    if (scene.cause_and_effect.empty()) {
        showVerdictText(*note_, tr("With no rows, any device evacuates everyone.") +
                                    (zones.empty() ? tr(" A row needs zones.") : QString()));
    } else {
        showVerdictText(*note_, tr("Click a cell to set or clear it. E is evacuate, which overrides A, alert."));
    }
}

}  // namespace earshot
