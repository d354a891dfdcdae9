#include <QJsonArray>

#include "core/base/files.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class ExportCommandTest : public QObject {
    Q_OBJECT

    static Scene burningHall() {
        Scene scene = hall(4, 3, 1);
        scene.fires = {{.id = "fire", .at = {2, 2}, .growth = Growth::Ultrafast}};
        scene.settings.duration_s = 200;
        return scene;
    }

private slots:
    static void theEndingChoosesTheFormat() {
        const std::string scene = savedScene(burningHall());
        QCOMPARE(runProgram({"export", scene, "--out", scratchPath("a.FDS")}).status, 0);
        VERIFY_HOLDS(readTextFile(scratchPath("a.FDS")), "&HEAD CHID='a'");
        VERIFY_HOLDS(runProgram({"export", scene, "--out", scratchPath("a.in")}).output, "1 compartment");
        VERIFY_HOLDS(readTextFile(scratchPath("a.in")), "&COMP ID='hall'");
        VERIFY_HOLDS(runProgram({"export", scene, "--out", scratchPath("b.fds"), "--cell", "0.25"}).output,
                     "cells of 0.25 m");
        const std::string hotel = sourcePath("scenes/hotel.json");
        QCOMPARE(runProgram({"export", hotel, "--scenario", "night", "--out", scratchPath("night.in")}).status, 0);
        VERIFY_HOLDS(readTextFile(scratchPath("night.in")), "&FIRE ID='kitchen-fire'");
    }

    static void badInputWritesNothing() {
        const std::string scene = savedScene(burningHall());
        for (const auto& [arguments, cause] : std::vector<std::pair<std::vector<std::string>, std::string>>{
                 {{"export", scene, "--out", scratchPath("no.obj")}, "must end in .fds, for FDS, or in .in, for CFAST"},
                 {{"export", scene, "--out", scratchPath("no.fds"), "--cell", "0"}, "from 0.02 to 0.5"},
                 {{"export", scene, "--out", scratchPath("no.in"), "--cell", "0.2"}, "Only an FDS input has cells"},
                 {{"export", savedScene(hall(4, 3, 1), "cold.json"), "--out", scratchPath("no.fds")},
                  "It has no fire"}}) {
            const ProgramResult result = runProgram(arguments);
            QCOMPARE(result.status, 2);
            VERIFY_HOLDS(result.errors, cause);
            QVERIFY(!std::filesystem::exists(arguments[3]));
        }
    }

    static void onlyAnUneditedExportIsReplaced() {
        const std::string scene = savedScene(burningHall());
        for (const std::string file : {scratchPath("own.fds"), scratchPath("own.in")}) {
            QCOMPARE(runProgram({"export", scene, "--out", file}).status, 0);
            const std::string written = readTextFile(file);
            QCOMPARE(runProgram({"export", scene, "--out", file}).status, 0);
            QCOMPARE(readTextFile(file), written);
            for (const std::string& text : {written + "&MISC TMPA=25 /\n", std::string("&HEAD CHID='mine' /\n")}) {
                writeFile(file, text);
                VERIFY_HOLDS(runProgram({"export", scene, "--out", file}).errors, "so it is not replaced");
                QCOMPARE(readTextFile(file), text);
            }
        }
    }

    static void surveyCoordinatesAreShiftedAndResultsNeedNotExistYet() {
        Scene scene = Placing{.shift = {500000.5, 4000000.5}}(burningHall());
        scene.fds = FdsSource{.file = {scratchPath("site.smv").string()}};
        const std::string file = savedScene(scene, "site.json");
        VERIFY_HOLDS(runProgram({"export", file, "--out", scratchPath("far.fds")}).output,
                     "\"offset\": [500000, 4000000]");
        VERIFY_HOLDS(readTextFile(scratchPath("far.fds")), "[500000, 4000000]");
        const QJsonObject json = runProgram({"export", file, "--out", scratchPath("far.fds"), "--json"}).json();
        QCOMPARE(json["fds_offset"].toArray(), QJsonArray({500000, 4000000}));
        QCOMPARE(json["files"].toArray().size(), 1);
    }
};

EARSHOT_TEST(ExportCommandTest);

}  // namespace earshot::test

#include "export_command_test.moc"
