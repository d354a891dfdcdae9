#include "ui/widgets/verdict_label.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/shown_units.h"
#include "ui/widgets/verdict_button.h"

namespace earshot {

VerdictLabel::VerdictLabel() {
    setWordWrap(true);
    setAlignment(Qt::AlignTop);
}

void VerdictLabel::showVerdict(const EgressVerdict& verdict, const QStringList& more) {
    QStringList details;
    std::ranges::transform(verdict.details, std::back_inserter(details), toQt);
    const QString mark = markOf(verdict.grade);
    const QRgb text_colour = gradeColour(verdict.grade);
    setTextFormat(Qt::RichText);
    setText(QString(R"(<b style="color: %1">%2 %3</b> %4)")
                .arg(QColor(Preferences::instance().isDark() ? darkThemeColour(text_colour) : text_colour).name(), mark,
                     toQt(verdict.headline).toHtmlEscaped(), inShownUnits((details + more).join(' ')).toHtmlEscaped()));
    setToolTip(text());
}

void VerdictLabel::showNote(const QString& note) {
    setTextFormat(Qt::PlainText);
    setText(note);
    setToolTip({});
}

}  // namespace earshot
