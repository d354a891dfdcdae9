// The page on which the engineer writes the text that opens each section of the report.

#include <QListWidget>
#include <QPlainTextEdit>

#include "core/base/unicode.h"
#include "ui/features/documents/documents_dialog.h"
#include "ui/widgets/controls.h"

namespace earshot {
namespace {

class ReportTextPage : public QWidget {
public:
    explicit ReportTextPage(Document& document) : document_(document) {
        sections_->setObjectName("report-sections");
        sections_->setFixedWidth(170);
        editor_->setObjectName("report-text");
        editor_->setTabChangesFocus(true);
        help_->setWordWrap(true);
        for (const Field& field : ReportText::schema().fields) {
            sections_->addItem(toQt(field.label));
        }
        auto* row = new QHBoxLayout(this);
        row->addWidget(sections_);
        row->addWidget(stacked({help_, editor_}), 1);
        connect(sections_, &QListWidget::currentRowChanged, this, &ReportTextPage::showText);
        connect(&document, &Document::sceneChanged, this, &ReportTextPage::showText);
        connect(editor_, &QPlainTextEdit::textChanged, this, &ReportTextPage::store);
        sections_->setCurrentRow(0);
    }

private:
    const Field& field() const { return ReportText::schema().fields[static_cast<Index>(sections_->currentRow())]; }
    std::string typedText() const { return normalisedText(editor_->toPlainText().toStdString()); }

    void showText() {
        help_->setText(toQt(field().help) + ' ' + QObject::tr("A line that starts with a dash is an item of a list."));
        const std::string& text = ConstValue(document_.scene().documents.text)[field()].as<std::string>();
        if (text != typedText()) {
            const QSignalBlocker blocker(editor_);
            editor_->setPlainText(toQt(text));
        }
    }

    // Each key is stored at once, so that no way of closing or saving can lose it.
    void store() {
        document_.editInGesture(
            QObject::tr("Write the report's %1").arg(toQt(field().label).toLower()),
            [this](Scene& scene) { Value(scene.documents.text)[field()].as<std::string>() = typedText(); });
    }

    Document& document_;
    QListWidget* sections_ = new QListWidget;
    QLabel* help_ = makeLabel({}, "note");
    QPlainTextEdit* editor_ = new QPlainTextEdit;
};

}  // namespace

QWidget* makeReportTextPage(Document& document) {
    return new ReportTextPage(document);
}

}  // namespace earshot
