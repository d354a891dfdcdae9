#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>

#include "core/assessment/study/first_release.h"
#include "core/base/files.h"
#include "core/project/file/project_file.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class SavedFilesTest : public QObject {
    Q_OBJECT

    /// These files are as the first release saved them. They are never edited, and must open in every later one.
    static std::string released(const std::string& name) { return sourcePath("tests/fixtures/version-1") / name; }

    static QJsonObject objectIn(const std::string& text) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    }

    /// The first part of `old` that `now` lacks or has otherwise, or nothing. A later release may add keys.
    static QString firstLost(const QJsonValue& old, const QJsonValue& now, const QString& path = "file") {
        QString lost;
        if (old.isObject()) {
            for (const QString& key : old.toObject().keys()) {
                lost = lost.isEmpty() ? firstLost(old[key], now[key], path + '.' + key) : lost;
            }
        } else if (old.isArray() && old.toArray().size() == now.toArray().size()) {
            for (qsizetype i = 0; i < old.toArray().size() && lost.isEmpty(); ++i) {
                lost = firstLost(old[i], now[i], path + '.' + QString::number(i));
            }
        } else if (old != now) {
            lost = path;
        }
        return lost;
    }

    static std::filesystem::path copyOfFixtures(const std::string& folder) {
        std::filesystem::copy(released(""), scratchPath(folder), std::filesystem::copy_options::recursive);
        return scratchPath(folder);
    }

    /// Everything that the commands print and write for the scene and the readings in a folder.
    static std::map<std::string, std::string> resultsIn(const std::filesystem::path& folder,
                                                        const QProcessEnvironment& environment) {
        const std::string scene = folder / "flat.json";
        const std::filesystem::path out = folder / "out";
        std::map<std::string, std::string> results;
        for (const std::vector<std::string>& command :
             {std::vector<std::string>{"run", scene, "--out", out / "run", "--json"},
              {"coverage", scene, "--out", out / "coverage", "--json"},
              {"readings", scene, folder / "readings.csv", "--json"},
              {"charts", scene, "--study", folder / "study", "--format", "svg", "--out", out / "charts"},
              {"plan", scene, "--out", out / "plan.svg"},
              {"devices", scene, "--out", out / "devices.dxf"}}) {
            const ProgramResult result = runProgram(command, environment);
            if (result.status != 0 && result.status != 1) {
                throw std::runtime_error(result.errors);
            }
            results[command[0]] = command.back() == "--json" ? result.output : "";
        }
        for (const auto& entry : std::filesystem::recursive_directory_iterator(out)) {
            results[entry.path().lexically_relative(out)] = entry.is_regular_file() ? readBytes(entry, 16) : "";
        }
        return results;
    }

private slots:
    static void aVersionOneSceneOpensWhole() {
        for (const std::string name : {"every-key.json", "flat.json"}) {
            const ProgramResult checked = runProgram({"check", released(name)});
            QCOMPARE(checked.status, 0);
            QCOMPARE(checked.errors.find("is not a key"), std::string::npos);
            const std::string again = formatScene(loadScene(released(name)), released(name));
            QCOMPARE(firstLost(objectIn(readTextFile(released(name))), objectIn(again)), "");
        }
        const Scene scene = loadScene(released("flat.json"));
        QCOMPARE(scene.storeys.at(0).rooms.at(1).id, "Küche");
        QCOMPARE(scene.groups.at(0).count, 6);
    }

    static void aVersionOneStudyOpensWhole() {
        const ProgramResult merged = runProgram({"merge", released("study"), "--out", scratchPath("merged"), "--json"});
        QCOMPARE(merged.status, 0);
        QCOMPARE(firstLost(objectIn(readTextFile(released("study/summary.json"))), merged.json()), "");
        const ProgramResult reported = runProgram(
            {"report", released("flat.json"), "--study", released("study"), "--out", scratchPath("old.pdf")});
        QVERIFY2(reported.status == 0, reported.errors.c_str());
        VERIFY_HOLDS(merged.json()["verdict"].toObject()["headline"].toString().toStdString(), "Earshot 0.1.0");

        // Its runs are not added to.
        const std::filesystem::path copy = copyOfFixtures("continued");
        const ProgramResult continued =
            runProgram({"study", copy / "flat.json", "--runs", "3", "--out", copy / "study"});
        QCOMPARE(continued.status, 2);
        VERIFY_HOLDS(continued.errors, "run by Earshot 0.1.0");
    }

    /// The right answer is what version 0.1.0 printed for this scene, which keeps no copy of the catalogue.
    static void aVersionOneStudyStillKnowsAHandwrittenScene() {
        const Scene scene = parseScene(
            R"({"storeys": [{"id": "g", "rooms": [{"id": "r", "use": "plant", "outline": [[0, 0], [4, 0], [4, 4]]}]}],
            "groups": [{"id": "p", "rooms": ["r"], "count": 1, "ages": {"35": 1}, "hearing": {"normal": 1}}],
            "settings": {"duration_s": 900, "detection_s": 0}})",
            "scene.json");
        QCOMPARE(firstReleaseInputHashOf(*prepare(scene)), "d4dfd5bd55415d88");
    }

    /// These files are as version 0.3.0 saved them, and are never edited either.
    static void aProjectWithDesignsAndRevisionsOpensWhole() {
        const std::filesystem::path folder = sourcePath("tests/fixtures/version-0.3");
        const std::string file = folder / "flat.json";
        QCOMPARE(runProgram({"check", file}).errors.find("is not a key"), std::string::npos);
        QCOMPARE(firstLost(objectIn(readTextFile(file)), objectIn(formatProject(loadProject(file), file))), "");
        QCOMPARE(runProgram({"revision", file, "--json"}).json()["revision"].toString(), "A");
        const ProgramResult merged = runProgram({"merge", folder / "study", "--out", scratchPath("again"), "--json"});
        // The verdict on runs by other models starts with a warning, so it may differ.
        const QJsonObject summary = objectIn(readTextFile(folder / "study/summary.json"));
        QCOMPARE(merged.json()["egress_s"], summary["egress_s"]);
        QCOMPARE(merged.json()["options"].toArray().size(), summary["options"].toArray().size());
        const ProgramResult reported =
            runProgram({"report", file, "--study", folder / "study", "--out", scratchPath("r.odt")});
        QVERIFY2(reported.status == 0, reported.errors.c_str());
    }

    static void aNewerFormatIsRefused() {
        const std::filesystem::path folder = copyOfFixtures("newer");
        for (const auto& [name, key] : {std::pair{"flat.json", "earshot"}, {"study/study.json", "earshot_study"}}) {
            QJsonObject root = objectIn(readTextFile(folder / name));
            root[key] = 999;
            writeFile(folder / name, QJsonDocument(root).toJson().toStdString());
        }
        for (const ProgramResult& result : {runProgram({"run", folder / "flat.json"}),
                                            runProgram({"merge", folder / "study", "--out", folder / "out"})}) {
            QCOMPARE(result.status, 2);
            VERIFY_HOLDS(result.errors, "newer");
        }
    }

    static void filesFromAGermanDeskGiveTheSameResults() {
        const std::filesystem::path clean = copyOfFixtures("clean");
        writeFile(clean / "readings.csv", "id,x,y,level_dba\nTür,1.5,1,71.5\nOfen,2.25,4,55\n");
        const std::filesystem::path saved = copyOfFixtures("Büro Süd/neue Pläne");
        const auto as_windows_saves = [](const std::string& text) {
            const QString lines = QString::fromStdString(text).replace("\n", "\r\n");
            return QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(lines))
                .toStdString();
        };
        writeFile(saved / "flat.json", as_windows_saves(readTextFile(clean / "flat.json")));
        writeFile(saved / "readings.csv",
                  as_windows_saves("Messung, 3. Mai;;;\n\nID;X;Y;Level_dBA\nTür;1,5;1;71,5\n;;;\nOfen;2,25;4;55\n"));
        const auto expected = resultsIn(clean, headless());
        const auto actual = resultsIn(saved, german());
        QVERIFY(expected.size() > 20);
        QVERIFY(actual.size() == expected.size());
        for (const auto& [name, content] : expected) {
            QVERIFY2(actual.at(name) == content, name.c_str());
        }
    }
};

EARSHOT_TEST(SavedFilesTest);

}  // namespace earshot::test

#include "saved_files_test.moc"
