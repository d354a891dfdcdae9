#include "core/base/problem.h"

#include <algorithm>
#include <utility>

namespace earshot {

std::string_view toText(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

std::string toText(const Subject& subject) {
    return subject.id.empty() ? subject.kind : subject.kind + " '" + subject.id + "'";
}

std::string toText(const Problem& problem) {
    return std::string(toText(problem.severity)) + ": " + toText(problem.subject) + ": " + problem.message;
}

void Problems::error(const Subject& subject, std::string message) {
    problems_.push_back({Severity::Error, subject, std::move(message)});
}

void Problems::warn(const Subject& subject, std::string message) {
    problems_.push_back({Severity::Warning, subject, std::move(message)});
}

void Problems::append(const Problems& more) {
    problems_.insert(problems_.end(), more.problems_.begin(), more.problems_.end());
}

bool Problems::hasErrors() const {
    return std::ranges::any_of(problems_, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

void Problems::throwFirstError(const std::string& preface) const {
    const auto first = std::ranges::find(problems_, Severity::Error, &Problem::severity);
    if (first != problems_.end()) {
        throw InputError(first->subject, preface + first->message);
    }
}

InputError::InputError(Subject subject, const std::string& cause)
    : std::runtime_error(toText(subject) + ": " + cause), problem_{Severity::Error, std::move(subject), cause} {}

}  // namespace earshot
