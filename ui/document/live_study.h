#pragma once

#include <QObject>

#include "core/assessment/study/study_runner.h"
#include "core/base/latest_job.h"
#include "ui/document/document.h"

namespace earshot {

/// Gives the world of the document's scene as it is at this call, on any thread. That throws InputError if the scene
/// has errors.
std::function<std::shared_ptr<const World>()> worldMakerOf(const Document& document);

/// Runs studies of the document off the window's thread. They are kept among the user's data by their inputs, so one
/// that is cancelled, or lost to a crash, goes on when it is started again.
class LiveStudy : public QObject {
    Q_OBJECT

public:
    explicit LiveStudy(Document& document);

    void start(const StudyRequest& request);
    /// Shows a study that is on disk.
    void open(const std::filesystem::path& folder);
    void cancel();

    bool isBusy() const { return is_busy_; }
    /// How many runs are on disk, and how many there may be.
    std::pair<Index, Index> progress() const { return progress_; }
    /// Why the last request gave no result. Empty if it did.
    const QString& failure() const { return failure_; }

    /// The newest, or null.
    const std::shared_ptr<const StudyResult>& result() const { return result_; }
    const std::filesystem::path& folder() const { return folder_; }
    /// The result is of the scene as it is now.
    bool isCurrent() const;

signals:
    void changed();
    void resultChanged();

private:
    /// Gives the result and its folder, or nothing if it is cancelled.
    using Work = std::function<std::optional<std::pair<StudyResult, std::filesystem::path>>(const StudyEffort&)>;

    /// A scene file opens with its last study, while that is still on disk.
    void remember() const;
    void recall();
    void submit(Work work);
    /// Does this on the window's thread, unless a later request has been made by then.
    void post(std::uint64_t request, std::function<void()> action);

    Document& document_;
    std::uint64_t request_ = 0;
    bool is_busy_ = false;
    std::pair<Index, Index> progress_;
    QString failure_;
    std::shared_ptr<const StudyResult> result_;
    std::filesystem::path folder_;
    LatestJob job_;
};

}  // namespace earshot
