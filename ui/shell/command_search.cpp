#include "ui/shell/command_search.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPointer>
#include <QTimer>
#include <QVBoxLayout>

namespace earshot {
namespace {

constexpr const char* kLeftOutOfSearch = "leftOutOfSearch";

}  // namespace

void leaveOutOfSearch(QAction& action) {
    action.setProperty(kLeftOutOfSearch, true);
}

std::vector<SearchCommand> commandsOfActions(const QList<QAction*>& actions, const QString& place) {
    std::vector<SearchCommand> commands;
    for (QAction* action : actions) {
        if (!action->isVisible() || !action->isEnabled() || action->isSeparator() ||
            action->property(kLeftOutOfSearch).toBool()) {
            continue;
        }
        // The text of an icon is that of the action, without its mnemonic or its ellipsis.
        const QString name = action->iconText().remove(u'…');
        if (action->menu() != nullptr) {
            std::ranges::move(
                commandsOfActions(action->menu()->actions(), place.isEmpty() ? name : place + " › " + name),
                std::back_inserter(commands));
        } else {
            commands.push_back({name, place, action->shortcut().toString(QKeySequence::NativeText),
                                [kept = QPointer(action)] { kept != nullptr ? kept->trigger() : void(); }});
        }
    }
    return commands;
}

CommandSearch::CommandSearch(QWidget& window, std::vector<SearchCommand> commands)
    : QFrame(&window, Qt::Popup), commands_(std::move(commands)) {
    setObjectName("command-search");
    setAttribute(Qt::WA_DeleteOnClose);
    words_->setPlaceholderText(tr("Type a command, or the name of a room, a device or a scenario"));
    matches_->setObjectName("command-matches");
    matches_->setFrameShape(QFrame::NoFrame);
    matches_->setFocusPolicy(Qt::NoFocus);
    matches_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* box = new QVBoxLayout(this);
    box->addWidget(words_);
    box->addWidget(matches_);
    resize(560, 380);
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 70)));
    connect(words_, &QLineEdit::textChanged, this, &CommandSearch::showMatches);
    connect(words_, &QLineEdit::returnPressed, this, [this] { runCommand(matches_->currentItem()); });
    connect(matches_, &QListWidget::itemClicked, this, &CommandSearch::runCommand);
    showMatches();
    show();
    words_->setFocus();
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const int row = matches_->currentRow() + (event->key() == Qt::Key_Up ? -1 : 1);
        matches_->setCurrentRow(std::max(0, std::min(row, matches_->count() - 1)));
    } else {
        QFrame::keyPressEvent(event);
    }
}

// Commands whose own name holds all of the words come first.
void CommandSearch::showMatches() {
    constexpr int kMostMatches = 200;
    const QStringList words = words_->text().split(' ', Qt::SkipEmptyParts);
    const auto has_words = [&words](const QString& text) {
        return std::ranges::all_of(words,
                                   [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    matches_->clear();
    for (const bool is_by_name : {true, false}) {
        for (std::size_t i = 0; i < commands_.size() && matches_->count() < kMostMatches; ++i) {
            const SearchCommand& command = commands_[i];
            const QString line = command.place + " › " + command.name;
            if (has_words(command.name) == is_by_name && has_words(line)) {
                auto* item = new QListWidgetItem(
                    line + (command.shortcut.isEmpty() ? "" : "   (" + command.shortcut + ')'), matches_);
                item->setData(Qt::UserRole, QVariant::fromValue(i));
            }
        }
    }
    matches_->setCurrentRow(0);
}

void CommandSearch::runCommand(const QListWidgetItem* item) {
    if (item != nullptr) {
        // The command may open a dialog, which must not be inside an event of this popup.
        QTimer::singleShot(0, parentWidget(), commands_[item->data(Qt::UserRole).value<std::size_t>()].run);
        close();
    }
}

}  // namespace earshot
