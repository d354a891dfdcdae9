#pragma once

#include "core/project/references.h"

namespace earshot {

/// One way in which a design or a scenario differs from what lies beneath it.
struct Change {
    /// Changes are applied in this order.
    enum class Action : std::uint8_t {
        /// `value` takes the place of the whole key.
        Replace,
        /// The object `id` is left out of its list.
        Remove,
        /// `value` is one more object for the list.
        Add,
        /// The `fields` of the object `id`, or of the settings, are those of `value`.
        Set
    };

    Action action = Action::Replace;
    /// A key of the scene; or, for Set, also "rooms" or "doors".
    std::string key{};
    std::string id{};
    std::vector<std::string> fields{};
    OwnedValue value{};

    bool operator==(const Change&) const = default;
};

/// A named design or scenario. A design lies over the top level of its project, and a scenario over the design.
struct Variant {
    std::string id{};
    std::vector<Change> changes{};
    std::vector<Unread> unread{};

    bool operator==(const Variant&) const = default;

    /// Whether it gives this key whole, or adds or removes objects of it.
    bool reshapes(std::string_view key) const;
    /// Whether the object of this id is one that it gives itself, or is hidden by a list that it gives.
    bool overrides(std::string_view key, std::string_view object) const;
};

/// The field of a scene, or of a storey, that a change may name. It is null for any other key.
const Field* changeableField(std::string_view key);

/// The object of a scene that a Remove or a Set names, or null.
ConstValue targetOf(const Change& change, const Scene& scene);

/// Lays a variant over a scene. A change that names no object is left out, and `problems` gains an error for it under
/// `subject`.
void applyVariant(const Variant& variant, Scene& scene, const Subject& subject, Problems& problems);

/// The inverse of applyVariant(). `edited` is the variant laid over `beneath`, after an edit. The variant takes the
/// part of it that is its own: the keys of its `scope`, and whatever it had changed already. That part of `edited` is
/// put back as it is in `beneath`, so that the rest of the edit can be passed down.
void takeOwnPart(Variant& variant, Scope scope, const Scene& beneath, Scene& edited);

/// Makes all that a variant names follow a renaming or a deletion.
void followRenaming(Variant& variant, const Renaming& renaming);

}  // namespace earshot
