#include <fmt/core.h>

#include "core/analysis/room_times.h"
#include "core/io/fds_file.h"
#include "core/io/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/watched_run.h"

namespace earshot::test {

class FdsTest : public QObject {
    Q_OBJECT

    template <class Value>
    static std::string record(const std::vector<Value>& values) {
        const auto bytes = [](auto value) {
            const auto letters = std::bit_cast<std::array<char, sizeof value>>(value);
            return std::string(letters.begin(), letters.end());
        };
        std::string body;
        for (const Value value : values) {
            body += bytes(value);
        }
        return bytes(static_cast<std::uint32_t>(body.size())) + body + bytes(static_cast<std::uint32_t>(body.size()));
    }

    /// A mesh of 2 × 2 × 2 cells over 10 × 4 × 4 m, with one slice of nodes at z = 2 that holds `value` at 10 s in its
    /// east column, and nothing elsewhere or at the start.
    static std::filesystem::path writeCase(const std::string& quantity, const std::string& unit, float clear,
                                           float value, Index cut_bytes = 0) {
        writeFile(
            scratchPath("case.smv"),
            fmt::format(
                "TITLE\r\n GRID of a test\r\nGRID  one\r\n 2 2 2 0\r\nTRNX\r\n 0\r\n 0 0.0\r\n 1 5.0\r\n 2 10.0\r\n"
                "TRNY\n 0\n 0 0\n 1 2\n 2 4\nTRNZ\n 0\n 0 0\n 1 2\n 2 4\nSLCF 1 # STRUCTURED & 0 2 0 2 1 1 ! 1 0\n "
                "case_1.sf\n {}\n x\n {}\n",
                quantity, unit));
        const std::string label = record(std::vector<char>(30, ' '));
        const std::string slice = label + label + label + record<std::int32_t>({0, 2, 0, 2, 1, 1}) +
                                  record<float>({0}) + record(std::vector(9, clear)) + record<float>({10}) +
                                  record<float>({clear, clear, value, clear, clear, value, clear, clear, value});
        writeFile(scratchPath("case_1.sf"), slice.substr(0, slice.size() - cut_bytes));
        return scratchPath("case.smv");
    }

    static FdsResults read(const std::filesystem::path& file) { return readFds(file, {{{0, 3}, 2}}); }

    /// The plan of the sample's input file.
    static Scene sampleBuilding() {
        const auto opening = [](std::string id, Vec2 from, Vec2 to, bool is_exit = false) {
            return Door{.id = std::move(id),
                        .from = from,
                        .to = to,
                        .height_m = 2.2,
                        .exit = is_exit,
                        .state = DoorState::Open};
        };
        Scene scene = flat({{.id = "hall", .outline = rectangle(10, 0, 20, 10), .height_m = 4},
                            {.id = "corridor", .outline = rectangle(0, 3.1, 9.9, 4.6)},
                            {.id = "north", .outline = rectangle(0, 4.7, 9.9, 10)},
                            {.id = "south-east", .outline = rectangle(5, 0, 9.9, 3)},
                            {.id = "south-west", .outline = rectangle(0, 0, 4.9, 3)}},
                           {opening("1", {7.49, 4.65}, {8.37, 4.65}), opening("2", {0.45, 3.05}, {1.33, 3.05}),
                            opening("3", {5.45, 3.05}, {6.33, 3.05}), opening("4", {9.95, 3.43}, {9.95, 4.31}),
                            opening("5", {16.59, 10}, {18.35, 10}, true)});
        scene.storeys[0].height_m = 3;
        scene.settings.duration_s = 240;
        return scene;
    }

private slots:
    static void eachMeasureOfSmokeGivesTheSameExtinction() {
        for (const auto& [quantity, unit, clear, value] : {std::tuple{"SOOT EXTINCTION COEFFICIENT", "1/m", 0.0F, 2.0F},
                                                           {"SOOT OPTICAL DENSITY", "1/m", 0.0F, 0.868589F},
                                                           {"SOOT DENSITY", "kg/m3", 0.0F, 2.0F / 8700},
                                                           {"SOOT VISIBILITY", "m", 30.0F, 1.5F}}) {
            const FdsPlane plane = read(writeCase(quantity, unit, clear, value)).planes.at(0).at(0);
            VERIFY_NEAR(plane.valueAt({8, 1}, 5).value_or(-1), 1, 1e-5);
            VERIFY_NEAR(plane.valueAt({8, 1}, 99).value_or(-1), 2, 1e-5);
            VERIFY_NEAR(plane.valueAt({7, 1}, 10).value_or(-1), 0, 1e-9);
            QVERIFY(!plane.valueAt({11, 1}, 5));
        }
    }

    static void resultsTakeThePlaceOfTheScreeningModel() {
        Scene scene = hall(10, 4, 1);
        scene.settings.duration_s = 30;
        scene.fires = {{.id = "f", .at = {1, 1}}};
        scene.detectors = {{.id = "d", .at = {9, 2}, .trips_percent_per_m = 100 * (1 - std::exp(-0.99))}};
        scene.fds = {.file = {writeCase("EXTINCTION COEFFICIENT", "1/m", 0, 2)}, .start_s = 3};
        const WatchedRun run = watchRun(scene);
        QCOMPARE(run.fault, "");
        QVERIFY(!run.state.fire.haze);
        VERIFY_NEAR(toSeconds(run.state.fire.detection.tick), 3 + 5, 0.01);
        VERIFY_NEAR(toSeconds(run.state.fire.untenable[0].since), 3 + 2, 0.01);
        VERIFY_HOLDS(problemText(run.world->problems), "no toxic dose");
        VERIFY_HOLDS(problemText(run.world->problems), "end at 13 s");
        scene.fds->offset = {50, 0};
        VERIFY_HOLDS(problemText(scene), "cover no room");
    }

    static void aBrokenCaseIsRefusedOrReadAsFarAsItGoes() {
        QCOMPARE(read(writeCase("VISIBILITY", "m", 30, 1, 7)).end_s, 0);
        VERIFY_HOLDS(refusalOf([] { read(writeCase("VISIBILITY", "m", 30, 1, 70)); }), "no whole frame");
        VERIFY_HOLDS(refusalOf([] { read(writeCase("VISIBILITY", "m", 30, 1, 150)); }), "not a slice file");
        VERIFY_HOLDS(refusalOf([] { read(writeCase("VISIBILITY", "m", 30, std::nanf(""))); }), "not a number");
        VERIFY_HOLDS(refusalOf([] { read(writeCase("PRESSURE", "Pa", 0, 1)); }), "No level slice");
        const std::string whole = readTextFile(scratchPath("case.smv"));
        for (Index length = 0; length < whole.size(); ++length) {
            writeFile(scratchPath("case.smv"), whole.substr(0, length));
            QVERIFY(refusalOf([] { read(scratchPath("case.smv")); }) != "accepted");
        }
    }

    static void theSampleIsReadAndSetBesideTheScreeningModel() {
        NEED_SAMPLES();
        Scene scene = sampleBuilding();
        scene.fires = {{.id = "f",
                        .at = {17.4, 0.7},
                        .growth = Growth::Ultrafast,
                        .peak_kw = 150,
                        .soot_yield = 0.027,
                        .heat_of_combustion_mj_per_kg = 44.6}};
        const WatchedRun screened = watchRun(scene);
        scene.fds = {.file = {samplePath("fds/room_fire/model.smv")}};
        const WatchedRun read = watchRun(scene);
        QCOMPARE(read.fault, "");
        QCOMPARE(read.world->hazards->fds->planes.at(0).size(), 8U);
        QCOMPARE(read.world->hazards->fds->planes[0][0].times_s.size(), 151U);
        const std::vector<RoomTimes> ours = roomTimesOf(*screened.world, screened.state);
        const std::vector<RoomTimes> theirs = roomTimesOf(*read.world, read.state);
        for (Index i = 0; i < ours.size(); ++i) {
            qInfo() << ours[i].id.c_str() << "screening" << ours[i].untenable_s.value_or(-1) << "FDS"
                    << theirs[i].untenable_s.value_or(-1);
        }
        // docs/fire.md gives the times. Both lose the room of the fire first, and then the corridor.
        for (const std::vector<RoomTimes>* rooms : {&ours, &theirs}) {
            QVERIFY((*rooms)[0].untenable_s.value_or(kInfinity) < (*rooms)[1].untenable_s.value_or(0) &&
                    !(*rooms)[2].untenable_s);
        }
    }
};

EARSHOT_TEST(FdsTest);

}  // namespace earshot::test

#include "fds_test.moc"
