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

/// One row of a survey: a supposed situation, and the answer given.
struct Response {
    /// For each question, the index of its value, or kNone if that is missing.
    std::vector<Index> values{};
    Index answer = 0;
    bool operator==(const Response&) const = default;
};

/// A table of the situations that people were asked to imagine, and what they said that they would do.
struct Survey {
    std::vector<SurveyColumn> questions{};
    SurveyColumn answer{};
    std::vector<Response> responses{};
    bool operator==(const Survey&) const = default;
};

}  // namespace earshot
