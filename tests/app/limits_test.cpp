#include "core/base/files.h"
#include "core/project/file/project_file.h"
#include "tests/support/oversized.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    static void pastEachLimitIsStatusTwoInLittleMemory() {
        for (const Oversized& input : writeOversizedInputs()) {
            const ProgramResult result = runCommand(programPath(), input.arguments, headless(), kRefusalCapMiB);
            QVERIFY2(result.status == 2, input.limit.c_str());
            VERIFY_HOLDS(result.errors, input.says);
        }
    }

    static void aSceneAtALimitIsSavedAndOnePastItIsNot() {
        const std::filesystem::path file = scratchPath("most.json");
        Scene most = flat(std::vector<Room>(20000, {.id = "r", .outline = rectangle(0, 0, 1, 1)}));
        saveScene(most, file);
        most.storeys[0].rooms.emplace_back();
        VERIFY_HOLDS(refusalOf([&] { saveScene(most, file); }), "20001 rooms");
        Scene crowded = hall(5, 5, 1);
        crowded.groups = {walkers(std::vector<Vec2>(500000), 1)};
        VERIFY_HOLDS(refusalOf([&] { saveScene(crowded, file); }), "limit of 1000000 values");
        QCOMPARE(loadScene(file).storeys.at(0).rooms.size(), 20000U);
    }
};

EARSHOT_TEST(LimitsTest);

}  // namespace earshot::test

#include "limits_test.moc"
