#pragma once

#include <set>

#include <QTimer>
#include <QTreeWidget>

#include "ui/document/document.h"
#include "ui/forms/property_editor.h"

namespace earshot {

/// Edits every property of the selected items, or of the scene if nothing is selected. Several items of one kind are
/// edited at once. Each editor's object name is its path of keys, as in "/sound/tone_hz".
class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Path = std::vector<std::string>;

    /// One property that all of the selected items have.
    struct Row {
        Path path;
        Property property;
        /// The selected items differ in its value.
        bool is_mixed = false;
        /// It is shown beside its parent's name, as X and Y are.
        bool is_inline = false;
    };

    /// The selected items that are of the chosen kind, or the scene if nothing is selected.
    Items itemsToEdit();
    void refresh();
    /// Appends a row for each property that the items share, and for its visible children. `lists` holds the properties
    /// of each item at the level given by `path`.
    void collectRows(const std::vector<std::vector<Property>>& lists, const Path& path, bool is_inline,
                     std::vector<Row>& rows) const;
    void rebuild(const std::vector<Row>& rows);
    std::function<void(const Row&)> addEditor(const Row& row, QBoxLayout& box);
    void addButtons(const Row& row, QBoxLayout& box);
    void change(const Path& path, const QString& text, const std::function<void(const Property&)>& apply);
    void showHelp(const QString& text, bool is_error = false);

    Document& document_;
    QLabel* heading_ = makeLabel({}, "heading");
    /// Shown in place of the heading while items of several kinds are selected.
    QComboBox* kinds_ = makeChoice();
    QTreeWidget* tree_ = new QTreeWidget;
    QLabel* help_ = makeLabel({}, "callout");
    QTimer timer_;
    Items items_;
    ItemKind kind_ = ItemKind::Room;
    std::set<Path> expanded_{{"sound"}, {"settings"}, {"rating"}};
    /// A signature of the rows that the widgets were made for; they are rebuilt when it changes.
    QStringList structure_;
    /// For each row, the function that puts its current value in its editor.
    std::vector<std::function<void(const Row&)>> row_updaters_;
    /// An edit has been refused, and the reason stays in view until the next edit or selection.
    bool shows_error_ = false;
};

}  // namespace earshot
