#include "core/assessment/provenance.h"

#include <cmath>

#include "core/acoustics/caveat.h"
#include "core/assessment/study/input_hash.h"
#include "core/base/version.h"

namespace earshot {

Json rounded(double value) {
    return jsonNumber(std::round(value * 1000) / 1000);
}

Json roundedOrNull(std::optional<double> value) {
    return value ? rounded(*value) : Json();
}

Json problemList(const Problems& problems) {
    Json list = Json::array();
    for (const Problem& problem : problems.all()) {
        list.push_back({{"severity", toText(problem.severity)},
                        {"object", toText(problem.subject)},
                        {"message", problem.message}});
    }
    return list;
}

Json verdictJson(const EgressVerdict& verdict) {
    return {{"grade", nameOf(verdict.grade)},
            {"headline", verdict.headline},
            {"details", verdict.details},
            {"runs_cut_short", verdict.runs_cut_short},
            {"runs_without_alarm", verdict.runs_without_alarm},
            {"least_margin_s", roundedOrNull(verdict.least_margin_s)},
            {"required_margin_s", rounded(verdict.required_margin_s)}};
}

std::string withProvenance(Json result, const World& world, const Problems& more) {
    Problems problems = world.problems;
    problems.append(more);
    result["scene"] = world.scene.name;
    result["design"] = world.scene.case_id.design;
    result["scenario"] = world.scene.case_id.scenario;
    result["version"] = programVersion();
    result["model_hash"] = modelHash();
    result["input_hash"] = inputHashOf(world);
    result["acoustics"] = nameOf(world.scene.settings.acoustics);
    result["caveat"] = caveatOf(world.scene.settings.acoustics);
    result["problems"] = problemList(problems);
    return prettyJson(result);
}

}  // namespace earshot
