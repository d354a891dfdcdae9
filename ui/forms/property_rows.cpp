#include "ui/forms/property_rows.h"

namespace earshot {
namespace {

/// The properties of each item, at one level.
using PropertyLists = std::vector<std::vector<Property>>;

/// The property of each list that matches `first` in key, unit and form, or nothing unless every list shows one.
std::vector<Property> matchingProperties(const PropertyLists& lists, const Property& first) {
    std::vector<Property> all;
    for (const std::vector<Property>& list : lists) {
        const auto found = std::ranges::find(list, first.key, &Property::key);
        if (found == list.end() || found->is_hidden || found->info.unit != first.info.unit ||
            found->form != first.form) {
            return {};
        }
        all.push_back(*found);
    }
    return all;
}

/// The row that stands for the same property of several items.
PropertyRow rowFor(const std::vector<Property>& all, const PropertyPath& path, bool is_inline) {
    PropertyRow row{.path = path, .property = all.front(), .is_inline = is_inline};
    for (const Property& other : all) {
        row.is_mixed = row.is_mixed || other.value != all.front().value || other.is_given != all.front().is_given;
        row.property.is_unchanged = row.property.is_unchanged && other.is_unchanged;
        if (other.by_default != all.front().by_default) {
            row.property.by_default = {.text = "Default: mixed"};
        }
        if (!other.children) {
            row.property.children = nullptr;
        }
    }
    const bool is_empty_list = row.property.append && row.property.value == Property::Value();
    row.is_expandable = row.property.children && !row.property.has_inline_children && !is_empty_list;
    return row;
}

void collectRows(const PropertyLists& lists, const PropertyPath& parent, bool is_inline,
                 const std::set<PropertyPath>& expanded, std::vector<PropertyRow>& rows) {
    for (const Property& first : lists.front()) {
        const std::vector<Property> all = matchingProperties(lists, first);
        if (all.empty() || (lists.size() > 1 && parent.empty() && first.key == "id")) {
            continue;
        }
        PropertyPath path = parent;
        path.push_back(first.key);
        rows.push_back(rowFor(all, path, is_inline));
        PropertyRow& row = rows.back();
        row.is_expanded = row.is_expandable && expanded.contains(path);
        if (row.is_expanded || (row.property.children && first.has_inline_children)) {
            PropertyLists children(all.size());
            std::ranges::transform(all, children.begin(), [](const Property& one) { return one.children(); });
            collectRows(children, path, first.has_inline_children, expanded, rows);
        }
    }
}

std::vector<Property> chosenProperties(std::vector<Property> all, const FormContents& contents) {
    if (!contents.root.empty()) {
        const std::optional<Property> root = findProperty(all, contents.root);
        all = root && root->children ? root->children() : std::vector<Property>();
    }
    if (contents.keys.empty()) {
        return all;
    }
    std::vector<Property> chosen;
    for (const std::string& key : contents.keys) {
        std::ranges::copy_if(all, std::back_inserter(chosen), [&key](const Property& one) { return one.key == key; });
    }
    if (std::ranges::count(contents.keys, "id") > 0) {
        std::ranges::copy_if(all, std::back_inserter(chosen),
                             [](const Property& one) { return one.key.starts_with('?'); });
    }
    return chosen;
}

}  // namespace

std::vector<PropertyRow> rowsOf(Scene& scene, const Catalogue& catalogue, const FormContents& contents,
                                const std::set<PropertyPath>& expanded) {
    PropertyLists lists(contents.items.size());
    std::ranges::transform(contents.items, lists.begin(), [&](const Item& item) {
        return chosenProperties(propertiesOf(scene, item, catalogue), contents);
    });
    std::vector<PropertyRow> rows;
    if (!lists.empty()) {
        collectRows(lists, {}, false, expanded, rows);
    }
    return rows;
}

Index foldRareRows(const FormContents& contents, std::vector<PropertyRow>& rows) {
    std::vector<PropertyPath> folded;
    for (const PropertyRow& row : rows) {
        if (contents.is_rare && row.property.is_unchanged && contents.is_rare(row.path)) {
            folded.push_back(row.path);
        }
    }
    std::erase_if(rows, [&folded](const PropertyRow& row) {
        return std::ranges::any_of(folded, [&row](const PropertyPath& path) {
            return std::ranges::mismatch(path, row.path).in1 == path.end();
        });
    });
    return folded.size();
}

}  // namespace earshot
