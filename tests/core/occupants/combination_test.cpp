#include "core/occupants/decision/combination.h"

#include "core/project/file/catalogue_files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class CombinationTest : public QObject {
    Q_OBJECT

    using Scores = std::vector<std::pair<std::string, double>>;

    static std::vector<EventKind> kinds(const std::vector<std::string>& names) {
        return eventsKnownTo({.knows = names}, installedCatalogue());
    }
    static std::vector<EventKind> kuipers() { return kinds({"bomb", "firework", "grill", "drums", "spotlight"}); }

    static void give(std::vector<Percept>& percepts, const std::string& kind, Vec3 at,
                     const std::string& without = {}) {
        const EventKind known = kinds({kind}).at(0);
        for (const EventCue& cue : known.cues) {
            if (cue.type != without) {
                percepts.push_back({cue.sense, cue.type, cue.intensity.value_or(0), at});
            }
        }
    }

    static void expect(const std::vector<Percept>& percepts, const Scores& scores, Index chosen) {
        const std::vector<Belief> beliefs = combine(percepts, kuipers(), {});
        QVERIFY(beliefs.size() >= scores.size());
        for (Index i = 0; i < scores.size(); ++i) {
            QCOMPARE(kuipers().at(beliefs[i].kind).id, scores[i].first);
            VERIFY_NEAR(beliefs[i].score, scores[i].second, 0.001);
            QCOMPARE(beliefs[i].is_chosen, i < chosen);
        }
    }

private slots:
    // The figures are those of Kuiper and Wenkstern's four scenarios.
    static void threePlaces() {
        std::vector<Percept> percepts;
        give(percepts, "grill", {0, 0, 0});
        give(percepts, "drums", {10, 0, 0});
        give(percepts, "spotlight", {0, 10, 0});
        expect(percepts,
               {{"grill", 186.743},
                {"drums", 150.632},
                {"spotlight", 95},
                {"bomb", 17.516},
                {"firework", 16.625},
                {"firework", 7.656},
                {"bomb", 6.682},
                {"firework", 5.636},
                {"bomb", 3.675}},
               3);
    }

    static void onePlace() {
        std::vector<Percept> percepts;
        for (const char* kind : {"grill", "drums", "spotlight"}) {
            give(percepts, kind, {});
        }
        expect(percepts,
               {{"grill", 186.743}, {"drums", 150.632}, {"spotlight", 95}, {"firework", 89.751}, {"bomb", 83.617}}, 1);
    }

    static void aBombWithAndWithoutItsSmoke() {
        std::vector<Percept> percepts;
        give(percepts, "bomb", {}, "smoke");
        expect(percepts, {{"bomb", 184.121}, {"spotlight", 44.333}, {"drums", 26.711}, {"firework", 15.531}}, 1);
        give(percepts, "bomb", {});
        expect(percepts, {{"bomb", 273.244}}, 1);
    }

    static void aBoomAlone() {
        expect({{SenseChannel::Hearing, "boom", 130, Vec3{}}},
               {{"bomb", 15.114}, {"drums", 11.605}, {"firework", 9.188}}, 1);
    }

    static void anAlarmAloneIsLessConvincingThanWithSmoke() {
        const std::vector<EventKind> knowledge_base = kinds(Group().knows);
        std::vector<Percept> percepts{{SenseChannel::Hearing, "alarm"}};
        const auto best = [&] { return knowledge_base.at(combine(percepts, knowledge_base, {}).at(0).kind).id; };
        QCOMPARE(best(), "alarm-test");
        percepts.push_back({SenseChannel::Smell, "smoke", 20});
        QCOMPARE(best(), "burnt-toast");
        percepts.push_back({SenseChannel::Sight, "smoke", 50});
        QCOMPARE(best(), "fire");
        VERIFY_NEAR(combine(percepts, knowledge_base, {}).at(0).score, (70 + 30 + 95) * 3 / 4.0, 1e-9);
        VERIFY_NEAR(combine(percepts, knowledge_base, {.sight_trust = 0.5}).at(0).score, (70 + 30 + 50) * 3 / 4.0,
                    1e-9);
    }

    static void nothingPerceivedOrKnownGivesNoBelief() {
        QVERIFY(combine({}, kuipers(), {}).empty());
        QVERIFY(combine(std::vector<Percept>{{SenseChannel::Hearing, "alarm"}}, {}, {}).empty());
    }
};

EARSHOT_TEST(CombinationTest);

}  // namespace earshot::test

#include "combination_test.moc"
#include "core/project/catalogue_use.h"
