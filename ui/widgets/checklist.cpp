#include "ui/widgets/checklist.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QStylePainter>
#include <QStyledItemDelegate>

#include "ui/widgets/controls.h"

namespace earshot {
namespace {

/// How a row of a checklist stands among the headings. It is the row's data in Qt::UserRole.
enum ChecklistLevel { PlainRow, HeadingRow, RowUnderHeading };

/// Draws headings in bold, and indents the names under them.
class ChecklistDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& row) const override {
        QStyleOptionViewItem own = option;
        own.font.setBold(row.data(Qt::UserRole) == HeadingRow);
        own.rect.adjust(row.data(Qt::UserRole) == RowUnderHeading ? 18 : 0, 0, 0, 0);
        QStyledItemDelegate::paint(painter, own, row);
    }
};

Qt::CheckState checkStateOf(const QStringList& names, const QStringList& ticked) {
    const auto count = std::ranges::count_if(names, [&ticked](const QString& name) { return ticked.contains(name); });
    if (count == 0) {
        return Qt::Unchecked;
    }
    return count == names.size() ? Qt::Checked : Qt::PartiallyChecked;
}

}  // namespace

Checklist::Checklist() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(Qt::StrongFocus);
    setMaxVisibleItems(20);
    setItemDelegate(new ChecklistDelegate(this));
    view()->installEventFilter(this);
    view()->viewport()->installEventFilter(this);
}

void Checklist::showNames(const std::vector<Entry>& offered, const QStringList& ticked, const QString& none) {
    std::vector<Entry> entries = offered;
    for (const QString& name : ticked) {
        if (std::ranges::count(entries, name, &Entry::name) == 0) {
            entries.push_back({name});
        }
    }
    QStringList texts;
    std::vector<ChecklistLevel> levels;
    names_by_row_.clear();
    const auto add_row = [&](const QString& text, ChecklistLevel level, const QStringList& names) {
        texts << text;
        levels.push_back(level);
        names_by_row_.push_back(names);
    };
    Index heading_row = kNone;
    for (const auto& [name, heading] : entries) {
        if (!heading.isEmpty()) {
            if (heading_row == kNone || texts[static_cast<qsizetype>(heading_row)] != heading) {
                heading_row = levels.size();
                add_row(heading, HeadingRow, {});
            }
            names_by_row_[heading_row] << name;
        }
        add_row(name, heading.isEmpty() ? PlainRow : RowUnderHeading, {name});
    }
    setItems(*this, texts, kNone);
    for (Index row = 0; row < levels.size(); ++row) {
        setItemData(static_cast<int>(row), levels[row], Qt::UserRole);
        setItemData(static_cast<int>(row), checkStateOf(names_by_row_[row], ticked), Qt::CheckStateRole);
    }
    ticked_ = ticked;
    summary_ = ticked.isEmpty() ? none : ticked.join(", ");
    if (ticked.size() > 2) {
        summary_.prepend(tr("%1 of %2: ").arg(ticked.size()).arg(entries.size()));
    }
    update();
}

void Checklist::toggleRow(int row) {
    const QStringList& names = names_by_row_[static_cast<Index>(row)];
    QStringList ticked = ticked_;
    if (checkStateOf(names, ticked) == Qt::Checked) {
        ticked.removeIf([&names](const QString& name) { return names.contains(name); });
    } else {
        std::ranges::copy_if(names, std::back_inserter(ticked),
                             [this](const QString& name) { return !ticked_.contains(name); });
    }
    emit edited(ticked);
}

bool Checklist::eventFilter(QObject* watched, QEvent* event) {
    const bool is_in_list = watched == view()->viewport();
    QModelIndex row;
    if (is_in_list && (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick)) {
        row = view()->indexAt(static_cast<QMouseEvent*>(event)->position().toPoint());
    } else if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space) {
        row = view()->currentIndex();
    }
    if (row.isValid()) {
        toggleRow(row.row());
    }
    // The list would close on the release.
    return row.isValid() || (is_in_list && event->type() == QEvent::MouseButtonRelease);
}

// A key that would choose a row of a closed list opens the list instead.
void Checklist::keyPressEvent(QKeyEvent* event) {
    const bool would_choose = (event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown) ||
                              (!event->text().isEmpty() && event->text().front().isPrint());
    would_choose ? showPopup() : QComboBox::keyPressEvent(event);
}

void Checklist::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void Checklist::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    option.currentText = fontMetrics().elidedText(summary_, Qt::ElideRight, field.width() - 2);
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

}  // namespace earshot
