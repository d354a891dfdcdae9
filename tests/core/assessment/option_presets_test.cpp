#include "core/assessment/study/option_presets.h"

#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class OptionPresetsTest : public QObject {
    Q_OBJECT

    static Scene careHome() {
        Scene scene = hall(30, 30, 1);
        scene.groups = {{.id = "residents", .rooms = {"hall"}, .count = 100, .ages = {{85, 1}, {95, 1}}},
                        {.id = "guests", .rooms = {"hall"}, .count = 200, .ages = {{20, 1}, {90, 1}}},
                        {.id = "wardens", .rooms = {"hall"}, .count = 2, .sweeps = {"hall"}},
                        {.id = "carers", .rooms = {"hall"}, .count = 2, .assists = true},
                        {.id = "kitchen-staff", .rooms = {"hall"}, .count = 2}};
        return scene;
    }

private slots:
    static void staffStayAwakeAtNight() {
        const Scene night = sceneOfOption({careHome()}, {}, "scene.json", nightOption(careHome()));
        QVERIFY(night.groups[0].asleep);
        QVERIFY(night.groups[1].asleep);
        QVERIFY(!night.groups[2].asleep);
        QVERIFY(!night.groups[3].asleep);
        QVERIFY(!night.groups[4].asleep);
        for (const std::string id : {"supporters", "personal-care", "security-wing"}) {
            Scene scene = careHome();
            scene.groups[0].id = id;
            QVERIFY(sceneOfOption({scene}, {}, "scene.json", nightOption(scene)).groups[0].asleep);
        }
    }

    static void nobodyIsYoungerInAnOlderPopulation() {
        const auto before = prepare(careHome());
        const auto after = prepare(sceneOfOption({careHome()}, {}, "scene.json", olderOption(careHome())));
        int older = 0;
        for (Index i = 0; i < before->traits.size(); ++i) {
            const double gain_years = after->traits[i].listener.age_years - before->traits[i].listener.age_years;
            QVERIFY(gain_years >= 0);
            QVERIFY(gain_years == 0 || before->traits[i].group == 1);
            older += gain_years > 0 ? 1 : 0;
        }
        VERIFY_NEAR(older, 100, 20);
    }

    static void blockingAnExitBlocksAllOfItsLeaves() {
        Scene scene = hall(10, 10, 1);
        scene.storeys[0].doors = {
            {.id = "left", .from = {1, 0}, .to = {1.9, 0}, .exit = true},
            {.id = "far", .from = {7, 0}, .to = {8, 0}, .exit = true},
            {.id = "right", .from = {2, 0}, .to = {2.9, 0}, .exit = true, .changes = {{10, DoorState::Open}}}};
        const std::vector<DesignOption> options = blockedExitOptions(scene);
        QCOMPARE(options.size(), 2U);
        const std::vector<Door> doors = sceneOfOption({scene}, {}, "scene.json", options[0]).storeys[0].doors;
        const Tick later = toTicks(100);
        QVERIFY(isImpassable(doors[0].stateAt(later)));
        QVERIFY(!isImpassable(doors[1].stateAt(later)));
        QVERIFY(isImpassable(doors[2].stateAt(later)));
        scene.storeys[0].doors[0].to.x = 1.55;
        QCOMPARE(blockedExitOptions(scene).size(), 2U);
    }
};

EARSHOT_TEST(OptionPresetsTest);

}  // namespace earshot::test

#include "option_presets_test.moc"
