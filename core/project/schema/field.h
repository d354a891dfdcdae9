#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/enum_names.h"
#include "core/base/problem.h"

namespace earshot {

struct ValueType;
template <class Void>
class BasicValue;
/// A reference to any value of a scene, with its type. See value.h.
using Value = BasicValue<void>;
/// A read-only Value.
using ConstValue = BasicValue<const void>;

/// A struct of the scene. Its `schema()` gives its field table, which drives reading, writing, checking, renaming, the
/// editors and the key reference.
template <class T>
concept HasSchema = requires { T::schema(); };

/// What becomes of a reference when the object that it names is deleted.
enum class OnDelete : std::uint8_t {
    /// The id is cleared, or dropped from its list.
    Forget,
    /// The whole list is cleared, since a part of it would be wrong.
    ForgetAll,
    /// The id stays and shows as an error, because dropping it would silently widen what the key allows.
    Keep,
    /// The object that holds the reference is deleted too.
    DeleteOwner
};

/// Says that a field holds ids, and of which kind of object.
struct Reference {
    /// The schema of that kind. It is null for a field that is no reference.
    const ValueType& (*kind)() = nullptr;
    OnDelete on_delete = OnDelete::Forget;
    /// Returns why an object may not be named, as the end of "'key' names ...", or an empty string if it may.
    std::string (*rejection_reason)(ConstValue target) = nullptr;
    /// The id may be left out while the scene has only one object of that kind.
    bool is_implied_by_only_one = false;
    /// Returns whether the field is in use in an object. If it is null, the field always is.
    bool (*applies)(ConstValue owner) = nullptr;

    /// Whether the field is in use in the object `owner`.
    bool appliesTo(const ConstValue& owner) const;
};

/// The reference of a field that names objects of one kind.
template <class Target>
constexpr Reference refersTo(OnDelete on_delete = OnDelete::Forget,
                             std::string (*rejection_reason)(ConstValue) = nullptr) {
    return {&Target::schema, on_delete, rejection_reason};
}

/// Which part of a project takes an edit of a field, while a design or a scenario is selected.
enum class Scope : std::uint8_t {
    /// The same as the field that holds this one, or else Project.
    Inherited,
    /// All designs and scenarios share it.
    Project,
    Design,
    Scenario
};

/// The description of one key in a field table: how it is named, shown, checked and scoped.
struct FieldInfo {
    std::string_view key{};
    std::string_view label{};
    std::string_view unit{};
    Range range{};
    bool required = false;
    std::string_view help{};
    Reference reference{};
    Scope scope = Scope::Inherited;
};

/// A key or value in the file that could not be read. Every check reports it, and saving writes it back unchanged.
struct Unread {
    /// Empty when the whole object was of the wrong type.
    std::string key{};
    /// Empty when a required key was missing.
    std::string json{};
    Severity severity = Severity::Error;
    std::string message{};
    bool operator==(const Unread&) const = default;
};

/// Whether the file lacked this key or held something unreadable there, which has then been reported already.
bool isUnread(std::span<const Unread> unread, std::string_view key);

/// Forgets whatever unreadable value the file had for a key, once that key has been set.
void forgetUnread(std::vector<Unread>& unread, std::string_view key);

/// What messages call a kind of object, such as "call point".
std::string_view kindOf(const ValueType& type);
/// The same name for the kind of a C++ type.
template <HasSchema T>
std::string_view kindOf() {
    return kindOf(T::schema());
}

/// An object of a type in which every field has its default.
const void* defaultsOf(const ValueType& type);
/// The row for the member of `object` that lies at this address.
const FieldInfo& fieldAt(const ValueType& type, const void* object, const void* member);

/// The row of a member in its struct's field table.
template <HasSchema Owner, class T>
const FieldInfo& fieldFor(T Owner::* member) {
    const auto* defaults = static_cast<const Owner*>(defaultsOf(Owner::schema()));
    return fieldAt(Owner::schema(), defaults, &(defaults->*member));
}

/// Sets one field, and forgets whatever unreadable value the file had for it.
template <HasSchema Owner, class T>
void assign(Owner& object, T Owner::* member, const std::type_identity_t<T>& value) {
    object.*member = value;
    forgetUnread(object.unread, fieldFor(member).key);
}

/// The position of the object with this id, or kNone.
template <class Objects>
Index indexOf(const Objects& objects, std::string_view id) {
    for (Index i = 0; i < objects.size(); ++i) {
        if (objects[i].id == id) {
            return i;
        }
    }
    return kNone;
}

/// The position of the storey that an object names, or kNone. No id means the only storey, if there is just one.
template <class Storeys>
Index findStorey(const Storeys& storeys, std::string_view id) {
    return id.empty() && storeys.size() == 1 ? 0 : indexOf(storeys, id);
}

/// Names an object in messages.
template <HasSchema T>
Subject subjectOf(const T& object) {
    Subject subject{.kind = std::string(kindOf<T>())};
    if constexpr (requires { object.id; }) {
        subject.id = object.id;
    }
    return subject;
}

}  // namespace earshot
