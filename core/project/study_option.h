#pragma once

#include "core/project/schema/field.h"

namespace earshot {

/// A variation of a scene that a study compares with it.
struct DesignOption {
    std::string name{};
    /// Changes of the form KEY=VALUE, with semicolons between them. Another scene's file, `design=ID` and `scenario=ID`
    /// may come first.
    std::string changes{};
    std::vector<Unread> unread{};
    bool operator==(const DesignOption&) const = default;
    static const ValueType& schema();
};

}  // namespace earshot
