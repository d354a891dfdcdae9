#include "ui/features/fire/smoke_panel.h"

#include <QVBoxLayout>

#include "core/assessment/egress/room_times.h"
#include "ui/widgets/palette.h"

namespace earshot {
namespace {

QString tenabilityNoteOf(const RoomTimes& room) {
    QStringList notes;
    if (room.isLate()) {
        notes << SmokePanel::tr("Used while untenable");
    }
    if (!room.no_data.empty()) {
        notes << SmokePanel::tr("No data. %1").arg(toQt(room.no_data));
    }
    return notes.join(". ");
}

}  // namespace

SmokePanel::SmokePanel(const LiveRun& run) : RunWatcher(run), run_(run) {
    summary_->setObjectName("smoke-summary");
    summary_->setWordWrap(true);
    table_->setObjectName("room-times");
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins(10, 6, 4, 2);
    box->addWidget(summary_);
    box->addWidget(table_, 1);
}

void SmokePanel::showRun() {
    const Snapshot* snapshot = run_.snapshot().get();
    std::vector<RoomTimes> rooms =
        snapshot != nullptr ? roomTimesOf(*snapshot->world, snapshot->state) : std::vector<RoomTimes>();
    std::ranges::stable_sort(rooms, {}, [](const RoomTimes& room) {
        return std::tuple(!room.isLate(), room.no_data.empty(), room.untenable_s.value_or(kInfinity));
    });
    std::vector<TableRow> rows;
    for (const RoomTimes& room : rooms) {
        const QRgb ink = room.isLate() || !room.no_data.empty() ? kFailInk : 0;
        const auto time = [ink](std::optional<double> time_s) {
            return TableCell{time_s ? QString::number(*time_s, 'f', 1) : QString(), time_s.value_or(kInfinity), ink};
        };
        rows.push_back({{.text = toQt(room.id), .ink = ink},
                        {toQt(room.storey)},
                        time(room.untenable_s),
                        {toQt(nameOf(room.by))},
                        time(room.last_left_s),
                        time(room.marginS()),
                        {QString::number(room.inside), static_cast<double>(room.inside), ink},
                        {.text = tenabilityNoteOf(room), .ink = ink}});
    }
    table_->setRows(std::move(rows));
    if (snapshot == nullptr || !snapshot->world->scene.hasSmoke()) {
        summary_->setText(tr("The scene has no fire or smoke. Add some in Hazards."));
        return;
    }
    const auto unknown = std::ranges::count_if(rooms, [](const RoomTimes& room) { return !room.no_data.empty(); });
    summary_->setText(
        (unknown > 0 ? tr("Rooms with no data, which cannot be called tenable: %1. ").arg(unknown) : QString()) +
        tr("Rooms untenable before everyone had left them: %1, with the smoke followed to %2 s. Detected %3. %4")
            .arg(QString::number(std::ranges::count_if(rooms, &RoomTimes::isLate)),
                 QString::number(toSeconds(snapshot->state.fire.judged)), toQt(detectionText(snapshot->state)),
                 toQt(smokeCaveatOf(snapshot->world->scene))));
}

}  // namespace earshot
