#include "core/assessment/control/automatic_wiring.h"
#include "core/assessment/control/circuit_check.h"
#include "core/assessment/control/zoning.h"
#include "core/assessment/escape/room_classification.h"
#include "core/base/problem_groups.h"
#include "core/export/documents/citations.h"
#include "core/export/documents/design_brief.h"
#include "core/export/documents/revisions.h"
#include "core/export/documents/rule_checklist.h"
#include "core/project/file/project_file.h"
#include "tests/support/care_scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

/// Revisions, the checklist of rule figures, and what the report says before its results.
class IssueTest : public QObject {
    Q_OBJECT

    static Scene issued() {
        Scene scene = hall(20, 10, 1);
        scene.alarms = {sounderAt("a", {2, 2}, 90), sounderAt("b", {8, 2}, 90), sounderAt("c", {14, 2}, 90)};
        scene = loadScene(savedScene(scene));
        scene.documents.revisions.push_back(revisionOf(*prepare(scene), "A", "2026-01-05", "For comment"));
        return loadScene(savedScene(scene));
    }

private slots:
    static void aDesignIsItsRevisionOnlyWhileItIsUnchanged() {
        Scene scene = issued();
        QCOMPARE(revisionStateOf(*prepare(scene)).title(), "Revision A");
        scene.documents.text.scope = "Another report.";
        QCOMPARE(revisionStateOf(*prepare(scene)).title(), "Draft after revision A");
        scene.documents.text.scope.clear();
        scene.storeys[0].rooms[0].ambient_dba = 70;
        QCOMPARE(revisionStateOf(*prepare(scene)).title(), "Draft after revision A");
        VERIFY_HOLDS(revisionStateOf(*prepare(scene)).summary(), "but other inputs");
        VERIFY_HOLDS(refusalOf([&] { revisionOf(*prepare(scene), "A", "", ""); }), "issued already");
    }

    static void eachChangeIsListedByItsTag() {
        Scene scene = issued();
        scene.alarms[1].at = scene.alarms[1].at + Vec2{0.3, 0.4};
        scene.alarms[2].level_dba = 96;
        scene.alarms[0] = sounderAt("a", {2, 2}, 90);
        scene = loadScene(savedScene(scene));
        const auto changes_of = [](const Scene& now) {
            std::string text;
            const auto world = prepare(now);
            for (const DeviceChange& change : revisionStateOf(*world).changes) {
                text += change.device.tag + ' ' + change.text.substr(0, change.text.find(':')) + '|';
            }
            return text;
        };
        QCOMPARE(changes_of(scene), "A4 Added|A2 Moved 0.50 m.|A3 Was|A1 Removed|");
        // The next revision still shows what it changed.
        scene.documents.revisions.push_back(revisionOf(*prepare(scene), "B", "2026-02-01", ""));
        QCOMPARE(revisionStateOf(*prepare(scene)).title(), "Revision B");
        QCOMPARE(changes_of(scene), "A4 Added|A2 Moved 0.50 m.|A3 Was|A1 Removed|");
    }

    static void aWarningThatManyRoomsShareIsGivenOnce() {
        Problems problems;
        for (const char* id : {"a", "b", "c", "d", "e"}) {
            problems.warn({"room", id}, "The same.");
            problems.error({"door", id}, "The same.");
        }
        const std::vector<ProblemGroup> groups = groupedProblems(problems.all());
        QCOMPARE(groups.size(), 6U);
        QCOMPARE(groups[0].subjects, "room 'a', 'b', 'c' and 2 more");
    }

    static void revisionsAreNamedInSequence() {
        QCOMPARE(nextRevisionName({}), "A");
        for (const auto& [last, next] : {std::pair{"A", "B"}, {"P09", "P10"}, {"3", "4"}, {"Z", "ZA"}}) {
            QCOMPARE(nextRevisionName({.revisions = {{.name = last}}}), next);
        }
    }

    static void aTickIsLostWhenItsFiguresChange() {
        Scene scene = issued();
        RuleSet rules = rulesOf(*prepare(scene));
        for (const ChecklistEntry& entry : checklistOf(*prepare(scene), rules)) {
            QVERIFY(!entry.is_confirmed);
            QVERIFY(entry.source.find("from memory") == std::string::npos);
            scene.documents.confirmed.push_back(entry.key);
        }
        VERIFY_HOLDS(checklistOf(*prepare(scene), rules).front().figures, "75 dBA");
        VERIFY_HOLDS(checklistSummary(checklistOf(*prepare(scene), rules)), "have been confirmed");
        rules.sleeping_dba = 70;
        VERIFY_HOLDS(checklistSummary(checklistOf(*prepare(scene), rules)), "1 of the ");
    }

    static void aCareHomeIsJudgedAsAnInstitution() {
        Scene scene = careWard(3);
        scene.groups = {residents("residents", {0}, Mobility::Walking)};
        scene.groups[0].asleep = true;
        const auto travel_limit_m = [&scene] {
            const EscapeInput input = escapeInputOf(*prepare(scene));
            return classifyRooms(input).front().limits.travel_m;
        };
        QCOMPARE(travel_limit_m(), 18.0);
        scene.groups[0].goal = Goal::Outside;
        QCOMPARE(travel_limit_m(), 35.0);
        // A resident who is asleep in the lounge does not lower its occupant load.
        scene.groups[0].goal = Goal::NextCompartment;
        const Index lounge = indexOf(scene.storeys[0].rooms, "b0");
        scene.storeys[0].rooms[lounge].use = "living";
        const EscapeInput input = escapeInputOf(*prepare(scene));
        QCOMPARE(classifyRooms(input).at(lounge).category->id, "lounge");
    }

    static void aCircuitKeepsToZonesThatSoundTogether() {
        Scene scene = careWard(3);
        scene.alarms = {sounderAt("a", {2, 1}, 90), sounderAt("b", {10, 1}, 90), sounderAt("c", {14, 1}, 90),
                        sounderAt("d", {26, 1}, 90)};
        scene.zones = suggestZones(*prepare(scene));
        scene.cause_and_effect = matrixFor(scene, EvacuationStrategy::Horizontal, 0);
        const auto warnings = [&scene] { return problemText(checkCircuits(*prepare(scene)).warnings); };
        suggestWiring(*prepare(scene), CircuitClass::B).applyTo(scene);
        QCOMPARE(scene.circuits.size(), 3U);
        QVERIFY(warnings().find("addressable") == std::string::npos);
        scene.circuits = {{.id = "all", .devices = {"a", "b", "c", "d"}}};
        VERIFY_HOLDS(warnings(), "addressable");
        scene.cause_and_effect = matrixFor(scene, EvacuationStrategy::Simultaneous, 0);
        QVERIFY(warnings().find("addressable") == std::string::npos);
    }

    static void aVoiceAlarmsBatteryLastsFifteenMinutes() {
        Scene scene = hall(10, 10, 1);
        scene.settings.rules = "nfpa72";
        scene.alarms = {sounderAt("a", {5, 5}, 90)};
        scene.circuits = {{.id = "c", .devices = {"a"}}};
        const auto alarm_minutes = [&scene] {
            const CircuitCheck check = checkCircuits(*prepare(scene));
            return 60 * (check.battery_ah / 1.2 - 24 * check.standby_a) / check.alarm_a;
        };
        VERIFY_NEAR(alarm_minutes(), 5, 1e-6);
        scene.alarms = {{.id = "a", .at = {5, 5}, .product = "horn-loudspeaker", .tap_w = 15}};
        scene.circuits[0].line_v = 100;
        VERIFY_NEAR(alarm_minutes(), 15, 1e-6);
    }

    static void worksAreNumberedAsTheyAreFirstCited() {
        Citations citations;
        QCOMPARE(citations.cited("NFPA 72 and BS 5839-1."), "NFPA 72 [1] and BS 5839-1 [2].");
        QCOMPARE(citations.cited("BS 5839-1 again."), "BS 5839-1 [2] again.");
        QCOMPARE(citations.references().size(), 2U);
        VERIFY_HOLDS(citations.references()[0], "NFPA 72");
    }

    static void twoStagesNeedZonesThatFollowTheCompartments() {
        Scene scene = careWard(3);
        scene.zones = suggestZones(*prepare(scene));
        QCOMPARE(scene.zones.size(), 3U);
        for (Index i = 0; i < scene.zones.size(); ++i) {
            QCOMPARE(scene.zones[i].id, scene.compartments[i].id);
            QVERIFY(std::ranges::is_permutation(scene.zones[i].rooms, scene.compartments[i].rooms));
        }
        scene.cause_and_effect = matrixFor(scene, EvacuationStrategy::TwoStage, 180);
        VERIFY_HOLDS(strategyOf(*prepare(scene)).front(), "two stages");
        // A horizontal strategy never evacuates a zone for a fire in another.
        for (const CauseAndEffect& row : matrixFor(scene, EvacuationStrategy::Horizontal, 180)) {
            QVERIFY(row.signal == AlarmSignal::Alert || (row.causes.size() == 1 && row.zones == row.causes));
        }
        // With one zone, the second stage starts with the first.
        scene.zones.resize(1);
        scene.cause_and_effect = matrixFor(scene, EvacuationStrategy::TwoStage, 180);
        VERIFY_HOLDS(strategyOf(*prepare(scene)).front(), "one stage");
    }
};

EARSHOT_TEST(IssueTest);

}  // namespace earshot::test

#include "issue_test.moc"
