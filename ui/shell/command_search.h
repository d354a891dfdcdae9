#pragma once

#include <QFrame>
#include <QLineEdit>
#include <QListWidget>

namespace earshot {

/// Something that the user can find by name and carry out.
struct SearchCommand {
    QString name{};
    /// Where it is otherwise found, such as its menu.
    QString place{};
    QString shortcut{};
    std::function<void()> run{};
};

/// Keeps an action out of the search, because it stands for an object that is listed by itself.
void leaveOutOfSearch(QAction& action);

/// The commands of these actions and of their menus that can be used now.
std::vector<SearchCommand> commandsOfActions(const QList<QAction*>& actions, const QString& place = {});

/// A popup in which the user types words to find a command, and presses Enter to carry it out. It deletes itself once
/// it is closed.
class CommandSearch : public QFrame {
    Q_OBJECT

public:
    CommandSearch(QWidget& window, std::vector<SearchCommand> commands);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showMatches();
    void runCommand(const QListWidgetItem* item);

    std::vector<SearchCommand> commands_;
    QLineEdit* words_ = new QLineEdit;
    QListWidget* matches_ = new QListWidget;
};

}  // namespace earshot
