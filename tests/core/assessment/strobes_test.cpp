#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

/// The right answers are the rows of NFPA 72's tables, in feet and inches.
class StrobesTest : public QObject {
    Q_OBJECT

    static constexpr double kFootM = 0.3048;
    static constexpr double kInchM = kFootM / 12;

    static bool isCovered(const Scene& scene) { return !under("nfpa72", placings()[1](scene)).rooms[0].lacks_strobe; }

    static bool wallCovers(double side_ft, double candela, double lens_in = 90, double ceiling_in = 120) {
        const double side_m = side_ft * kFootM;
        return isCovered(
            oneRoom({.height_m = ceiling_in * kInchM, .needs_strobe = true}, side_m, side_m,
                    {{.id = "s", .at = {0, side_m / 2}, .height_m = lens_in * kInchM, .strobe_cd = candela}}));
    }

    static bool ceilingCovers(double side_ft, double candela, double lens_ft) {
        const double side_m = side_ft * kFootM;
        return isCovered(oneRoom({.height_m = lens_ft * kFootM + 0.05, .needs_strobe = true}, side_m, side_m,
                                 {{.id = "s",
                                   .at = {side_m / 2, side_m / 2},
                                   .height_m = lens_ft * kFootM,
                                   .tilt_deg = 90,
                                   .strobe_cd = candela}}));
    }

    /// The strobes are of 15 cd, on one wall.
    static Scene corridor(double length_ft, double width_ft, const std::vector<double>& strobes_ft) {
        Scene scene = oneRoom({.use = "corridor", .needs_strobe = true}, length_ft * kFootM, width_ft * kFootM);
        for (const double along_ft : strobes_ft) {
            scene.alarms.push_back({.id = std::to_string(along_ft), .at = {along_ft * kFootM, 0.05}, .strobe_cd = 15});
        }
        return scene;
    }

private slots:
    static void aWallStrobeCoversTheSquareOfItsTable() {
        for (const auto& [side_ft, candela] :
             {std::pair{20.0, 15.0}, {28, 30}, {30, 34}, {40, 60}, {54, 110}, {100, 375}}) {
            QVERIFY(wallCovers(side_ft, candela));
            QVERIFY(!wallCovers(side_ft + 1, candela));
            QVERIFY(!wallCovers(side_ft, candela - 1));
        }
        QVERIFY(!wallCovers(8, 10));
        QVERIFY(!isCovered(oneRoom({.holes = {rectangle(2, 2, 3, 3)}, .needs_strobe = true}, 6, 6,
                                   {{.id = "s", .at = {0, 3}, .strobe_cd = 110}})));
        QVERIFY(
            under("bs5839-1", oneRoom({.ambient_dba = 91}, 4, 4, {sounderAt("a", {1, 1}, 105)})).rooms[0].lacks_strobe);
    }

    static void aWallStrobeIs80To96InchesUp() {
        QVERIFY(wallCovers(20, 15, 80));
        QVERIFY(wallCovers(20, 15, 96));
        QVERIFY(!wallCovers(10, 177, 79));
        QVERIFY(!wallCovers(10, 177, 97));
        // Under a low ceiling, the room that it serves shrinks by twice the shortfall: here by 1 ft.
        QVERIFY(wallCovers(19, 15, 74, 78));
        QVERIFY(!wallCovers(20, 15, 74, 78));
        QVERIFY(!wallCovers(10, 15, 70, 78));
    }

    static void tiltingAWallStrobeMakesItNoCeilingStrobe() {
        QVERIFY(!isCovered(oneRoom(
            {.height_m = 6, .needs_strobe = true}, 6, 6,
            {{.id = "s", .at = {3, 0.05}, .height_m = 4, .facing_deg = 90, .tilt_deg = 50, .strobe_cd = 110}})));
    }

    static void aCeilingStrobeNeedsMoreTheHigherItIs() {
        for (const auto& [side_ft, lens_ft, candela] : {std::array{20.0, 10.0, 15.0},
                                                        {20, 20, 30},
                                                        {20, 30, 55},
                                                        {30, 10, 30},
                                                        {30, 20, 45},
                                                        {30, 30, 75},
                                                        {50, 10, 95},
                                                        {70, 30, 185}}) {
            QVERIFY(ceilingCovers(side_ft, candela, lens_ft));
            QVERIFY(!ceilingCovers(side_ft, candela - 1, lens_ft));
        }
        QVERIFY(!ceilingCovers(20, 15, 11));
        QVERIFY(!ceilingCovers(20, 185, 31));
    }

    static void aCorridorNeedsOneNearEachEndAndEveryHundredFeet() {
        QVERIFY(isCovered(corridor(30, 6, {15})));
        QVERIFY(isCovered(corridor(130, 6, {15, 115})));
        QVERIFY(isCovered(corridor(130, 20, {15, 115})));
        QVERIFY(isCovered(corridor(28, 6, {1, 27})));
        QVERIFY(!isCovered(corridor(130, 6, {17, 115})));
        QVERIFY(!isCovered(corridor(130, 6, {15, 113})));
        QVERIFY(!isCovered(corridor(133, 6, {15, 118})));
        QVERIFY(!isCovered(corridor(130, 21, {15, 115})));
        Scene scene = corridor(130, 6, {15, 115});
        scene.storeys[0].rooms[0].use = "office";
        QVERIFY(!isCovered(scene));

        // A hall that is drawn as two strips is too wide all the same.
        scene = corridor(130, 15, {15, 115});
        scene.storeys[0].rooms.push_back({.id = "rest", .outline = rectangle(0, 15 * kFootM, 130 * kFootM, 10)});
        scene.storeys[0].doors = {{.id = "gap",
                                   .from = {0, 15 * kFootM},
                                   .to = {130 * kFootM, 15 * kFootM},
                                   .height_m = 2.7,
                                   .leaf = "none"}};
        QVERIFY(!isCovered(scene));
    }

    static void eachLegOfABentCorridorIsOneOfItsOwn() {
        const auto with_second_leg_from = [](double corner_m) {
            Scene scene = flat({{.id = "room",
                                 .use = "corridor",
                                 .outline = {{0, 0}, {20, 0}, {20, 2}, {2, 2}, {2, 20}, {0, 20}},
                                 .needs_strobe = true}});
            for (const Vec2 at : {Vec2{4, 0.05}, {16, 0.05}, {0.05, corner_m}, {0.05, 16}}) {
                scene.alarms.push_back({.id = std::to_string(scene.alarms.size()), .at = at, .strobe_cd = 15});
            }
            return scene;
        };
        QVERIFY(isCovered(with_second_leg_from(4.4)));
        QVERIFY(!isCovered(with_second_leg_from(9)));
    }

    static void aPillowNeedsABrightStrobeAtAProperHeight() {
        const auto wakes = [](double candela, double height_m, double ceiling_m) {
            return isCovered(oneRoom({.height_m = ceiling_m, .beds = {{2, 2}}, .needs_strobe = true}, 4, 4,
                                     {{.id = "s", .at = {0.05, 2}, .height_m = height_m, .strobe_cd = candela}}));
        };
        QVERIFY(wakes(110, 2.1, 2.8));
        QVERIFY(wakes(177, 2.3, 2.7));
        QVERIFY(!wakes(110, 2.3, 2.7));
        QVERIFY(!wakes(177, 0.3, 2.7));
    }
};

EARSHOT_TEST(StrobesTest);

}  // namespace earshot::test

#include "strobes_test.moc"
