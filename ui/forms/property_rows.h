#pragma once

#include <set>

#include "core/project/editing/properties.h"

namespace earshot {

/// Says which properties a form shows, and of what.
struct FormContents {
    /// The items to edit together, which are all of one kind.
    Items items{};
    /// The object within each item that has the keys, such as its "senses". It is empty for the item itself.
    PropertyPath root{};
    /// The keys to show, in order. If there are none, all are shown. What could not be read goes with "id".
    std::vector<std::string> keys{};
    /// Whether a key is folded away while it is unchanged. It may be empty.
    std::function<bool(const PropertyPath&)> is_rare{};
    /// Adds the object at `root` to a scene that lacks it. It may be empty.
    std::function<void(Scene&)> add_root{};
};

/// One property that all of a form's items have.
struct PropertyRow {
    /// Its keys, from the form's root.
    PropertyPath path{};
    Property property{};
    /// The items differ in its value.
    bool is_mixed = false;
    /// It shares a line with its siblings, as X and Y do.
    bool is_inline = false;
    /// Its children can be shown or hidden.
    bool is_expandable = false;
    bool is_expanded = false;
};

/// Lists the properties that a form's items share, each followed by its children if they are inline or it is expanded.
/// The rows point into the scene and the catalogue.
std::vector<PropertyRow> rowsOf(Scene& scene, const Catalogue& catalogue, const FormContents& contents,
                                const std::set<PropertyPath>& expanded);

/// Takes out the rows of the rare keys that all of the items leave unchanged, and returns the number of those keys.
Index foldRareRows(const FormContents& contents, std::vector<PropertyRow>& rows);

}  // namespace earshot
