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

/// One property of a product, from a property set, a set of quantities, or the attributes of a lining.
struct IfcProperty {
    std::string name{};
    StepValue value{};
    /// A reference to its own unit, if it has one.
    StepValue unit{};
    /// It is given for the product's type, and so gives way to one of the product's own.
    bool is_of_type = false;
};

/// An IFC file's products and how they are related. Making one gives the scene its storeys.
class IfcModel {
public:
    IfcModel(std::string bytes, ImportJob& job);

    const StepFile& file() const { return file_; }
    IfcShapes& shapes() { return shapes_; }
    IfcPart part(StepId id);
    /// With the shapes of all its parts, however deeply they are nested.
    IfcPart assembly(StepId id);
    /// Of some types, each with the subtypes that differ only by STANDARDCASE or ELEMENTEDCASE.
    std::vector<StepId> idsOf(std::initializer_list<std::string_view> types) const;
    /// Those that have a shape.
    std::vector<IfcPart> parts(std::initializer_list<std::string_view> types);

    // Each gives 0 if there is none.
    StepId wholeOf(StepId part) const { return find(wholes_, part); }
    StepId hostOf(StepId opening) const { return find(hosts_, opening); }
    StepId openingOf(StepId filling) const { return find(openings_, filling); }
    StepId typeOf(StepId object) const { return find(types_, object); }
    /// How many doors and windows are in an opening.
    Index fillingsOf(StepId opening) const { return filled_.count(opening); }
    /// The wall that it is, or that it is a part of.
    StepId wallOf(StepId element) const;

    /// Its name, its object type, and its type's name, with spaces between.
    std::string namesOf(StepId object) const;
    /// The definitions that are attached to it, and then those of its type.
    std::vector<StepValue> propertySetsOf(StepId object) const;
    /// Its own come first.
    std::vector<IfcProperty> propertiesOf(StepId object) const;
    /// What the first true or false property of one of some names says.
    std::optional<bool> flagOf(StepId object, std::initializer_list<std::string_view> names) const;
    /// Whether its status says that it is to be demolished.
    bool isDemolished(StepId object) const;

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
    std::vector<double> mezzanineLevelsM(const std::set<double>& storeys_m);
    std::optional<double> statedLevelM(const IfcPart& part) const;
    void addProperties(const StepValue& list, bool is_of_type, Index depth, std::vector<IfcProperty>& properties) const;

    StepFile file_;
    IfcShapes shapes_;
    Links wholes_;
    Links hosts_;
    Links openings_;
    Links types_;
    std::multiset<StepId> filled_;
    std::multimap<StepId, StepId> parts_;
    std::multimap<StepId, StepId> property_sets_;
    /// Positions in the scene, by level; and levels, by entity.
    std::map<double, Index> storeys_;
    std::map<StepId, double> levels_m_;
};

/// By room: the level of the floor of its space, which may differ from its storey's.
using FloorLevels = std::map<std::string, double>;

/// Gives the scene a room for each space.
FloorLevels addIfcSpaces(IfcModel& model, ImportJob& job);
/// Gives the scene the sounders, smoke detectors and call points that the file shows to be such.
void addIfcDevices(IfcModel& model, ImportJob& job);

}  // namespace earshot
