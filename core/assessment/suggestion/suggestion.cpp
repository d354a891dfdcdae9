#include "core/assessment/suggestion/suggestion.h"

#include "core/assessment/suggestion/device_search.h"
#include "core/assessment/suggestion/loudspeaker_search.h"
#include "core/project/catalogue_use.h"
#include "core/project/products.h"

namespace earshot {
namespace {

CoverageRequirements raisedBy(CoverageRequirements checklist, double spare_db) {
    for (RoomRequirements& check : checklist.rooms) {
        if (check.required_dba) {
            *check.required_dba += spare_db;
            check.pillow_dba += spare_db;
        }
    }
    return checklist;
}

/// Picks the sleeping units that are to make up the rules' number with strobes: those that need them anyway, then those
/// that have one, and then the first of the rest.
CoverageRequirements withUnitsChosen(CoverageRequirements checklist, std::span<const Sounder> sounders) {
    std::vector<Index> units;
    for (Index room = 0; room < checklist.rooms.size(); ++room) {
        units.insert(units.end(), checklist.rooms[room].unit == room ? 1 : 0, room);
    }
    std::set<Index> with_strobes;
    for (const Sounder& sounder : sounders) {
        with_strobes.insert(sounder.flashes() ? sounder.emitter.place.space : kNone);
    }
    std::ranges::stable_sort(units, {}, [&](Index room) {
        return std::pair(!checklist.rooms[room].needs_strobe, !with_strobes.contains(room));
    });
    units.resize(checklist.units_needing_strobes);
    for (RoomRequirements& check : checklist.rooms) {
        check.needs_strobe = check.needs_strobe || std::ranges::count(units, check.unit) > 0;
    }
    return checklist;
}

/// The devices that have been chosen so far, over several searches that each ask less than the one before.
class DeviceLayout {
public:
    DeviceLayout(const World& world, const TraceOptions& trace_options, const std::function<void(double)>& progress)
        : world_(world), effort_(trace_options), progress_(progress) {}

    /// Adds the devices that the requirements still call for, unless it is cancelled. Returns whether they are met.
    bool complete(const std::shared_ptr<const CoverageRequirements>& checklist, SearchPreferences aims) {
        const Index kept = chosen_.size();
        std::optional<Coverage> coverage = coverageWith(chosen_, checklist);
        if (coverage && coverage->failing() > 0) {
            ChosenDevices found = searchForDevices(world_, *coverage, aims, effort_, progress_);
            std::ranges::move(found.devices, std::back_inserter(chosen_));
            coverage = coverageWith(chosen_, checklist);
        }
        // The search leaves out faint contributions, which together may make some devices needless.
        for (Index i = chosen_.size(); coverage && i > kept; --i) {
            if (mayBeRedundant(*coverage, i - 1)) {
                std::vector<DevicePlacements> fewer = chosen_;
                fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i - 1));
                if (std::optional<Coverage> without = coverageWith(fewer, checklist);
                    !without || without->failing() <= coverage->failing()) {
                    chosen_ = std::move(fewer);
                    coverage = std::move(without);
                }
            }
        }
        return coverage && coverage->failing() == 0;
    }

    /// Returns the coverage with the chosen devices, or nothing if cancelled.
    std::optional<Coverage> coverage(const std::shared_ptr<const CoverageRequirements>& checklist) {
        return coverageWith(chosen_, checklist);
    }

    /// Returns the chosen devices as alarms, with ids that the scene does not use.
    std::vector<Alarm> alarms() const {
        std::vector<Alarm> all = world_.scene.alarms;
        for (const DevicePlacements& fittings : chosen_) {
            for (const DevicePlacement& fitting : fittings) {
                const std::string id = unusedId(all, "added");
                all.emplace_back(fitting.alarm).id = id;
            }
        }
        return {all.begin() + std::ssize(world_.scene.alarms), all.end()};
    }

private:
    /// Returns the coverage with these devices added, or nothing if cancelled.
    std::optional<Coverage> coverageWith(std::span<const DevicePlacements> added,
                                         const std::shared_ptr<const CoverageRequirements>& checklist) {
        std::vector<Sounder> sounders = world_.sounders;
        Index alarm = world_.scene.alarms.size();
        for (const DevicePlacements& fittings : added) {
            for (const DevicePlacement& fitting : fittings) {
                sounders.emplace_back(fitting.sounder).alarm = alarm++;
            }
        }
        soundscape_ = soundscapeOf(world_, std::move(sounders), OpenDoors(), effort_);
        return soundscape_ ? std::optional(assessCoverage(world_, checklist, soundscape_, effort_)) : std::nullopt;
    }

    /// A sleeping room keeps its own device, even where another tone would get it through the rules; and a room keeps
    /// its strobes, even if it fails for its level.
    bool mayBeRedundant(const Coverage& coverage, Index choice) const {
        Index alarm = world_.scene.alarms.size();
        for (Index earlier = 0; earlier < choice; ++earlier) {
            alarm += chosen_[earlier].size();
        }
        return std::ranges::all_of(chosen_[choice], [&](const DevicePlacement& fitting) {
            const Index room = coverage.checklist->check_of_space[fitting.sounder.emitter.place.space];
            return !coverage.check(room).is_sleeping && !fitting.sounder.flashes() &&
                   coverage.roomsFailingWithout(alarm++).empty();
        });
    }

    const World& world_;
    const TraceOptions& effort_;
    const std::function<void(double)>& progress_;
    std::vector<DevicePlacements> chosen_;
    /// Held from one search to the next, so that its fields are not traced again.
    std::shared_ptr<const Soundscape> soundscape_;
};

/// Leaves a rule set only those of its devices that make no sound.
void dropSounders(RuleSet& rules, const World& world) {
    const Catalogue catalogue = mergedCatalogues(world.scene.catalogue, *world.library.catalogue);
    for (std::vector<std::string>* names : {&rules.devices, &rules.sleeping_devices}) {
        std::erase_if(*names, [&catalogue](const std::string& name) {
            const Product* product = findEntry(catalogue.devices, name);
            return product != nullptr && product->isSounder();
        });
    }
}

/// Adds sounders and strobes, or under `aims.uses_loudspeakers` strobes alone.
std::optional<Suggestion> suggestSoundersAndStrobes(const World& world, const RuleSet& rules,
                                                    const SuggestionAims& aims, const TraceOptions& full,
                                                    const std::function<void(double)>& progress) {
    const auto whole =
        std::make_shared<const CoverageRequirements>(withUnitsChosen(requirementsOf(world, rules), world.sounders));
    CoverageRequirements of_levels = *whole;
    of_levels.judges_speech = false;
    if (aims.uses_loudspeakers) {
        dropSounders(of_levels.rules, world);
    }
    const auto with_spare =
        std::make_shared<const CoverageRequirements>(raisedBy(of_levels, aims.uses_loudspeakers ? 0 : aims.spare_db));
    DeviceLayout layout(world, full, progress);
    if ((!aims.uses_loudspeakers || !of_levels.rules.devices.empty()) &&
        !layout.complete(with_spare, {.minimises_price = aims.minimises_price}) &&
        !layout.complete(with_spare, {.keeps_levels_moderate = false, .minimises_price = aims.minimises_price})) {
        // A room that cannot have the design margin, or match its identical rooms, must still pass.
        layout.complete(std::make_shared<const CoverageRequirements>(std::move(of_levels)),
                        {false, false, aims.minimises_price});
    }
    std::optional<Coverage> coverage = layout.coverage(whole);
    if (!coverage || full.cancelled.stop_requested()) {
        return std::nullopt;
    }
    Suggestion suggestion{layout.alarms(), std::move(*coverage), signalAdviceFor(world, *whole)};
    std::vector<Alarm> alarms = world.scene.alarms;
    alarms.insert(alarms.end(), suggestion.added.begin(), suggestion.added.end());
    suggestion.coverage.signal_faults = signalFaultsOf(suggestion.coverage, alarms);
    return suggestion;
}

}  // namespace

std::optional<Suggestion> suggestAlarms(const World& world, const RuleSet& rules, const SuggestionAims& aims,
                                        const TraceOptions& trace_options,
                                        const std::function<void(double)>& progress) {
    const TraceOptions full{TraceDetail::Full, trace_options.threads, trace_options.cancelled};
    if (!aims.uses_loudspeakers && !hasVoiceAlarm(world.scene)) {
        return suggestSoundersAndStrobes(world, rules, aims, full, progress);
    }
    SuggestionAims own = aims;
    own.uses_loudspeakers = aims.uses_loudspeakers || (aims.keeps_to_speech && isAllSpeech(world));
    std::optional<LoudspeakerSuggestion> loudspeakers = searchForLoudspeakers(world, rules, own, full, progress);
    if (!loudspeakers) {
        return std::nullopt;
    }
    Scene scene = world.scene;
    scene.alarms.insert(scene.alarms.end(), loudspeakers->added.begin(), loudspeakers->added.end());
    std::optional<Suggestion> suggestion =
        suggestSoundersAndStrobes(*prepareWorld(std::move(scene), world.library, &world), rules, own, full, {});
    if (suggestion) {
        suggestion->added.insert(suggestion->added.begin(), loudspeakers->added.begin(), loudspeakers->added.end());
        suggestion->speech_advice = std::move(loudspeakers->advice);
    }
    return suggestion;
}

bool isAllSpeech(const World& world) {
    return std::ranges::any_of(world.sounders, &Sounder::speaks) &&
           std::ranges::all_of(world.sounders, [](const Sounder& one) { return one.speaks() || !one.sounds(); });
}

}  // namespace earshot
