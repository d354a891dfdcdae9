#include "core/import/underlays.h"

#include "core/base/files.h"
#include "core/geometry/segment_index.h"
#include "core/simulation/library.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

namespace earshot::test {

class UnderlaysTest : public QObject {
    Q_OBJECT

    /// The share of the rooms' corners that lie within a distance of the model's walls, a metre above their floors.
    static double shareOfCornersOnWalls(const Scene& scene, double within_m) {
        const ModelParts model = loadUnderlayModel(scene.underlays.at(0).file.path);
        double corners = 0;
        double on_walls = 0;
        for (const Underlay& underlay : scene.underlays) {
            std::vector<Segment> lines;
            for (const ModelPart& part : placedParts(model, underlay, {1, 1})) {
                std::ranges::copy(sectionOf(part.surface, 1), std::back_inserter(lines));
            }
            const SegmentIndex walls(lines);
            for (const Room& room : scene.storeys.at(scene.findStorey(underlay.storey)).rooms) {
                corners += static_cast<double>(room.outline.size());
                on_walls += static_cast<double>(std::ranges::count_if(
                    room.outline, [&](Vec2 corner) { return walls.clearance(corner, 1) < within_m; }));
            }
        }
        return on_walls / corners;
    }

private slots:
    static void anIfcModelLinesUpWithItsRoomsInAnyUnitAndPlace() {
        for (const Placing& placing : placings()) {
            const std::string text = officeIfc({.storeys = 2, .placing = placing, .metres_per_unit = 0.001});
            const ImportResult imported = importText("office.ifc", text, {.keeps_underlay = true});
            QCOMPARE(problemText(imported.problems), problemText(importText("office.ifc", text).problems));
            QCOMPARE(imported.world->scene.underlays.size(), 2U);
            QCOMPARE(shareOfCornersOnWalls(imported.world->scene, 0.002), 1.0);
        }
        QVERIFY(importText("office.ifc", officeIfc({})).world->scene.underlays.empty());
    }

    static void aUnitThatIsGivenScalesTheModelWithTheRooms() {
        const ImportResult imported =
            importText("office.ifc", officeIfc({}), {.metres_per_unit = 1.2, .keeps_underlay = true});
        QCOMPARE(shareOfCornersOnWalls(imported.world->scene, 0.002), 1.0);
    }

    static void aTranslucentMaterialOfAMeshIsGlazing() {
        writeFile(scratchPath("panes.mtl"), "newmtl brick\nKd 1 0 0\nnewmtl glass\nKd 0 0 1\nd 0.3\n");
        writeFile(
            scratchPath("panes.obj"),
            "mtllib panes.mtl\nv 0 0 0\nv 1 0 0\nv 0 0 1\nv 1 0 1\nusemtl brick\nf 1 2 3\nusemtl glass\nf 2 4 3\n");
        const ModelParts parts = loadUnderlayModel(scratchPath("panes.obj"));
        QCOMPARE(parts.size(), 2U);
        QVERIFY(!parts[0].is_glazing && parts[1].is_glazing);
    }

    static void aFileThatIsNoModelSaysSo() {
        writeFile(scratchPath("empty.ifc"), ifcOf("#1=IFCPROJECT('p',$,'Empty',$,$,$,$,$,$);"));
        VERIFY_HOLDS(refusalOf([] { loadUnderlayModel(scratchPath("empty.ifc")); }), "have 0 triangles");
        const ImportResult renamed = importText("office.txt", officeIfc({}), {.keeps_underlay = true});
        QVERIFY(renamed.world->scene.underlays.empty());
        VERIFY_HOLDS(notesText(renamed.report.left_out), "does not end in .ifc");
    }

    static void theSampleModelsLineUpAndHaveGlazing() {
        NEED_SAMPLES();
        for (const char* name : {"ifc/AC20-FZK-Haus.ifc", "ifc/AC20-Institute-Var-2.ifczip", "ifc/duplex.ifc"}) {
            const Scene scene = importBuilding(samplePath(name), {.keeps_underlay = true}, openLibrary()).world->scene;
            QCOMPARE(scene.underlays.size(), scene.storeys.size());
            // Some corners are where two spaces meet with no wall.
            QVERIFY2(shareOfCornersOnWalls(scene, 0.05) > 0.8, name);
            QVERIFY2(std::ranges::any_of(loadUnderlayModel(samplePath(name)), &ModelPart::is_glazing), name);
        }
    }
};

EARSHOT_TEST(UnderlaysTest);

}  // namespace earshot::test

#include "underlays_test.moc"
