#include <QLabel>
#include <QLineEdit>
#include <QPdfWriter>
#include <QProcess>
#include <QPushButton>

#include "core/assessment/egress/outcome.h"
#include "core/base/files.h"
#include "core/project/file/project_file.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/fidgeting.h"
#include "tests/ui/user.h"
#include "ui/widgets/preferences.h"

namespace earshot::test {

class DrawingWindowTest : public QObject {
    Q_OBJECT

    static void startDrawing(User& user, const Scene& scene) {
        user.window().document().create({scene});
        user.key(Qt::Key_1, Qt::ControlModifier);
        user.settle();
    }

    static bool isBox(const Ring& outline, Vec2 low, Vec2 high, double within_m = 1e-6) {
        const Box box = boundsOf(outline);
        return outline.size() == 4 && distance(box.low, low) <= within_m && distance(box.high, high) <= within_m;
    }

    /// The share of a line in the plan that has ink within three pixels of it, on a picture 20 m wide.
    static double inkedShare(const QImage& picture, const Segment& line) {
        constexpr int kSamples = 50;
        int inked = 0;
        for (int i = 0; i < kSamples; ++i) {
            bool is_inked = false;
            for (int aside_px = -3; aside_px <= 3; ++aside_px) {
                const Vec2 at_px =
                    line.at((i + 0.5) / kSamples) * (picture.width() / 20.0) + line.leftNormal() * aside_px;
                const QPoint pixel(static_cast<int>(at_px.x), picture.height() - 1 - static_cast<int>(at_px.y));
                is_inked = is_inked || !picture.valid(pixel) || qGray(picture.pixel(pixel)) < 128;
            }
            inked += is_inked ? 1 : 0;
        }
        return static_cast<double>(inked) / kSamples;
    }

    /// A drag has an event loop of its own, so the mouse must go on by itself.
    static void dragAndDrop(QPoint from, QPoint to) {
        QString script = QString("mousemove %1 %2 mousedown 1 ").arg(from.x()).arg(from.y());
        for (int step = 1; step <= 6; ++step) {
            const QPoint at = from + (to - from) * step / 6;
            script += QString("mousemove %1 %2 sleep 0.2 ").arg(at.x()).arg(at.y());
        }
        QProcess mouse;
        mouse.start("xdotool", QString(script + "mouseup 1").split(' '));
        User::waitFor("the drop", [&mouse] { return mouse.state() == QProcess::NotRunning; });
    }

    static void traceGroundFloor(User& user) {
        user.keys("r");
        User::drag(user.inPlan({0, 0}), user.inPlan({9.8, 3}));
        user.clickPlan({{0, 3.2}, {9.8, 4.6}, {0, 4.8}});
        User::moveTo(user.inPlan({3, 7}));
        user.keys("9.8x5.2\np");
        user.clickPlan({{10, 0}, {20, 0}, {20, 10}, {10, 10}, {10, 0}});
        user.keys("w");
        user.choose("grid", "0.05 m");
        user.clickPlan({{4.95, 1}, {4.95, 2}});
        user.choose("grid", "0.1 m");
        user.keys("d");
        user.type("door-width", "0.8");
        user.clickPlan({{0.8, 3.1}, {5.8, 3.1}, {8.4, 4.7}});
        User::drag(user.inPlan({9.9, 3.4}), user.inPlan({9.9, 4.4}));
        user.keys("e");
        user.clickPlan({{15, 0}});
    }

private slots:
    static void aPlanIsTracedRunUndoneAndRedone() {
        NEED_SAMPLES();
        User user;
        User::clickWidget(user.find<QPushButton>("start-new"));
        WAIT_VERIFY(user.window().plan().isVisible());
        const Scene blank = user.scene();
        const std::filesystem::path picture = samplePath("images/fdsvismap_floorplan.png");
        user.willChooseFile(picture);
        user.keys("u");
        // The first guess at its width is wrong.
        user.clickPlan({{0, 0}, {user.scene().underlays.at(0).width_m, 0}});
        user.keys("50'\n");
        WAIT_VERIFY(user.find<QAction>("select").isChecked());
        QCOMPARE(user.scene().underlays[0].width_m, 15.24);
        user.keys("c");
        user.clickPlan({{0, 0}, {15.24, 0}});
        user.keys("20\n");
        WAIT_VERIFY(user.find<QAction>("select").isChecked());

        traceGroundFloor(user);
        const Storey ground = user.scene().storeys[0];
        QVERIFY(ground.rooms.size() == 5);
        QVERIFY(ground.doors.size() == 5);
        const QImage drawing = loadPicture(picture, 1);
        for (const Wall& wall : wallsOn(user.scene(), 0)) {
            const auto is_in_wall = [&wall](const Door& door) { return distanceTo(wall.line, door.from) < 0.11; };
            QVERIFY(inkedShare(drawing, wall.line) >= (std::ranges::any_of(ground.doors, is_in_wall) ? 0.25 : 0.95));
        }
        for (const Door& door : ground.doors) {
            QVERIFY(door.exit || inkedShare(drawing, {door.from, door.to}) <= 0.1);
        }

        user.clickAction("copy-storey");
        user.keys("s");
        user.clickPlan({{12.5, 6}, {17.5, 6}});
        User::click(user.inLibrary("sounder-100"));
        user.clickPlan({{5, 3.9}});
        User::click(user.inLibrary("Group"));
        user.clickPlan({{5, 7}});
        user.key(Qt::Key_PageDown);
        user.clickPlan({{7, 1.5}});
        dragAndDrop(user.inLibrary("sounder-100"), user.inPlan({6, 3.9}));
        WAIT_COMPARE(user.scene().alarms.size(), 2U);
        User::click(user.inLibrary("Person"));
        user.clickPlan({{2, 1}});
        user.settle();
        QCOMPARE(problemText(user.window().document().world()->problems), "");

        user.key(Qt::Key_2, Qt::ControlModifier);
        user.choose("speed", "Fastest");
        user.clickAction("play");
        User::waitFor("the end", [&user] { return user.snapshot().is_finished; });
        QCOMPARE(summarise(*user.snapshot().world, user.snapshot().state).count(Outcome::Out), 9U);

        const Scene finished = user.scene();
        const int steps = user.window().document().undoStack().count();
        QCOMPARE(steps, 20);
        for (int i = 0; i < steps; ++i) {
            user.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(user.scene() == blank);
        QVERIFY(!user.window().isWindowModified());
        for (int i = 0; i < steps; ++i) {
            user.key(Qt::Key_Y, Qt::ControlModifier);
        }
        QVERIFY(user.scene() == finished);
    }

    static void randomEditsUndoToTheSameScene() {
        User user(QSize(1240, 600));
        QUndoStack& history = user.window().document().undoStack();
        for (unsigned seed = 1; seed <= 4; ++seed) {
            std::mt19937 random(seed);
            startDrawing(user, seed % 2 == 0 ? tower(2) : bedroomWing(3));
            std::vector<std::pair<int, Scene>> scenes{{0, user.scene()}};
            for (int i = 0; i < 200; ++i) {
                fidgetInPlan(user, random);
                QCoreApplication::processEvents();
                if (history.index() != scenes.back().first) {
                    scenes.emplace_back(history.index(), user.scene());
                }
                QVERIFY(user.scene() == scenes.back().second);
            }
            QVERIFY(scenes.size() > 30);
            // However wrong it is by now, it is judged, saved and opened.
            user.settle();
            QVERIFY(problemText(user.window().document().world()->problems).find("failed on it") == std::string::npos);
            for (Index i = scenes.size(); i-- > 0;) {
                history.setIndex(scenes[i].first);
                QVERIFY(user.scene() == scenes[i].second);
                QVERIFY(parseScene(formatScene(user.scene(), "/a.json"), "/a.json") == user.scene());
            }
            history.setIndex(history.count());
            QVERIFY(user.scene() == scenes.back().second);
        }
    }

    static void aDragIsOneStepAndTheMapFollows() {
        User user;
        Scene scene = bedroomWing(2);
        scene.alarms = {sounderAt("bell", {4, 1}, 90)};
        startDrawing(user, scene);
        User::drag(user.inPlan({2, 7.2}), user.inPlan({2.2, 6}));
        QVERIFY(isBox(user.scene().storeys[0].rooms[1].outline, {0, 2.2}, {4, 6}));
        QCOMPARE(user.window().document().undoStack().count(), 1);
        user.settle();
        QVERIFY(user.window().map().audibility()->world->scene == user.scene());

        User::moveTo(user.inPlan({6, 7.2}));
        User::press();
        User::moveTo(user.inPlan({6, 6.5}));
        user.keys("75cm\n");
        User::release();
        QVERIFY(isBox(user.scene().storeys[0].rooms[2].outline, {4.2, 2.2}, {8.2, 6.45}));
        user.settle();
        QVERIFY(!user.find<QLabel>("stale").isVisible());
        user.window().document().undoStack().undo();
        QVERIFY(user.find<QLabel>("stale").isVisible());
        VERIFY_HOLDS(user.find<QLabel>("place").text().toStdString(), "ground, level 0 m");
    }

    static void undoActsOnWhatIsUnderWay() {
        User user;
        startDrawing(user, bedroomWing(2));
        User::drag(user.inPlan({2, 7.2}), user.inPlan({2, 6}));
        const Scene moved = user.scene();

        User::moveTo(user.inPlan({6, 7.2}));
        User::press();
        User::moveTo(user.inPlan({6, 6.5}));
        user.key(Qt::Key_Z, Qt::ControlModifier);
        User::moveTo(user.inPlan({6, 5}));
        User::release();
        QVERIFY(user.scene() == moved);

        user.keys("p");
        user.clickPlan({{1, 6.5}, {3, 6.5}, {3.5, 6.8}});
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.scene() == moved);
        user.clickPlan({{3, 7.2}, {1, 7.2}, {1, 6.5}});
        QVERIFY(isBox(user.scene().storeys[0].rooms.back().outline, {1, 6.5}, {3, 7.2}));
        QCOMPARE(user.window().document().undoStack().count(), 2);
    }

    static void aDragGivesWayToAnotherEdit() {
        User user;
        startDrawing(user, bedroomWing(2));
        Document& document = user.window().document();
        User::moveTo(user.inPlan({6, 7.2}));
        User::press();
        User::moveTo(user.inPlan({6, 6.5}));
        document.edit("", [](Scene& scene) { scene.name = "Revised"; });
        const Scene revised = user.scene();
        User::moveTo(user.inPlan({6, 5}));
        User::release();
        QVERIFY(user.scene() == revised);

        // The corner that was pressed is undone, which leaves a wall under the pointer.
        document.edit(
            "", [](Scene& scene) { scene.storeys[0].rooms[1].outline = {{0, 2.2}, {4, 2.2}, {4, 7.2}, {0, 7.2}}; });
        document.edit("", [](Scene& scene) { scene.storeys[0].rooms[1].outline.push_back({0, 4.7}); });
        User::moveTo(user.inPlan({0, 4.7}));
        User::press();
        document.undoStack().undo();
        User::moveTo(user.inPlan({0.6, 4.7}));
        User::release();
        QVERIFY(isBox(user.scene().storeys[0].rooms[1].outline, {0.6, 2.2}, {4, 7.2}, 0.11));
    }

    static void manyThingsAreSelectedEditedRepeatedAndPasted() {
        User user;
        Scene scene = bedroomWing(4);
        scene.storeys[0].rooms.resize(2);
        scene.storeys[0].doors.resize(2);
        startDrawing(user, scene);
        user.clickPlan({{2, 5}});
        user.willFillIn({{"copies", "2"}});
        user.key(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.scene().storeys[0].rooms.size(), 4U);
        QCOMPARE(user.window().document().undoStack().count(), 1);

        user.key(Qt::Key_Escape);
        User::drag(user.inPlan({13, 7.6}), user.inPlan({3, 1.5}));
        QCOMPARE(user.window().document().selection().size(), 4U);
        user.choose("properties-kind", "2 doors");
        user.type("/width", "1.1");
        user.key(Qt::Key_Return);
        const auto is_wide = [](const Door& door) { return distance(door.from, door.to) > 1.09; };
        QCOMPARE(std::ranges::count_if(user.scene().storeys[0].doors, is_wide), 2);
        user.clickPlan({{6, 5}});
        User::controlClick(user.inPlan({10, 5}));
        WAIT_VERIFY(user.window().findChild<QLineEdit*>("/id") == nullptr);
        user.choose("/use", "office");
        QCOMPARE(std::ranges::count(user.scene().storeys[0].rooms, "office", &Room::use), 2);

        user.clickPlan({{2, 5}});
        user.key(Qt::Key_C, Qt::ControlModifier);
        user.key(Qt::Key_V, Qt::ControlModifier);
        user.clickPlan({{14.6, 4.65}});
        QVERIFY(isBox(user.scene().storeys[0].rooms.at(4).outline, {12.6, 2.2}, {16.6, 7.2}, 0.11));
        user.settle();
        QCOMPARE(problemText(user.window().document().world()->problems), "");
        user.key(Qt::Key_A, Qt::ControlModifier);
        user.key(Qt::Key_Delete);
        QVERIFY(itemsOf(user.scene()).empty());
    }

    static void aValueIsShownInFeetAndRefusedOutOfRange() {
        User user;
        startDrawing(user, hall(12, 8, 1.2));
        user.find<QAction>("feet").trigger();
        const auto restore = qScopeGuard([] { Preferences::setUnitsOfNewProjects(UnitSystem::Metric); });
        user.clickPlan({{12, 4}});
        WAIT_VERIFY(user.window().findChild<QLineEdit*>("/height_m") != nullptr);
        QCOMPARE(user.find<QLineEdit>("/height_m").text(), "6' 10.75\"");
        user.type("/height_m", "7");
        user.key(Qt::Key_Return);
        QCOMPARE(user.scene().storeys[0].doors[0].height_m, 2.1336);
        user.type("/height_m", "-3");
        user.key(Qt::Key_Return);
        QCOMPARE(user.scene().storeys[0].doors[0].height_m, 2.1336);
        VERIFY_HOLDS(user.find<QLabel>("property-refusal").text().toStdString(), "Height must be a number");
    }

    static void aClickOnAProblemShowsItsPlace() {
        User user;
        Scene scene = tower(2);
        scene.storeys[1].doors = {{.id = "adrift", .from = {6, 3}, .to = {7, 3}}};
        startDrawing(user, scene);
        auto& problems = user.find<QListWidget>("problems");
        WAIT_VERIFY(problems.count() > 0 && problems.item(0)->text().contains("adrift"));
        User::click(problems.viewport()->mapToGlobal(problems.visualItemRect(problems.item(0)).center()));
        const PlanView& plan = user.window().plan();
        QCOMPARE(plan.storey(), 1U);
        QVERIFY((plan.pixelOf({6.5, 3}) - plan.rect().center()).manhattanLength() < 3);
        user.key(Qt::Key_Delete);
        WAIT_COMPARE(problems.count(), 0);
    }

    static void aPdfKeepsItsMarkups() {
        writeFile(scratchPath("marked.pdf"),
                  "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
                  "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
                  "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 100 10]/Annots[4 0 R]>>endobj\n"
                  "4 0 obj<</Type/Annot/Subtype/Square/Rect[0 0 50 10]/IC[1 0 0]>>endobj\n"
                  "trailer<</Root 1 0 R>>\n%%EOF\n");
        const QImage page = loadPicture(scratchPath("marked.pdf"), 1);
        QCOMPARE(page.pixelColor(page.width() / 4, page.height() / 2), QColor(Qt::red));
        QCOMPARE(page.pixelColor(3 * page.width() / 4, page.height() / 2), QColor(Qt::white));
    }

    static void aPageOfAPdfLiesUnderTheStorey() {
        {
            QPdfWriter pdf(QString::fromStdString(scratchPath("plans.pdf")));
            pdf.setPageMargins({});
            QPainter painter(&pdf);
            pdf.newPage();
            painter.fillRect(0, 0, pdf.width() / 2, pdf.height() / 2, Qt::red);
        }
        User user;
        user.willFillIn({{"page", "2"}});
        user.window().openAnyFile(scratchPath("plans.pdf"));
        QCOMPARE(user.scene().underlays.at(0).page, 2);
        // A4 is 1.41 times as high as it is wide.
        WAIT_VERIFY(User::colourAt(user.inPlan({5.3, 20.3})).green() < 128);
        QVERIFY(User::colourAt(user.inPlan({5.3, 8.3})).green() > 200);

        writeFile(scratchPath("torn.png"), "\x89PNG");
        user.willAnswer(QMessageBox::Ok);
        user.window().openAnyFile(scratchPath("torn.png"));
        QVERIFY(user.lastMessage().contains("torn.png"));
        QVERIFY(user.scene().underlays.size() == 1);
    }

    static void aUsersModelJoinsTheLibrary() {
        writeFile(scratchPath("plinth.obj"),
                  "v 0 0 0\nv 200 0 0\nv 0 0 100\nv 0 90 0\nf 1 2 3\nf 1 2 4\nf 1 3 4\nf 2 3 4\n");
        User user;
        startDrawing(user, hall(12, 8, 1.2));
        user.willChooseFile(scratchPath("plinth.obj"));
        user.willFillIn({});
        user.find<QAction>("add-model").trigger();
        User::click(user.inLibrary("plinth"));
        user.clickPlan({{5, 4}});
        const Obstacle& plinth = user.scene().obstacles.at(0);
        QVERIFY(plinth.model);
        QVERIFY(plinth.height_m == 0.9);
        VERIFY_NEAR(std::abs(signedArea(plinth.outline)), 1, 0.001);
    }
};

EARSHOT_TEST(DrawingWindowTest);

}  // namespace earshot::test

#include "drawing_window_test.moc"
