#include "core/project/tags.h"

#include <set>

#include "core/project/file/project_file.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class TagsTest : public QObject {
    Q_OBJECT

    static Project threeAlarms() {
        Project project{hall(20, 10, 1)};
        project.base.alarms = {sounderAt("a", {2, 2}, 90), sounderAt("b", {8, 2}, 90), sounderAt("c", {14, 2}, 90)};
        project.base.detectors = {{.id = "d", .at = {5, 5}}};
        tagDevices(project);
        return project;
    }

    static std::string tagsOf(const Scene& scene) {
        std::string tags;
        for (const Alarm& alarm : scene.alarms) {
            tags += alarm.tag + ' ';
        }
        return tags;
    }

private slots:
    static void aDeletedDevicesTagIsNeverUsedAgain() {
        Project project = threeAlarms();
        QCOMPARE(tagsOf(project.base), "A1 A2 A3 ");
        QCOMPARE(project.base.detectors[0].tag, "D1");
        project.base.alarms.pop_back();
        project.base.alarms.erase(project.base.alarms.begin());
        Scene saved = loadScene(savedScene(project.base));
        QCOMPARE(tagsOf(saved), "A2 ");
        saved.alarms.insert(saved.alarms.begin(), sounderAt("new", {3, 3}, 90));
        QCOMPARE(tagsOf(loadScene(savedScene(saved))), "A4 A2 ");
    }

    static void aCopyGetsATagOfItsOwn() {
        Project project = threeAlarms();
        project.base.alarms.push_back(project.base.alarms[0]);
        project.base.alarms.back().id = "copy";
        project.base.alarms[1].tag = "L1/017";
        tagDevices(project);
        QCOMPARE(tagsOf(project.base), "A1 L1/017 A3 A4 ");
        VERIFY_HOLDS(refusalOf([&] { requireFreeTag(project.base, project.base.detectors[0], "A3"); }), "A3");
    }

    static void tagsSurviveRandomEditsOfEveryDesign() {
        for (unsigned seed = 1; seed <= 20; ++seed) {
            std::mt19937 random(seed);
            Project project = threeAlarms();
            addVariant(project, kDesigns, "other", "base");
            std::map<std::string, std::string> tag_of_id{{"a", "A1"}, {"b", "A2"}, {"c", "A3"}};
            for (int edit = 0; edit < 25; ++edit) {
                Scene scene = resolve(project, {.design = random() % 2 == 0 ? "base" : "other"});
                if (random() % 3 == 0 && !scene.alarms.empty()) {
                    scene.alarms.erase(scene.alarms.begin() + static_cast<int>(random() % scene.alarms.size()));
                } else {
                    scene.alarms.push_back(sounderAt("n" + std::to_string(edit), {uniform(random, 1, 19), 5}, 90));
                }
                storeScene(project, scene);
                tagDevices(project);
                project = parseProject(formatProject(project, "p.json"), "p.json");
                for (const char* design : {"base", "other"}) {
                    for (const Alarm& alarm : resolve(project, {.design = design}).alarms) {
                        QCOMPARE(tag_of_id.try_emplace(alarm.id, alarm.tag).first->second, alarm.tag);
                    }
                }
            }
            std::set<std::string> tags;
            for (const auto& [id, tag] : tag_of_id) {
                QVERIFY2(!tag.empty() && tags.insert(tag).second, tag.c_str());
            }
        }
    }
};

EARSHOT_TEST(TagsTest);

}  // namespace earshot::test

#include "tags_test.moc"
