#pragma once

#include "core/assessment/suggestion/suggestion.h"
#include "ui/document/document.h"

namespace earshot {

/// Looks for alarms to add, off the window's thread, and adds them as one undo step. An edit meanwhile cancels it.
class LiveSuggestion : public QObject {
    Q_OBJECT

public:
    explicit LiveSuggestion(Document& document);

    bool isSearching() const { return is_searching_; }
    void start(double spare_db);
    void cancel();

    /// What the last search had to say of the building's signal, until the scene is next edited.
    const std::optional<SignalAdvice>& advice() const { return advice_; }
    /// Takes out what that search added, gives every sounder the advised sound, and searches again.
    void takeAdvice();

signals:
    void progressed(int percent);
    /// Says what came of it.
    void finished(const QString& outcome);

private:
    void submit();
    void finish(int search, const Suggestion& suggestion, const QString& failure);

    Document& document_;
    bool is_searching_ = false;
    /// The world on show is not yet that of the scene.
    bool is_waiting_ = false;
    int search_ = 0;
    double spare_db_ = 0;
    std::optional<SignalAdvice> advice_;
    /// How many alarms the last search put at the end of the scene's.
    Index added_ = 0;
    Threads threads_;
    LatestJob job_;
};

}  // namespace earshot
