#include <set>

#include "core/assessment/study/findings.h"
#include "core/assessment/study/option_accumulator.h"
#include "core/assessment/study/study_output.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/simulation/simulation.h"
#include "tests/support/scenes.h"
#include "tests/support/study_scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class StudyTest : public QObject {
    Q_OBJECT

    static StudyResult studied(const std::string& folder, const StudyRequest& request,
                               const Scene& scene = smallHostel(), const StudyRunOptions& effort = {}) {
        return runStudy(planStudy(prepare(scene), scratchPath("scene.json"), request), scratchPath(folder), effort)
            .value_or(StudyResult{});
    }

    /// Baked from nothing, as `earshot run` does it.
    static Simulation alone(Scene scene, std::uint64_t seed) {
        scene.settings.seed = seed;
        Simulation simulation(bake(scene));
        while (!simulation.isFinished()) {
            simulation.step(Threads(1));
        }
        return simulation;
    }

    static std::string merged(const std::vector<std::string>& names, const std::string& folder) {
        std::vector<std::filesystem::path> shards(names.size());
        std::ranges::transform(names, shards.begin(), scratchPath);
        Problems problems;
        const std::optional<StudyResult> result = mergeStudy(shards, scratchPath(folder), problems);
        return result ? studyJson(*result) : problemText(problems);
    }

    static double meanIn(const std::optional<Statistics>& statistics) {
        return statistics.value_or(Statistics{}).mean.value;
    }

private slots:
    static void eachRunIsTheRunOfItsSeed() {
        Scene scene = smallHostel();
        scene.fires = {{.id = "bin", .at = {11, 1}, .start_s = 20, .growth = Growth::Fast}};
        scene.settings.detection_s = 20;
        scene.storeys[0].doors[0].changes = {{.at_s = 5, .state = DoorState::Open}};
        const OptionResult result = studied("seeds", {.runs = 4, .first_seed = 7}, scene).baseline();
        for (Index run = 0; run < 4; ++run) {
            QCOMPARE(result.runs[run].state_hash, hashOf(alone(scene, 7 + run).state()));
        }
        QVERIFY(std::ranges::any_of(result.rooms, [](const RoomResult& room) { return room.aset_s.has_value(); }));
    }

    static void itsFiguresAreThoseOfSeparateRuns() {
        constexpr Index kRuns = 21;
        constexpr Tick kAt = 15 * kTicksPerSecond;
        const OptionResult result = studied("figures", {.runs = kRuns}).baseline();
        std::array<double, 2> sums_s{};
        std::array<double, 2> counts{};
        Index asleep = 0;
        std::vector<double> moving;
        for (Index seed = 1; seed <= kRuns; ++seed) {
            const std::vector<Mind> minds = alone(smallHostel(), seed).state().people.minds;
            const auto inside = static_cast<Index>(std::ranges::count(minds, kNever, &Mind::out));
            asleep += inside;
            sums_s[inside > 0 ? 1 : 0] += toSeconds(std::ranges::max(minds, {}, &Mind::out).out);
            ++counts[inside > 0 ? 1 : 0];
            moving.push_back(static_cast<double>(std::ranges::count_if(
                minds, [](const Mind& mind) { return mind.start != kNever && mind.start <= kAt && mind.out > kAt; })));
        }
        QVERIFY2(counts[0] > 2, "The scene must give both kinds of run.");
        QVERIFY2(counts[1] > 2, "The scene must give both kinds of run.");
        QCOMPARE(static_cast<double>(result.runs_with_people_inside), counts[1]);
        VERIFY_NEAR(meanIn(result.egress_s), sums_s[0] / counts[0], 1e-9);
        VERIFY_NEAR(meanIn(result.last_out_s), (sums_s[0] + sums_s[1]) / kRuns, 1e-9);
        QCOMPARE(countOf(result.outcomes, "asleep"), asleep);
        double components_s = 0;
        for (const Statistics& part : result.egress_components_s) {
            components_s += part.mean.value;
        }
        VERIFY_NEAR(components_s, meanIn(result.egress_s), 1e-9);
        std::ranges::sort(moving);
        QCOMPARE(result.headcounts[1].low[15], moving[1]);
        QCOMPARE(result.headcounts[1].high[15], moving[19]);
        // A run that ends early still counts its people as out.
        VERIFY_NEAR(result.headcounts[2].mean.back(), 6 - static_cast<double>(asleep) / kRuns, 1e-9);
    }

    static void optionsAreComparedSeedBySeed() {
        Scene scene = smallHostel();
        scene.groups[0].asleep = false;
        const StudyResult result =
            studied("options",
                    {.runs = 12, .options = {{"late", "settings.alarm_delay_s=10"}, {"mute", "alarms.*=null"}}}, scene);
        // The seeds differ by seconds, but each is ten seconds later.
        const Estimate later_s =
            result.options[1].difference.value_or(PairedDifference{}).egress_s.value_or(Estimate{});
        QVERIFY(result.baseline().egress_s.value_or(Statistics{}).deviation > 1);
        VERIFY_NEAR(later_s.low.value_or(0), 10, 0.3);
        VERIFY_NEAR(later_s.high.value_or(0), 10, 0.3);
        const OptionResult& mute = result.options[2];
        QVERIFY(!mute.egress_s);
        QVERIFY(!mute.last_out_s);
        QCOMPARE(mute.runs_with_people_inside, 12U);
        QCOMPARE(mute.difference.value_or(PairedDifference{}).people_inside.value_or(Estimate{}).value, 6.0);
    }

    static void aRoomsMarginIsTakenWithinOneRun() {
        OptionAccumulator tally;
        for (const RoomRecord& room :
             {RoomRecord{"r", false, 2000, 1800}, {"r", false, 1000, 400}, {"r", false, kNever, 3000}}) {
            tally.add({.headcounts = {{}}, .rooms = {room, {"trap", false, 100, kNever, 1}}});
        }
        const std::vector<RoomResult> rooms = tally.result().rooms;
        QCOMPARE(rooms[0].late_runs, 3U);
        QCOMPARE(rooms[1].aset_s, 50.0);
        QCOMPARE(rooms[1].rset_s, 150.0);
        QCOMPARE(rooms[1].margin_s, 10.0);
        QCOMPARE(rooms[1].late_runs, 0U);
    }

    static void aRoomThatIsSometimesNeverLeftHasNoTimeToSpare() {
        OptionAccumulator tally;
        for (const RoomRecord& room : {RoomRecord{"bed", false, 6000, 2000}, {"bed", false, 6000, kNever, 1}}) {
            tally.add({.headcounts = {{}}, .rooms = {room}});
        }
        const RoomResult room = tally.result().rooms.at(0);
        QVERIFY(room.late_runs == 1);
        QVERIFY(!room.rset_s);
        QVERIFY(!room.margin_s);
    }

    static void threadsAndInterruptionsChangeNothing() {
        const StudyRequest request{.runs = 14, .options = {{"day", "groups.*.asleep=false"}}};
        const std::string whole = studyJson(studied("whole", request, smallHostel(), {.threads = 1}));
        std::stop_source stop;
        QVERIFY(studied("broken", request, smallHostel(),
                        {3, stop.get_token(),
                         [&stop](Index done, Index) {
                             if (done == 9) {
                                 stop.request_stop();
                             }
                         }})
                    .options.empty());
        VERIFY_HOLDS(refusalOf([] { loadStudy(scratchPath("broken")); }), "unfinished");
        const std::filesystem::path runs = scratchPath("broken") / "runs";
        std::string edited = readTextFile(runs / "0-000002.json");
        writeFile(runs / "0-000001.json", edited.substr(0, 100));
        writeFile(runs / "1-000001.json", edited);
        writeFile(runs / "0-000002.json", edited.replace(edited.find("\"step\":20"), 9, "\"step\":40"));
        Index kept = kNone;
        QCOMPARE(studyJson(studied("broken", request, smallHostel(),
                                   {.progress = [&kept](Index done, Index) { kept = std::min(kept, done); }})),
                 whole);
        QVERIFY(kept >= 6);
        QVERIFY(kept <= 8);
        QCOMPARE(studyJson(loadStudy(scratchPath("broken"))), whole);
    }

    static void aStudyGrowsButIsNeverReplaced() {
        studied("kept", {.runs = 3});
        QCOMPARE(studyJson(studied("kept", {.runs = 6})), studyJson(studied("fresh", {.runs = 6})));
        Scene edited = smallHostel();
        edited.alarms[0].level_dba = 104;
        VERIFY_HOLDS(refusalOf([&] { studied("kept", {.runs = 6}, edited); }), "input hash");
        VERIFY_HOLDS(refusalOf([] { studied("kept", {.runs = 6, .first_seed = 2}); }), "first seed is 1");
        VERIFY_HOLDS(refusalOf([&] { findingsOf(*prepare(edited), {.study = loadStudy(scratchPath("kept"))}, {}); }),
                     "another scene");
        writeFile(scratchPath("fresh") / "study.json", "{\"earshot_study\": 2}");
        VERIFY_HOLDS(refusalOf([] { loadStudy(scratchPath("fresh")); }), "newer version");
    }

    static void runsOfOtherModelsOpenButAreNeverReused() {
        Study study = planStudy(prepare(smallHostel()), scratchPath("scene.json"), {.runs = 2});
        const std::string key = studyKeyOf(study.plan);
        study.plan.model_hash = "0123456789abcdef";
        runStudy(study, scratchPath("other-models"), {});
        VERIFY_HOLDS(refusalOf([] { studied("other-models", {.runs = 2}); }), "whose models differ");
        const StudyResult opened = loadStudy(scratchPath("other-models"));
        QVERIFY(opened.runs() == 2);
        QVERIFY(studyKeyOf(opened.plan) != key);
        QVERIFY(!isStudyOf(opened.plan, *study.worlds[0]));
        VERIFY_HOLDS(opened.baseline().verdict.headline, "Run the study again");
    }

    static void aRunOfAnotherReleaseOpensWithoutTheKeysThatItLacks() {
        Study study = planStudy(prepare(smallHostel()), scratchPath("scene.json"), {.runs = 1});
        study.plan.version = "0.0.1";
        study.plan.model_hash.clear();
        study.plan.options[0].input_hash = "abc";
        StudyFolder::start(scratchPath("old"), study.plan);
        const std::string run = R"({"headcounts":[[1,0,1]],"last_out":50,"outcomes":{"out":1},"people":1,"seed":1})";
        const std::string seal = hashText(Hash().addText("0.0.1").addText("abc").addText(run).value());
        writeFile(scratchPath("old") / "runs/0-000001.json", R"({"seal":")" + seal + R"(","run":)" + run + '}');
        const StudyResult result = loadStudy(scratchPath("old"));
        QCOMPARE(meanIn(result.baseline().egress_s), 2.5);
        VERIFY_HOLDS(refusalOf([&] { findingsOf(*study.worlds[0], {.study = result}, {}); }), "its input hash is abc");
    }

    static void shardsMergeToTheWholeAndFaultsAreNamed() {
        StudyRequest request{.runs = 8, .options = {{"day", "groups.*.asleep=false"}}};
        const std::string whole = studyJson(studied("one", request));
        for (Index number = 1; number <= 3; ++number) {
            request.shard = {number, 3};
            studied("s" + std::to_string(number), request);
        }
        request.first_seed = 5;
        studied("foreign", request);
        QCOMPARE(merged({"s3", "s1", "s2"}, "all"), whole);
        QCOMPARE(studyJson(loadStudy(scratchPath("all"))), whole);
        VERIFY_HOLDS(merged({"s1", "s3"}, "none"), "Shard 2/3 is missing");
        VERIFY_HOLDS(merged({"s1", "s2", "s3", "s2"}, "none"), "Shard 2/3 is repeated");
        VERIFY_HOLDS(merged({"foreign", "s1", "s2"}, "none"),
                     "foreign': Its shard 3/3 is foreign to this study: its first seed is 5");
        VERIFY_HOLDS(refusalOf([] { loadStudy(scratchPath("s1")); }), "only shard 1/3");
        std::filesystem::remove(scratchPath("s2") / "runs/1-000005.json");
        VERIFY_HOLDS(merged({"s1", "s2", "s3"}, "none"), "Shard 2/3 is unfinished: run 5");
        QVERIFY(!std::filesystem::exists(scratchPath("none")));
    }

    static void itStopsAtTheFirstTenRunsThatAreEnough() {
        const auto spread = [](const StudyResult& result) {
            const Estimate mean = result.baseline().last_out_s.value_or(Statistics{}).mean;
            return 100 * (mean.high.value_or(0) / mean.value - 1);
        };
        StudyRequest request{.runs = 120, .converge_percent = 4};
        const StudyResult result = studied("near", request, smallHostel(), {.threads = 12});
        QVERIFY(result.has_converged);
        QVERIFY(result.runs() > 20);
        QVERIFY(result.runs() < 120);
        QVERIFY(spread(result) <= 4);
        QVERIFY(spread(studied("near", {.runs = result.runs() - 10})) > 4);
        QVERIFY(!studied("near", {.runs = 20, .converge_percent = 0.1}).has_converged);
        for (Index number = 1; number <= 2; ++number) {
            request.shard = {number, 2};
            studied("c" + std::to_string(number), request);
        }
        QCOMPARE(merged({"c1", "c2"}, "c"), studyJson(result));
    }

    static void eachReasonForNotNoticingIsToldApart() {
        const auto why = [](double level_dba, double age, HearingShares hearing, bool is_asleep) {
            Scene scene = hall(10, 10, 1);
            scene.storeys[0].rooms[0].ambient_dba = 10;
            scene.alarms = {sounderAt("a", {5, 5}, level_dba, {.tone_hz = 4000})};
            scene.groups = {{.id = "g",
                             .rooms = {"hall"},
                             .count = 20,
                             .ages = {{age, 1}},
                             .hearing = hearing,
                             .asleep = is_asleep}};
            const std::shared_ptr<const World> world = bake(scene);
            std::set<UnalertedCause> found;
            for (const Unalerted& who : unalertedIn(*world, alarmResponsesOf(*world, Threads(1)))) {
                found.insert(who.unalerted_cause);
            }
            return found;
        };
        QVERIFY(why(90, 25, {1, 0, 0, 0}, false).empty());
        QVERIFY(why(1, 25, {1, 0, 0, 0}, false) == std::set{UnalertedCause::TooQuiet});
        QVERIFY(why(45, 85, {1, 0, 0, 0}, false) == std::set{UnalertedCause::Age});
        QVERIFY(why(60, 25, {0, 0, 0, 1}, false) == std::set{UnalertedCause::HearingLoss});
        QVERIFY(why(60, 25, {1, 0, 0, 0}, true) == std::set{UnalertedCause::Sleep});
    }
};

EARSHOT_TEST(StudyTest);

}  // namespace earshot::test

#include "study_test.moc"
