#pragma once

#include <QScrollArea>

#include "ui/document/live_map.h"
#include "ui/features/occupants/person_panel.h"
#include "ui/features/project/properties_panel.h"

namespace earshot {

/// Shows and edits whatever was chosen last: the selected items, an occupant, or a clicked point with its room. While
/// there is none of these, it shows the project's settings.
class InspectorPanel : public QScrollArea {
    Q_OBJECT

public:
    InspectorPanel(Document& document, const LiveMap& map, LiveRun& run);

    PersonPanel& person() { return *person_; }
    PropertiesPanel& properties() { return *properties_; }

private:
    /// A widget that adds to the list of properties while a single item of one kind is shown.
    struct KindEditor {
        ItemKind kind;
        QWidget* widget;
        /// The keys that are left to the list of properties above it. If there are none, the list has them all.
        std::vector<std::string> listed_keys;
    };

    void showSubject();

    Document& document_;
    const LiveRun& run_;
    PersonPanel* person_;
    QWidget* point_;
    PropertiesPanel* properties_;
    std::vector<KindEditor> editors_;
    /// An occupant was chosen after the last change of the selection.
    bool prefers_person_ = false;
};

}  // namespace earshot
