#include "ui/shell/inspector_panel.h"

#include <QScrollBar>
#include <QVBoxLayout>

#include "ui/document/selection_edits.h"
#include "ui/features/alarms/alarm_editor.h"
#include "ui/features/alarms/point_panel.h"
#include "ui/features/fire/fire_editor.h"
#include "ui/features/occupants/group_editor.h"
#include "ui/features/project/catalogue_notice.h"

namespace earshot {

InspectorPanel::InspectorPanel(Document& document, const LiveMap& map, LiveRun& run)
    : document_(document),
      run_(run),
      person_(new PersonPanel(document, run)),
      point_(new PointPanel(document, map)),
      properties_(new PropertiesPanel(document)),
      editors_{
          {ItemKind::Alarm, new AlarmEditor(document), {}},
          {ItemKind::Fire, new FireEditor(document), {"id", "storey", "at"}},
          {ItemKind::Group, new GroupEditor(document, map), {"id", "rooms", "count", "storey", "at", "individuals"}},
          {ItemKind::Scene, new CatalogueNotice(document), {}}} {
    auto* page = new QWidget;
    auto* box = new QVBoxLayout(page);
    box->setContentsMargins({});
    box->setSpacing(0);
    for (QWidget* part : std::initializer_list<QWidget*>{person_, point_, properties_}) {
        box->addWidget(part);
    }
    for (const KindEditor& editor : editors_) {
        box->addWidget(editor.widget);
    }
    box->addStretch(1);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setMinimumWidth(350);

    const auto show_choice = [this](bool is_person) {
        prefers_person_ = is_person;
        showSubject();
        verticalScrollBar()->setValue(0);
    };
    connect(&document, &Document::selectionChanged, this, [show_choice] { show_choice(false); });
    connect(&run, &LiveRun::personSelected, this, [show_choice] { show_choice(true); });
    for (const auto signal : {&Document::probeChanged, &Document::sceneChanged}) {
        connect(&document, signal, this, &InspectorPanel::showSubject);
    }
    showSubject();
}

void InspectorPanel::showSubject() {
    const bool is_person = prefers_person_ && run_.selectedPerson() != kNone;
    const bool is_point = !is_person && document_.selection().empty() && document_.probe();
    Items items = document_.selection().empty() ? Items{Item{}} : document_.selection();
    if (is_person || is_point) {
        items = is_point ? roomAtPoint(document_.scene(), document_.probe()) : Items();
    }
    std::vector<std::string> keys;
    for (const KindEditor& editor : editors_) {
        const bool applies = items.size() == 1 && items.front().kind == editor.kind;
        editor.widget->setVisible(applies);
        keys = applies ? editor.listed_keys : keys;
    }
    person_->setVisible(is_person);
    point_->setVisible(is_point);
    properties_->setSubject(items, keys);
    properties_->setVisible(!items.empty());
}

}  // namespace earshot
