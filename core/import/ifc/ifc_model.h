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
    /// Returns the subject for a report note about this product: its name, or else its GlobalId.
    Subject subject(const std::string& kind) const { return {kind, name().empty() ? globalId() : name()}; }
};

/// One property of a product, from a property set, a set of quantities, or the attributes of a lining.
struct IfcProperty {
    std::string name{};
    StepValue value{};
    /// A reference to its own unit, if it has one.
    StepValue unit{};
    /// Whether it is defined on the product's type, and so is overridden by a property of the product itself.
    bool is_of_type = false;
};

/// An IFC file's products and their relationships.
class IfcModel {
public:
    /// Reads the products alone, with no storeys. If `metres_per_unit` is not given, the file's own unit is used.
    IfcModel(std::string bytes, std::optional<double> metres_per_unit);
    /// Also adds the file's storeys to the job's scene, and gives the job its origin.
    IfcModel(std::string bytes, ImportJob& job);

    /// Returns the point of the file, near the building, from which the shapes are measured.
    Vec2 originM() const { return origin_m_; }
    const StepFile& file() const { return file_; }
    IfcShapes& shapes() { return shapes_; }
    /// Returns a product with its own shape.
    IfcPart part(StepId id);
    /// Returns a product with the shapes of all its parts, however deeply they are nested.
    IfcPart assembly(StepId id);
    /// Returns the entities of these types, including the subtypes whose names add STANDARDCASE or ELEMENTEDCASE.
    std::vector<StepId> idsOf(std::initializer_list<std::string_view> types) const;
    /// Returns the products of these types that have a shape.
    std::vector<IfcPart> parts(std::initializer_list<std::string_view> types);

    /// Returns the assembly or spatial structure that contains a product, or 0.
    StepId parentOf(StepId part) const { return find(parents_, part); }
    /// Returns the element that an opening is cut from, or 0.
    StepId hostOf(StepId opening) const { return find(hosts_, opening); }
    /// Returns the opening that a door or window fills, or 0.
    StepId openingOf(StepId filling) const { return find(openings_, filling); }
    /// Returns an object's type entity, or 0.
    StepId typeOf(StepId object) const { return find(types_, object); }
    /// Returns the number of doors and windows in an opening.
    Index fillingCountOf(StepId opening) const { return filled_.count(opening); }
    /// Returns the outermost wall that an element is or belongs to, or 0.
    StepId wallOf(StepId element) const;

    /// Returns an object's name, its object type and its type's name, separated by spaces.
    std::string namesOf(StepId object) const;
    /// Returns the property sets attached to an object, followed by those of its type.
    std::vector<StepValue> propertySetsOf(StepId object) const;
    /// Returns an object's properties, followed by those of its type.
    std::vector<IfcProperty> propertiesOf(StepId object) const;
    /// Returns the value of the first Boolean property that has one of these names, if there is one.
    std::optional<bool> flagOf(StepId object, std::initializer_list<std::string_view> names) const;
    /// Returns whether an object's status or phase says that it is to be demolished.
    bool isDemolished(StepId object) const;

    /// Returns the highest storey whose floor is below a level or a little above it, or else the lowest. It is kNone if
    /// that storey is skipped.
    Index storeyAt(double z_m) const;
    /// Returns the storey that the file assigns a product to or, if the product's level contradicts that, the storey at
    /// its level.
    Index storeyOf(const IfcPart& part) const;

private:
    using Links = std::map<StepId, StepId>;
    static StepId find(const Links& links, StepId id) { return links.contains(id) ? links.at(id) : 0; }
    void link(std::string_view relation, Index many, Index one, Links& links) const;
    void chooseOrigin();
    void addStoreys(ImportJob& job);
    std::vector<double> mezzanineLevelsM(const std::set<double>& storeys_m);
    std::optional<double> statedLevelM(const IfcPart& part) const;
    void addProperties(const StepValue& list, bool is_of_type, Index depth, std::vector<IfcProperty>& properties) const;

    StepFile file_;
    IfcShapes shapes_;
    Vec2 origin_m_;
    Links parents_;
    Links hosts_;
    Links openings_;
    Links types_;
    std::multiset<StepId> filled_;
    std::multimap<StepId, StepId> parts_;
    std::multimap<StepId, StepId> property_sets_;
    /// The index in the scene of the storey at each level.
    std::map<double, Index> storeys_;
    /// The level of each storey entity.
    std::map<StepId, double> levels_m_;
};

/// The floor level of each room's IFC space, keyed by room id. It may differ from the storey's level.
using FloorLevels = std::map<std::string, double>;

/// Adds a room to the scene for each indoor space, and returns their floor levels.
FloorLevels addIfcSpaces(IfcModel& model, ImportJob& job);
/// Adds to the scene the objects that the file shows to be sounders, smoke detectors or call points.
void addIfcDevices(IfcModel& model, ImportJob& job);

}  // namespace earshot
