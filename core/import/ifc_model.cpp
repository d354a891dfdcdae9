#include "core/import/ifc_model.h"

#include <fmt/core.h>

namespace earshot {

IfcModel::IfcModel(std::string bytes, ImportJob& job)
    : file_(std::move(bytes)), shapes_(file_, job.options.metres_per_unit) {
    if (!file_.schema().starts_with("IFC") && file_.allOf("IFCPROJECT").empty()) {
        throw FormatError(fmt::format(
            "It is a STEP file of the schema '{}', not an IFC model. Export the building as IFC 2x3 or IFC4.",
            file_.schema()));
    }
    job.report.metres_per_unit = shapes_.metresPerUnit();
    if (!shapes_.hasDeclaredUnit() && !job.options.metres_per_unit) {
        job.assume(job.subject(), "It declares no unit of length, so the metre is taken.");
    }
    link("IFCRELCONTAINEDINSPATIALSTRUCTURE", 4, 5, wholes_);
    link("IFCRELAGGREGATES", 5, 4, wholes_);
    link("IFCRELVOIDSELEMENT", 5, 4, hosts_);
    link("IFCRELFILLSELEMENT", 5, 4, openings_);
    link("IFCRELDEFINESBYTYPE", 4, 5, types_);
    for (const auto& [filling, opening] : openings_) {
        filled_.insert(opening);
    }
    for (const StepId id : file_.allOf("IFCRELDEFINESBYPROPERTIES")) {
        const StepValue relation = file_.entity(id);
        for (const StepValue& object : relation[4].items) {
            if (file_.typeOf(object.id).starts_with("IFCDOOR")) {
                property_sets_.emplace(object.id, relation[5].id);
            }
        }
    }
    chooseOrigin(job);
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

void IfcModel::chooseOrigin(ImportJob& job) {
    for (const StepId id : idsOf({"IFCSPACE", "IFCWALL"})) {
        if (const Patches faces = shapes_.facesOf(file_.entity(id)); !faces.empty()) {
            const Vec3 corner = faces[0].loops[0][0];
            job.origin_m = {std::round(corner.x), std::round(corner.y)};
            shapes_.setOrigin(job.origin_m);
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
    for (const StepValue& storey : storeys) {
        constexpr double kSameLevelM = 0.05;
        double& level_m = levels_m_[storey.id];
        if (!storeys_.empty() && level_m - storeys_.rbegin()->first < kSameLevelM) {
            level_m = storeys_.rbegin()->first;
            job.repair({"storey", storey[2].text()}, fmt::format("It is joined with '{}', which is at the same level.",
                                                                 job.report.storeys.back().name));
        } else {
            storeys_[level_m] = job.addStorey(storey[2].text(), level_m);
        }
    }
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

std::optional<bool> IfcModel::isExternal(StepId object) const {
    for (auto [entry, end] = property_sets_.equal_range(object); entry != end; ++entry) {
        const StepValue set = file_.entity(entry->second);
        for (const StepValue& reference :
             set[2].raw.starts_with("Pset_") ? std::span(set[4].items) : std::span<const StepValue>()) {
            if (const StepValue property = file_(reference); property[0].raw == "IsExternal") {
                return !property[2][0].isFalse();
            }
        }
    }
    return std::nullopt;
}

Index IfcModel::storeyAt(double z_m) const {
    constexpr double kSunkM = 0.6;
    const auto above = storeys_.upper_bound(z_m + kSunkM);
    if (storeys_.empty()) {
        return kNone;
    }
    return (above == storeys_.begin() ? above : std::prev(above))->second;
}

Index IfcModel::storeyOf(const IfcPart& part) const {
    StepId whole = part.entity.id;
    for (Index step = 0; step < kDeepestNesting && whole != 0 && !levels_m_.contains(whole); ++step) {
        whole = wholeOf(whole);
    }
    const bool fits = levels_m_.contains(whole) && std::abs(levels_m_.at(whole) - part.heights_m.least) < 1.5;
    return fits ? storeys_.at(levels_m_.at(whole)) : storeyAt(part.heights_m.least);
}

}  // namespace earshot
