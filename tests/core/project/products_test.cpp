#include "core/project/products.h"

#include "core/project/file/products_file.h"
#include "core/project/file/project_file.h"
#include "core/simulation/library.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class ProductsTest : public QObject {
    Q_OBJECT

    static Alarm fitted(const Alarm& alarm, std::optional<double> voltage_v = {}) {
        static const Library library = openLibrary();
        return fittedAlarm(alarm, *library.catalogue, voltage_v);
    }

    static double ratedDba(const Alarm& alarm, std::optional<double> voltage_v = {}) {
        return fitted(alarm, voltage_v).rating.value_or(Rating{0}).level_dba;
    }

    static constexpr const char* kTable =
        "product,tone,volume,strobe_cd,voltage_v,tone_hz,level_dba,rated_at,alarm_ma,price\n"
        "horn,slow,high,,16,520,80.5,3m,30,41.5\n"
        "horn,slow,high,,24,520,84.5,3m,40,\n"
        "horn,,,15,,,,,60,\n"
        "horn,,,75,,,,,150,\n"
        "flash,,,110,,,,,200,\n";

private slots:
    // The figures are those of System Sensor's tables 4 and 6.
    static void settingsChooseARowOfTheDatasheet() {
        const Alarm alarm{.product = "spectralert-p2", .tone = "temporal", .volume = "high", .strobe_cd = 75};
        QCOMPARE(ratedDba(alarm, 24), 88);
        QCOMPARE(ratedDba(alarm), 84);
        QCOMPARE(fitted(alarm).alarm_ma, 176);
        const Alarm unset = fitted({.product = "spectralert-p2"});
        QCOMPARE(unset.volume, "low");
        QCOMPARE(unset.strobe_cd, 15);
        QCOMPARE(fitted({.product = "spectralert-p2", .alarm_ma = 5}).alarm_ma, 5);
    }

    // System Sensor gives the steady tones at 24 V in both rooms: 93 and 100, 90 and 98, 86 and 96 dBA at 10 ft.
    static void aReverberantRatingNeverOverstatesTheAxis() {
        for (const auto& [reverberant_dba, anechoic_dba] : {std::pair{93.0, 100.0}, {90, 98}, {86, 96}}) {
            const Alarm alarm{
                .id = "a", .at = {0.05, 3}, .rating = Rating{reverberant_dba, RatedAt::TenFeet, TestRoom::Reverberant}};
            const double at_ten_feet_dba =
                toDecibels(prepare(oneRoom({}, 6, 6, {alarm}))->sounders[0].at_one_metre.a_weighted) -
                20 * std::log10(3.048);
            VERIFY_NEAR(at_ten_feet_dba - reverberant_dba, 5.3, 0.1);
            QVERIFY(Range({1.5, 5}).holds(anechoic_dba - at_ten_feet_dba));
        }
    }

    // Siemens' least levels at 15°, 45° and 75° from the axis are 83, 80 and 79 dBA, at 32 V.
    static void aSixAngleTableGivesTheLevelAndThePattern() {
        const Alarm alarm = fitted({.product = "siemens-fdsb291", .tone = "continuous", .volume = "max"}, 32);
        QCOMPARE(alarm.rating.value_or(Rating{}).level_dba, 83);
        QCOMPARE(alarm.directivity_db.at(1), 0);
        QCOMPARE(alarm.directivity_db.at(3), -3);
        QCOMPARE(alarm.directivity_db.at(5), -4);
    }

    // Between 24 V and 16 V, Honeywell's horn loses 5 dB and System Sensor's 4 to 6.
    static void belowItsTableALevelFallsAsMeasuredHornsDo() {
        const Alarm alarm{.product = "siemens-fdsb291"};
        VERIFY_NEAR(ratedDba(alarm, 24) - ratedDba(alarm, 16), 5, 1);
    }

    static void aTableIsReadHoweverItWasSaved() {
        const std::vector<Product> products = parseProducts(kTable, "p.csv");
        QCOMPARE(products.size(), 2U);
        const Alarm horn = fittedAlarm({.strobe_cd = 75}, products[0], 20);
        QCOMPARE(horn.rating, (Rating{82.5, RatedAt::ThreeMetres}));
        QCOMPARE(horn.alarm_ma, 190);
        QCOMPARE(products[0].price, 41.5);
        QVERIFY(!products[1].isSounder());
        QVERIFY(parseProducts(QString(kTable).replace("high,,24", "HIGH,,24").toStdString(), "p.csv") == products);
        QString german = QString(kTable).replace(',', ';').replace('.', ',').replace("\n", "\r\n");
        QVERIFY(parseProducts(german.replace("\nhorn;;", "\n;;").toStdString(), "p.csv") == products);
    }

    static void aMalformedTableIsRefusedByItsLine() {
        for (const auto& [text, cause] :
             {std::pair{"level_dba\n90\n", "no header row with the column product"},
              {"product,level_dba\n", "no products"},
              {"product,level_dba\na,90\nb,loud\n", "ine 3"},
              {"product,level_dba\na,900\n", "level_dba"},
              {"product,price,levl_dba\na,1,90\n", "Did you mean 'level_dba'?"},
              {"product,level_dba\na,90\na,91\n", "same settings of 'a'"},
              {"product,volume,level_dba,price\na,low,90,1\na,high,91,2\n", "another price"},
              {"product,price\na,5\n", "no level and no strobe"},
              {"product,h15,h45\na,80,81\n", "product 'a'"},
              {"product,coverage_volume\na,X-1\n", "X-1"},
              {"product,level_dba,rated_at\na,90,2m\n", "not '2m'"}}) {
            VERIFY_HOLDS(refusalOf([table = text] { parseProducts(table, "p.csv"); }), cause);
        }
    }

    static void aSettingThatTheProductLacksIsAnError() {
        const auto problems_with = [](Alarm alarm) {
            alarm.id = "a";
            alarm.at = {1, 1};
            return problemText(oneRoom({}, 4, 4, {alarm}));
        };
        VERIFY_HOLDS(problems_with({.product = "spectralert-p2", .volume = "max"}), "'max'");
        VERIFY_HOLDS(problems_with({.product = "spectralert-p2", .strobe_cd = 60}), "60");
        VERIFY_HOLDS(problems_with({.product = "smoke-detector"}), "smoke-detector");
        VERIFY_HOLDS(problems_with({.product = "spectralert"}), "spectralert");
    }

    static void aSavedProjectCarriesItsProducts() {
        const Scene scene = oneRoom({}, 4, 4, {{.id = "a", .at = {1, 1}, .product = "geh-horn", .tone = "continuous"}});
        const Scene loaded = loadScene(savedScene(scene));
        QCOMPARE(loaded.alarms, tagged(scene).alarms);
        QCOMPARE(fittedAlarm(loaded.alarms[0], loaded.catalogue), fitted(tagged(scene).alarms[0]));
    }

    static void anotherAlarmsSoundLeavesTheStrobe() {
        const Catalogue catalogue = *openLibrary().catalogue;
        Alarm alarm{.product = "spectralert-p2", .strobe_cd = 75};
        copySound(alarm, {.product = "spectralert-p2", .volume = "high"}, catalogue);
        QCOMPARE(alarm, (Alarm{.product = "spectralert-p2", .volume = "high", .strobe_cd = 75}));
        copySound(alarm, sounderAt("model", {}, 99), catalogue);
        QVERIFY(alarm.product.empty() && !alarm.rating);
        QCOMPARE(alarm.level_dba, 99);
        QCOMPARE(alarm.strobe_cd, 75);
    }
};

EARSHOT_TEST(ProductsTest);

}  // namespace earshot::test

#include "products_test.moc"
