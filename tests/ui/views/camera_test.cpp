#include <QMarginsF>

#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/views/mesh_measures.h"
#include "ui/views/figures/figures.h"
#include "ui/views/meshes/building_mesh.h"
#include "ui/views/picking.h"

namespace earshot::test {

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    static void aSilhouetteFacesTheCameraFromAnyAngle() {
        for (const double tilt_deg : {0, 35, 90}) {
            for (const float lies : {0.0F, 1.0F}) {
                Camera camera;
                camera.setPose({{3, 4, 0}, 100, toRadians(tilt_deg + 200), toRadians(tilt_deg)});
                Mesh mesh;
                addSilhouettes(mesh, std::array{Figure{{3, 4, 0}, {1, 0}, {1, 1, lies}, {1, 0, 0, 1}}}, camera);
                Ring seen;
                for (const Vertex& vertex : mesh.vertices) {
                    QVERIFY(vertex.position[2] > 0);
                    const QPointF pixel = camera.project(positionOf(vertex)).value_or(QPointF());
                    seen.push_back(Vec2{pixel.x(), -pixel.y()} * camera.metresPerPixel());
                }
                // It is anticlockwise, or it would be culled, and about as large as a person seen from there.
                QVERIFY((Range{0.1, 0.7}.holds(signedArea(seen))));
            }
        }
    }

    static void pickingAndDrawingAgree() {
        std::mt19937 random(1);
        for (int trial = 0; trial < 200; ++trial) {
            Camera camera;
            camera.setViewSize({uniform(random, 300, 2000), uniform(random, 300, 1200)});
            camera.setPlan(trial % 3 == 0);
            camera.orbit({uniform(random, -600, 600), uniform(random, -40, 140)});
            const std::array<Vec3, 3> corners{{{0, 0, 0}, {40, 15, 3}, {0, 15, 9}}};
            camera.frame(corners, {});
            for (const Vec3 corner : corners) {
                QVERIFY(QRectF({}, camera.viewSize())
                            .adjusted(-2, -2, 2, 2)
                            .contains(camera.project(corner).value_or(QPointF(-9, -9))));
            }
            camera.zoom(uniform(random, 0.5, 2), {100, 100});

            const Vec3 point{uniform(random, 0, 40), uniform(random, 0, 15), uniform(random, 0, 3)};
            const QPointF pixel = camera.project(point).value_or(QPointF());
            VERIFY_NEAR(distance(camera.pointOnLevel(pixel, point.z).value_or(Vec2{}), plan(point)), 0, 1e-6);
            const auto [x, y, z] = toFloats(point);
            const QVector3D clip = camera.viewProjection().map(QVector3D(x, y, z));
            VERIFY_NEAR((clip.x() + 1) / 2 * camera.viewSize().width(), pixel.x(), 0.1);
            VERIFY_NEAR((1 - clip.y()) / 2 * camera.viewSize().height(), pixel.y(), 0.1);
            QVERIFY(std::abs(clip.z()) < 1);
        }
    }

    static void aFloorHidesTheAlarmsBelowIt() {
        Scene scene = tower(3);
        scene.alarms = {toneAlarm({6, 4}, 520, 90, "s0")};
        const auto world = bake(scene);
        Camera camera;
        camera.setPlan(true);
        const QPointF pixel = camera.project({6, 4, 0}).value_or(QPointF());
        const StoreyLayout all(world->building(), StoreyMode::All, 0);
        QCOMPARE(pickFloor(world->building(), all, camera, pixel).value_or(FloorHit{}).storey, 2U);
        QVERIFY(!pickAlarm(*world, all, camera, pixel));
        QVERIFY(pickAlarm(*world, StoreyLayout(world->building(), StoreyMode::One, 0), camera, pixel));
        QVERIFY(!pickAlarm(*world, StoreyLayout(world->building(), StoreyMode::One, 1), camera, pixel));
    }

    /// The floor's triangles cover the outline and its outer wall, less the stair's well.
    static void anyBuildingCanBeDrawn() {
        const auto floor_area_m2 = [](const Mesh& mesh) {
            double area = 0;
            for (Index i = 0; i < mesh.vertices.size(); i += 3) {
                const auto corner = [&](Index k) {
                    return Vec2{mesh.vertices[i + k].position[0], mesh.vertices[i + k].position[1]};
                };
                area += signedArea(Triangle{corner(0), corner(1), corner(2)});
            }
            return area;
        };
        const std::vector<StoreyMeshes> meshes = meshesOf(bake(tower(2))->building(), false);
        VERIFY_NEAR(floor_area_m2(meshes[0].floor), 10.44 * 8.44, 0.01);
        VERIFY_NEAR(floor_area_m2(meshes[1].floor), 10.44 * 8.44 - (3 * 3 - 0.6 * 1.8), 0.01);
        for (unsigned seed = 1; seed <= 60; ++seed) {
            std::mt19937 random(seed);
            const auto world = bake(placings()[seed % 4](randomBuilding(random)));
            for (const StoreyMeshes& storey : meshesOf(world->building(), seed % 3 == 0)) {
                QVERIFY(floor_area_m2(storey.floor) > 20);
                QVERIFY(!storey.structure.vertices.empty());
            }
        }
    }
};

EARSHOT_TEST(CameraTest);

}  // namespace earshot::test

#include "camera_test.moc"
