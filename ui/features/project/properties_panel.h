#pragma once

#include <set>

#include <QTimer>
#include <QTreeWidget>

#include "ui/document/document.h"
#include "ui/forms/property_editor.h"

namespace earshot {

/// Edits every key of whatever is selected, or of the scene. Several things of a kind are edited at once.
/// Each editor is named by its keys from the top, as in "/sound/tone_hz".
class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Path = std::vector<std::string>;

    /// One property, as all of the selected things have it.
    struct Row {
        Path path;
        Property property;
        bool is_mixed = false;
        /// It is shown beside its parent's name, as X and Y are.
        bool is_inline = false;
    };

    /// Those of the selection that are of the chosen kind, or the scene.
    Items itemsToEdit();
    void refresh();
    /// `lists` has the properties of each selected thing at one level.
    void gather(const std::vector<std::vector<Property>>& lists, const Path& path, bool is_inline,
                std::vector<Row>& rows) const;
    void rebuild(const std::vector<Row>& rows);
    std::function<void(const Row&)> addEditor(const Row& row, QBoxLayout& box);
    void addButtons(const Row& row, QBoxLayout& box);
    void change(const Path& path, const QString& text, const std::function<void(const Property&)>& apply);
    void showHelp(const QString& text, bool is_fault = false);

    Document& document_;
    QLabel* heading_ = makeLabel({}, "heading");
    /// Shown in place of the heading while things of several kinds are selected.
    QComboBox* kinds_ = makeChoice();
    QTreeWidget* tree_ = new QTreeWidget;
    QLabel* help_ = makeLabel({}, "callout");
    QTimer timer_;
    Items items_;
    ItemKind kind_ = ItemKind::Room;
    std::set<Path> expanded_{{"sound"}, {"settings"}, {"rating"}};
    /// What the widgets were made for.
    QStringList structure_;
    /// By row.
    std::vector<std::function<void(const Row&)>> shows_;
    /// A refusal stays in sight until the next edit or selection.
    bool has_fault_ = false;
};

}  // namespace earshot
