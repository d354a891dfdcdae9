#pragma once

#include <QCheckBox>
#include <QLineEdit>

#include "ui/document/document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"

namespace earshot {

/// Edits the selected group's knowledge base: the kinds of event that it knows, and the cues of each. Editing a kind
/// from the catalogue gives the group its own copy.
class KnowledgeBaseEditor : public QWidget {
    Q_OBJECT

public:
    explicit KnowledgeBaseEditor(Document& document);

private:
    Index selectedGroup() const { return document_.selectedIndex(ItemKind::Group); }
    std::vector<EventKind> knownKinds() const;
    void showKnownKinds();
    void changeKind(const QString& text, const std::function<void(EventKind&)>& apply);
    void addKind();
    void forgetKind();
    void rename();
    void editCue(Index row, int column, const QString& text);

    Document& document_;
    /// The id of the event kind that is shown.
    std::string kind_;
    QComboBox* kinds_ = makeChoice();
    QPushButton* add_ = makeButton(tr("New"), "add-kind", tr("Adds a kind of event that only this group knows"));
    QPushButton* forget_ = makeButton(tr("Forget"), "forget-kind");
    QLineEdit* name_ = new QLineEdit;
    QCheckBox* dangerous_ = new QCheckBox(tr("Dangerous"));
    DataTable* cues_ = new DataTable({tr("Sense"), tr("Type"), tr("Minimum"), tr("Maximum")});
    QPushButton* add_cue_ = makeButton(tr("Add cue"), "add-cue");
    QPushButton* remove_cue_ = makeButton(tr("Remove cue"), "remove-cue");
    QLabel* note_ = makeLabel({}, "note");
};

}  // namespace earshot
