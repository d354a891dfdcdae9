#include "core/project/editing/alarm_mounting.h"

#include "core/project/editing/object_library.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class AlarmMountingTest : public QObject {
    Q_OBJECT

    static Scene withAlarmPlacedAt(Vec2 at) {
        Scene scene = hall(10, 6, 1);
        Scene fragment = fragmentOf({}, {});
        fragment.alarms = {sounderAt("a", {}, 90)};
        placeFragment(scene, fragment, 0, {.by = at}, {});
        return scene;
    }

private slots:
    static void aPlacedAlarmIsOnAWallOrTheCeiling() {
        const Alarm on_wall = withAlarmPlacedAt({4, 5.8}).alarms.at(0);
        QVERIFY(on_wall.facing_deg == 270.0);
        QVERIFY(!on_wall.tilt_deg);
        QVERIFY(on_wall.height_m == 2.3);
        const Alarm overhead = withAlarmPlacedAt({4, 3}).alarms.at(0);
        QVERIFY(!overhead.facing_deg);
        QVERIFY(overhead.tilt_deg == 90.0);
        QVERIFY(overhead.height_m == 2.65);
    }

    static void aMovedAlarmFacesOutFromItsNewWall() {
        Scene scene = withAlarmPlacedAt({4, 0.05});
        scene.alarms[0].height_m = 2.1;
        const Items alarm{{ItemKind::Alarm, 0}};
        moveItems(scene, alarm, {.by = {0, 5.9}});
        QVERIFY(scene.alarms[0].facing_deg == 270.0);
        QVERIFY(scene.alarms[0].height_m == 2.1);
        moveItems(scene, alarm, {.by = {0, -3}});
        QVERIFY(!scene.alarms[0].facing_deg);
        QVERIFY(scene.alarms[0].tilt_deg == 90.0);

        // An aim of the user's own stays.
        scene.alarms[0].facing_deg = 45;
        moveItems(scene, alarm, {.by = {0, 3}});
        QVERIFY(scene.alarms[0].facing_deg == 45.0);
    }
};

EARSHOT_TEST(AlarmMountingTest);

}  // namespace earshot::test

#include "alarm_mounting_test.moc"
