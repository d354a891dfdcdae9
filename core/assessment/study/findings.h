#pragma once

#include "core/assessment/control/system_check.h"
#include "core/assessment/coverage/coverage.h"
#include "core/assessment/egress/unalerted.h"
#include "core/assessment/escape/escape_check.h"
#include "core/assessment/fire/fire_findings.h"
#include "core/assessment/fire/key_times.h"
#include "core/assessment/sound/comparison.h"
#include "core/assessment/sound/loss_fit.h"
#include "core/assessment/sound/map_layout.h"
#include "core/assessment/study/staffing.h"

namespace earshot {

/// The number of runs made for a report when no study is given.
inline constexpr Index kDefaultReportRuns = 30;

/// All the results that a report presents for one scene.
struct ReportFindings {
    /// The world, with its sound traced.
    std::shared_ptr<const World> world{};
    /// The check against the rules, which is missing under the direct model.
    std::optional<Coverage> coverage{};
    /// The map of each storey in dBA. If there is a `coverage`, it is with the doors shut.
    std::vector<FloorGrid> levels{};
    /// The same for the STI, if there are loudspeakers.
    std::vector<FloorGrid> stis{};
    /// Each occupant's response to the alarms, for the scene's own seed.
    std::vector<AlarmResponse> alerted{};
    std::vector<Unalerted> unalerted{};
    ReadingsComparison readings{};
    /// The fit to those readings, made afresh if the scene has corrections to its losses.
    std::optional<LossFit> loss_fit{};
    SystemCheck system{};
    /// For each single failure, the occupants whom the alarms would no longer alert.
    std::vector<std::vector<Index>> lost_by_failure{};
    /// The evacuation study, which is missing if there are no occupants or no runs were requested.
    std::optional<StudyResult> study{};
    /// The fire of the scene and of each option of the study, if they have smoke.
    std::vector<FireFindings> fires{};
    EscapeCheck escape{};
    /// The number of staff who are needed, if that was asked for.
    std::optional<StaffingResult> staffing{};
    /// The rules that the world is judged by.
    RuleSet rules{};
    /// The project's other designs and scenarios, and the scene of each, in the same order.
    std::vector<DesignOption> cases{};
    std::vector<Scene> scenes_of_cases{};
    /// It is empty without a study or without smoke.
    std::vector<SmokeAtKeyTime> smoke{};
};

/// Chooses the rules and the study for a report.
struct FindingsRequest {
    /// The rules to check against, by default the scene's.
    std::optional<RuleSet> rules{};
    /// An existing study. Without one, a temporary study of `runs` runs is made.
    std::optional<StudyResult> study{};
    Index runs = kDefaultReportRuns;
    /// The scene's project and its file, which hold the other designs and scenarios.
    std::shared_ptr<const Project> project{};
    std::filesystem::path file{};
    std::optional<StaffingRequest> staffing{};
    /// Whether they are for a report. Its temporary study then has every design and scenario of the project, and its
    /// smoke is mapped.
    bool is_for_report = false;
};

/// Returns whether a study was made from this world's inputs by this program's models.
bool isStudyOf(const StudyPlan& plan, const World& world);

/// Computes the findings for a world that has no errors, or returns nothing if cancelled. Throws InputError, for
/// example if the study is of another scene.
std::optional<ReportFindings> findingsOf(const World& world, FindingsRequest request, const StudyRunOptions& effort);

}  // namespace earshot
