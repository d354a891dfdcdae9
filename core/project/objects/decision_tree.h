#pragma once

#include <cstdint>

#include "core/project/schema/field.h"

namespace earshot {

enum class Action : std::uint8_t { CarryOn, Investigate, Escape };
enum class Venue : std::uint8_t { Work, Home, Park, Shop };
enum class Question : std::uint8_t { Sight, Hearing, Smell, Told, Place, Belief };

template <>
struct Names<Action> {
    static constexpr std::array<std::string_view, 3> kNames{"carry_on", "investigate", "escape"};
};
template <>
struct Names<Venue> {
    static constexpr std::array<std::string_view, 4> kNames{"work", "home", "park", "shop"};
};
template <>
struct Names<Question> {
    static constexpr std::array<std::string_view, 6> kNames{"sight", "hearing", "smell", "told", "place", "belief"};
};

inline constexpr std::string_view kYes = "yes";
inline constexpr std::string_view kNo = "no";
inline constexpr std::string_view kNoBelief = "none";

/// A node of a decision tree, with all that is below it.
struct Branch {
    std::string is{};
    std::optional<Question> ask{};
    Action action = Action::Escape;
    std::vector<Branch> branches{};
    double answers = 0;
    double others = 0;
    std::vector<Unread> unread{};
    bool operator==(const Branch&) const = default;
    static const ValueType& schema();
};

/// An assumption: sight, hearing or being told, escape; smell alone, investigate; nothing, carry on.
const Branch& defaultTree();

/// The answer to each question, in the order of Question.
using Answers = std::array<std::string_view, Names<Question>::kNames.size()>;

/// The nodes that some answers lead through, from the root. The last gives the action.
std::vector<const Branch*> pathThrough(const Branch& tree, const Answers& answers);

}  // namespace earshot
