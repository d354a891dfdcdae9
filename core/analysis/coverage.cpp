#include "core/analysis/coverage.h"

#include <numeric>
#include <set>

#include <fmt/format.h>

#include "core/acoustics/silent_devices.h"

namespace earshot {
namespace {

/// What one alarm gives each point of a room.
struct Contribution {
    Index alarm = kNone;
    bool has_right_tone = false;
    std::vector<double> energies{};
    std::vector<std::uint8_t> flashes{};
};

/// The sums of those at each point.
struct Totals {
    std::vector<double> all;
    std::vector<double> right_tone;
    std::vector<int> strobes;

    explicit Totals(Index points) : all(points), right_tone(points), strobes(points) {}

    void add(const Contribution& part, int sign) {
        for (Index i = 0; i < part.energies.size(); ++i) {
            all[i] += sign * part.energies[i];
            right_tone[i] += part.has_right_tone ? sign * part.energies[i] : 0;
        }
        for (Index i = 0; i < part.flashes.size(); ++i) {
            strobes[i] += sign * part.flashes[i];
        }
    }
};

class RoomJudge {
public:
    RoomJudge(const Checklist& checklist, const Soundscape& soundscape, const Sounding& sounding,
              const std::vector<bool>& right_tones)
        : checklist_(checklist), soundscape_(soundscape), sounding_(sounding), right_tones_(right_tones) {}

    RoomVerdict judge(Index room) const {
        const RoomCheck& check = checklist_.rooms[room];
        const std::map<Index, Contribution> parts = contributionsTo(room);
        Totals totals(check.ears.size());
        for (const auto& [sounder, part] : parts) {
            totals.add(part, 1);
        }
        RoomVerdict verdict = judgeLeast(check, totals);
        verdict.loudest_dba =
            toDecibels(loudestIn(room, std::ranges::max(totals.all)) + toEnergy(soundscape_.noiseIn(room).level_dba));
        verdict.is_too_loud = check.is_occupied && verdict.loudest_dba > checklist_.rules.most_dba;
        verdict.passed = verdict.passed && !verdict.is_too_loud;
        for (const auto& [sounder, part] : parts) {
            if (verdict.passed) {
                Totals without = totals;
                without.add(part, -1);
                if (!judgeLeast(check, without).passed) {
                    verdict.relies_on.push_back(part.alarm);
                }
            }
        }
        return verdict;
    }

private:
    /// By sounder.
    std::map<Index, Contribution> contributionsTo(Index room) const {
        const RoomCheck& check = checklist_.rooms[room];
        std::map<Index, Contribution> parts;
        const auto part_of = [&](Index sounder) -> Contribution& {
            return parts
                .try_emplace(sounder, Contribution{soundscape_.sounders()[sounder].alarm, right_tones_[sounder]})
                .first->second;
        };
        for (const Soundscape::Reach& reach : soundscape_.reaching(room)) {
            if (sounding_.includes(soundscape_.sounders()[reach.sounder])) {
                std::vector<double>& energies = part_of(reach.sounder).energies;
                energies.resize(check.ears.size());
                std::ranges::transform(check.ears, energies.begin(),
                                       [&](const Ear& ear) { return soundscape_.energy(reach, ear); });
            }
        }
        for (const Index sounder : soundscape_.mountedIn(room)) {
            const Sounder& device = soundscape_.sounders()[sounder];
            if (check.needs_strobe && sounding_.includes(device)) {
                for (const Ear& ear : check.ears) {
                    part_of(sounder).flashes.push_back(
                        strobeCovers(soundscape_.enclosure(), device, ear.place, check.is_sleeping) ? 1 : 0);
                }
            }
        }
        return parts;
    }

    RoomVerdict judgeLeast(const RoomCheck& check, const Totals& totals) const {
        const auto worst = std::ranges::min_element(totals.all);
        const double needed = check.required_dba ? toEnergy(*check.required_dba) : -kInfinity;
        RoomVerdict verdict{.required_dba = check.required_dba,
                            .worst_dba = toDecibels(*worst),
                            .worst_at = check.ears[static_cast<Index>(worst - totals.all.begin())].place.at,
                            .is_too_quiet = *worst < needed};
        verdict.has_wrong_tone =
            check.is_sleeping && !verdict.is_too_quiet && std::ranges::min(totals.right_tone) < needed;
        verdict.lacks_strobe = check.needs_strobe && std::ranges::min(totals.strobes) == 0;
        verdict.passed = !verdict.is_too_quiet && !verdict.lacks_strobe &&
                         !(verdict.has_wrong_tone && checklist_.rules.wrong_tone_fails);
        return verdict;
    }

    double loudestIn(Index room, double loudest) const {
        for (const Index sounder : soundscape_.mountedIn(room)) {
            for (const Ear& ear : loudestEarsNear(checklist_, soundscape_.sounders()[sounder].emitter)) {
                loudest = std::max(loudest, soundscape_.soundAt(ear, sounding_).a_weighted);
            }
        }
        return loudest;
    }

    const Checklist& checklist_;
    const Soundscape& soundscape_;
    const Sounding& sounding_;
    const std::vector<bool>& right_tones_;
};

/// "'a', 'b', 'c' and 4 more"
std::string someOf(const std::vector<std::string>& ids) {
    constexpr Index kMostNamed = 3;
    const std::string named =
        fmt::format("'{}'", fmt::join(std::span(ids).first(std::min(ids.size(), kMostNamed)), "', '"));
    return ids.size() > kMostNamed ? fmt::format("{} and {} more", named, ids.size() - kMostNamed) : named;
}

void warnOfTones(const World& world, Coverage& coverage) {
    const RuleSet& rules = coverage.checklist->rules;
    for (Index room = 0; room < coverage.rooms.size(); ++room) {
        if (coverage.rooms[room].has_wrong_tone && !rules.wrong_tone_fails) {
            coverage.warnings.warn(
                {"room", world.building().rooms[room].id},
                fmt::format("It reaches its level only with a tone outside {}, which wakes fewer sleepers.",
                            toneText(rules)));
        }
    }
    std::vector<std::string> alarms;
    for (Index i = 0; i < coverage.right_tones.size() && rules.tone_everywhere; ++i) {
        const Sounder& sounder = coverage.soundscape->sounders()[i];
        if (sounder.sounds() && !coverage.right_tones[i] && sounder.alarm < world.scene.alarms.size()) {
            alarms.push_back(world.scene.alarms[sounder.alarm].id);
        }
    }
    if (!alarms.empty()) {
        coverage.warnings.warn(subjectOf(rules), fmt::format("It asks for a tone of {}, unlike that of {}.",
                                                             toneText(rules), someOf(alarms)));
    }
}

void warnOfWhatCannotPass(const World& world, Coverage& coverage) {
    for (Index room = 0; room < coverage.rooms.size(); ++room) {
        if (const double required_dba = coverage.rooms[room].required_dba.value_or(0);
            required_dba >= coverage.checklist->rules.most_dba) {
            coverage.warnings.warn(
                {"room", world.building().rooms[room].id},
                fmt::format("It needs {} dBA, and the rules allow no more than {}. No sounder can make it pass.",
                            required_dba, coverage.checklist->rules.most_dba));
        }
    }
}

void warnOfWhatIsNotJudged(const World& world, Coverage& coverage) {
    const Building& building = world.building();
    std::set<Index> stairs;
    for (const Space& space : world.enclosure->spaces) {
        if (space.stair != kNone && space.storey == building.stairs[space.stair].bottom &&
            stairs.insert(space.stair).second) {
            coverage.warnings.warn({"stair", building.stairs[space.stair].id},
                                   "Some of it is in no room, so that part is not judged. Draw a room around it.");
        }
    }
    std::set<Index> rooms;
    for (Index i = 0; i < world.traits.size(); ++i) {
        const Index room = building.cells[world.placement->occupants[i].place.cell].room;
        if (world.traits[i].asleep && room != kNone && !coverage.checklist->rooms[room].is_sleeping &&
            rooms.insert(room).second) {
            coverage.warnings.warn(
                {"room", building.rooms[room].id},
                "People sleep in it, but it is not judged as a sleeping room. Give it the use bedroom, or beds.");
        }
    }
}

}  // namespace

std::vector<Index> Coverage::lostWithout(Index alarm) const {
    std::vector<Index> lost;
    for (Index room = 0; room < rooms.size(); ++room) {
        if (std::ranges::count(rooms[room].relies_on, alarm) > 0) {
            lost.push_back(room);
        }
    }
    return lost;
}

Coverage judgeRooms(const World& world, std::shared_ptr<const Checklist> checklist,
                    std::shared_ptr<const Soundscape> soundscape, const Effort& effort, const Sounding& sounding) {
    Coverage coverage{.checklist = std::move(checklist), .soundscape = std::move(soundscape)};
    for (const Sounder& sounder : coverage.soundscape->sounders()) {
        coverage.right_tones.push_back(hasRightTone(coverage.checklist->rules, sounder));
    }
    const RoomJudge judge(*coverage.checklist, *coverage.soundscape, sounding, coverage.right_tones);
    coverage.rooms.resize(coverage.checklist->rooms.size());
    effort.forEachTask(coverage.rooms.size(), [&](Index room) { coverage.rooms[room] = judge.judge(room); });
    warnOfTones(world, coverage);
    warnOfWhatCannotPass(world, coverage);
    warnOfWhatIsNotJudged(world, coverage);
    return coverage;
}

Coverage coverageOf(const World& world, const RuleSet& rules, const Effort& effort) {
    auto checklist = std::make_shared<const Checklist>(checklistOf(world, rules));
    return judgeRooms(world, std::move(checklist),
                      soundscapeOf(world, world.sounders, Doors::Shut, {effort.detail, effort.threads}), effort);
}

std::vector<Index> worstFirst(const Coverage& coverage) {
    std::vector<Index> order(coverage.rooms.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&coverage](Index r) {
        return std::pair{coverage.rooms[r].passed, coverage.rooms[r].marginDb().value_or(kInfinity)};
    });
    return order;
}

std::string faultsText(const RoomVerdict& verdict) {
    const std::string too_loud = fmt::format("too loud at {:.1f} dBA", std::ceil(verdict.loudest_dba * 10) / 10);
    std::vector<std::string_view> faults;
    for (const auto& [is_so, text] : {std::pair<bool, std::string_view>{verdict.is_too_quiet, "too quiet"},
                                      {verdict.is_too_loud, too_loud},
                                      {verdict.has_wrong_tone, "wrong tone"},
                                      {verdict.lacks_strobe, "no strobe"},
                                      {!verdict.required_dba && verdict.passed, "exempt"}}) {
        if (is_so) {
            faults.push_back(text);
        }
    }
    return fmt::format("{}", fmt::join(faults, ", "));
}

double shownDb(double level_db) {
    return std::floor(level_db * 10 + 1e-9) / 10;
}

}  // namespace earshot
