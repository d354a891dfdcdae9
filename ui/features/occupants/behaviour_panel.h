#pragma once

#include "ui/forms/field_form.h"

namespace earshot {

/// Edits one occupant group's activity before the alarm, its wayfinding, its walking and its staff duties. It also adds
/// and removes groups.
class BehaviourPanel : public QWidget {
    Q_OBJECT

public:
    explicit BehaviourPanel(Document& document);

    /// Shows the group with this index in the scene.
    void selectGroup(Index group);

signals:
    /// The user has chosen a group. The panel shows it only once selectGroup() is called.
    void groupChosen(earshot::Index group);

private:
    FieldForm<Group>& addSection(const QString& heading);
    void addSections();
    void addGroup();
    /// Renames the group and every reference to it. Always returns false, which leaves the form nothing to apply.
    bool renameGroup(const std::string& id);
    void removeGroup();
    void showGroup();

    Document& document_;
    Index group_ = 0;
    QComboBox* groups_ = makeChoice();
    QPushButton* add_ = makeButton(tr("Add"), "add-group", tr("Adds a group of one person"));
    QPushButton* remove_ = makeButton(tr("Remove"), "remove-group");
    std::vector<FieldForm<Group>*> forms_;
    /// Editors that apply only to some groups, each with the test that enables it.
    std::vector<std::pair<QWidget*, std::function<bool(const Group&)>>> conditional_;
};

}  // namespace earshot
