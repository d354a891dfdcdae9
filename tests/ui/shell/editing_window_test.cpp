#include <QToolBar>

#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"

namespace earshot::test {

/// The editing tools, which work in the 3D view as they do in the plan.
class EditingWindowTest : public QObject {
    Q_OBJECT

    static QPoint onFloor(User& user, Vec2 at) { return user.pointAt("ground", raised(at, 0)); }

    /// Draws a room beside a hall, a door between them and an exit. `pixel_of` gives a point of the floor.
    static Scene drawnWith(User& user, const std::function<QPoint(Vec2)>& pixel_of) {
        user.clickAction("rectangle");
        User::click(pixel_of({12, 8}));
        User::moveTo(pixel_of({11, 8.6}));
        user.keys("4x1.5\n");
        user.settle();
        user.clickAction("door");
        User::click(pixel_of({10.05, 8}));
        user.settle();
        user.clickAction("wall");
        User::click(pixel_of({4, 2}));
        User::click(pixel_of({4, 6}));
        user.settle();
        return user.scene();
    }

private slots:
    static void theSameGesturesDrawTheSameBuildingInBothViews() {
        std::vector<Scene> drawn;
        for (const bool is_plan : {false, true}) {
            User user(savedScene(hall(12, 8, 1.2)));
            user.clickAction(is_plan ? "draw" : "simulate");
            user.find<QAction>("zoom-out").trigger();
            drawn.push_back(drawnWith(user, [&](Vec2 at) { return is_plan ? user.inPlan(at) : onFloor(user, at); }));
            QCOMPARE(user.window().view().isVisible(), !is_plan);
        }
        QCOMPARE(drawn[0].storeys[0].rooms.size(), 3U);
        QCOMPARE(drawn[0].storeys[0].doors.size(), 2U);
        QVERIFY(drawn[0].storeys[0].rooms == drawn[1].storeys[0].rooms);
        // A door's end is on the grid, which is a step of 0.1 m from where the pointer was in one view or the other.
        // It may run either way along a wall that two rooms share.
        const Door& one = drawn[0].storeys[0].doors[1];
        const Door& other = drawn[1].storeys[0].doors[1];
        QCOMPARE_LT(distance((one.from + one.to) / 2, (other.from + other.to) / 2), 0.11);
        VERIFY_NEAR(distance(one.from, one.to), distance(other.from, other.to), 1e-6);
    }

    static void furnitureSignsAndWallsAreDraggedInPerspective() {
        Scene scene = hall(12, 8, 1.2);
        scene.obstacles = {{.id = "desk", .outline = rectangle(2, 2, 4, 3)}};
        scene.points = {{.id = "till", .at = {8, 2}}};
        User user(savedScene(scene));
        Document& document = user.window().document();
        User::drag(user.pointAt("ground", {8, 2, 0.3}), user.pointAt("ground", {9, 5, 0.3}));
        WAIT_VERIFY(distance(user.scene().points[0].at, {9, 5}) < 0.11);
        user.settle();

        const int unselected = user.pixelsLike(kAccent);
        User::click(user.pointAt("ground", {3, 2.5, 0.75}));
        WAIT_COMPARE(document.selection(), (Items{{ItemKind::Obstacle, 0}}));
        WAIT_VERIFY(user.pixelsLike(kAccent) > unselected + 100);
        User::drag(onFloor(user, {3, 2.5}), onFloor(user, {5, 4.5}));
        WAIT_VERIFY(distance(boundsOf(user.scene().obstacles[0].outline).low, {4, 4}) < 0.11);
        user.settle();

        User::doubleClick(onFloor(user, {2, 6}));
        WAIT_COMPARE(document.selection(), (Items{{ItemKind::Room, 0, 0}}));
        User::drag(onFloor(user, {0, 4}), onFloor(user, {1, 4}));
        WAIT_VERIFY(std::abs(boundsOf(user.scene().storeys[0].rooms[0].outline).low.x - 1) < 0.11);
        QCOMPARE(document.undoStack().count(), 3);
    }

    static void aFirstClickOnADoorSelectsItAndKeepsTheRun() {
        Scene scene = rowOfRooms(2, 0.2);
        scene.settings.duration_s = 5;
        scene.groups = {bystanders("people", {{1, 1}})};
        User user(savedScene(scene));
        user.window().run().setSpeed(kInfinity);
        user.window().run().play();
        User::waitFor("the end", [&] { return user.snapshot().is_finished; });
        const Door before = user.scene().storeys[0].doors[0];
        const QPoint on_door = user.pointAt("ground", raised(lerp(before.from, before.to, 0.5), 0.2));
        User::click(on_door);
        WAIT_COMPARE(user.window().document().selection(), (Items{{ItemKind::Door, 0, 0}}));
        QVERIFY(user.snapshot().is_finished && !user.window().document().isModified());
        User::click(on_door);
        WAIT_VERIFY(user.scene().storeys[0].doors[0].state != before.state);
    }

    static void aToolFollowsThePointerFromStoreyToStorey() {
        User user(savedScene(tower(2)));
        user.clickAction("fire");
        for (const char* storey : {"s1", "s0"}) {
            User::click(user.pointAt(storey, {7, 1, 0}));
            WAIT_VERIFY(!user.scene().fires.empty() && user.scene().fires.back().storey == storey);
            QCOMPARE(user.find<QComboBox>("storeys").currentText(), storey);
            user.settle();
        }
        user.choose("storeys", "s1");
        user.clickAction("draw");
        QCOMPARE(user.window().plan().storey(), 1U);
    }

    static void noButtonOrDockMovesWhenTheViewChanges() {
        User user({1366, 690});
        user.window().openScene(sourcePath("scenes/hotel.json"));
        user.settle();
        const auto& toolbar = user.find<QToolBar>("toolbar");
        const auto buttons = [&toolbar] {
            QList<QRect> places;
            for (QAction* action : toolbar.actions()) {
                const QWidget& button = *toolbar.widgetForAction(action);
                places << (button.isVisible() ? button.geometry() : QRect());
            }
            return places;
        };
        const auto docks = [&user] {
            QList<QRect> places{user.window().centralWidget()->geometry()};
            for (const QDockWidget* dock : user.window().workspaces().docks()) {
                places << dock->geometry();
            }
            return places;
        };
        user.clickAction("simulate");
        const QList<QRect> usual_buttons = buttons();
        const QList<QRect> usual_docks = docks();
        // Only the drill's button is hidden, since the hotel has no use for it.
        QCOMPARE(usual_buttons.count(QRect()), 1);
        for (const char* action : {"draw", "stair", "simulate", "rectangle", "study"}) {
            user.clickAction(action);
            User::reveal(user.window());
            QCOMPARE(buttons(), usual_buttons);
            QVERIFY2(docks() == usual_docks || !isEditingView(user.window().workspaces().current()), action);
        }
        QVERIFY(!user.find<QAction>("rectangle").isEnabled());
    }
};

EARSHOT_TEST(EditingWindowTest);

}  // namespace earshot::test

#include "editing_window_test.moc"
