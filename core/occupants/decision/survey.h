#pragma once

#include <string>
#include <vector>

#include "core/base/units.h"

namespace earshot {

/// A column of a survey, with the values that it holds in the order in which they first appear.
struct SurveyColumn {
    std::string name{};
    std::vector<std::string> values{};
    bool operator==(const SurveyColumn&) const = default;
};

struct Response {
    /// By question: the position of a value, or kNone if it is missing.
    std::vector<Index> values{};
    Index answer = 0;
    bool operator==(const Response&) const = default;
};

/// What people were asked to suppose, and what they said that they would do.
struct Survey {
    std::vector<SurveyColumn> questions{};
    SurveyColumn answer{};
    std::vector<Response> responses{};
    bool operator==(const Survey&) const = default;
};

}  // namespace earshot
