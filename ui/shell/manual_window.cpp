#include "ui/shell/manual_window.h"

#include <QApplication>
#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolBar>
#include <QVBoxLayout>

namespace earshot {
namespace {

constexpr int kPictureWidthPx = 880;

/// The anchor by which the manual's links refer to a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

/// Qt's Markdown leaves no room between paragraphs or in tables, gives headings no anchors, and shows a picture at its
/// full size. Qt takes any other file for HTML.
class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser() {
        setObjectName("manual");
        setFrameShape(QFrame::NoFrame);
        setOpenExternalLinks(true);
        document()->setDocumentMargin(24);
        connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
            spaceOut();
            nameHeadings();
            scrollToAnchor(page.fragment());
        });
    }

    QVariant loadResource(int type, const QUrl& name) override {
        const QVariant content = QTextBrowser::loadResource(type, name);
        if (type == QTextDocument::HtmlResource) {
            return "<pre>" + content.toString().toHtmlEscaped() + "</pre>";
        }
        const QImage picture =
            type == QTextDocument::ImageResource ? QImage::fromData(content.toByteArray()) : QImage();
        return picture.width() > kPictureWidthPx ? picture.scaledToWidth(kPictureWidthPx, Qt::SmoothTransformation)
                                                 : content;
    }

private:
    void nameHeadings() {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0) {
                QTextCharFormat anchor;
                anchor.setAnchor(true);
                anchor.setAnchorNames({anchorOf(block.text())});
                QTextCursor cursor(block);
                cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
                cursor.mergeCharFormat(anchor);
            }
        }
    }

    void spaceOut() {
        QTextCursor edit(document());
        edit.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            if (QTextTable* table = cursor.currentTable()) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                format.setBorderCollapse(true);
                table->setFormat(format);
            } else if (QTextBlockFormat format = block.blockFormat();
                       !format.hasProperty(QTextFormat::BlockCodeFence)) {
                format.setTopMargin(format.headingLevel() > 0 ? 20 : 6);
                format.setBottomMargin(6);
                cursor.setBlockFormat(format);
            }
        }
        edit.endEditBlock();
    }
};

QWidget* makeManualWindow(QWidget& parent) {
    auto* window = new QWidget(&parent, Qt::Window);
    window->setObjectName("manual-window");
    window->setWindowTitle(QObject::tr("Earshot's manual"));
    window->setAttribute(Qt::WA_DeleteOnClose);
    auto* browser = new ManualBrowser;
    auto* bar = new QToolBar;
    QAction* back = bar->addAction(QObject::tr("Back"), QKeySequence::Back, browser, &QTextBrowser::backward);
    back->setEnabled(false);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    auto* box = new QVBoxLayout(window);
    box->setContentsMargins({});
    box->addWidget(bar);
    box->addWidget(browser);
    window->resize(kPictureWidthPx + 80, parent.height());
    return window;
}

}  // namespace

void showManual(QWidget& parent, const QString& page) {
    auto* window = parent.findChild<QWidget*>("manual-window");
    window = window != nullptr ? window : makeManualWindow(parent);
    auto& browser = *window->findChild<QTextBrowser*>();
    const QDir program(QApplication::applicationDirPath());
    // As it is installed, and as each preset builds it.
    const QStringList folders{"../share/doc/earshot/", "../../", "../../../"};
    const auto found = std::ranges::find_if(
        folders, [&program](const QString& folder) { return program.exists(folder + "docs/tutorial.md"); });
    if (found != folders.end()) {
        browser.setSource(QUrl::fromLocalFile(QDir::cleanPath(program.filePath(*found + page))));
    } else {
        browser.setPlainText(
            QObject::tr("The manual is not installed beside this program. It is the folder docs of the source."));
    }
    window->show();
    window->raise();
}

}  // namespace earshot
