#include <QApplication>

#include "core/base/files.h"
#include "tests/support/suite.h"
#include "tests/verify/report.h"

namespace earshot::test {
namespace {

/// The page's first table.
void replaceTable(const std::filesystem::path& path, const std::string& table) {
    std::string page = readTextFile(path);
    const Index start = page.find("\n| Case | Measure |");
    if (start == std::string::npos) {
        throw std::runtime_error(path.string() + " has no table of cases.");
    }
    writeFile(path, page.replace(start + 1, page.find("\n\n", start) - start, table));
}

bool remake(Index seeds) {
    const Threads threads;
    bool passed = true;
    replaceTable(sourcePath("docs/movement-verification.md"), caseTable(seeds, threads, passed));
    if (haveSamples()) {
        writePlots(sourcePath("docs/images"), seeds, threads);
    } else {
        qWarning("EARSHOT_SAMPLES names no folder, so the plots are left as they were.");
    }
    return passed;
}

}  // namespace
}  // namespace earshot::test

/// Remakes the table and the plots of docs/movement-verification.md. It fails if a case does.
int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setFont(QFont("Inter"));
    const unsigned seeds = QApplication::arguments().value(1, "20").toUInt();
    try {
        if (seeds == 0) {
            throw std::runtime_error("The number of seeds must be a whole number above zero.");
        }
        return earshot::test::remake(seeds) ? 0 : 1;
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 2;
    }
}
