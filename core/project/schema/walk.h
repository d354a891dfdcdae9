#pragma once

#include <functional>

#include "core/project/schema/value.h"

namespace earshot {

/// Calls `visit` with each value of one form that `value` is or holds, looking through optionals, lists and
/// alternatives, but not into objects or files.
void forEachHeld(const Value& value, Form form, const std::function<void(const Value&)>& visit);
void forEachHeld(const ConstValue& value, Form form, const std::function<void(const ConstValue&)>& visit);

/// Calls `visit` with each object that `value` is or holds at any depth, an object before those within it.
void forEachObject(const ConstValue& value, const std::function<void(const ConstValue&)>& visit);

/// Calls `visit` with each value that names a file, at any depth.
void forEachFile(const ConstValue& value, const std::function<void(const ConstValue&)>& visit);

/// Names an object in messages. One with an empty id is named by its position in its list, if that is given.
Subject subjectOfObject(const ConstValue& object, Index position = kNone);

/// The ids of a list of objects, in its order.
std::vector<std::string> idsIn(const ConstValue& list);

}  // namespace earshot
