#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/watched_run.h"

namespace earshot::test {

class WordOfMouthTest : public QObject {
    Q_OBJECT

    /// One person who knows and stays put, and others who cannot know unless told.
    static std::vector<Mind> after(Scene scene, Vec2 teller, std::vector<Vec2> others,
                                   const std::string& storey = "ground", bool asleep = false) {
        scene.groups = {walkers({teller}, 1, scene.storeys[0].id),
                        {.id = "others", .storey = storey, .at = std::move(others), .asleep = asleep}};
        scene.groups[0].pre_movement_s = scene.groups[1].pre_movement_s = Distribution{.first = 1000};
        scene.settings.duration_s = 20;
        return watchRun(scene).state.people.minds;
    }

private slots:
    static void newsPassesOneConversationAtATime() {
        const std::vector<Mind> minds = after(hall(60, 4, 1), {1, 2}, {{9, 2}, {17, 2}, {25, 2}, {33, 2}, {44, 2}});
        for (Index i = 1; i <= 4; ++i) {
            QCOMPARE(minds.at(i).first_cue, Sense::Told);
            QCOMPARE(minds[i].told_by, i - 1);
            QVERIFY(Range(0.5, 1).holds(toSeconds(minds[i].aware - minds[i - 1].aware)));
        }
        QCOMPARE(minds[5].status, Status::Unaware);
    }

    static void newsNeedsALineOfSight() {
        Scene scene = rowOfRooms(2, 0);
        QCOMPARE(after(scene, {3.5, 2}, {{4.5, 2}}).at(1).status, Status::Unaware);
        scene.storeys[0].doors[0].state = DoorState::Open;
        QCOMPARE(after(scene, {3.5, 2}, {{4.5, 2}}).at(1).status, Status::Aware);
        QCOMPARE(after(scene, {3.5, 0.5}, {{4.5, 0.5}}).at(1).status, Status::Unaware);
        QCOMPARE(after(tower(2), {7, 2}, {{7, 2}}, "s1").at(1).status, Status::Unaware);
    }

    static void sleepersSeeNobodyAndItCanBeSwitchedOff() {
        Scene scene = hall(10, 4, 1);
        QCOMPARE(after(scene, {1, 2}, {{2, 2}}, "ground", true).at(1).status, Status::Unaware);
        scene.settings.word_of_mouth = false;
        QCOMPARE(after(scene, {1, 2}, {{2, 2}}).at(1).status, Status::Unaware);
    }
};

EARSHOT_TEST(WordOfMouthTest);

}  // namespace earshot::test

#include "word_of_mouth_test.moc"
