#pragma once

#include <functional>
#include <variant>

#include "core/project/editing/items.h"

namespace earshot {

/// One value of a scene as an editor needs it, made from the field tables. It refers into the scene that it came from,
/// so it lasts only until that changes.
struct Property {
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
    using Value = std::variant<std::monostate, double, bool, std::string>;

    /// Unique among its siblings. For a field, the key in the scene file.
    std::string key{};
    std::string label{};
    /// That of the field which it is, or is a part of.
    FieldInfo info{};
    Form form = Form::Parent;
    /// A parent's is a summary.
    Value value{};
    std::vector<std::string> choices{};
    /// Only for what may be left out.
    std::optional<bool> is_given{};

    // Each of these is empty where it does not apply. They may throw InputError.
    std::function<void(const Value&)> set{};
    std::function<void(bool)> give{};
    std::function<void()> append{};
    std::function<void()> remove{};
    std::function<std::vector<Property>()> children{};
};

/// Those of one item, but for the lists that hold other items. `catalogue` must outlive them.
std::vector<Property> propertiesOf(Scene& scene, const Item& item, const Catalogue& catalogue);

/// Follows keys down from an item.
std::optional<Property> findProperty(std::vector<Property> properties, std::span<const std::string> path);

/// Calls `change` with the property at a path, for each of the items that has one. Then the stairs are refitted, if a
/// level changed.
void changeProperty(Scene& scene, const Items& items, std::span<const std::string> path, const Catalogue& catalogue,
                    const std::function<void(const Property&)>& change);

}  // namespace earshot
