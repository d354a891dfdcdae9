// The page that lists the revisions and what has changed since the last, and records a new one.

#include <QLineEdit>

#include "core/base/unicode.h"
#include "ui/document/live_study.h"
#include "ui/features/documents/documents_dialog.h"
#include "ui/forms/file_dialogs.h"
#include "ui/report/issue_details.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/display_units.h"
#include "ui/widgets/form_dialog.h"

namespace earshot {
namespace {

class RevisionsPage : public QWidget {
public:
    explicit RevisionsPage(Document& document) : document_(document) {
        revisions_->setObjectName("revisions");
        changes_->setObjectName("revision-changes");
        status_->setObjectName("revision-status");
        status_->setWordWrap(true);
        QPushButton* issue = makeButton(QObject::tr("Issue a revision…"), "issue-revision",
                                        QObject::tr("Record the design as it is now, to compare later changes with"));
        auto* box = new QVBoxLayout(this);
        box->addWidget(revisions_, 1);
        box->addWidget(issue, 0, Qt::AlignLeft);
        box->addWidget(status_);
        box->addWidget(changes_, 2);
        connect(issue, &QPushButton::clicked, this, &RevisionsPage::issue);
        connect(&document, &Document::worldChanged, this, &RevisionsPage::refresh);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh() {
        if (!isVisible()) {
            return;
        }
        std::vector<TableRow> rows;
        for (const Revision& one : document_.scene().documents.revisions) {
            rows.push_back({{toQt(one.name)},
                            {toQt(one.date)},
                            {toQt(one.purpose)},
                            {toQt(one.design + " / " + one.scenario)},
                            {toQt(one.author)},
                            {toQt(one.checker)}});
        }
        revisions_->setRows(std::exchange(rows, {}));
        const std::shared_ptr<const World>& world = document_.world();
        status_->setText(QObject::tr("Mend the project's errors first."));
        if (world && !world->problems.hasErrors()) {
            const RevisionState state = revisionStateOf(*world);
            const DisplayUnits units(world->scene);
            status_->setText(toQt(state.title() + ". " + state.summary()));
            for (const DeviceChange& change : state.changes) {
                rows.push_back(
                    {{toQt(change.device.tag)}, {toQt(change.device.storey)}, {units.converted(toQt(change.text))}});
            }
        }
        changes_->setRows(std::move(rows));
    }

    void issue() {
        FormDialog dialog(this, QObject::tr("Issue a revision"));
        auto* name = new QLineEdit(toQt(nextRevisionName(document_.scene().documents)));
        auto* purpose = new QLineEdit;
        purpose->setPlaceholderText(QObject::tr("For building control"));
        purpose->setMinimumWidth(280);
        dialog.add(QObject::tr("Revision"), "revision-name", name);
        dialog.add(QObject::tr("Purpose"), "revision-purpose", purpose);
        if (!dialog.ask()) {
            return;
        }
        tryOrShowError(this, QObject::tr("No revision was issued."), [&] {
            const Revision revision =
                revisionOf(*worldFactoryOf(document_)(), normalisedText(name->text().trimmed().toStdString()),
                           todayText(), normalisedText(purpose->text().toStdString()));
            document_.edit(QObject::tr("Issue a revision"),
                           [&revision](Scene& scene) { scene.documents.revisions.push_back(revision); });
        });
    }

    Document& document_;
    DataTable* revisions_ =
        new DataTable({QObject::tr("Revision"), QObject::tr("Date"), QObject::tr("Purpose"),
                       QObject::tr("Design / scenario"), QObject::tr("Prepared by"), QObject::tr("Checked by")});
    QLabel* status_ = makeLabel({});
    DataTable* changes_ = new DataTable({QObject::tr("Tag"), QObject::tr("Storey"), QObject::tr("Change")});
};

}  // namespace

QWidget* makeRevisionsPage(Document& document) {
    return new RevisionsPage(document);
}

}  // namespace earshot
