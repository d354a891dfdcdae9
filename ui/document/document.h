#pragma once

#include <filesystem>
#include <functional>

#include <QObject>
#include <QUndoStack>

#include "core/base/latest_job.h"
#include "core/project/editing/items.h"
#include "core/project/project.h"
#include "core/simulation/world.h"
#include "ui/document/attachments.h"

namespace earshot {

/// A point that the user is asking about.
struct Spot {
    Index storey = kNone;
    /// In the scene's coordinates, with Z above the storey's floor.
    Vec3 at{};
    bool operator==(const Spot&) const = default;
};

/// The open project, and the scene of the design and scenario that are shown. Only this class changes them, each change
/// can be undone, and each is baked off the window's thread.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Scene&)>;
    /// Gives what is to be selected afterwards.
    using SelectingChange = std::function<Items(Scene&)>;

    Document();
    ~Document() override;

    const Project& project() const { return *project_; }
    /// The same, for work on another thread. It never changes.
    const std::shared_ptr<const Project>& sharedProject() const { return project_; }
    /// The scene of the design and the scenario that are shown.
    const Scene& scene() const { return scene_; }
    /// Shows another design or scenario of the project. That is no edit.
    void showCase(const CaseId& case_id);
    /// Empty for a scene that has never been saved.
    const std::filesystem::path& path() const { return path_; }
    /// A name for a file that goes with the scene's: "-chart.png" gives "hotel-chart.png", in the same folder.
    std::filesystem::path pathBeside(const std::string& ending) const {
        return path_.parent_path() / (path_.stem().string() + ending);
    }
    QUndoStack& undoStack() { return undo_; }
    bool isModified() const { return !undo_.isClean(); }

    /// The newest bake. While isBaking(), it may be of an earlier scene, or have only a draft of its sound. Null until
    /// the first.
    const std::shared_ptr<const World>& world() const { return world_; }
    bool isBaking() const { return baked_ != revision_; }

    /// The program's entries as they were when the scene was opened.
    const Catalogue& installed() const { return *library_.catalogue; }
    /// The scene's own entries over those.
    Catalogue catalogue() const { return overlaid(scene_.catalogue, installed()); }

    /// Whether another program has written the file since it was opened or saved here.
    bool hasFileChanged() const;

    /// These throw InputError, and then change nothing.
    void open(const std::filesystem::path& path);
    void saveAs(const std::filesystem::path& path);
    /// Starts on a scene that has no file.
    void create(Project project);
    /// Starts on unsaved work, which belongs in `path` unless that is empty.
    void recover(Project project, const std::filesystem::path& path);
    bool isOpen() const { return revision_ > 0; }
    const Attachments& attachments() const { return attachments_; }

    /// One undo step. If the change throws, nothing changes.
    void edit(const QString& text, const Change& change);
    /// Part of a gesture: changes with the same text make one undo step, until endGesture().
    void editInGesture(const QString& text, const Change& change);
    void endGesture() { ++gesture_; }
    void editAndSelect(const QString& text, const SelectingChange& change);
    void editAndSelectInGesture(const QString& text, const SelectingChange& change);

    /// One undo step that changes the designs, scenarios or options themselves, and perhaps which case is shown.
    using ProjectChange = std::function<void(Project&, CaseId&)>;
    void editProject(const QString& text, const ProjectChange& change);
    void editProjectInGesture(const QString& text, const ProjectChange& change);

    const Items& selection() const { return selection_; }
    void select(Items items);

    /// A position among the scene's alarms, if one alone is selected, or kNone.
    Index selectedAlarm() const;
    void selectAlarm(Index alarm);

    /// A fire, event, smoke zone, detector or call point, if one alone is selected.
    Subject selectedHazard() const;
    void selectHazard(const Subject& hazard);

    /// Always on a storey that the scene has. It is dropped when a storey comes or goes, since positions then shift.
    const std::optional<Spot>& spot() const { return spot_; }
    void setSpot(const std::optional<Spot>& spot);
    /// The spot in the newest world, if it is in its air.
    std::optional<AirPoint> spotInWorld() const;

signals:
    void opened();
    void saved();
    /// The project has changed, or another case is shown. The scene itself may be as it was.
    void projectChanged();
    void sceneChanged();
    void worldChanged();
    void selectionChanged();
    void spotChanged();

private:
    class Edit;
    /// All that undo brings back.
    struct Version {
        std::shared_ptr<const Project> project;
        CaseId case_id;
        Items selection;
    };
    void start(Project project, const std::filesystem::path& path, bool is_modified);
    void push(const QString& text, Version after);
    void show(Version version);
    void bake();
    void offerWorld(std::uint64_t revision, std::shared_ptr<const World> world);
    void takeWorld(std::uint64_t revision, const std::shared_ptr<const World>& world);

    std::shared_ptr<const Project> project_ = std::make_shared<const Project>();
    Scene scene_;
    std::filesystem::path path_;
    std::filesystem::file_time_type file_time_;
    QUndoStack undo_;
    int gesture_ = 0;
    Items selection_;
    Attachments attachments_;
    std::optional<Spot> spot_;
    Library library_{.catalogue = std::make_shared<const Catalogue>()};

    std::shared_ptr<const World> world_;
    std::uint64_t revision_ = 0;
    std::uint64_t opened_at_ = 0;
    std::uint64_t shown_ = 0;
    std::uint64_t baked_ = 0;

    Threads threads_;
    /// Only the baker's thread uses it.
    std::shared_ptr<const World> last_baked_;
    /// The baker follows every edit with a draft of the sound. The refiner finishes the last, unless another comes.
    LatestJob baker_;
    LatestJob refiner_;
};

}  // namespace earshot
