#include "ui/document/document.h"

#include <atomic>
#include <utility>

#include <QStandardPaths>
#include <QTimer>

#include "core/assessment/sound/audibility.h"
#include "core/project/file/project_file.h"
#include "core/project/hazard_lists.h"
#include "core/project/products.h"
#include "core/project/tags.h"
#include "core/simulation/library.h"
#include "ui/widgets/post_to_thread.h"
#include "ui/widgets/shown_units.h"

namespace earshot {
namespace {

/// With more alarms than this, the work that follows a draft would slow the showing of it.
constexpr Index kManyAlarms = 50;

/// Returns the world that `work` bakes. If it throws, returns an empty world that holds the error as a problem.
std::shared_ptr<const World> bakeOrReport(const Library& library,
                                          const std::function<std::shared_ptr<const World>()>& work) {
    try {
        return work();
    } catch (const std::exception& error) {
        auto empty = std::make_shared<World>(*withSound(*prepareWorld({}, library)));
        empty->problems = {};
        empty->problems.error(subjectOf(empty->scene), std::string("Earshot failed on it: ") + error.what());
        return empty;
    }
}

std::optional<std::filesystem::file_time_type> modifiedTimeOf(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::file_time_type time = std::filesystem::last_write_time(path, error);
    return error ? std::nullopt : std::optional(time);
}

}  // namespace

/// The only undo command. It holds the project before and after the edit, so no edit needs an inverse of its own.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& text, Version after)
        : QUndoCommand(text),
          document_(document),
          gesture_(document.gesture_),
          before_{document.snapshot_, document.scene_.case_id, document.selection_},
          after_{{*after.project, &document.snapshot_}, std::move(after.case_id), std::move(after.selection)} {}

    void redo() override { restore(after_); }
    void undo() override { restore(before_); }
    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = static_cast<const Edit&>(*command);
        if (next.gesture_ != gesture_ || next.text() != text()) {
            return false;
        }
        after_ = next.after_;
        setObsolete(document_.project() == before_.snapshot.project());
        return true;
    }

private:
    struct KeptVersion {
        ProjectSnapshot snapshot;
        CaseId case_id;
        Items selection;
    };
    void restore(const KeptVersion& version) {
        document_.snapshot_ = version.snapshot;
        document_.show(
            {std::make_shared<const Project>(version.snapshot.project()), version.case_id, version.selection});
    }

    Document& document_;
    int gesture_;
    KeptVersion before_;
    KeptVersion after_;
};

Document::Document()
    : field_folder_(
          std::filesystem::path(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdString()) /
          "earshot" / "sound") {
    constexpr int kMaxUndoSteps = 500;
    undo_.setUndoLimit(kMaxUndoSteps);
}

// Clearing the stack as it is destroyed would signal to widgets that have gone.
Document::~Document() {
    undo_.disconnect();
}

Catalogue Document::catalogue() const {
    Catalogue merged = mergedCatalogues(scene_.catalogue, installed());
    for (RuleSet& rules : merged.rules) {
        rules = completedRules(std::move(rules), installed());
    }
    return merged;
}

bool Document::hasFileChanged() const {
    return modifiedTimeOf(path_).value_or(file_time_) != file_time_;
}

void Document::open(const std::filesystem::path& path) {
    start(loadProject(path), std::filesystem::absolute(path), false);
}

void Document::create(Project project) {
    start(std::move(project), {}, false);
}

void Document::recover(Project project, const std::filesystem::path& path) {
    start(std::move(project), path, true);
}

void Document::start(Project project, const std::filesystem::path& path, bool is_modified) {
    library_ = openLibrary();
    tagDevices(project);
    setFilter({});
    attachments_.clearCache();
    probe_.reset();
    path_ = path;
    file_time_ = modifiedTimeOf(path_).value_or(file_time_);
    undo_.clear();
    // Clearing an empty stack does not make it clean.
    is_modified ? undo_.resetClean() : undo_.setClean();
    opened_revision_ = revision_ + 1;
    // With no world, the next bake shares nothing with the last, so no run carries over.
    world_ = nullptr;
    snapshot_ = {project, nullptr};
    show({std::make_shared<const Project>(std::move(project)), {}, {{ItemKind::Alarm, 0}}});
    emit opened();
    emit probeChanged();
}

void Document::saveAs(const std::filesystem::path& path) {
    saveProject(*project_, path, installed());
    path_ = std::filesystem::absolute(path);
    file_time_ = modifiedTimeOf(path_).value_or(file_time_);
    endGesture();
    undo_.setClean();
    emit saved();
}

void Document::edit(const QString& text, const Change& change) {
    endGesture();
    editInGesture(text, change);
    endGesture();
}

void Document::editInGesture(const QString& text, const Change& change) {
    editAndSelectInGesture(text, [&](Scene& scene) {
        change(scene);
        return itemsAfterEdit(selection_, scene_, scene);
    });
}

void Document::editAndSelect(const QString& text, const SelectingChange& change) {
    endGesture();
    editAndSelectInGesture(text, change);
    endGesture();
}

void Document::editAndSelectInGesture(const QString& text, const SelectingChange& change) {
    Scene after = scene_;
    Items selected = change(after);
    if (after == scene_) {
        return;
    }
    Project project = *project_;
    try {
        storeScene(project, after);
    } catch (const InputError& error) {
        emit editRefused(QString::fromStdString(error.what()));
        return;
    }
    tagDevices(project);
    // What a design or a scenario adds comes last in its list, wherever the edit put it.
    if (!after.case_id.isBase()) {
        const Scene stored = resolve(project, after.case_id);
        for (Item& item : selected) {
            const bool has_moved = exists(after, item) && idOf(stored, item) != idOf(after, item);
            item = has_moved ? itemNamed(stored, {std::string(nameOf(item.kind)), idOf(after, item)}).value_or(item)
                             : item;
        }
    }
    showAddedKinds(after);
    push(text, {std::make_shared<const Project>(std::move(project)), after.case_id, std::move(selected)});
}

void Document::showAddedKinds(const Scene& after) {
    if (filter_.hidden.empty()) {
        return;
    }
    ViewFilter filter = filter_;
    std::erase_if(filter.hidden, [had = itemsOf(scene_), has = itemsOf(after)](ItemKind kind) {
        return std::ranges::count(has, kind, &Item::kind) > std::ranges::count(had, kind, &Item::kind);
    });
    setFilter(filter);
}

void Document::setFilter(const ViewFilter& filter) {
    if (std::exchange(filter_, filter) != filter) {
        emit filterChanged();
    }
}

void Document::editProject(const QString& text, const ProjectChange& change) {
    endGesture();
    editProjectInGesture(text, change);
    endGesture();
}

void Document::editProjectInGesture(const QString& text, const ProjectChange& change) {
    Project project = *project_;
    CaseId case_id = scene_.case_id;
    change(project, case_id);
    tagDevices(project);
    Items selected = itemsAfterEdit(selection_, scene_, resolve(project, case_id));
    push(text, {std::make_shared<const Project>(std::move(project)), case_id, std::move(selected)});
}

void Document::push(const QString& text, Version after) {
    if (*after.project != *project_) {
        undo_.push(new Edit(*this, text, std::move(after)));
    }
}

void Document::showCase(const CaseId& case_id) {
    endGesture();
    show({project_, case_id, itemsAfterEdit(selection_, scene_, resolve(*project_, case_id))});
}

void Document::select(Items items) {
    std::erase_if(items, [this](const Item& item) { return !exists(scene_, item); });
    if (std::exchange(selection_, std::move(items)) != selection_) {
        endGesture();
        emit selectionChanged();
    }
}

Index Document::selectedIndex(ItemKind kind) const {
    return selection_.size() == 1 && selection_[0].kind == kind ? selection_[0].index : kNone;
}

void Document::selectAlarm(Index alarm) {
    if (alarm != selectedAlarm()) {
        select({{ItemKind::Alarm, alarm}});
    }
}

Subject Document::selectedHazard() const {
    if (selection_.size() != 1) {
        return {};
    }
    const Subject subject{std::string(nameOf(selection_[0].kind)), idOf(scene_, selection_[0])};
    bool is_marked = selection_[0].kind == ItemKind::Window;
    withHazard(scene_, subject, [&is_marked](const auto& /*hazard*/) { is_marked = true; });
    return is_marked ? subject : Subject{};
}

void Document::show(Version version) {
    Scene scene = resolve(*version.project, version.case_id);
    adoptProducts(scene, installed());
    const bool clears_probe = probe_ && scene.storeys.size() != scene_.storeys.size();
    const bool is_new_scene = revision_ < opened_revision_ || scene != scene_;
    if (clears_probe) {
        probe_.reset();
    }
    project_ = std::move(version.project);
    scene_ = std::move(scene);
    std::erase_if(version.selection, [this](const Item& item) { return !exists(scene_, item); });
    const Items was_selected = std::exchange(selection_, std::move(version.selection));
    if (is_new_scene) {
        ShownUnits::instance().setUnits(DisplayUnits(scene_));
        bake();
        emit sceneChanged();
    }
    emit projectChanged();
    if (clears_probe) {
        emit probeChanged();
    }
    if (was_selected != selection_) {
        emit selectionChanged();
    }
}

void Document::setProbe(const std::optional<ProbePoint>& probe) {
    probe_ = probe && probe->storey < scene_.storeys.size() ? probe : std::nullopt;
    emit probeChanged();
}

std::optional<AirPoint> Document::probeInWorld() const {
    try {
        const bool is_there = probe_ && world_ && probe_->storey < world_->building().storeys.size();
        return is_there ? std::optional(listeningPoint(*world_, probe_->storey, probe_->at)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void Document::bake() {
    ++revision_;
    refine_job_.cancel();
    is_refining_stopped_ = false;
    draft_job_.submit([this, scene = scene_, library = library_, revision = revision_, is_fresh = world_ == nullptr,
                       hook = world_hook_](const std::stop_token& closing) {
        const TraceDetail detail =
            is_fresh && scene.alarms.size() > kManyAlarms ? TraceDetail::Sketch : TraceDetail::Draft;
        last_baked_ = bakeOrReport(library, [&] {
            const std::shared_ptr<const World> world =
                prepareWorld(scene, library, is_fresh ? nullptr : last_baked_.get());
            if (hook && !is_fresh && (!last_baked_ || world->site != last_baked_->site)) {
                hook(*world);
            }
            return withSound(*world, traceOptions(detail, closing));
        });
        postWorld(revision, last_baked_);
    });
}

void Document::afterDraftIsShown(const QObject* context, const std::function<void()>& work) const {
    constexpr int kShowingMs = 150;
    scene_.alarms.size() > kManyAlarms ? QTimer::singleShot(kShowingMs, context, work) : work();
}

void Document::refine() {
    if (!is_refining_stopped_) {
        refine_job_.submit([this, revision = revision_, world = world_](const std::stop_token& cancelled) {
            postWorld(revision, bakeOrReport(world->library, [&] {
                          return withSound(*world, traceOptions(TraceDetail::Full, cancelled));
                      }));
        });
    }
}

void Document::setRefiningStopped(bool is_stopped) {
    is_refining_stopped_ = is_stopped;
    refine_job_.cancel();
    if (world_ && shown_revision_ == revision_ && isBaking()) {
        refine();
    }
}

TraceOptions Document::traceOptions(TraceDetail detail, const std::stop_token& cancelled) {
    const auto report = [this, last = std::make_shared<std::atomic<int>>(0)](double share) {
        if (const auto percent = static_cast<int>(100 * share); last->exchange(percent) != percent) {
            postToThread(this, [this, percent] { emit soundProgressed(percent); });
        }
    };
    return {detail, &threads_, cancelled, report, &field_folder_};
}

void Document::postWorld(std::uint64_t revision, std::shared_ptr<const World> world) {
    if (world) {
        postToThread(this, [this, revision, world = std::move(world)] { receiveWorld(revision, world); });
    }
}

void Document::receiveWorld(std::uint64_t revision, const std::shared_ptr<const World>& world) {
    if (revision < opened_revision_ || revision < shown_revision_) {
        return;
    }
    world_ = world;
    shown_revision_ = revision;
    if (world->isFinal()) {
        baked_revision_ = revision;
    } else if (revision == revision_) {
        afterDraftIsShown(this, [this, revision] {
            if (revision == revision_ && isBaking()) {
                refine();
            }
        });
    }
    emit worldChanged();
}

}  // namespace earshot
