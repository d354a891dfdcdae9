#include "core/assessment/egress/debrief.h"

#include <fmt/core.h>

#include "core/assessment/egress/occupant_history.h"
#include "core/occupants/perception/smoke_ahead.h"

namespace earshot {
namespace {

// These thresholds only score the drill; docs/drill.md lists them.
constexpr double kPromptS = 10;
constexpr double kMuchSmokeS = 3;
constexpr double kDirectRatio = 1.3;
constexpr double kDirectSlackM = 3;

class Debriefing {
public:
    Debriefing(const World& world, const State& state, const DrillLog& log)
        : world_(world),
          log_(log),
          mind_(state.people.minds[log.person]),
          body_(state.people.bodies[log.person]),
          exposure_(state.people.exposures[log.person]),
          injuries_(state.injuries) {}

    Debrief make() {
        debrief_.verdict = verdict();
        judgeStart();
        judgeRoute();
        judgeFire();
        judgeLiftsAndRailings();
        judgeAdvice();
        return debrief_;
    }

private:
    void addRemark(bool is_good, std::string text) {
        (is_good ? debrief_.well : debrief_.badly).push_back(std::move(text));
    }

    std::string verdict() const {
        const double taken_s = toSeconds(std::max<Tick>(0, log_.ended - log_.began));
        if (log_.end == DrillEnd::Safe) {
            return fmt::format("You reached safety in {:.0f} s, of the {:.0f} s allowed.", taken_s,
                               toSeconds(log_.deadline - log_.began));
        }
        if (log_.end == DrillEnd::Down) {
            return fmt::format("You did not get out: you were incapacitated by {} after {:.0f} s.",
                               incapacitationCause(exposure_, world_.traits[log_.person]), taken_s);
        }
        return fmt::format("You ran out of time after {:.0f} s, {}.", taken_s,
                           body_.isInside() ? "still inside" : "short of the safe zone");
    }

    void judgeStart() {
        if (mind_.start == kNever) {
            addRemark(false, mind_.aware == kNever
                                 ? "You never set off. Nothing reached this person's senses to warn them."
                                 : "You were warned, and never set off.");
        } else if (const double delay_s = toSeconds(mind_.start - mind_.aware);
                   mind_.first_cue == Sense::Known && delay_s == 0) {
            addRemark(true, "You set off without waiting for a warning.");
        } else {
            addRemark(delay_s <= kPromptS, fmt::format("You set off {:.0f} s after the first warning.", delay_s));
        }
    }

    void judgeRoute() {
        const double walked_m = body_.walked_m - log_.walked_before_m;
        if (!std::isfinite(log_.shortest_m) && body_.isInside()) {
            debrief_.verdict += " By then no way out was open from where you began.";
        } else if (!body_.isInside() && walked_m <= kDirectRatio * log_.shortest_m + kDirectSlackM) {
            addRemark(true, fmt::format("You took a direct way out: {:.0f} m.", walked_m));
        } else if (!body_.isInside()) {
            addRemark(false, fmt::format("You walked {:.0f} m to an exit, where about {:.0f} m would have done.",
                                         walked_m, log_.shortest_m));
        }
        if (std::ranges::any_of(injuries_, [this](const InjuryEvent& one) {
                return one.person == log_.person && one.injury_cause == InjuryCause::Debris;
            })) {
            addRemark(false, "You were under debris when it fell.");
        }
    }

    void judgeFire() {
        if (log_.in_smoke_s > kMuchSmokeS) {
            addRemark(false, fmt::format("You spent {:.0f} s in smoke. Go round it where you can.", log_.in_smoke_s));
        } else if (world_.scene.hasSmoke() && mind_.start != kNever) {
            addRemark(true, "You kept out of the smoke.");
        }
        if (exposure_.isInPain()) {
            addRemark(false, "You went so near the fire that you were burnt.");
        }
        if (log_.did(DrillEventKind::PutOutFire)) {
            addRemark(true, "You found an extinguisher, and put out a fire while it was small.");
        }
        if (log_.did(DrillEventKind::FoughtInVain)) {
            addRemark(false, "You fought a fire that was too big for an extinguisher.");
        }
    }

    void judgeLiftsAndRailings() {
        if (log_.did(DrillEventKind::FellInLift)) {
            addRemark(false, "You used a damaged lift. Take the stairs.");
        } else if (log_.did(DrillEventKind::WaitedForLift)) {
            addRemark(false, "You tried the lift. Take the stairs.");
        } else if (!world_.scene.lifts.empty() && !body_.isInside()) {
            addRemark(true, "You left the lift alone.");
        }
        if (log_.did(DrillEventKind::Jumped)) {
            addRemark(false, "You jumped a railing. A fall is no way out.");
        } else if (!world_.scene.railings.empty() && !body_.isInside()) {
            addRemark(true, "You did not jump a railing.");
        }
    }

    void judgeAdvice() {
        const bool was_followed = std::ranges::any_of(log_.events, [this](const DrillEvent& drill_event) {
            return drill_event.kind == DrillEventKind::WasAdvised && drill_event.thing == body_.exit;
        });
        if (log_.did(DrillEventKind::WasAdvised) && !body_.isInside()) {
            addRemark(was_followed, was_followed ? "You left by the exit that staff advised."
                                                 : "You did not take the exit that staff advised.");
        }
    }

    const World& world_;
    const DrillLog& log_;
    const Mind& mind_;
    const Body& body_;
    const Exposure& exposure_;
    std::span<const InjuryEvent> injuries_;
    Debrief debrief_;
};

}  // namespace

Debrief debriefOf(const World& world, const State& state, const DrillLog& log) {
    return Debriefing(world, state, log).make();
}

}  // namespace earshot
