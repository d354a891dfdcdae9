#pragma once

#include "core/assessment/coverage/coverage.h"
#include "ui/document/document.h"

namespace earshot {

/// One world against its rules.
struct Judgement {
    std::shared_ptr<const World> world{};
    /// Nothing if it cannot be judged.
    std::optional<Coverage> coverage{};
    /// Why not.
    QString obstacle{};

    bool isFinal() const { return world->isFinal() && (!coverage || coverage->soundscape->isFull()); }
};

/// Keeps the rules' verdict up to date with the document, off the window's thread: a draft first, and then in full.
class LiveCoverage : public QObject {
    Q_OBJECT

public:
    explicit LiveCoverage(Document& document);

    /// The newest that is ready, or null.
    const std::shared_ptr<const Judgement>& judgement() const { return judgement_; }
    bool isCurrent() const;

signals:
    void changed();

private:
    void request();
    /// On the job's thread. Null if cancelled.
    std::shared_ptr<const Judgement> judge(const std::shared_ptr<const World>& world, const Effort& effort);
    void offer(std::shared_ptr<const Judgement> judgement);

    Document& document_;
    std::shared_ptr<const Judgement> judgement_;

    // Only the job's thread uses these two.
    Threads threads_;
    std::shared_ptr<const Checklist> checklist_;
    LatestJob job_;
};

}  // namespace earshot
