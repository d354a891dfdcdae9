#include <QAction>
#include <QMenu>

#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/shell/video_export.h"
#include "ui/shell/viewpoints/tour_player.h"

namespace earshot::test {

class ViewpointsWindowTest : public QObject {
    Q_OBJECT

    static std::filesystem::path towerWithViewpoints() {
        Scene scene = tower(2);
        scene.groups = {walkers({{2, 2}}, 1.2, "s0")};
        scene.viewpoints = {{.id = "Lobby & stair", .storey = "s0", .target = {5, 4, 0}, .distance_m = 60},
                            {.id = "upstairs",
                             .storey = "s1",
                             .target = {3, 3, 0},
                             .distance_m = 30,
                             .heading_deg = 20,
                             .storeys = StoreyMode::One,
                             .section = SectionSide::West,
                             .section_m = 2}};
        return savedScene(scene);
    }

    /// Whether the view is that of one of the scene's viewpoints.
    static bool isAt(User& user, Index viewpoint) {
        Viewpoint present = user.window().view().viewpoint();
        present.id = user.scene().viewpoints.at(viewpoint).id;
        return present == user.scene().viewpoints[viewpoint];
    }

    static void trigger(User& user, const QString& action) { user.find<QAction>(action).trigger(); }

private slots:
    static void aViewIsSavedRestoredUpdatedAndDeletedInSingleSteps() {
        User user(savedScene(tower(2)));
        BuildingView& view = user.window().view();
        QUndoStack& undo = user.window().document().undoStack();
        view.setOptions({.mode = StoreyMode::One, .storey = 1, .full_walls = true});
        trigger(user, "section-south-north");
        User::drag(view.mapToGlobal(QPoint(20, 20)), view.mapToGlobal(QPoint(120, 50)));
        const QPoint corner = user.pointAt("s1", {10, 8, 0});
        user.key(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(user.scene().viewpoints.size(), 1U);
        QCOMPARE(undo.count(), 1);
        user.settle();

        trigger(user, "section-none");
        view.setOptions({.is_plan = true});
        user.search("viewpoint-1");
        QCOMPARE(view.options(), (ViewOptions{.mode = StoreyMode::One, .storey = 1, .full_walls = true}));
        QVERIFY(user.find<QAction>("full-walls").isChecked());
        QCOMPARE(view.section().axis(), SectionAxis::SouthNorth);
        QVERIFY((user.pointAt("s1", {10, 8, 0}) - corner).manhattanLength() <= 2);

        trigger(user, "apart");
        trigger(user, "update-viewpoint");
        QCOMPARE(user.scene().viewpoints.at(0).storeys, StoreyMode::Exploded);
        trigger(user, "delete-viewpoint");
        QVERIFY(user.scene().viewpoints.empty());
        QCOMPARE(undo.count(), 3);
        undo.setIndex(1);
        QCOMPARE(user.scene().viewpoints.at(0).storeys, StoreyMode::One);
    }

    static void theMenuAndTheTreeGoToOneAndThePlanIgnoresThem() {
        User user(towerWithViewpoints());
        const QList<QAction*> listed = user.find<QAction>("viewpoints").menu()->actions().last(2);
        QCOMPARE(listed[0]->iconText(), "Lobby & stair");
        listed[1]->trigger();
        QVERIFY(isAt(user, 1));
        trigger(user, "viewpoint-earlier");
        QCOMPARE(listed[0]->text(), "upstairs");

        user.clickAction("draw");
        trigger(user, "select-all");
        const std::map<ItemKind, Items> selected = byKind(user.window().document().selection());
        QVERIFY(selected.contains(ItemKind::Room) && !selected.contains(ItemKind::Viewpoint));
        QWindow* window = user.window().windowHandle();
        QTest::mouseDClick(window, Qt::LeftButton, {}, window->mapFromGlobal(user.inTree("Lobby & stair")));
        WAIT_COMPARE(user.window().workspaces().current(), Workspace::View3d);
        QVERIFY(isAt(user, 1));
    }

    static void theTourEndsAtTheLastViewpointUnlessAClickOrEscStopsIt() {
        User user(towerWithViewpoints());
        const TourPlayer& player = *user.window().findChild<TourPlayer*>();
        trigger(user, "play-tour");
        QVERIFY(player.isPlaying() && isAt(user, 0));
        User::click(user.pointAt("s1", {2, 6, 0}));
        QVERIFY(!player.isPlaying() && !isAt(user, 1));
        QVERIFY(!user.window().document().probe());
        trigger(user, "play-tour");
        user.key(Qt::Key_Escape);
        QVERIFY(!player.isPlaying() && isAt(user, 0));
        trigger(user, "play-tour");
        WAIT_VERIFY(!player.isPlaying());
        QVERIFY(isAt(user, 1));
        QVERIFY(!user.window().isWindowModified());
    }

    static void aVideoMakesTheTourWithTheRunAndRestoresTheView() {
        User user(towerWithViewpoints());
        BuildingView& view = user.window().view();
        user.window().run().step();
        WAIT_COMPARE(view.runLength(), kTicksPerSecond);
        QTimer::singleShot(0, &view, [&user] {
            auto& subject = user.find<QComboBox>("video-subject");
            subject.setCurrentText("The run, during the tour");
            qobject_cast<QDialog*>(subject.window())->accept();
        });
        VideoOptions video = askVideoOptions(user.window(), view).value_or(VideoOptions{});
        QVERIFY(video.tours && video.plays_run);
        QCOMPARE(video.frames, 6 * 25);

        const Viewpoint before = view.viewpoint();
        video.frames = 3;
        video.size_px = {640, 360};
        std::vector<std::pair<bool, bool>> places;
        std::vector<QImage> frames;
        view.record(video,
                    [&](const QImage& frame) {
                        frames.push_back(frame);
                        places.emplace_back(isAt(user, 0), isAt(user, 1));
                    },
                    {});
        QVERIFY((places == std::vector<std::pair<bool, bool>>{{true, false}, {false, false}, {false, true}}));
        const QRect middle(220, 100, 200, 160);
        QVERIFY(frames[0].copy(middle) != frames[1].copy(middle) && frames[1].copy(middle) != frames[2].copy(middle));
        QVERIFY(view.viewpoint() == before);
    }
};

EARSHOT_TEST(ViewpointsWindowTest);

}  // namespace earshot::test

#include "viewpoints_window_test.moc"
