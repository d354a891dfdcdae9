#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace earshot::test {

class InstallTest : public QObject {
    Q_OBJECT

private slots:
    static void theInstalledFilesDoTheMainJobByThemselves() {
        const std::filesystem::path prefix = scratchPath("my programs");
        const std::filesystem::path build =
            std::filesystem::path(programPath().toStdString()).parent_path().parent_path();
        const ProgramResult installed = runCommand("cmake", {"--install", build, "--prefix", prefix});
        QVERIFY2(installed.status == 0, installed.errors.c_str());
        for (const char* file :
             {"applications/earshot.desktop", "icons/hicolor/scalable/apps/earshot.svg", "man/man1/earshot.1.gz",
              "earshot/catalogue/nfpa72.json", "doc/earshot/docs/tutorial.md", "doc/earshot/LICENSE",
              "doc/earshot/docs/../scenes/office.json"}) {
            QVERIFY2(std::filesystem::exists(prefix / "share" / file), file);
        }
        const QString program = QString::fromStdString(prefix / "bin/earshot");
        const std::string hotel = prefix / "share/earshot/scenes/hotel.json";
        const ProgramResult result = runCommand(program, {"coverage", hotel, "--json"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.output, runProgram({"coverage", sourcePath("scenes/hotel.json"), "--json"}).output);
    }
};

EARSHOT_TEST(InstallTest);

}  // namespace earshot::test

#include "install_test.moc"
