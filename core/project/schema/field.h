#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "core/base/enum_names.h"
#include "core/base/problem.h"
#include "core/base/units.h"

namespace earshot {

/// One row of a field table. The tables drive reading, writing, range checks, the editors and the format reference.
struct FieldInfo {
    std::string_view key{};
    std::string_view label{};
    std::string_view unit{};
    Range range{};
    bool required = false;
    std::string_view help{};
};

template <class Owner, class Value>
struct Field : FieldInfo {
    Value Owner::* member;
};

template <class Owner, class Value>
constexpr Field<Owner, Value> field(Value Owner::* member, const FieldInfo& info) {
    return {info, member};
}

/// The rows of a table, as a function that calls its argument on each. A std::tuple of them would take seconds to
/// compile in every file that includes the scene.
template <class... Rows>
constexpr auto fieldRows(Rows... rows) {
    return [rows...](const auto& visit) { (visit(rows), ...); };
}

/// Specialised for each struct of the scene, with `kKind` (its name in messages) and the fieldRows() `kFields`.
template <class T>
struct Table;

template <class T>
concept Tabled = requires { Table<T>::kFields; };

template <Tabled T, class Visit>
void forEachField(const Visit& visit) {
    Table<T>::kFields(visit);
}

template <Tabled T>
std::vector<std::string_view> keysOf() {
    std::vector<std::string_view> keys;
    forEachField<T>([&keys](const FieldInfo& info) { keys.push_back(info.key); });
    return keys;
}

/// Something in the file that could not be understood. It is reported by every check, and written back as it was.
struct Unread {
    /// Empty when the whole object was of the wrong type.
    std::string key{};
    /// Empty when a required key was missing.
    std::string json{};
    Severity severity = Severity::Error;
    std::string message{};
    bool operator==(const Unread&) const = default;
};

/// The row of a member.
template <Tabled Owner, class Value>
FieldInfo fieldFor(Value Owner::* member) {
    FieldInfo found;
    forEachField<Owner>([&](const auto& row) {
        if constexpr (std::is_same_v<decltype(row.member), Value Owner::*>) {
            if (row.member == member) {
                found = row;
            }
        }
    });
    return found;
}

/// Sets one field, and forgets whatever unreadable value the file had for it.
template <Tabled Owner, class Value>
void assign(Owner& object, Value Owner::* member, const std::type_identity_t<Value>& value) {
    object.*member = value;
    const std::string_view key = fieldFor(member).key;
    std::erase_if(object.unread, [key](const Unread& entry) { return entry.key == key || entry.key.empty(); });
}

template <class T>
inline constexpr bool kIsOptional = false;
template <class T>
inline constexpr bool kIsOptional<std::optional<T>> = true;
template <class T>
inline constexpr bool kIsList = false;
template <class T>
inline constexpr bool kIsList<std::vector<T>> = true;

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

/// Names an object in messages; one without an id is named by its position in its list.
template <Tabled T>
Subject subjectOf(const T& object, Index position = kNone) {
    Subject subject{.kind = std::string(Table<T>::kKind)};
    if constexpr (requires { object.id; }) {
        subject.id = object.id.empty() && position != kNone ? "#" + std::to_string(position + 1) : object.id;
    }
    return subject;
}

}  // namespace earshot
