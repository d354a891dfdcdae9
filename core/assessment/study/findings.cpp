#include "core/assessment/study/findings.h"

#include <fmt/core.h>

#include "core/assessment/coverage/single_failures.h"
#include "core/assessment/sound/sound_map.h"
#include "core/assessment/study/first_release.h"
#include "core/assessment/study/input_hash.h"
#include "core/base/files.h"
#include "core/project/catalogue_use.h"

namespace earshot {

namespace {

/// Returns whether a study has this world's inputs, whichever models made its runs. The verdict of a study by other
/// models says that it must be run again.
bool isOfScene(const StudyPlan& plan, const World& world) {
    return plan.options[0].input_hash ==
           (plan.version == kFirstRelease ? firstReleaseInputHashOf(world) : inputHashOf(world));
}

[[noreturn]] void refuseStudy(const StudyPlan& plan, const World& world) {
    throw InputError({"study", plan.scene},
                     fmt::format("It is of another scene, or of this one before an edit: its input hash is {}, not "
                                 "{}. Run the study again.",
                                 plan.options[0].input_hash, inputHashOf(world)));
}

/// A case that has errors, or is past the most that a study holds, is left out, and the report says so.
std::vector<DesignOption> casesToStudy(const ReportFindings& findings) {
    std::vector<DesignOption> cases;
    for (Index i = 0; i < findings.cases.size() && cases.size() < kMostOptions; ++i) {
        if (!prepareWorld(findings.scenes_of_cases[i], findings.world->library, findings.world.get())
                 ->problems.hasErrors()) {
            cases.push_back(findings.cases[i]);
        }
    }
    return cases;
}

}  // namespace

bool isStudyOf(const StudyPlan& plan, const World& world) {
    return hasCurrentModels(plan) && isOfScene(plan, world);
}

std::optional<ReportFindings> findingsOf(const World& world, FindingsRequest request, const StudyRunOptions& effort) {
    if (request.study && !isOfScene(request.study->plan, world)) {
        refuseStudy(request.study->plan, world);
    }
    const Threads threads(effort.threads);
    const TraceOptions baking = effort.tracingOn(threads);
    ReportFindings findings{.world = withSound(world, baking), .study = std::move(request.study)};
    if (!findings.world) {
        return std::nullopt;
    }
    findings.rules = request.rules ? *request.rules : rulesOfScene(world.scene, *world.library.catalogue);
    if (request.is_for_report && request.project) {
        findings.cases = optionsForAllCases(*request.project, world.scene.case_id);
        for (const DesignOption& one : findings.cases) {
            findings.scenes_of_cases.push_back(sceneOfOption(*request.project, world.scene.case_id, request.file, one));
        }
    }
    if (request.staffing) {
        findings.staffing = findStaffing(*findings.world, *request.staffing, effort);
    }
    World mapped = *findings.world;
    if (world.enclosure || request.rules) {
        auto checklist = std::make_shared<const CoverageRequirements>(
            requirementsOf(world, request.rules ? *request.rules : rulesOf(world)));
        mapped.soundscape = soundscapeOf(world, world.sounders, OpenDoors(), baking);
        if (!mapped.soundscape) {
            return std::nullopt;
        }
        findings.coverage = assessCoverage(world, std::move(checklist), mapped.soundscape, {.threads = &threads});
    }
    findings.levels = SoundMapper().map(mapped, {.kind = MapKind::Level}, threads, effort.cancelled);
    findings.stis = SoundMapper().map(mapped, {.kind = MapKind::Sti}, threads, effort.cancelled);
    findings.alerted = alarmResponsesOf(*findings.world, threads);
    findings.unalerted = unalertedIn(*findings.world, findings.alerted);
    findings.lost_by_failure = occupantsLostByFailure(*findings.world, threads);
    if (request.rules) {
        useRules(mapped.scene, *request.rules);
    }
    findings.system = checkSystem(mapped, threads);
    findings.escape = checkEscape(escapeInputOf(world), threads);
    findings.readings = compareReadings(*findings.world);
    if (world.enclosure && world.scene.settings.hasLossCorrections() &&
        findings.readings.compared >= kFewestReadingsToFit) {
        findings.loss_fit = fitLosses(world, baking);
    }
    if (!findings.study && request.runs > 0 && !world.traits.empty()) {
        const StudyRequest runs{.runs = request.runs, .options = casesToStudy(findings), .project = request.project};
        findings.study = runStudy(planStudy(findings.world, request.file, runs), TemporaryFolder().path(), effort);
    }
    if (request.is_for_report && findings.study && world.scene.hasSmoke()) {
        findings.smoke = smokeAtKeyTimes(findings.world, threads, effort.cancelled);
    }
    findings.fires =
        fireFindingsOf(findings.world, findings.study, request.project.get(), request.file, effort.cancelled);
    return effort.cancelled.stop_requested() ? std::nullopt : std::optional(std::move(findings));
}

}  // namespace earshot
