#include "core/project/file/project_file.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class CheckTest : public QObject {
    Q_OBJECT

    static Scene sound() {
        Scene scene = tower(2);
        scene.storeys[0].rooms.push_back({.id = "annex", .outline = rectangle(-4.2, 0, -0.2, 4)});
        scene.storeys[0].doors.push_back({.id = "inner", .from = {-0.1, 1}, .to = {-0.1, 2}});
        scene.alarms = {toneAlarm({5, 3}, 520, 90, "s0")};
        scene.groups = {crowd({"floor1"}, 5, 1)};
        return scene;
    }

    struct Fault {
        const char* says;
        void (*make)(Scene&);
    };

    static std::vector<Fault> faults() {
        return {
            {"error: room 'annex': Another room has the same id",
             [](Scene& s) { s.storeys[1].rooms.push_back({.id = "annex", .outline = rectangle(20, 0, 22, 2)}); }},
            {"error: room 'annex': The outline crosses itself at (-2.20, 2.00)",
             [](Scene& s) { std::swap(s.storeys[0].rooms[1].outline[0], s.storeys[0].rooms[1].outline[1]); }},
            {"error: room 'annex': The outline needs at least three",
             [](Scene& s) { s.storeys[0].rooms[1].outline.resize(2); }},
            {"error: room 'annex': 'outline' has 1e+300, outside its range",
             [](Scene& s) { s.storeys[0].rooms[1].outline[0].x = 1e300; }},
            {"error: room 'annex': It reaches (-42000.00, 0.00), more than 20000 m",
             [](Scene& s) { s.storeys[0].rooms[1].outline[0].x = -42000; }},
            {"error: room 'annex': Hole 1, at (50.00, 0.00), is outside",
             [](Scene& s) { s.storeys[0].rooms[1].holes = {rectangle(50, 0, 51, 1)}; }},
            {"error: room 'lap': It overlaps room 'floor1'",
             [](Scene& s) { s.storeys[1].rooms.push_back({.id = "lap", .outline = rectangle(9, 0, 12, 2)}); }},
            {"error: room 'floor1': It overlaps room 'floor0' near (5.00, 4.00). They are on different storeys",
             [](Scene& s) { s.storeys[0].height_m = 4; }},
            {"error: door 'inner': At (5.00, 1.50) it does not lie along a wall",
             [](Scene& s) { s.storeys[0].doors[1].from.x = s.storeys[0].doors[1].to.x = 5; }},
            {"error: door 'inner': It is 0.00 m wide", [](Scene& s) { s.storeys[0].doors[1].to.y = 1; }},
            {"error: door 'inner': At (-0.10, 1.50) it lies between",
             [](Scene& s) { s.storeys[0].doors[1].exit = true; }},
            {"error: door 'out': At (10.00, 1.60) it has 'floor0' on one side and no floor",
             [](Scene& s) { s.storeys[0].doors[0].exit = false; }},
            {"error: door 'twin': It overlaps 'inner'",
             [](Scene& s) { s.storeys[0].doors.push_back({.id = "twin", .from = {-0.1, 1.5}, .to = {-0.1, 2.5}}); }},
            {"error: door 'inner': 'rooms' must name two rooms",
             [](Scene& s) { s.storeys[0].doors[1].rooms = {"annex"}; }},
            {"error: stair 'stair0': 'top' names 's2', and there is no such storey",
             [](Scene& s) { s.stairs[0].top = "s2"; }},
            {"error: stair 'stair0': Its top, 's0', is not above",
             [](Scene& s) { std::swap(s.stairs[0].top, s.stairs[0].bottom); }},
            {"error: stair 'stair0': Its path rises from 0 to 2.5 m, but it must rise from 0 to 3.00 m",
             [](Scene& s) { s.stairs[0].path.back().z = 2.5; }},
            {"error: stair 'stair0': It turns too tightly", [](Scene& s) { s.stairs[0].width_m = 3; }},
            {"error: stair 'stair0': Its head, at (2.40, 5.00), opens into no room of storey 's1'",
             [](Scene& s) { s.storeys[1].rooms[0].outline = rectangle(5, 0, 10, 8); }},
            {"error: stair 'twin': It runs through stair 'stair0'",
             [](Scene& s) {
                 s.stairs.resize(2, s.stairs[0]);
                 s.stairs[1].id = "twin";
             }},
            {"error: alarm 'alarm': 'level_db' has 400, outside its range of 0 to 160 dB",
             [](Scene& s) { s.alarms[0].level_db = 400; }},
            {"error: alarm 'alarm': It has no level", [](Scene& s) { s.alarms[0].level_db.reset(); }},
            {"error: alarm 'alarm': It has both", [](Scene& s) { s.alarms[0].level_dba = 90; }},
            {"error: alarm 'alarm': 'tone_hz' has 0,",
             [](Scene& s) { s.alarms[0].sound = Tone{.tone_hz = 0, .wave = Wave::Square}; }},
            {"error: alarm 'alarm': 'storey' is missing", [](Scene& s) { s.alarms[0].storey.clear(); }},
            {"error: alarm 'alarm': Its sound file '/no/such.wav': There is no such file",
             [](Scene& s) { s.alarms[0].sound = SoundFile{"/no/such.wav"}; }},
            {"error: group 'crowd': 'rooms' names 'flor1', and there is no such room. Did you mean 'floor1'?",
             [](Scene& s) { s.groups[0].rooms = {"flor1"}; }},
            {"error: group 'crowd': 'count' has -3,", [](Scene& s) { s.groups[0].count = -3; }},
            {"error: group 'crowd': It needs 'rooms' with a 'count'", [](Scene& s) { s.groups[0].count.reset(); }},
            {"error: group 'crowd': 'ages' needs a share above 0", [](Scene& s) { s.groups[0].ages = {{30, 0}}; }},
            {"error: group 'crowd': 'hearing' has a share below 0",
             [](Scene& s) { s.groups[0].hearing = HearingShares{2, -1, 0, 0}; }},
            {"error: group 'crowd': 'speed_mps' runs from 2 down to 1",
             [](Scene& s) { s.groups[0].speed_mps = Distribution{Distribution::Kind::Uniform, 2, 1}; }},
            {"error: group 'crowd': 'exits' names the door 'inner', which is not an exit",
             [](Scene& s) { s.groups[0].exits = {"inner"}; }},
            {"error: group 'walkers': Position 2, (5, 3), is taken by position 1",
             [](Scene& s) { s.groups = {walkers({{5, 3}, {5, 3}}, 1, "s0")}; }},
            {"error: group 'walkers': Position 1, (50, 3), is not on the floor of storey 's0'",
             [](Scene& s) { s.groups = {walkers({{50, 3}}, 1, "s0")}; }},
            {"error: group 'crowd': 'via' names 'dsk', and there is no such point. Did you mean 'desk'?",
             [](Scene& s) {
                 s.points = {{.id = "desk", .storey = "s0", .at = {6, 2}}};
                 s.groups[0].via = {"dsk"};
             }},
            {"error: group 'crowd': 'sweeps' names 'attic'", [](Scene& s) { s.groups[0].sweeps = {"attic"}; }},
            {"error: refuge 'far': At (50, 2) it is not on the floor",
             [](Scene& s) { s.refuges = {{.id = "far", .storey = "s1", .at = {50, 2}}}; }},
            {"error: sign 'sign': 'exit' names the door 'inner', which is not an exit",
             [](Scene& s) { s.signs = {{.id = "sign", .storey = "s0", .at = {6, 2}, .exit = "inner"}}; }},
            {"error: door 'inner': 'at_s' has -5", [](Scene& s) { s.storeys[0].doors[1].changes = {{.at_s = -5}}; }},
            {"warning: door 'inner': It has two changes at 5 s",
             [](Scene& s) { s.storeys[0].doors[1].changes = {{.at_s = 5}, {.at_s = 5}}; }},
            {"warning: room 'floor1': The gap of 0.30 m near",
             [](Scene& s) { s.storeys[1].rooms[0].holes = {rectangle(6, 0.3, 7, 3)}; }},
            {"warning: alarm 'alarm': At (50, 3) it is in no room", [](Scene& s) { s.alarms[0].at.x = 50; }},
            {"warning: alarm 'alarm': At 4 m it is above the ceiling", [](Scene& s) { s.alarms[0].height_m = 4; }},
            {"warning: room 'annex': It has no route to an exit",
             [](Scene& s) { s.storeys[0].doors[1].state = DoorState::Locked; }},
            {"warning: door 'inner': At 0.30 m it is too narrow", [](Scene& s) { s.storeys[0].doors[1].to.y = 1.3; }},
            {"warning: door 'inner': It runs past the floor that it opens into; only 2.99 m",
             [](Scene& s) { s.storeys[0].doors[1].to.y = 4.5; }},
            {"error: group 'crowd': 'pre_movement_s' has a median outside",
             [](Scene& s) { s.groups[0].pre_movement_s = Distribution{Distribution::Kind::Lognormal, 60, 20}; }},
            {"warning: door 'inner': It is only 1 m high", [](Scene& s) { s.storeys[0].doors[1].height_m = 1; }},
            {"warning: door 'out': It leads into the middle of room 'floor0'",
             [](Scene& s) {
                 s.storeys[0].rooms[0].holes = {rectangle(7, 1, 8, 3)};
                 s.storeys[0].doors[0].from.x = s.storeys[0].doors[0].to.x = 7;
             }},
            {"warning: stair 'stair0': It climbs at 72°", [](Scene& s) { s.stairs[0].path = {{5, 6, 0}, {6, 6, 3}}; }},
            {"warning: stair 'stair0': It runs through a hole of 'floor0'",
             [](Scene& s) { s.storeys[0].rooms[0].holes = {rectangle(0.4, 6, 0.8, 6.4)}; }},
            {"warning: stair 'stair0': It runs through the wall between 'floor0' and 'annex'",
             [](Scene& s) { s.stairs[0].path = {{-2, 3, 0}, {3, 3, 3}}; }},
            {"warning: stair 'stair0': At (0.00, 3.00) it opens through the wall of 'floor0' with no door",
             [](Scene& s) { s.stairs[0].path = {{0, 3, 0}, {4, 3, 3}}; }},
            {"warning: room 'floor1': 23.8 m² of it, near (8.50, 4.00), is cut off from its doors.",
             [](Scene& s) { s.storeys[1].rooms[0].voids = {rectangle(6, 0, 7, 8)}; }},
            {"warning: scene: It has no exit", [](Scene& s) { s.storeys[0].doors.erase(s.storeys[0].doors.begin()); }},
            {"error: fire 'f': At (90, 0) it is in no room",
             [](Scene& s) { s.fires = {{.id = "f", .storey = "s0", .at = {90, 0}}}; }},
            {"error: smoke zone 'z': Its outline needs three corners",
             [](Scene& s) {
                 s.smoke_zones = {{.id = "z", .storey = "s0", .outline = {{0, 0}, {2, 2}, {2, 0}, {0, 3}}}};
             }},
            {"error: event 'e': ",
             [](Scene& s) { s.events = {{.id = "e", .storey = "s0", .at = {1, 1}, .kind = "bom"}}; }},
            {"warning: scene: Nothing detects the fire",
             [](Scene& s) { s.fires = {{.id = "f", .storey = "s0", .at = {6, 2}}}; }},
            {"warning: settings: The fire starts at 9 s, after it is taken to be detected",
             [](Scene& s) {
                 s.fires = {{.id = "f", .storey = "s0", .at = {6, 2}, .start_s = 9}};
                 s.settings.detection_s = 0;
             }},
            {"error: fds: Its file", [](Scene& s) { s.fds = {.file = {"/nowhere/case.smv"}}; }},
            {"warning: room 'annex': The catalogue has no use 'bedrom', so it counts as 'bedroom'. Did you mean "
             "'bedroom'?",
             [](Scene& s) { s.storeys[0].rooms[1].use = "bedrom"; }},
            {"warning: room 'annex': The catalogue has no use 'ensuite bedroom', so it counts as 'bedroom'.",
             [](Scene& s) { s.storeys[0].rooms[1].use = "ensuite bedroom"; }},
            {"warning: room 'annex': The catalogue has no use 'Plant room', so it counts as 'plant'.",
             [](Scene& s) { s.storeys[0].rooms[1].use = "Plant room"; }},
        };
    }

private slots:
    static void aSoundSceneHasNoProblems() {
        QCOMPARE(problemText(sound()), "");
        QCOMPARE(problemText(loadScene(sourcePath("scenes/museum.json"))), "");
        QCOMPARE(problemText(loadScene(sourcePath("scenes/hotel.json"))), "");
        QCOMPARE(problemText(loadScene(sourcePath("scenes/verification/hearing-paper.json"))), "");
    }

    static void eachFaultNamesItsObjectAndCause() {
        for (const Fault& fault : faults()) {
            Scene scene = sound();
            fault.make(scene);
            const Problems problems = bake(scene)->problems;
            QVERIFY2(problemText(problems).find(fault.says) != std::string::npos,
                     (fault.says + ("\n" + problemText(problems))).c_str());
            QCOMPARE(problems.hasErrors(), std::string_view(fault.says).starts_with("error"));
        }
    }

    static void allFaultsAreReportedAtOnceAndOnlyOnce() {
        Scene scene = sound();
        std::swap(scene.storeys[0].rooms[1].outline[0], scene.storeys[0].rooms[1].outline[1]);
        scene.storeys[0].doors[0].exit = false;
        scene.stairs[0].path.back().z = 1;
        scene.alarms[0].level_db = -5;
        scene.alarms[0].sound = SoundFile{"/no/such.wav"};
        scene.groups[0].count = 5000;
        scene.settings.duration_s = -1;
        const Problems problems = bake(scene)->problems;
        QVERIFY2(std::ranges::count(problems.all(), Severity::Error, &Problem::severity) == 7,
                 problemText(problems).c_str());
    }

    static void distributionsMatchTheirFormulas() {
        using Kind = Distribution::Kind;
        VERIFY_NEAR(valueAt({Kind::Uniform, 10, 30}, 0.25), 15, 1e-12);
        VERIFY_NEAR(valueAt({Kind::Normal, 1, 2}, 0.975), 1 + 2 * 1.959964, 1e-5);
        VERIFY_NEAR(valueAt({Kind::Normal, 0, 1}, 1e-9), -5.997807, 1e-5);
        VERIFY_NEAR(valueAt({Kind::Lognormal, 3, 0.5}, 0.841345), std::exp(3.5), 1e-3);
        VERIFY_NEAR(valueAt({Kind::Weibull, 90, 1.8}, 1 - std::exp(-1)), 90, 1e-9);
        QCOMPARE(valueAt({Kind::Normal, 1, 2}, 0.01, {0, 10}), 0.0);
    }
};

EARSHOT_TEST(CheckTest);

}  // namespace earshot::test

#include "check_test.moc"
