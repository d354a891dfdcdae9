#include <map>

#include "core/project/population_presets.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class PopulationTest : public QObject {
    Q_OBJECT

    static Scene bigHall(int count) {
        Scene scene = hall(100, 100, 2);
        scene.groups = {{.id = "people",
                         .rooms = {"hall"},
                         .count = count,
                         .ages = agePresets()[1].shares,
                         .hearing = hearingPresets()[0].shares}};
        return scene;
    }

private slots:
    static void drawsFollowTheirShares() {
        Scene scene = bigHall(10000);
        scene.groups[0].speed_mps = Distribution{Distribution::Kind::Uniform, 0.97, 1.62};
        const auto world = bake(scene);
        std::map<double, double> ages;
        double severe = 0;
        double severe_loss_db = 0;
        double mean_speed_mps = 0;
        for (const Traits& traits : world->traits) {
            ages[traits.listener.age_years] += 0.01;
            severe += traits.hearing == HearingClass::Severe ? 1 : 0;
            severe_loss_db += traits.hearing == HearingClass::Severe ? traits.listener.measured_loss_db : 0;
            mean_speed_mps += traits.speed_mps / 10000;
            QVERIFY(extraLossRangeDb(traits.hearing).holds(traits.listener.measured_loss_db));
            QVERIFY(Range(0.97, 1.62).holds(traits.speed_mps));
        }
        for (const auto& [age, percent] : scene.groups[0].ages) {
            VERIFY_NEAR(ages[age], percent, 1.5);
        }
        VERIFY_NEAR(severe, 1000, 100);
        VERIFY_NEAR(severe_loss_db / severe, 75.5, 1);
        VERIFY_NEAR(mean_speed_mps, 1.295, 0.006);
    }

    static void ageingAGroupChangesTheSamePeople() {
        Scene scene = bigHall(500);
        const auto before = bake(scene);
        scene.groups[0].ages[85] = 60;
        const auto after = bake(scene);
        QVERIFY(before->placement->occupants == after->placement->occupants);
        QVERIFY(before->traits != after->traits);
        for (Index i = 0; i < 500; ++i) {
            QVERIFY(after->traits[i].listener.age_years >= before->traits[i].listener.age_years);
            QCOMPARE(after->traits[i].listener.measured_loss_db, before->traits[i].listener.measured_loss_db);
            QCOMPARE(after->traits[i].pre_movement_s, before->traits[i].pre_movement_s);
        }
    }

    static void anotherGroupLeavesTheFirstAsItWas() {
        Scene scene = bigHall(200);
        const auto alone = bake(scene);
        scene.groups.push_back(crowd({"hall"}, 100, 1));
        const auto together = bake(scene);
        QVERIFY(std::ranges::equal(alone->traits, std::span(together->traits).first(200)));
        QVERIFY(std::ranges::equal(alone->placement->occupants, std::span(together->placement->occupants).first(200)));
    }

    static void peopleAreSpreadByArea() {
        Scene scene = flat(
            {{.id = "small", .outline = rectangle(0, 0, 4, 5)}, {.id = "large", .outline = rectangle(5, 0, 17, 5)}});
        scene.groups = {crowd({"small", "large"}, 40, 1)};
        const auto world = bake(scene);
        const auto in_small = std::ranges::count_if(world->placement->occupants,
                                                    [](const Occupant& occupant) { return occupant.place.at.x < 4; });
        VERIFY_NEAR(static_cast<double>(in_small), 10, 1);
    }

    /// Those beyond a partition are placed, and will be found to have no route. The space behind a stair stays empty.
    static void onlyAStairMakesDeadSpace() {
        Scene scene = tower(2);
        scene.storeys[1].rooms[0].holes = {rectangle(5, 0, 5.2, 8)};
        scene.groups = {crowd({"floor1"}, 40, 1)};
        VERIFY_HOLDS(problemText(scene), "of its people would have no route");
        scene = tower(2);
        scene.stairs[0].path = {{3, 7.4, 0}, {2, 7.4, 0.5}, {2, 0.6, 2.5}, {3, 0.6, 3}};
        scene.groups = {crowd({"floor1"}, 40, 1)};
        VERIFY_HOLDS(problemText(scene), "by a stair, so nobody starts there");
        const auto world = bake(scene);
        QCOMPARE(std::ranges::count_if(world->placement->occupants,
                                       [](const Occupant& occupant) { return occupant.place.at.x > 2; }),
                 40);
    }

    static void aDenseRoomFillsWithoutOverlapOrIsRefused() {
        for (const Placing& placing : placings()) {
            for (const int count : {0, 100, 130}) {
                Scene scene = hall(5, 5, 1);
                scene.groups = {crowd({"hall"}, count, 1)};
                const auto world = bake(placing(scene));
                QCOMPARE(problemText(world->problems), "");
                const std::vector<Occupant>& people = world->placement->occupants;
                QCOMPARE(people.size(), static_cast<Index>(count));
                for (Index i = 0; i < people.size(); ++i) {
                    QVERIFY(world->building().cells[0].walls.clearance(people[i].place.at, 1) >= kBodyRadiusM);
                    QVERIFY(std::ranges::none_of(std::span(people).first(i), [&](const Occupant& other) {
                        return distance(other.place.at, people[i].place.at) < 2 * kBodyRadiusM;
                    }));
                }
            }
        }
        Scene scene = hall(5, 5, 1);
        scene.groups = {crowd({"hall"}, 300, 1)};
        VERIFY_HOLDS(problemText(scene), "error: group 'crowd': Room 'hall' would hold 300 people");
    }

    static void aPositionAgainstAWallIsMovedClear() {
        Scene scene = hall(5, 5, 1);
        scene.groups = {walkers({{0, 0}, {2, 0.05}}, 1)};
        const auto world = bake(scene);
        QCOMPARE(problemText(world->problems), "");
        VERIFY_NEAR(distance(world->placement->occupants[0].place.at, {0.21, 0.21}), 0, 1e-6);
        VERIFY_NEAR(distance(world->placement->occupants[1].place.at, {2, 0.21}), 0, 1e-6);
    }
};

EARSHOT_TEST(PopulationTest);

}  // namespace earshot::test

#include "population_test.moc"
