#include "ui/shell/start_page.h"

#include <QScrollArea>

#include "ui/widgets/controls.h"

namespace earshot {

namespace {

QWidget* columnOfActions(const QString& title, const QList<QAction*>& actions) {
    auto* column = new QWidget;
    column->setFixedWidth(220);
    auto* box = new QVBoxLayout(column);
    box->addWidget(makeLabel(title, "heading"));
    for (QAction* action : actions) {
        QPushButton* button = makeButton(action->text(), "start-" + action->objectName(), action->toolTip());
        button->setIcon(action->icon());
        button->setProperty("role", "start");
        // The connection is queued, since opening a file rebuilds the list of recent ones.
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger, Qt::QueuedConnection);
        box->addWidget(button);
    }
    if (actions.isEmpty()) {
        box->addWidget(makeLabel(QObject::tr("None yet"), "note"));
    }
    box->addStretch();
    return column;
}

}  // namespace

QWidget* makeStartPage(const FileActions& files) {
    auto* page = new QWidget;
    auto* box = new QVBoxLayout(page);
    box->addStretch(2);
    for (QWidget* part : std::initializer_list<QWidget*>{
             makeLabel("Earshot", "figure"),
             makeLabel(QObject::tr("Will everyone in this building notice the alarm, and get out in time?"), "note"),
             sideBySide({columnOfActions(QObject::tr("Start"), files.startActions()),
                         columnOfActions(QObject::tr("Examples"), files.exampleActions()),
                         columnOfActions(QObject::tr("Recent"), files.recentActions())}),
             makeLabel(QObject::tr("Or drop a scene, a file to import, or a plan to trace on this window."), "note")}) {
        box->addWidget(part, 0, Qt::AlignHCenter);
    }
    box->addStretch(3);
    // A long list of recent files must not set the least height of the whole window.
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

}  // namespace earshot
