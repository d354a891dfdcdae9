#include "core/occupants/tasks/care.h"

#include <utility>

#include "core/occupants/tasks/duties.h"
#include "core/occupants/tasks/partners.h"

namespace earshot {
namespace {

/// Those who have duties of their own keep to them.
bool isFreeToCare(const Group& group) {
    return !Duties::areGivenTo(group) && !group.wheelchair;
}

}  // namespace

class Care::Turn {
public:
    Turn(const Crowd& crowd, Carer& carer)
        : crowd_(crowd), people_(crowd.people), carer_(carer), mind_(people_.minds[carer.person]) {}

    void take(std::span<const Index> patients) {
        letGo([this](Index ward) { return people_.minds[ward].status >= Status::Out || ward == crowd_.player; });
        if (!isWilling()) {
            letGo([](Index /*ward*/) { return true; });
        } else if (mind_.action == Action::Escape) {
            for (const Index child : std::exchange(carer_.children, {})) {
                claim(child);
            }
            lookForPatient(patients);
        }
        if (carer_.wards.empty()) {
            if (mind_.partner != kNone) {
                setFree(people_, carer_.person);
            }
        } else if (mind_.status == Status::Leaving) {
            const Index next = nearestOf(carer_.wards, [this](Index ward) { return !people_.minds[ward].is_escorted; });
            next == kNone ? escort() : fetch(next);
        }
    }

private:
    /// They make for a ward afresh who has moved further than this.
    static constexpr double kBesideM = 1.2;

    const Temper& temper() const { return crowd_.traits[carer_.person].temper; }
    const Group& groupOf(Index person) const { return crowd_.scene.groups[crowd_.traits[person].group]; }
    double apartM(Index other) const {
        return distance3(people_.bodies[carer_.person].feet(), people_.bodies[other].feet());
    }

    bool isWilling() const {
        const double life = people_.exposures[carer_.person].life(crowd_.traits[carer_.person].co_tolerance);
        const bool has_them_all = mind_.is_escorted;
        return mind_.status < Status::Out && carer_.person != crowd_.player &&
               (temper().identity == Identity::Nurse || has_them_all || temper().putsBelongingFirst(life));
    }

    template <class Wanted>
    Index nearestOf(std::span<const Index> people, const Wanted& is_wanted) const {
        std::pair<double, Index> nearest{kInfinity, kNone};
        for (const Index other : people) {
            nearest = is_wanted(other) ? std::min(nearest, {apartM(other), other}) : nearest;
        }
        return nearest.second;
    }

    void direct(Index person, const Intent& intent) {
        people_.minds[person].is_on_duty = true;
        if (std::exchange(people_.minds[person].intent, intent) != intent) {
            people_.courses[person].is_cruising = false;
        }
    }

    template <class Test>
    void letGo(const Test& goes) {
        std::erase_if(carer_.wards, [&](Index ward) {
            const bool is_going = goes(ward);
            if (is_going) {
                setFree(people_, ward);
            }
            return is_going;
        });
    }

    bool isUnclaimed(Index person) const {
        const Mind& mind = people_.minds[person];
        return mind.status < Status::Out && mind.partner == kNone && !mind.is_on_duty && person != crowd_.player;
    }

    void claim(Index ward) {
        if (isUnclaimed(ward)) {
            people_.minds[ward].partner = carer_.person;
            direct(ward, {});
            carer_.wards.push_back(ward);
        }
    }

    /// A nurse sends on a patient who can walk as soon as another needs them more.
    void lookForPatient(std::span<const Index> patients) {
        const auto needs_me_still = [this](Index ward) {
            return !people_.minds[ward].is_escorted || groupOf(ward).wheelchair;
        };
        if (temper().identity != Identity::Nurse || mind_.status != Status::Leaving ||
            std::ranges::any_of(carer_.wards, needs_me_still)) {
            return;
        }
        const Index next = nearestOf(patients, [this](Index patient) {
            const Plan& plan = people_.plans[patient];
            return isUnclaimed(patient) && !people_.minds[patient].is_hurried &&
                   std::ranges::count(carer_.out_of_reach, patient) == 0 &&
                   (people_.minds[patient].status < Status::Leaving || plan.needs_help || plan.is_lost);
        });
        if (next != kNone) {
            letGo([](Index /*ward*/) { return true; });
            claim(next);
        }
    }

    void fetch(Index ward) {
        const Place& there = people_.bodies[ward].place;
        const Plan& plan = people_.plans[carer_.person];
        mind_.is_escorted = mind_.is_helping = mind_.waits_for_partner = false;
        if (mind_.intent.task != Task::Fetch || mind_.intent.target != ward ||
            distance(mind_.intent.place.at, there.at) > kBesideM) {
            mind_.partner = ward;
            mind_.until = kNever;
            direct(carer_.person, {Task::Fetch, ward, there});
        }
        if (plan.isDoneWith(mind_.intent) && plan.has_no_route) {
            carer_.out_of_reach.push_back(ward);
            letGo([ward](Index other) { return other == ward; });
        } else if (plan.isDoneWith(mind_.intent)) {
            collect(ward);
        }
        for (const Index other : carer_.wards) {
            if (people_.minds[other].is_escorted) {
                direct(other, mind_.intent);
            }
        }
    }

    void collect(Index ward) {
        Mind& theirs = people_.minds[ward];
        theirs.is_hurried = true;
        if (theirs.action != Action::Escape && crowd_.cues[ward].sense == Sense::None) {
            crowd_.cues[ward] = {Sense::Staff, carer_.person};
        }
        if (mind_.until == kNever) {
            mind_.until = crowd_.tick + (groupOf(ward).wheelchair ? toTicks(groupOf(carer_.person).assist_s) : 0);
        }
        theirs.is_escorted = theirs.status == Status::Leaving && crowd_.tick >= mind_.until;
    }

    // All take the exit of the slowest, and whoever is ahead waits.
    void escort() {
        const Index slowest =
            std::ranges::min(carer_.wards, {}, [this](Index ward) { return crowd_.traits[ward].speed_mps; });
        const Plan& theirs = people_.plans[slowest];
        const Intent together{Task::Leave,
                              theirs.route && theirs.intent.task == Task::Leave ? theirs.route->exit : kNone};
        mind_.partner = slowest;
        mind_.is_escorted = mind_.is_helping = true;
        mind_.waits_for_partner = false;
        direct(carer_.person, together);
        for (const Index ward : carer_.wards) {
            direct(ward, ward == slowest ? Intent{Task::Leave} : together);
            mind_.waits_for_partner = mind_.waits_for_partner || isTooFarAhead(people_, carer_.person, ward);
            people_.minds[ward].waits_for_partner = isTooFarAhead(people_, ward, carer_.person);
        }
    }

    const Crowd& crowd_;
    People& people_;
    Carer& carer_;
    Mind& mind_;
};

Care::Care(const Scene& scene, std::span<const Traits> traits) {
    for (Index i = 0; i < traits.size(); ++i) {
        const Temper& temper = traits[i].temper;
        const Group& group = scene.groups[traits[i].group];
        if (temper.identity == Identity::Patient) {
            patients_.push_back(i);
        } else if (seesPatientsOut(group, temper)) {
            carers_.push_back({i});
        } else if (temper.identity == Identity::Parent && isFreeToCare(group)) {
            const auto children =
                std::ranges::equal_range(traits, indexOf(scene.groups, group.personality.children), {}, &Traits::group);
            Carer& parent = carers_.emplace_back(Carer{i});
            for (Index child = traits[i].number; child < children.size(); child += group.size()) {
                parent.children.push_back(static_cast<Index>(children.begin() - traits.begin()) + child);
            }
        }
    }
}

bool Care::seesPatientsOut(const Group& group, const Temper& temper) {
    return temper.identity == Identity::Nurse && temper.complies && isFreeToCare(group);
}

void Care::carryOut(const Crowd& crowd) {
    for (Carer& carer : carers_) {
        if (isTurnOf(carer.person, crowd.tick, kTicksPerSecond / 4)) {
            Turn(crowd, carer).take(patients_);
        }
    }
}

}  // namespace earshot
