#include "core/analysis/shortfall.h"

#include "core/acoustics/silent_devices.h"

namespace earshot {
namespace {

/// Keeps a suggestion clear of the limits by more than rounding.
constexpr double kSpareDb = 0.05;
/// The loudest point of a room is this near to one of its devices.
constexpr double kLoudWithinM = 1.1;
/// Smaller gains and loads than these are left out. The loads left out are covered by the spare.
constexpr float kLeastGain = 0.01F;
constexpr float kLeastLoad = 1e-4F;
/// More than enough. Larger gains would swamp the sums that they are later taken from.
constexpr double kMostGain = 1000;

}  // namespace

Shortfall::Shortfall(const Coverage& coverage)
    : checklist_(*coverage.checklist),
      soundscape_(*coverage.soundscape),
      groups_in_(checklist_.enclosure->spaces.size()),
      ceilings_in_(groups_in_.size()) {
    for (const Sounder& sounder : soundscape_.sounders()) {
        if (sounder.emitter.place.space != kNone) {
            limitLevelNear(sounder.emitter);
        }
    }
    for (Index room = 0; room < coverage.rooms.size(); ++room) {
        const RoomVerdict& verdict = coverage.rooms[room];
        if (verdict.is_too_quiet || (verdict.has_wrong_tone && checklist_.rules.wrong_tone_fails)) {
            addSoundGroup(room, coverage.right_tones);
        }
        if (verdict.lacks_strobe) {
            addStrobeGroup(room);
        }
    }
}

void Shortfall::addSoundGroup(Index room, const std::vector<bool>& right_tones) {
    const RoomCheck& check = checklist_.rooms[room];
    const bool takes_any_tone = !check.is_sleeping || !checklist_.rules.wrong_tone_fails;
    groups_in_[room].sound = groups_.size();
    std::vector<Gap>& gaps = groups_.emplace_back();
    for (const Ear& ear : check.ears) {
        double lacking = toEnergy(check.required_dba.value_or(0) + kSpareDb);
        for (const Soundscape::Reach& reach : soundscape_.reaching(room)) {
            lacking -= takes_any_tone || right_tones[reach.sounder] ? soundscape_.energy(reach, ear) : 0;
        }
        if (lacking > 0) {
            gaps.push_back({ear, lacking});
        }
    }
}

void Shortfall::addStrobeGroup(Index room) {
    const RoomCheck& check = checklist_.rooms[room];
    groups_in_[room].strobe = groups_.size();
    std::vector<Gap>& gaps = groups_.emplace_back();
    for (const Ear& ear : check.ears) {
        if (!isStrobeSeen(soundscape_, ear.place, check.is_sleeping)) {
            gaps.push_back({ear, 0});
        }
    }
}

std::vector<Index> Shortfall::needs() const {
    std::vector<Index> counts(groups_.size());
    std::ranges::transform(groups_, counts.begin(), [](const std::vector<Gap>& gaps) { return gaps.size(); });
    return counts;
}

void Shortfall::limitLevelNear(const Emitter& emitter) {
    const Index space = emitter.place.space;
    std::vector<Ear> ears = loudestEarsNear(checklist_, emitter);
    if (space < checklist_.rooms.size()) {
        std::ranges::copy_if(checklist_.rooms[space].ears, std::back_inserter(ears), [&emitter](const Ear& ear) {
            return distance(plan(ear.place.at), plan(emitter.place.at)) < kLoudWithinM;
        });
    }
    for (const Ear& ear : ears) {
        const double spare = toEnergy(checklist_.rules.most_dba - kSpareDb) -
                             toEnergy(soundscape_.noiseIn(space).level_dba) - soundscape_.soundAt(ear).a_weighted;
        // A place that is too loud already fails whatever is added.
        if (spare > 0) {
            ceilings_in_[space].push_back({{ear, spare}, addLimit()});
        }
    }
}

void Shortfall::addStrobeGains(const Sounder& device, CoverProblem::Option& option) const {
    const Index room = device.emitter.place.space;
    if (device.strobe_cd > 0 && lacksStrobeIn(room)) {
        CoverProblem::Gains& gains = option.gains.emplace_back(groups_in_[room].strobe);
        for (const Gap& gap : groups_[gains.group]) {
            gains.by_need.push_back(
                strobeCovers(*checklist_.enclosure, device, gap.ear.place, checklist_.rooms[room].is_sleeping) ? 2 : 0);
        }
    }
}

CoverProblem::Option Shortfall::effectOf(const Sounder& device, const AlarmField& field, bool suits_sleepers) const {
    CoverProblem::Option option;
    addStrobeGains(device, option);
    const bool has_right_tone =
        suits_sleepers && (hasRightTone(checklist_.rules, device) || !checklist_.rules.wrong_tone_fails);
    for (Index i = 0; i < field.spaces.size() && device.sounds(); ++i) {
        const SpaceField& here = field.spaces[i];
        const auto share_of = [&](const Gap& gap) {
            return static_cast<float>(std::min(
                kMostGain,
                (totalSound(*checklist_.enclosure, field, here, gap.ear) * device.a_weighted).sum() / gap.energy));
        };
        for (const Ceiling& ceiling : ceilings_in_[here.space]) {
            if (const float share = share_of(ceiling.gap); share > kLeastLoad) {
                option.loads.push_back({ceiling.limit, share});
            }
        }
        const Index group = groups_in_[here.space].sound;
        if (group != kNone && (has_right_tone || !checklist_.rooms[here.space].is_sleeping)) {
            CoverProblem::Gains gains{group, std::vector<float>(groups_[group].size())};
            std::ranges::transform(groups_[group], gains.by_need.begin(), share_of);
            if (std::ranges::max(gains.by_need) > kLeastGain) {
                option.gains.push_back(std::move(gains));
            }
        }
    }
    return option;
}

}  // namespace earshot
