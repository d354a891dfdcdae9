#include "core/assessment/survey_file.h"
#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/project/design_option.h"
#include "core/project/file/project_file.h"
#include "core/project/file/readings_file.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class UserTextTest : public QObject {
    Q_OBJECT

    /// One word, with its accent as part of the letter and as a mark of its own.
    static std::string composed() { return "caf\u00E9"; }
    static std::string decomposed() { return "cafe\u0301"; }

    static Scene cafe() {
        Scene scene = hall(10, 4, 1);
        scene.storeys[0].id = scene.storeys[0].rooms[0].id = decomposed();
        scene.groups = {crowd({composed()}, 2, 1.2)};
        return loadScene(savedScene(scene));
    }

private slots:
    static void aFormulaAfterSpaceIsEscapedAndReadBack() {
        for (const std::string space : {"", " ", "   ", "\u00A0", "\u3000", "\u200B", "\uFEFF", " \n", "\v"}) {
            for (const char* sign : {"=", "+", "-", "@", "＝", "＠"}) {
                const std::string field = csvText(space + sign + "SUM(A1)");
                QVERIFY2(field.starts_with("'") || field.starts_with("\"'"), field.c_str());
                QVERIFY(!parseCsv(field, ',').at(0).fields.at(0).starts_with('\''));
            }
        }
        QCOMPARE(csvText(" @a"), "' @a");
        QCOMPARE(parseCsv("' @a", ',').at(0).fields.at(0), " @a");
        QCOMPARE(csvText(" room @ 2"), " room @ 2");
    }

    static void aScenesIdsMatchInEitherForm() {
        Scene scene = cafe();
        QCOMPARE(scene.storeys[0].rooms[0].id, composed());
        QVERIFY(!prepare(scene)->problems.hasErrors());
        scene.storeys[0].rooms.push_back({.id = decomposed(), .outline = rectangle(0, 5, 4, 9)});
        VERIFY_HOLDS(problemText(loadScene(savedScene(scene))), "Another room has the same id");
    }

    static void aPathKeepsItsBytes() {
        Scene scene = hall(10, 4, 1);
        scene.underlays = {{.id = "plan", .file = {scratchPath(decomposed() + ".png")}}};
        QCOMPARE(loadScene(savedScene(scene)).underlays.at(0).file.path, scene.underlays[0].file.path);
    }

    static void anOptionFindsAnIdInEitherForm() {
        const DesignOption option = parseOption(decomposed() + ": rooms." + decomposed() + ".height_m=2.5");
        QCOMPARE(option.name, composed());
        QVERIFY(sceneOfOption({cafe()}, {}, scratchPath("scene.json"), option).storeys[0].rooms[0].height_m == 2.5);
    }

    static void readingsMatchInEitherForm() {
        const std::string csv = "id,storey,x,y,dba\n" + decomposed() + ",CAFE\u0301,1,1,60\n";
        const Reading reading = parseReadings(csv, "meter.csv", cafe()).at(0);
        QVERIFY(reading.id == composed());
        QVERIFY(reading.storey == composed());
        VERIFY_HOLDS(
            refusalOf([&] { parseReadings(csv + composed() + ',' + composed() + ",2,2,60\n", "meter.csv", cafe()); }),
            "An earlier reading is also called");
    }

    static void surveyAnswersMatchInEitherForm() {
        writeFile(scratchPath("survey.csv"), "r\u00E9ponse,lieu\n\u00E9vacuer," + composed() + "\ne\u0301vacuer," +
                                                 decomposed() + "\n\u00C9vacuer,rue\n");
        Problems warnings;
        const Survey survey = loadSurvey(scratchPath("survey.csv"), {.answer = "re\u0301ponse"}, warnings);
        QVERIFY(survey.answer.values == std::vector<std::string>{"\u00E9vacuer"});
        QVERIFY((survey.questions.at(0).values == std::vector<std::string>{composed(), "rue"}));
    }
};

EARSHOT_TEST(UserTextTest);

}  // namespace earshot::test

#include "user_text_test.moc"
