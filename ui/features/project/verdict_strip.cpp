#include "ui/features/project/verdict_strip.h"

#include <QHBoxLayout>

#include "core/assessment/coverage/short_readings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/shown_units.h"

namespace earshot {

VerdictStrip::VerdictStrip(const Document& document, const LiveCoverage& coverage, const LiveMap& map,
                           const LiveFire& fire, const LiveRun& run, const LiveSystem& system)
    : document_(document), coverage_(coverage), map_(map), fire_(fire), run_(run), system_(system) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 0, 2, 0);
    const auto add = [&](VerdictButton* button, int stretch, const std::function<void()>& request) {
        row->addWidget(button, stretch);
        connect(button, &VerdictButton::clicked, this,
                [this, request] { hasErrors() ? emit problemsRequested() : request(); });
    };
    add(rules_, 4, [this] { emit rulesRequested(); });
    add(parts_, 5, [this] { emit systemRequested(); });
    add(awake_, 5, [this] { emit groupRequested(alertCounts(false).worst_group); });
    add(asleep_, 4, [this] { emit groupRequested(alertCounts(true).worst_group); });
    add(egress_, 7, [this] { emit egressRequested(); });

    for (const auto signal : {&Document::sceneChanged, &Document::worldChanged}) {
        connect(&document, signal, this, &VerdictStrip::showAll);
    }
    connect(&coverage, &LiveCoverage::changed, this, &VerdictStrip::showAll);
    connect(&system, &LiveSystem::changed, this, [this] { hasErrors() ? void() : showSystem(); });
    connect(&map, &LiveMap::changed, this, &VerdictStrip::showAll);
    connect(&fire, &LiveFire::changed, this, [this, shown = std::pair<const FireForecast*, bool>()]() mutable {
        if (const std::pair now(fire_.forecast(), fire_.isForecasting()); std::exchange(shown, now) != now) {
            showAll();
        }
    });
    connect(&run, &LiveRun::changed, this, [this] { hasErrors() ? void() : showEgress(); });
    showAll();
}

void VerdictStrip::showAll() {
    parts_->setVisible(hasSystemDesign(document_.scene()));
    if (hasErrors()) {
        for (VerdictButton* button : {rules_, parts_, awake_, asleep_, egress_}) {
            button->showFinding(Grade::Unproven, tr("The scene has errors"));
        }
        return;
    }
    showRules();
    showSystem();
    showAlerts(*awake_, false);
    showAlerts(*asleep_, true);
    showEgress();
}

void VerdictStrip::showRules() {
    const CoverageAssessment* assessment = coverage_.assessment().get();
    if (assessment == nullptr || !assessment->coverage) {
        rules_->showFinding(Grade::Unproven,
                            assessment != nullptr ? assessment->failure_reason.simplified() : tr("Checking…"));
        return;
    }
    const Coverage& coverage = *assessment->coverage;
    QStringList details;
    std::ranges::transform(coverage.signal_faults, std::back_inserter(details), toQt);
    details << tr("The rooms are judged with every door shut.");
    if (coverage.passed() && !shortReadingsOf(*assessment->world, *coverage.checklist).all().empty()) {
        rules_->showFinding(Grade::Fail, tr("A meter reading fails"), tr("The Problems page names it."));
        return;
    }
    if (coverage.passed()) {
        const bool is_current = coverage_.isCurrent();
        rules_->showFinding(is_current ? Grade::Pass : Grade::Unproven,
                            is_current ? tr("Every room passes") : tr("Checking…"), details.join(' '));
        return;
    }
    rules_->showFinding(Grade::Fail,
                        coverage.failing() > 0
                            ? tr("%1 of %2 rooms fail").arg(coverage.failing()).arg(coverage.rooms.size())
                            : tr("The signal fails"),
                        details.join(' '));
}

void VerdictStrip::showSystem() {
    const SystemAssessment* assessment = system_.assessment().get();
    if (assessment == nullptr) {
        parts_->showFinding(Grade::Unproven, tr("Checking…"));
        return;
    }
    SystemCheck check = assessment->check;
    if (!hasDetectionDesign(document_.scene())) {
        check.detection.reset();
    } else if (!assessment->failure_reason.isEmpty()) {
        check.unjudged.push_back(assessment->failure_reason.toStdString());
    }
    const SystemVerdict verdict = verdictOf(check);
    const bool is_stale_pass = verdict.grade == Grade::Pass && !system_.isCurrent();
    parts_->showFinding(is_stale_pass ? Grade::Unproven : verdict.grade,
                        is_stale_pass ? tr("Checking…") : inShownUnits(toQt(verdict.headline)),
                        inShownUnits(toQt(verdict.detail)));
}

VerdictStrip::AlertCounts VerdictStrip::alertCounts(bool asleep) const {
    const Audibility* audibility = map_.audibility().get();
    AlertCounts counts;
    std::map<Index, Index> missed;
    for (Index person = 0; audibility != nullptr && person < audibility->alerted.size(); ++person) {
        if (const Index group = audibility->world->traits[person].group;
            audibility->world->scene.groups[group].asleep == asleep) {
            const Index alerted = audibility->alerted[person].notices ? 1 : 0;
            ++counts.occupants;
            counts.alerted += alerted;
            missed[group] += 1 - alerted;
        }
    }
    if (!missed.empty()) {
        counts.worst_group = std::ranges::max_element(missed, {}, &decltype(missed)::value_type::second)->first;
    }
    return counts;
}

bool VerdictStrip::isUndetected() const {
    return document_.scene().hasInitiators() && fire_.forecast() != nullptr &&
           fire_.forecast()->state.detection().tick == kNever;
}

void VerdictStrip::showAlerts(VerdictButton& button, bool asleep) {
    const auto [occupants, alerted, worst_group] = alertCounts(asleep);
    if (occupants == 0) {
        button.showFinding(std::nullopt, map_.audibility() ? tr("Nobody") : tr("Checking…"));
        return;
    }
    if (const std::string silence = whyAlarmCannotSound(*map_.audibility()->world); !silence.empty()) {
        button.showFinding(Grade::Fail, tr("The alarm will not sound"), tr("The cause is that %1.").arg(toQt(silence)));
        return;
    }
    if (isUndetected()) {
        const Scene& scene = document_.scene();
        const bool can_be_raised =
            !scene.call_points.empty() || std::ranges::any_of(scene.triggers, &Trigger::starts_alarm);
        button.showFinding(can_be_raised && alerted == occupants ? Grade::Unproven : Grade::Fail,
                           can_be_raised ? tr("%1 of %2, if someone raises the alarm").arg(alerted).arg(occupants)
                                         : tr("No detector operates"),
                           tr("No detector operates in the forecast of this fire. A scene that has detectors or call "
                              "points is detected only by them."));
        return;
    }
    const bool has_failure = map_.audibility()->choice.failed != kNone;
    // The direct model overstates who hears.
    const Grade if_all =
        map_.isCurrent() && !fire_.isForecasting() && document_.scene().settings.acoustics != Acoustics::Direct
            ? Grade::Pass
            : Grade::Unproven;
    button.showFinding(
        alerted < occupants ? Grade::Fail : if_all,
        (asleep ? tr("%1 of %2 would wake") : tr("%1 of %2 would be alerted")).arg(alerted).arg(occupants) +
            (has_failure ? tr(", with one failure") : QString()),
        tr("This supposes that every alarm sounds. It counts the alarms alone, where the occupants start."));
}

void VerdictStrip::showEgress() {
    const Snapshot* snapshot = run_.snapshot().get();
    if (snapshot != nullptr && !snapshot->failure.empty()) {
        egress_->showFinding(Grade::Fail, tr("Error"), toQt(snapshot->failure));
    } else if (snapshot == nullptr || snapshot->state.people.size() == 0 || snapshot->state.drill) {
        egress_->showFinding(std::nullopt, run_.drill() != nullptr ? tr("This run is a drill") : tr("No occupants"));
    } else if (document_.isBaking() || snapshot->world != document_.world() || snapshot->state.tick == 0) {
        egress_->showFinding(Grade::Unproven, tr("Press Play to find out"));
    } else if (!snapshot->is_finished) {
        egress_->showFinding(Grade::Unproven, (snapshot->state.safeIndoors() > 0 ? tr("%1 of %2 are safe after %3 s")
                                                                                 : tr("%1 of %2 are out after %3 s"))
                                                  .arg(snapshot->state.out + snapshot->state.safeIndoors())
                                                  .arg(snapshot->state.people.size())
                                                  .arg(snapshot->state.tick / kTicksPerSecond));
    } else {
        const EgressVerdict verdict = egressVerdictOf(*snapshot->world, snapshot->state);
        QStringList details;
        std::ranges::transform(verdict.details, std::back_inserter(details), toQt);
        egress_->showFinding(verdict.grade, toQt(verdict.headline), inShownUnits(details.join(' ')));
    }
}

}  // namespace earshot
