#pragma once

#include "ui/forms/field_form.h"

namespace earshot {

/// What one group does before the alarm, how it walks and finds its way, and its duties.
class BehaviourPanel : public QWidget {
    Q_OBJECT

public:
    explicit BehaviourPanel(Document& document);

    void selectGroup(Index group);

signals:
    void groupChosen(earshot::Index group);

private:
    FieldForm<Group>& addSection(const QString& heading);
    void addSections();
    void addGroup();
    /// Whatever names the group follows. Always false, which leaves the form nothing to apply.
    bool renameGroup(const std::string& id);
    void removeGroup();
    void showGroup();

    Document& document_;
    Index group_ = 0;
    QComboBox* groups_ = makeChoice();
    QPushButton* add_ = makeButton(tr("Add"), "add-group", tr("Adds a group of one person"));
    QPushButton* remove_ = makeButton(tr("Remove"), "remove-group");
    std::vector<FieldForm<Group>*> forms_;
    /// Editors that apply only to some groups.
    std::vector<std::pair<QWidget*, std::function<bool(const Group&)>>> conditional_;
};

}  // namespace earshot
