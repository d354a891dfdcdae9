#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace earshot {

enum class Severity { Error, Warning };

/// The thing that a problem is about, such as {"door", "front"}.
struct Subject {
    std::string kind{};
    std::string id{};
    bool operator==(const Subject&) const = default;
};

struct Problem {
    Severity severity = Severity::Error;
    Subject subject{};
    std::string message{};
    /// X and Y in the scene's coordinates, where the fault is at one point of its subject.
    std::optional<std::array<double, 2>> place{};

    bool operator==(const Problem&) const = default;
};

std::string_view toText(Severity severity);
/// door 'front'
std::string toText(const Subject& subject);
/// error: door 'front': ...
std::string toText(const Problem& problem);

/// Collects everything that is wrong, so that a user sees it all at once.
class Problems {
public:
    void error(const Subject& subject, std::string message);
    void warn(const Subject& subject, std::string message);
    void add(Problem problem) { problems_.push_back(std::move(problem)); }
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
