#include <QJsonArray>
#include <QPdfDocument>
#include <QXmlStreamReader>

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/export/documents/ifc_file.h"
#include "core/formats/step_file.h"
#include "core/import/meter_readings.h"
#include "core/project/file/project_file.h"
#include "tests/support/care_scenes.h"
#include "tests/support/office_files.h"
#include "tests/support/program.h"
#include "tests/support/random_scenario.h"
#include "tests/support/study_scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/metric_text.h"
#include "tests/ui/user.h"
#include "ui/report/drawings.h"
#include "ui/report/report.h"
#include "ui/report/schedule_files.h"
#include "ui/views/label_space.h"

namespace earshot::test {

/// The report's argument, its editable copy, the drawings and the schedules.
class DocumentsTest : public QObject {
    Q_OBJECT

    static ProgramResult succeed(const std::vector<std::string>& command) {
        const ProgramResult result = runProgram(command);
        return result.status == 0 ? result : throw std::runtime_error(result.errors);
    }

    static std::string pdfText(const std::string& name) { return textOfPdf(scratchPath(name)).toStdString(); }

    /// On a large page, the PDF reader puts spaces between letters.
    static std::string unspaced(std::string text) {
        std::erase(text, ' ');
        return text;
    }

    /// Returns the text of each XML part of an archive, and throws unless each is well-formed.
    static std::string textOfArchive(const std::string& name) {
        const std::string bytes = readBytes(scratchPath(name), 64);
        const std::vector<ZipListing> parts = listZip(bytes);
        QString text;
        for (Index i = 0; i < parts.size(); ++i) {
            QXmlStreamReader reader(QByteArray::fromStdString(unzipEntry(bytes, i, 64).value_or("")));
            while (parts[i].name.ends_with(".xml") && !reader.atEnd()) {
                text += reader.readNext() == QXmlStreamReader::Characters ? reader.text().toString() + ' ' : QString();
                if (reader.hasError() || reader.name() == QString("f")) {
                    throw std::runtime_error(parts[i].name + " is broken, or has a formula");
                }
            }
        }
        return text.toStdString();
    }

    /// A hall with two horn-strobes on a circuit of 100 m and 50 m, in two zones.
    static Scene wiredOffice() {
        Scene scene = rowOfRooms(2, 0.2);
        scene.storeys[0].doors.push_back({.id = "out", .from = {0, 1}, .to = {0, 2}, .exit = true});
        scene.settings.rules = "nfpa72";
        scene.alarms = {sounderAt(std::string(kAwkwardName), {1, 3}, 95), sounderAt("second", {6, 3}, 95)};
        for (Alarm& alarm : scene.alarms) {
            alarm.strobe_cd = 75;
            alarm.alarm_ma = 200;
        }
        scene.panel = ControlPanel{.at = {1, 0.5}};
        scene.circuits = {{.id = "nac", .devices = {scene.alarms[0].id, "second"}}};
        scene.circuits[0].lengths_m = {100, 50};
        scene.circuits[0].ohm_per_km = 10;
        scene.zones = {{"west", {"r0"}}, {"east", {"r1"}}};
        scene.cause_and_effect = {{.causes = {"west"}, .zones = {"west", "east"}},
                                  {.causes = {"east"}, .signal = AlarmSignal::Alert, .zones = {"west"}}};
        scene.call_points = {{.id = "pull", .at = {0.3, 2.3}}};
        scene.documents.client = kAwkwardName;
        return scene;
    }

private slots:
    static void theReportArguesItsCaseInOrderInBothFormats() {
        Scene scene = smallHostel();
        QImage logo(60, 20, QImage::Format_RGB32);
        logo.fill(Qt::magenta);
        logo.save(QString::fromStdString(scratchPath("logo.png")));
        scene.documents.logo = {scratchPath("logo.png")};
        scene.documents.text.scope = std::string(kAwkwardName) + "\n- An item.";
        // This is one paragraph of several pages.
        for (int word = 0; word < 3000; ++word) {
            scene.documents.text.conclusions += "word" + std::to_string(word) + ' ';
        }
        const std::string file = savedScene(scene);
        succeed({"revision", file, "--issue", "For approval", "--name", "P01", "--out", file});
        succeed({"report", file, "--runs", "2", "--out", scratchPath("r.pdf")});
        succeed({"report", file, "--runs", "2", "--out", scratchPath("r.odt")});
        for (const std::string& text : {pdfText("r.pdf"), textOfArchive("r.odt")}) {
            Index at = 0;
            for (const std::string_view part : {"Revision P01",
                                                "For approval",
                                                "1 Scope",
                                                kAwkwardName.data(),
                                                "An item.",
                                                "2 System category",
                                                "3 Evacuation strategy",
                                                "4 Acceptance criteria",
                                                "5 Scenarios",
                                                "6 Results",
                                                "Casualties",
                                                "7 Variations",
                                                "8 Conclusions",
                                                "word0 ",
                                                "word1500 ",
                                                "word2999",
                                                "Checklist of rule figures",
                                                "☐ No",
                                                "Appendix K References",
                                                "[1]"}) {
                at = text.find(part, at);
                QVERIFY2(at != std::string::npos, part.data());
            }
            QVERIFY(text.find("from memory") == std::string::npos);
            QVERIFY(text.find("to ?") == std::string::npos);
        }
        QPdfDocument pdf;
        pdf.load(QString::fromStdString(scratchPath("r.pdf")));
        QCOMPARE(pdf.render(0, {794, 1123}).pixelColor(90, 60), QColor(Qt::magenta));

        std::filesystem::remove(scratchPath("logo.png"));
        VERIFY_HOLDS(runProgram({"report", file, "--out", scratchPath("r.pdf")}).errors, "logo.png");
    }

    /// A smoke zone makes the hall untenable at a known time, and the walker needs 5 s and then 10 m at 1 m/s.
    static void oneTableHasEveryDesignAndScenario() {
        writeFile(scratchPath("cases.json"), R"({"earshot": 1, "settings": {"required_margin_s": 30},
            "storeys": [{"id": "g", "rooms": [{"id": "hall", "outline": [[0, 0], [12, 0], [12, 4], [0, 4]]}],
                         "doors": [{"id": "out", "from": [12, 1], "to": [12, 3], "exit": true, "leaf": "none"}]}],
            "groups": [{"id": "staff", "at": [[2, 2]], "pre_movement_s": 5, "speed_mps": 1, "aware": true}],
            "smoke_zones": [{"id": "z", "outline": [[0, 0], [12, 0], [12, 4], [0, 4]], "start_s": 60}],
            "scenarios": [{"id": "early", "change": {"smoke_zones": [{"id": "z", "start_s": 30}]}},
                          {"id": "worst", "change": {"smoke_zones": [{"id": "z", "start_s": 12}]}}]})");
        succeed({"report", scratchPath("cases.json"), "--runs", "2", "--out", scratchPath("r.pdf")});
        const std::string text = pdfText("r.pdf");
        VERIFY_HOLDS(text, "as drawn hall 60 16 +44 16 0.0 0.0 Pass");
        VERIFY_HOLDS(text, "base / early hall 30 16 +14 16 0.0 0.0 Not proven");
        VERIFY_HOLDS(text, "A pass in 0 of 2 other cases Failing: 'base / worst'");
        // A report on one case still compares them all.
        succeed(
            {"report", scratchPath("cases.json"), "--scenario", "worst", "--runs", "2", "--out", scratchPath("r.pdf")});
        VERIFY_HOLDS(pdfText("r.pdf"), "base / base hall 60 16 +44");
        VERIFY_HOLDS(pdfText("r.pdf"), "Smoke at 12 s, when 'hall' becomes untenable");
    }

    static void thoseInAPlaceOfSafetyAreNotShownAsLeftBehind() {
        Scene scene = careWard(2);
        scene.groups = {residents("residents", {1}, Mobility::Walking)};
        scene.fires = {candleIn(0)};
        succeed({"report", savedScene(scene), "--runs", "2", "--out", scratchPath("r.pdf")});
        const std::string text = pdfText("r.pdf");
        VERIFY_HOLDS(text.substr(text.find("Casualties")), " not reached 11 ≥ +");
        VERIFY_HOLDS(text, "0% not safe");
        for (const char* wrong : {"NEVER LEFT", "never left n", "not left unknown", "100% inside"}) {
            QVERIFY2(text.find(wrong) == std::string::npos, wrong);
        }
    }

    static void theDrawingsHaveEverySheetAndShowWhatChanged() {
        Scene scene = wiredOffice();
        scene.units = UnitSystem::Imperial;
        scene.documents.reference = "J7";
        const std::string file = savedScene(scene);
        succeed({"revision", file, "--issue", "For tender", "--out", file});
        scene = loadScene(file);
        scene.alarms[1].at.x += 2 * kFootM;
        scene.call_points.clear();
        succeed({"drawings", savedScene(scene), "--paper", "arch-d", "--out", scratchPath("d.pdf")});
        const std::string text = pdfText("d.pdf");
        for (const char* part :
             {"J7-FA-101", "Fire alarm layout: ground", "A2 · 75 cd", "Horn-strobe", "FACU", "Cable of nac",
              "1/4\" = 1'-0\" at ARCH D", "Zone plan", "YOU ARE HERE", "Cause-and-effect matrix", "Riser diagram",
              "Draft after revision A", "C1 removed", "Moved 2 ft.", "5 of 5", "=1+1 <b>R&D</b>"}) {
            QVERIFY2(unspaced(text).find(unspaced(part)) != std::string::npos, part);
        }
        QPdfDocument pdf;
        pdf.load(QString::fromStdString(scratchPath("d.pdf")));
        VERIFY_NEAR(pdf.pagePointSize(0).width() / 72, 36, 0.02);
        VERIFY_NEAR(pdf.pagePointSize(0).height() / 72, 24, 0.02);
        VERIFY_HOLDS(runProgram({"plan", savedScene(scene), "--out", scratchPath("d.pdf")}).errors,
                     "a set of drawings");
    }

    static void theArchitectsLinesArePrintedInGrey() {
        Scene scene = hall(10, 10, 1);
        const auto grey_pixels = [&scene] {
            succeed({"drawings", savedScene(scene), "--out", scratchPath("d.pdf")});
            QPdfDocument pdf;
            pdf.load(QString::fromStdString(scratchPath("d.pdf")));
            // This row crosses the hall below its label.
            const QImage page = pdf.render(0, {4200, 2970});
            int count = 0;
            for (int x = 900; x < 2600; ++x) {
                const QColor colour = page.pixelColor(x, 1900);
                count += colour.saturation() == 0 && colour.value() > 100 && colour.value() < 220 ? 1 : 0;
            }
            return count;
        };
        QCOMPARE(grey_pixels(), 0);
        writeFile(scratchPath("architect.dxf"), dxfOf("", "0 LINE 8 0 10 0 20 0 11 10 21 10"));
        scene.underlays = {{.id = "plan", .file = {scratchPath("architect.dxf")}, .width_m = 10}};
        QVERIFY(grey_pixels() > 0);
        std::filesystem::remove(scratchPath("architect.dxf"));
        VERIFY_HOLDS(succeed({"drawings", savedScene(scene), "--out", scratchPath("d.pdf")}).errors, "left off");
    }

    static void noTagCoversASymbolOrAnotherTag() {
        const QRectF sheet(0, 0, 900, 600);
        for (unsigned seed = 1; seed <= 10; ++seed) {
            std::mt19937 random(seed);
            LabelSpace space;
            std::vector<QRectF> boxes(150);
            for (QRectF& symbol : boxes) {
                symbol = {uniform(random, 0, 300), uniform(random, 0, 200), 22, 22};
                space.reserve(symbol);
            }
            for (Index i = 0; i < 150; ++i) {
                const QRectF tag = space.takeNear(boxes[i], {uniform(random, 20, 80), 14}, sheet).value_or(boxes[i]);
                QVERIFY(sheet.contains(tag));
                QVERIFY(std::ranges::none_of(boxes, [&tag](const QRectF& other) { return other.intersects(tag); }));
                boxes.push_back(tag);
            }
        }
    }

    static void theSchedulesAreInTheProjectsUnits() {
        Scene scene = wiredOffice();
        scene.units = UnitSystem::Imperial;
        const QJsonArray files = succeed({"schedules", savedScene(scene), "--out", scratchPath("s.csv"), "--json"})
                                     .json()["files"]
                                     .toArray();
        QCOMPARE(files.size(), 7);
        const std::vector<CsvRow> volts = parseCsv(readTextFile(scratchPath("s-voltages.csv")), ',');
        QCOMPARE(volts.at(0).fields.at(3), "Cable from the last (ft)");
        QCOMPARE(volts.at(1).fields.at(2), std::string(kAwkwardName));
        QCOMPARE(volts.at(1).fields.at(3), "328.1");
        // The second length carries 0.2 A out and back over 50 m of 10 Ω/km.
        VERIFY_NEAR(std::stod(volts.at(1).fields.at(6)) - std::stod(volts.at(2).fields.at(6)), 0.2, 0.011);
        VERIFY_HOLDS(readTextFile(scratchPath("s-devices.csv")), "A1,\"'=1+1");
        VERIFY_HOLDS(readTextFile(scratchPath("s-materials.csv")), ",492.1,");
        succeed({"schedules", savedScene(scene), "--out", scratchPath("s.xlsx")});
        succeed({"schedules", savedScene(scene), "--out", scratchPath("s.xlsx")});
        const std::string text = textOfArchive("s.xlsx");
        VERIFY_HOLDS(text, kAwkwardName);
        QVERIFY2(metricQuantitiesIn(text).isEmpty(), qPrintable(metricQuantitiesIn(text)));
    }

    static void aCommissioningSheetReadsBackAndIsThenKept() {
        Scene scene = wiredOffice();
        scene.units = UnitSystem::Imperial;
        const std::string file = savedScene(scene);
        succeed({"schedules", file, "--out", scratchPath("job.csv")});
        const std::filesystem::path sheet = scratchPath("job-commissioning.csv");
        const std::vector<CsvRow> rows = parseCsv(readTextFile(sheet), ',');
        QCOMPARE(rows.size(), 3U);
        // The meter reads 2 dB under the prediction at the first point. The second is not measured.
        const std::string predicted = rows[1].fields.at(7);
        const double measured_dba = std::stod(predicted) - 2;
        QString text = QString::fromStdString(readTextFile(sheet));
        text.insert(text.indexOf(QString::fromStdString(predicted + ",,")) + std::ssize(predicted) + 1,
                    QString::number(measured_dba));
        writeFile(sheet, text.toStdString());
        const QJsonArray readings = succeed({"readings", file, sheet, "--json"}).json()["readings"].toArray();
        QCOMPARE(readings.size(), 1);
        VERIFY_NEAR(readings[0].toObject()["predicted_dba"].toDouble(), measured_dba + 2, 0.2);
        VERIFY_HOLDS(runProgram({"schedules", file, "--out", scratchPath("job.csv")}).errors, "so it is not replaced");

        // A reading that is too low fails the design, whatever is predicted.
        scene.readings = {{.id = "low", .at = {2, 2}, .level_dba = 50}};
        succeed({"report", savedScene(scene), "--runs", "0", "--out", scratchPath("r.pdf")});
        VERIFY_HOLDS(pdfText("r.pdf"), "The meter reading 'low' fails. It measured 50 dBA");

        // A workbook has the same table below its title, among other sheets.
        const Worksheet filled{"Commissioning",
                               {"Commissioning sheet"},
                               {{"Point"}, {"X (ft)"}, {"Y (ft)"}, {"Predicted (dBA)"}, {"Measured (dBA)"}},
                               {{"M1", 10.0, 5.0, 80.0, 81.5}, {"M2", 20.0, 5.0, 80.0}}};
        writeFile(scratchPath("filled.xlsx"),
                  workbookOf(std::array{Worksheet{"Other", {}, {{"Tag"}}, {{"A1"}}}, filled}));
        const std::vector<Reading> loaded = loadReadings(scratchPath("filled.xlsx"), scene);
        QCOMPARE(loaded.size(), 1U);
        VERIFY_NEAR(loaded[0].at.x, 3.048, 1e-6);
        QCOMPARE(loaded[0].level_dba, 81.5);
    }

    static void everyDocumentOfARandomSceneHasEveryTag() {
        const Threads threads;
        for (unsigned seed = 1; seed <= 6; ++seed) {
            std::mt19937 random(seed);
            const auto world = prepare(loadScene(savedScene(randomScenario(random))));
            writeDrawings(drawingSetOf(world, threads), scratchPath("d.pdf"), PaperSize::Auto, 0);
            writeSchedules(traceSchedules(*world, {}), world->scene, scratchPath("s.xlsx"));
            const std::optional<ReportFindings> findings = findingsOf(*world, {.runs = 0, .is_for_report = true}, {});
            QVERIFY(findings);
            writeReport(findings.value_or(ReportFindings()), scratchPath("r.pdf"));
            const StepFile model(devicesIfc(*world));
            QCOMPARE(model.allOf("IFCSENSOR").size(), world->scene.detectors.size());
            for (const std::string& text : {pdfText("d.pdf"), textOfArchive("s.xlsx"), pdfText("r.pdf")}) {
                for (const Alarm& alarm : world->scene.alarms) {
                    VERIFY_HOLDS(unspaced(text), alarm.tag);
                }
            }
        }
    }
};

EARSHOT_TEST(DocumentsTest);

}  // namespace earshot::test

#include "documents_test.moc"
