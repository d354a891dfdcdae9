#pragma once

#include <QPointer>
#include <QVBoxLayout>

#include "ui/document/document.h"
#include "ui/forms/property_editor.h"
#include "ui/forms/property_rows.h"

namespace earshot {

/// The widgets of one property in a PropertyForm: its name, its editor and those of its inline children, its buttons,
/// and its note. Each editor's object name is its path of keys, as in "/sound/tone_hz".
class PropertyField : public QWidget {
    Q_OBJECT

public:
    /// Applies a function to the property at a path, as an undo step named `text`. It may throw InputError, which the
    /// field then shows.
    using Change = std::function<void(const PropertyPath& path, const QString& text,
                                      const std::function<void(const Property&)>& apply)>;

    /// `rows` are the property's row and those of its inline children.
    PropertyField(std::span<const PropertyRow> rows, const Document& document, Change change);

    /// Returns all that a field is made from. Rows with the same signature can be shown in the same field.
    static QString signatureOf(std::span<const PropertyRow> rows);
    /// Shows the rows' current values, without causing an edit.
    void showRows(std::span<const PropertyRow> rows);

signals:
    /// The user has asked to show or hide the property's children.
    void expansionToggled();

private:
    /// Adds a line with a name, and returns the layout that takes its editors.
    QHBoxLayout& addLine(const PropertyRow& row, const QString& name);
    void addGivenBox(const PropertyRow& row, QHBoxLayout& line);
    void addEditor(std::span<const PropertyRow> rows, Index row, QHBoxLayout& line);
    void addButtons(const PropertyRow& row, QHBoxLayout& line);
    void tryChange(const PropertyPath& path, const QString& text, const std::function<void(const Property&)>& apply);

    const Document& document_;
    Change change_;
    QVBoxLayout* lines_ = new QVBoxLayout(this);
    QLabel* note_;
    /// Says why an edit was refused, until the scene changes.
    QPointer<QLabel> refusal_;
    std::vector<std::function<void(std::span<const PropertyRow>)>> updaters_;
};

/// Gives a form of other rows the columns of the fields.
void lineUpWithProperties(QFormLayout& form);

}  // namespace earshot
