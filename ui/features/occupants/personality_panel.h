#pragma once

#include "ui/forms/field_form.h"

namespace earshot {

/// The switch for emotion, one group's personality and identity, and the figure that stands for them.
class MindsPanel : public QWidget {
    Q_OBJECT

public:
    explicit MindsPanel(Document& document);

    void selectGroup(Index group);

signals:
    void groupChosen(earshot::Index group);

private:
    QWidget* makeCharacterRow();
    void setCharacter(const std::optional<ModelFile>& file);
    void showGroup();
    void showDraw();

    Document& document_;
    Index group_ = 0;
    QComboBox* groups_ = makeChoice();
    FieldForm<Settings>* switch_;
    FieldForm<Personality>* form_;
    QWidget* compliance_ = nullptr;
    QWidget* children_ = nullptr;
    QLabel* drawn_ = makeLabel({}, "note");
    QLabel* character_ = makeLabel({});
    QPushButton* choose_ = makeButton(tr("Choose…"), "choose-character", toQt(fieldFor(&Group::character).help));
    QPushButton* remove_ = makeButton(tr("Remove"), "remove-character");
};

}  // namespace earshot
