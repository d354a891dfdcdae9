#pragma once

#include "ui/forms/property_form.h"

namespace earshot {

/// Edits the properties of any items, under a heading that says what they are. Items of one kind are edited at once,
/// and rare keys are folded away while they are unchanged.
class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(Document& document);

    /// Chooses the items to edit, and the keys to show. With no keys, all are shown.
    void setSubject(const Items& items, const std::vector<std::string>& keys);
    /// Expands the row at a path of keys, and those that hold it.
    void expand(const PropertyPath& path) { form_->expand(path); }

private:
    /// The items of the subject that are of the chosen kind, or else of the first kind.
    FormContents contents() const;

    QLabel* heading_ = makeLabel({}, "heading");
    /// Shown in place of the heading while items of several kinds are selected.
    QComboBox* kinds_ = makeChoice();
    PropertyForm* form_;
    std::map<ItemKind, Items> subject_;
    std::vector<std::string> keys_;
    ItemKind kind_ = ItemKind::Room;
};

}  // namespace earshot
