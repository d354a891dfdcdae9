#include "core/assessment/study/statistics.h"

#include <numeric>

#include "tests/support/suite.h"

namespace earshot::test {

class StatisticsTest : public QObject {
    Q_OBJECT

    static std::vector<double> upTo(Index count) {
        std::vector<double> values(count);
        std::iota(values.rbegin(), values.rend(), 1);
        return values;
    }

    static Statistics of(std::vector<double> values) { return statisticsOf(std::move(values)).value_or(Statistics{}); }

private slots:
    static void theMeanHasStudentsInterval() {
        // The tables give 2.262 for nine degrees of freedom, and the deviation of 1 to 10 is the root of 55/6.
        const Statistics ten = of(upTo(10));
        QCOMPARE(ten.mean.value, 5.5);
        VERIFY_NEAR(ten.mean.high.value_or(0) - 5.5, 2.262 * std::sqrt(55.0 / 60), 0.001);
        VERIFY_NEAR(5.5 - ten.mean.low.value_or(0), 2.262 * std::sqrt(55.0 / 60), 0.001);
        VERIFY_NEAR(ten.p95.value, 9.55, 1e-9);
        QCOMPARE(ten.median, 5.5);
        QVERIFY(!statisticsOf({}));
        QVERIFY(!of({3}).mean.high);
        QCOMPARE(of({3}).p95.value, 3.0);
    }

    static void aPercentileIsBoundedOnlyByEnoughRuns() {
        // All of n values are under it with a chance of 0.95 to the n, which first falls to 2.5% at 72.
        QVERIFY(std::pow(0.95, kRunsToBoundP95) < 0.025);
        QVERIFY(std::pow(0.95, kRunsToBoundP95 - 1) > 0.025);
        QVERIFY(!of(upTo(kRunsToBoundP95 - 1)).p95.high);
        QCOMPARE(of(upTo(kRunsToBoundP95)).p95.high, 72.0);
        // Of 100, up to 89 are under it with a chance of 1.1%, and up to 90 with one of 2.8%.
        QCOMPARE(of(upTo(100)).p95.low, 90.0);
        QCOMPARE(of(upTo(100)).p95.high, 100.0);
    }

    static void theIntervalsHoldTheTruthAsOftenAsTheyClaim() {
        std::mt19937 random(8);
        std::lognormal_distribution<double> skewed(5, 0.3);
        const auto holds = [](const Estimate& estimate, double truth) {
            return estimate.low.value_or(kInfinity) <= truth && truth <= estimate.high.value_or(0) ? 1 : 0;
        };
        int means = 0;
        int percentiles = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            std::vector<double> values(200);
            std::ranges::generate(values, [&] { return skewed(random); });
            const Statistics found = of(values);
            means += holds(found.mean, std::exp(5 + 0.3 * 0.3 / 2));
            percentiles += holds(found.p95, std::exp(5 + 1.64485 * 0.3));
        }
        VERIFY_NEAR(means / 2000.0, 0.95, 0.015);
        QVERIFY(percentiles >= 1890);
        QVERIFY(percentiles < 1980);
    }

    static void noFailureInSomeRunsStillLeavesAChance() {
        VERIFY_NEAR(shareOf(0, 30).high.value_or(0), 1 - std::pow(0.025, 1.0 / 30), 1e-9);
        QCOMPARE(shareOf(0, 30).low, 0.0);
        QCOMPARE(shareOf(30, 30).high, 1.0);
    }
};

EARSHOT_TEST(StatisticsTest);

}  // namespace earshot::test

#include "statistics_test.moc"
