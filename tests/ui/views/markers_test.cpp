#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/views/meshes/alarm_markers.h"
#include "ui/widgets/palette.h"

namespace earshot::test {

class MarkersTest : public QObject {
    Q_OBJECT

private slots:
    static void theConeThatIsDrawnIsTheLoudestSide() {
        for (const double facing_deg : {0, 90, 180, 270}) {
            Scene scene = hall(20, 20, 1);
            scene.alarms = {sounderAt("a", {10, 10}, 90)};
            scene.alarms[0].facing_deg = facing_deg;
            const auto world = bake(scene);
            Vec2 drawn;
            for (const Vertex& vertex : alarmMarkers(*world, StoreyLayout(world->building(), StoreyMode::One, 0), kNone)
                                            .translucent.vertices) {
                drawn += Vec2{vertex.position[0], vertex.position[1]} - plan(world->sounders[0].at);
            }
            const std::array<Vec2, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
            const auto level_on = [&world](Vec2 side) {
                return heardAt(*world, raised(Vec2{10, 10} + side * 2, 1.5)).level_dba;
            };
            const Vec2 loudest = std::ranges::max(sides, {}, level_on);
            VERIFY_NEAR(distance(unit(drawn), loudest), 0, 1e-3);
            VERIFY_NEAR(distance(directionAt(toRadians(facing_deg)), loudest), 0, 1e-9);
            QVERIFY(level_on(loudest) > level_on(-loudest) + 4);
        }
    }

    /// So that they read in grey, and to any colour-blind eye.
    static void levelsDarkenSteadilyAndFailureIsHatched() {
        const MapScale levels = scaleOf({MapKind::Level});
        for (Index i = 1; i < levels.bands.size(); ++i) {
            QVERIFY(qGray(levels.bands[i]) < qGray(levels.bands[i - 1]));
        }
        QCOMPARE(scaleOf({MapKind::Rules}).hatched_below, 0.0);
    }
};

EARSHOT_TEST(MarkersTest);

}  // namespace earshot::test

#include "markers_test.moc"
