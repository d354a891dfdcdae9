#pragma once

#include <memory>

#include "core/building/building.h"
#include "core/project/objects/decision_tree.h"
#include "core/project/objects/events.h"

namespace earshot {

/// The paper's three bits, and a fourth for being urged to leave by someone who means to.
enum class Clue : std::uint8_t { Sight, Hearing, Smell, Warning };
inline constexpr std::array kClues{Clue::Sight, Clue::Hearing, Clue::Smell, Clue::Warning};

template <class Value>
struct ByClue : std::array<Value, kClues.size()> {
    Value& operator()(Clue clue) { return (*this)[static_cast<Index>(clue)]; }
    const Value& operator()(Clue clue) const { return (*this)[static_cast<Index>(clue)]; }
};

/// How a person came by one clue.
struct Learning {
    Tick sensed = kNever;
    Tick told = kNever;
    Index teller = kNone;

    bool isKnown() const { return sensed != kNever || told != kNever; }
    /// Nobody is told what they know already.
    Tick since() const { return told != kNever ? told : sensed; }
};

/// One thing that one sense took in.
struct Percept {
    SenseChannel sense = SenseChannel::Sight;
    std::string type{};
    double intensity = 0;
    /// Missing for the alarms and for smoke that has spread, whose source cannot be told.
    std::optional<Vec3> from{};
    Tick since = 0;

    bool isOfSameThing(const Percept& other) const {
        return sense == other.sense && type == other.type && from == other.from;
    }
};

/// What settled a person's action.
enum class Ground : std::uint8_t { Tree, Knew, Staff, SmellExplained, FoundNothing, Unexplained, Shaking };

/// A person's mind was made up, or what they went by changed.
struct Verdict {
    Tick tick = 0;
    Action action = Action::CarryOn;
    Ground ground = Ground::Tree;
    ByClue<bool> clues{};
    /// An event kind, or kNoBelief.
    std::string belief{};
};

/// All that a person has perceived and concluded, oldest first. A percept that has grown stronger stands again.
struct Memory {
    std::vector<Percept> percepts{};
    std::vector<Verdict> verdicts{};
};

/// What a person knows of the danger. Written only by cognition.
struct Awareness {
    ByClue<Learning> clues{};
    /// Null until they perceive something. It is shared between snapshots, so it is replaced and never changed.
    std::shared_ptr<const Memory> memory{};
    /// They have put a smell of up to this intensity down to something harmless.
    double dismissed_smell = -kInfinity;
    /// When they began to investigate, where they are looking, and when that last changed.
    Tick searching = kNever;
    std::optional<Place> lead{};
    Tick led = kNever;

    const Memory& remembered() const {
        static const Memory nothing;
        return memory ? *memory : nothing;
    }
    /// The strongest that they have perceived of a type; negative if they have not.
    double strongest(SenseChannel sense, std::string_view type) const {
        double intensity = -1;
        for (const Percept& percept : remembered().percepts) {
            if (percept.sense == sense && percept.type == type) {
                intensity = std::max(intensity, percept.intensity);
            }
        }
        return intensity;
    }
};

enum class Blow : std::uint8_t { None, Debris, Jump, Lift };

/// What fire, smoke and blows have done to a person.
struct Exposure {
    /// Of the air at their head.
    float extinction_per_m = 0;
    /// Fractional effective doses.
    double co_dose = 0;
    double heat_dose = 0;
    /// The life that blows have taken, the worst of them, and when the last came.
    double injury = 0;
    double worst_harm = 0;
    Blow blow = Blow::None;
    Tick struck = kNever;

    /// From 1 for the unhurt to 0 for the incapacitated. The two doses act apart, so only the greater counts.
    double life(double co_tolerance) const {
        return std::max(0.0, 1 - injury - std::max(co_dose / co_tolerance, heat_dose));
    }
    /// An assumption: nobody stands still for this dose of heat.
    bool isInPain() const { return heat_dose >= 0.02; }
    /// An assumption: blows take speed at half the rate that they take life.
    double speedShareLeft() const { return 1 - injury / 2; }
};

}  // namespace earshot
