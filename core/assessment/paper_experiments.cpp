#include "core/assessment/paper_experiments.h"

#include <utility>

#include <fmt/core.h>

#include "core/building/barriers.h"
#include "core/project/population_presets.h"
#include "core/project/schema/value.h"
#include "core/simulation/simulation.h"

namespace earshot {
namespace {

constexpr std::array<std::string_view, 3> kPositions{"Bottom left", "Centre", "Top right"};
constexpr Index kCentre = 1;
constexpr std::array kTonesKhz{6.0, 12.0};

struct Trial {
    Index position = kCentre;
    /// The alarm's frequency, or zero for no alarm.
    double tone_khz = 0;
    bool talks = false;
    bool has_walls = true;
    bool sees = false;
    bool smells = false;
    /// Overrides of every group's ages and hearing. Null keeps the scene's own.
    const AgeShares* ages = nullptr;
    const HearingShares* hearing = nullptr;
};

struct TrialResult {
    double safe_percent = 0;
    ByClue<double> sensed_percent{};
};

class ExperimentRunner {
public:
    ExperimentRunner(const World& world, int seeds, const Threads& threads)
        : world_(world), seeds_(seeds), threads_(threads) {}

    ExperimentFigure hearing(int number, bool talks) const {
        ExperimentFigure figure{number, talks ? "Hearing with communication" : "Hearing without communication",
                                "Safe (%)"};
        for (const double tone_khz : kTonesKhz) {
            figure.cases.clear();
            figure.series.push_back({fmt::format("{} kHz", tone_khz)});
            for (const auto& ages : agePresets()) {
                for (const auto& hearing : hearingPresets()) {
                    figure.cases.push_back(fmt::format("{}, {}", ages.label, hearing.name));
                    figure.series.back().percent.push_back(
                        run({.tone_khz = tone_khz, .talks = talks, .ages = &ages.shares, .hearing = &hearing.shares})
                            .safe_percent);
                }
            }
        }
        return figure;
    }

    ExperimentFigure walls() const {
        ExperimentFigure figure{9,
                                "The influence of walls on young people with mostly normal hearing",
                                "Safe (%)",
                                {kPositions.begin(), kPositions.end()}};
        for (const double tone_khz : kTonesKhz) {
            for (const bool has_walls : {true, false}) {
                figure.series.push_back(
                    safeByPosition(fmt::format("{} kHz, {} walls", tone_khz, has_walls ? "with" : "without"),
                                   {.tone_khz = tone_khz,
                                    .has_walls = has_walls,
                                    .ages = &agePresets().front().shares,
                                    .hearing = &hearingPresets().front().shares}));
            }
        }
        return figure;
    }

    ExperimentFigure sightAgainstSmell() const {
        ExperimentFigure figure{
            10, "Sight against smell, by the place of the fire", "Safe (%)", {kPositions.begin(), kPositions.end()}};
        for (const bool talks : {false, true}) {
            for (const bool sees : {true, false}) {
                figure.series.push_back(
                    safeByPosition(fmt::format("{}{}", sees ? "Sight" : "Smell", talks ? ", with talk" : ""),
                                   {.talks = talks, .sees = sees, .smells = !sees}));
            }
        }
        return figure;
    }

    ExperimentFigure allSenses() const {
        ExperimentFigure figure{11,
                                "Hearing, smell and sight, by the place of the fire and the alarm",
                                "Perceived (%)",
                                {kPositions.begin(), kPositions.end()},
                                {{"Hearing"}, {"Smell"}, {"Sight"}}};
        for (Index position = 0; position < kPositions.size(); ++position) {
            const TrialResult result =
                run({.position = position, .tone_khz = kTonesKhz[0], .sees = true, .smells = true});
            figure.series[0].percent.push_back(result.sensed_percent(Clue::Hearing));
            figure.series[1].percent.push_back(result.sensed_percent(Clue::Smell));
            figure.series[2].percent.push_back(result.sensed_percent(Clue::Sight));
        }
        return figure;
    }

private:
    ExperimentFigure::Series safeByPosition(std::string name, Trial trial) const {
        ExperimentFigure::Series series{std::move(name)};
        for (trial.position = 0; trial.position < kPositions.size(); ++trial.position) {
            series.percent.push_back(run(trial).safe_percent);
        }
        return series;
    }

    /// Returns the point in a room of the first storey that is nearest to the centre of the plan, or to a metre in from
    /// its corner.
    Vec2 placeOf(Index position) const {
        const Building& building = world_.building();
        Box box;
        Polygons air;
        for (const Index room : building.storeys.front().rooms) {
            box.add(building.rooms[room].bounds.low);
            box.add(building.rooms[room].bounds.high);
            air.insert(air.end(), building.rooms[room].air.begin(), building.rooms[room].air.end());
        }
        return nearestInside(air, lerp(box.grown(-1).low, box.grown(-1).high, static_cast<double>(position) / 2)) +
               building.origin;
    }

    Scene sceneOf(const Trial& trial) const {
        const Scene& base = world_.scene;
        Scene scene;
        for (const char* key :
             {"name", "storeys", "stairs", "groups", "settings", "catalogue", "points", "refuges", "signs"}) {
            Value(scene)[key].assign(ConstValue(base)[key]);
        }
        scene.settings.acoustics = Acoustics::Direct;
        scene.settings.word_of_mouth = trial.talks;
        const std::string& storey = base.storeys.front().id;
        if (trial.tone_khz > 0) {
            scene.alarms = {{.id = "alarm",
                             .storey = storey,
                             .at = placeOf(trial.position),
                             .level_db = 100,
                             .sound = Tone{.tone_hz = 1000 * trial.tone_khz}}};
        }
        if (trial.sees || trial.smells) {
            SensoryEvent fire{.id = "fire", .storey = storey, .at = placeOf(trial.position)};
            fire.smell_radius_m = trial.smells ? fire.smell_radius_m : 0;
            scene.events = {fire};
            // In Cony et al. occupants see and smell a fire in the corridor, which shut doors would prevent.
            for (Storey& level : scene.storeys) {
                std::ranges::for_each(level.doors, [](Door& door) {
                    door.state = isImpassable(door.state) ? door.state : DoorState::Open;
                });
            }
            // People must still see each other, so it is the fire that is made invisible.
            if (!trial.sees) {
                scene.events[0].kind = "smell";
                scene.catalogue.events.push_back(
                    {.id = "smell", .cues = {{.sense = SenseChannel::Smell, .type = std::string(kSmokeType)}}});
            }
        }
        for (Group& group : scene.groups) {
            group.ages = trial.ages != nullptr ? *trial.ages : group.ages;
            group.hearing = trial.hearing != nullptr ? std::optional(*trial.hearing) : group.hearing;
        }
        return scene;
    }

    std::shared_ptr<const World> worldOf(const Trial& trial, Index seed) const {
        Scene scene = sceneOf(trial);
        scene.settings.seed += seed;
        auto world = std::make_shared<World>(*prepareWorld(std::move(scene), world_.library, &world_));
        world->problems.throwFirstError();
        for (Sounder& sounder : world->sounders) {
            sounder.barrier_share = trial.has_walls ? sounder.barrier_share : 1;
        }
        return world;
    }

    TrialResult run(const Trial& trial) const {
        std::vector<std::unique_ptr<Simulation>> runs;
        runs.reserve(static_cast<std::size_t>(seeds_));
        for (Index seed = 0; std::cmp_less(seed, seeds_); ++seed) {
            runs.push_back(std::make_unique<Simulation>(worldOf(trial, seed)));
        }
        threads_.forEachTask(runs.size(), [&runs](Index i) {
            const Threads one(1);
            while (!runs[i]->isFinished()) {
                runs[i]->step(one);
            }
        });
        TrialResult result;
        for (const std::unique_ptr<Simulation>& run : runs) {
            const State& state = run->state();
            const double each_percent = 100 / static_cast<double>(state.people.size() * runs.size());
            result.safe_percent += each_percent * static_cast<double>(state.out);
            for (const Awareness& awareness : state.people.awareness) {
                for (const Clue clue : kClues) {
                    result.sensed_percent(clue) += awareness.clues(clue).sensed != kNever ? each_percent : 0;
                }
            }
        }
        return result;
    }

    const World& world_;
    int seeds_;
    const Threads& threads_;
};

}  // namespace

std::vector<ExperimentFigure> reproduceConyFigures(const World& world, int seeds, const Threads& threads) {
    if (world.traits.empty() || world.building().storeys.front().rooms.empty()) {
        throw InputError(subjectOf(world.scene), "The experiments need people, and rooms on its first storey.");
    }
    const ExperimentRunner runner(world, seeds, threads);
    return {runner.hearing(7, false), runner.hearing(8, true), runner.walls(), runner.sightAgainstSmell(),
            runner.allSenses()};
}

}  // namespace earshot
