#include "core/project/variant.h"

#include <map>

#include <fmt/core.h>

#include "core/base/spelling.h"

namespace earshot {
namespace {

using ChangeAction = Change::Action;

/// The objects that a key holds, by id. The settings have the empty id.
template <class AnyValue, class AnyScene>
std::map<std::string, AnyValue, std::less<>> objectsUnder(const Field& field, AnyScene& scene) {
    const ValueType* kind = field.type().listedKind();
    if (kind == nullptr) {
        return {{"", AnyValue(scene)[field]}};
    }
    std::map<std::string, AnyValue, std::less<>> objects;
    for (const AnyValue& list : listsOfKind(scene, *kind)) {
        for (Index i = 0; i < list.size(); ++i) {
            objects.emplace(*list.part(i).id(), list.part(i));
        }
    }
    return objects;
}

template <class AnyValue, class AnyScene>
AnyValue findTarget(const Change& change, AnyScene& scene) {
    const Field& field = *changeableField(change.key);
    const ValueType* kind = field.type().listedKind();
    if (kind == nullptr) {
        return AnyValue(scene)[field];
    }
    for (const AnyValue& list : listsOfKind(scene, *kind)) {
        if (const Index found = list.indexOf(change.id); found != kNone) {
            return list.part(found);
        }
    }
    return {};
}

/// Applies one change. Returns false if it names no object.
bool applyChange(const Change& change, Scene& scene) {
    const Value whole = Value(scene)[change.key];
    const ConstValue given = change.value.get();
    if (change.action == ChangeAction::Replace) {
        whole.assign(given);
        forgetUnread(scene.unread, change.key);
        return true;
    }
    if (change.action == ChangeAction::Add) {
        whole.append().assign(given);
        return true;
    }
    const auto target = findTarget<Value>(change, scene);
    if (target && change.action == ChangeAction::Remove) {
        whole.erase(whole.indexOf(change.id));
    } else if (target) {
        for (const std::string& key : change.fields) {
            target[key].assign(given[key]);
            forgetUnread(target.unread(), key);
        }
        std::ranges::copy(given.unread(), std::back_inserter(target.unread()));
    }
    return static_cast<bool>(target);
}

/// Works out a variant's changes again from an edited scene.
class VariantChangeExtractor {
public:
    VariantChangeExtractor(const Variant& before, Scope scope, const Scene& beneath, Scene& edited)
        : before_(before), scope_(scope), beneath_(beneath), edited_(edited) {}

    std::vector<Change> take() {
        // A change that names nothing is an error for the user to mend, so it is kept.
        std::ranges::copy_if(before_.changes, std::back_inserter(changes_), [this](const Change& change) {
            return !change.id.empty() && !targetOf(change, beneath_) && !targetOf(change, edited_);
        });
        for (const Field& field : Scene::schema().fields) {
            const bool is_own = field.type().form != Form::Object &&
                                (field.scope == scope_ || earlier(ChangeAction::Replace, field.key) != nullptr ||
                                 (field.key == "storeys" && before_.changesMembership(field.key)));
            if (!is_own && before_.changesMembership(field.key)) {
                takeOwnMembers(field);
            }
            is_own ? takeKey(field) : takeObjectFields(field);
        }
        for (const Field& field : Storey::schema().fields) {
            if (!before_.changesMembership("storeys")) {
                takeObjectFields(field);
            }
        }
        std::ranges::stable_sort(changes_, {}, &Change::action);
        return std::move(changes_);
    }

private:
    const Change* earlier(ChangeAction action, std::string_view key, std::string_view id = {}) const {
        const auto found = std::ranges::find_if(before_.changes, [&](const Change& change) {
            return change.action == action && change.key == key && change.id == id;
        });
        return found == before_.changes.end() ? nullptr : &*found;
    }

    /// A list is kept as changes to single objects where those give it exactly, so that it goes on following the list
    /// beneath.
    void takeKey(const Field& field) {
        const Value own = Value(edited_)[field];
        const ConstValue inherited = ConstValue(beneath_)[field];
        const OwnedValue wanted(own);
        const auto first = static_cast<std::ptrdiff_t>(changes_.size());
        const bool was_whole = earlier(ChangeAction::Replace, field.key) != nullptr;
        if (!was_whole && field.type().listedKind() != nullptr) {
            takeListChanges(field);
        }
        own.assign(inherited);
        std::for_each(changes_.begin() + first, changes_.end(),
                      [this](const Change& change) { applyChange(change, edited_); });
        if (was_whole || !own.equals(wanted.get())) {
            changes_.erase(changes_.begin() + first, changes_.end());
            changes_.push_back({.action = ChangeAction::Replace, .key = std::string(field.key), .value = wanted});
        }
        own.assign(inherited);
    }

    /// For a list that is not the variant's own, such as the alarms in a scenario in which one has failed. The variant
    /// keeps what it had added and removed, and the rest of the list is passed down with the removed objects put back.
    void takeOwnMembers(const Field& field) {
        const Value list = Value(edited_)[field];
        const ConstValue inherited = ConstValue(beneath_)[field];
        OwnedValue rest(field.type());
        Index restored = 0;
        const auto restore_up_to = [&](Index end) {
            for (; restored < std::min(end, inherited.size()); ++restored) {
                if (const Change* removal = earlier(ChangeAction::Remove, field.key, *inherited.part(restored).id())) {
                    changes_.push_back(*removal);
                    rest.edit().append().assign(inherited.part(restored));
                }
            }
        };
        for (Index i = 0; i < list.size(); ++i) {
            std::string& id = *list.part(i).id();
            if (before_.overrides(field.key, id)) {
                changes_.push_back(
                    {.action = ChangeAction::Add, .key = std::string(field.key), .value = OwnedValue(list.part(i))});
                continue;
            }
            // A new object may have been given the id of one that the variant hides.
            if (earlier(ChangeAction::Remove, field.key, id) != nullptr) {
                const std::string stem = id;
                std::string fresh = stem;
                for (int number = 2; list.indexOf(fresh) != kNone || inherited.indexOf(fresh) != kNone; ++number) {
                    fresh = fmt::format("{}-{}", stem, number);
                }
                id = fresh;
            }
            restore_up_to(inherited.indexOf(id));
            rest.edit().append().assign(list.part(i));
        }
        restore_up_to(kNone);
        list.assign(rest.get());
    }

    void takeListChanges(const Field& field) {
        auto inherited = objectsUnder<ConstValue>(field, beneath_);
        const auto own = objectsUnder<Value>(field, edited_);
        // An object that takes the id of a removed one is new, and no change to that one.
        std::erase_if(inherited, [&](const auto& entry) {
            const bool is_removed =
                !own.contains(entry.first) || earlier(ChangeAction::Remove, field.key, entry.first) != nullptr;
            if (is_removed) {
                changes_.push_back({.action = ChangeAction::Remove, .key = std::string(field.key), .id = entry.first});
            }
            return is_removed;
        });
        forEachHeld(Value(edited_)[field], Form::Object, [&](const Value& object) {
            if (const auto found = inherited.find(*object.id()); found != inherited.end()) {
                takeFields(field, *object.id(), object, found->second, true);
            } else {
                changes_.push_back(
                    {.action = ChangeAction::Add, .key = std::string(field.key), .value = OwnedValue(object)});
            }
        });
    }

    /// For a key that is not the variant's own, but whose objects may have fields that are.
    void takeObjectFields(const Field& field) {
        const ValueType* kind = field.type().form == Form::Object ? &field.type() : field.type().listedKind();
        const bool is_scoped =
            kind != nullptr && (field.scope == scope_ || std::ranges::count(kind->fields, scope_, &Field::scope) > 0);
        if (!is_scoped && std::ranges::count(before_.changes, field.key, &Change::key) == 0) {
            return;
        }
        const auto inherited = objectsUnder<ConstValue>(field, beneath_);
        for (const auto& [id, object] : objectsUnder<Value>(field, edited_)) {
            if (const auto found = inherited.find(id); found != inherited.end()) {
                takeFields(field, id, object, found->second, false);
            }
        }
    }

    void takeFields(const Field& holder, const std::string& id, const Value& object, const ConstValue& inherited,
                    bool owns_all) {
        const Change* old = earlier(ChangeAction::Set, holder.key, id);
        Change change{.action = ChangeAction::Set, .key = std::string(holder.key), .id = id};
        const auto value = [&] {
            change.value = change.value.get() ? std::move(change.value) : OwnedValue(object.type());
            return change.value.edit();
        };
        for (const Field& field : object.type().fields) {
            const bool was_set = old != nullptr && std::ranges::count(old->fields, field.key) > 0;
            if (!owns_all && !was_set && (field.scope == Scope::Inherited ? holder.scope : field.scope) != scope_) {
                continue;
            }
            // A value that the user has written down stays, even where it equals the one beneath.
            if (!object[field].equals(inherited[field]) || (was_set && object[field].equals(old->value.get()[field]))) {
                change.fields.emplace_back(field.key);
                value()[field].assign(object[field]);
                object[field].assign(inherited[field]);
                std::ranges::copy_if(inherited.unread(), std::back_inserter(object.unread()),
                                     [&field](const Unread& entry) { return entry.key == field.key; });
            }
        }
        for (const Unread& entry : old != nullptr ? std::span(old->value.get().unread()) : std::span<const Unread>()) {
            if (std::erase(object.unread(), entry) > 0) {
                value().unread().push_back(entry);
            }
        }
        if (change.value.get()) {
            changes_.push_back(std::move(change));
        }
    }

    const Variant& before_;
    Scope scope_;
    const Scene& beneath_;
    Scene& edited_;
    std::vector<Change> changes_;
};

}  // namespace

bool Variant::changesMembership(std::string_view key) const {
    return std::ranges::any_of(
        changes, [key](const Change& change) { return change.key == key && change.action != ChangeAction::Set; });
}

bool Variant::overrides(std::string_view key, std::string_view object) const {
    return std::ranges::any_of(changes, [&](const Change& change) {
        const bool is_held =
            change.key == key || (change.key == "storeys" && Storey::schema().findField(key) != nullptr);
        return (is_held && change.action == ChangeAction::Replace) ||
               (change.key == key && change.action == ChangeAction::Add && *change.value.get().id() == object);
    });
}

const Field* changeableField(std::string_view key) {
    if (key == fieldFor(&Scene::name).key || key == fieldFor(&Scene::catalogue).key ||
        key == fieldFor(&Scene::documents).key) {
        return nullptr;
    }
    const Field* field = Scene::schema().findField(key);
    const Field* nested = Storey::schema().findField(key);
    return field == nullptr && nested != nullptr && nested->type().listedKind() != nullptr ? nested : field;
}

ConstValue targetOf(const Change& change, const Scene& scene) {
    return findTarget<ConstValue>(change, scene);
}

void applyVariant(const Variant& variant, Scene& scene, const Subject& subject, Problems& problems) {
    for (const Unread& entry : variant.unread) {
        problems.add({entry.severity, subject, entry.message});
    }
    for (const Change& change : variant.changes) {
        if (!applyChange(change, scene)) {
            constexpr Index kMostHinted = 100;
            const ValueType& kind = *changeableField(change.key)->type().listedKind();
            const std::vector<std::string> ids =
                problems.all().size() < kMostHinted ? idsOfKind(scene, kind) : std::vector<std::string>();
            problems.error(
                subject,
                fmt::format("It {} the {} '{}', and there is no such {}.{}",
                            change.action == ChangeAction::Remove ? "removes" : "changes", kind.name, change.id,
                            kind.name, suggestion(change.id, std::vector<std::string_view>(ids.begin(), ids.end()))));
        }
    }
}

void extractVariantChanges(Variant& variant, Scope scope, const Scene& beneath, Scene& edited) {
    const std::vector<Change> before = variant.changes;
    variant.changes = VariantChangeExtractor(variant, scope, beneath, edited).take();
    for (const Unread& entry : variant.unread) {
        // Saving would write the new changes in place of those that could not be read.
        if (variant.changes != before && std::ranges::count(kChangeKeys, entry.key) > 0 && !entry.json.empty()) {
            throw InputError(
                {scope == Scope::Design ? "design" : "scenario", variant.id},
                fmt::format("Correct its '{}' in the file before you edit it. {}", entry.key, entry.message));
        }
    }
    // What the variant's own list hid of a list that could not be read is kept for the file.
    for (const Change& change : before) {
        std::ranges::copy_if(beneath.unread, std::back_inserter(edited.unread), [&](const Unread& entry) {
            return change.action == ChangeAction::Replace && entry.key == change.key;
        });
    }
}

void followRenaming(Variant& variant, const Renaming& renaming) {
    std::erase_if(variant.changes, [&renaming](const Change& change) {
        return change.action == ChangeAction::Add && isDeletedWith(change.value.get(), renaming);
    });
    const std::string_view key = listFieldOf(*renaming.kind)->key;
    // Of two objects that are joined, the one that keeps its id keeps its changes.
    const auto changes_to = [&key](const std::string& id) {
        return [&key, &id](const Change& change) { return change.key == key && !id.empty() && change.id == id; };
    };
    if (renaming.from != renaming.to && std::ranges::any_of(variant.changes, changes_to(renaming.to))) {
        std::erase_if(variant.changes, changes_to(renaming.from));
    }
    for (Change& change : variant.changes) {
        if (change.value.get()) {
            followRenaming(change.value.edit(), renaming);
        }
        if (change.key == key && change.id == renaming.from && !renaming.from.empty() && !renaming.to.empty()) {
            change.id = renaming.to;
        }
    }
}

}  // namespace earshot
