#include "core/import/dxf/dxf_layers.h"

#include <numeric>

#include <fmt/format.h>

#include "core/base/spelling.h"
#include "core/import/dxf/swings.h"
#include "core/import/name_keywords.h"
#include "core/import/scale_guess.h"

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

void listContent(const DxfDrawing& drawing, ImportJob& job) {
    for (const std::string& name : drawing.layers) {
        job.report.layers.push_back({name});
    }
    for (const DxfDrawing::Stroke& stroke : drawing.strokes) {
        ++job.report.layers[stroke.layer].strokes;
    }
    std::set<std::string> blocks;
    for (const DxfDrawing::Insert& insert : drawing.inserts) {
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

/// Erases the hidden content, and returns whether each insert is hidden.
std::vector<bool> eraseWhatIsHidden(DxfDrawing& drawing, ImportJob& job) {
    for (const auto& [name, role] : job.options.layers) {
        if (role != LayerRole::Ignored) {
            drawing.hidden_layers.erase(name);
            drawing.frozen_layers.erase(name);
        }
    }
    const Index strokes = drawing.strokes.size();
    std::vector<bool> is_hidden = drawing.eraseHidden();
    if (drawing.strokes.size() < strokes) {
        job.leaveOut(job.subject(), fmt::format("Lines that layers hide, by being off, frozen or not plotted: {}.",
                                                strokes - drawing.strokes.size()));
    }
    return is_hidden;
}

/// What the name of an insert, or of one that it is in, says.
struct InsertMeaning {
    std::optional<LayerRole> role{};
    /// If it is a door, it is one for vehicles.
    bool hints_at_vehicles = false;
    bool names_entrance = false;
};

std::vector<InsertMeaning> meaningsOfInserts(const DxfDrawing& drawing, const ImportOptions& options) {
    std::map<std::string, InsertMeaning> by_block;
    std::vector<InsertMeaning> meanings;
    for (const DxfDrawing::Insert& insert : drawing.inserts) {
        const auto [entry, is_new] = by_block.try_emplace(insert.block);
        InsertMeaning& own = entry->second;
        if (is_new) {
            const std::optional<LayerRole> named = layerRoleFromName(insert.block);
            if (std::ranges::count(options.alarm_blocks, insert.block) > 0) {
                own.role = LayerRole::Ignored;
            } else if (named == LayerRole::Doors || named == LayerRole::Windows || named == LayerRole::VehicleDoors) {
                own.role = named;
            }
            // A whole plan may be a block that is named for its garage, so only the kind of a door counts here.
            own.hints_at_vehicles = vehicleHintIn(insert.block) == VehicleHint::Kind;
            own.names_entrance = namesPedestrianDoor(insert.block);
        }
        meanings.push_back(own);
        if (!own.role && insert.parent != kNone) {
            meanings.back().role = meanings[insert.parent].role;
        }
    }
    return meanings;
}

/// Returns a stroke's role. `is_explicit` is whether its layer's role comes from the layer's name or from the user.
LayerRole roleOf(const DxfDrawing::Stroke& stroke, LayerRole of_layer, bool is_explicit,
                 const std::vector<InsertMeaning>& inserts) {
    if (stroke.insert == kNone || (of_layer == LayerRole::Ignored && is_explicit)) {
        return of_layer;
    }
    const LayerRole role = inserts[stroke.insert].role.value_or(of_layer);
    const bool is_for_vehicles = of_layer == LayerRole::VehicleDoors || inserts[stroke.insert].hints_at_vehicles;
    return role == LayerRole::Doors && is_for_vehicles ? LayerRole::VehicleDoors : role;
}

void addLines(const DxfDrawing::Stroke& stroke, double scale, std::vector<Segment>& lines) {
    for (Index i = 1; i < stroke.points.size(); ++i) {
        lines.push_back({stroke.points[i - 1] * scale, stroke.points[i] * scale});
    }
}

/// Of the layers whose names say nothing, those that are drawn in double lines are the walls; or if none is, all are.
void guessWalls(const DxfDrawing& drawing, double metres_per_unit, std::vector<std::optional<LayerRole>>& roles) {
    std::vector<std::vector<Segment>> lines(roles.size());
    for (const DxfDrawing::Stroke& stroke : drawing.strokes) {
        addLines(stroke, metres_per_unit, lines[stroke.layer]);
    }
    std::vector<double> paired_m(roles.size());
    double longest_m = 0;
    for (Index i = 0; i < roles.size(); ++i) {
        const double length_m = roles[i] ? 0
                                         : std::transform_reduce(lines[i].begin(), lines[i].end(), 0.0, std::plus(),
                                                                 [](const Segment& line) { return line.span(); });
        const double share = roles[i] ? 0 : doubleLineShare(lines[i]);
        paired_m[i] = share > 0.4 ? share * length_m : 0;
        longest_m = std::max(longest_m, length_m);
    }
    const bool is_double = !paired_m.empty() && std::ranges::max(paired_m) > 0.2 * longest_m;
    for (Index i = 0; i < roles.size(); ++i) {
        roles[i] = roles[i].value_or(!lines[i].empty() && (!is_double || paired_m[i] > 0) ? LayerRole::Walls
                                                                                          : LayerRole::Ignored);
    }
}

ScaleEvidence drawingScaleEvidence(const DxfDrawing& drawing, const std::vector<std::optional<LayerRole>>& roles) {
    ScaleEvidence evidence{.declared_metres_per_unit = drawing.declared_metres_per_unit};
    for (const DxfDrawing::Stroke& stroke : drawing.strokes) {
        if (const LayerRole role = roles[stroke.layer].value_or(LayerRole::Walls);
            role == LayerRole::Walls || role == LayerRole::Floor) {
            addLines(stroke, 1, evidence.walls);
        }
    }
    const SegmentIndex drawn(drawing.lines());
    for (const DxfDrawing::Stroke& curve : drawing.curves) {
        const std::optional<Swing> swing =
            roles[curve.layer] != LayerRole::Ignored ? swingOf(curve.points) : std::nullopt;
        if (swing && distance(swing->ends[0], swing->ends[1]) > swing->radius()) {
            evidence.swings.push_back(swing->radius());
            if (roles[curve.layer] == LayerRole::Doors || hasDrawnLeaf(*swing, drawn)) {
                evidence.door_swings.push_back(swing->radius());
            }
        }
    }
    return evidence;
}

/// Assigns each stroke and curve its role, once the report has the layers' roles. `explicit_roles` are those that come
/// from a name or from the user.
void readStrokes(const DxfDrawing& drawing, const std::vector<std::optional<LayerRole>>& explicit_roles,
                 const ImportJob& job, DxfRoles& read) {
    for (Index i = 0; i < explicit_roles.size(); ++i) {
        read.is_unknown_layer.push_back(!explicit_roles[i] && job.report.layers[i].role == LayerRole::Ignored);
    }
    const std::vector<InsertMeaning> inserts = meaningsOfInserts(drawing, job.options);
    const auto role_of = [&](const DxfDrawing::Stroke& stroke) {
        return roleOf(stroke, job.report.layers[stroke.layer].role, explicit_roles[stroke.layer].has_value(), inserts);
    };
    std::ranges::transform(drawing.strokes, std::back_inserter(read.strokes), role_of);
    std::vector<bool> names_entrance;
    std::ranges::transform(drawing.layers, std::back_inserter(names_entrance), namesPedestrianDoor);
    for (Index s = 0; s < read.strokes.size(); ++s) {
        const auto& [points, layer, insert] = drawing.strokes[s];
        read.is_of_entrance.push_back((read.strokes[s] == LayerRole::Doors || read.is_unknown_layer[layer]) &&
                                      (names_entrance[layer] || (insert != kNone && inserts[insert].names_entrance)));
    }
    // A casement has a swing too. One on a layer that is named for nothing may still be a door's.
    for (const DxfDrawing::Stroke& curve : drawing.curves) {
        const LayerRole role = role_of(curve);
        read.may_be_swing.push_back(role == LayerRole::Ignored
                                        ? read.is_unknown_layer[curve.layer]
                                        : role != LayerRole::Windows && role != LayerRole::Exits);
    }
}

}  // namespace

bool isTurnedOff(const DxfDrawing& drawing, Index layer, const ImportOptions& options) {
    const auto chosen = options.layers.find(drawing.layers[layer]);
    return chosen != options.layers.end() ? chosen->second == LayerRole::Ignored
                                          : drawing.hidden_layers.contains(drawing.layers[layer]);
}

DxfRoles readDxfRoles(DxfDrawing& drawing, ImportJob& job) {
    listContent(drawing, job);
    DxfRoles read{.is_hidden_insert = eraseWhatIsHidden(drawing, job)};
    std::vector<bool> has_strokes(drawing.layers.size());
    for (const DxfDrawing::Stroke& stroke : drawing.strokes) {
        has_strokes[stroke.layer] = true;
    }
    std::vector<std::optional<LayerRole>> roles(drawing.layers.size());
    bool has_named_walls = false;
    for (Index i = 0; i < roles.size(); ++i) {
        const auto chosen = job.options.layers.find(drawing.layers[i]);
        roles[i] = isTurnedOff(drawing, i, job.options) ? LayerRole::Ignored : layerRoleFromName(drawing.layers[i]);
        has_named_walls =
            has_named_walls || ((roles[i] == LayerRole::Walls || roles[i] == LayerRole::Floor) && has_strokes[i]);
        roles[i] = chosen != job.options.layers.end() ? chosen->second : roles[i];
    }
    const std::vector<std::optional<LayerRole>> explicit_roles = roles;
    for (std::optional<LayerRole>& role : has_named_walls ? std::span(roles) : std::span<std::optional<LayerRole>>()) {
        role = role.value_or(LayerRole::Ignored);
    }
    guessWalls(drawing, chooseUnit(drawingScaleEvidence(drawing, roles), job), roles);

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
    readStrokes(drawing, explicit_roles, job, read);
    return read;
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
