#pragma once

#include "ui/features/occupants/knowledge_base_editor.h"
#include "ui/forms/field_form.h"

namespace earshot {

/// Edits what one group can perceive, how far it trusts each sense, how it decides, and its knowledge base of events.
class SensesPanel : public QWidget {
    Q_OBJECT

public:
    explicit SensesPanel(Document& document);

    /// Shows the group with this index in the scene.
    void selectGroup(Index group);

signals:
    /// The user has chosen a group. The panel shows it only once selectGroup() is called.
    void groupChosen(earshot::Index group);

private:
    void showGroup();

    Document& document_;
    Index group_ = 0;
    QComboBox* groups_ = makeChoice();
    FieldForm<Senses>* senses_;
    FieldForm<Group>* decision_form_;
    KnowledgeBaseEditor* knowledge_base_;
};

}  // namespace earshot
