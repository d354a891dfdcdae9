#include <fmt/format.h>

#include "core/project/catalogue_use.h"
#include "core/project/checks/check_scene.h"
#include "core/project/design_option.h"
#include "core/project/editing/names.h"
#include "core/project/editing/rooms.h"
#include "core/project/file/project_file.h"
#include "tests/support/random_scenario.h"
#include "tests/support/suite.h"

namespace earshot::test {

/// Designs and scenarios: how they are read, laid over the top level, edited and saved.
class ProjectTest : public QObject {
    Q_OBJECT

    static Project withCases(const std::string& cases) {
        return parseProject(R"({"earshot": 1, "storeys": [{"id": "g",
            "rooms": [{"id": "hall", "outline": [[0, 0], [8, 0], [8, 4], [0, 4]]},
                      {"id": "bed", "outline": [[8, 0], [12, 0], [12, 4], [8, 4]]}],
            "doors": [{"id": "front", "from": [0, 1], "to": [0, 2], "exit": true},
                      {"id": "inner", "from": [8, 1], "to": [8, 2]}]}],
            "alarms": [{"id": "a1", "at": [2, 2], "level_dba": 90, "sound": {"tone_hz": 3100}},
                       {"id": "a2", "at": [6, 2], "level_dba": 91, "sound": {"tone_hz": 3100}}],
            "groups": [{"id": "staff", "rooms": ["hall"], "count": 3}],
            "settings": {"seed": 7, "alarm_delay_s": 5}, )" +
                                cases + "}",
                            scratchPath("project.json"));
    }

    static Project example() {
        return withCases(R"(
            "designs": [{"id": "low", "alarms": [{"id": "low", "at": [10, 2], "level_dba": 85, "sound": {"tone_hz": 520}}]},
                        {"id": "louder", "change": {"alarms": [{"id": "a1", "level_dba": 100}]}, "remove": {"alarms": ["a2"]}}],
            "scenarios": [{"id": "night", "groups": [{"id": "guests", "rooms": ["bed"], "count": 2, "asleep": true}],
                           "door_states": {"inner": "open"}, "settings": {"alarm_delay_s": 30}},
                          {"id": "fire", "add": {"fires": [{"id": "bin", "at": [4, 1]}]}}],
            "options": [{"name": "noisy", "changes": "scenario=night; rooms.bed.ambient_dba=50"}])");
    }

    static void edit(Project& project, const CaseId& case_id, const std::function<void(Scene&)>& change) {
        Scene scene = resolve(project, case_id);
        change(scene);
        storeScene(project, std::move(scene));
    }

    static Project savedAndRead(const Project& project) {
        return parseProject(formatProject(project, scratchPath("project.json")), scratchPath("project.json"));
    }

    static std::string textOf(const Scene& scene) { return formatScene(scene, scratchPath("project.json")); }

    template <class Object>
    static std::string idsOf(const std::vector<Object>& objects) {
        std::string ids;
        for (const Object& object : objects) {
            ids += (ids.empty() ? "" : " ") + object.id;
        }
        return ids;
    }

private slots:
    static void aListIsReplacedAndSettingsAreMerged() {
        const Scene scene = resolve(example(), {"low", "night"});
        QCOMPARE(problemText(scene), "");
        QCOMPARE(idsOf(scene.alarms), "low");
        QCOMPARE(idsOf(scene.groups), "guests");
        QCOMPARE(scene.storeys[0].doors[1].state, DoorState::Open);
        QCOMPARE(scene.settings.alarm_delay_s, 30);
        QCOMPARE(scene.settings.seed, 7U);
        QCOMPARE(textOf(resolve(example(), {})), textOf(example().base));
    }

    static void singleObjectsAreChangedAddedAndRemoved() {
        const Scene scene = resolve(example(), {"louder", "fire"});
        QCOMPARE(idsOf(scene.alarms), "a1");
        QCOMPARE(scene.alarms[0].level_dba, 100);
        QVERIFY(scene.alarms[0].at == (Vec2{2, 2}));
        QCOMPARE(idsOf(scene.fires), "bin");
    }

    static void aProjectIsSavedWhole() { QVERIFY(savedAndRead(example()) == example()); }

    static void anUnknownCaseIsRefused() {
        VERIFY_HOLDS(refusalOf([] { resolve(example(), {"lo", "base"}); }), "It has base, low, louder.");
    }

    static void aFaultyScenarioIsAnErrorAndIsKept_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("says");
        QTest::newRow("no such door") << R"("door_states": {"iner": "open"})" << "iner";
        QTest::newRow("no such state") << R"("door_states": {"inner": "ajar"})" << "ajar";
        QTest::newRow("states as a list") << R"("door_states": ["inner"])" << "door_states";
        QTest::newRow("misspelt list") << R"("fire": [{"id": "f", "at": [1, 1]}])" << "fire";
        QTest::newRow("misspelt states") << R"("doors_state": {"inner": "open"})" << "doors_state";
        QTest::newRow("no such object") << R"("remove": {"alarms": ["a9"]})" << "a9";
        QTest::newRow("no id") << R"("change": {"alarms": [{"level_dba": 80}]})" << "'id'";
        QTest::newRow("a room added") << R"("add": {"rooms": [{"id": "r"}]})" << "belong to the building";
        QTest::newRow("a null list") << R"("alarms": null)" << "Give []";
        QTest::newRow("an unknown key") << R"("locked": ["inner"])" << "locked";
        QTest::newRow("a bad setting") << R"("settings": {"alarm_delay_s": "long"})" << "alarm_delay_s";
        QTest::newRow("no such room") << R"("groups": [{"id": "g", "rooms": ["attic"], "count": 1}])" << "attic";
    }
    static void aFaultyScenarioIsAnErrorAndIsKept() {
        QFETCH(const QString, keys);
        QFETCH(const QString, says);
        const Project project = withCases(R"("scenarios": [{"id": "s", )" + keys.toStdString() + "}]");
        for (const Project& copy : {project, savedAndRead(project)}) {
            const Problems problems = prepare(resolve(copy, {"base", "s"}))->problems;
            QVERIFY2(problems.hasErrors(), problemText(problems).c_str());
            VERIFY_HOLDS(problemText(problems), says.toStdString());
            QCOMPARE(problemText(resolve(copy, {})), "");
        }
    }

    static void anIdMustBeItsOwn() {
        VERIFY_HOLDS(problemText(resolve(withCases(R"("designs": [{"id": "base"}])"), {})), "top level");
        VERIFY_HOLDS(problemText(resolve(withCases(R"("designs": [{"id": "a"}, {"id": "a"}])"), {})), "same id");
        Project project = example();
        VERIFY_HOLDS(refusalOf([&] { addVariant(project, kDesigns, "low", "base"); }), "has that name");
    }

    static void anEditGoesToTheDesignTheScenarioOrTheBuilding() {
        Project project = example();
        edit(project, {"louder", "fire"}, [](Scene& scene) {
            scene.alarms[0].at = {3, 3};
            scene.groups[0].count = 9;
            scene.storeys[0].doors[1].state = DoorState::Locked;
            scene.storeys[0].doors[1].height_m = 2.3;
        });
        QVERIFY(resolve(project, {"louder", "night"}).alarms[0].at == (Vec2{3, 3}));
        QVERIFY(project.base.alarms == example().base.alarms);
        QCOMPARE(resolve(project, {"low", "fire"}).groups[0].count, 9);
        QCOMPARE(project.base.groups[0].count, 3);
        QCOMPARE(resolve(project, {"low", "fire"}).storeys[0].doors[1].state, DoorState::Locked);
        QCOMPARE(project.base.storeys[0].doors[1].state, DoorState::Shut);
        QCOMPARE(resolve(project, {"low", "night"}).storeys[0].doors[1].height_m, 2.3);
    }

    static void aRenamingIsFollowedEverywhere() {
        Project project = example();
        edit(project, {"low", "fire"}, [](Scene& scene) {
            renameObject(scene, scene.storeys[0].rooms[1], "suite");
            renameObject(scene, scene.storeys[0].doors[1], "suite-door");
        });
        edit(project, {}, [](Scene& scene) { renameObject(scene, scene.alarms[0], "first"); });
        const Scene night = resolve(savedAndRead(project), {"louder", "night"});
        QCOMPARE(problemText(night), "");
        QCOMPARE(night.groups[0].rooms, std::vector<std::string>{"suite"});
        QCOMPARE(night.storeys[0].doors[1].state, DoorState::Open);
        QCOMPARE(idsOf(night.alarms), "first");
        QCOMPARE(night.alarms[0].level_dba, 100);
        VERIFY_HOLDS(project.options[0].changes, "rooms.suite.ambient_dba");
        renameVariant(project, kScenarios, "night", "late");
        QVERIFY(sceneOfOption(project, {}, scratchPath("project.json"), project.options[0]).groups[0].asleep);
    }

    static void aDeletionLeavesNoChangeThatNamesIt() {
        Project project = example();
        edit(project, {}, [](Scene& scene) {
            deleteObject(scene, Value(scene.storeys[0])["doors"], 1);
            deleteObject(scene, Value(scene)["alarms"], 0);
        });
        const Scene scene = resolve(project, {"louder", "night"});
        QCOMPARE(std::ranges::count(scene.case_problems, Severity::Error, &Problem::severity), 0);
        VERIFY_HOLDS(problemText(scene), "Its change to the door 'inner' was dropped");
        QVERIFY(resolve(savedAndRead(project), {"louder", "night"}).case_problems.empty());
        QCOMPARE(idsOf(scene.alarms), "");
    }

    static void aDeletionInOneDesignLeavesTheOthers() {
        Project project = example();
        edit(project, {"louder", "base"}, [](Scene& scene) { deleteObject(scene, Value(scene)["alarms"], 0); });
        QCOMPARE(idsOf(resolve(project, {"louder", "base"}).alarms), "");
        QCOMPARE(idsOf(project.base.alarms), "a1 a2");
    }

    static void aScenarioInWhichAnAlarmFailsLeavesOtherEditsToTheDesign() {
        Project project = withCases(R"("designs": [{"id": "d"}],
                                       "scenarios": [{"id": "fails", "remove": {"alarms": ["a1"]}}])");
        edit(project, {"d", "fails"}, [](Scene& scene) {
            scene.alarms[0].at = {5, 3};
            scene.alarms.push_back(sounderAt("a1", {10, 2}, 80));
        });
        QCOMPARE(idsOf(resolve(project, {"d", "base"}).alarms), "a1 a2 a1-2");
        QCOMPARE(idsOf(resolve(project, {"d", "fails"}).alarms), "a2 a1-2");
        QVERIFY(resolve(project, {"d", "base"}).alarms[1].at == (Vec2{5, 3}));
        QCOMPARE(idsOf(resolve(project, {"base", "fails"}).alarms), "a2");
        QVERIFY(project.base.alarms == example().base.alarms);
    }

    static void anObjectThatTakesARemovedIdIsNew() {
        Project project = example();
        edit(project, {"louder", "base"}, [](Scene& scene) { scene.alarms.push_back(sounderAt("a2", {10, 2}, 80)); });
        edit(project, {}, [](Scene& scene) { deleteObject(scene, Value(scene)["alarms"], 1); });
        const Scene scene = resolve(savedAndRead(project), {"louder", "base"});
        QCOMPARE(problemText(scene), "");
        QCOMPARE(idsOf(scene.alarms), "a1 a2");
    }

    static void anIdThatAnotherCaseUsesIsRefused() {
        Project project = example();
        VERIFY_HOLDS(refusalOf([&] {
                         edit(project, {"louder", "base"},
                              [](Scene& scene) { renameObject(scene, scene.alarms[0], "a2"); });
                     }),
                     "Another design or scenario");
    }

    static void aSplitRoomIsFollowedInEveryScenario() {
        Project project = example();
        edit(project, {},
             [](Scene& scene) { redirectReferences(scene, {&Room::schema(), "bed", "bed", {"bed", "bed-2"}}); });
        QCOMPARE(resolve(project, {"base", "night"}).groups[0].rooms, (std::vector<std::string>{"bed", "bed-2"}));
    }

    static void joinedRoomsAreNamedOnceInEveryScenario() {
        Project project =
            withCases(R"("scenarios": [{"id": "s", "groups": [{"id": "g", "rooms": ["hall", "bed"], "count": 2}]}])");
        edit(project, {}, [](Scene& scene) { joinRooms(scene, {{ItemKind::Room, 0, 0}, {ItemKind::Room, 1, 0}}); });
        QCOMPARE(resolve(project, {"base", "s"}).groups[0].rooms, std::vector<std::string>{"hall"});
    }

    static void anEditNeverOverwritesChangesThatCouldNotBeRead() {
        Project project = withCases(R"("designs": [{"id": "d", "change": {"alarm": [{"id": "a1"}]}}])");
        VERIFY_HOLDS(
            refusalOf([&] { edit(project, {"d", "base"}, [](Scene& scene) { scene.alarms[0].at = {1, 1}; }); }),
            "Correct its 'change'");
    }

    static void anOptionFromAnotherFileKeepsTheScenario() {
        saveProject(example(), scratchPath("other.json"), {});
        saveScene(example().base, scratchPath("plain.json"));
        const auto from = [](const std::string& file) {
            return sceneOfOption(example(), {"low", "night"}, scratchPath("project.json"), {"o", file});
        };
        QCOMPARE(from("other.json").case_id.text(), "low / night");
        VERIFY_HOLDS(refusalOf([&] { from("plain.json"); }), "no such scenario");
    }

    static void everyCaseButTheMainIsAnOption() {
        std::vector<std::string> names;
        for (const DesignOption& option : optionsForAllCases(example(), {})) {
            names.push_back(option.name);
            QCOMPARE(sceneOfOption(example(), {}, scratchPath("project.json"), option).case_id.text(), option.name);
        }
        QCOMPARE(names.size(), 8U);
        QCOMPARE(std::ranges::count(names, "low / night"), 1);
    }

    /// Whatever is stored in a case comes back from it, before and after saving, and the top level keeps its own
    /// devices, occupants and fires.
    static void anyEditOfACaseComesBackFromIt() {
        for (unsigned seed = 1; seed <= 40; ++seed) {
            std::mt19937 random(seed);
            Project project{.base = randomScenario(random)};
            const Scene before = project.base;
            addVariant(project, kDesigns, "d", "base");
            addVariant(project, kScenarios, "s", "base");
            for (int round = 0; round < 4; ++round) {
                Scene edited = resolve(project, {"d", "s"});
                const Scene other = randomScenario(random);
                const auto mix = [&random](auto& list, const auto& others) {
                    list = random() % 3 == 0 ? others : list;
                    list.erase(list.begin(), list.begin() + (!list.empty() && random() % 3 == 0 ? 1 : 0));
                    if (random() % 3 == 0) {
                        std::ranges::reverse(list);
                    }
                };
                mix(edited.alarms, other.alarms);
                mix(edited.detectors, other.detectors);
                mix(edited.groups, other.groups);
                mix(edited.fires, other.fires);
                mix(edited.points, other.points);
                edited.settings = other.settings;
                edited.storeys[0].doors[0].state = static_cast<DoorState>(random() % 4);
                storeScene(project, edited);
                QCOMPARE(textOf(resolve(project, {"d", "s"})), textOf(edited));
                QCOMPARE(textOf(resolve(savedAndRead(project), {"d", "s"})), textOf(edited));
                QVERIFY(project.base.alarms == before.alarms);
                QVERIFY(project.base.groups == before.groups);
                QVERIFY(project.base.fires == before.fires);
                QVERIFY(project.base.storeys == before.storeys);
            }
        }
    }
};

EARSHOT_TEST(ProjectTest);

}  // namespace earshot::test

#include "project_test.moc"
