#include "core/project/editing/lengths.h"

#include "core/project/editing/snapping.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class LengthsTest : public QObject {
    Q_OBJECT

private slots:
    // An inch is 25.4 mm by definition.
    static void lengthsAreReadAsPeopleTypeThem() {
        const std::vector<std::pair<std::string, double>> cases{
            {"3.5", 3.5},     {" 3,5 m ", 3.5},     {"900mm", 0.9},    {"90 CM", 0.9},       {"-2", -2},
            {".75", 0.75},    {"12 ft", 3.6576},    {"12'6", 3.81},    {"12' 6\"", 3.81},    {"12'-6\"", 3.81},
            {"36in", 0.9144}, {"6 1/2 in", 0.1651}, {"1/2\"", 0.0127}, {"-1' 6\"", -0.4572}, {"0,125", 0.125}};
        for (const auto& [text, metres] : cases) {
            QCOMPARE(parseLength(text, UnitSystem::Metric).value_or(-99), metres);
        }
        QCOMPARE(parseLength("10", UnitSystem::Imperial).value_or(0), 3.048);
        QCOMPARE(parseLength("10 m", UnitSystem::Imperial).value_or(0), 10.0);
    }

    static void whatIsUnclearIsRefused() {
        for (const char* text : {"", " ", "m", "1,200", "1.2.3", "3 yards", "1/0 in", "nan", "'", "1 2", "4x3"}) {
            QVERIFY2(!parseLength(text, UnitSystem::Metric), text);
        }
    }

    static void whatIsShownReadsBack() {
        QCOMPARE(lengthText(3.2512, UnitSystem::Imperial), "10' 8\"");
        QCOMPARE(lengthText(0.001, UnitSystem::Imperial), "0' 0.04\"");
        QCOMPARE(lengthText(0.3047, UnitSystem::Imperial), "1' 0\"");
        QCOMPARE(lengthText(-0.0001, UnitSystem::Metric), "0 m");
        QCOMPARE(areaText(9.290304, UnitSystem::Imperial), "100 ft²");
        std::mt19937 random(1);
        for (int i = 0; i < 500; ++i) {
            const double length_m = uniform(random, -1, 1) * (i % 2 == 0 ? 30 : 6e6);
            for (const auto& [unit, step_m] :
                 {std::pair{UnitSystem::Metric, 0.001}, {UnitSystem::Imperial, kInchM / 4}}) {
                VERIFY_NEAR(parseLength(lengthText(length_m, unit), unit).value_or(1e9), length_m, step_m / 2 + 1e-4);
            }
        }
    }

    static void aPointGoesToTheFirmestThingNearIt() {
        const Snapper snapper(flat({{.id = "a", .outline = rectangle(0.03, 0.07, 4.03, 3.07)}}), 0);
        const auto goes = [&snapper](Vec2 from, Vec2 to, Snap::Kind kind, const Ring& drawn = {}) {
            const Snap snap = snapper(from, {.grid_m = 0.5, .reach_m = 0.2}, drawn);
            return snap.at == to && snap.kind == kind;
        };
        QVERIFY(goes({4.1, 3}, {4.03, 3.07}, Snap::Kind::Corner));
        QVERIFY(goes({2.1, 3.2}, {2, 3.07}, Snap::Kind::Wall));
        QVERIFY(goes({7.1, 3.1}, {7, 3.07}, Snap::Kind::InLine));
        QVERIFY(goes({7.1, 5.3}, {7, 5.5}, Snap::Kind::Grid));
        QVERIFY(goes({9.1, 6.3}, {9, 6.22}, Snap::Kind::RightAngle, {{6, 6.22}}));
        // Square to a slanting side of 3 by 4, and 5 m along.
        QVERIFY(goes({9.05, 17}, {9, 17}, Snap::Kind::RightAngle, {{10, 10}, {13, 14}}));
        QVERIFY(snapper({4.1, 3.01}, {0, 0}).at == Vec2(4.1, 3.01));
    }

    static void theStoreyBelowIsSnappedToAndWhatMovesIsNot() {
        Scene scene = tower(2);
        const Items upper{{ItemKind::Room, 0, 1}};
        scene.storeys[1].rooms[0].outline = rectangle(0, 0, 6.33, 8);
        QVERIFY(Snapper(scene, 1, upper)({9.95, 7.95}, {}).kind == Snap::Kind::Corner);
        QVERIFY(Snapper(scene, 1, upper)({6.32, 4}, {}).at == Vec2(6.3, 4));
        QVERIFY(Snapper(scene, 1)({6.32, 4}, {}).at == Vec2(6.33, 4));
    }
};

EARSHOT_TEST(LengthsTest);

}  // namespace earshot::test

#include "lengths_test.moc"
