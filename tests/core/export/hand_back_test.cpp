#include "core/base/files.h"
#include "core/export/device_files.h"
#include "core/export/documents/ifc_file.h"
#include "core/formats/step_file.h"
#include "core/project/file/project_file.h"
#include "tests/support/office_files.h"
#include "tests/support/study_scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

/// What goes back to the architect lies over the file that came from them.
class HandBackTest : public QObject {
    Q_OBJECT

    /// It is drawn in millimetres, far from its origin.
    static Office office() { return {.storeys = 2, .placing = {.shift = {700, 1200}}, .metres_per_unit = 0.001}; }

    /// Puts an alarm 1 m east and 2 m north of the south-west corner of the upper storey.
    static std::shared_ptr<const World> fitted(const ImportResult& imported) {
        Scene scene = imported.world->scene;
        scene.alarms = {sounderAt(std::string(kAwkwardName), {701, 1202}, 90, {}, scene.storeys[1].id)};
        return prepare(loadScene(savedScene(scene)));
    }

    /// Adds up an IFC placement, none of whose parents may be turned.
    static Vec3 originOf(const StepFile& file, const StepValue& reference) {
        const StepValue placement = file(reference);
        if (placement.kind == StepValue::Kind::Unset) {
            return {};
        }
        const StepValue point = file(file(placement[1])[0])[0];
        return originOf(file, placement[0]) + Vec3{point[0].number, point[1].number, point[2].number};
    }

private slots:
    static void anIfcFileHasTheModelsUnitAndCoordinates() {
        const auto world = fitted(importText("office.ifc", officeIfc(office())));
        const StepFile file(devicesIfc(*world));
        QCOMPARE(file.schema(), "IFC4");
        QCOMPARE(file.allOf("IFCALARM").size(), 1U);
        const StepValue alarm = file.entity(file.allOf("IFCALARM")[0]);
        QCOMPARE(alarm[2].text(), std::string(kAwkwardName));
        QCOMPARE(alarm[7].text(), "A1");
        const Vec3 at_mm = originOf(file, alarm[5]);
        VERIFY_NEAR(distance(plan(at_mm), {701000, 1202000}), 0, 1);
        VERIFY_NEAR(at_mm.z, 5300, 1);
        VERIFY_HOLDS(devicesIfc(*world), ".LENGTHUNIT.,.MILLI.,.METRE.");

        // Its identity does not depend on its place.
        Scene moved = world->scene;
        moved.alarms[0].at.x += 1;
        const StepFile again(devicesIfc(*prepare(moved)));
        QCOMPARE(again.entity(again.allOf("IFCALARM")[0])[0].text(), alarm[0].text());
    }

    static void aDxfFileHasTheDrawingsUnitAndEachPlansPlace() {
        const auto world = fitted(importText("office.dxf", officeDxf(office(), {.unit_code = 4})));
        exportDevices(*world, scratchPath("devices.dxf"));
        const QString text = QString::fromStdString(readTextFile(scratchPath("devices.dxf")));
        QVERIFY(text.contains("$INSUNITS\n70\n4\n"));
        const QStringList groups = text.mid(text.indexOf("\nINSERT\n")).split('\n');
        // The upper storey is drawn 18.6 m north of the lower one.
        VERIFY_NEAR(groups[groups.indexOf("10") + 1].toDouble(), 701000, 2);
        VERIFY_NEAR(groups[groups.indexOf("20") + 1].toDouble(), 1220600, 2);
    }
};

EARSHOT_TEST(HandBackTest);

}  // namespace earshot::test

#include "hand_back_test.moc"
