#include "ui/widgets/charts/chart_export.h"

#include <QFile>
#include <QFontMetricsF>
#include <QImage>
#include <QXmlStreamReader>

#include "core/base/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/widgets/charts/picture_file.h"

namespace earshot::test {

class ChartExportTest : public QObject {
    Q_OBJECT

    static TimeChart chart() {
        World world;
        world.scene.settings.acoustics = Acoustics::Direct;
        world.scene.name = "<b>R&D</b> %1";
        const State state{.tick = 2000, .people = {.bodies = std::vector<Body>(3)}};
        const std::array<Event, 5> events{{{0, 0, Status::Aware},
                                           {30, 1, Status::Aware},
                                           {30, 0, Status::Leaving},
                                           {901, 0, Status::Out},
                                           {900, 2, Status::Aware}}};
        return progressChart(world, state, events);
    }

    static QByteArray exported(const char* name) {
        exportChart(chart(), scratchPath(name));
        QFile file(scratchPath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static int pixelsOf(QRgb colour, const QImage& image) {
        int pixels = 0;
        for (int i = 0; i < image.width() * image.height(); ++i) {
            pixels += image.pixel(i % image.width(), i / image.width()) == colour ? 1 : 0;
        }
        return pixels;
    }

private slots:
    static void csvHoldsEveryChange() {
        QCOMPARE(exported("a.csv"),
                 "time_s,aware,out,people\n0.00,1,0,3\n1.50,2,0,3\n45.00,3,0,3\n45.05,3,1,3\n100.00,3,1,3\n");
    }

    static void csvHoldsEveryPointOfAScatter() {
        exportChart(ScatterChart{{}, {}, "width", "flow", {{"a, b", 0, false, {QPointF(1, 2.5), QPointF(2, 4)}}}},
                    scratchPath("points.csv"));
        QCOMPARE(readTextFile(scratchPath("points.csv")), "series,width,flow\n\"a, b\",1,2.5\n\"a, b\",2,4\n");
    }

    static void pngShowsBothLines() {
        const QImage image = QImage::fromData(exported("a.PNG"), "PNG");
        QCOMPARE(image.size(), QSize(1800, 1120));
        for (const Index series : {0U, 1U}) {
            QVERIFY(pixelsOf(chart().series[series].colour, image) > 2000);
        }
    }

    static void aLineShowsUnderAnotherThatIsTheSame() {
        TimeChart same = chart();
        same.series[1].values = same.series[0].values;
        exportChart(same, scratchPath("same.png"));
        const QImage image(QString::fromStdString(scratchPath("same.png")));
        // Each has half of the line, less the edges of the dashes.
        const int alone = pixelsOf(same.series[0].colour, QImage::fromData(exported("apart.png")));
        for (const Index series : {0U, 1U}) {
            VERIFY_NEAR(pixelsOf(same.series[series].colour, image), 0.4 * alone, 0.2 * alone);
        }
    }

    static void svgIsVectorsWithItsTextAsTyped() {
        const QByteArray svg = exported("a.svg");
        QStringList texts;
        QXmlStreamReader reader(svg);
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::Characters) {
                texts << reader.text().toString();
            }
        }
        QVERIFY(!reader.hasError());
        QVERIFY(!svg.contains("<image"));
        for (const char* text : {"<b>R&D</b> %1: people aware and out", "Time (s)", "Aware so far", "Out", "100"}) {
            QVERIFY2(texts.contains(text), text);
        }
        QVERIFY(texts.join("").contains("not for sign-off"));
    }

    static void anAxisOfSmallMarginsHasItsZero() {
        exportChart(BarChart{.title = {},
                             .footnote = {},
                             .value_label = {},
                             .categories = {"a", "b"},
                             .series = {{"Margin", 0xFF000000, {-0.5, 0.8}}},
                             .shape = {.is_horizontal = true}},
                    scratchPath("margins.svg"));
        const std::string svg = readTextFile(scratchPath("margins.svg"));
        QVERIFY(svg.find(">0</text>") != std::string::npos);
        QVERIFY(svg.find("e-17</text>") == std::string::npos);
    }

    static void arabicLettersAreJoined() {
        QFont shaped = paperFont(40);
        shaped.setStyleStrategy(QFont::PreferDefault);
        const QString office = "مكتب";
        QCOMPARE(QFontMetricsF(fontFor(office, paperFont(40))).horizontalAdvance(office),
                 QFontMetricsF(shaped).horizontalAdvance(office));
        QCOMPARE(fontFor("Büro 1-2", paperFont(40)), paperFont(40));
    }

    static void pdfIsOnePageOfVectors() {
        const QByteArray pdf = exported("a.pdf");
        QVERIFY(pdf.startsWith("%PDF"));
        QVERIFY(pdf.contains("/Count 1"));
        QVERIFY(pdf.contains("/Font"));
        QVERIFY(!pdf.contains("/Subtype /Image"));
    }

    static void aBadPathIsAnError() {
        QVERIFY_THROWS_EXCEPTION(InputError, exportChart(chart(), scratchPath("a.txt")));
        QVERIFY_THROWS_EXCEPTION(InputError, exportChart(chart(), "/no/such/folder/a.png"));
    }
};

EARSHOT_TEST(ChartExportTest);

}  // namespace earshot::test

#include "chart_export_test.moc"
