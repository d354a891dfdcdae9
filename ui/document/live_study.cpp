#include "ui/document/live_study.h"

#include <algorithm>

#include <QFile>

#include "core/assessment/study/findings.h"
#include "core/simulation/library.h"
#include "ui/widgets/post_to_thread.h"
#include "ui/widgets/preferences.h"

namespace earshot {

namespace {

/// Deletes all but the most recently written studies.
void removeOldStudies(const std::filesystem::path& store) {
    constexpr Index kMaxKept = 20;
    std::error_code ignored;
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> studies;
    for (const auto& entry : std::filesystem::directory_iterator(store, ignored)) {
        studies.emplace_back(entry.last_write_time(ignored), entry.path());
    }
    std::ranges::sort(studies, std::greater());
    for (Index i = kMaxKept; i < studies.size(); ++i) {
        std::filesystem::remove_all(studies[i].second, ignored);
    }
}

}  // namespace

std::function<std::shared_ptr<const World>()> worldFactoryOf(const Document& document) {
    return [scene = document.scene(), installed = document.installed(), previous = document.world()] {
        // The document's own loaders may be used only on its baking thread.
        Library library = openLibrary();
        library.catalogue = std::make_shared<const Catalogue>(installed);
        std::shared_ptr<const World> world = prepareWorld(scene, library, previous.get());
        world->problems.throwFirstError();
        return world;
    };
}

LiveStudy::LiveStudy(Document& document) : document_(document) {
    connect(&document, &Document::worldChanged, this, &LiveStudy::changed);
    connect(&document, &Document::opened, this, [this] {
        cancel();
        failure_.clear();
        result_.reset();
        emit resultChanged();
        emit changed();
        openLastStudy();
    });
    connect(&document, &Document::saved, this, &LiveStudy::saveLastStudy);
    connect(this, &LiveStudy::resultChanged, this, &LiveStudy::saveLastStudy);
}

void LiveStudy::saveLastStudy() const {
    if (result_ && !document_.path().empty()) {
        Preferences::store().setValue(Preferences::keyFor("last-study", document_.path()),
                                      QFile::decodeName(folder_.c_str()));
    }
}

void LiveStudy::openLastStudy() {
    const QString folder = Preferences::store().value(Preferences::keyFor("last-study", document_.path())).toString();
    if (QFile::exists(folder + "/summary.json")) {
        open(QFile::encodeName(folder).toStdString());
    }
}

bool LiveStudy::hasCurrentOptions(const World& world) const {
    if (checked_.result != result_ || checked_.project != document_.sharedProject()) {
        checked_ = {result_, document_.sharedProject(),
                    firstOutdatedOption(result_->plan, world, document_.project(), document_.path()).empty()};
    }
    return checked_.is_current;
}

bool LiveStudy::isCurrent() const {
    const World* world = document_.world().get();
    try {
        return result_ && world != nullptr && world->scene == document_.scene() && !world->problems.hasErrors() &&
               isStudyOf(result_->plan, *world) && hasCurrentOptions(*world);
    } catch (const InputError&) {
        return false;
    }
}

void LiveStudy::start(const StudyRequest& request) {
    submit([request, world = worldFactoryOf(document_), file = document_.path(),
            store = Preferences::dataFolder("studies")](const StudyRunOptions& effort) {
        const Study study = planStudy(world(), file.empty() ? "untitled.json" : file, request);
        const std::filesystem::path folder = store / studyKeyOf(study.plan);
        std::optional<StudyResult> result = runStudy(study, folder, effort);
        removeOldStudies(store);
        return result ? std::optional(std::pair(std::move(*result), folder)) : std::nullopt;
    });
}

void LiveStudy::open(const std::filesystem::path& folder) {
    submit([folder](const StudyRunOptions& /*effort*/) { return std::optional(std::pair(loadStudy(folder), folder)); });
}

void LiveStudy::cancel() {
    job_.cancel();
    ++request_;
    if (std::exchange(is_busy_, false)) {
        failure_ =
            tr("Cancelled. The %1 finished runs are kept, and the same study goes on from them.").arg(progress_.first);
        emit changed();
    }
}

void LiveStudy::post(std::uint64_t request, std::function<void()> action) {
    postToThread(this, [this, request, act = std::move(action)] {
        if (request == request_) {
            act();
            emit changed();
        }
    });
}

void LiveStudy::submit(Work work) {
    cancel();
    is_busy_ = true;
    progress_ = {};
    failure_.clear();
    job_.submit([this, request = request_, task = std::move(work)](const std::stop_token& cancelled) {
        const auto fail = [&](const std::string& cause) {
            post(request, [this, cause] {
                is_busy_ = false;
                failure_ = QString::fromStdString(cause);
            });
        };
        try {
            auto made = task({.cancelled = cancelled, .progress = [&](Index done, Index all) {
                                  post(request, [this, done, all] { progress_ = {done, all}; });
                              }});
            if (made) {
                post(request,
                     [this, result = std::make_shared<const StudyResult>(std::move(made->first)), path = made->second] {
                         is_busy_ = false;
                         result_ = result;
                         folder_ = path;
                         emit resultChanged();
                     });
            }
        } catch (const InputError& error) {
            fail(toText(error.problem().subject) + ": " + error.problem().message);
        } catch (const std::exception& error) {
            fail(error.what());
        }
    });
    emit changed();
}

}  // namespace earshot
