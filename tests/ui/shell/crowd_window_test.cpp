#include <QLabel>
#include <QPushButton>
#include <QSlider>

#include "core/assessment/egress/outcome.h"
#include "core/project/file/project_file.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/widgets/data_table.h"

namespace earshot::test {

class CrowdWindowTest : public QObject {
    Q_OBJECT

    /// A hall that 60 people leave by "out", 1 m wide, unless they go round by the lobby.
    static std::filesystem::path busyHall() {
        Scene scene = hall(10, 8, 1);
        scene.storeys[0].rooms.push_back({.id = "lobby", .outline = rectangle(-14, 2, -0.2, 6)});
        scene.storeys[0].doors.push_back({.id = "inner", .from = {-0.1, 3.5}, .to = {-0.1, 4.5}});
        scene.storeys[0].doors.push_back({.id = "back", .from = {-14, 3.5}, .to = {-14, 4.5}, .exit = true});
        scene.groups = {crowd({"hall"}, 60, 1.2)};
        saveScene(scene, scratchPath("hall.json"));
        return scratchPath("hall.json");
    }

    static void stepTo(User& user, Tick seconds) {
        while (user.snapshot().state.tick < seconds * kTicksPerSecond) {
            const Tick before = user.snapshot().state.tick;
            user.window().run().step();
            User::waitFor("a step", [&] { return user.snapshot().state.tick == before + kTicksPerSecond; });
        }
    }

    static void finish(User& user) {
        user.choose("speed", "Fastest");
        user.clickAction("play");
        User::waitFor("the end", [&] { return user.snapshot().is_finished; });
    }

private slots:
    static void aDoorLockedDuringARunIsKeptInTheScene() {
        User user(busyHall());
        user.clickAction("plan");
        stepTo(user, 5);
        const std::uint64_t run = user.snapshot().run;
        User::controlClick(user.pointAt("ground", {10, 4, 0.5}));
        WAIT_COMPARE(user.scene().storeys[0].doors[0].changes,
                     (std::vector<DoorChange>{{.at_s = 5, .state = DoorState::Locked}}));
        user.settle();
        WAIT_VERIFY(user.pixelsLike(kAlarmRed) > 300);
        finish(user);
        QVERIFY(user.snapshot().run == run);
        QVERIFY(user.snapshot().state.out == 60);
        QVERIFY(user.snapshot().state.doors.uses[portalOfDoor(user.snapshot().world->building(), "back")].net() > 50);

        // The scene as it now stands gives that very run.
        const std::uint64_t hash = hashOf(user.snapshot().state);
        user.clickAction("reset");
        WAIT_COMPARE(user.snapshot().state.tick, 0);
        finish(user);
        QCOMPARE(hashOf(user.snapshot().state), hash);
    }

    static void theSliderGoesBackOverPeopleMapsAndDoors() {
        User user(busyHall());
        user.clickAction("plan");
        user.choose("map-kind", "Density");
        finish(user);
        auto& table = user.find<DataTable>("doors");
        User::reveal(table);
        const auto passed_exits = [&table] {
            return table.model()->index(0, 3).data().toInt() + table.model()->index(1, 3).data().toInt();
        };
        WAIT_COMPARE(passed_exits(), 60);

        auto& slider = user.find<QSlider>("time");
        User::reveal(slider);
        User::drag(slider.mapToGlobal(QPoint(slider.width() - 6, slider.height() / 2)),
                   slider.mapToGlobal(QPoint(slider.width() / 4, slider.height() / 2)));
        const LiveRun& run = user.window().run();
        WAIT_VERIFY(run.isRewound() && std::abs(4 * run.frame()->tick - user.snapshot().state.tick) < 80);
        const auto out = std::ranges::count_if(user.snapshot().state.people.minds,
                                               [&run](const Mind& mind) { return mind.out <= run.frame()->tick; });
        User::reveal(table);
        WAIT_COMPARE(passed_exits(), out);
        WAIT_VERIFY(user.window().crowdMap().isCurrent());
        QVERIFY(user.window().crowdMap().grids().at(0).valueAt(Vec2{9, 4} - user.snapshot().world->building().origin) >
                2.5);
        WAIT_VERIFY(user.pixelsLike(scaleOfCrowd(CrowdMapKind::Density).bands[8]) > 200);

        const int before = user.pixelsLike(kAccent);
        user.choose("paths", "Routes ahead");
        WAIT_VERIFY(user.pixelsLike(kAccent) > before + 100);
        user.clickAction("play");
        WAIT_VERIFY(!run.isRewound());
        QVERIFY(user.snapshot().is_finished);
    }

    static void aClickedPersonShowsTheirRoute() {
        User user(busyHall());
        user.clickAction("plan");
        stepTo(user, 1);
        const std::vector<Body>& bodies = user.snapshot().state.people.bodies;
        const auto person = static_cast<Index>(
            std::ranges::min_element(bodies, {}, [](const Body& body) { return body.place.at.y; }) - bodies.begin());
        QCOMPARE(user.pixelsLike(kPathColour), 0);
        User::click(
            user.pointAt("ground", raised(bodies[person].place.at + user.snapshot().world->building().origin, 1)));
        WAIT_COMPARE(user.window().run().selectedPerson(), person);
        QVERIFY(user.find<QLabel>("person-doing").text().startsWith("Making for out"));
        WAIT_VERIFY(user.pixelsLike(kPathColour) > 200);
    }

    static void whoeverStaysIsFoundByTheirBodyOrByAButton() {
        Scene scene = hall(10, 6, 1);
        scene.groups = {walkers({{9, 3}}, 1), bystanders("sleepers", {{1, 3}, {5, 1}})};
        scene.groups[1].asleep = true;
        scene.settings.word_of_mouth = false;
        User user(savedScene(scene));
        stepTo(user, 5);
        // A sleeper lies toward the middle of the room, so this is by their knees.
        User::click(user.pointAt("ground", {2.2, 3, 0.3}));
        WAIT_COMPARE(user.window().run().selectedPerson(), 1U);
        for (const Index next : {2U, 1U}) {
            user.find<QPushButton>("next-inside").click();
            QCOMPARE(user.window().run().selectedPerson(), next);
        }
    }

    static void behaviourPlacesAndTimedChangesAreEditedInThePanels() {
        User user(busyHall());
        user.clickAction("plan");
        user.find<QAction>("add-Point of interest").trigger();
        User::click(user.pointAt("ground", {-8, 5, 0}));
        WAIT_COMPARE(user.scene().points.size(), 1U);
        QVERIFY(distance(user.scene().points[0].at, {-8, 5}) < 0.1);
        user.select({ItemKind::Group, 0});
        user.tick("/via", {"point-1"});
        user.tick("/rooms", {"lobby", "hall", "hall"});
        QCOMPARE(user.scene().groups[0].rooms, (std::vector<std::string>{"lobby", "hall"}));
        user.select({ItemKind::Point, 0});
        user.type("/id", "desk\r");
        QCOMPARE(user.scene().groups[0].via, std::vector<std::string>{"desk"});
        user.select({ItemKind::Group, 0});
        user.choose("/knowledge", "Partial");
        user.choose("/occupancy", "lecture-hall");
        QVERIFY(user.scene().groups[0].knowledge == Familiarity::Partial);
        QVERIFY(user.scene().groups[0].pre_movement_s.value_or(Distribution{}).first == 28.9);
        User::clickWidget(user.find<QPushButton>("add-change"));
        WAIT_COMPARE(user.scene().storeys[0].doors[0].changes,
                     (std::vector<DoorChange>{{.at_s = 30, .state = DoorState::Locked}}));
        user.settle();
        finish(user);
        QCOMPARE(user.snapshot().state.out, 60U);
    }

    static void parentsFollowTheirChildrensGroup() {
        Scene scene = hall(10, 8, 1);
        scene.groups = {{.id = "young", .at = {{2, 2}}},
                        {.id = "parents", .at = {{4, 4}}, .personality = {.identity = Identity::Parent}}};
        scene.groups[1].personality.children = "young";
        saveScene(scene, scratchPath("family.json"));
        User user(scratchPath("family.json"));
        user.select({ItemKind::Group, 0});
        user.type("/id", "pupils");
        user.key(Qt::Key_Return);
        QCOMPARE(user.scene().groups[0].id, "pupils");
        QCOMPARE(user.scene().groups[1].personality.children, "pupils");
        user.clickAction("delete");
        QVERIFY(user.scene().groups.size() == 1);
        QVERIFY(user.scene().groups[0].personality.children.empty());
    }
};

EARSHOT_TEST(CrowdWindowTest);

}  // namespace earshot::test

#include "crowd_window_test.moc"
