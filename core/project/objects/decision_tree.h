#pragma once

#include <cstdint>

#include "core/project/schema/field.h"

namespace earshot {

/// What an occupant decides to do about what they perceive.
enum class Action : std::uint8_t { CarryOn, Investigate, Escape };
/// What kind of place the building is to its occupants.
enum class Venue : std::uint8_t { Work, Home, Park, Shop };
/// What a node of a decision tree asks about an occupant.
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

/// A node of a decision tree, with its subtree.
struct DecisionNode {
    /// The answer to the parent's question that leads to this node.
    std::string is{};
    std::optional<Question> ask{};
    Action action = Action::Escape;
    std::vector<DecisionNode> branches{};
    /// The number of survey answers that reached this node.
    double answers = 0;
    /// How many of those answers chose another action.
    double others = 0;
    std::vector<Unread> unread{};
    bool operator==(const DecisionNode&) const = default;
    static const ValueType& schema();
};

/// The tree for a scene that has none, which is an assumption. Occupants escape if they see or hear something or are
/// told, investigate a smell alone, and otherwise carry on.
const DecisionNode& defaultTree();

/// The answer to each question, in the order of Question.
using Answers = std::array<std::string_view, Names<Question>::kNames.size()>;

/// The nodes that some answers lead through, from the root. The last gives the action.
std::vector<const DecisionNode*> pathThrough(const DecisionNode& tree, const Answers& answers);

}  // namespace earshot
