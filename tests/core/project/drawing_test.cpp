#include "core/project/editing/reshape.h"
#include "core/project/editing/rooms.h"
#include "core/project/editing/stairs.h"
#include "core/project/editing/storeys.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/watched_run.h"

namespace earshot::test {

class DrawingTest : public QObject {
    Q_OBJECT

    static double floorM2(const Scene& scene, Index room) {
        const Room& own = scene.storeys[0].rooms.at(room);
        return areaOf(Polygon{own.outline, own.holes});
    }

    static Item roomItem(Index room) { return {ItemKind::Room, room, 0}; }

    /// As a click on a wall makes it.
    static Doorway doorwayAt(const Scene& scene, Vec2 at, Vec2 half) {
        return doorwayIn(scene, wallNear(wallsOn(scene, 0), at, 0.3).value_or(Wall{}), at, {at - half, at + half});
    }

private slots:
    static void aRoomsNameStandsOnItsFloor() {
        const Room bend{.id = "bend", .outline = {{0, 0}, {30, 0}, {30, 1.2}, {2, 1.2}, {2, 30}, {0, 30}}};
        const Room round{.id = "round", .outline = rectangle(0, 0, 30, 30), .holes = {rectangle(2, 2, 28, 28)}};
        // Neither is narrower than 1.2 m.
        for (const Room& corridor : {bend, round}) {
            for (const Placing& placing : placings()) {
                const Room room = placing(flat({corridor})).storeys[0].rooms[0];
                const Polygon floor{room.outline, room.holes};
                const Vec2 middle = middleOfRoom(room);
                QVERIFY(contains(floor, middle));
                for (const Segment& edge : edgesOf(floor)) {
                    QVERIFY(distanceTo(edge, middle) > 0.59);
                }
            }
        }
        VERIFY_NEAR(distance(middleOfRoom({.outline = rectangle(1, 1, 11, 7)}), {6, 4}), 0, 1e-9);
    }

    static void aWallSplitsARoomAndJoiningMendsIt() {
        for (const Placing& placing : placings()) {
            Scene scene = hall(10, 6, 1.2);
            scene.storeys[0].rooms[0].beds = {{1, 1}, {9, 1}};
            scene.groups = {crowd({"hall"}, 10, 1)};
            scene = placing(scene);
            // A short stroke is enough.
            QCOMPARE(splitRooms(scene, 0, {placing({3, 2}), placing({3, 3})}, 0.2).size(), 1U);
            VERIFY_NEAR(floorM2(scene, 0), 6.9 * 6, 0.005);
            VERIFY_NEAR(floorM2(scene, 1), 2.9 * 6, 0.005);
            QVERIFY(scene.storeys[0].rooms[1].beds == Ring{placing({1, 1})});
            QCOMPARE(scene.groups[0].rooms, (std::vector<std::string>{"hall", "hall-2"}));
            VERIFY_HOLDS(problemText(scene), "'hall-2': It has no route");

            const Doorway doorway = doorwayAt(scene, placing({3.1, 3}), placing({0, 0.45}) - placing({0, 0}));
            QVERIFY(doorway.has_room_beyond);
            QVERIFY(distance(doorway.line.middle(), placing({3, 3})) < 0.001);
            scene.storeys[0].doors.push_back({.id = "between", .from = doorway.line.from, .to = doorway.line.to});
            QCOMPARE(problemText(scene), "");

            joinRooms(scene, {roomItem(1), roomItem(0)});
            VERIFY_NEAR(floorM2(scene, 0), 60, 0.02);
            QCOMPARE(scene.storeys[0].rooms[0].outline.size(), 4U);
            QVERIFY(scene.storeys[0].doors.size() == 1);
            QVERIFY(scene.storeys[0].rooms[0].beds.size() == 2);
            QCOMPARE(scene.groups[0].rooms, std::vector<std::string>{"hall"});
            QCOMPARE(problemText(scene), "");
        }
    }

    static void aWallCutsOnlyTheArmThatItIsDrawnIn() {
        Scene scene = flat({{.id = "u", .outline = {{0, 0}, {9, 0}, {9, 8}, {6, 8}, {6, 3}, {3, 3}, {3, 8}, {0, 8}}}});
        QCOMPARE(splitRooms(scene, 0, {{6.5, 5}, {8, 5}}, 0).size(), 1U);
        QCOMPARE(floorM2(scene, 1), 9.0);
        QCOMPARE(floorM2(scene, 0), 48.0);
        QVERIFY(splitRooms(scene, 0, {{4, 6}, {5, 6}}, 0).empty());
        QVERIFY(splitRooms(scene, 0, {{0, 0}, {9, 0}}, 0.1).empty());
    }

    static void aRoomDrawnInAnotherIsCutOutOfIt() {
        Scene scene = hall(10, 6, 1.2);
        addRoom(scene, 0, rectangle(0, 0, 2, 3), "", 0.1);
        VERIFY_NEAR(floorM2(scene, 0), 60 - 2.1 * 3.1, 1e-6);
        addRoom(scene, 0, rectangle(5, 2, 6, 4), "", 0.1);
        VERIFY_NEAR(floorM2(scene, 0), 60 - 2.1 * 3.1 - 1.2 * 2.2, 1e-6);
        QVERIFY2(!prepare(scene)->problems.hasErrors(), problemText(scene).c_str());
    }

    static void whatCannotBeARoomIsRefused() {
        Scene scene = rowOfRooms(3, 0.2);
        const Scene before = scene;
        for (const Ring& outline : {Ring{{0, 9}, {2, 11}, {2, 9}, {0, 12}}, rectangle(0, 9, 0, 12)}) {
            VERIFY_HOLDS(refusalOf([&] { addRoom(scene, 0, outline, "", 0.1); }), "must not cross itself");
        }
        VERIFY_HOLDS(refusalOf([&] { joinRooms(scene, {roomItem(0), roomItem(2)}); }), "share walls");
        QVERIFY(scene == before);
    }

    static void aDoorStaysBetweenTheSameTwoRooms() {
        const Scene scene = bedroomWing(2);
        const Doorway slid = doorwayAt(scene, {3.9, 1.95}, {0.45, 0});
        QVERIFY(boundsOf(Ring{slid.line.from, slid.line.to}).low == Vec2(3.1, 2.1));
        VERIFY_NEAR(slid.line.span(), 0.9, 1e-9);
        VERIFY_NEAR(doorwayAt(scene, {2, 1.95}, {5, 0}).line.span(), 4, 1e-9);
        QVERIFY(!doorwayAt(scene, {2, 0.05}, {0.45, 0}).has_room_beyond);
    }

    static void aWallTakesItsFarFaceAndItsDoorsWithIt() {
        Scene scene = bedroomWing(3);
        moveEdge(scene, roomItem(0), 2, {0.3, 1}, false);
        VERIFY_NEAR(floorM2(scene, 0), 12.6 * 3, 1e-6);
        for (Index bedroom = 1; bedroom <= 3; ++bedroom) {
            VERIFY_NEAR(floorM2(scene, bedroom), 4 * 4, 1e-6);
            QCOMPARE(scene.storeys[0].doors[bedroom].from.y, 3.1);
        }
        QVERIFY(scene.storeys[0].doors[0] == bedroomWing(3).storeys[0].doors[0]);
        QCOMPARE(problemText(scene), "");
        moveEdge(scene, roomItem(0), 2, {0, -0.2}, true);
        VERIFY_NEAR(floorM2(scene, 1), 4 * 4, 1e-6);
    }

    static void aCornerTakesItsNeighbourAndTurnsTheDoor() {
        Scene scene = rowOfRooms(2, 0.2);
        const std::string problems = problemText(scene);
        const double width_m = distance(scene.storeys[0].doors[0].from, scene.storeys[0].doors[0].to);
        moveCorner(scene, roomItem(0), 2, {5, 4}, false);
        VERIFY_NEAR(floorM2(scene, 0), 18, 1e-6);
        VERIFY_NEAR(floorM2(scene, 1), 14, 1e-6);
        VERIFY_NEAR(distance(scene.storeys[0].doors[0].from, scene.storeys[0].doors[0].to), width_m, 1e-3);
        QCOMPARE(problemText(scene), problems);

        insertCorner(scene, roomItem(0), 3, {-0.1, 1});
        QVERIFY(scene.storeys[0].rooms[0].outline.back() == Vec2(0, 1));
        for (int i = 0; i < 4; ++i) {
            removeCorner(scene, roomItem(0), 0);
        }
        QCOMPARE(scene.storeys[0].rooms[0].outline.size(), 3U);
    }

    static void peopleComeDownEachShapeOfStair() {
        for (const auto& [shape, clicks] : {std::pair{StairShape::Straight, Ring{{3, 6}, {8, 6}}},
                                            {StairShape::L, Ring{{3, 3}, {6.6, 3}, {6.9, 6.1}}},
                                            {StairShape::U, Ring{{3, 3}, {6.8, 3}, {6, 4.4}}}}) {
            for (const Placing& placing : placings()) {
                Scene scene = hall(12, 10, 1.2);
                copyStorey(scene, 0);
                scene.groups = {crowd({"hall-2"}, 4, 1.2)};
                scene = placing(scene);
                Ring points = clicks;
                std::ranges::transform(clicks, points.begin(), placing);
                // Drawn on the top storey, it goes down.
                QVERIFY(addStair(scene, 1, {.id = "stair", .width_m = 1.2, .path = stairPath(shape, points, 1.2)}));
                QCOMPARE(scene.stairs[0].path.back().z, 3.0);
                VERIFY_NEAR(slopeDeg(scene.stairs[0]), 30, 2);
                QCOMPARE(problemText(scene), "");
                const WatchedRun run = watchRun(scene);
                QCOMPARE(run.fault, "");
                QCOMPARE(run.summary.count(Outcome::Out), 4U);
            }
        }
        QVERIFY(stairPath(StairShape::U, Ring{{0, 0}, {1.3, 0}, {1, 2}}, 1.2).empty());
    }

    static void aGapThatNearlyClosesIsAWarningAtItsPlace() {
        const auto problems_at = [](double gap_m) {
            return prepare(flat({{.id = "a", .outline = rectangle(0, 0, 4, 4)},
                                 {.id = "b", .outline = rectangle(4 + gap_m, 0, 9, 4)}},
                                {{.id = "west", .from = {0, 1}, .to = {0, 2}, .exit = true},
                                 {.id = "east", .from = {9, 1}, .to = {9, 2}, .exit = true}}))
                ->problems;
        };
        const Problems near = problems_at(0.7);
        VERIFY_HOLDS(problemText(near), "0.70 m from 'a'");
        VERIFY_NEAR(near.all().front().place.value_or(std::array{0.0, 0.0})[0], 4.35, 0.02);
        QCOMPARE(problemText(problems_at(0.6)), "");
        QCOMPARE(problemText(problems_at(1.5)), "");
    }
};

EARSHOT_TEST(DrawingTest);

}  // namespace earshot::test

#include "drawing_test.moc"
