#include "ui/features/fire/smoke_panel.h"

#include <numeric>

#include <QBoxLayout>

#include "ui/forms/chart_dialog.h"
#include "ui/widgets/charts/fire_charts.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/shown_units.h"

namespace earshot {
namespace {

constexpr int kFirstChartPage = 2;

QString tenabilityNoteOf(const RoomTenability& room) {
    QStringList notes;
    if (room.isOccupiedWhenUntenable()) {
        notes << SmokePanel::tr("Used while untenable");
    }
    if (!room.no_data.empty()) {
        notes << SmokePanel::tr("No data. %1").arg(inShownUnits(toQt(room.no_data)));
    }
    return notes.join(". ");
}

}  // namespace

SmokePanel::SmokePanel(const Document& document, const LiveRun& run, const LiveFire& fire)
    : RunWatcher(run), document_(document), fire_(fire) {
    page_->setObjectName("smoke-page");
    page_->addItems(fireMeasureNames());
    summary_->setObjectName("smoke-summary");
    rooms_->setObjectName("room-times");
    events_->setObjectName("fire-events");
    no_chart_->setAlignment(Qt::AlignCenter);
    no_chart_->setWordWrap(true);
    for (QWidget* page : std::initializer_list<QWidget*>{rooms_, events_, chart_, no_chart_}) {
        pages_->addWidget(page);
    }
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QWidget* side = stacked({sideBySide({page_, export_}), summary_});
    static_cast<QBoxLayout*>(side->layout())->setStretch(1, 1);
    side->setFixedWidth(290);
    auto* box = new QHBoxLayout(this);
    box->setContentsMargins(10, 6, 4, 2);
    box->addWidget(side);
    box->addWidget(pages_, 1);
    connect(&fire, &LiveFire::changed, this, &SmokePanel::refreshSoon);
    connect(page_, &QComboBox::currentIndexChanged, this, &SmokePanel::showRun);
    connect(export_, &QPushButton::clicked, this, [this] {
        if (const std::optional<TimeChart> shown = chart()) {
            const QString name = page_->currentText().toLower().replace(' ', '-');
            askAndExportChart(this, document_, *shown, document_.pathBeside('-' + name.toStdString() + ".png"));
        }
    });
}

std::optional<TimeChart> SmokePanel::chart() const {
    const std::optional<FireHistory> history = fire_.history();
    return history && page_->currentIndex() >= kFirstChartPage
               ? fireChart(*history, static_cast<FireMeasure>(page_->currentIndex() - kFirstChartPage))
               : std::nullopt;
}

void SmokePanel::showRun() {
    const std::optional<FireHistory> history = fire_.history();
    const std::optional<TimeChart> shown = chart();
    showSummary(history);
    export_->setVisible(shown.has_value());
    if (page_->currentIndex() < kFirstChartPage) {
        page_->currentIndex() == 0 ? showRooms(history) : showEvents(history);
        pages_->setCurrentIndex(page_->currentIndex());
    } else if (shown) {
        pages_->setCurrentWidget(chart_);
        chart_->setChart(*shown);
    } else {
        no_chart_->setText(document_.scene().probes.empty() ? tr("The scene has no probes. The Add menu has them.")
                                                            : tr("There is no data for this chart."));
        pages_->setCurrentWidget(no_chart_);
    }
}

void SmokePanel::showRooms(const std::optional<FireHistory>& history) {
    if (!history) {
        rooms_->setRows({});
        return;
    }
    const std::vector<RoomTenability> rooms = roomTenabilityOf(*history->world(), history->state());
    const std::vector<RoomMargin> margins = roomMarginsOf(*history->world(), history->state());
    std::vector<Index> order(rooms.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&rooms](Index i) {
        return std::tuple(!rooms[i].isOccupiedWhenUntenable(), rooms[i].no_data.empty(), rooms[i].inside == 0,
                          rooms[i].aset_s.value_or(kInfinity));
    });
    std::vector<TableRow> rows;
    for (const Index i : order) {
        const RoomTenability& room = rooms[i];
        const QRgb text_colour =
            room.isOccupiedWhenUntenable() || !room.no_data.empty() || room.inside > 0 ? kFailColour : 0;
        const auto time = [&](FireMapKind kind) {
            const double value = margins[i].valueOf(kind);
            const bool is_unused = std::isnan(value) && kind == FireMapKind::Rset && !history->isForecast();
            return TableCell{is_unused ? tr("unused") : toQt(margins[i].textOf(kind)),
                             std::isnan(value) ? kInfinity : value, text_colour};
        };
        rows.push_back({{.text = toQt(room.id), .text_colour = text_colour},
                        {toQt(room.storey)},
                        time(FireMapKind::Aset),
                        {toQt(nameOf(room.by))},
                        time(FireMapKind::Rset),
                        time(FireMapKind::Margin),
                        {history->isForecast() ? QString() : QString::number(room.inside),
                         static_cast<double>(room.inside), text_colour},
                        {.text = tenabilityNoteOf(room), .text_colour = text_colour}});
    }
    rooms_->setRows(std::move(rows));
}

void SmokePanel::showEvents(const std::optional<FireHistory>& history) {
    std::vector<TableRow> rows;
    for (const FireEvent& event : history ? fireEventsOf(history->state()) : std::vector<FireEvent>()) {
        rows.push_back(
            {{toQt(event.subject.id)},
             {toQt(event.subject.kind)},
             {event.time_s ? QString::number(*event.time_s, 'f', 1) : QString(), event.time_s.value_or(kInfinity)},
             {toQt(event.what)},
             {inShownUnits(toQt(event.details))}});
    }
    events_->setRows(std::move(rows));
}

void SmokePanel::showSummary(const std::optional<FireHistory>& history) {
    if (const std::string failure = fire_.failure(); !failure.empty()) {
        summary_->showFailure(failure);
        return;
    }
    if (!history) {
        const bool has_errors = document_.world() && document_.world()->problems.hasErrors();
        const QString waiting = has_errors ? tr("The scene has errors. See Problems.") : tr("Working out the fire…");
        summary_->showNote(document_.scene().hasSmoke() ? waiting
                                                        : tr("The scene has no fire or smoke. The Add menu has them."));
        return;
    }
    const std::vector<RoomTenability> rooms = roomTenabilityOf(*history->world(), history->state());
    const auto unknown = std::ranges::count_if(rooms, [](const RoomTenability& room) { return !room.no_data.empty(); });
    const QString source = history->isForecast()
                               ? tr("Forecast for the empty building; a run gives RSET.")
                               : tr("Rooms untenable before everyone had left them: %1.")
                                     .arg(std::ranges::count_if(rooms, &RoomTenability::isOccupiedWhenUntenable));
    const auto inside = std::ranges::count_if(history->state().people.bodies, &Body::isInside);
    summary_->showNote(
        (inside > 0 ? tr("Occupants still inside, whose rooms have no margin: %1. ").arg(inside) : QString()) +
        (unknown > 0 ? tr("Rooms with no data, which cannot be called tenable: %1. ").arg(unknown) : QString()) +
        tr("%1 The fire was followed to %2 s. Detected %3. %4")
            .arg(source, QString::number(history->followedS()), toQt(detectionText(history->state())),
                 toQt(smokeCaveatOf(history->world()->scene, history->world()->hazards.get()))));
    summary_->setToolTip("<qt>" + summary_->text().toHtmlEscaped());
}

}  // namespace earshot
