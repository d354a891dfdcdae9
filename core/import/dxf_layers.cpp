#include "core/import/dxf_layers.h"

#include <numeric>

#include <fmt/format.h>

#include "core/base/spelling.h"
#include "core/import/scale_guess.h"
#include "core/import/swings.h"
#include "core/import/words.h"

namespace earshot {
namespace {

template <class Names>
void requireAmong(const std::string& name, const Names& names, const std::string& option, std::string_view noun) {
    const std::vector<std::string_view> known(names.begin(), names.end());
    if (std::ranges::count(known, name) == 0) {
        throw InputError({"option", option},
                         fmt::format("The drawing has no {} '{}'.{}", noun, name, suggestion(name, known)));
    }
}

void listContent(const Drawing& drawing, ImportJob& job) {
    for (const std::string& name : drawing.layers) {
        job.report.layers.push_back({name});
    }
    for (const Drawing::Stroke& stroke : drawing.strokes) {
        ++job.report.layers[stroke.layer].strokes;
    }
    std::set<std::string> blocks;
    for (const Drawing::Insert& insert : drawing.inserts) {
        ++job.report.blocks[insert.block];
        blocks.insert(insert.block);
    }
    for (const auto& [name, role] : job.options.layers) {
        requireAmong(name, drawing.layers, "--layer", "layer");
    }
    for (const std::string& name : job.options.alarm_blocks) {
        requireAmong(name, blocks, "--alarm-block", "block");
    }
}

/// By insert: what its name, or that of one that it is in, says.
std::vector<std::optional<LayerRole>> rolesOfInserts(const Drawing& drawing, const ImportOptions& options) {
    std::map<std::string, std::optional<LayerRole>> by_block;
    std::vector<std::optional<LayerRole>> roles;
    for (const Drawing::Insert& insert : drawing.inserts) {
        const auto [entry, is_new] = by_block.try_emplace(insert.block);
        if (is_new) {
            const std::optional<LayerRole> named = roleNamed(insert.block);
            const bool is_fitting = named == LayerRole::Doors || named == LayerRole::Windows;
            entry->second = is_fitting ? named : std::nullopt;
            entry->second =
                std::ranges::count(options.alarm_blocks, insert.block) > 0 ? LayerRole::Ignored : entry->second;
        }
        roles.push_back(entry->second || insert.parent == kNone ? entry->second : roles[insert.parent]);
    }
    return roles;
}

void addLines(const Drawing::Stroke& stroke, double scale, std::vector<Segment>& lines) {
    for (Index i = 1; i < stroke.points.size(); ++i) {
        lines.push_back({stroke.points[i - 1] * scale, stroke.points[i] * scale});
    }
}

/// Of the layers whose names say nothing, those that are drawn in double lines are the walls; or if none is, all are.
void guessWalls(const Drawing& drawing, double metres_per_unit, std::vector<std::optional<LayerRole>>& roles) {
    std::vector<std::vector<Segment>> lines(roles.size());
    for (const Drawing::Stroke& stroke : drawing.strokes) {
        addLines(stroke, metres_per_unit, lines[stroke.layer]);
    }
    std::vector<double> paired_m(roles.size());
    double longest_m = 0;
    for (Index i = 0; i < roles.size(); ++i) {
        const double length_m = roles[i] ? 0
                                         : std::transform_reduce(lines[i].begin(), lines[i].end(), 0.0, std::plus(),
                                                                 [](const Segment& line) { return line.span(); });
        const double share = roles[i] ? 0 : pairedShare(lines[i]);
        paired_m[i] = share > 0.4 ? share * length_m : 0;
        longest_m = std::max(longest_m, length_m);
    }
    const bool is_double = !paired_m.empty() && std::ranges::max(paired_m) > 0.2 * longest_m;
    for (Index i = 0; i < roles.size(); ++i) {
        roles[i] = roles[i].value_or(!lines[i].empty() && (!is_double || paired_m[i] > 0) ? LayerRole::Walls
                                                                                          : LayerRole::Ignored);
    }
}

ScaleClues cluesIn(const Drawing& drawing, const std::vector<std::optional<LayerRole>>& roles) {
    ScaleClues clues{.declared_metres_per_unit = drawing.declared_metres_per_unit};
    for (const Drawing::Stroke& stroke : drawing.strokes) {
        if (const LayerRole role = roles[stroke.layer].value_or(LayerRole::Walls);
            role == LayerRole::Walls || role == LayerRole::Floor) {
            addLines(stroke, 1, clues.walls);
        }
    }
    for (const Drawing::Stroke& curve : drawing.curves) {
        const std::optional<Swing> swing =
            roles[curve.layer] != LayerRole::Ignored ? swingOf(curve.points) : std::nullopt;
        if (swing && distance(swing->ends[0], swing->ends[1]) > swing->radius()) {
            clues.swings.push_back(swing->radius());
        }
    }
    return clues;
}

}  // namespace

bool isTurnedOff(const Drawing& drawing, Index layer, const ImportOptions& options) {
    const auto chosen = options.layers.find(drawing.layers[layer]);
    return chosen != options.layers.end() ? chosen->second == LayerRole::Ignored
                                          : drawing.hidden_layers.contains(drawing.layers[layer]);
}

std::vector<LayerRole> readDxfRoles(const Drawing& drawing, ImportJob& job) {
    listContent(drawing, job);
    std::vector<std::optional<LayerRole>> roles(drawing.layers.size());
    bool has_named_walls = false;
    for (Index i = 0; i < roles.size(); ++i) {
        const auto chosen = job.options.layers.find(drawing.layers[i]);
        roles[i] = isTurnedOff(drawing, i, job.options) ? LayerRole::Ignored : roleNamed(drawing.layers[i]);
        has_named_walls = has_named_walls || ((roles[i] == LayerRole::Walls || roles[i] == LayerRole::Floor) &&
                                              job.report.layers[i].strokes > 0);
        roles[i] = chosen != job.options.layers.end() ? chosen->second : roles[i];
    }
    const std::vector<std::optional<LayerRole>> told = roles;
    for (std::optional<LayerRole>& role : has_named_walls ? std::span(roles) : std::span<std::optional<LayerRole>>()) {
        role = role.value_or(LayerRole::Ignored);
    }
    guessWalls(drawing, chooseUnit(cluesIn(drawing, roles), job), roles);

    std::map<LayerRole, std::vector<std::string>> guessed;
    for (Index i = 0; i < roles.size(); ++i) {
        job.report.layers[i].role = roles[i].value_or(LayerRole::Ignored);
        if (!job.options.layers.contains(drawing.layers[i]) && job.report.layers[i].strokes > 0) {
            guessed[job.report.layers[i].role].push_back(drawing.layers[i]);
        }
    }
    for (const auto& [role, names] : guessed) {
        role == LayerRole::Ignored
            ? job.leaveOut(job.subject(),
                           fmt::format("The lines of these layers are ignored: '{}'.", fmt::join(names, "', '")))
            : job.assume(job.subject(),
                         fmt::format("These layers are taken for {}: '{}'.", nameOf(role), fmt::join(names, "', '")));
    }
    const std::vector<std::optional<LayerRole>> of_inserts = rolesOfInserts(drawing, job.options);
    std::vector<LayerRole> by_stroke(drawing.strokes.size());
    std::ranges::transform(drawing.strokes, by_stroke.begin(), [&](const Drawing::Stroke& stroke) {
        const LayerRole own = job.report.layers[stroke.layer].role;
        const bool may_change = stroke.insert != kNone && (own != LayerRole::Ignored || !told[stroke.layer]);
        return may_change ? of_inserts[stroke.insert].value_or(own) : own;
    });
    return by_stroke;
}

std::vector<Box> separatePlans(const std::vector<Segment>& walls_m) {
    constexpr double kApartM = 2;
    std::vector<Box> plans;
    for (const Segment& wall : walls_m) {
        Box box = wall.bounds();
        for (Index count = 1; count > 0;) {
            count = std::erase_if(plans, [&box, reach = box.grown(kApartM)](const Box& other) {
                if (other.overlaps(reach)) {
                    box.add(other.low);
                    box.add(other.high);
                }
                return other.overlaps(reach);
            });
        }
        plans.push_back(box);
        // A drawing of scattered marks is no set of plans.
        if (plans.size() > 2000) {
            return {};
        }
    }
    const auto area = [](const Box& box) { return box.size().x * box.size().y; };
    const double largest_m2 = plans.empty() ? 0 : area(std::ranges::max(plans, {}, area));
    std::erase_if(plans, [&](const Box& box) { return area(box) < 0.1 * largest_m2; });
    std::ranges::sort(plans, {}, [](const Box& box) { return box.low.x; });
    return plans;
}

}  // namespace earshot
