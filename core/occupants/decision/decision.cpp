#include "core/occupants/decision/decision.h"

#include "core/occupants/decision/combination.h"
#include "core/project/group_defaults.h"

namespace earshot {
namespace {

// These are assumptions; docs/senses.md lists them.
/// A belief in a danger that scores more than this shortens the pre-movement time in proportion.
constexpr double kUnconvincingScore = 25;
/// A smell that was dismissed counts again when it is this much stronger: ten times, for that of a fire.
constexpr double kRenewedSmellRise = 20;
constexpr Tick kMaxTicksWithoutLead = 10 * kTicksPerSecond;

Clue clueOf(SenseChannel sense) {
    return static_cast<Clue>(sense);
}

bool isSignOfFire(const Percept& percept) {
    return percept.type == kFlamesType || percept.type == kSmokeType || percept.type == kAlarmType;
}

bool isOfOneSource(const Percept& percept, const Belief& belief) {
    return !percept.from || !belief.at || distance3(*percept.from, *belief.at) < kOneSourceM;
}

template <class Change>
void remember(Awareness& awareness, const Change& change) {
    auto memory = std::make_shared<Memory>(awareness.remembered());
    change(*memory);
    awareness.memory = std::move(memory);
}

void recordDecision(Mind& mind, Awareness& awareness, Verdict verdict) {
    if (verdict.action == Action::Escape && mind.action != Action::Escape) {
        mind.roused = verdict.tick;
    } else if (verdict.action == Action::Investigate && mind.action != Action::Investigate) {
        awareness.searching = verdict.tick;
        awareness.led = kNever;
        awareness.lead.reset();
    }
    mind.action = verdict.action;
    const std::vector<Verdict>& past = awareness.remembered().verdicts;
    if (past.empty() || std::tie(past.back().action, past.back().clues, past.back().belief) !=
                            std::tie(verdict.action, verdict.clues, verdict.belief)) {
        remember(awareness, [&verdict](Memory& memory) { memory.verdicts.push_back(std::move(verdict)); });
    }
}

class Deliberation {
public:
    Deliberation(Mind& mind, Awareness& awareness, const Outlook& outlook)
        : mind_(mind), awareness_(awareness), outlook_(outlook), lore_(outlook.brief.lore) {}

    void takeIn(const Cue& cue, const Impressions& observations) {
        const bool is_alarm = cue.sense != Sense::None && cue.sense != Sense::Staff && cue.sense != Sense::Shaking &&
                              cue.sense != Sense::Known;
        if (is_alarm || !observations.percepts.empty()) {
            remember(awareness_, [&](Memory& memory) {
                memory.percepts.insert(memory.percepts.end(), observations.percepts.begin(),
                                       observations.percepts.end());
                if (is_alarm) {
                    memory.percepts.push_back({SenseChannel::Hearing, std::string(kAlarmType), 0, {}, outlook_.tick});
                }
            });
        }
        beliefs_ = combine(awareness_.remembered().percepts, lore_, outlook_.traits.senses);
        notice(outlook_.traits.knows_from_start ? Cue{Sense::Known} : cue);
        senseClues();
        for (const Clue clue : kClues) {
            hear(clue, clue == Clue::Warning && cue.sense == Sense::Staff ? cue.source : observations.tellers(clue));
        }
        if (observations.sees_crowd) {
            sense(Clue::Warning, Sense::Crowd);
        }
        if (observations.lead) {
            awareness_.lead = observations.lead;
            awareness_.led = outlook_.tick;
        }
        explainSmell();
    }

    void conclude(Sense cue) {
        const Belief* governing = rulingBelief(beliefs_, lore_);
        Verdict verdict{.tick = outlook_.tick,
                        .belief = governing != nullptr ? lore_[governing->kind].id : std::string(kNoBelief)};
        for (const Clue clue : kClues) {
            verdict.clues(clue) = awareness_.clues(clue).isKnown();
        }
        verdict.clues(Clue::Smell) = verdict.clues(Clue::Smell) && !std::isfinite(awareness_.dismissed_smell);
        const std::vector<Verdict>& past = awareness_.remembered().verdicts;
        if (mind_.action == Action::Escape) {
            verdict.action = Action::Escape;
            verdict.ground = past.back().ground;
        } else if (cue == Sense::Staff || cue == Sense::Known || outlook_.traits.knows_from_start) {
            verdict.action = Action::Escape;
            verdict.ground = cue == Sense::Staff ? Ground::Staff : Ground::Knew;
        } else if (cue == Sense::Shaking) {
            verdict.action = Action::Escape;
            verdict.ground = Ground::Shaking;
        } else if (verdict.clues == ByClue<bool>{}) {
            verdict.ground = Ground::SmellExplained;
        } else {
            verdict.action = pathThrough(outlook_.tree, answersOf(verdict, outlook_.group.place)).back()->action;
            if (verdict.action == Action::Investigate && !past.empty() && past.back().ground == Ground::FoundNothing &&
                past.back().clues == verdict.clues && !hasJustSensed()) {
                return;
            }
        }
        recordDecision(mind_, awareness_, std::move(verdict));
        shortenPreMovement();
    }

private:
    void notice(const Cue& cue) {
        if (mind_.status == Status::Unaware && cue.sense != Sense::None) {
            mind_.status = Status::Aware;
            mind_.first_cue = cue.sense;
            mind_.told_by = cue.source;
            mind_.aware = outlook_.tick;
        }
    }

    void sense(Clue clue, Sense by) {
        Tick& sensed = awareness_.clues(clue).sensed;
        sensed = sensed == kNever ? outlook_.tick : sensed;
        notice({by});
    }

    bool hasJustSensed() const { return std::ranges::count(awareness_.clues, outlook_.tick, &Learning::sensed) > 0; }

    void hear(Clue clue, Index teller) {
        if (Learning& learning = awareness_.clues(clue); teller != kNone && !learning.isKnown()) {
            learning.told = outlook_.tick;
            learning.teller = teller;
            notice({Sense::Told, teller});
        }
    }

    /// An alarm, flames and smoke always count. Anything else counts if it is taken for a danger.
    void senseClues() {
        const auto is_alarming = [this](const Percept& percept) {
            return isSignOfFire(percept) || std::ranges::any_of(beliefs_, [&](const Belief& belief) {
                       const std::vector<EventCue>& cues = lore_[belief.kind].cues;
                       return belief.is_chosen && lore_[belief.kind].dangerous && isOfOneSource(percept, belief) &&
                              std::ranges::count(cues, percept.type, &EventCue::type) > 0;
                   });
        };
        for (const SenseChannel channel : {SenseChannel::Sight, SenseChannel::Hearing, SenseChannel::Smell}) {
            for (const Percept& percept : awareness_.remembered().percepts) {
                if (percept.sense == channel && is_alarming(percept)) {
                    const Sense heard = percept.type == kAlarmType ? Sense::Alarm : Sense::Noise;
                    sense(clueOf(channel), std::array{Sense::Sight, heard, Sense::Smell}[static_cast<Index>(channel)]);
                }
            }
        }
    }

    /// A smell is explained by the sight of something harmless that is known to give it.
    void explainSmell() {
        const double smell = awareness_.strongest(SenseChannel::Smell, kSmokeType);
        if (smell < 0 || smell < awareness_.dismissed_smell + kRenewedSmellRise) {
            return;
        }
        const Belief* governing = rulingBelief(beliefs_, lore_);
        const auto fits = [smell](const EventCue& cue) {
            return cue.sense == SenseChannel::Smell && cue.type == kSmokeType && fitOf(cue, smell) > 0;
        };
        const auto is_seen_there = [&](const Percept& percept) {
            return percept.sense == SenseChannel::Sight && percept.from && isOfOneSource(percept, *governing) &&
                   std::ranges::count(lore_[governing->kind].cues, percept.type, &EventCue::type) > 0;
        };
        const bool is_explained = governing != nullptr && !lore_[governing->kind].dangerous &&
                                  std::ranges::any_of(lore_[governing->kind].cues, fits) &&
                                  std::ranges::any_of(awareness_.remembered().percepts, is_seen_there);
        awareness_.dismissed_smell = is_explained ? smell : -kInfinity;
    }

    /// Only the default time of someone who is awake is shortened. A given time is the user's, and the published times
    /// for sleepers already allow for the fire.
    void shortenPreMovement() {
        const auto danger =
            std::ranges::find_if(beliefs_, [this](const Belief& belief) { return lore_[belief.kind].dangerous; });
        const bool may_shorten = !outlook_.group.pre_movement_s && !outlook_.traits.asleep;
        if (danger != beliefs_.end() && may_shorten && mind_.status == Status::Aware) {
            const double least_share = kMinPreMovementS / outlook_.traits.pre_movement_s;
            mind_.pre_movement_share =
                std::min(mind_.pre_movement_share, std::max(least_share, kUnconvincingScore / danger->score));
        }
    }

    Mind& mind_;
    Awareness& awareness_;
    const Outlook& outlook_;
    std::span<const EventKind> lore_;
    std::vector<Belief> beliefs_;
};

}  // namespace

void decide(Mind& mind, Awareness& awareness, const Outlook& outlook, const Cue& cue, const Impressions& observations) {
    Deliberation deliberation(mind, awareness, outlook);
    deliberation.takeIn(cue, observations);
    if (mind.status != Status::Unaware) {
        deliberation.conclude(cue.sense);
    }
}

void passTime(Mind& mind, Awareness& awareness, const Exposure& exposure, const Outlook& outlook) {
    const Tick tick = outlook.tick;
    const bool is_in_pain = exposure.isInPain();
    const bool has_searched = mind.action == Action::Investigate &&
                              (tick >= awareness.searching + toTicks(outlook.group.investigating_s) ||
                               tick >= std::max(awareness.searching, awareness.led) + kMaxTicksWithoutLead ||
                               awareness.strongest(SenseChannel::Sight, kFlamesType) >= 0);
    if (has_searched || (is_in_pain && mind.action != Action::Escape)) {
        const bool is_witness = is_in_pain || std::ranges::any_of(awareness.clues, [](const Learning& learning) {
                                    return learning.sensed != kNever;
                                });
        Verdict verdict = awareness.remembered().verdicts.back();
        verdict.tick = tick;
        verdict.action = is_witness ? Action::Escape : Action::CarryOn;
        verdict.ground = is_witness ? Ground::Unexplained : Ground::FoundNothing;
        recordDecision(mind, awareness, std::move(verdict));
    }
    if ((is_in_pain || (mind.is_hurried && mind.action == Action::Escape)) && outlook.traits.pre_movement_s > 0) {
        mind.pre_movement_share =
            std::min(mind.pre_movement_share, toSeconds(tick - mind.roused) / outlook.traits.pre_movement_s);
    }
    if (mind.status == Status::Aware && mind.action == Action::Escape &&
        tick >= mind.roused + toTicks(outlook.traits.pre_movement_s * mind.pre_movement_share)) {
        mind.status = Status::Leaving;
        mind.start = tick;
    }
}

Answers answersOf(const Verdict& verdict, Venue place) {
    const auto has = [&verdict](Clue clue) { return verdict.clues(clue) ? kYes : kNo; };
    return {has(Clue::Sight), has(Clue::Hearing), has(Clue::Smell), has(Clue::Warning), nameOf(place), verdict.belief};
}

}  // namespace earshot
