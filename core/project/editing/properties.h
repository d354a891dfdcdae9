#pragma once

#include <functional>
#include <variant>

#include "core/project/editing/items.h"

namespace earshot {

/// One value of a scene as an editor needs it, made from the field tables. It points into its scene, so it is valid
/// only until that scene changes.
struct Property {
    /// The kind of control that edits a property.
    enum class Form {
        /// It has only children.
        Parent,
        Number,
        Whole,
        Flag,
        Text,
        /// One of `choices`.
        Choice,
        /// A name, for which `choices` are offered.
        Name,
        File
    };
    /// The value that a property shows or is set to.
    using Value = std::variant<std::monostate, double, bool, std::string>;

    /// Unique among its siblings. For a field, the key in the scene file.
    std::string key{};
    std::string label{};
    /// The description of the field that the property is, or is a part of.
    FieldInfo info{};
    Form form = Form::Parent;
    /// The current value. For a parent it is a summary of the children.
    Value value{};
    std::vector<std::string> choices{};
    /// Whether an optional value is present. It is empty for a value that cannot be left out.
    std::optional<bool> is_given{};

    // Each of these is empty where it does not apply. They may throw InputError.
    std::function<void(const Value&)> set{};
    /// Adds or removes an optional value.
    std::function<void(bool)> give{};
    std::function<void()> append{};
    std::function<void()> remove{};
    std::function<std::vector<Property>()> children{};
};

/// The properties of one item, except for the lists that hold other items. `catalogue` must outlive them.
std::vector<Property> propertiesOf(Scene& scene, const Item& item, const Catalogue& catalogue);

/// Finds the nested property at a path of keys.
std::optional<Property> findProperty(std::vector<Property> properties, std::span<const std::string> path);

/// Calls `change` with the property at a path, for each of the items that has one. If that can change a storey's
/// elevation or a stair's storeys, it then fits the stairs to their storeys again.
void changeProperty(Scene& scene, const Items& items, std::span<const std::string> path, const Catalogue& catalogue,
                    const std::function<void(const Property&)>& change);

}  // namespace earshot
