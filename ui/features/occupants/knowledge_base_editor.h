#pragma once

#include <QCheckBox>
#include <QLineEdit>

#include "ui/document/document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"

namespace earshot {

/// One group's event knowledge base. An edit to a kind from the catalogue makes it that group's own belief.
class LoreEditor : public QWidget {
    Q_OBJECT

public:
    explicit LoreEditor(Document& document);

    void showGroup(Index group);

private:
    std::vector<EventKind> lore() const;
    void showLore();
    void changeKind(const QString& text, const std::function<void(EventKind&)>& apply);
    void addKind();
    void forgetKind();
    void rename();
    void editCue(Index row, int column, const QString& text);

    Document& document_;
    Index group_ = kNone;
    /// The id of the one that is shown.
    std::string kind_;
    QComboBox* kinds_ = makeChoice();
    QPushButton* add_ = makeButton(tr("New"), "add-kind", tr("Adds a kind of event that only this group knows"));
    QPushButton* forget_ = makeButton(tr("Forget"), "forget-kind");
    QLineEdit* name_ = new QLineEdit;
    QCheckBox* dangerous_ = new QCheckBox(tr("Dangerous"));
    DataTable* cues_ = new DataTable({tr("Sense"), tr("Type"), tr("Least"), tr("Most")});
    QPushButton* add_cue_ = makeButton(tr("Add cue"), "add-cue");
    QPushButton* remove_cue_ = makeButton(tr("Remove cue"), "remove-cue");
    QLabel* note_ = makeLabel({}, "note");
};

}  // namespace earshot
