#include "core/assessment/study/study_plan.h"
#include "core/project/file/project_file.h"
#include "core/project/population_presets.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

constexpr const char* kLowTone = R"(alarms.*.sound={"tone_hz": 520, "wave": "square"})";

class DesignOptionTest : public QObject {
    Q_OBJECT

    static Scene wing() {
        Scene scene = bedroomWing(3);
        scene.alarms = {sounderAt("a.1", {2, 1}, 90), sounderAt("a", {8, 1}, 90)};
        scene.groups = {crowd({"b0"}, 2, 1)};
        return scene;
    }

    static Scene with(const std::string& changes) {
        return sceneOfOption({wing()}, {}, scratchPath("wing.json"), {"B", changes});
    }

private slots:
    static void aChangeTouchesOnlyWhatItNames() {
        Scene wanted = with("settings.alarm_delay_s=0");
        QVERIFY(formatScene(wanted, "x") == formatScene(wing(), "x"));
        wanted.settings.alarm_delay_s = 30;
        wanted.storeys[0].doors[indexOf(wanted.storeys[0].doors, "d1")].state = DoorState::Blocked;
        wanted.storeys[0].rooms[indexOf(wanted.storeys[0].rooms, "b2")].ambient_dba = 48.5;
        wanted.alarms[0].at.y = 1.5;
        wanted.alarms[1].level_dba = 100;
        wanted.groups[0].ages = agePresets()[2].shares;
        wanted.name = "a; b";
        QVERIFY(
            with(" settings.alarm_delay_s = 30; doors.d1.state=blocked;rooms.b2.ambient_dba=48.5;\nalarms.a.1.at.2=1.5;"
                 "alarms.a.level_dba=100; groups.*.ages=old; name=\"a; b\";") == wanted);
    }

    static void aStarIsEveryOneAndNullRemoves() {
        for (const Alarm& alarm : with(kLowTone).alarms) {
            QVERIFY(alarm.sound == Sound(Tone{.tone_hz = 520, .wave = Wave::Square}));
        }
        QCOMPARE(with("alarms.a=null").alarms.size(), 1U);
        QVERIFY(with("alarms.*=null").alarms.empty());
        QVERIFY(!with("groups.*.speed_mps=null").groups[0].speed_mps);
    }

    static void anotherFileCanBeTheStart() {
        saveScene(hall(10, 10, 1), scratchPath("hall.json"));
        const Scene other = with("hall.json; settings.duration_s=77");
        QCOMPARE(other.storeys[0].rooms[0].id, "hall");
        QCOMPARE(other.settings.duration_s, 77.0);
    }

    static void aMistakeNeverPassesAsNoChange() {
        for (const auto& [changes, cause] :
             std::map<std::string, std::string>{{"settings.alarm_dely_s=3", "Did you mean 'alarm_delay_s'"},
                                                {"alarms.*.sound.tone=520", "'tone' is not a key"},
                                                {"doors.d11.state=blocked", "no 'd11'"},
                                                {"doors.d1.state=ajar", "ajar"},
                                                {"fires.*.growth=fast", "none of those"},
                                                {"detectors.x.at=[1,1]", "detectors"},
                                                {"settings.seed=4", "same seeds"},
                                                {"settings.duration_s", "KEY=VALUE"},
                                                {"settings.duration_s=", "no value"},
                                                {"groups.*.ages={\"75\": ", "groups.*.ages"},
                                                {"", "no changes"},
                                                {"absent.json", "absent.json"}}) {
            VERIFY_HOLDS(refusalOf([&own = changes] { with(own); }), cause);
        }
        const auto plan = [](std::vector<DesignOption> options) {
            return planStudy(prepare(wing()), scratchPath("wing.json"), {.options = std::move(options)}).plan;
        };
        VERIFY_HOLDS(refusalOf([&] { plan({{"loud", "alarms.a.level_dba=900"}}); }), "option 'loud': alarm 'a'");
        VERIFY_HOLDS(refusalOf([&] { plan({{"x", "name=a"}, {"x", "name=b"}}); }), "same name");
        VERIFY_HOLDS(plan({{"idle", "settings.alarm_delay_s=0"}}).warnings.back().message, "same as 'as drawn'");
    }

    static void optionsAndSweepsAreRead() {
        QVERIFY((parseOption("low: alarms.*.sound={\"tone_hz\": 520}") ==
                 DesignOption{"low", "alarms.*.sound={\"tone_hz\": 520}"}));
        VERIFY_HOLDS(refusalOf([] { parseOption("alarms.*.sound={\"tone_hz\": 520}"); }), "NAME: CHANGES");
        const std::vector<DesignOption> sweep = parseSweep("groups.*.pre_movement_s=10, {\"uniform\": [1, 2]}");
        QCOMPARE(sweep.size(), 2U);
        QCOMPARE(sweep[1].changes, "groups.*.pre_movement_s={\"uniform\": [1, 2]}");
        // A Slurm script passes it on in this form.
        QVERIFY(parseOption(sweep[1].name + ": " + sweep[1].changes) == sweep[1]);
    }
};

EARSHOT_TEST(DesignOptionTest);

}  // namespace earshot::test

#include "design_option_test.moc"
