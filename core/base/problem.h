#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace earshot {

/// Whether a problem makes the input invalid or only deserves attention.
enum class Severity { Error, Warning };

/// The thing that a problem is about, such as {"door", "front"}.
struct Subject {
    std::string kind{};
    std::string id{};
    bool operator==(const Subject&) const = default;
};

/// An error or warning about the user's input.
struct Problem {
    Severity severity = Severity::Error;
    Subject subject{};
    std::string message{};
    /// X and Y in the scene's coordinates, where the fault is at one point of its subject.
    std::optional<std::array<double, 2>> place{};

    bool operator==(const Problem&) const = default;
};

/// Returns "error" or "warning".
std::string_view toText(Severity severity);
/// Formats a subject, as in "door 'front'".
std::string toText(const Subject& subject);
/// Formats a problem on one line, as in "error: door 'front': ...".
std::string toText(const Problem& problem);

/// Collects everything that is wrong, so that a user sees it all at once.
class Problems {
public:
    /// Records an error.
    void error(const Subject& subject, std::string message);
    /// Records a warning.
    void warn(const Subject& subject, std::string message);
    /// Records a problem as it is given.
    void add(Problem problem) { problems_.push_back(std::move(problem)); }
    /// Records all the problems of another collection.
    void append(const Problems& more);

    bool hasErrors() const;
    /// Throws the first error, if there is one, as an InputError with `preface` before its message.
    void throwFirstError(const std::string& preface = {}) const;
    const std::vector<Problem>& all() const { return problems_; }

private:
    std::vector<Problem> problems_;
};

/// Thrown where work cannot go on: a file that cannot be read or written, or a bad argument.
class InputError : public std::runtime_error {
public:
    InputError(Subject subject, const std::string& cause);
    const Problem& problem() const { return problem_; }

private:
    Problem problem_;
};

}  // namespace earshot
