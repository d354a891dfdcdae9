#pragma once

#include <QComboBox>

namespace earshot {

/// A drop-down list in which several names can be ticked. It stays open while they are, and they keep the order in
/// which they were ticked. Names may be listed under headings, and ticking a heading ticks all of its names.
class Checklist : public QComboBox {
    Q_OBJECT

public:
    /// A name that can be ticked. Those with one heading must follow each other.
    struct Entry {
        QString name{};
        QString heading{};
    };

    Checklist();

    /// Shows the names, without emitting edited(). A ticked name that is not offered is listed too, so that the user
    /// can see and remove it. `none` is shown while nothing is ticked.
    void showNames(const std::vector<Entry>& offered, const QStringList& ticked, const QString& none);
    /// The text of the closed list.
    const QString& summary() const { return summary_; }

signals:
    /// The user has changed which names are ticked.
    void edited(const QStringList& ticked);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void toggleRow(int row);

    /// The names that each row ticks: its own, or all of those under a heading.
    std::vector<QStringList> names_by_row_;
    QStringList ticked_;
    QString summary_;
};

}  // namespace earshot
