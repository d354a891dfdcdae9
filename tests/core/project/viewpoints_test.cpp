#include "core/assessment/study/input_hash.h"
#include "core/project/editing/storeys.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/watched_run.h"

namespace earshot::test {

class ViewpointsTest : public QObject {
    Q_OBJECT

private slots:
    static void aViewpointChangesNoResultAndNoInputHash() {
        std::mt19937 random(3);
        Scene with = randomScenario(random);
        with.settings.duration_s = 20;
        QVERIFY(!with.viewpoints.empty());
        Scene without = with;
        without.viewpoints.clear();
        const WatchedRun first = watchRun(with);
        const WatchedRun second = watchRun(without);
        QCOMPARE(first.fault, "");
        QCOMPARE(hashOf(first.state), hashOf(second.state));
        QCOMPARE(inputHashOf(*first.world), inputHashOf(*second.world));
    }

    static void aViewpointIsNotCopiedWithItsStoreyButIsDeletedWithIt() {
        Scene scene = tower(2);
        scene.viewpoints = {{.id = "low", .storey = "s0"}, {.id = "high", .storey = "s1"}};
        QVERIFY(!byKind(itemsOn(scene, 1)).contains(ItemKind::Viewpoint));
        copyStorey(scene, 1);
        QCOMPARE(scene.viewpoints.size(), 2U);
        removeStorey(scene, 1);
        QCOMPARE(scene.viewpoints.size(), 1U);
        QCOMPARE(scene.viewpoints[0].id, "low");
    }
};

EARSHOT_TEST(ViewpointsTest);

}  // namespace earshot::test

#include "viewpoints_test.moc"
