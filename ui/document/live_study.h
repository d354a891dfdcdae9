#pragma once

#include <QObject>

#include "core/assessment/study/study_runner.h"
#include "core/base/latest_job.h"
#include "ui/document/document.h"

namespace earshot {

/// Returns a function, callable on any thread, that builds the world of the document's scene as it is at this call.
/// That function throws InputError if the scene has errors.
std::function<std::shared_ptr<const World>()> worldFactoryOf(const Document& document);

/// Runs studies (sets of seeded runs) of the document on a background thread. Runs are stored in the user's data folder
/// under a key of the study's inputs, so a cancelled or crashed study resumes when it is started again.
class LiveStudy : public QObject {
    Q_OBJECT

public:
    explicit LiveStudy(Document& document);

    /// Starts a study of the current scene, cancelling any that is running.
    void start(const StudyRequest& request);
    /// Loads a finished study from its folder, on the background thread.
    void open(const std::filesystem::path& folder);
    /// Stops the study and keeps its finished runs on disk.
    void cancel();

    bool isBusy() const { return is_busy_; }
    /// Returns the number of finished runs and the greatest number that the study may need.
    std::pair<Index, Index> progress() const { return progress_; }
    /// Returns why the last request gave no result, or an empty string if it did not fail.
    const QString& failure() const { return failure_; }

    /// Returns the latest result, or null.
    const std::shared_ptr<const StudyResult>& result() const { return result_; }
    /// Returns the folder that holds the latest result.
    const std::filesystem::path& folder() const { return folder_; }
    /// Returns whether the result is of the current scene.
    bool isCurrent() const;

signals:
    void changed();
    void resultChanged();

private:
    /// Whether the other designs and scenarios in the result are as they are now. The last answer is kept.
    bool hasCurrentOptions(const World& world) const;
    struct OptionsCheck {
        std::shared_ptr<const StudyResult> result{};
        std::shared_ptr<const Project> project{};
        bool is_current = false;
    };
    mutable OptionsCheck checked_;

    /// A task that returns a result and its folder, or nothing if it is cancelled.
    using Work = std::function<std::optional<std::pair<StudyResult, std::filesystem::path>>(const StudyRunOptions&)>;

    /// Records the study's folder in the preferences, so that the project reopens with it while it is on disk.
    void saveLastStudy() const;
    void openLastStudy();
    void submit(Work work);
    /// Runs `action` on the GUI thread, unless a later request has been made by then.
    void post(std::uint64_t request, std::function<void()> action);

    Document& document_;
    std::uint64_t request_ = 0;
    bool is_busy_ = false;
    std::pair<Index, Index> progress_;
    QString failure_;
    std::shared_ptr<const StudyResult> result_;
    std::filesystem::path folder_;
    LatestJobWorker job_;
};

}  // namespace earshot
