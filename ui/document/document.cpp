#include "ui/document/document.h"

#include <utility>

#include "core/analysis/audibility.h"
#include "core/io/catalogue_files.h"
#include "core/io/scene_file.h"

namespace earshot {
namespace {

/// Gives a world with only an error in it if the work throws.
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

std::optional<std::filesystem::file_time_type> timeOf(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::file_time_type time = std::filesystem::last_write_time(path, error);
    return error ? std::nullopt : std::optional(time);
}

}  // namespace

/// The one undo command: it holds the scene as it was and as it became, so no edit needs its own inverse.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& text, Scene after)
        : QUndoCommand(text),
          document_(document),
          gesture_(document.gesture_),
          before_(document.scene_),
          after_(std::move(after)),
          selected_before_(document.selected_alarm_),
          selected_after_(selected_before_) {}

    void redo() override { document_.setScene(after_, selected_after_); }
    void undo() override {
        selected_after_ = document_.selected_alarm_;
        document_.setScene(before_, selected_before_);
    }
    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = static_cast<const Edit&>(*command);
        if (next.gesture_ != gesture_ || next.text() != text()) {
            return false;
        }
        after_ = next.after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Document& document_;
    int gesture_;
    Scene before_;
    Scene after_;
    Index selected_before_;
    Index selected_after_;
};

// Clearing the stack as it is destroyed would signal to widgets that have gone.
Document::~Document() {
    undo_.disconnect();
}

bool Document::hasFileChanged() const {
    return timeOf(path_).value_or(file_time_) != file_time_;
}

void Document::open(const std::filesystem::path& path) {
    Scene scene = loadScene(path);
    library_ = openLibrary();
    spot_.reset();
    path_ = std::filesystem::absolute(path);
    file_time_ = timeOf(path_).value_or(file_time_);
    undo_.clear();
    opened_at_ = revision_ + 1;
    // With no world, the next bake shares nothing with the last, so no run carries over.
    world_ = nullptr;
    setScene(std::move(scene), 0);
    selectHazard({});
    emit opened();
    emit spotChanged();
}

void Document::saveAs(const std::filesystem::path& path) {
    saveScene(scene_, path, installed());
    path_ = std::filesystem::absolute(path);
    file_time_ = timeOf(path_).value_or(file_time_);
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
    Scene after = scene_;
    change(after);
    if (after != scene_) {
        undo_.push(new Edit(*this, text, std::move(after)));
    }
}

void Document::selectAlarm(Index alarm) {
    if (alarm != kNone) {
        selectHazard({});
    }
    if (std::exchange(selected_alarm_, alarm < scene_.alarms.size() ? alarm : kNone) != selected_alarm_) {
        endGesture();
        emit selectionChanged();
    }
}

void Document::setScene(Scene scene, Index selected_alarm) {
    scene_ = std::move(scene);
    const Index was_selected =
        std::exchange(selected_alarm_, selected_alarm < scene_.alarms.size() ? selected_alarm : kNone);
    bake();
    emit sceneChanged();
    if (was_selected != selected_alarm_) {
        emit selectionChanged();
    }
}

void Document::selectHazard(const Subject& hazard) {
    if (!hazard.kind.empty()) {
        selectAlarm(kNone);
    }
    if (std::exchange(selected_hazard_, hazard) != hazard) {
        emit hazardSelected();
    }
}

void Document::setSpot(const std::optional<Spot>& spot) {
    spot_ = spot;
    emit spotChanged();
}

std::optional<AirPoint> Document::spotInWorld() const {
    try {
        const bool is_there = spot_ && world_ && spot_->storey < world_->building().storeys.size();
        return is_there ? std::optional(listeningPoint(*world_, spot_->storey, spot_->at)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void Document::bake() {
    ++revision_;
    refiner_.cancel();
    baker_.submit([this, scene = scene_, library = library_, revision = revision_,
                   is_fresh = world_ == nullptr](const std::stop_token& closing) {
        last_baked_ = bakeOrReport(library, [&] {
            return withSound(*prepareWorld(scene, library, is_fresh ? nullptr : last_baked_.get()),
                             {Detail::Draft, &threads_, closing});
        });
        offerWorld(revision, last_baked_);
    });
}

void Document::offerWorld(std::uint64_t revision, std::shared_ptr<const World> world) {
    if (world) {
        QMetaObject::invokeMethod(
            this, [this, revision, world = std::move(world)] { takeWorld(revision, world); }, Qt::QueuedConnection);
    }
}

void Document::takeWorld(std::uint64_t revision, const std::shared_ptr<const World>& world) {
    if (revision < opened_at_ || revision < shown_) {
        return;
    }
    world_ = world;
    shown_ = revision;
    if (world->isFinal()) {
        baked_ = revision;
    } else if (revision == revision_) {
        refiner_.submit([this, revision, world](const std::stop_token& cancelled) {
            offerWorld(revision, bakeOrReport(world->library,
                                              [&] { return withSound(*world, {Detail::Full, &threads_, cancelled}); }));
        });
    }
    emit worldChanged();
}

}  // namespace earshot
