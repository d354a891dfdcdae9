#include "core/occupants/decision/combination.h"

#include <algorithm>

namespace earshot {
namespace {

double trustIn(const Senses& senses, SenseChannel sense) {
    return std::array{senses.sight_trust, senses.hearing_trust, senses.smell_trust}[static_cast<Index>(sense)];
}

/// The percepts that come from one place, with those that could come from any.
struct Source {
    std::optional<Vec3> at{};
    std::vector<const Percept*> percepts{};
};

std::vector<Source> sourcesOf(std::span<const Percept> percepts) {
    std::vector<Source> sources;
    std::vector<const Percept*> placeless;
    for (auto percept = percepts.begin(); percept != percepts.end(); ++percept) {
        if (std::any_of(percept + 1, percepts.end(),
                        [&](const Percept& later) { return later.isOfSameThing(*percept); })) {
            continue;
        }
        const std::optional<Vec3>& from = percept->from;
        if (!from) {
            placeless.push_back(&*percept);
            continue;
        }
        const auto near = std::ranges::find_if(sources, [at = *from](const Source& source) {
            return distance3(source.at.value_or(at), at) < kOneSourceM;
        });
        (near != sources.end() ? *near : sources.emplace_back(Source{from})).percepts.push_back(&*percept);
    }
    if (sources.empty()) {
        sources.emplace_back();
    }
    for (Source& source : sources) {
        source.percepts.insert(source.percepts.end(), placeless.begin(), placeless.end());
    }
    return sources;
}

/// The sum over the cues that were perceived, times their share of the cues that were expected.
double scoreOf(const EventKind& kind, const Source& source, const Senses& senses) {
    double sum = 0;
    int matched = 0;
    for (const EventCue& cue : kind.cues) {
        for (const Percept* percept : source.percepts) {
            const bool is_alike = percept->sense == cue.sense && percept->type == cue.type;
            if (const double score = is_alike ? fitOf(cue, percept->intensity) * trustIn(senses, cue.sense) : 0;
                score > 0) {
                sum += score;
                ++matched;
                break;
            }
        }
    }
    return matched > 0 ? sum * matched / static_cast<double>(kind.cues.size()) : 0;
}

}  // namespace

double fitOf(const EventCue& expected, double intensity) {
    const double half = (expected.most - expected.least) / 2;
    const double off = std::abs(expected.least + half - intensity);
    if (expected.most == 0 || off == 0) {
        return 100;
    }
    if (off < half) {
        return 100 - 30 * off / half;
    }
    return off < 2 * half ? 70 - 70 * (off - half) / half : 0;
}

std::vector<Belief> combine(std::span<const Percept> percepts, std::span<const EventKind> knowledge_base,
                            const Senses& senses) {
    const std::vector<Source> sources = sourcesOf(percepts);
    std::vector<Belief> beliefs;
    for (const Source& source : sources) {
        for (Index kind = 0; kind < knowledge_base.size(); ++kind) {
            if (const double score = scoreOf(knowledge_base[kind], source, senses); score > 0) {
                beliefs.push_back({kind, source.at, score});
            }
        }
    }
    std::ranges::stable_sort(beliefs, std::greater{}, &Belief::score);
    for (Index i = 0; i < std::min(sources.size(), beliefs.size()); ++i) {
        beliefs[i].is_chosen = true;
    }
    return beliefs;
}

const Belief* governingBelief(std::span<const Belief> beliefs, std::span<const EventKind> knowledge_base) {
    const auto danger = std::ranges::find_if(beliefs, [knowledge_base](const Belief& belief) {
        return belief.is_chosen && knowledge_base[belief.kind].dangerous;
    });
    if (danger != beliefs.end()) {
        return &*danger;
    }
    return beliefs.empty() ? nullptr : beliefs.data();
}

}  // namespace earshot
