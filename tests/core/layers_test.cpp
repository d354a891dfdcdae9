#include <fstream>
#include <map>
#include <set>

#include <QRegularExpression>

#include "core/base/files.h"
#include "tests/support/suite.h"

namespace earshot::test {

class LayersTest : public QObject {
    Q_OBJECT

    /// Each include of the source, as "folder: header".
    static QStringList includes() {
        static const QRegularExpression pattern("^#include [<\"](.+)[>\"]");
        QStringList found;
        for (const char* top : {"core", "ui", "app"}) {
            for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath(top))) {
                const QString folder =
                    QString::fromStdString(entry.path().parent_path().lexically_relative(sourcePath("")));
                std::ifstream file(entry.path());
                for (std::string line; entry.is_regular_file() && std::getline(file, line);) {
                    const QRegularExpressionMatch match = pattern.match(QString::fromStdString(line));
                    if (match.hasMatch()) {
                        found << folder + ": " + match.captured(1);
                    }
                }
            }
        }
        return found;
    }

    /// Each feature of the window is a module, and so is each other folder of core and ui.
    static QString moduleOf(const QString& folder) {
        return folder.section('/', 0, folder.startsWith("ui/features") ? 2 : 1);
    }

    /// The row of a module in docs/architecture.md, or -1 for a library.
    static qsizetype rowOf(const QString& module) {
        static const QList<QStringList> rows{
            {"core/base"},
            {"core/geometry"},
            {"core/formats", "core/project"},
            {"core/building"},
            {"core/acoustics", "core/fire", "core/alarm_system", "core/earthquake", "core/navigation"},
            {"core/occupants"},
            {"core/simulation"},
            {"core/assessment", "core/import"},
            {"core/export"},
            {"ui/widgets"},
            {"ui/document", "ui/views"},
            {"ui/forms", "ui/report"},
            {"ui/features"},
            {"ui/shell"},
            {"app"}};
        const auto found =
            std::ranges::find_if(rows, [&](const QStringList& row) { return row.contains(module.section('/', 0, 1)); });
        return found == rows.end() ? -1 : found - rows.begin();
    }

private slots:
    static void aModuleIncludesOnlyTheRowsAboveIt() {
        const QStringList all = includes();
        QVERIFY(all.size() > 300);
        for (const QString& include : all) {
            const QString own = moduleOf(include.section(": ", 0, 0));
            const QString used = moduleOf(include.section(": ", 1).section('/', 0, -2));
            QVERIFY2(rowOf(own) >= 0, qPrintable(include));
            QVERIFY2(used == own || rowOf(used) < rowOf(own), qPrintable(include));
            QVERIFY2(!include.contains(": tests/"), qPrintable(include));
            QVERIFY2(!include.contains(".."), qPrintable(include));
        }
    }

    static void noFolderHoldsOverFiftyFiles() {
        std::map<std::filesystem::path, int> counts;
        for (const char* top : {"core", "ui", "app", "tests"}) {
            for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath(top))) {
                QVERIFY2(++counts[entry.path().parent_path()] <= 50, entry.path().parent_path().c_str());
            }
        }
    }

    /// The linker takes the inline members of two such types for the same, with no warning.
    static void noTwoHeadersDefineTheSameType() {
        static const QRegularExpression definition(R"(^(?:struct|class|enum class) (\w+)(?: :[^;{]*)? \{)",
                                                   QRegularExpression::MultilineOption);
        std::set<QString> names;
        for (const char* top : {"core", "ui", "app"}) {
            for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath(top))) {
                const QString text =
                    QString::fromStdString(entry.path().extension() == ".h" ? readTextFile(entry) : "");
                for (const QRegularExpressionMatch& match :
                     definition.globalMatch(text.section("namespace block {", 0, 0))) {
                    QVERIFY2(names.insert(match.captured(1)).second, qPrintable(match.captured(1)));
                }
            }
        }
        QVERIFY(names.size() > 500);
    }

    static void eachLibraryHasOneUser() {
        const std::map<QString, QString> users{{"Q", "ui/"},
                                               {"Qt3D", "ui/views/viewport"},
                                               {"QChart", "ui/widgets/charts"},
                                               {"geos", "core/geometry"},
                                               {"tbb/", "core/base"},
                                               {"utf8proc", "core/base"},
                                               {"fftw", "core/acoustics"},
                                               {"sndfile", "core/acoustics"},
                                               {"nlohmann/", "core/base"},
                                               {"hwy/", "core/"},
                                               {"CLI/", "app"},
                                               {"boost/math", "core/assessment/study"},
                                               {"boost/pending", "core/"},
                                               {"QAudio", "ui/widgets"},
                                               {"assimp/", "core/formats"},
                                               {"dl_", "core/formats"},
                                               {"zip.h", "core/formats"},
                                               {"pugixml", "core/formats"},
                                               {"xlsxwriter", "core/formats"},
                                               {"mupdf/", "core/formats"},
                                               {"Eigen/Core", "core/formats"},
                                               {"Eigen/Sparse", "core/fire/zones"},
                                               {"QPdfDocument", "ui/document"}};
        for (const QString& include : includes()) {
            for (const auto& [library, user] : users) {
                QVERIFY2(!include.contains(": " + library) || include.startsWith(user), qPrintable(include));
            }
        }
    }
};

EARSHOT_TEST(LayersTest);

}  // namespace earshot::test

#include "layers_test.moc"
