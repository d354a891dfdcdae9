#include "core/building/barriers.h"

#include "core/building/walk.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class BarriersTest : public QObject {
    Q_OBJECT

    /// The count for every placing of the plan, both ways; -1 if they disagree.
    static int between(const Scene& scene, Vec3 from, Vec3 to) {
        std::optional<int> agreed;
        for (const Placing& placing : placings()) {
            const auto world = bake(placing(scene));
            const auto local = [&](Vec3 point) {
                return raised(placing(plan(point)) - world->building().origin, point.z);
            };
            for (const int count :
                 {barriersBetween(world->building(), world->doors->open_in_alarm, local(from), local(to)),
                  barriersBetween(world->building(), world->doors->open_in_alarm, local(to), local(from))}) {
                agreed = agreed.value_or(count) == count ? count : -1;
            }
        }
        return agreed.value_or(-1);
    }

private slots:
    static void aWallCountsOnceWhateverItsThickness() {
        for (const double wall_m : {0.0, 0.05, 0.3, 0.6}) {
            const Scene scene = rowOfRooms(3, wall_m);
            QCOMPARE(between(scene, {1, 0.5, 1.5}, {3, 3, 1.5}), 0);
            QCOMPARE(between(scene, {1, 0.5, 1.5}, {6, 0.8, 1.5}), 1);
            QCOMPARE(between(scene, {1, 0.5, 1.5}, {11, 3.5, 1.5}), 2);
            // A glancing line runs for metres inside the wall.
            QCOMPARE(between(scene, {3.95, 0.1, 2.5}, {4.05 + wall_m, 3.9, 2.5}), 1);
        }
    }

    static void aWiderGapIsOutdoorsBetweenTwoWalls() {
        Scene scene =
            flat({{.id = "a", .outline = rectangle(0, 0, 4, 4)}, {.id = "b", .outline = rectangle(4.7, 0, 8, 4)}});
        QCOMPARE(between(scene, {1, 1, 1.5}, {6, 1, 1.5}), 2);
        QCOMPARE(between(scene, {1, 1, 1.5}, {1, -5, 1.5}), 1);
        scene.storeys[0].thickest_wall_m = 0.8;
        QCOMPARE(between(scene, {1, 1, 1.5}, {6, 1, 1.5}), 1);
        const Scene ell = flat({{.id = "ell", .outline = {{0, 0}, {10, 0}, {10, 2}, {2, 2}, {2, 10}, {0, 10}}}});
        QCOMPARE(between(ell, {9, 1, 1.5}, {1, 9, 1.5}), 2);
    }

    static void onlyAnOpenDoorLetsALineThrough() {
        for (const double wall_m : {0.0, 0.3}) {
            Scene scene = rowOfRooms(2, wall_m);
            Door& door = scene.storeys[0].doors[0];
            for (const auto& [state, count] :
                 {std::pair{DoorState::Shut, 1}, {DoorState::Locked, 1}, {DoorState::Open, 0}}) {
                door.state = state;
                QCOMPARE(between(scene, {1, 2, 1.5}, {7, 2.2, 1.5}), count);
            }
            QCOMPARE(between(scene, {1, 2, 2.3}, {7, 2, 2.3}), 1);
            QCOMPARE(between(scene, {1, 1, 1.5}, {7, 1.5, 1.5}), 1);
            door.state = DoorState::Shut;
            door.leaf = "none";
            QCOMPARE(between(scene, {1, 2, 1.5}, {7, 2, 1.5}), 0);
        }
    }

    static void aColumnCountsAsOneWall() {
        const Scene scene = flat({{.id = "a", .outline = rectangle(0, 0, 10, 4), .holes = {rectangle(4, 1, 6, 3)}}});
        QCOMPARE(between(scene, {1, 2, 1.5}, {9, 2, 1.5}), 1);
    }

    static void slabsCountExceptAtStairsAndVoids() {
        Scene scene = tower(3);
        QCOMPARE(between(scene, {7, 2, 2.3}, {7, 2, 4.5}), 1);
        QCOMPARE(between(scene, {7, 2, 2.3}, {9, 6, 7.5}), 2);
        QCOMPARE(between(scene, {0.6, 6, 2.3}, {0.6, 6.2, 7.5}), 0);
        QCOMPARE(between(scene, {0.6, 6, 2}, {7, 6, 1.5}), 0);
        scene.storeys[1].rooms[0].voids = {rectangle(6, 1, 8, 3)};
        QCOMPARE(between(scene, {7, 2, 2.3}, {7, 2, 7.5}), 1);
        QCOMPARE(between(scene, {5, 2, 4.5}, {9, 2, 4.5}), 0);
    }

    static void aLowWingHasARoofAndATallRoomHasNoSlab() {
        Scene scene = tower(2);
        scene.storeys[0].rooms.push_back({.id = "wing", .outline = rectangle(10.2, 0, 20, 8)});
        QCOMPARE(between(scene, {15, 4, 2.3}, {9, 4, 5}), 2);
        scene.storeys[0].rooms.back().height_m = 6;
        QCOMPARE(between(scene, {15, 4, 5.5}, {16, 4, 1.5}), 0);
        QCOMPARE(between(scene, {15, 4, 2.3}, {9, 4, 5}), 1);
    }

    /// In a full grid of rooms, a line crosses one wall for each grid line between its ends.
    static void randomLinesAcrossAGridOfRooms() {
        Scene scene;
        for (int level = 0; level < 3; ++level) {
            Storey& storey =
                scene.storeys.emplace_back(Storey{.id = std::to_string(level), .elevation_m = 3.0 * level});
            for (int i = 0; i < 16; ++i) {
                const int row = i / 4;
                storey.rooms.push_back({.id = std::to_string(100 * level + i),
                                        .outline = rectangle(5 * (i % 4), 5 * row, 5 * (i % 4) + 5, 5 * row + 5)});
            }
        }
        const auto world = bake(scene);
        std::mt19937 random(3);
        const auto point = [&random] {
            const auto within = [&random](unsigned count, double size_m) {
                return size_m * static_cast<double>(random() % count) + uniform(random, 0.1, size_m - 0.4);
            };
            return Vec3{within(4, 5), within(4, 5), within(3, 3)};
        };
        int exact = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            const Vec3 a = point();
            const Vec3 b = point();
            const auto lines = [](double from, double to, double pitch) {
                return std::abs(static_cast<int>(from / pitch) - static_cast<int>(to / pitch));
            };
            const int expected = lines(a.x, b.x, 5) + lines(a.y, b.y, 5) + lines(a.z, b.z, 3);
            const int count = barriersBetween(world->building(), world->doors->open_in_alarm, a, b);
            // A line through the very place where two walls meet passes both in one gap.
            QVERIFY(count <= expected);
            QVERIFY((count > 0) == (expected > 0));
            exact += count == expected ? 1 : 0;
        }
        QVERIFY2(exact > 2910, qPrintable(QString::number(exact)));
    }

    static void aWallMountedAlarmSoundsInItsRoom() {
        Scene scene = rowOfRooms(2, 0.2);
        for (const Vec2 at : {Vec2{0, 2}, Vec2{0, 0}, Vec2{4, 0.5}, Vec2{4.05, 0.5}, Vec2{-0.1, 4.1}}) {
            scene.alarms = {toneAlarm(at, 1000, 90)};
            const auto world = bake(scene);
            QCOMPARE(problemText(world->problems), "");
            QCOMPARE(
                barriersBetween(world->building(), world->doors->open_in_alarm, world->sounders[0].at, {2, 1, 1.5}), 0);
        }
    }

    static void someoneInAShutDoorwayIsOnOneSideOfIt() {
        const auto world = bake(rowOfRooms(2, 0.4));
        const Building& building = world->building();
        const Vec3 head = headAt(building, locate(building, 0, {4.1, 2}).value_or(Place{0, {1, 1}}));
        VERIFY_NEAR(head.x, 4, 0.02);
        QCOMPARE(barriersBetween(building, world->doors->open_in_alarm, head, {1, 1, 1.5}), 0);
        QCOMPARE(barriersBetween(building, world->doors->open_in_alarm, head, {7, 2, 1.5}), 1);
    }
};

EARSHOT_TEST(BarriersTest);

}  // namespace earshot::test

#include "barriers_test.moc"
