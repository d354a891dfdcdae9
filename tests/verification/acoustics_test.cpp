#include <numbers>

#include <fmt/core.h>

#include "core/assessment/coverage/coverage.h"
#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "tests/support/plain_tracer.h"
#include "tests/support/scenes.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

namespace earshot::test {

/// The rooms model against formulas, image sums, a plain ray trace and published levels.
class AcousticsTest : public QObject {
    Q_OBJECT

    static double levelAt(const World& world, Vec2 at, Index storey = 0) {
        return heardAt(world, raised(at, 1.5), {}, storey).level_dba;
    }

    /// An error that is not a number is the worst of all.
    static double worseDb(double worst_db, double error_db) {
        return std::isnan(error_db) ? kInfinity : std::max(worst_db, std::abs(error_db));
    }

    static Alarm atEarHeight(Vec2 at, double level_dba, double tone_hz = 500) {
        Alarm alarm = sounderAt("alarm", at, level_dba, {.tone_hz = tone_hz});
        alarm.height_m = 1.5;
        return alarm;
    }

    static Scene box(double length_m, double width_m, double height_m, const Finish& finish) {
        Scene scene = flat({{.id = "box", .outline = rectangle(0, 0, length_m, width_m), .finish = finish}});
        scene.storeys[0].height_m = height_m;
        return scene;
    }

    static Construction lossOf(double loss_db) { return MeasuredLoss{{{loss_db}}}; }

    /// Two rooms of 5 × 4 m, with a 90 dB alarm in the middle of the first.
    static Scene twoRooms(double wall_m, double wall_db) {
        Scene scene =
            flat({{.id = "a", .outline = rectangle(0, 0, 5, 4), .finish = evenFinish(0.15)},
                  {.id = "b", .outline = rectangle(5 + wall_m, 0, 10 + wall_m, 4), .finish = evenFinish(0.15)}});
        scene.storeys[0].wall = lossOf(wall_db);
        scene.alarms = {atEarHeight({2.5, 2}, 90)};
        return scene;
    }

    /// Levels along a line must fall, but for `noise_db`, and by no more than `steepest_db` a step.
    static QString faultAlong(const std::vector<double>& levels_dba, double noise_db, double steepest_db) {
        for (Index i = 1; i < levels_dba.size(); ++i) {
            if (!Range{-steepest_db, noise_db}.holds(levels_dba[i] - levels_dba[i - 1])) {
                return QString("step %1 goes from %2 to %3").arg(i).arg(levels_dba[i - 1]).arg(levels_dba[i]);
            }
        }
        return "";
    }

    /// The greatest difference from plainTrace(). The boxes are the air as the product takes it, a skin inside each
    /// wall.
    static double worstAgainstPlainTrace(const Scene& scene, const std::vector<AirBox>& air, double absorption,
                                         const std::vector<Vec3>& points) {
        const std::vector<double> expected =
            plainTrace(air, absorption, 0.3, raised(scene.alarms[0].at, 1.5), points, 0.6, 1000000);
        double worst_db = 0;
        for (const Placing& placing : placings()) {
            const auto world = bake(placing(scene));
            for (Index i = 0; i < points.size(); ++i) {
                const Index storey = points[i].z > 3 ? 1 : 0;
                const double error_db =
                    levelAt(*world, placing(plan(points[i])), storey) - 100 - toDecibels(expected[i]);
                worst_db = worseDb(worst_db, error_db);
            }
        }
        qInfo("At most %.2f dB from the plain trace, down to %.1f dB", worst_db,
              toDecibels(std::ranges::min(expected)));
        return worst_db;
    }

private slots:
    static void emptyBoxesMatchTheirReferenceLevels() {
        NEED_SAMPLES();
        const std::vector<CsvRow> rows = parseCsv(readTextFile(samplePath("room_levels.csv")), ',');
        double worst_db = 0;
        double squares = 0;
        int count = 0;
        std::shared_ptr<const World> world;
        for (const Placing& placing : {placings().front(), placings().back()}) {
            for (const auto& [column, scattering] : {std::pair<Index, double>{13, 0}, {14, 0.2}, {15, 1}}) {
                for (const CsvRow& row : std::span(rows).subspan(1)) {
                    const auto number = [&row](Index i) {
                        return parseNumber<double>(row.fields.at(i)).value_or(kInfinity);
                    };
                    Scene scene = box(number(1), number(2), number(3),
                                      Surfaces{OctaveValues{{number(5)}}, OctaveValues{{number(6)}},
                                               OctaveValues{{number(4)}}, scattering});
                    scene.alarms = {atEarHeight({number(7), number(8)}, 100)};
                    world = bake(placing(scene), world.get());
                    const double error_db = levelAt(*world, placing({number(10), number(11)})) - 100 - number(column);
                    worst_db = worseDb(worst_db, error_db);
                    squares += error_db * error_db;
                    ++count;
                }
            }
        }
        qInfo("%d levels: at most %.2f dB out, and %.2f dB root mean square", count, worst_db,
              std::sqrt(squares / count));
        QCOMPARE(count, 2 * 93);
        QVERIFY(worst_db < 1);
    }

    static void mirrorWallsGiveTheImageSum() {
        std::mt19937 random(3);
        double worst_db = 0;
        for (int trial = 0; trial < 12; ++trial) {
            const Vec3 size{uniform(random, 3, 30), uniform(random, 2, 12), uniform(random, 2.4, 8)};
            const double absorption = uniform(random, 0.15, 0.6);
            const auto inside = [&] {
                return Vec3{size.x * uniform(random, 0.1, 0.9), size.y * uniform(random, 0.1, 0.9),
                            uniform(random, 0.6, 2.2)};
            };
            const Vec3 source = inside();
            Scene scene = box(size.x, size.y, size.z, evenFinish(absorption, 0));
            scene.alarms = {sounderAt("a", plan(source), 100, {.tone_hz = 4000})};
            scene.alarms[0].height_m = source.z;
            const auto world = bake(scene);
            for (int point = 0; point < 3; ++point) {
                const Vec3 ear = inside();
                const auto image = [](int n, double side_m, double at_m) {
                    return n * side_m + (n % 2 == 0 ? at_m : side_m - at_m);
                };
                constexpr int kOrders = 30;
                constexpr int kSide = 2 * kOrders + 1;
                double energy = 0;
                for (int n = 0; n < kSide * kSide * kSide; ++n) {
                    const int i = n % kSide - kOrders;
                    const int j = n / kSide % kSide - kOrders;
                    const int k = n / kSide / kSide - kOrders;
                    const double path_m = std::max(
                        0.5,
                        distance3({image(i, size.x, source.x), image(j, size.y, source.y), image(k, size.z, source.z)},
                                  ear));
                    energy += std::pow(1 - absorption, std::abs(i) + std::abs(j) + std::abs(k)) *
                              toEnergy(-0.0294 * path_m) / (path_m * path_m);
                }
                worst_db = worseDb(worst_db, heardAt(*world, ear).level_dba - 100 - toDecibels(energy));
            }
        }
        qInfo("At most %.2f dB from the image sum", worst_db);
        QVERIFY(worst_db < 1);
    }

    static void withNoReflectionItIsTheInverseSquareAndAlarmsAddAsEnergy() {
        Scene scene = box(60, 40, 12, evenFinish(1));
        scene.alarms = {atEarHeight({5, 20}, 100)};
        const auto one = bake(scene);
        for (const double distance_m : {0.5, 1.0, 2.0, 8.0, 32.0}) {
            VERIFY_NEAR(levelAt(*one, {5 + distance_m, 20}), 100 - 20 * std::log10(distance_m), 0.1);
        }
        scene.alarms.push_back(atEarHeight({25, 20}, 100));
        scene.alarms[1].id = "other";
        VERIFY_NEAR(levelAt(*bake(scene), {15, 20}) - levelAt(*one, {15, 20}), 3.01, 0.01);
        scene.alarms = {atEarHeight({5, 20}, 100, 8000)};
        VERIFY_NEAR(levelAt(*bake(scene), {56, 20}), 100 - 20 * std::log10(51) - 50 * 0.104, 0.05);
    }

    static void wallsDoorsAndSlabsFollowTheTwoRoomFormula() {
        double worst_db = 0;
        for (const Placing& placing : placings()) {
            for (const double wall_m : {0.0, 0.2}) {
                const auto error_of = [&](const Scene& scene, Vec2 at, Index storey, double expected_dba) {
                    worst_db = worseDb(worst_db, levelAt(*bake(placing(scene)), placing(at), storey) - expected_dba);
                };
                error_of(twoRooms(wall_m, 30), {7.5 + wall_m, 2}, 0, 64.2);
                Scene scene = twoRooms(wall_m, 45);
                scene.storeys[0].doors = {
                    {.id = "d", .from = {5 + wall_m / 2, 1.55}, .to = {5 + wall_m / 2, 2.45}, .leaf = lossOf(20)}};
                error_of(scene, {7.5 + wall_m, 2}, 0, 66.7);
                scene.storeys[0].doors[0].state = DoorState::Open;
                error_of(scene, {7.5 + wall_m, 2}, 0, 85.7);

                scene = twoRooms(0, 30);
                scene.storeys[0].rooms.pop_back();
                scene.storeys.push_back(
                    {.id = "over", .elevation_m = 2.7 + wall_m, .slab = lossOf(40), .rooms = scene.storeys[0].rooms});
                scene.storeys[1].rooms[0].id = "b";
                scene.alarms[0].storey = "ground";
                error_of(scene, {2.5, 2}, 1, 56.8);
            }
        }
        qInfo("At most %.2f dB from the formula", worst_db);
        QVERIFY(worst_db < 2);
    }

    static void cornersDoorwaysAndWellsMatchAPlainTrace() {
        Scene bend = flat({{.id = "z",
                            .outline = {{0, 0}, {16, 0}, {16, 10}, {26, 10}, {26, 12}, {14, 12}, {14, 2}, {0, 2}},
                            .finish = evenFinish(0.15, 0.3)}});
        bend.alarms = {atEarHeight({2, 1}, 100, 125)};
        QVERIFY(worstAgainstPlainTrace(bend,
                                       {{{0.01, 0.01, 0}, {15.99, 1.99, 2.7}},
                                        {{14.01, 0.01, 0}, {15.99, 11.99, 2.7}},
                                        {{14.01, 10.01, 0}, {25.99, 11.99, 2.7}}},
                                       0.15,
                                       {{12, 1, 1.5}, {15, 4, 1.5}, {15, 9, 1.5}, {19, 11, 1.5}, {24, 11, 1.5}}) < 1);

        Scene chain = rowOfRooms(4, 0);
        chain.storeys[0].wall = lossOf(150);
        chain.storeys[0].doors.pop_back();
        std::vector<AirBox> air;
        for (Index i = 0; i < 4; ++i) {
            const double x = 4.0 * static_cast<double>(i);
            chain.storeys[0].rooms[i].finish = evenFinish(0.15, 0.3);
            air.push_back({{x + 0.01, 0.01, 0}, {x + 3.99, 3.99, 2.7}});
        }
        for (Door& door : chain.storeys[0].doors) {
            door.state = DoorState::Open;
            air.push_back({{door.from.x - 0.1, 1.5, 0}, {door.from.x + 0.1, 2.5, 2.1}});
        }
        chain.alarms = {atEarHeight({1, 1}, 100, 125)};
        QVERIFY(worstAgainstPlainTrace(chain, air, 0.15, {{6, 1, 1.5}, {10, 3, 1.5}, {14, 1, 1.5}}) < 1);

        Scene well = box(10, 6, 2.98, evenFinish(0.15, 0.3));
        well.storeys.push_back({.id = "over", .elevation_m = 3, .slab = lossOf(150), .rooms = well.storeys[0].rooms});
        well.storeys[1].rooms[0].id = "gallery";
        well.storeys[1].rooms[0].voids = {rectangle(6, 1, 9, 3)};
        well.alarms = {atEarHeight({2, 3}, 100, 125)};
        well.alarms[0].storey = "ground";
        QVERIFY(
            worstAgainstPlainTrace(
                well,
                {{{0.01, 0.01, 0}, {9.99, 5.99, 2.98}}, {{0.01, 0.01, 3}, {9.99, 5.99, 5.7}}, {{6, 1, 2}, {9, 3, 4}}},
                0.15, {{8, 5, 1.5}, {8, 4.5, 4.5}, {2, 3, 4.5}}) < 1);
    }

    static void soundFallsSmoothlyRoundCornersThroughDoorsAndUpStairs() {
        for (const Placing& placing : placings()) {
            Scene bend =
                flat({{.id = "z",
                       .use = "corridor",
                       .outline = {{0, 0}, {30, 0}, {30, 28}, {60, 28}, {60, 30}, {28, 30}, {28, 2}, {0, 2}}}});
            bend.alarms = {atEarHeight({1, 1}, 100, 3100)};
            auto world = bake(placing(bend));
            std::vector<double> levels;
            for (int step = 4; step <= 160; ++step) {
                const double along_m = step / 2.0;
                const Vec2 at{1 + std::min(along_m, 28.0) + std::max(0.0, along_m - 56),
                              1 + std::clamp(along_m - 28, 0.0, 28.0)};
                levels.push_back(levelAt(*world, placing(at)));
            }
            QCOMPARE(faultAlong(levels, 0.5, 5), "");
            QVERIFY(levels.back() < levels.front() - 45);

            Scene chain = rowOfRooms(10, 0.2);
            std::ranges::for_each(chain.storeys[0].doors, [](Door& door) { door.state = DoorState::Open; });
            chain.alarms = {atEarHeight({1, 0.5}, 100)};
            world = bake(placing(chain));
            levels.clear();
            for (int room = 0; room < 9; ++room) {
                levels.push_back(levelAt(*world, placing({2 + 4.2 * room, 3.3})));
            }
            QCOMPARE(faultAlong(levels, -1, 12), "");

            Scene stairs = tower(6);
            stairs.alarms = {atEarHeight({8, 2}, 100)};
            stairs.alarms[0].storey = "s0";
            std::ranges::for_each(stairs.storeys, [](Storey& storey) { storey.slab = lossOf(150); });
            world = bake(placing(stairs));
            levels.clear();
            for (Index storey = 0; storey < 6; ++storey) {
                levels.push_back(levelAt(*world, placing({6, 6}), storey));
            }
            QCOMPARE(faultAlong(levels, -1, 18), "");
        }
    }

    static void soundClimbsAStairThatIsInNoRoom() {
        Scene scene = flat({{.id = "foot", .outline = rectangle(0, 0, 4, 4)}});
        scene.storeys.push_back(
            {.id = "over", .elevation_m = 3, .rooms = {{.id = "head", .outline = rectangle(10, 0, 14, 4)}}});
        scene.stairs = {
            {.id = "stair", .bottom = "ground", .top = "over", .width_m = 1.5, .path = {{4, 2, 0}, {10, 2, 3}}}};
        scene.alarms = {atEarHeight({1, 1}, 100)};
        scene.alarms[0].storey = "ground";
        const auto world = bake(scene);
        QCOMPARE(faultAlong({levelAt(*world, {3, 3}), levelAt(*world, {7, 2}), levelAt(*world, {12, 3}, 1)}, -2, 15),
                 "");
        const Coverage coverage = coverageOf(*world, rulesOf(*world));
        QVERIFY(coverage.check(2).is_stair);
        QVERIFY(coverage.rooms.at(2).passed);
    }

    static void aStairIsOpenWhereverInTheWallItEnds() {
        for (const double end_x : {5.0, 5.1, 5.2}) {
            Scene scene = flat({{.id = "low", .outline = rectangle(0, 0, 5, 4)}});
            scene.storeys.push_back(
                {.id = "half", .elevation_m = 1, .rooms = {{.id = "high", .outline = rectangle(5.2, 0, 10, 4)}}});
            scene.stairs = {
                {.id = "steps", .bottom = "ground", .top = "half", .width_m = 1.2, .path = {{3, 2, 0}, {end_x, 2, 1}}}};
            scene.alarms = {sounderAt("a", {1, 2}, 100, {.tone_hz = 1000}, "ground")};
            // It is in view, so no fainter than the inverse square.
            QVERIFY(Range(83, 95).holds(levelAt(*bake(scene), {8, 2}, 1)));
        }
    }

    static void aPointInAShaftIsTheSameFromEitherStorey() {
        Scene scene = box(10, 6, 2.7, evenFinish(0.2));
        scene.storeys.push_back(
            {.id = "over",
             .elevation_m = 3,
             .rooms = {{.id = "gallery", .outline = rectangle(0, 0, 10, 6), .voids = {rectangle(6, 1, 9, 5)}}}});
        scene.alarms = {sounderAt("a", {7, 2}, 100, {}, "over")};
        const auto from_above = bake(scene);
        scene.alarms[0].storey = "ground";
        scene.alarms[0].height_m += 3;
        VERIFY_NEAR(heardAt(*bake(scene), {8, 4, 4.5}).level_dba, levelAt(*from_above, {8, 4}, 1), 0.01);
        VERIFY_HOLDS(refusalOf([&] { heardAt(*from_above, {2, 4, 4.5}); }), "ceiling");
    }

    static void aShutBedroomDoorCostsWhatWasMeasuredAndFailsTheRoom() {
        for (const Tone& tone : {lowSquare(), Tone{.tone_hz = 970}, Tone{.tone_hz = 3100}}) {
            Scene scene = bedroomWing(3);
            scene.alarms = {{.id = "a", .at = {5.6, 1}, .sound = tone, .rating = Rating{85, RatedAt::ThreeMetres}}};
            const auto shut = bake(scene);
            scene.storeys[0].doors[2].state = DoorState::Open;
            const auto open = bake(scene);
            const double cost_db = levelAt(*open, {7, 6}) - levelAt(*shut, {7, 6});
            qInfo("%.0f Hz: the door costs %.1f dB, and leaves %.1f dBA", tone.tone_hz, cost_db,
                  levelAt(*shut, {7, 6}));
            QVERIFY(Range(15, 30).holds(cost_db));
            QVERIFY(coverageOf(*open, rulesOf(*open)).rooms[2].is_too_quiet);
        }
    }

    static void howASoundWasRecordedDoesNotChangeItsLevel() {
        auto level = [previous = std::shared_ptr<const World>()](const Sound& sound) mutable {
            Scene scene = bedroomWing(1);
            scene.alarms = {{.id = "a", .at = {3, 1}, .level_dba = 95, .sound = sound}};
            previous = bake(scene, previous.get());
            return levelAt(*previous, {2, 6});
        };

        int number = 0;
        for (const double tone_hz : {520, 3100}) {
            const double expected_dba = level(Tone{.tone_hz = tone_hz});
            const Waveform late = [pulses = temporalThree(sine(tone_hz, 0.3))](double time_s) {
                return time_s < 1.3 ? 0 : pulses(time_s - 1.3);
            };
            for (const auto& [recording, format] :
                 {std::pair{record(sine(tone_hz, 0.9), 1), SoundFormat::Wav16},
                  {record(sine(tone_hz, 0.2), 1, 22050), SoundFormat::Wav8},
                  {record(temporalThree(sine(tone_hz, 0.01)), 4, 48000, 2), SoundFormat::Wav24},
                  {record(late, 5.3, 96000), SoundFormat::Flac},
                  {record(temporalThree(sine(tone_hz, 0.5)), 4), SoundFormat::Ogg},
                  {record(late, 5.3, 16000, 2), SoundFormat::Aiff}}) {
                VERIFY_NEAR(level(SoundFile{writeSound(fmt::format("level-{}", ++number), recording, format)}),
                            expected_dba, 0.3);
            }
        }
    }

    static void aDatasheetsRatingIsTakenAsItIsMeant() {
        Scene scene = box(40, 40, 12, evenFinish(1));
        const auto at_rating = [&scene](const Rating& rating, std::optional<double> facing_deg, Vec2 offset) {
            scene.alarms = {{.id = "a",
                             .at = {20, 20},
                             .height_m = 1.5,
                             .sound = Tone{.tone_hz = 500},
                             .rating = rating,
                             .facing_deg = facing_deg,
                             .directivity_db = {0, 0, 0, -60, -60}}};
            return levelAt(*bake(scene), Vec2{20, 20} + offset);
        };
        VERIFY_NEAR(at_rating({85, RatedAt::ThreeMetres}, {}, {3, 0}), 85, 0.02);
        VERIFY_NEAR(at_rating({85, RatedAt::TenFeet}, 90, {0, 3.048}), 85, 0.02);
        VERIFY_NEAR(at_rating({85, RatedAt::TenFeet, TestRoom::Reverberant}, {}, {3.048, 0}), 85, 0.02);
        // The same power in the front half, and a little past it, is nearly twice the energy there.
        VERIFY_NEAR(at_rating({85, RatedAt::TenFeet, TestRoom::Reverberant}, 0, {3.048, 0}),
                    85 + toDecibels(2 / (1 + std::numbers::pi / 4 / std::log(1e6))), 0.05);
    }
};

EARSHOT_TEST(AcousticsTest);

}  // namespace earshot::test

#include "acoustics_test.moc"
