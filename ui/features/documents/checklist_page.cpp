// The page on which the engineer ticks each set of rule figures that they have confirmed against its code.

#include <QListWidget>
#include <QPlainTextEdit>

#include "core/export/documents/rule_checklist.h"
#include "core/project/catalogue_use.h"
#include "ui/features/documents/documents_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/display_units.h"

namespace earshot {
namespace {

class ChecklistPage : public QWidget {
public:
    explicit ChecklistPage(Document& document) : document_(document) {
        list_->setObjectName("rule-checklist");
        list_->setFixedWidth(270);
        summary_->setObjectName("rule-checklist-summary");
        summary_->setWordWrap(true);
        figures_->setReadOnly(true);
        auto* row = new QHBoxLayout;
        row->addWidget(list_);
        row->addWidget(figures_, 1);
        auto* box = new QVBoxLayout(this);
        box->addWidget(summary_);
        box->addLayout(row);
        connect(&document, &Document::worldChanged, this, &ChecklistPage::refresh);
        connect(list_, &QListWidget::currentRowChanged, this, &ChecklistPage::showFigures);
        connect(list_, &QListWidget::itemChanged, this, &ChecklistPage::tick);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh() {
        if (!isVisible()) {
            return;
        }
        const std::shared_ptr<const World>& world = document_.world();
        const bool is_valid = world && !world->problems.hasErrors();
        entries_ = is_valid ? checklistOf(*world, rulesOfScene(world->scene, document_.installed()))
                            : std::vector<ChecklistEntry>();
        summary_->setText(is_valid ? toQt(checklistSummary(entries_)) + ' ' +
                                         QObject::tr("Tick a set when you have compared it with your copy of the code.")
                                   : QObject::tr("Mend the project's errors first."));
        const QSignalBlocker blocker(list_);
        const int current = std::max(list_->currentRow(), 0);
        if (list_->count() != std::ssize(entries_)) {
            list_->clear();
            list_->addItems(QStringList(std::ssize(entries_)));
        }
        for (int row = 0; row < list_->count(); ++row) {
            const ChecklistEntry& entry = entries_[static_cast<Index>(row)];
            const bool is_ticked = std::ranges::count(document_.scene().documents.confirmed, entry.key) > 0;
            list_->item(row)->setText(toQt(entry.topic));
            list_->item(row)->setCheckState(is_ticked ? Qt::Checked : Qt::Unchecked);
        }
        list_->setCurrentRow(std::min(current, list_->count() - 1));
        showFigures();
    }

    void showFigures() {
        QString text;
        if (list_->currentRow() >= 0) {
            const ChecklistEntry& entry = entries_[static_cast<Index>(list_->currentRow())];
            text = toQt(entry.code) + "\n\n" +
                   DisplayUnits(document_.scene()).converted(toQt(entry.figures)).replace("; ", "\n") + "\n\n" +
                   QObject::tr("Source: ") + toQt(entry.source);
        }
        if (text != figures_->toPlainText()) {
            figures_->setPlainText(text);
        }
    }

    void tick(QListWidgetItem* item) {
        list_->setCurrentItem(item);
        const std::string key = entries_[static_cast<Index>(list_->row(item))].key;
        const bool is_ticked = item->checkState() == Qt::Checked;
        document_.edit(QObject::tr("Confirm rule figures"), [&](Scene& scene) {
            std::erase(scene.documents.confirmed, key);
            scene.documents.confirmed.insert(scene.documents.confirmed.end(), is_ticked ? 1 : 0, key);
        });
    }

    Document& document_;
    std::vector<ChecklistEntry> entries_;
    QLabel* summary_ = makeLabel({});
    QListWidget* list_ = new QListWidget;
    QPlainTextEdit* figures_ = new QPlainTextEdit;
};

}  // namespace

QWidget* makeChecklistPage(Document& document) {
    return new ChecklistPage(document);
}

}  // namespace earshot
