#pragma once

#include "core/formats/ifc_shapes.h"
#include "core/import/job.h"

namespace earshot {

/// A product of an IFC file, with its shape.
struct IfcPart {
    StepValue entity{};
    Patches faces{};
    Range heights_m{};

    std::string globalId() const { return entity[0].text(); }
    std::string name() const { return entity[2].text(); }
    /// For a note.
    Subject subject(const std::string& kind) const { return {kind, name().empty() ? globalId() : name()}; }
};

/// An IFC file's products and how they are related. Making one gives the scene its storeys.
class IfcModel {
public:
    IfcModel(std::string bytes, ImportJob& job);

    const StepFile& file() const { return file_; }
    IfcShapes& shapes() { return shapes_; }
    IfcPart part(StepId id);
    /// Of some types, each with the subtypes that differ only by STANDARDCASE or ELEMENTEDCASE.
    std::vector<StepId> idsOf(std::initializer_list<std::string_view> types) const;
    /// Those that have a shape.
    std::vector<IfcPart> parts(std::initializer_list<std::string_view> types);

    // Each gives 0 if there is none.
    StepId wholeOf(StepId part) const { return find(wholes_, part); }
    StepId hostOf(StepId opening) const { return find(hosts_, opening); }
    StepId openingOf(StepId filling) const { return find(openings_, filling); }
    StepId typeOf(StepId object) const { return find(types_, object); }
    bool isFilled(StepId opening) const { return filled_.contains(opening); }
    /// What its IsExternal property says.
    std::optional<bool> isExternal(StepId object) const;

    /// The storey whose floor is the highest at or a little above a level. kNone if that one is skipped.
    Index storeyAt(double z_m) const;
    /// The storey that it is said to be in, unless its level belies that.
    Index storeyOf(const IfcPart& part) const;

private:
    using Links = std::map<StepId, StepId>;
    static StepId find(const Links& links, StepId id) { return links.contains(id) ? links.at(id) : 0; }
    void link(std::string_view relation, Index many, Index one, Links& links) const;
    void chooseOrigin(ImportJob& job);
    void addStoreys(ImportJob& job);

    StepFile file_;
    IfcShapes shapes_;
    Links wholes_;
    Links hosts_;
    Links openings_;
    Links types_;
    std::set<StepId> filled_;
    std::multimap<StepId, StepId> property_sets_;
    /// Positions in the scene, by level; and levels, by entity.
    std::map<double, Index> storeys_;
    std::map<StepId, double> levels_m_;
};

/// By storey: where its walls, and whatever else parts rooms, are cut.
using WallLines = std::vector<std::vector<Segment>>;

// The steps of importIfc(), in order.
void addIfcSpaces(IfcModel& model, ImportJob& job);

/// A door, or an opening in a wall that nothing fills.
struct IfcDoorway {
    Subject subject{};
    std::string global_id{};
    Index storey = kNone;
    Segment line{};
    double height_m = 0;
    bool has_leaf = true;
    std::optional<bool> is_external{};
};
std::vector<IfcDoorway> ifcDoorways(IfcModel& model, ImportJob& job);
void addIfcDoors(const std::vector<IfcDoorway>& doorways, const WallLines& walls, ImportJob& job);
/// Joins the rooms of a storey that meet with no wall between them.
void addOpenBoundaries(Storey& storey, const std::vector<Segment>& walls, ImportJob& job);
void addIfcDevices(IfcModel& model, ImportJob& job);

}  // namespace earshot
