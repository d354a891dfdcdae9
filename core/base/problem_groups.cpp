#include "core/base/problem_groups.h"

#include <map>

#include "core/base/phrases.h"

namespace earshot {

std::vector<ProblemGroup> groupedProblems(const std::vector<Problem>& problems) {
    std::map<std::pair<std::string_view, std::string_view>, std::vector<std::string>> ids;
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Warning) {
            ids[{problem.subject.kind, problem.message}].push_back(problem.subject.id);
        }
    }
    std::vector<ProblemGroup> groups;
    for (const Problem& problem : problems) {
        const std::vector<std::string>& like = ids[{problem.subject.kind, problem.message}];
        if (problem.severity == Severity::Error || like.size() <= 3) {
            groups.push_back({problem, toText(problem.subject)});
        } else if (problem.subject.id == like.front()) {
            groups.push_back({problem, problem.subject.kind + ' ' + summariseIds(like)});
        }
    }
    return groups;
}

}  // namespace earshot
