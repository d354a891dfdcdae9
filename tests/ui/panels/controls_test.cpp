#include "ui/panels/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QTextBrowser>

#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/document/document.h"
#include "ui/panels/data_table.h"
#include "ui/shell/manual_window.h"

namespace earshot::test {

class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    static void aNumberMeansTheSameInEveryLocale() {
        for (const char* locale : {"de_DE", "en_GB", "fr_FR"}) {
            // What is unclear or out of range leaves the 7 that was there.
            for (const auto& [typed, meant] : {std::pair{"2.5", 2.5},
                                               {"2,5", 2.5},
                                               {"0,5 s", 0.5},
                                               {"1200", 1200},
                                               {"1,200", 7},
                                               {"9999", 7},
                                               {"soon", 7}}) {
                const std::unique_ptr<QDoubleSpinBox> box(makeNumberBox({0, 5000}, "s", 2));
                box->setLocale(QLocale(locale));
                box->setValue(7);
                box->selectAll();
                QTest::keyClicks(box.get(), typed);
                QTest::keyClick(box.get(), Qt::Key_Return);
                QCOMPARE(box->value(), meant);
            }
        }
    }

    static void anEmptyTableHasNothingToCopy() {
        DataTable table({"Room"});
        QApplication::clipboard()->setText("kept");
        QTest::keyClick(&table, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "kept");
    }

    static void theTutorialOpensWithItsPictures() {
        QWidget parent;
        showManual(parent, "docs/tutorial.md");
        auto& browser = *parent.findChild<QTextBrowser*>();
        VERIFY_HOLDS(browser.toPlainText().toStdString(), "Suggest alarms");
        const QVariant picture = browser.loadResource(QTextDocument::ImageResource, QUrl("images/tutorial-import.png"));
        QCOMPARE(picture.value<QImage>().width(), 880);
    }

    static void aSceneThatFollowsUnsavedWorkIsNotModified() {
        Document document;
        document.recover(hall(5, 5, 1), {});
        QVERIFY(document.isModified());
        document.create(hall(6, 6, 1));
        QVERIFY(!document.isModified());
    }
};

EARSHOT_TEST(ControlsTest);

}  // namespace earshot::test

#include "controls_test.moc"
