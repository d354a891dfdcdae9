#pragma once

#include <QDialog>

#include "ui/document/document.h"

namespace earshot {

/// Edits what the report, the drawings and the schedules say besides results: the particulars of the job, the
/// engineer's text, the checklist of rule figures and the revisions. It is not modal, and each edit is an undo step.
class DocumentsDialog : public QDialog {
    Q_OBJECT

public:
    DocumentsDialog(Document& document, QWidget* parent);
};

/// Each returns one of its pages.
QWidget* makeReportTextPage(Document& document);
QWidget* makeChecklistPage(Document& document);
QWidget* makeRevisionsPage(Document& document);

}  // namespace earshot
