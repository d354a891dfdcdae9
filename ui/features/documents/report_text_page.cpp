// The page on which the engineer writes the text that opens each section of the report.

#include <QEvent>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTimer>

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
        timer_.setSingleShot(true);
        timer_.setInterval(kPauseMs);
        editor_->installEventFilter(this);
        connect(sections_, &QListWidget::currentRowChanged, this, [this](int chosen) {
            store();
            section_ = static_cast<Index>(std::max(chosen, 0));
            showText();
        });
        connect(&document, &Document::sceneChanged, this, &ReportTextPage::showText);
        connect(editor_, &QPlainTextEdit::textChanged, this, [this] {
            is_unstored_ = true;
            timer_.start();
        });
        connect(&timer_, &QTimer::timeout, this, &ReportTextPage::store);
        sections_->setCurrentRow(0);
    }

    // The editor is hidden as it is destroyed, when the document may be gone.
    ~ReportTextPage() override { editor_->removeEventFilter(this); }

protected:
    // Saving and closing both take the focus from the editor, so neither can lose what has been typed.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide) {
            store();
        }
        return false;
    }

private:
    /// An edit of the document takes too long to make at each key, so the text is stored after a pause.
    static constexpr int kPauseMs = 500;

    static const Field& fieldOf(Index section) { return ReportText::schema().fields[section]; }
    const std::string& savedText(Index section) const {
        return ConstValue(document_.scene().documents.text)[fieldOf(section)].as<std::string>();
    }
    std::string typedText() const { return normalisedText(editor_->toPlainText().toStdString()); }

    void showText() {
        for (int row = 0; row < sections_->count(); ++row) {
            const auto section = static_cast<Index>(row);
            sections_->item(row)->setText(toQt(fieldOf(section).label) + (savedText(section).empty() ? "" : " ✓"));
        }
        help_->setText(toQt(fieldOf(section_).label) + ". " + toQt(fieldOf(section_).help) + ' ' +
                       QObject::tr("A line that starts with a dash is an item of a list."));
        if (!is_unstored_ && savedText(section_) != typedText()) {
            const QSignalBlocker blocker(editor_);
            editor_->setPlainText(toQt(savedText(section_)));
        }
    }

    void store() {
        if (std::exchange(is_unstored_, false)) {
            document_.editInGesture(QObject::tr("Write the report's %1").arg(toQt(fieldOf(section_).label).toLower()),
                                    [this](Scene& scene) {
                                        Value(scene.documents.text)[fieldOf(section_)].as<std::string>() = typedText();
                                    });
        }
    }

    Index section_ = 0;
    bool is_unstored_ = false;
    QTimer timer_;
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
