#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/project/file/project_file.h"
#include "core/project/file/scene_reference.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class SceneFileTest : public QObject {
    Q_OBJECT

    static std::filesystem::path fixture() { return sourcePath("tests/core/project/every-key.json"); }
    /// Read by another parser than the one under test.
    static QJsonDocument asJson(const std::string& text) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(text));
    }

    static std::string edited(const QString& from, const QString& to) {
        return QString::fromStdString(readTextFile(fixture())).replace(from, to).toStdString();
    }

    /// Replaces the value that `countdown` reaches, counting depth first.
    static QJsonValue withOneReplaced(const QJsonValue& value, int& countdown, const QJsonValue& replacement) {
        if (countdown-- == 0) {
            return replacement;
        }
        QJsonArray array = value.toArray();
        for (QJsonValueRef item : array) {
            item = withOneReplaced(item, countdown, replacement);
        }
        QJsonObject object = value.toObject();
        for (QJsonValueRef item : object) {
            item = withOneReplaced(item, countdown, replacement);
        }
        if (value.isArray()) {
            return array;
        }
        return value.isObject() ? object : value;
    }

private slots:
    static void everyKeyIsReadAndWrittenBack() {
        const Scene scene = loadScene(fixture());
        QCOMPARE(scene.storeys.at(0).doors.at(0).state, DoorState::Open);
        QCOMPARE(scene.groups.at(0).hearing, (HearingShares{30, 40, 20, 10}));
        QCOMPARE(scene.settings.seed, std::numeric_limits<std::uint64_t>::max());
        QVERIFY(scene.groups.at(1).speed_mps == Distribution(Distribution::Kind::Uniform, 0.97, 1.62));
        QVERIFY(!bake(scene)->problems.hasErrors());
        QCOMPARE(problemText(scene).find("is not a key"), std::string::npos);
        QCOMPARE(asJson(formatScene(scene, fixture())), asJson(readTextFile(fixture())));
    }

    static void pathsSurviveSavingElsewhere() {
        Scene scene = loadScene(fixture());
        const std::filesystem::path copy = scratchPath("ein Ordner/ü/copy.json");
        saveScene(scene, copy);
        VERIFY_HOLDS(readTextFile(copy), "\"sound\": \"../");
        QVERIFY(parseScene(edited("scenes/sounds/", "scenes\\\\sounds\\\\"), fixture()) == scene);
        // Saving adds the kinds of event that its groups know.
        scene.catalogue = prepare(scene)->catalogue;
        QVERIFY(scene.catalogue.events.size() == 4);
        QVERIFY(loadScene(copy) == tagged(scene));

        scene.fds = {.file = {scratchPath("fds/case.smv")}, .offset = {1, 2}, .rise_m = 3, .start_s = 4};
        saveScene(scene, copy);
        QVERIFY(loadScene(copy) == tagged(scene));
        VERIFY_HOLDS(readTextFile(copy), "\"../../fds/case.smv\"");
    }

    static void filesAsPeopleSaveThemReadAlike() {
        const Scene clean = parseScene(readTextFile(fixture()), scratchPath("saved.json"));
        const QString text = QString::fromStdString(edited("\n", "\r\n"));
        const auto encoded = [&text](QStringEncoder::Encoding encoding, QStringEncoder::Flags flags) -> QByteArray {
            return QStringEncoder(encoding, flags)(text);
        };
        const QStringEncoder::Flags mark = QStringEncoder::Flag::WriteBom;
        for (const QByteArray& bytes : {encoded(QStringEncoder::Utf8, mark), encoded(QStringEncoder::Utf16LE, mark),
                                        encoded(QStringEncoder::Utf16BE, mark), encoded(QStringEncoder::Utf16LE, {}),
                                        QString(text).replace(QChar(0x2013), QChar(0x96)).toLatin1()}) {
            writeFile(scratchPath("saved.json"), bytes.toStdString());
            QVERIFY(loadScene(scratchPath("saved.json")) == clean);
        }
    }

    static void whatCannotBeReadIsReportedAndKept() {
        for (const auto& [from, to, says] : std::initializer_list<std::array<const char*, 3>>{
                 {"\"level_dba\": 95", R"("level_dba": "loud")",
                  "error: alarm 'a1': 'level_dba' must be a number, not \"loud\"."},
                 {"\"start_s\": 4", "\"strat_s\": 4",
                  "error: alarm 'a1': 'strat_s' is not a key of an alarm. Did you mean 'start_s'?"},
                 {"\"open\"", "\"Open\"",
                  "error: door 'bed-door': 'state' must be shut, open, locked or blocked, not \"Open\". Did you mean "
                  "'open'?"},
                 {"[20, 0], [20, 4], [0, 4]], \"holes\"", "[20], [20, 4], [0, 4]], \"holes\"",
                  "error: room 'hall': 'outline' must be a list of points"},
                 {"\"at\": [10, 1], ", "", "error: alarm 'a1': 'at' is missing."},
                 {R"("id": "a2", )", "", "error: alarm '#2': 'id' is missing."},
                 {"\"count\": 2", "\"count\": 2.5", "error: group 'guests': 'count' must be a whole number"},
                 {"\"severe\"", "\"sever\"", "Did you mean 'severe'?"},
                 {"\"square\"", "\"saw\"", "error: alarm 'a2': 'wave' must be sine or square"},
                 {"\"fires\": [", "\"fires\": [7, ", "error: fire '#1': It must be an object, not 7."}}) {
            const std::string text = edited(from, to);
            const Scene scene = parseScene(text, fixture());
            VERIFY_HOLDS(problemText(scene), says);
            QCOMPARE(asJson(formatScene(scene, fixture())), asJson(text));
        }
    }

    static void mendingAFieldForgetsItsUnreadableValue() {
        Scene scene = parseScene(edited("\"level_dba\": 95", R"("level_dba": "loud")"), fixture());
        assign(scene.alarms[0], &Alarm::level_dba, 95);
        QVERIFY(scene == loadScene(fixture()));
    }

    static void anyOneWrongValueStillBakesAndSaves() {
        const QJsonObject root = asJson(readTextFile(fixture())).object();
        int baked = 0;
        for (const QJsonValue& wrong : {QJsonValue("x"), QJsonValue(-1e300), QJsonValue(0), QJsonValue(9999),
                                        QJsonValue(QJsonArray()), QJsonValue(QJsonObject()), QJsonValue()}) {
            for (int place = 1, countdown = -1; countdown < 0; ++place) {
                countdown = place;
                QJsonObject changed = withOneReplaced(root, countdown, wrong).toObject();
                changed["earshot"] = 1;
                const Scene scene = parseScene(QJsonDocument(changed).toJson().toStdString(), fixture());
                const std::string problems = problemText(scene);
                const Scene reopened = parseScene(formatScene(scene, fixture()), fixture());
                QCOMPARE(reopened == scene ? problems : problemText(reopened), problems);
                ++baked;
            }
        }
        QVERIFY(baked > 1000);
    }

    static void textThatIsNoSceneIsRefused() {
        const auto of = [](const std::string& text) { return refusalOf([&text] { parseScene(text, "a.json"); }); };
        VERIFY_HOLDS(of(" \n"), "file 'a.json': It is empty.");
        VERIFY_HOLDS(of("{\n  \"earshot\": 1,\n  }"), "line 3, column 3");
        VERIFY_HOLDS(of("{\"earshot\": 1,}"), "Remove the comma");
        VERIFY_HOLDS(of("{\"earshot\": 1e999}"), "number overflow");
        VERIFY_HOLDS(of("[1]"), "not an Earshot scene");
        VERIFY_HOLDS(of("{\"earshot\": 2}"), "It is in format 2");
        VERIFY_HOLDS(of(edited("\"count\": 2", R"("count": 2, "count": 20)")), "'count' is given twice in 'guests'");
        VERIFY_HOLDS(of(std::string(100000, '[')), "nests more than");
        VERIFY_HOLDS(refusalOf([] { loadScene("/no/such.json"); }), "No such file");
        VERIFY_HOLDS(refusalOf([] { loadScene(sourcePath("scenes")); }), "It is a folder");
    }

    static void anUnfinishedWriteLeavesTheOldFile() {
        const std::filesystem::path path = scratchPath("atomic/file.txt");
        writeFile(path, "old");
        AtomicFile(path).write("new");
        QCOMPARE(readTextFile(path), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}), 1);
        VERIFY_HOLDS(refusalOf([&path] { writeFile(path / "below", "x"); }), "It cannot be written");
    }

    static void aUsersTextStaysTextInCsv() {
        QCOMPARE(csvText("plain"), "plain");
        QCOMPARE(csvText("a, \"b\"\nc"), "\"a, \"\"b\"\"\nc\"");
        QCOMPARE(csvText("=1+1"), "'=1+1");
    }

    /// To mend: earshot reference > docs/scene-keys.md
    static void theReferencePageIsCurrent() {
        QCOMPARE(readTextFile(sourcePath("docs/scene-keys.md")), sceneReference());
    }
};

EARSHOT_TEST(SceneFileTest);

}  // namespace earshot::test

#include "scene_file_test.moc"
