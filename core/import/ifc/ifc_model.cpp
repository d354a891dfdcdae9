#include "core/import/ifc/ifc_model.h"

#include <fmt/core.h>

#include "core/import/name_keywords.h"

namespace earshot {
namespace {

/// Something that starts this far under a floor is still on it.
constexpr double kBelowFloorToleranceM = 0.6;
/// Something that starts this far from the level of the storey that it is said to be in is not on that floor.
constexpr double kStoreyLevelToleranceM = 1.5;

}  // namespace

IfcModel::IfcModel(std::string bytes, std::optional<double> metres_per_unit)
    : file_(std::move(bytes)), shapes_(file_, metres_per_unit) {
    if (!file_.schema().starts_with("IFC") && file_.allOf("IFCPROJECT").empty()) {
        throw FormatError(fmt::format(
            "It is a STEP file of the schema '{}', not an IFC model. Export the building as IFC 2x3 or IFC4.",
            file_.schema()));
    }
    link("IFCRELCONTAINEDINSPATIALSTRUCTURE", 4, 5, parents_);
    Links assemblies;
    link("IFCRELNESTS", 5, 4, assemblies);
    link("IFCRELAGGREGATES", 5, 4, assemblies);
    for (const auto& [part, whole] : assemblies) {
        parents_[part] = whole;
        parts_.emplace(whole, part);
    }
    link("IFCRELVOIDSELEMENT", 5, 4, hosts_);
    link("IFCRELFILLSELEMENT", 5, 4, openings_);
    link("IFCRELDEFINESBYTYPE", 4, 5, types_);
    for (const auto& [filling, opening] : openings_) {
        filled_.insert(opening);
    }
    for (const StepId id : file_.allOf("IFCRELDEFINESBYPROPERTIES")) {
        const StepValue relation = file_.entity(id);
        for (const StepValue& object : relation[4].items) {
            // IFC4 allows several sets at once.
            for (const StepValue& set :
                 relation[5].id != 0 ? std::span(&relation[5], 1) : std::span(relation[5][0].items)) {
                property_sets_.emplace(object.id, set.id);
            }
        }
    }
    chooseOrigin();
}

IfcModel::IfcModel(std::string bytes, ImportJob& job) : IfcModel(std::move(bytes), job.options.metres_per_unit) {
    job.report.metres_per_unit = shapes_.metresPerUnit();
    if (!shapes_.hasDeclaredUnit() && !job.options.metres_per_unit) {
        job.assume(job.subject(), "It declares no unit of length, so the metre is taken.");
    }
    job.origin_m = origin_m_;
    addStoreys(job);
}

void IfcModel::link(std::string_view relation, Index many, Index one, Links& links) const {
    for (const StepId id : file_.allOf(relation)) {
        const StepValue entity = file_.entity(id);
        for (const StepValue& part :
             entity[many].items.empty() ? std::span(&entity[many], 1) : std::span(entity[many].items)) {
            links[part.id] = entity[one].id;
        }
    }
    links.erase(0);
}

void IfcModel::chooseOrigin() {
    for (const StepId id : idsOf({"IFCSPACE", "IFCWALL"})) {
        if (const Patches faces = shapes_.facesOf(file_.entity(id)); !faces.empty()) {
            const Vec3 corner = faces[0].loops[0][0];
            origin_m_ = {std::round(corner.x), std::round(corner.y)};
            shapes_.setOrigin(origin_m_);
            return;
        }
    }
}

void IfcModel::addStoreys(ImportJob& job) {
    std::vector<StepValue> storeys;
    std::set<double> placed_m;
    for (const StepId id : file_.allOf("IFCBUILDINGSTOREY")) {
        storeys.push_back(file_.entity(id));
        placed_m.insert(levels_m_[id] = shapes_.placementOf(storeys.back()).origin.z);
    }
    // Some exporters put every storey at one place, and give the level only as an attribute.
    for (const StepValue& storey :
         placed_m.size() == 1 && storeys.size() > 1 ? std::span(storeys) : std::span<StepValue>()) {
        levels_m_[storey.id] += storey[9].numberOr(0) * shapes_.metresPerUnit();
    }
    std::erase_if(storeys, [this](const StepValue& storey) {
        return !std::isfinite(levels_m_[storey.id]) && levels_m_.erase(storey.id) > 0;
    });
    std::ranges::stable_sort(storeys, {}, [this](const StepValue& storey) { return levels_m_[storey.id]; });
    std::set<double> stated_m;
    std::ranges::transform(levels_m_, std::inserter(stated_m, stated_m.end()),
                           [](const auto& level) { return level.second; });
    const std::vector<double> mezzanines_m = mezzanineLevelsM(stated_m);
    auto mezzanine = mezzanines_m.begin();
    const auto add_mezzanines_below = [&](double level_m) {
        for (; mezzanine != mezzanines_m.end() && *mezzanine < level_m; ++mezzanine) {
            storeys_[*mezzanine] = job.addStorey(fmt::format("Level at {:.2f} m", *mezzanine), *mezzanine);
            job.repair({"storey", job.report.storeys.back().name},
                       "Spaces start at this level, where the file has no storey, so one is added.");
        }
    };
    for (const StepValue& storey : storeys) {
        constexpr double kSameLevelM = 0.05;
        add_mezzanines_below(levels_m_[storey.id]);
        double& level_m = levels_m_[storey.id];
        if (!storeys_.empty() && level_m - storeys_.rbegin()->first < kSameLevelM) {
            level_m = storeys_.rbegin()->first;
            job.repair({"storey", storey[2].text()}, fmt::format("It is joined with '{}', which is at the same level.",
                                                                 job.report.storeys.back().name));
        } else {
            storeys_[level_m] = job.addStorey(storey[2].text(), level_m);
        }
    }
    add_mezzanines_below(kInfinity);
    if (!storeys_.empty()) {
        return;
    }
    std::set<double> bottoms_m;
    for (const IfcPart& one : parts({"IFCSPACE", "IFCWALL"})) {
        bottoms_m.insert(one.heights_m.least);
    }
    for (const double bottom_m : bottoms_m) {
        if (storeys_.empty() || bottom_m - storeys_.rbegin()->first > 2.2) {
            storeys_[bottom_m] = job.addStorey("", bottom_m);
        }
    }
    job.assume(job.subject(), "It has no storeys, so they are put where its spaces and walls start.");
}

/// The levels, from the lowest up, at which spaces start well away from every storey and yet between walls.
std::vector<double> IfcModel::mezzanineLevelsM(const std::set<double>& storeys_m) {
    std::set<double> bottoms_m;
    const auto is_near = [](const auto& levels_m, double z_m) {
        return std::ranges::any_of(levels_m,
                                   [z_m](double level_m) { return std::abs(level_m - z_m) < kStoreyLevelToleranceM; });
    };
    for (const IfcPart& space : storeys_m.empty() ? std::vector<IfcPart>() : parts({"IFCSPACE"})) {
        const double z_m = space.heights_m.least;
        const std::optional<double> stated_m = statedLevelM(space);
        const auto above = storeys_m.upper_bound(z_m + kBelowFloorToleranceM);
        const double under_m = *(above == storeys_m.begin() ? above : std::prev(above));
        // A ceiling void is too low to be a room.
        if (!stated_m && std::abs(z_m - under_m) >= kStoreyLevelToleranceM && space.heights_m.most - z_m > 1.8) {
            bottoms_m.insert(z_m);
        }
    }
    Range walls_m{kInfinity, -kInfinity};
    for (const StepId id : bottoms_m.empty() ? std::vector<StepId>() : idsOf({"IFCWALL", "IFCCURTAINWALL"})) {
        const Range own_m = assembly(id).heights_m;
        walls_m = {std::min(walls_m.least, own_m.least), std::max(walls_m.most, own_m.most)};
    }
    std::vector<double> levels_m;
    for (const double z_m : bottoms_m) {
        if ((walls_m.least > walls_m.most || walls_m.holds(z_m + 0.5)) && !is_near(levels_m, z_m)) {
            levels_m.push_back(z_m);
        }
    }
    return levels_m;
}

IfcPart IfcModel::assembly(StepId id) {
    IfcPart whole = part(id);
    std::set<StepId> seen{id};
    for (std::vector<StepId> open{id}; !open.empty();) {
        auto [entry, end] = parts_.equal_range(open.back());
        for (open.pop_back(); entry != end; ++entry) {
            if (seen.insert(entry->second).second) {
                open.push_back(entry->second);
                std::ranges::move(part(entry->second).faces, std::back_inserter(whole.faces));
            }
        }
    }
    whole.heights_m = heightsOf(whole.faces);
    return whole;
}

IfcPart IfcModel::part(StepId id) {
    IfcPart made{.entity = file_.entity(id)};
    made.faces = shapes_.facesOf(made.entity);
    made.heights_m = heightsOf(made.faces);
    return made;
}

std::vector<StepId> IfcModel::idsOf(std::initializer_list<std::string_view> types) const {
    std::vector<StepId> ids;
    for (const std::string_view type : types) {
        for (const char* ending : {"", "STANDARDCASE", "ELEMENTEDCASE"}) {
            std::ranges::copy(file_.allOf(std::string(type) + ending), std::back_inserter(ids));
        }
    }
    return ids;
}

std::vector<IfcPart> IfcModel::parts(std::initializer_list<std::string_view> types) {
    std::vector<IfcPart> found;
    for (const StepId id : idsOf(types)) {
        if (IfcPart one = part(id); !one.faces.empty()) {
            found.push_back(std::move(one));
        }
    }
    return found;
}

StepId IfcModel::wallOf(StepId element) const {
    StepId wall = 0;
    for (Index step = 0; step < kDeepestNesting && element != 0; ++step, element = parentOf(element)) {
        const std::string_view type = file_.typeOf(element);
        wall = type.starts_with("IFCWALL") || type == "IFCCURTAINWALL" ? element : wall;
    }
    return wall;
}

Index IfcModel::storeyAt(double z_m) const {
    const auto above = storeys_.upper_bound(z_m + kBelowFloorToleranceM);
    if (storeys_.empty()) {
        return kNone;
    }
    return (above == storeys_.begin() ? above : std::prev(above))->second;
}

/// Returns the level of the storey that the file assigns a product to, unless the product's own level contradicts it.
std::optional<double> IfcModel::statedLevelM(const IfcPart& part) const {
    StepId whole = part.entity.id;
    for (Index step = 0; step < kDeepestNesting && whole != 0 && !levels_m_.contains(whole); ++step) {
        whole = parentOf(whole);
    }
    const bool fits =
        levels_m_.contains(whole) && std::abs(levels_m_.at(whole) - part.heights_m.least) < kStoreyLevelToleranceM;
    return fits ? std::optional(levels_m_.at(whole)) : std::nullopt;
}

Index IfcModel::storeyOf(const IfcPart& part) const {
    const std::optional<double> level_m = statedLevelM(part);
    return level_m ? storeys_.at(*level_m) : storeyAt(part.heights_m.least);
}

}  // namespace earshot
