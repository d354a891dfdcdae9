#include <QProcess>
#include <QRegularExpression>
#include <fmt/format.h>

#include "core/assessment/survey_file.h"
#include "core/base/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class LearningTest : public QObject {
    Q_OBJECT

    static constexpr const char* kWeka = "/usr/share/java/weka.jar";

    /// Random answers that partly follow a rule, with some values missing.
    static Survey randomSurvey(std::mt19937& random) {
        Survey survey{.answer = {"answer", {"x", "y", "z"}}};
        for (Index q = 0, questions = 3 + random() % 5; q < questions; ++q) {
            survey.questions.push_back({fmt::format("q{}", q), {"a", "b", "c", "d"}});
            survey.questions.back().values.resize(2 + random() % 3);
        }
        const double missing = random() % 2 == 0 ? 0 : 0.1;
        for (Index count = 15 + random() % 300; count > 0; --count) {
            Response& response = survey.responses.emplace_back();
            for (const SurveyColumn& question : survey.questions) {
                response.values.push_back(random() % question.values.size());
            }
            response.answer =
                (uniform(random, 0, 1) < 0.3 ? random()
                                             : response.values[0] + response.values[1] * response.values[2]) %
                3;
            std::ranges::replace_if(response.values, [&](Index) { return uniform(random, 0, 1) < missing; }, kNone);
        }
        return survey;
    }

    static std::string arffOf(const Survey& survey) {
        std::string text = "@relation survey\n";
        for (const SurveyColumn& column : survey.questions) {
            text += fmt::format("@attribute {} {{{}}}\n", column.name, fmt::join(column.values, ","));
        }
        text += fmt::format("@attribute answer {{{}}}\n@data\n", fmt::join(survey.answer.values, ","));
        for (const Response& response : survey.responses) {
            for (Index q = 0; q < response.values.size(); ++q) {
                text += (response.values[q] == kNone ? "?" : survey.questions[q].values[response.values[q]]) + ',';
            }
            text += survey.answer.values[response.answer] + '\n';
        }
        return text;
    }

    /// One of Weka's own data sets, all of whose columns are nominal.
    static Survey surveyOfArff(const std::filesystem::path& file) {
        const auto fields = [](const QString& text) {
            std::vector<std::string> words;
            for (const QString& word : text.split(',')) {
                words.push_back(word.trimmed().remove('\'').toStdString());
            }
            return words;
        };
        Survey survey;
        for (const QString& line : QString::fromStdString(readTextFile(file)).split('\n')) {
            if (line.startsWith("@attribute", Qt::CaseInsensitive)) {
                survey.questions.push_back(
                    {fields(line.mid(10).section('{', 0, 0))[0], fields(line.section('{', 1).section('}', 0, 0))});
            } else if (line.contains(',') && !line.startsWith('%')) {
                Response& response = survey.responses.emplace_back();
                for (const std::string& word : fields(line)) {
                    const std::vector<std::string>& values = survey.questions.at(response.values.size()).values;
                    response.values.push_back(
                        word == "?" ? kNone : static_cast<Index>(std::ranges::find(values, word) - values.begin()));
                }
                response.answer = response.values.back();
                response.values.pop_back();
            }
        }
        survey.answer = survey.questions.back();
        survey.questions.pop_back();
        return survey;
    }

    static QString treeByWeka(const std::filesystem::path& arff) {
        QProcess weka;
        weka.start("java", {"-cp", kWeka, "weka.classifiers.trees.J48", "-no-cv", "-t", QString::fromStdString(arff)});
        weka.waitForFinished(-1);
        const QString tree = QString::fromUtf8(weka.readAllStandardOutput())
                                 .section("------------------\n", 1)
                                 .section("Number of Leaves", 0, 0);
        return tree.trimmed().remove(QRegularExpression("\\.0(?=[/)])"));
    }
    static QString ownTree(const Survey& survey) {
        return QString::fromStdString(treeText(survey, learnTree(survey))).trimmed();
    }

    static Survey read(const std::string& text, const SurveyOptions& options = {}) {
        writeFile(scratchPath("survey.csv"), text);
        Problems warnings;
        return loadSurvey(scratchPath("survey.csv"), options, warnings);
    }

private slots:
    static void theTreeIsThatOfWekaOnItsOwnData() {
        const std::filesystem::path folder = "/usr/share/doc/weka/examples";
        if (!std::filesystem::exists(folder / "soybean.arff")) {
            QSKIP("Weka's data sets are not installed");
        }
        int compared = 0;
        for (const char* name :
             {"contact-lenses.arff", "weather.nominal.arff", "soybean.arff", "vote.arff", "breast-cancer.arff"}) {
            if (std::filesystem::exists(folder / name)) {
                QCOMPARE(ownTree(surveyOfArff(folder / name)), treeByWeka(folder / name));
                ++compared;
            }
        }
        QVERIFY(compared >= 3);
    }

    static void theTreeIsThatOfWekaOnRandomSurveys() {
        if (!std::filesystem::exists(kWeka)) {
            QSKIP("Weka is not installed");
        }
        std::mt19937 random(5);
        for (int i = 0; i < 25; ++i) {
            const Survey survey = randomSurvey(random);
            writeFile(scratchPath("survey.arff"), arffOf(survey));
            QCOMPARE(ownTree(survey), treeByWeka(scratchPath("survey.arff")));
        }
    }

    static void accuracyIsOfResponsesThatWereHeldBack() {
        std::mt19937 random(1);
        Survey ruled{{{"q", {"a", "b"}}, {"noise", std::vector<std::string>(40)}}, {"answer", {"x", "y"}}};
        Survey noise = ruled;
        for (Index i = 0; i < 400; ++i) {
            ruled.responses.push_back({{i % 2, random() % 40}, i % 2});
            noise.responses.push_back({{i % 2, random() % 40}, random() % 2});
        }
        QCOMPARE(crossValidate(ruled, 1).confusion, (std::vector<std::vector<Index>>{{200, 0}, {0, 200}}));
        QCOMPARE(crossValidate(noise, 1).folds, 10U);
        VERIFY_NEAR(static_cast<double>(crossValidate(noise, 1).right), 200, 35);
    }

    static void aSurveyAsPeopleSaveItReadsLikeACleanOne() {
        const Survey clean = read("sight,place,action\nyes,work,escape\nno,home,carry_on\n,shop,investigate\n");
        QCOMPARE(clean.responses.at(2).values, (std::vector<Index>{kNone, 2}));
        QVERIFY(read("\xEF\xBB\xBF"
                     "Our survey;;;\r\nID;Saw ;Decision;\"Place\";\r\n1;Y;Evacuate;Work\r\n\r\n2;FALSE;Carry "
                     "on;HOME;\r\n3;n/a;investigate;Shopping\r\n4;yes;;work") == clean);
        QVERIFY(read("Survey, 3 May\nsight,place,action\nyes,work,escape\nno,home,carry_on\n,shop,investigate") ==
                clean);
        QVERIFY(read("sight\tage\tplace\taction\n1\t3\twork\tescape\n0\t4\thome\tcarry on\n?\t5\tshop\tinvestigate",
                     {.ignored = {"Age"}}) == clean);
    }

    static void aBadSurveyIsRefusedWithItsCause() {
        VERIFY_HOLDS(refusalOf([] { read(""); }), "no header row");
        VERIFY_HOLDS(refusalOf([] { read("sight,action\nyes,escape\n"); }), "two responses");
        VERIFY_HOLDS(refusalOf([] { read("sight,action\nyes,escape\nno,escape,now\n"); }), "Line 3");
        VERIFY_HOLDS(refusalOf([] { read("sight,action\nyes,\"escape\nno,escape\n"); }), "Line 2 has a quote");
        VERIFY_HOLDS(refusalOf([] { read("sight,saw,action\n"); }), "Two columns");
        VERIFY_HOLDS(refusalOf([] { read("sight,action\n", {.answer = "acton"}); }), "no column 'acton'");
        const Survey odd = read("sight,action\nyes,hide\nno,hide\n");
        VERIFY_HOLDS(refusalOf([&] { decisionTreeOf(odd, learnTree(odd), {}); }), "the answer 'hide'");
    }
};

EARSHOT_TEST(LearningTest);

}  // namespace earshot::test

#include "learning_test.moc"
