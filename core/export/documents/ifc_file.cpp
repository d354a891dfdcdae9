#include "core/export/documents/ifc_file.h"

#include <fmt/chrono.h>

#include "core/base/hash.h"
#include "core/base/version.h"
#include "core/export/documents/device_list.h"
#include "core/export/documents/revisions.h"
#include "core/formats/step_writer.h"
#include "core/project/editing/items.h"
#include "core/project/editing/lengths.h"
#include "core/project/products.h"

namespace earshot {
namespace {

/// An entity of IFC4 with its predefined type.
struct IfcClass {
    std::string_view entity;
    std::string_view type;
};

IfcClass ifcClassOf(const Scene& scene, const FittedDevice& device, bool is_american) {
    if (device.kind == ProductKind::CallPoint) {
        return {"IFCALARM", is_american ? "MANUALPULLBOX" : "BREAKGLASSBUTTON"};
    }
    if (device.kind == ProductKind::Detector) {
        // These are in the order of DetectorKind. IFC4 has no type for carbon monoxide but that of any gas.
        constexpr std::array<std::string_view, Names<DetectorKind>::kNames.size()> kTypes{
            "SMOKESENSOR", "SMOKESENSOR", "HEATSENSOR", "HEATSENSOR", "GASSENSOR", "FIRESENSOR", "SMOKESENSOR"};
        return {"IFCSENSOR", kTypes[static_cast<Index>(scene.detectors[device.index].kind)]};
    }
    const Alarm alarm = fittedAlarm(scene.alarms[device.index], scene.catalogue);
    if (alarm.speech() != nullptr) {
        return {"IFCAUDIOVISUALAPPLIANCE", "SPEAKER"};
    }
    if (alarm.isSounder()) {
        return {"IFCALARM", "SIREN"};
    }
    return {"IFCALARM", alarm.hasStrobe() ? "LIGHT" : "USERDEFINED"};
}

class IfcDeviceWriter {
public:
    explicit IfcDeviceWriter(const World& world) : world_(world), scene_(world.scene), unit_m_(sourceUnitM(scene_)) {}

    std::string write() {
        addProject();
        const bool is_american = scene_.settings.rules.starts_with("nfpa");
        for (const FittedDevice& device : devicesOf(scene_, world_.building())) {
            const std::string element =
                addElement(device, ifcClassOf(scene_, device, is_american),
                           device.kind == ProductKind::Detector ? Vec3{0.1, 0.1, 0.05} : Vec3{0.08, 0.12, 0.12});
            addProperties(element, device);
            circuits_[device.circuit].push_back(element);
        }
        if (const std::optional<ControlPanel>& panel = scene_.panel) {
            addElement({.tag = "Panel",
                        .id = panel->id,
                        .storey = scene_.findStorey(panel->storey),
                        .at = panel->at,
                        .mounted_m = kControlHeightM,
                        .description = "control panel"},
                       {"IFCUNITARYCONTROLELEMENT", "ALARMPANEL"}, {0.15, 0.4, 0.5});
        }
        addRelations();
        return step_.file(fmt::format(
            "FILE_DESCRIPTION(('ViewDefinition [ReferenceView_V1.2]','Fire alarm devices by Earshot'),'2;1');\n"
            "FILE_NAME({0},'{1:%Y-%m-%dT%H:%M:%S}',({2}),({3}),'Earshot {4}','Earshot "
            "{4}','');\nFILE_SCHEMA(('IFC4'));\n",
            stepText(scene_.title()), fmt::gmtime(std::time(nullptr)), stepText(scene_.documents.author),
            stepText(scene_.documents.organisation), programVersion()));
    }

private:
    /// Returns a GlobalId that follows from the project and from the name of a thing in it.
    std::string globalId(std::string_view kind, std::string_view name) const {
        constexpr std::string_view kDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_$";
        Hash hash = Hash().addText(scene_.name).addText(kind).addText(name);
        std::string id(1, kDigits[hash.value() % 4]);
        while (id.size() < 22) {
            id += kDigits[hash.addWord(id.size()).value() % kDigits.size()];
        }
        return '\'' + id + '\'';
    }

    static std::string triple(Vec3 value) {
        return stepList(std::array{stepReal(value.x), stepReal(value.y), stepReal(value.z)});
    }

    /// `at` is in the file's unit, and `parent` is the placement that it is measured from, or "$".
    std::string addPlacement(const std::string& parent, Vec3 at, double facing_deg = 0) {
        const std::string point = step_.add("IFCCARTESIANPOINT({})", triple(at));
        const std::string facing = step_.add("IFCDIRECTION({})", triple(raised(directionAt(toRadians(facing_deg)), 0)));
        return step_.add("IFCLOCALPLACEMENT({},{})", parent,
                         step_.add("IFCAXIS2PLACEMENT3D({},{},{})", point, up_, facing));
    }

    std::string addLengthUnit(double unit_m) {
        const auto is = [unit_m](double size_m) { return std::abs(unit_m / size_m - 1) < 1e-9; };
        for (const auto& [size_m, prefix] :
             {std::pair{1.0, "$"}, {0.1, ".DECI."}, {0.01, ".CENTI."}, {0.001, ".MILLI."}}) {
            if (is(size_m)) {
                return step_.add("IFCSIUNIT(*,.LENGTHUNIT.,{},.METRE.)", prefix);
            }
        }
        const std::string other = is(kInchM) ? "inch" : "unit of the source";
        const std::string factor =
            step_.add("IFCMEASUREWITHUNIT(IFCLENGTHMEASURE({}),{})", stepReal(unit_m), addLengthUnit(1));
        return step_.add("IFCCONVERSIONBASEDUNIT({},.LENGTHUNIT.,'{}',{})",
                         step_.add("IFCDIMENSIONALEXPONENTS(1,0,0,0,0,0,0)"), is(kFootM) ? "foot" : other, factor);
    }

    void addMapConversion(const MapConversion& map, const std::string& context) {
        const std::string system = step_.add("IFCPROJECTEDCRS({},$,$,$,$,$,{})", stepText(map.system),
                                             map.unit_m ? addLengthUnit(*map.unit_m) : "$");
        const Vec2 axis = directionAt(toRadians(map.rotation_deg));
        step_.add("IFCMAPCONVERSION({},{},{},{},{},{},{},{})", context, system, stepReal(map.origin.x),
                  stepReal(map.origin.y), stepReal(map.origin.z), stepReal(axis.x), stepReal(axis.y),
                  stepReal(map.scale));
    }

    void aggregate(const std::string& whole, std::span<const std::string> parts, std::string_view name) {
        step_.add("IFCRELAGGREGATES({},$,$,$,{},{})", globalId("parts", name), whole, stepList(parts));
    }

    void addProject() {
        up_ = step_.add("IFCDIRECTION((0.,0.,1.))");
        const std::string axes = step_.add("IFCAXIS2PLACEMENT3D({},$,$)", step_.add("IFCCARTESIANPOINT((0.,0.,0.))"));
        const std::string context = step_.add("IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,1.E-5,{},$)", axes);
        body_ = step_.add("IFCGEOMETRICREPRESENTATIONSUBCONTEXT('Body','Model',*,*,*,*,{},$,.MODEL_VIEW.,$)", context);
        red_ = step_.add("IFCSURFACESTYLE('Fire alarm',.BOTH.,({}))",
                         step_.add("IFCSURFACESTYLESHADING({},0.)", step_.add("IFCCOLOURRGB($,0.8,0.1,0.1)")));
        const std::array units{addLengthUnit(unit_m_), step_.add("IFCSIUNIT(*,.PLANEANGLEUNIT.,$,.RADIAN.)"),
                               step_.add("IFCSIUNIT(*,.POWERUNIT.,$,.WATT.)"),
                               step_.add("IFCSIUNIT(*,.LUMINOUSINTENSITYUNIT.,$,.CANDELA.)")};
        const std::string name = stepText(scene_.name.empty() ? "Untitled building" : scene_.name);
        const std::string project = step_.add("IFCPROJECT({},$,{},{},$,$,$,({}),{})", globalId("project", ""), name,
                                              stepText(revisionStateOf(world_).title()), context,
                                              step_.add("IFCUNITASSIGNMENT({})", stepList(units)));
        if (scene_.map_conversion) {
            addMapConversion(*scene_.map_conversion, context);
        }
        const std::string on_site = addPlacement("$", {});
        const std::string in_building = addPlacement(on_site, {});
        const std::string site =
            step_.add("IFCSITE({},$,'Site',$,$,{},$,$,.ELEMENT.,$,$,$,$,$)", globalId("site", ""), on_site);
        building_ =
            step_.add("IFCBUILDING({},$,{},$,$,{},$,$,.ELEMENT.,$,$,$)", globalId("building", ""), name, in_building);
        for (const Storey& storey : scene_.storeys) {
            floors_.push_back(addPlacement(in_building, {0, 0, storey.elevation_m / unit_m_}));
            storeys_.push_back(step_.add("IFCBUILDINGSTOREY({},$,{},$,$,{},$,$,.ELEMENT.,{})",
                                         globalId("storey", storey.id), stepText(storey.id), floors_.back(),
                                         stepReal(storey.elevation_m / unit_m_)));
        }
        aggregate(project, {&site, 1}, "project");
        aggregate(site, {&building_, 1}, "site");
        aggregate(building_, storeys_, "building");
    }

    /// A device is a box of a nominal size about its position.
    std::string addBox(Vec3 size_m) {
        const Vec3 size = size_m * (1 / unit_m_);
        const std::string profile =
            step_.add("IFCRECTANGLEPROFILEDEF(.AREA.,$,$,{},{})", stepReal(size.x), stepReal(size.y));
        const std::string base =
            step_.add("IFCAXIS2PLACEMENT3D({},$,$)", step_.add("IFCCARTESIANPOINT({})", triple({0, 0, -size.z / 2})));
        const std::string solid = step_.add("IFCEXTRUDEDAREASOLID({},{},{},{})", profile, base, up_, stepReal(size.z));
        step_.add("IFCSTYLEDITEM({},({}),$)", solid, red_);
        return step_.add("IFCPRODUCTDEFINITIONSHAPE($,$,({}))",
                         step_.add("IFCSHAPEREPRESENTATION({},'Body','SweptSolid',({}))", body_, solid));
    }

    std::string addElement(const FittedDevice& device, const IfcClass& ifc_class, Vec3 size_m) {
        // The floors of one drawing lie side by side in it, but belong over one another in a model.
        const Vec2 origin = scene_.storeys[storeysUpward(scene_).front()].source.value_or(SourceCoordinates{}).origin;
        const std::string placement =
            addPlacement(floors_[device.storey], raised(device.at - origin, device.mounted_m) * (1 / unit_m_),
                         device.facing_deg.value_or(0));
        const std::string shape = addBox(size_m);
        std::string element = step_.add(
            "{}({},$,{},{},{},{},{},{},.{}.)", ifc_class.entity, globalId(device.kindText(), device.tag),
            stepText(device.id), stepText(device.description), ifc_class.type == "USERDEFINED" ? "'Bed shaker'" : "$",
            placement, shape, stepText(device.tag), ifc_class.type);
        contents_[device.storey].push_back(element);
        return element;
    }

    void addProperties(const std::string& element, const FittedDevice& device) {
        std::vector<std::string> properties;
        const auto add = [&](std::string_view name, std::string_view type, const std::string& value) {
            properties.push_back(step_.add("IFCPROPERTYSINGLEVALUE('{}',$,{}({}),$)", name, type, value));
        };
        add("Tag", "IFCIDENTIFIER", stepText(device.tag));
        for (const auto& [name, text] : {std::pair{"Product", &device.product},
                                         {"Setting", &device.setting},
                                         {"Room", &device.room},
                                         {"Zone", &device.zone},
                                         {"Circuit", &device.circuit}}) {
            if (!text->empty()) {
                add(name, "IFCLABEL", stepText(*text));
            }
        }
        const Alarm alarm =
            device.kind == ProductKind::Alarm ? fittedAlarm(scene_.alarms[device.index], scene_.catalogue) : Alarm();
        if (alarm.strobe_cd) {
            add("StrobeIntensity", "IFCLUMINOUSINTENSITYMEASURE", stepReal(*alarm.strobe_cd));
        }
        if (const std::optional<double> tap_w = alarm.tapW()) {
            add("Tap", "IFCPOWERMEASURE", stepReal(*tap_w));
        }
        const std::string set =
            step_.add("IFCPROPERTYSET({},$,'Earshot_FireAlarmDevice',$,{})",
                      globalId("properties of " + device.kindText(), device.tag), stepList(properties));
        step_.add("IFCRELDEFINESBYPROPERTIES({},$,$,$,({}),{})", globalId("defines " + device.kindText(), device.tag),
                  element, set);
    }

    void addRelations() {
        std::vector<std::string> all;
        for (const auto& [storey, elements] : contents_) {
            step_.add("IFCRELCONTAINEDINSPATIALSTRUCTURE({},$,$,$,{},{})",
                      globalId("contents", scene_.storeys[storey].id), stepList(elements), storeys_[storey]);
            all.insert(all.end(), elements.begin(), elements.end());
        }
        if (all.empty()) {
            return;
        }
        const std::string system =
            step_.add("IFCDISTRIBUTIONSYSTEM({},$,'Fire alarm',$,$,$,.FIREPROTECTION.)", globalId("system", ""));
        step_.add("IFCRELASSIGNSTOGROUP({},$,$,$,{},$,{})", globalId("members", ""), stepList(all), system);
        step_.add("IFCRELSERVICESBUILDINGS({},$,$,$,{},({}))", globalId("serves", ""), system, building_);
        circuits_.erase("");
        for (const auto& [id, elements] : circuits_) {
            const std::string circuit = step_.add("IFCDISTRIBUTIONCIRCUIT({},$,{},$,$,$,.FIREPROTECTION.)",
                                                  globalId("circuit", id), stepText(id));
            step_.add("IFCRELASSIGNSTOGROUP({},$,$,$,{},$,{})", globalId("members", id), stepList(elements), circuit);
        }
    }

    const World& world_;
    const Scene& scene_;
    double unit_m_;
    StepWriter step_;
    // The references of entities that others share.
    std::string up_;
    std::string body_;
    std::string red_;
    std::string building_;
    /// Each storey, and its placement.
    std::vector<std::string> storeys_;
    std::vector<std::string> floors_;
    /// The elements on each storey, and on each circuit.
    std::map<Index, std::vector<std::string>> contents_;
    std::map<std::string, std::vector<std::string>> circuits_;
};

}  // namespace

std::string devicesIfc(const World& world) {
    return IfcDeviceWriter(world).write();
}

}  // namespace earshot
