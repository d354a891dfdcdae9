#include <QAction>
#include <QListWidget>

#include "core/base/files.h"
#include "tests/support/fires.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/document/alarm_edits.h"

namespace earshot::test {

/// What the views draw over the floor: the eyes of the tree, the architect's model, and whatever is translucent.
class LayersWindowTest : public QObject {
    Q_OBJECT

    static constexpr int kEyeColumn = 2;

    static QImage pictureOf(User& user) { return user.window().view().picture(user.window().view().size()); }

    static int pixelsThatDiffer(const QImage& first, const QImage& second, const QRect& area) {
        int count = 0;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                count += first.pixel(x, y) != second.pixel(x, y) ? 1 : 0;
            }
        }
        return count;
    }

    /// The square of seven pixels in the view about a point of the ground storey.
    static QRect squareAt(User& user, Vec3 point) {
        return {user.window().view().mapFromGlobal(user.pointAt("ground", point)) - QPoint(3, 3), QSize(7, 7)};
    }

    static void hide(User& user, const std::set<ItemKind>& kinds) { user.window().document().setFilter({kinds}); }

    /// A hall with a thing of each kind that can be hidden, other than a stair.
    static Scene furnishedHall() {
        Scene scene = hall(16, 10, 1.2);
        scene.storeys[0].rooms[0].beds = {{1, 9}};
        scene.alarms = {sounderAt("sounder", {2, 2}, 95)};
        scene.detectors = {{.id = "head", .at = {5, 2}}};
        scene.call_points = {{.id = "button", .at = {7, 2}}};
        scene.sprinklers = {{.id = "spray", .at = {9, 2}}};
        scene.vents = {{.id = "louvre", .at = {11, 2}}};
        scene.probes = {{.id = "probe", .at = {13, 2}}};
        scene.signs = {{.id = "sign", .at = {2, 5}}};
        scene.points = {{.id = "point", .at = {4, 5}}};
        scene.refuges = {{.id = "refuge", .at = {6, 5}}};
        scene.extinguishers = {{.id = "foam", .at = {8, 5}}};
        scene.readings = {{.id = "meter", .at = {10, 5}, .level_dba = 80}};
        scene.fires = {{.id = "bin", .at = {12, 5}}};
        scene.obstacles = {{.id = "desk", .outline = rectangle(4, 8, 5, 9)}};
        scene.railings = {{.id = "rail", .from = {6, 8}, .to = {8, 8}}};
        scene.windows = {{.id = "pane", .from = {9, 10}, .to = {11, 10}}};
        scene.smoke_zones = {{.id = "haze", .outline = rectangle(12, 7, 14, 9), .start_s = 100}};
        scene.groups = {walkers({{10, 7}}, 1.2)};
        scene.settings.duration_s = 5;
        return scene;
    }

private slots:
    static void eachKindLeavesBothViewsAndComesBack() {
        User user(savedScene(furnishedHall()));
        QCOMPARE(user.window().document().world()->problems.hasErrors(), false);
        user.window().document().select({});
        for (const char* workspace : {"simulate", "draw"}) {
            user.clickAction(workspace);
            const auto look = [&] {
                return user.window().plan().isVisible() ? user.window().plan().grab().toImage() : pictureOf(user);
            };
            const QImage whole = look();
            for (const auto& [kind, items] : byKind(itemsOf(user.scene()))) {
                hide(user, {kind});
                QVERIFY2(!canBeHidden(kind) || look() != whole, nameOf(kind).data());
            }
            user.find<QAction>("show-hidden").trigger();
            QCOMPARE(look(), whole);
        }
    }

    static void anEyeHidesThingsFromPickingAndIsNoEdit() {
        User user(savedScene(furnishedHall()));
        Document& document = user.window().document();
        const std::shared_ptr<const World> world = document.world();
        document.select({});
        User::click(user.inTree("Detectors", kEyeColumn));
        QCOMPARE(document.filter().hidden, std::set{ItemKind::Detector});
        QVERIFY(document.selection().empty());
        User::click(user.inTree("Alarm system", kEyeColumn));
        User::click(user.inTree("Occupants", kEyeColumn));
        QVERIFY(!document.filter().shows(ItemKind::Alarm) && document.filter().shows(ItemKind::Fire));
        for (const Vec3 point : {Vec3{2, 2, 0}, {5, 2, 0}, {10, 7, 0.8}}) {
            User::click(user.pointAt("ground", point));
            QVERIFY(document.selection().empty() && user.window().run().selectedPerson() == kNone);
        }
        user.clickAction("draw");
        User::click(user.inPlan({2, 2}));
        QCOMPARE(document.selection().at(0).kind, ItemKind::Room);
        user.find<QAction>("select-all").trigger();
        QVERIFY(holds(document.selection(), {ItemKind::Fire, 0}) && !holds(document.selection(), {ItemKind::Alarm, 0}));
        QVERIFY(!document.isModified() && document.world() == world);

        addAlarm(document, 0, {14, 4});
        QVERIFY(document.filter().shows(ItemKind::Alarm) && !document.filter().shows(ItemKind::Detector));
        user.search("sprinkler spray");
        QVERIFY(document.filter().shows(ItemKind::Sprinkler));
    }

    static void theArchitectsModelIsReadOnlyOnceItIsSwitchedOn() {
        const Scene scene =
            importText("office.ifc", officeIfc({}, true, glazedScreenIfc()), {.keeps_underlay = true}).world->scene;
        User user(savedScene(scene));
        Document& document = user.window().document();
        BuildingModels& models = document.attachments().buildingModels();
        int reads = 0;
        connect(&models, &BuildingModels::read, &user.window(), [&reads] { ++reads; });
        user.clickAction("draw");
        user.clickAction("simulate");
        const QImage without = pictureOf(user);
        QVERIFY(!models.isReading() && reads == 0);
        User::click(user.inTree("Architect's model", kEyeColumn));
        QVERIFY(user.find<QAction>("architects-model").isChecked());
        WAIT_COMPARE(reads, 1);
        const QRect screen(user.window().view().mapFromGlobal(user.pointAt("Level 0", {9.5, 1.5, 1.1})), QSize(1, 1));
        QCOMPARE(pixelsThatDiffer(without, pictureOf(user), screen), 1);
        user.find<QAction>("architects-model").trigger();
        QCOMPARE(pictureOf(user), without);

        writeFile(scene.underlays[0].file.path, "ISO-10303-21;\nHEADER;\n");
        user.window().openScene(document.path());
        user.settle();
        user.find<QAction>("architects-model").trigger();
        WAIT_COMPARE(user.find<QListWidget>("problems").findItems("office.ifc' is not shown", Qt::MatchContains).size(),
                     1);
    }

    static void conesAndGlazingNeverTintTheMap() {
        Scene scene = hall(12, 8, 1.2);
        scene.alarms = {sounderAt("sounder", {3, 4}, 95)};
        scene.windows = {{.id = "pane", .from = {7, 0}, .to = {8.1, 0}, .height_m = 1.6}};
        User user(savedScene(scene));
        user.window().document().select({});
        user.window().view().showViewpoint({.storey = "ground", .target = {6, 3, 0}, .distance_m = 28, .tilt_deg = 45});
        const std::array squares{squareAt(user, {3.3, 4, 0.5}), squareAt(user, {7.55, 0, 1.9})};
        for (const MapKind kind : {MapKind::Level, MapKind::None}) {
            user.window().map().setChoice({kind});
            user.settle();
            hide(user, {});
            const QImage through = pictureOf(user);
            hide(user, {ItemKind::Alarm, ItemKind::Window});
            const QImage bare = pictureOf(user);
            for (const QRect& square : squares) {
                QCOMPARE(pixelsThatDiffer(through, bare, square), kind == MapKind::None ? 49 : 0);
            }
        }
    }

    static void smokeIsHatchedOverTheMapAndIsInTheLegend() {
        Scene scene = hall(12, 8, 1.2);
        scene.alarms = {sounderAt("sounder", {1, 7}, 95)};
        scene.smoke_zones = {{.id = "haze", .outline = rectangle(-1, -1, 13, 9)}};
        scene.groups = {bystanders("staff", {{1, 1}})};
        User user(savedScene(scene));
        BuildingView& view = user.window().view();
        user.window().run().step();
        WAIT_COMPARE(view.runLength(), kTicksPerSecond);
        const QRect floor = squareAt(user, {8, 3, 0});
        const QRect legend(view.width() - 320, view.height() - 34, 300, 20);
        for (const MapKind kind : {MapKind::Level, MapKind::None}) {
            user.window().map().setChoice({kind});
            user.settle();
            view.setOverlays({.smoke = false, .odour = false});
            const QImage clear = pictureOf(user);
            view.setOverlays({.smoke = true, .odour = false});
            const QImage smoky = pictureOf(user);
            QCOMPARE(pixelsThatDiffer(clear, smoky, floor), kind == MapKind::None ? 49 : 14);
            QVERIFY(pixelsThatDiffer(clear, smoky, legend) > 100);
        }

        // At low quality the view is drawn straight to the window, which has a stencil buffer of its own.
        user.window().map().setChoice({MapKind::Level});
        user.settle();
        user.find<QAction>("quality-low").trigger();
        const std::vector<QRgb> bands = scaleOf(user.window().map().choice()).bands;
        const auto is_exact = [&](int x_px) {
            return std::ranges::count(bands,
                                      User::colourAt(view.mapToGlobal(floor.topLeft() + QPoint(x_px, 0))).rgb()) > 0;
        };
        WAIT_COMPARE(std::ranges::count_if(std::array{0, 1, 2, 3, 4, 5, 6}, is_exact), 5);
        user.find<QAction>("quality-automatic").trigger();
    }

    static void aZoneDoesNotTintTheMapInThePlan() {
        Scene scene = hall(12, 8, 1.2);
        scene.alarms = {sounderAt("sounder", {1, 7}, 95)};
        scene.smoke_zones = {{.id = "haze", .outline = rectangle(7, 1, 11, 3), .start_s = 100}};
        User user(savedScene(scene));
        user.clickAction("draw");
        const PlanView& plan = user.window().plan();
        const QRect inside(plan.pixelOf({9, 2}).toPoint(), QSize(7, 7));
        user.window().document().select({{ItemKind::SmokeZone, 0}});
        const QImage with = user.window().plan().grab().toImage();
        hide(user, {ItemKind::SmokeZone});
        QCOMPARE(pixelsThatDiffer(with, user.window().plan().grab().toImage(), inside), 0);
    }

    static void aWindowIsDrawnBrokenFromTheMomentThatItBreaks() {
        Scene scene = hall(5, 4, 1);
        scene.fires = {steadyFire({1, 3}, 800)};
        scene.windows = {{.id = "pane", .from = {3, 0}, .to = {4.1, 0}, .sill_m = 1.2, .breaks_c = 100}};
        scene.settings.duration_s = 40;
        User user(savedScene(scene));
        BuildingView& view = user.window().view();
        user.choose("map-kind", "None");
        view.setOverlays({.smoke = false, .odour = false});
        hide(user, {ItemKind::Fire});
        user.settle();
        const QRect pane = squareAt(user, {3.55, 0, 1.8});
        const QImage glazed = pictureOf(user);
        user.window().fire().setForecastTime(39 * kTicksPerSecond);
        user.settle();
        QCOMPARE(pixelsThatDiffer(glazed, pictureOf(user), pane), 49);
        user.window().fire().setForecastTime(0);
        user.settle();
        QCOMPARE(pictureOf(user), glazed);
    }
};

EARSHOT_TEST(LayersWindowTest);

}  // namespace earshot::test

#include "layers_window_test.moc"
