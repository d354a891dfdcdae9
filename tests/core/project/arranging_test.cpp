#include "core/project/editing/names.h"
#include "core/project/editing/object_library.h"
#include "core/project/editing/storeys.h"
#include "core/project/file/catalogue_files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/watched_run.h"

namespace earshot::test {

class ArrangingTest : public QObject {
    Q_OBJECT

    static constexpr Item kBedroom{ItemKind::Room, 1, 0};

    /// A corridor for four bedrooms, and the first of them with all that it holds.
    static Scene oneBedroom() {
        Scene scene = bedroomWing(4);
        removeItems(scene,
                    withContents(scene, {{ItemKind::Room, 2, 0}, {ItemKind::Room, 3, 0}, {ItemKind::Room, 4, 0}}));
        rename(scene, kBedroom, "101");
        roomOf(scene, kBedroom).beds = {{3.5, 6}};
        scene.alarms = {sounderAt("bedside", {4, 5}, 90), sounderAt("corridor", {2, 1}, 90)};
        scene.alarms[0].facing_deg = 180;
        scene.obstacles = {{.id = "wardrobe", .outline = rectangle(0, 5, 0.6, 7.2)}};
        scene.groups = {crowd({"101"}, 2, 1)};
        return scene;
    }

    static std::vector<double> levelsM(const Scene& scene) {
        std::vector<double> levels(scene.storeys.size());
        std::ranges::transform(scene.storeys, levels.begin(), &Storey::elevation_m);
        return levels;
    }

private slots:
    static void aRoomIsRepeatedWithAllThatItHolds() {
        Scene scene = oneBedroom();
        QCOMPARE(scene.storeys[0].doors.size(), 2U);
        repeat(scene, withContents(scene, {kBedroom}), {4.2, 0}, 3);
        QCOMPARE(idsOfKind(scene, ItemKind::Room), (std::vector<std::string>{"corridor", "101", "102", "103", "104"}));
        const Storey& storey = scene.storeys[0];
        QVERIFY(storey.rooms[4].outline == rectangle(12.6, 2.2, 16.6, 7.2));
        QVERIFY(storey.rooms[4].beds == (Ring{{16.1, 6}}));
        QVERIFY(storey.doors.size() == 5);
        QVERIFY(scene.alarms.size() == 5);
        QVERIFY(scene.obstacles.size() == 4);
        QCOMPARE(scene.groups[3].rooms, std::vector<std::string>{"104"});
        QCOMPARE(problemText(scene), "");
        QCOMPARE(watchRun(scene).summary.count(Outcome::Out), 8U);
        copyStorey(scene, 0);
        QCOMPARE(scene.groups.back().rooms, std::vector<std::string>{"204"});
    }

    static void aFlippedRoomFitsTheOtherSideOfItsCorridor() {
        Scene scene = oneBedroom();
        paste(scene, fragmentOf(scene, withContents(scene, {kBedroom})), 0,
              {.pivot = {2, 1}, .turn_deg = 180, .flips = true});
        QVERIFY(scene.storeys[0].rooms[2].beds == (Ring{{3.5, -4}}));
        QVERIFY(scene.alarms[2].at == Vec2(4, -3));
        QVERIFY(scene.alarms[2].facing_deg == 180.0);
        QCOMPARE(problemText(scene), "");
    }

    static void fourQuarterTurnsAndTwoFlipsChangeNothing() {
        Scene scene = oneBedroom();
        for (int i = 0; i < 4; ++i) {
            moveItems(scene, itemsOf(scene), {.pivot = {3, 7}, .turn_deg = 90});
            QCOMPARE(problemText(scene), "");
            QVERIFY(scene.alarms[0].facing_deg == std::fmod(270 + 90 * i, 360));
        }
        moveItems(scene, itemsOf(scene), {.flips = true});
        QVERIFY(scene.alarms[0].facing_deg == 0.0);
        moveItems(scene, itemsOf(scene), {.flips = true});
        QVERIFY(scene.storeys == oneBedroom().storeys);
        QVERIFY(scene.alarms == oneBedroom().alarms);
    }

    static void aBedThatIsMovedChangesRoom() {
        Scene scene = oneBedroom();
        const Items bed{{ItemKind::Bed, 1, 0, 0}};
        moveItems(scene, bed, {.by = {0, -5}});
        QVERIFY(reassignPartsToRooms(scene, bed) == (Items{{ItemKind::Bed, 0, 0, 0}}));
        QVERIFY(roomOf(scene, kBedroom).beds.empty());
        QCOMPARE(problemText(scene), "");
    }

    static void whateverNamesAThingFollowsItsNewName() {
        Scene scene = tower(2);
        scene.points = {{.id = "desk", .storey = "s1", .at = {7, 4}}};
        scene.signs = {{.id = "sign", .storey = "s0", .at = {9, 2}, .exit = "out"}};
        scene.groups = {{.id = "staff",
                         .rooms = {"floor1"},
                         .count = 1,
                         .exits = {"out"},
                         .activity = Activity::Visiting,
                         .visits = {"desk"},
                         .via = {"desk"},
                         .knowledge = Familiarity::Partial,
                         .entrance = "out",
                         .sweeps = {"floor0"}}};
        scene.storeys[0].doors[0].rooms = {"floor0"};
        QCOMPARE(problemText(scene), "");
        Items items = itemsOf(scene);
        items.insert(items.end(), {{ItemKind::Storey, 0}, {ItemKind::Storey, 1}});
        for (const Item& item : items) {
            rename(scene, item, "new " + idOf(scene, item));
        }
        QCOMPARE(problemText(scene), "");
        QCOMPARE(scene.groups[0].entrance, "new out");
        VERIFY_HOLDS(refusalOf([&] { rename(scene, {ItemKind::Storey, 0}, "new s1"); }), "Another storey is called");
        VERIFY_HOLDS(refusalOf([&] { rename(scene, {ItemKind::Storey, 0}, ""); }), "needs a name");
        removeItems(scene, {{ItemKind::Point, 0}, {ItemKind::Door, 0, 0}});
        QVERIFY(scene.groups[0].via.empty());
        QVERIFY(scene.signs[0].exit.empty());
        QCOMPARE(scene.groups[0].exits, std::vector<std::string>{"new out"});
        VERIFY_HOLDS(problemText(scene), "new out");
    }

    static void storeysAreCopiedMovedAndRemovedWithTheirStairs() {
        Scene scene = tower(2);
        scene.groups = {crowd({"floor1"}, 3, 1.2)};
        QCOMPARE(copyStorey(scene, 1), 2U);
        QCOMPARE(copyStorey(scene, 1), 3U);
        QCOMPARE(levelsM(scene), (std::vector<double>{0, 3, 9, 6}));
        QCOMPARE(problemText(scene), "");
        QCOMPARE(watchRun(scene).summary.count(Outcome::Out), 9U);

        moveStorey(scene, 1, 1);
        QCOMPARE(levelsM(scene), (std::vector<double>{0, 6, 9, 3}));
        QCOMPARE(problemText(scene), "");
        removeStorey(scene, 1);
        QCOMPARE(levelsM(scene), (std::vector<double>{0, 6, 3}));
        QCOMPARE(problemText(scene), "");
        QCOMPARE(watchRun(scene).summary.count(Outcome::Out), 6U);
    }

    static void aCopyOfAStoreyHasNoDebrisAndNothingOutdoors() {
        Scene scene = oneBedroom();
        scene.debris = {{.id = "ceiling", .outline = rectangle(1, 3, 2, 4)}};
        scene.grounds = {{.id = "yard", .outline = rectangle(-20, -20, 40, 20)}};
        scene.safe_zones = {{.id = "lawn", .outline = rectangle(-15, -15, -10, -10)}};
        copyStorey(scene, 0);
        QVERIFY(scene.debris.size() == 1);
        QVERIFY(scene.grounds.size() == 1);
        QVERIFY(scene.safe_zones.size() == 1);
        QCOMPARE(scene.obstacles.size(), 2U);
    }

    static void aSecondStoreyLeavesWhatWasOnTheOnlyOne() {
        Scene scene = oneBedroom();
        scene.groups.push_back(walkers({{2, 1}}, 1));
        scene.groups.back().id = "porter";
        addStorey(scene);
        QCOMPARE(problemText(scene), "");
    }

    static void everythingInTheLibraryCanBePutWhereItBelongs() {
        const std::vector<LibraryEntry> library = builtInLibraryEntries(installedCatalogue());
        QVERIFY(library.size() > 25);
        for (const LibraryEntry& stock : library) {
            Scene scene = hall(12, 10, 1.2);
            scene.storeys[0].height_m = 2.2;
            const Vec2 at{stock.section == "Outdoors" ? 20.0 : 5.0, 5};
            const bool is_touched = stock.section == "Triggers" && !stock.fragment.obstacles.empty();
            QCOMPARE(placeFragment(scene, stock.fragment, 0, {.by = at}, {}).size(), is_touched ? 2U : 1U);
            QVERIFY2(!prepare(scene)->problems.hasErrors(), (stock.label + ": " + problemText(scene)).c_str());
        }
    }

    static void sleepersFillTheBedsOfAllTheSelectedRooms() {
        Scene scene = bedroomWing(2);
        scene.storeys[0].rooms[1].beds = {{1, 6}, {3, 6}};
        scene.storeys[0].rooms[2].beds = {{6, 6}};
        const std::vector<LibraryEntry> library = builtInLibraryEntries({});
        const Scene& sleepers = std::ranges::find(library, "Sleepers", &LibraryEntry::label)->fragment;
        placeFragment(scene, sleepers, 0, {.by = {2, 4}}, {kBedroom, {ItemKind::Room, 2, 0}});
        QVERIFY(scene.groups[0].count == 3);
        QVERIFY(scene.groups[0].rooms.size() == 2);
        VERIFY_HOLDS(refusalOf([&] { placeFragment(scene, sleepers, 0, {.by = {-5, 4}}, {}); }), "must go in a room");
    }
};

EARSHOT_TEST(ArrangingTest);

}  // namespace earshot::test

#include "arranging_test.moc"
