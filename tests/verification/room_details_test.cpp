#include <numbers>

#include "core/acoustics/propagation/rays.h"
#include "core/acoustics/propagation/reverberation.h"
#include "core/assessment/sound/loss_fit.h"
#include "core/assessment/sound/point_speech.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

/// Screens, windows, sloping ceilings, measured reverberation times and fitted losses, against formulas.
class RoomDetailsTest : public QObject {
    Q_OBJECT

    static Alarm sourceAt(Vec3 at, double tone_hz = 1000) {
        Alarm alarm = sounderAt("alarm", plan(at), 100, {.tone_hz = tone_hz});
        alarm.height_m = at.z;
        return alarm;
    }

    static double levelAt(const Scene& scene, Vec3 at) { return heardAt(*bake(scene), at).level_dba; }

    static Scene twoRooms() {
        Scene scene =
            flat({{.id = "a", .outline = rectangle(0, 0, 5, 4), .ambient_dba = 0, .finish = evenFinish(0.1, 1)},
                  {.id = "b", .outline = rectangle(5.1, 0, 10.1, 4), .ambient_dba = 0, .finish = evenFinish(0.1, 1)}});
        scene.storeys[0].wall = MeasuredLoss{{{70}}};
        scene.alarms = {sourceAt({1, 2, 1.5})};
        return scene;
    }

private slots:
    /// ISO 9613-2: 10 log(3 + 20 C z / wavelength), where z is the path difference.
    static void aScreenCastsTheShadowOfIso9613() {
        Scene scene = boxRoom({20, 10, 6}, evenFinish(1));
        for (const auto& [tone_hz, height_m, loss_db] : {std::tuple{500.0, 2.5, 10.0},
                                                         {2000.0, 2.5, 15.0},
                                                         {1000.0, 1.5, 4.8},
                                                         {4000.0, 5.0, 25.0},
                                                         {4000.0, 1.21, 0.0}}) {
            scene.alarms = {sourceAt({6, 5, 1.5}, tone_hz)};
            scene.obstacles.clear();
            const double free_dba = levelAt(scene, {14, 5, 1.5});
            scene.obstacles = {{.id = "screen", .outline = rectangle(9.98, 1, 10.02, 9), .height_m = height_m}};
            VERIFY_NEAR(free_dba - levelAt(scene, {14, 5, 1.5}), loss_db, 0.2);
        }
        // A rack 2 m deep: z = 2 hypot(3, 1) + 2 - 8 = 0.325 m, and C = 1.62 at 1 kHz.
        scene.alarms = {sourceAt({6, 5, 1.5})};
        scene.obstacles = {{.id = "rack", .outline = rectangle(9, 1, 11, 9), .height_m = 2.5}};
        VERIFY_NEAR(levelAt(scene, {14, 5, 1.5}), 100 - 20 * std::log10(8) - toDecibels(3 + 20 / 0.3432 * 1.62 * 0.325),
                    0.2);
        scene.obstacles[0].screens_sound = false;
        VERIFY_NEAR(levelAt(scene, {14, 5, 1.5}), 100 - 20 * std::log10(8), 0.1);
    }

    /// A screen that reaches the ceiling is a column, and one that covers the floor is a higher floor.
    static void screensReflectAsWallsDo() {
        Scene screened = boxRoom({16, 8, 4}, evenFinish(0.2, 0.3));
        screened.alarms = {sourceAt({3, 4, 3})};
        Scene walled = screened;
        screened.obstacles = {{.id = "rack", .outline = rectangle(7, 1.5, 9, 6.5), .height_m = 4}};
        walled.storeys[0].rooms[0].holes = {screened.obstacles[0].outline};
        for (const Placing& placing : placings()) {
            Scene placed = placing(screened);
            std::ranges::transform(screened.obstacles[0].outline, placed.obstacles[0].outline.begin(), placing);
            for (const Vec2 at : {Vec2{5, 2}, {10.5, 4}, {14, 6}}) {
                VERIFY_NEAR(levelAt(placed, raised(placing(at), 1.5)), levelAt(walled, raised(at, 1.5)), 0.7);
            }
        }
        screened.obstacles[0] = {.id = "stage", .outline = rectangle(0.1, 0, 16, 8), .height_m = 1.5};
        Scene lower = boxRoom({16, 8, 2.5}, evenFinish(0.2, 0.3));
        lower.alarms = {sourceAt({3, 4, 1.5})};
        VERIFY_NEAR(levelAt(screened, {12, 4, 3.2}), levelAt(lower, {12, 4, 1.7}), 0.7);
    }

    static void noPointInsideAScreenIsJudged() {
        Scene scene = boxRoom({12, 8, 3}, evenFinish(0.15), 40);
        scene.alarms = {sourceAt({2, 4, 2.3})};
        scene.obstacles = {{.id = "kiosk", .outline = rectangle(5, 1.5, 10, 6.5), .height_m = 2.6}};
        QCOMPARE_GT(under("bs5839-1", scene).rooms[0].worst_dba, 80);
    }

    /// Between diffuse rooms, the level falls by the loss less 10 log(S / A).
    static void glazingAndGapsPassSoundByTheirArea() {
        Scene scene = twoRooms();
        scene.windows = {{.id = "pane", .from = {5.05, 1}, .to = {5.05, 3}, .sill_m = 1, .height_m = 1.5}};
        const auto fall_db = [&scene] { return levelAt(scene, {4, 0.7, 1.5}) - levelAt(scene, {9, 1, 1.5}); };
        // Far from what radiates it, only reflected sound is left, so A is the room constant.
        const double absorption_m2 = 0.1 / 0.9 * 2 * (20 + 9 * 2.7);
        VERIFY_NEAR(fall_db(), 70 - toDecibels(4 * 2.7 / absorption_m2), 1);
        scene.windows[0].glazing = MeasuredLoss{{{25}}};
        VERIFY_NEAR(fall_db(), 25 - toDecibels(3 / absorption_m2), 1);
        scene.windows[0] = {.id = "gap",
                            .from = {5.05, 0},
                            .to = {5.05, 4},
                            .sill_m = 2.2,
                            .height_m = 0.5,
                            .state = WindowState::Open};
        VERIFY_NEAR(fall_db(), -toDecibels(2 / (absorption_m2 + 2)), 1);
    }

    static void aSlopingCeilingKeepsItsVolumeAndReflectsAsAMirror() {
        Scene scene = boxRoom({20, 10, 5}, Surfaces{OctaveValues{{1}}, OctaveValues{{0.01}}, OctaveValues{{1}}, 0});
        scene.storeys[0].rooms[0].sloping_ceiling =
            SlopingCeiling{.eaves_m = 3, .rises_toward_deg = 0, .ridged = false};
        scene.alarms = {sourceAt({18, 5, 6.3})};
        const auto world = bake(scene);
        QCOMPARE(world->sounders[0].at.z, 6.3);
        VERIFY_NEAR(world->enclosure->spaces[0].ceilingAt(Vec2{20, 5} - world->building().origin), 7, 0.02);
        // The ceiling is z = 3 + 0.2 x, and the source's image is across it.
        const Vec3 image = Vec3{18, 5, 6.3} + Vec3{-0.2, 0, 1} * (2 * 0.3 / 1.04);
        for (const Vec3 ear : {Vec3{14, 5, 1.5}, {10, 4, 1.5}}) {
            VERIFY_NEAR(
                heardAt(*world, ear).level_dba,
                100 + toDecibels(std::pow(distance3(ear, {18, 5, 6.3}), -2) + std::pow(distance3(ear, image), -2)),
                0.5);
        }
        // A diffuse room under a ridge has Eyring's time for its own volume and surface.
        scene = boxRoom({20, 10, 5}, evenFinish(0.1, 1));
        scene.storeys[0].rooms[0].sloping_ceiling = SlopingCeiling{.eaves_m = 2};
        const double surface_m2 = 200 + 2 * 20 * std::hypot(5, 6) + 2 * 20 * 2 + 2 * 10 * 5;
        VERIFY_NEAR(reverberationTimesS(*prepare(scene)->enclosure, 0)[0],
                    0.161 * 1000 / (-surface_m2 * std::log(0.9) + 0.1), 0.1);
        scene.storeys[0].rooms[0].sloping_ceiling = SlopingCeiling{.eaves_m = 6};
        VERIFY_HOLDS(problemText(scene), "above its mean height");
    }

    static void aMeasuredTimeCalibratesARoom() {
        Scene scene = boxRoom({20, 12, 4}, std::string("office"));
        scene.alarms = {loudspeakerAt("a", {5, 5, 2.5}, 75)};
        const std::vector<double> measured_s{2.2, 2, 1.8, 1.6, 1.4, 1.1, 0.7};
        scene.storeys[0].rooms[0].reverberation_s = OctaveValues{measured_s};
        const auto world = bake(scene);
        const RoomAcousticFigures figures = speechAtPoint(*world, listeningPoint(*world, 0, {14, 7, 1.5}), {}).figures;
        for (Index octave = 0; octave < kOctaveCount; ++octave) {
            VERIFY_NEAR(figures.t30_s[octave].value_or(0), measured_s[octave], 0.06 * measured_s[octave]);
        }
        scene.storeys[0].rooms[0].reverberation_s = OctaveValues{{0.5}};
        VERIFY_NEAR(midFrequencyOf(reverberationTimesS(*prepare(scene)->enclosure, 0)), 0.5, 0.015);
        scene.storeys[0].rooms[0].reverberation_s = OctaveValues{std::vector(kOctaveCount, 8.0)};
        VERIFY_HOLDS(problemText(scene), "the nearest is taken");
    }

    static void theLossesBehindSomeReadingsAreFound() {
        Scene scene = bedroomWing(4);
        scene.alarms = {sounderAt("corridor", {2, 1}, 100), sounderAt("bedroom", {14.5, 5}, 115)};
        Scene real = scene;
        real.storeys[0].wall = MeasuredLoss{{{36}}};
        scene.storeys[0].wall = MeasuredLoss{{{42}}};
        for (Index i = 0; i < real.storeys[0].doors.size(); ++i) {
            real.storeys[0].doors[i].leaf = MeasuredLoss{{{25}}};
            scene.storeys[0].doors[i].leaf = MeasuredLoss{{{18}}};
        }
        const auto truth = bake(real);
        std::mt19937 random(5);
        for (int i = 0; i < 16; ++i) {
            const Vec2 at{4.2 * (i % 4) + uniform(random, 1, 3), i < 4 ? 1 : uniform(random, 3, 6.5)};
            const PointSound sound = heardAt(*truth, raised(at, 1.5));
            scene.readings.push_back({"r" + std::to_string(i), "ground", at, 1.5,
                                      toDecibels(toEnergy(sound.level_dba) + toEnergy(sound.ambient_dba.value_or(0))) +
                                          uniform(random, -1, 1)});
        }
        const Threads threads(1);
        const LossFit fit = fitLosses(*bake(scene), {.threads = &threads}).value_or(LossFit{});
        qInfo("%s", summaryText(fit).c_str());
        VERIFY_NEAR(fit.door_db, 7, 1.5);
        VERIFY_NEAR(fit.wall_db, -6, 1.5);
        QCOMPARE(fit.slab_db, 0);
        QVERIFY(fit.isBetter() && fit.rms_left_out_db < 1.2 && fit.rms_left_out_db > fit.rms_fitted_db);
        // The error of one reading is what a whole new fit without it gives.
        Scene fewer = scene;
        fewer.readings.pop_back();
        fitLosses(*bake(fewer), {.threads = &threads}).value_or(LossFit{}).applyTo(scene);
        VERIFY_NEAR(compareReadings(*bake(scene)).predicted_dba.back().value_or(0) - scene.readings.back().level_dba,
                    fit.left_out_errors_db.back().value_or(kInfinity), 0.4);
        fewer.readings.resize(3);
        VERIFY_HOLDS(refusalOf([&] { fitLosses(*bake(fewer), {}); }), "needs 4 readings");
    }
};

EARSHOT_TEST(RoomDetailsTest);

}  // namespace earshot::test

#include "room_details_test.moc"
