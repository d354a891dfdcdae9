#pragma once

#include "core/assessment/coverage/coverage.h"
#include "core/assessment/egress/unalerted.h"
#include "core/assessment/sound/comparison.h"
#include "core/assessment/sound/map_layout.h"
#include "core/assessment/study/study_runner.h"

namespace earshot {

inline constexpr Index kUsualReportRuns = 30;

/// All that a report says of one scene.
struct Findings {
    /// It has its sound.
    std::shared_ptr<const World> world{};
    /// Missing under the direct model.
    std::optional<Coverage> coverage{};
    /// By storey, in dBA. The doors are shut if there is a coverage.
    std::vector<FloorGrid> levels{};
    /// For the people of the scene's own seed.
    std::vector<Alerted> alerted{};
    std::vector<Unalerted> unalerted{};
    Comparison readings{};
    /// Missing if there are no people, or no runs were asked for.
    std::optional<StudyResult> study{};
};

struct FindingsRequest {
    /// Without them, the scene's.
    std::optional<RuleSet> rules{};
    /// Without one, a study of `runs` is made, and not kept.
    std::optional<StudyResult> study{};
    Index runs = kUsualReportRuns;
};

/// Whether this program would make the same runs of this world.
bool isStudyOf(const StudyPlan& plan, const World& world);

/// `world` has no errors. Nothing if cancelled. Throws InputError, also for the study of another scene.
std::optional<Findings> findingsOf(const World& world, FindingsRequest request, const StudyEffort& effort);

}  // namespace earshot
