#include "ui/report/issue_details.h"

#include <QDate>
#include <QLocale>

#include "ui/document/attachments.h"
#include "ui/widgets/charts/chart_data.h"

namespace earshot {

QString dateOfIssue(const RevisionState& revision) {
    const QString text = plainText(revision.current != nullptr ? revision.current->date : todayText());
    const QDate date = QDate::fromString(text, Qt::ISODate);
    return date.isValid() ? QLocale(QLocale::English, QLocale::UnitedKingdom).toString(date, "d MMMM yyyy") : text;
}

std::string todayText() {
    return QDate::currentDate().toString(Qt::ISODate).toStdString();
}

QImage logoOf(const Documents& documents) {
    constexpr int kLargestPx = 1200;
    if (!documents.logo) {
        return {};
    }
    const QImage logo = loadPicture(documents.logo->path, 1);
    return std::max(logo.width(), logo.height()) > kLargestPx
               ? logo.scaled(kLargestPx, kLargestPx, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : logo;
}

}  // namespace earshot
