#include "ui/views/tour.h"

#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/views/viewpoints.h"

namespace earshot::test {

class TourTest : public QObject {
    Q_OBJECT

private slots:
    static void aViewpointKeepsItsPoseAndSectionWhereverTheBuildingIs() {
        for (const Placing& placing : placings()) {
            const auto world = prepare(placing(tower(3)));
            const Building& building = world->building();
            const StoreyLayout layout(building, StoreyMode::Exploded, 0);
            const Vec2 at = placing({3, 4});
            for (const SectionSide side :
                 {SectionSide::North, SectionSide::East, SectionSide::South, SectionSide::West}) {
                const bool is_along_y = side == SectionSide::North || side == SectionSide::South;
                const Viewpoint saved{.storey = "s2",
                                      .target = raised(at, 1),
                                      .heading_deg = -40,
                                      .section = side,
                                      .section_m = is_along_y ? at.y : at.x};
                const CameraPose pose = poseOfViewpoint(saved, building, layout);
                VERIFY_NEAR(distance3(pose.target, layout.drawnAt(2, raised(at - building.origin, 7))), 0, 1e-6);
                const SectionPlane plane = sectionOfViewpoint(saved, building).value_or(SectionPlane{{1, 0}, 1e9});
                VERIFY_NEAR(plane.distanceM(at - building.origin), 0, 1e-6);
                Viewpoint again{.storey = "s2"};
                storePose(again, pose, building, layout);
                storeSection(again, plane, building);
                VERIFY_NEAR(distance3(again.target, saved.target), 0, 0.01);
                VERIFY_NEAR(again.section_m, saved.section_m, 0.01);
                QCOMPARE(again.section, side);
                QCOMPARE(again.heading_deg, -40.0);
            }
        }
    }

    static void aTourVisitsEachViewpointInOrderWithoutAJump() {
        const auto world = prepare(tower(2));
        const StoreyLayout layout(world->building(), StoreyMode::Exploded, 0);
        const std::vector<Viewpoint> viewpoints{{.id = "a", .storey = "s0", .distance_m = 80, .heading_deg = 170},
                                                {.id = "b",
                                                 .storey = "s1",
                                                 .target = {8, 2, 0},
                                                 .distance_m = 10,
                                                 .heading_deg = -170,
                                                 .storeys = StoreyMode::One},
                                                {.id = "c", .storey = "s1", .distance_m = 10, .plan = true}};
        std::string pauses;
        std::optional<Vec3> last_eye;
        for (int step = 0; step <= 100 * tourLengthS(3); ++step) {
            const TourMoment moment = tourMomentAt(viewpoints, step / 100.0);
            Camera camera;
            camera.setPose(poseBetween(poseOfViewpoint(moment.from, world->building(), layout),
                                       poseOfViewpoint(moment.to, world->building(), layout), moment.share));
            QVERIFY(distance3(camera.eye(), last_eye.value_or(camera.eye())) < 0.7);
            last_eye = camera.eye();
            if (moment.from == moment.to) {
                pauses += pauses.ends_with(moment.shown.id) ? "" : moment.shown.id;
            } else {
                QVERIFY(!moment.shown.plan);
                QCOMPARE(moment.shown.storeys, moment.from.id == "a" ? StoreyMode::Exploded : StoreyMode::One);
            }
        }
        QCOMPARE(pauses, "abc");
    }

    static void theCameraTurnsTheShorterWay() {
        const CameraPose half_way = poseBetween({{}, 10, toRadians(170), 0}, {{}, 40, toRadians(-170), 0}, 0.5);
        VERIFY_NEAR(toDegrees(half_way.heading_rad), 180, 1e-9);
        VERIFY_NEAR(half_way.distance_m, 20, 1e-9);
    }
};

EARSHOT_TEST(TourTest);

}  // namespace earshot::test

#include "tour_test.moc"
