#pragma once

#include <QTimer>
#include <QToolButton>

#include "ui/forms/property_field.h"

namespace earshot {

/// Edits some properties of one item, or of several items of one kind, and follows the document. Each edit is an undo
/// step. The form is as tall as its rows, so a
/// long one belongs in a scroll area.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    /// `contents` is asked again after each change of the scene or the selection.
    PropertyForm(Document& document, std::function<FormContents()> contents);
    /// Shows keys of the selected item while it is the only one and is of this kind. ItemKind::Scene stands for the
    /// scene, whatever is selected.
    PropertyForm(Document& document, ItemKind kind, const std::vector<std::string>& keys,
                 const PropertyPath& root = {});

    /// Asks for the contents again, once control returns to the event loop.
    void refreshSoon() { timer_.start(); }
    /// Expands the row at a path of keys, and those that hold it.
    void expand(PropertyPath path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    /// Keeps the fields that can show the rows, so that an open list stays open, and replaces the others.
    void showRows(std::span<const PropertyRow> rows, bool is_same_subject);
    PropertyField* makeField(std::span<const PropertyRow> rows);
    void removeField(PropertyField& field, bool is_same_subject);
    /// Makes the Tab key go down the fields, whatever the order in which they were made.
    void orderTabs();
    /// Changes the property of those of the items in `made_for` that are still the form's. It may throw InputError.
    void change(const FormContents& made_for, const PropertyPath& path, const QString& text,
                const std::function<void(const Property&)>& apply);

    Document& document_;
    std::function<FormContents()> contents_;
    /// What the fields were made for.
    FormContents shown_;
    QVBoxLayout* column_ = new QVBoxLayout(this);
    /// The fields, by their signatures.
    std::multimap<QString, PropertyField*> fields_;
    QToolButton* more_ = new QToolButton;
    QTimer timer_;
    std::set<PropertyPath> expanded_{{"sound"}, {"settings"}};
};

}  // namespace earshot
