#pragma once

#include "ui/features/occupants/knowledge_base_editor.h"
#include "ui/forms/field_form.h"

namespace earshot {

/// What one group can perceive, how far it trusts each sense, and what it knows of events.
class SensesPanel : public QWidget {
    Q_OBJECT

public:
    explicit SensesPanel(Document& document);

    void selectGroup(Index group);

signals:
    void groupChosen(earshot::Index group);

private:
    void showGroup();

    Document& document_;
    Index group_ = 0;
    QComboBox* groups_ = makeChoice();
    FieldForm<Senses>* senses_;
    FieldForm<Group>* deciding_;
    LoreEditor* lore_;
};

}  // namespace earshot
