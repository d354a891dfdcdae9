#include "ui/document/live_coverage.h"

#include "ui/widgets/hand_over.h"

namespace earshot {

LiveCoverage::LiveCoverage(Document& document) : document_(document) {
    connect(&document, &Document::worldChanged, this, &LiveCoverage::request);
    connect(&document, &Document::opened, this, [this] {
        job_.cancel();
        judgement_ = nullptr;
        emit changed();
    });
}

bool LiveCoverage::isCurrent() const {
    return judgement_ && !document_.isBaking() && judgement_->world == document_.world() && judgement_->isFinal();
}

void LiveCoverage::request() {
    // A draft is never cancelled, so that a drag gives a stream of results. Only the full assessment is.
    job_.cancel();
    job_.submit([this, world = document_.world()](const std::stop_token& cancelled) {
        const std::shared_ptr<const Judgement> draft = assess(world, {Detail::Draft, &threads_});
        postResult(draft);
        if (world->isFinal() && !draft->isFinal()) {
            postResult(assess(world, {Detail::Full, &threads_, cancelled}));
        }
    });
}

std::shared_ptr<const Judgement> LiveCoverage::assess(const std::shared_ptr<const World>& world, const Effort& effort) {
    auto judgement = std::make_shared<Judgement>(Judgement{.world = world});
    if (world->problems.hasErrors()) {
        judgement->obstacle = tr("The scene has errors, so it gets no pass or fail. See Problems.");
        return judgement;
    }
    try {
        if (!checklist_ || !isChecklistOf(*checklist_, *world)) {
            checklist_ = std::make_shared<const Checklist>(checklistOf(*world, rulesOf(*world)));
        }
        const std::shared_ptr<const Soundscape> shut = soundscapeOf(*world, world->sounders, OpenDoors(), effort);
        if (!shut) {
            return nullptr;
        }
        judgement->coverage = judgeRooms(*world, checklist_, shut, effort);
    } catch (const InputError& error) {
        judgement->obstacle = QString::fromStdString(error.problem().message);
    } catch (const std::exception& error) {
        judgement->obstacle = tr("Earshot failed on it: %1").arg(error.what());
    }
    return judgement;
}

void LiveCoverage::postResult(std::shared_ptr<const Judgement> judgement) {
    handOver(this, [this, judgement = std::move(judgement)] {
        if (judgement && document_.world() && document_.world()->site == judgement->world->site) {
            judgement_ = judgement;
            emit changed();
        }
    });
}

}  // namespace earshot
