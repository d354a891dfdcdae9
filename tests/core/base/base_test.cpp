#include <atomic>
#include <future>
#include <set>
#include <thread>

#include <QProcess>

#include "core/base/latest_job.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/spelling.h"
#include "core/base/unicode.h"
#include "tests/support/suite.h"

namespace earshot::test {

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    static void textIsDecodedFromEachDocumentedEncoding() {
        using namespace std::string_view_literals;
        for (const std::string_view bytes :
             {"aé€"sv, "\uFEFFaé€"sv, "a\xE9\x80"sv, "a\0\xE9\0\xAC\x20"sv, "\0a\0\xE9\x20\xAC"sv,
              "\xFF\xFE\x61\0\xE9\0\xAC\x20"sv, "\xFE\xFF\0a\0\xE9\x20\xAC"sv}) {
            QCOMPARE(decodeText(bytes).value_or("refused"), "aé€");
        }
        QVERIFY(!decodeText("\xFF\xFE\x61"));
        QVERIFY(!decodeText("a\x81"));
    }

    static void textIsSplitOnlyBetweenCharacters() {
        QVERIFY(codePointsOf("aé€🔥\xE9z") == U"aé€🔥\uFFFDz");
        const std::array<std::string_view, 8> starts{"", "a", "a", "aé", "aé", "aé", "aé€", "aé€"};
        for (Index bytes = 0; bytes < starts.size(); ++bytes) {
            QVERIFY(truncatedText("aé€", bytes) == starts.at(bytes));
        }
    }

    static void randomNumbersAreUniformAndIndependent() {
        constexpr int kDraws = 40000;
        std::array<std::array<int, 10>, 10> cells{};
        for (int person = 0; person < kDraws; ++person) {
            const KeyedRandom random(7, "group", static_cast<std::uint64_t>(person));
            ++cells.at(static_cast<Index>(10 * random.quantile(Purpose::Age)))
                  .at(static_cast<Index>(10 * random.quantile(Purpose::Speed)));
        }
        double chi_squared = 0;
        for (const auto& row : cells) {
            for (const int count : row) {
                chi_squared += std::pow(count - 400.0, 2) / 400;
            }
        }
        // The 0.1% and 99.9% points for 99 degrees of freedom.
        QVERIFY(chi_squared > 61);
        QVERIFY(chi_squared < 149);
    }

    static void everyPartOfTheKeyMatters() {
        const std::set<double> draws{
            KeyedRandom(1, "a", 2).quantile(Purpose::Age), KeyedRandom(2, "a", 1).quantile(Purpose::Age),
            KeyedRandom(1, "b", 2).quantile(Purpose::Age), KeyedRandom(1, "a", 3).quantile(Purpose::Age),
            KeyedRandom(1, "a", 2).quantile(Purpose::Sex), KeyedRandom(1, "a", 2).quantile(Purpose::Age, 1)};
        QCOMPARE(draws.size(), 6U);
    }

    static void aParallelLoopVisitsEachIndexOnce() {
        for (const int count : {1, 2, 8}) {
            std::vector<int> visits(5000);
            Threads(count).forEach(visits.size(), [&visits](Index i) { ++visits[i]; });
            QCOMPARE(std::ranges::count(visits, 1), 5000);
        }
    }

    /// Or else its silence in the other tests would mean nothing.
    static void theThreadSanitiserSeesARaceInALoop() {
#ifdef __SANITIZE_THREAD__
        if (qEnvironmentVariableIsSet("EARSHOT_RACE")) {
            volatile int unguarded = 0;
            Threads(2).forEachTask(2, [&unguarded](Index task) {
                std::this_thread::sleep_for(std::chrono::milliseconds(20 * task));
                unguarded = 1;
            });
            return;
        }
        QProcess racer;
        racer.setEnvironment(QProcess::systemEnvironment() << "EARSHOT_RACE=1");
        racer.start("/proc/self/exe", {"core/base/base", QTest::currentTestFunction()});
        QVERIFY(racer.waitForFinished(kPatienceMs));
        VERIFY_HOLDS(racer.readAllStandardError().toStdString(), "ThreadSanitizer: data race");
#else
        QSKIP("This is not the preset tsan");
#endif
    }

    static void onlyTheNewestWaitingJobRuns() {
        std::promise<void> started;
        std::promise<void> may_end;
        std::promise<void> ended;
        std::vector<int> ran;
        LatestJobWorker jobs;
        jobs.submit([&](const std::stop_token&) {
            started.set_value();
            may_end.get_future().wait();
            ran.push_back(1);
        });
        started.get_future().wait();
        jobs.submit([&](const std::stop_token&) { ran.push_back(2); });
        jobs.submit([&](const std::stop_token&) {
            ran.push_back(3);
            ended.set_value();
        });
        may_end.set_value();
        ended.get_future().wait();
        QCOMPARE(ran, (std::vector{1, 3}));
    }

    static void suggestsOnlyANearWord() {
        const std::array<std::string_view, 3> known{"level_dba", "height_m", "at"};
        QCOMPARE(suggestion("Levl_dBA", known), " Did you mean 'level_dba'?");
        QCOMPARE(suggestion("height", known), " Did you mean 'height_m'?");
        QCOMPARE(suggestion("manufacturer", known), "");
        QCOMPARE(suggestion("closed", std::array<std::string_view, 2>{"shut", "locked"}), "");
    }
};

EARSHOT_TEST(BaseTest);

}  // namespace earshot::test

#include "base_test.moc"
