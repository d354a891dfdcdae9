#include "ui/features/alarms/failure_panel.h"

#include <QBoxLayout>

#include "ui/widgets/palette.h"

namespace earshot {

FailurePanel::FailurePanel(const LiveCoverage& coverage, LiveMap& map)
    : coverage_(coverage),
      map_(map),
      table_(new DataTable({tr("If this fails"), tr("Rooms that pass"), tr("Rooms lost"), tr("Which")})),
      restore_(makeButton(tr("Show all alarms again"), "restore-alarms")) {
    table_->setObjectName("failures");
    table_->sortByColumn(2, Qt::DescendingOrder);
    QLabel* hint = makeLabel(
        tr("Click an alarm to see the map without it. The scene, the other tables and the run keep it."), "note");
    hint->setWordWrap(true);
    hint->setFixedWidth(214);
    auto* side = new QVBoxLayout;
    side->setContentsMargins(0, 8, 4, 2);
    side->addWidget(hint);
    side->addWidget(restore_);
    side->addStretch(1);
    auto* box = new QHBoxLayout(this);
    box->setContentsMargins(10, 0, 0, 0);
    box->addLayout(side);
    box->addWidget(table_, 1);

    connect(table_, &DataTable::chosen, this, &FailurePanel::leaveOut);
    connect(restore_, &QPushButton::clicked, this, [this] { leaveOut(kNone); });
    connect(&coverage, &LiveCoverage::changed, this, &FailurePanel::showFailures);
    connect(&map, &LiveMap::choiceChanged, this, &FailurePanel::showFailures);
    showFailures();
}

void FailurePanel::leaveOut(Index alarm) {
    map_.setChoice(
        {map_.choice().kind == MapKind::None ? MapKind::Rules : map_.choice().kind, map_.choice().listener, alarm});
}

void FailurePanel::showFailures() {
    const CoverageAssessment* assessment = coverage_.assessment().get();
    std::vector<TableRow> rows;
    for (Index alarm = 0;
         assessment != nullptr && assessment->coverage && alarm < assessment->world->scene.alarms.size(); ++alarm) {
        const Coverage& coverage = *assessment->coverage;
        QStringList lost;
        for (const Index room : coverage.roomsFailingWithout(alarm)) {
            lost << toQt(coverage.check(room).id);
        }
        const qsizetype left = static_cast<qsizetype>(coverage.rooms.size() - coverage.failing()) - lost.size();
        rows.push_back({{toQt(assessment->world->scene.alarms[alarm].id)},
                        {tr("%1 of %2").arg(left).arg(coverage.rooms.size()), left},
                        {QString::number(lost.size()), lost.size(), lost.isEmpty() ? 0 : kFailColour},
                        {lost.join(", ")}});
    }
    table_->setRows(std::move(rows));
    table_->showRow(map_.choice().failed);
    restore_->setEnabled(map_.choice().failed != kNone);
}

}  // namespace earshot
