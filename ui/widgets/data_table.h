#pragma once

#include <QSortFilterProxyModel>
#include <QTableView>

#include "core/base/units.h"

namespace earshot {

struct TableCell {
    QString text{};
    /// What it sorts by, if not its text. It is then set to the right.
    std::optional<double> number{};
    /// Zero for the usual colour.
    QRgb ink = 0;
    bool is_editable = false;
};
using TableRow = std::vector<TableCell>;

/// To one decimal, with its sign if `is_signed`. Nothing is left blank, and minus infinity is silence.
TableCell decibelCell(std::optional<double> level_db, bool is_signed = false);

/// A table that sorts by any column. Rows are known by their position as given, however they are sorted.
class DataTable : public QTableView {
    Q_OBJECT

public:
    explicit DataTable(const QStringList& headings);

    /// While their number stays the same, so do the selection and any cell that is being edited.
    void setRows(std::vector<TableRow> rows);
    /// kNone if there is none.
    Index selectedRow() const;
    void showRow(Index row);

signals:
    void chosen(earshot::Index row);
    void edited(earshot::Index row, int column, const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    Model* model_;
    QSortFilterProxyModel* sorted_ = new QSortFilterProxyModel(this);
};

}  // namespace earshot
