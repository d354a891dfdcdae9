#include <QJsonArray>
#include <QPdfDocument>
#include <QPdfSelection>
#include <QXmlStreamReader>
#include <fmt/format.h>

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/project/file/project_file.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/study_scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/metric_text.h"
#include "ui/views/plan/plan_style.h"

namespace earshot::test {

class ReportTest : public QObject {
    Q_OBJECT

    /// Writes a report, and gives the text of its pages.
    static std::vector<std::string> pagesOf(const std::vector<std::string>& more, const Scene& scene) {
        std::vector<std::string> words{"report", savedScene(scene), "--out", scratchPath("report.pdf")};
        words.insert(words.end(), more.begin(), more.end());
        if (const ProgramResult result = runProgram(words); result.status != 0) {
            throw std::runtime_error(result.errors);
        }
        return pagesOfReport();
    }

    /// The text of each page of the last report, with single spaces.
    static std::vector<std::string> pagesOfReport() {
        QPdfDocument pdf;
        pdf.load(QString::fromStdString(scratchPath("report.pdf")));
        std::vector<std::string> pages(static_cast<Index>(pdf.pageCount()));
        for (Index page = 0; page < pages.size(); ++page) {
            pages[page] = pdf.getAllText(static_cast<int>(page)).text().simplified().toStdString();
        }
        return pages;
    }

    static std::string whole(const std::vector<std::string>& pages) { return fmt::format("{}", fmt::join(pages, " ")); }

    /// Its text, or "broken" unless it is well-formed.
    static std::string textOfSvg(const std::filesystem::path& path) {
        QXmlStreamReader reader(QByteArray::fromStdString(readTextFile(path)));
        QString text;
        while (!reader.atEnd()) {
            text += reader.readNext() == QXmlStreamReader::Characters ? reader.text().toString() : QString();
        }
        return reader.hasError() ? "broken" : text.toStdString();
    }

    static Scene awkward() {
        Scene scene = smallHostel();
        scene.name = std::string(kAwkwardName) + '\x01';
        scene.alarms[0].id = kAwkwardName;
        scene.storeys[0].rooms[indexOf(scene.storeys[0].rooms, "corridor")].id = "=A1<i>&";
        scene.fires = {{.id = "bin", .at = {11, 1}, .growth = Growth::Fast}};
        scene.settings.detection_s = 0;
        return scene;
    }

private slots:
    static void aReportInFeetHasNoMetricQuantityButTheUsersOwn() {
        Scene scene = loadScene(sourcePath("scenes/office.json"));
        scene.units = UnitSystem::Imperial;
        scene.name = "The 50 m pool";
        scene.settings.duration_s = 20;
        // The source of a catalogue entry is quoted as it is written.
        scene.catalogue = prepare(scene)->catalogue;
        for (auto& entry : scene.catalogue.constructions) {
            entry.source = "A test.";
        }
        std::string text = whole(pagesOf({"--runs", "2", "--client", "The 100 m Club"}, scene));
        for (const std::string own : {"The 50 m pool", "The 100 m Club"}) {
            VERIFY_HOLDS(text, own);
            text = QString::fromStdString(text).remove(QString::fromStdString(own)).toStdString();
        }
        QVERIFY2(metricQuantitiesIn(text).isEmpty(), qPrintable(metricQuantitiesIn(text)));
        VERIFY_HOLDS(text, "Level of all alarms at 4.9 ft");
        VERIFY_HOLDS(text, "Feet; the scene's Y axis is up");
        VERIFY_HOLDS(text, "air over 140 °F");
    }

    static void oneLuckySeedDoesNotMakeTheFrontPageGreen() {
        Scene scene = smallHostel();
        scene.groups[0].count = 1;
        scene.alarms[0].sound = Tone{.tone_hz = 3100};
        const auto sleeps_on = [&scene] {
            return runProgram({"run", savedScene(scene), "--json"}).json()["out"].toInt() == 0;
        };
        // The first seed that wakes the sleeper, and that is followed by one that does not.
        for (bool woke = false; scene.settings.seed < 50; ++scene.settings.seed) {
            const bool wakes = !sleeps_on();
            if (std::exchange(woke, wakes) && !wakes) {
                break;
            }
        }
        --scene.settings.seed;
        const std::string front = pagesOf({"--runs", "2"}, scene).at(0);
        VERIFY_HOLDS(front, "Not in every run 0.5 of 1 people never learn");
    }

    static void itAgreesWithTheOtherCommands() {
        Scene scene = smallHostel();
        scene.alarms[0].sound = Tone{.tone_hz = 3100};
        const QJsonObject coverage = runProgram({"coverage", savedScene(scene), "--rules", "nfpa72", "--json"}).json();
        const QJsonObject study = runProgram({"study", savedScene(scene), "--runs", "12", "--out", scratchPath("study"),
                                              "--json", "--option", "day: groups.*.asleep=false"})
                                      .json();
        const std::vector<std::string> pages =
            pagesOf({"--rules", "nfpa72", "--study", scratchPath("study"), "--client", "A & B"}, scene);
        double least_db = kInfinity;
        int failing = 0;
        for (const auto& room : coverage["rooms"].toArray()) {
            least_db = std::min(least_db,
                                room.toObject()["worst_dba"].toDouble() - room.toObject()["required_dba"].toDouble());
            failing += room.toObject()["passed"].toBool() ? 0 : 1;
        }
        VERIFY_HOLDS(pages[0], fmt::format("{} of 4 rooms fail the audibility rules of NFPA 72", failing));
        VERIFY_HOLDS(pages[0], "2019");
        VERIFY_HOLDS(pages[0], fmt::format("{:.1f} dB, in b", -std::floor(10 * least_db + 1e-6) / 10));
        VERIFY_HOLDS(pages[0], fmt::format("in {} of 12 runs", study["runs_with_people_inside"].toInt()));
        VERIFY_HOLDS(pages[0], "For A & B");
        VERIFY_HOLDS(whole(pages), "1:100 at A4");
        for (const char* part :
             {"Device schedule", "Who does not hear or wake", "% would wake)", "Difference from as drawn",
              "Recognition", "Bruck and Thomas", "ordinary-door", "Limits of the models", "Approved by"}) {
            VERIFY_HOLDS(whole(pages), part);
        }
        for (Index page = 0; page < pages.size(); ++page) {
            VERIFY_HOLDS(pages[page], study["input_hash"].toString().toStdString());
            VERIFY_HOLDS(pages[page], fmt::format("Page {} of {}", page + 1, pages.size()));
        }
    }

    static void aPassIsNeverStatedWithoutRuleEditionAndMargin() {
        Scene scene = hall(10, 10, 1);
        scene.alarms = {sounderAt("a", {5, 5}, 100, {.tone_hz = 800})};
        const std::vector<std::string> pages = pagesOf({}, scene);
        VERIFY_HOLDS(pages[0], "Every room meets the audibility rules of BS 5839-1:2025 The least margin is +");
        VERIFY_HOLDS(pages[0], "no occupants");
        QVERIFY(whole(pages).find("omplian") == std::string::npos);
        const std::vector<std::string> direct = pagesOf({"--runs", "2"}, underDirectModel(smallHostel()));
        VERIFY_HOLDS(direct[0], "Not judged");
        QVERIFY(whole(direct).find("Pass") == std::string::npos);
        scene.name.clear();
        VERIFY_HOLDS(pagesOf({}, scene)[0], "Untitled building");
    }

    static void tenabilityIsClaimedOnlyWhileTheSmokeIsFollowed() {
        Scene scene = smallHostel();
        scene.groups[0].asleep = false;
        scene.fires = {{.id = "bin", .at = {11, 1}, .start_s = 1000}};
        scene.settings.detection_s = 0;
        const std::vector<std::string> pages = pagesOf({"--runs", "2"}, scene);
        VERIFY_HOLDS(pages[0], "The margin is too small");
        VERIFY_HOLDS(pages[0], "still tenable at 80 s, where the smoke is no longer followed");
        VERIFY_HOLDS(pages[0], "after it is taken to be detected");
    }

    static void eachScenarioHasItsMarginsAndPlans() {
        const std::string scene = scratchPath("scenarios.json");
        writeFile(scene, R"({"earshot": 1, "settings": {"duration_s": 120, "acoustics": "direct"},
            "storeys": [{"id": "g", "rooms": [{"id": "hall", "outline": [[0, 0], [8, 0], [8, 4], [0, 4]]}],
                         "doors": [{"id": "out", "from": [8, 1], "to": [8, 2], "exit": true}]}],
            "groups": [{"id": "staff", "at": [[6, 2]], "pre_movement_s": 5}],
            "fires": [{"id": "bin", "at": [1, 1]}], "probes": [{"id": "middle", "at": [4, 2]}],
            "detectors": [{"id": "ceiling", "at": [2, 2]}],
            "scenarios": [{"id": "fast", "fires": [{"id": "sofa", "at": [1, 3], "growth": "fast"}]}]})");
        QCOMPARE(runProgram({"study", scene, "--all", "--runs", "2", "--out", scratchPath("all")}).status, 0);
        QCOMPARE(
            runProgram({"report", scene, "--study", scratchPath("all"), "--out", scratchPath("report.pdf")}).status, 0);
        const std::string text = whole(pagesOfReport());
        for (const char* part :
             {"ASET, RSET and margin by room: 'base / fast'", "ASET (s): 'as drawn'", "RSET (s): 'base / fast'",
              "Margin, ASET less RSET (s): 'base / fast'", "ceiling detector", "HRR as burnt", "FED at the probes"}) {
            VERIFY_HOLDS(text, part);
        }
    }

    static void theFrontPageLeadsWithTheWorstFact() {
        const Scene scene = loadScene(sourcePath("tests/app/verdicts/no-detector.json"));
        for (const char* runs : {"0", "2"}) {
            const std::string front = pagesOf({"--runs", runs}, scene)[0];
            QVERIFY(front.find("The alarm never sounds: nothing detects the fire") < front.find("Do the rooms meet"));
            QVERIFY(front.find("The alarms alert all") == std::string::npos);
        }
        Scene detected = scene;
        detected.detectors = {{.id = "d", .at = {2, 4}}};
        const std::string text = whole(pagesOf({"--runs", "2"}, detected));
        VERIFY_HOLDS(text, "600 s, or 60 s in the room of the fire");
        VERIFY_HOLDS(text, "The pre-movement times that were used");
        VERIFY_HOLDS(pagesOf({"--runs", "0"}, loadScene(sourcePath("tests/app/verdicts/exit-in-air.json")))[0],
                     "30 m above the ground");
    }

    static void aRoomThatWasNeverLeftHasTheLongestBar() {
        Scene scene = loadScene(sourcePath("tests/app/verdicts/no-detector.json"));
        scene.groups.push_back(walkers({{10, 1}}, 1));
        QCOMPARE(runProgram({"charts", savedScene(scene), "--runs", "1", "--out", scratchPath("bars")}).status, 0);
        const QStringList rows =
            QString::fromStdString(readTextFile(scratchPath("bars/time-available.csv"))).trimmed().split('\n');
        QVERIFY(rows.size() == 3);
        QVERIFY(rows[1].startsWith("bed: NEVER LEFT"));
        const auto bar = [&rows](int row, int column) { return rows[row].section(',', column, column).toDouble(); };
        QVERIFY(bar(1, 1) > std::max({bar(1, 2), bar(2, 1), bar(2, 2)}));
    }

    static void theSummaryKeepsToOnePage() {
        Scene scene = awkward();
        scene.name = std::string(3000, 'W');
        scene.storeys[0].rooms[indexOf(scene.storeys[0].rooms, "=A1<i>&")].id = scene.name;
        runProgram({"study", savedScene(scene), "--runs", "2", "--out", scratchPath("many"), "--vary",
                    "settings.alarm_delay_s=1,2,3,4,5,6,7"});
        VERIFY_HOLDS(pagesOf({"--study", scratchPath("many"), "--client", scene.name}, scene)[0],
                     "which cover only the variation between runs.");
    }

    static void namesStayTextInEveryFile() {
        VERIFY_HOLDS(pagesOf({"--runs", "3"}, awkward())[0], "=1+1 <b>R&D</b> 'a' \"b\" $(touch x) `y` %1 %a");
        const std::string scene = savedScene(awkward());
        const QJsonArray charts =
            runProgram({"charts", scene, "--runs", "3", "--format", "svg", "--out", scratchPath("charts"), "--json"})
                .json()["files"]
                .toArray();
        QCOMPARE(charts.size(), 8);
        for (const auto& file : charts) {
            VERIFY_HOLDS(textOfSvg(file.toString().toStdString()), "<b>R&D</b>");
            QVERIFY(readTextFile(file.toString().toStdString()).find("<image") == std::string::npos);
        }
        VERIFY_HOLDS(textOfSvg(scratchPath("charts/room-margins.svg")), "=A1<i>&");
        VERIFY_HOLDS(readTextFile(scratchPath("charts/room-margins.csv")), "'=A1<i>&");
        runProgram({"plan", scene, "--out", scratchPath("plan.svg")});
        VERIFY_HOLDS(textOfSvg(scratchPath("plan.svg")), "=A1<i>&");
        runProgram({"devices", scene, "--out", scratchPath("devices.csv")});
        VERIFY_HOLDS(readTextFile(scratchPath("devices.csv")), "A1,\"'=1+1");
        runProgram({"devices", scene, "--out", scratchPath("devices.dxf")});
        VERIFY_HOLDS(readTextFile(scratchPath("devices.dxf")), "\\U+00251 \\U+0025a \\U+005EJ \\U+005CP \\U+00E9\n");
    }

    static void aPlanMeasuresTrueOnPaper() {
        const std::string scene = savedScene(Placing{.shift = {500000, 5400000}}(hall(30, 12, 1)));
        QCOMPARE(
            runProgram({"plan", scene, "--out", scratchPath("plan.pdf"), "--map", "none", "--scale", "200"}).status, 0);
        QPdfDocument pdf;
        pdf.load(QString::fromStdString(scratchPath("plan.pdf")));
        VERIFY_NEAR(pdf.pagePointSize(0).width() / 72 * 25.4, 297, 0.3);
        // Ten pixels to the millimetre. Between the outer faces of its walls, the hall is 30.24 m long.
        const QImage page = pdf.render(0, {2970, 2100});
        std::vector<int> dark;
        for (int x = 0; x < page.width(); ++x) {
            if (qAlpha(page.pixel(x, 800)) > 128 && qGray(page.pixel(x, 800)) < 128) {
                dark.push_back(x);
            }
        }
        VERIFY_NEAR((dark.back() - dark.front() + 1) / 10.0, 1000 * (30 + 2 * kPlanOuterWallM) / 200, 0.3);
        VERIFY_HOLDS(
            runProgram({"plan", scene, "--out", scratchPath("plan.pdf"), "--paper", "a4", "--scale", "50"}).errors,
            "It does at 1:125");
    }

    static void aLabelKeepsWithinABentCorridor() {
        const Room bend{.id = "Westpassage", .outline = {{0, 0}, {30, 0}, {30, 1.2}, {2, 1.2}, {2, 20}, {0, 20}}};
        const std::string scene =
            savedScene(flat({bend}, {{.id = "out", .from = {30, 0.1}, .to = {30, 1.1}, .exit = true}}));
        QCOMPARE(
            runProgram({"plan", scene, "--out", scratchPath("bend.pdf"), "--map", "none", "--scale", "250"}).status, 0);
        QPdfDocument pdf;
        pdf.load(QString::fromStdString(scratchPath("bend.pdf")));
        const auto start = static_cast<int>(pdf.getAllText(0).text().indexOf("Westpassage"));
        QVERIFY(start >= 0);
        // It runs up the wider leg, which is 8 mm across on paper.
        const QRectF label_pt = pdf.getSelectionAtIndex(0, start, 11).boundingRectangle();
        QVERIFY(label_pt.width() / 72 * 25.4 < 8);
        QVERIFY(label_pt.height() > label_pt.width());
    }

    static void devicesKeepTheScenesCoordinates() {
        Scene scene = Placing{.shift = {500000, 5400000}}(smallHostel());
        scene.storeys[0].elevation_m = 10;
        scene.alarms[0].facing_deg = 90;
        runProgram({"devices", savedScene(scene), "--out", scratchPath("devices.dxf")});
        VERIFY_HOLDS(readTextFile(scratchPath("devices.dxf")),
                     "INSERT\n8\nALARM-1-GROUND\n2\nEARSHOT-ALARM-AIMED\n10\n500006.0000\n20\n5400001.0000\n30\n12."
                     "3000\n50\n90\n");
    }

    static void aBadPathIsRefusedBeforeAnyRun() {
        for (const char* name : {"report.txt", "absent/report.pdf"}) {
            const ProgramResult result =
                runProgram({"report", savedScene(smallHostel()), "--out", scratchPath("") / name});
            QCOMPARE(result.status, 2);
            VERIFY_HOLDS(result.errors, name);
            QVERIFY(result.errors.find("runs done") == std::string::npos);
        }
    }
};

EARSHOT_TEST(ReportTest);

}  // namespace earshot::test

#include "report_test.moc"
