#include <QJsonArray>
#include <QProcess>

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/project/file/project_file.h"
#include "tests/support/program.h"
#include "tests/support/study_scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class StudyCommandTest : public QObject {
    Q_OBJECT

    static std::vector<std::string> study(const std::string& folder, int runs,
                                          const std::vector<std::string>& more = {}) {
        saveScene(smallHostel(), scratchPath("my hostel.json"));
        std::vector<std::string> words{"study", scratchPath("my hostel.json"), "--runs", std::to_string(runs),
                                       "--out", scratchPath(folder),           "--json"};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    /// An sbatch that notes its arguments, and runs the script there and then.
    static QProcessEnvironment withMockSlurm() {
        makeFolder(scratchPath("bin"));
        writeFile(scratchPath("bin/sbatch"),
                  "#!/bin/sh\ncd \"$(dirname \"$0\")\"\necho \"$*\" >>calls\nlast=1\n"
                  "for word; do case $word in --array=1-*) last=${word#--array=1-};; --bad) echo no such queue; exit "
                  "1;; esac; done\n"
                  "for task in $(seq $last); do SLURM_ARRAY_TASK_ID=$task sh \"$word\" >>log 2>&1; done\n"
                  "echo 'sbatch: a warning' >&2; echo \"4$last;cluster\"\n");
        std::filesystem::permissions(scratchPath("bin/sbatch"), std::filesystem::perms::owner_all);
        QProcessEnvironment environment = headless();
        environment.insert("PATH", QString::fromStdString(scratchPath("bin")) + ':' + environment.value("PATH"));
        return environment;
    }

private slots:
    static void itGivesTheFixedKeys() {
        const ProgramResult result = runProgram(study("keys", 12, {"--vary", "settings.duration_s=1,70"}));
        QCOMPARE(result.status, 0);
        const QJsonObject json = result.json();
        QCOMPARE(json["runs"].toInt(), 12);
        QCOMPARE(json["egress_s"]["runs"].toInt() + json["runs_with_people_inside"].toInt(), 12);
        QCOMPARE(json["incomplete_runs"].toArray().size(), json["runs_with_people_inside"].toInt());
        QVERIFY(json["last_out_s"]["p95"].toDouble() > json["last_out_s"]["mean"].toDouble());
        QVERIFY(json["options"][0]["egress_s"].isNull());
        QCOMPARE(json["seeds"][11].toInt(), 12);
        QCOMPARE(json["input_hash"], runProgram({"run", scratchPath("my hostel.json"), "--json"}).json()["input_hash"]);
        QCOMPARE(readTextFile(scratchPath("keys/summary.json")), result.output);
        QCOMPARE(parseCsv(readTextFile(scratchPath("keys/runs.csv")), ',').size(), 37U);
    }

    static void allRunsEachDesignWithEachScenario() {
        std::string text = formatScene(smallHostel(), scratchPath("cases.json"));
        text.insert(text.rfind('}'), R"(, "designs": [{"id": "silent", "alarms": []}],
            "scenarios": [{"id": "short", "settings": {"duration_s": 1}}],
            "options": [{"name": "day", "changes": "groups.*.asleep=false"}])");
        const std::string file = scratchPath("cases.json");
        writeFile(file, text);
        const auto study_of = [&file](const std::string& folder, const std::vector<std::string>& more) {
            std::vector<std::string> words{"study", file, "--runs", "4", "--out", scratchPath(folder), "--json"};
            words.insert(words.end(), more.begin(), more.end());
            return runProgram(words).json();
        };
        const QJsonObject all = study_of("all", {"--all"});
        QStringList names;
        for (const QJsonValue option : all["options"].toArray()) {
            names << option["name"].toString();
            const QJsonObject alone = study_of("alone" + std::to_string(names.size()),
                                               {"--design", names.back().section(" / ", 0, 0).toStdString(),
                                                "--scenario", names.back().section(" / ", 1).toStdString()});
            QCOMPARE(option["last_out_s"], alone["last_out_s"]);
            QCOMPARE(option["runs_with_people_inside"], alone["runs_with_people_inside"]);
        }
        QCOMPARE(names, (QStringList{"base / short", "silent / base", "silent / short"}));
        QCOMPARE(all["last_out_s"], study_of("plain", {})["last_out_s"]);
        QCOMPARE(study_of("saved", {"--saved-options"})["options"][0]["name"], "day");

        const std::vector<std::string> charts{"charts",   file,  "--study", scratchPath("all"),
                                              "--format", "svg", "--out",   scratchPath("charts")};
        QCOMPARE(runProgram(charts).status, 0);
        writeFile(file, text.replace(text.find(R"("duration_s": 1})"), 16, R"("duration_s": 2})"));
        VERIFY_HOLDS(runProgram(charts).errors, "before an edit");
    }

    static void aKilledStudyGoesOn() {
        const std::vector<std::string> words = study("killed", 150, {"--threads", "1"});
        QStringList arguments;
        std::ranges::transform(words, std::back_inserter(arguments), QString::fromStdString);
        QProcess process;
        process.start(programPath(), arguments);
        QVERIFY(QTest::qWaitFor([] { return std::filesystem::exists(scratchPath("killed/runs/0-000003.json")); },
                                kPatienceMs));
        process.kill();
        process.waitForFinished();
        const auto first_written = std::filesystem::last_write_time(scratchPath("killed/runs/0-000001.json"));
        QCOMPARE(runProgram(words).output, runProgram(study("unbroken", 150)).output);
        QVERIFY(first_written == std::filesystem::last_write_time(scratchPath("killed/runs/0-000001.json")));
    }

    static void badUsageIsRefusedWithItsCause() {
        for (const auto& [more, cause] :
             std::map<std::vector<std::string>, std::string>{{{"--shard", "0/2"}, "I/N"},
                                                             {{"--shard", "3/2"}, "I/N"},
                                                             {{"--converge", "0"}, "--converge"},
                                                             {{"--option", "x: doors.nope.state=open"}, "nope"},
                                                             {{"--shards", "2"}, "--slurm"}}) {
            const ProgramResult result = runProgram(study("bad", 2, more));
            QCOMPARE(result.status, 2);
            VERIFY_HOLDS(result.errors, cause);
        }
        QCOMPARE(runProgram(study("bad", 0)).status, 2);
        QVERIFY(!std::filesystem::exists(scratchPath("bad")));
        QCOMPARE(runProgram(study("lone", 1, {"--shard", "2/2"})).json()["runs"].toInt(-1), 0);
        const ProgramResult merge = runProgram({"merge", scratchPath("lone"), "--out", scratchPath("bad"), "--json"});
        QCOMPARE(merge.status, 2);
        QCOMPARE(merge.json()["problems"][0]["object"].toString(), "shard '1/2'");
    }

    static void slurmsScriptsGiveTheSameResultWhateverTheNames() {
        const std::string folder(kAwkwardName.substr(0, kAwkwardName.find('<')));
        const std::string odd_folder = folder + "'$(touch x)%a";
        const std::vector<std::string> option{"--option", std::string(kAwkwardName) + ": groups.*.asleep=false"};
        std::vector<std::string> more = option;
        more.insert(more.end(), {"--slurm", "--shards", "3", "--sbatch=--time=5"});
        const ProgramResult submitted = runProgram(study(odd_folder, 7, more), withMockSlurm());
        QCOMPARE(submitted.json()["array_job"].toString(), "43");
        const std::string calls = readTextFile(scratchPath("bin/calls"));
        VERIFY_HOLDS(calls, "--dependency=afterany:43");
        VERIFY_HOLDS(calls, "%%a/slurm/shard-%a.log --time=5");
        const ProgramResult here = runProgram(study("here", 7, option));
        QCOMPARE(here.json()["options"][0]["name"].toString().toStdString(), kAwkwardName);
        QCOMPARE(readTextFile(scratchPath(odd_folder) / "summary.json"), here.output);
        QVERIFY(!std::filesystem::exists(scratchPath("bin/x")));
        VERIFY_HOLDS(readTextFile(scratchPath("here/runs.csv")), "\n\"'=1+1");
        VERIFY_HOLDS(runProgram(study("refused", 2, {"--slurm", "--sbatch=--bad"}), withMockSlurm()).errors,
                     "no such queue");
    }
};

EARSHOT_TEST(StudyCommandTest);

}  // namespace earshot::test

#include "study_command_test.moc"
