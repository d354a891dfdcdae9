#include <QJsonArray>
#include <QJsonDocument>

#include "core/base/files.h"
#include "core/project/file/project_file.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class CommandsTest : public QObject {
    Q_OBJECT

    static std::string saved(const Scene& scene) { return savedScene(scene, "a folder/scène.json"); }

    static QList<QStringList> table(const std::filesystem::path& path, char separator) {
        QList<QStringList> rows;
        for (const QString& line : QString::fromStdString(readTextFile(path)).split('\n', Qt::SkipEmptyParts)) {
            rows << line.split(separator);
        }
        return rows;
    }

private slots:
    static void everyCommandHasHelp() {
        const std::string manual = runProgram({"reference", "--man"}).output;
        VERIFY_HOLDS(manual, "\\-\\-trajectories");
        for (const std::string command :
             {"check",   "sound",  "coverage", "place",       "readings", "run",       "study",
              "merge",   "report", "charts",   "plan",        "drawings", "schedules", "revision",
              "devices", "export", "learn",    "experiments", "import",   "catalogue", "reference"}) {
            VERIFY_HOLDS(manual, ".SS " + command + '\n');
            const ProgramResult result = runProgram({command, "--help"});
            QCOMPARE(result.status, 0);
            VERIFY_HOLDS(result.output, "Usage: earshot " + command);
            VERIFY_HOLDS(runProgram({"--help"}).output, command);
        }
    }

    static void checkCountsAndWarns() {
        Scene scene = rowOfRooms(3, 0.2);
        scene.storeys[0].doors[0].state = DoorState::Locked;
        const ProgramResult result = runProgram({"check", saved(scene), "--json"});
        QCOMPARE(result.status, 0);
        const QJsonObject json = result.json();
        for (const auto& [key, count] :
             {std::pair{"storeys", 1}, {"rooms", 3}, {"doors", 3}, {"stairs", 0}, {"exits", 1}, {"area_m2", 48}}) {
            QCOMPARE(json[key].toInt(-1), count);
        }
        QCOMPARE(json["rooms_without_route"].toArray(), QJsonArray{"r0"});
        QCOMPARE(json["problems"][0].toObject(),
                 (QJsonObject{
                     {"severity", "warning"}, {"object", "room 'r0'"}, {"message", "It has no route to an exit."}}));
    }

    static void soundGivesEachPoint() {
        Scene scene = Placing{.shift = {-500000, 7000000}}(underDirectModel(hall(30, 4, 1)));
        scene.alarms = {toneAlarm({-499999, 7000002}, 3100, 100)};
        const QJsonValue points = runProgram({"sound", saved(scene), "--at", "ground:-499989,7000002", "--at",
                                              "ground:-499979,7000002,1.5", "--age", "75", "--loss", "30", "--json"})
                                      .json()["points"];
        VERIFY_NEAR(points[0]["level_dba"].toDouble(), 81.2, 0.05);
        VERIFY_NEAR(points[0]["margin_db"].toDouble(), 5.0, 0.1);
        QCOMPARE(points[0]["heard"], QJsonValue(true));
        QCOMPARE(points[1]["heard"], QJsonValue(false));
        const QJsonValue silent =
            runProgram({"sound", "--json", saved(hall(5, 5, 1)), "--at", "ground:1,1"}).json()["points"];
        QVERIFY(silent[0]["margin_db"].isNull());
        QVERIFY(silent[0]["heard"] == false);
    }

    static void theSceneMayFollowAPoint() {
        const std::string scene = sourcePath("scenes/hotel.json");
        const ProgramResult result = runProgram({"sound", "--at", "first:17.2,2.3", scene, "--age", "30"});
        QVERIFY2(result.status == 0, result.errors.c_str());
    }

    static void aFullLogStopsNothing() {
        const std::string scene = saved(hall(5, 5, 1));
        for (const auto& [file, status] : {std::pair(scene, 0), std::pair(scene + ".missing", 2)}) {
            QCOMPARE(runCommand("sh", {"-c", R"(exec "$0" "$@" 2>/dev/full)", programPath().toStdString(), "study",
                                       file, "--runs", "1", "--out", scratchPath("study")})
                         .status,
                     status);
        }
    }

    static void runWritesItsFiles() {
        Scene scene = Placing{.shift = {1000, 2000}}(hall(11, 2, 2));
        scene.groups = {walkers({{1001, 2001}}, 1), {.id = "=deaf", .at = {{1000.3, 2000.3}}}};
        scene.settings = {.duration_s = 15, .word_of_mouth = false};
        const std::filesystem::path out = scratchPath("new") / "results";
        const ProgramResult result =
            runProgram({"run", saved(scene), "--seed", "010", "--out", out, "--trajectories", "--json"});
        QCOMPARE(result.status, 0);
        const QJsonObject json = result.json();
        QCOMPARE(readTextFile(out / "summary.json"), result.output);
        QVERIFY(json["people"] == 2);
        QVERIFY(json["out"] == 1);
        QVERIFY(json["inside"]["unaware"] == 1);
        QVERIFY(json["simulated_s"] == 15);
        QVERIFY(json["seed"] == 10);
        QVERIFY(json["egress_s"].isNull());
        // It is 10 m at 1 m/s from rest, and the exit takes a second to open.
        VERIFY_NEAR(json["last_out_s"].toDouble(), 11.3, 0.1);

        const QList<QStringList> people = table(out / "people.csv", ',');
        const auto row = [&people](int person) {
            QStringList values;
            for (const char* column :
                 {"id", "group", "age", "first_cue", "aware_s", "start_s", "out_s", "exit", "outcome"}) {
                values << people.at(person).at(people[0].indexOf(column));
            }
            return values.join('|');
        };
        QCOMPARE(row(1),
                 QString("1|walkers|35|known|0.00|0.00|%1|out|out").arg(json["last_out_s"].toDouble(), 0, 'f', 2));
        QCOMPARE(row(2), "2|'=deaf|35||||||unaware");

        const QList<QStringList> trail = table(out / "trajectories.txt", ' ');
        QCOMPARE(trail.at(0).join(' '), "# framerate: 10");
        QCOMPARE(trail.at(2).join(' '), "1 0 1001.000 2001.000 0.000");
        QCOMPARE(trail.at(102).mid(0, 2).join(' '), "1 50");
        VERIFY_NEAR(trail[102][2].toDouble(), 1005.75, 0.1);
        QCOMPARE(trail.back().mid(0, 2).join(' '), "2 150");
    }

    static void runListsThePartsOfTheTimeAndTheFlowThroughEachDoor() {
        const std::filesystem::path out = scratchPath("parts");
        const QJsonObject json =
            runProgram({"run", sourcePath("scenes/verification/delays.json"), "--out", out, "--json"}).json();
        const QJsonValue parts = json["last_out_parts"];
        QVERIFY(parts["detection_s"] == 30);
        QVERIFY(parts["alarm_delay_s"] == 10);
        QVERIFY(parts["noticing_s"] == 0);
        QVERIFY(parts["pre_movement_s"] == 20);
        VERIFY_NEAR(parts["travel_s"].toDouble(), json["egress_s"].toDouble() - 60, 0.01);
        const QList<QStringList> people = table(out / "people.csv", ',');
        QCOMPARE(people.at(1).at(people[0].indexOf("alarm_delay_s")), "10.00");
        QCOMPARE(
            table(out / "doors.csv", ',').at(1).join('|'),
            QString("out|exit|ground|1.00|shut|1|1|%1|%1|||room||1|0").arg(json["egress_s"].toDouble(), 0, 'f', 2));
    }

    static void theHashFollowsTheSeedAndNotTheThreadsOrLocale() {
        const std::string hotel = sourcePath("scenes/hotel.json");
        const QString hash = runProgram({"run", hotel, "--threads", "1", "--json"}).json()["state_hash"].toString();
        QCOMPARE(hash.size(), 16);
        QCOMPARE(runProgram({"run", hotel, "--threads", "3", "--json"}, german()).json()["state_hash"], hash);
        const QString other = runProgram({"run", hotel, "--seed", "2", "--json"}).json()["state_hash"].toString();
        QCOMPARE(other.size(), 16);
        QVERIFY(other != hash);
    }

    static void badInputIsStatusTwoWithOneJsonObject() {
        const std::string good = sourcePath("scenes/hotel.json");
        Scene broken = hall(5, 5, 1);
        broken.alarms = {toneAlarm({1, 1}, 1000, 90)};
        broken.alarms[0].sound = SoundFile{scratchPath("gone.wav")};
        const std::string bad = saved(broken);
        using Case = std::pair<std::vector<std::string>, const char*>;
        for (auto [arguments, says] :
             {Case{{"check", bad}, "gone.wav"}, Case{{"run", bad}, "gone.wav"},
              Case{{"sound", bad, "--at", "ground:1,1"}, "gone.wav"}, Case{{"check", "/no/such.json"}, "No such file"},
              Case{{"run"}, "SCENE is required"}, Case{{"rnu", good}, "Did you mean 'run'"},
              Case{{"run", good, "--fast"}, "--fast"}, Case{{"run", good, "--seed", "-1"}, "--seed"},
              Case{{"run", good, "--trajectories"}, "--out"}, Case{{"run", good, "--out", good}, "cannot be made"},
              Case{{"sound", good, "--at", "ground:1"}, "STOREY:X,Y"},
              Case{{"sound", good, "--at", "grund:1,1"}, "Did you mean 'ground'"},
              Case{{"sound", good, "--at", "ground:90,1"}, "in no room"},
              Case{{"sound", good, "--at", "ground:1,1,9"}, "ceiling"},
              Case{{"sound", good, "--at", "ground:1,1", "--age", "nan"}, "--age"}}) {
            arguments.emplace_back("--json");
            const ProgramResult result = runProgram(arguments);
            QCOMPARE(result.status, 2);
            VERIFY_HOLDS(result.errors, says);
            QCOMPARE(result.json()["problems"].toArray().at(0)["severity"], "error");
        }
    }

    static void withNoDisplayTheWindowSaysSo() {
        const ProgramResult result = runProgram({sourcePath("scenes/hotel.json")});
        QCOMPARE(result.status, 2);
        VERIFY_HOLDS(result.errors, "no display");
    }
};

EARSHOT_TEST(CommandsTest);

}  // namespace earshot::test

#include "commands_test.moc"
