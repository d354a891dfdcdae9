#pragma once

#include <QAction>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolBar>

#include "core/project/schema/field.h"

// The small widgets that every panel makes in the same way.

namespace earshot {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// A style sheet or an icon of the program's, with its colours as the present theme has them.
QString themedText(const QString& resource);
QIcon icon(const QString& name);

/// Makes an action with an icon, a shortcut and a tip that shows it. `name` is both the icon's and the object's.
QAction* makeAction(const QString& name, const QString& text, const QKeySequence& shortcut, QObject* parent);

/// Shows its text as typed, never as markup. `role` is one that the theme styles.
QLabel* makeLabel(const QString& text, const char* role = "");

/// These ignore the wheel until they have the focus, so that scrolling a panel edits nothing.
QComboBox* makeChoice(const QStringList& items = {});
QDoubleSpinBox* makeNumberBox(Range range, std::string_view unit, int decimals);

QPushButton* makeButton(const QString& text, const QString& name, const QString& tip = {});

/// Replaces the items only if they differ, so that an open list stays open.
void setItems(QComboBox& choice, const QStringList& items, Index current);

template <class Objects>
QStringList idsOf(const Objects& objects) {
    QStringList ids;
    for (const auto& object : objects) {
        ids << toQt(object.id);
    }
    return ids;
}

/// A toolbar of small icons, for the edge of a panel.
QToolBar* makeButtonRow(const QList<QAction*>& actions);

void showIconsOnly(QToolBar& toolbar, const QList<QAction*>& actions);

QFormLayout* makeForm(QWidget* parent = nullptr);
void addRow(QFormLayout& form, const QString& label, QWidget* field);
QWidget* sideBySide(std::initializer_list<QWidget*> widgets);
QWidget* stacked(std::initializer_list<QWidget*> widgets);

}  // namespace earshot
