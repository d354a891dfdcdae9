#include <set>

#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/views/mesh_measures.h"
#include "ui/views/meshes/alarm_markers.h"
#include "ui/views/meshes/building_mesh.h"
#include "ui/views/overlay.h"
#include "ui/views/picking.h"
#include "ui/views/plan/device_symbols.h"
#include "ui/views/plan/plan_painter.h"

namespace earshot::test {

class DevicesTest : public QObject {
    Q_OBJECT

    static Camera cameraOver(const StoreyLayout& layout, bool is_plan) {
        Camera camera;
        camera.setViewSize({1000, 700});
        camera.setPlan(is_plan);
        camera.frame(layout.corners(), {});
        return camera;
    }

    static QImage blank(int side_px) {
        QImage image(side_px, side_px, QImage::Format_RGB32);
        image.fill(Qt::white);
        return image;
    }

    /// A hall with one device of each type.
    static Scene everyDevice() {
        Scene scene = hall(20, 10, 1);
        scene.alarms = {sounderAt("sounder", {1, 2}, 90), sounderAt("both", {3, 2}, 90),
                        sounderAt("with-shaker", {5, 2}, 90), Alarm{.id = "strobe", .at = {7, 2}, .strobe_cd = 75},
                        Alarm{.id = "shaker", .at = {9, 2}, .shaker = true}};
        scene.alarms[1].strobe_cd = 75;
        scene.alarms[2].shaker = true;
        for (Index i = 0; i < Names<DetectorKind>::kNames.size(); ++i) {
            scene.detectors.push_back({.id = "d" + std::to_string(i),
                                       .at = {1 + 2 * static_cast<double>(i), 5},
                                       .kind = static_cast<DetectorKind>(i)});
        }
        scene.detectors.back().to = Vec2{19, 5};
        scene.call_points = {{.id = "call", .at = {1, 9.9}}};
        scene.sprinklers = {{.id = "head", .at = {4, 8}}};
        scene.vents = {{.id = "natural", .at = {7, 8}},
                       {.id = "extract", .at = {10, 8}, .kind = VentKind::Extract, .flow_m3_per_s = 1},
                       {.id = "supply", .at = {13, 8}, .kind = VentKind::Supply, .flow_m3_per_s = 1}};
        return scene;
    }

private slots:
    static void aStoreyIsNamedBesideItsCutInASection() {
        const auto world = prepare(tower(3));
        const Building& building = world->building();
        StoreyLayout layout(building, StoreyMode::All, 0);
        Camera camera;
        camera.setPose({raised(building.bounds.centre(), 4), 60, toRadians(90), toRadians(30)});
        const Vec2 cut{building.bounds.low.x, building.bounds.high.y - 1};
        layout.setSection(SectionPlane{{0, -1}, -cut.y});
        const std::vector<Label> labels = placeLabels(*world, layout, camera);
        QCOMPARE(labels.at(0).text, "s2");
        VERIFY_NEAR(labels[0].box.center().y(), camera.project(raised(cut, 6.5)).value_or(QPointF()).y(), 3);
    }

    static void aWallDeviceTouchesItsWall() {
        for (const Placing& placing : placings()) {
            Scene scene = hall(10, 8, 1);
            scene.alarms = {sounderAt("a", {4, 0.2}, 90)};
            const auto world = bake(placing(scene));
            const Vec2 origin = world->building().origin;
            const Segment wall{placing({0, 0}) - origin, placing({10, 0}) - origin};
            Mesh mesh;
            addAlarmBodies(mesh, *world, StoreyLayout(world->building(), StoreyMode::All, 0));
            const Range away_m = rangeOver(mesh, [&wall](Vec3 at) { return distanceTo(wall, plan(at)); });
            VERIFY_NEAR(away_m.least, kWallInsetM + kLiningM, 1e-3);
            QVERIFY(away_m.most < away_m.least + 0.1);
            const Range z_m = heightsOf(mesh);
            VERIFY_NEAR((z_m.least + z_m.most) / 2, 2.3, 1e-3);
            QVERIFY(z_m.most - z_m.least < 0.2);
        }
    }

    static void overheadDevicesReachTheCeilingThatIsDrawn() {
        Scene scene = hall(10, 8, 1);
        scene.alarms = {sounderAt("hung", {4, 4}, 90)};
        scene.detectors = {{.id = "d", .at = {6, 4}}};
        const auto world = bake(scene);
        Mesh ceiling;
        addCeilings(ceiling, world->building());
        Mesh detector;
        addDeviceBodies(detector, *world, StoreyLayout(world->building(), StoreyMode::All, 0));
        Mesh alarm;
        addAlarmBodies(alarm, *world, StoreyLayout(world->building(), StoreyMode::All, 0));
        VERIFY_NEAR(heightsOf(detector).most, heightsOf(ceiling).most, 1e-3);
        QVERIFY(heightsOf(detector).least > heightsOf(ceiling).most - 0.1);
        VERIFY_NEAR(heightsOf(alarm).most, heightsOf(ceiling).most, 1e-3);
        VERIFY_NEAR(heightsOf(alarm).least, 2.3, 0.1);
    }

    static void eachDeviceIsPickedWhereItIsDrawn() {
        const auto world = bake(everyDevice());
        const StoreyLayout layout(world->building(), StoreyMode::One, 0);
        const Camera camera = cameraOver(layout, false);
        const auto pixel_of = [&camera](const MountedDevice& device) {
            return camera.project(device.at + device.front * 0.1).value_or(QPointF());
        };
        for (const Sounder& sounder : world->sounders) {
            QCOMPARE(
                pickAlarm(*world, layout, camera, pixel_of(mountedAlarm(*world, sounder))).value_or(AlarmHit{}).alarm,
                sounder.alarm);
        }
        const std::vector<HazardHandle> handles = hazardHandlesOf(*world, layout);
        QCOMPARE(handles.size(), 13U);
        for (const HazardHandle& handle : handles) {
            const QPointF pixel = pixel_of(deviceAt(*world, handle).value_or(MountedDevice{}));
            QVERIFY(pickHazard(*world, layout, camera, pixel).value_or(HazardHandle{}).subject == handle.subject);
        }
    }

    static void aDetectorHighInAnAtriumCanBePicked() {
        Scene scene = hall(30, 30, 1);
        scene.storeys[0].rooms[0].height_m = 9;
        scene.detectors = {{.id = "high", .at = {15, 15}}};
        const auto world = prepare(scene);
        const StoreyLayout layout(world->building(), StoreyMode::One, 0);
        const Camera camera = cameraOver(layout, false);
        const QPointF pixel = camera.project(raised(Vec2{15, 15} - world->building().origin, 8.75)).value_or(QPointF());
        QCOMPARE(pickHazard(*world, layout, camera, pixel).value_or(HazardHandle{}).subject.id, "high");
    }

    /// They are compared in grey, as they would be printed.
    static void eachTypeOfDeviceHasItsOwnSymbol() {
        const Scene scene = everyDevice();
        std::set<std::vector<bool>> shapes;
        for (const PlanMark& mark : marksOn(scene, 0, 1)) {
            const DeviceSymbol symbol = deviceSymbolOf(scene, mark.item, mark.point).value_or(DeviceSymbol{});
            QImage image = blank(50);
            QPainter painter(&image);
            paintDeviceSymbol(painter, symbol, {25, 25});
            painter.end();
            std::vector<bool> is_inked;
            for (int i = 0; i < 50 * 50; ++i) {
                is_inked.push_back(qGray(image.pixel(i % 50, i / 50)) < 180);
                QVERIFY(!is_inked.back() || symbolBounds(symbol, {25, 25}).contains(QPoint(i % 50, i / 50)));
            }
            QVERIFY(std::ranges::count(is_inked, true) > 40);
            shapes.insert(is_inked);
        }
        QCOMPARE(shapes.size(), 18U);
    }

    static void aRoomsNameInPlanKeepsClearOfItsDevice() {
        Scene scene = hall(8, 8, 1);
        scene.detectors = {{.id = "d", .at = {4, 4}}};
        PlanCamera camera;
        camera.setViewSize({300, 300});
        camera.frame({{0, 0}, {8, 8}}, 0);
        QImage image = blank(300);
        QPainter painter(&image);
        PlanPainter plan(painter, camera, UnitSystem::Metric);
        plan.useOnPaper();
        plan.roomLabels(scene, 0);
        painter.end();
        QVERIFY(image != blank(300));
        QCOMPARE(image.copy(139, 139, 22, 22), blank(22));
    }

    static void theNamesOfStackedStoreysDoNotOverlap() {
        const auto world = prepare(tower(40));
        const StoreyLayout layout(world->building(), StoreyMode::All, 0);
        const std::vector<Label> labels = placeLabels(*world, layout, cameraOver(layout, false));
        QVERIFY(labels.size() > 15);
        for (Index i = 0; i < labels.size(); ++i) {
            for (Index j = 0; j < i; ++j) {
                QVERIFY(!labels[i].box.intersects(labels[j].box));
            }
        }
    }

    static void aRoomsNameInTheViewKeepsClearOfItsDevice() {
        Scene scene = hall(8, 8, 1);
        scene.detectors = {{.id = "d", .at = {4, 4}}};
        const auto world = prepare(scene);
        const StoreyLayout layout(world->building(), StoreyMode::One, 0);
        const Camera camera = cameraOver(layout, true);
        const std::vector<Label> labels = placeLabels(*world, layout, camera);
        const QPointF device_px = camera.project(raised(Vec2{4, 4} - world->building().origin, 0)).value_or(QPointF());
        QCOMPARE(labels.size(), 1U);
        QVERIFY(!labels[0].box.intersects(symbolBounds({}, device_px)));
    }

    static void noOccupantHasTheHueOfAnExit() {
        for (int colouring = 0; colouring < static_cast<int>(Colouring::Hidden); ++colouring) {
            for (const LegendEntry& entry : legendOf(static_cast<Colouring>(colouring))) {
                QVERIFY(std::abs(QColor(entry.colour).hue() - QColor(kExitGreen).hue()) > 30);
            }
        }
        QCOMPARE(colourOf(Status::Out), colourOf(Status::Leaving));
    }
};

EARSHOT_TEST(DevicesTest);

}  // namespace earshot::test

#include "devices_test.moc"
