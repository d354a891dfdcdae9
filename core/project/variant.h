#pragma once

#include "core/project/references.h"

namespace earshot {

/// The keys of a design or a scenario that hold changes to single objects.
inline constexpr std::array<std::string_view, 4> kChangeKeys{"door_states", "remove", "add", "change"};

/// One difference between a design or scenario and the scene that it is applied to.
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

/// A named design or scenario. A design is applied to the top level of its project, and a scenario to the result.
struct Variant {
    std::string id{};
    std::vector<Change> changes{};
    std::vector<Unread> unread{};

    bool operator==(const Variant&) const = default;

    /// Whether the variant replaces the whole value of this key, or adds or removes objects in it.
    bool changesMembership(std::string_view key) const;
    /// Whether the variant adds the object with this id itself, or replaces the list that would hold it.
    bool overrides(std::string_view key, std::string_view object) const;
};

/// The field of a scene, or of a storey, that a change may name. It is null for any other key.
const Field* changeableField(std::string_view key);

/// The object of a scene that a Remove or a Set names, or null.
ConstValue targetOf(const Change& change, const Scene& scene);

/// Applies a variant to a scene. A change that names no object is skipped, and reported as an error under `subject`.
void applyVariant(const Variant& variant, Scene& scene, const Subject& subject, Problems& problems);

/// The inverse of applyVariant(). `edited` is the result of applying the variant to `beneath` and then editing it. The
/// variant's changes are recomputed for the keys of its `scope`, and for whatever it had already changed. Those parts
/// of `edited` are reset to their values in `beneath`, so that the rest of the edit can be passed down.
void extractVariantChanges(Variant& variant, Scope scope, const Scene& beneath, Scene& edited);

/// Updates the ids and references in a variant after a renaming or a deletion.
void followRenaming(Variant& variant, const Renaming& renaming);

}  // namespace earshot
