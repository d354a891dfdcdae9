#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QTextBlock>
#include <QTextBrowser>

#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/document/document.h"
#include "ui/shell/manual_window.h"
#include "ui/widgets/checklist.h"
#include "ui/widgets/data_table.h"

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

    static void aLinkInTheManualReachesItsSection() {
        QWidget parent;
        showManual(parent, "docs/tutorial.md");
        auto& browser = *parent.findChild<QTextBrowser*>();
        browser.setSource(QUrl("scene-keys.md#catalogue"));
        QCOMPARE(browser.cursorForPosition({100, 10}).block().text().toLower(), "catalogue");
        browser.setSource(QUrl("../LICENSE"));
        VERIFY_HOLDS(browser.toPlainText().toStdString(), "GNU GENERAL PUBLIC LICENSE\n");
        VERIFY_HOLDS(browser.toPlainText().toStdString(), "<name of author>");
    }

    static void newRowsLeaveWhatIsBeingTypedInACell() {
        const std::vector<TableRow> rows{{{.text = "80", .is_editable = true}}};
        DataTable table({"Level"});
        table.setRows(rows);
        table.edit(table.model()->index(0, 0));
        auto& cell = *table.findChild<QLineEdit*>();
        for (const char digit : {'6', '5'}) {
            table.setRows(rows);
            QTest::keyClick(&cell, digit);
        }
        QCOMPARE(cell.text(), "65");
    }

    static void aClosedListOfNamesTicksNothing() {
        int edits = 0;
        const auto choice = std::make_unique<Checklist>();
        connect(choice.get(), &Checklist::edited, [&edits] { ++edits; });
        choice->showNames({{"hall"}, {"shop"}}, {"hall"}, "None");
        choice->show();
        choice->activateWindow();
        WAIT_VERIFY(choice->hasFocus());
        QWheelEvent notch({}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(choice.get(), &notch);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_End, Qt::Key_S}) {
            QTest::keyClick(choice.get(), key);
            QVERIFY(choice->view()->isVisible());
            choice->hidePopup();
        }
        QCOMPARE(edits, 0);
    }

    static void aSceneThatFollowsUnsavedWorkIsNotModified() {
        Document document;
        document.recover({hall(5, 5, 1)}, {});
        QVERIFY(document.isModified());
        document.create({hall(6, 6, 1)});
        QVERIFY(!document.isModified());
    }
};

EARSHOT_TEST(ControlsTest);

}  // namespace earshot::test

#include "controls_test.moc"
