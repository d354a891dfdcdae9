#pragma once

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

#include "core/assessment/study/design_option.h"
#include "ui/document/document.h"

namespace earshot {

/// The design options of a study. They are remembered for each scene file, and are no part of the scene.
class OptionsEditor : public QWidget {
    Q_OBJECT

public:
    explicit OptionsEditor(const Document& document);

    const std::vector<DesignOption>& options() const { return options_; }
    void setOptions(std::vector<DesignOption> options);

private:
    void fillMenu(QMenu& menu);
    void add(DesignOption option);
    void askForSweep();
    void askForScene();
    void showChosen();
    void takeEdits();
    void recall();
    void remember() const;

    const Document& document_;
    std::vector<DesignOption> options_;
    QListWidget* list_ = new QListWidget;
    QLineEdit* name_ = new QLineEdit;
    QPlainTextEdit* changes_ = new QPlainTextEdit;
    QPushButton* remove_;
};

}  // namespace earshot
