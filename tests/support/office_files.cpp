#include "tests/support/office_files.h"

#include <fmt/format.h>

#include "core/base/files.h"
#include "core/geometry/shape.h"
#include "core/import/area_index.h"
#include "core/simulation/library.h"
#include "tests/support/suite.h"

namespace earshot::test {
namespace {

struct Block {
    Box plan;
    Range heights_m{0, 2.8};
};

Box officeBox(int i) {
    return {{4.2 * i, 3.2}, {4.2 * i + 4, 8.2}};
}

std::vector<Box> roomBoxes(const Office& office) {
    std::vector<Box> boxes{{{0, 0}, {office.lengthM(), 3}}};
    for (int i = 0; i < office.offices; ++i) {
        boxes.push_back(officeBox(i));
    }
    return boxes;
}

/// The exit comes last.
std::vector<Box> doorBoxes(const Office& office, int storey) {
    std::vector<Box> boxes;
    boxes.reserve(static_cast<Index>(office.offices) + 1);
    for (int i = 0; i < office.offices; ++i) {
        boxes.push_back({{4.2 * i + 1, 3}, {4.2 * i + 1.9, 3.2}});
    }
    if (storey == 0) {
        boxes.push_back({{-0.2, 1.4}, {0, 2.6}});
    }
    return boxes;
}

Box outerBox(const Office& office) {
    return Box{{0, 0}, {office.lengthM(), 8.2}}.grown(0.2);
}

/// With no doorways.
std::vector<Box> wallBoxes(const Office& office) {
    const double east_m = office.lengthM();
    std::vector<Box> boxes{{{-0.2, -0.2}, {east_m + 0.2, 0}},
                           {{-0.2, 8.2}, {east_m + 0.2, 8.4}},
                           {{-0.2, 0}, {0, 8.2}},
                           {{east_m, 0}, {east_m + 0.2, 8.2}},
                           {{0, 3}, {east_m, 3.2}}};
    for (int i = 1; i < office.offices; ++i) {
        boxes.push_back({{4.2 * i - 0.2, 3.2}, {4.2 * i, 8.2}});
    }
    return boxes;
}

Shape shapeOfBoxes(const std::vector<Box>& boxes) {
    std::vector<Ring> rings(boxes.size());
    std::ranges::transform(boxes, rings.begin(), [](const Box& box) { return ringOf(box.grown(1e-6)); });
    return Shape::unionOf(rings);
}

Shape wallsWithDoorways(const Office& office, int storey) {
    std::vector<Box> doors = doorBoxes(office, storey);
    std::ranges::transform(doors, doors.begin(), [](const Box& box) { return box.grown(1e-5); });
    return shapeOfBoxes(wallBoxes(office)).minus(shapeOfBoxes(doors)).simplified(1e-4);
}

constexpr Box kWell{{3, 0}, {7.2, 1}};

/// From the floor that they start on.
std::vector<Block> stepBlocks() {
    std::vector<Block> steps(15);
    for (Index i = 0; i < steps.size(); ++i) {
        const auto step = static_cast<double>(i);
        steps[i] = {{{3 + 0.28 * step, 0}, {3.28 + 0.28 * step, 1}}, {0.1875 * step, 0.1875 * (step + 1)}};
    }
    return steps;
}

class DxfWriter {
public:
    DxfWriter(const Office& office, const DxfHabits& habits, int storey)
        : office_(office), habits_(habits), storey_(storey) {}

    std::string entities() {
        habits_.is_single ? addSingleLines()
                          : addLines(habits_.wall_layer, edgesOf(wallsWithDoorways(office_, storey_).polygons()));
        for (int i = 0; i < office_.offices; ++i) {
            const Vec2 corner = officeBox(i).low;
            addDoor({corner.x + 1, habits_.is_single ? 3.1 : 3.2});
            addLines("A-FURN", edgesOf(ringOf({corner + Vec2{2, 3}, corner + Vec2{3.6, 3.8}})));
            text_ += fmt::format("0 TEXT 8 A-ANNO {} 40 {} 1 Office-{} ", at(10, corner + Vec2{2, 2}),
                                 0.2 / office_.metres_per_unit, 100 * storey_ + i + 1);
            text_ += fmt::format("0 INSERT 8 E-FIRE 2 BELL {} ", at(10, corner + Vec2{3, 1}));
        }
        return text_;
    }

private:
    std::string at(int code, Vec2 point) const {
        const Vec2 placed = office_.placing(point + Vec2{0, 18.6 * storey_}) / office_.metres_per_unit;
        return fmt::format("{} {:.6f} {} {:.6f}", code, placed.x, code + 10, placed.y);
    }

    void addLines(const std::string& layer, const std::vector<Segment>& lines) {
        for (const Segment& line : lines) {
            text_ += fmt::format("0 LINE 8 {} {} {} ", layer, at(10, line.from), at(11, line.to));
        }
    }

    void addSingleLines() {
        const double east_m = office_.lengthM() + 0.1;
        std::vector<Segment> lines{{{-0.1, -0.1}, {east_m, -0.1}},
                                   {{east_m, -0.07}, {east_m, 8.3}},
                                   {{east_m, 8.3}, {-0.1, 8.3}},
                                   {{-0.1, 8.26}, {-0.1, 2.6}},
                                   {{-0.1, 1.4}, {-0.1, -0.1}}};
        for (int i = 0; i < office_.offices; ++i) {
            lines.push_back({{4.2 * i - 0.1, 3.1}, {4.2 * i + 1, 3.1}});
            lines.push_back({{4.2 * i + 1.9, 3.1}, {4.2 * i + 4.08, 3.1}});
            lines.push_back({{4.2 * i + 4.1, 3.15}, {4.2 * i + 4.1, 8.22}});
        }
        addLines(habits_.wall_layer, lines);
    }

    void addDoor(Vec2 hinge) {
        const double turn_deg = toDegrees(office_.placing.angle_rad);
        const double scale = 0.9 / office_.metres_per_unit;
        if (habits_.doors == DxfHabits::Doors::Blocks) {
            text_ += fmt::format("0 INSERT 8 {} 2 B17 {} 41 {} 42 {} 50 {} ", habits_.door_layer, at(10, hinge),
                                 office_.placing.mirrored ? -scale : scale, scale, turn_deg);
        } else if (habits_.doors == DxfHabits::Doors::Arcs) {
            const double start_deg = turn_deg + (office_.placing.mirrored ? 90 : 0);
            text_ += fmt::format("0 ARC 8 {} {} 40 {} 50 {} 51 {} ", habits_.door_layer, at(10, hinge), scale,
                                 start_deg, start_deg + 90);
            addLines(habits_.door_layer, {{hinge, hinge + Vec2{0, 0.9}}});
        }
    }

    const Office& office_;
    const DxfHabits& habits_;
    int storey_;
    std::string text_;
};

class IfcWriter {
public:
    explicit IfcWriter(const Office& office, int last = 1000) : scale_(1 / office.metres_per_unit), last_(last) {
        const Vec2 shift = office.placing.shift * scale_;
        const Vec2 x = directionAt(office.placing.angle_rad);
        text = fmt::format(
            "#1=IFCLOCALPLACEMENT($,#2);\n#2=IFCAXIS2PLACEMENT3D(#3,$,#4);\n#3=IFCCARTESIANPOINT(({:.4f},{:.4f},0.));"
            "\n#4=IFCDIRECTION(({},{},0.));\n"
            "#5=IFCDIRECTION((0.,0.,1.));\n#6=IFCSIUNIT(*,.LENGTHUNIT.,$,.METRE.);\n#7=IFCMEASUREWITHUNIT("
            "IFCLENGTHMEASURE({}),#6);\n"
            "#8=IFCCONVERSIONBASEDUNIT($,.LENGTHUNIT.,'unit',#7);\n#9=IFCUNITASSIGNMENT((#8));\n#10=IFCPROJECT('p',$,'"
            "Office',$,$,$,$,$,#9);\n",
            shift.x, shift.y, x.x, x.y, office.metres_per_unit);
    }

    int add(const std::string& entity) {
        text += fmt::format("#{}={};\n", ++last_, entity);
        return last_;
    }

    int placement(double z_m) { return add(fmt::format("IFCLOCALPLACEMENT(#1,#{})", axesAt({0, 0, z_m}))); }

    int product(const char* type, const std::string& name, int placed, const std::vector<Block>& blocks,
                const std::string& rest = "$") {
        std::vector<int> solids;
        for (const auto& [plan, heights_m] : blocks) {
            const int profile = add(fmt::format("IFCRECTANGLEPROFILEDEF(.AREA.,$,$,{},{})", plan.size().x * scale_,
                                                plan.size().y * scale_));
            const int axes = axesAt(raised(plan.centre(), heights_m.least));
            solids.push_back(add(fmt::format("IFCEXTRUDEDAREASOLID(#{},#{},#5,{})", profile, axes,
                                             (heights_m.most - heights_m.least) * scale_)));
        }
        const int body =
            add(fmt::format("IFCSHAPEREPRESENTATION($,'Body','SweptSolid',(#{}))", fmt::join(solids, ",#")));
        const int shape = add(fmt::format("IFCPRODUCTDEFINITIONSHAPE($,$,(#{}))", body));
        return add(fmt::format("{}('id{}',$,'{}',$,$,#{},#{},{})", type, last_, name, placed, shape, rest));
    }

    std::string text;

private:
    int axesAt(Vec3 at_m) {
        const int point =
            add(fmt::format("IFCCARTESIANPOINT(({},{},{}))", at_m.x * scale_, at_m.y * scale_, at_m.z * scale_));
        return add(fmt::format("IFCAXIS2PLACEMENT3D(#{},$,$)", point));
    }

    double scale_;
    int last_;
};

}  // namespace

std::string dxfOf(std::string_view blocks, std::string_view entities, int unit_code) {
    std::string text = fmt::format(
        "0 SECTION 2 HEADER 9 $ACADVER 1 AC1015 9 $INSUNITS 70 {} 0 ENDSEC 0 SECTION 2 BLOCKS {} 0 ENDSEC 0 SECTION 2 "
        "ENTITIES {} 0 ENDSEC 0 EOF ",
        unit_code, blocks, entities);
    text.erase(std::ranges::unique(text, [](char a, char b) { return a == ' ' && b == ' '; }).begin(), text.end());
    std::ranges::replace(text, ' ', '\n');
    return text;
}

std::string ifcOf(const std::string& entities) {
    return "ISO-10303-21;\nHEADER;\nFILE_SCHEMA(('IFC4'));\nENDSEC;\nDATA;\n" + entities +
           "\nENDSEC;\nEND-ISO-10303-21;\n";
}

std::string officeDxf(const Office& office, const DxfHabits& habits) {
    std::string entities;
    for (int storey = 0; storey < office.storeys; ++storey) {
        entities += DxfWriter(office, habits, storey).entities();
    }
    return dxfOf(fmt::format("0 BLOCK 2 B17 0 ARC 8 0 10 0 20 0 40 1 50 0 51 90 0 LINE 8 0 10 0 20 0 11 0 21 1 0 "
                             "ENDBLK 0 BLOCK 2 BELL 0 CIRCLE 8 0 10 0 20 0 40 {} 0 ENDBLK",
                             0.1 / office.metres_per_unit),
                 entities, habits.unit_code);
}

std::string officeIfc(const Office& office, bool has_spaces, const std::string& more) {
    IfcWriter ifc(office);
    for (int storey = 0; storey < office.storeys; ++storey) {
        const int placed = ifc.placement(3.0 * storey);
        ifc.add(fmt::format("IFCBUILDINGSTOREY('s',$,'Level {}',$,$,#{},$,$,.ELEMENT.,$)", storey, placed));
        int number = 100 * storey;
        for (const Box& room : has_spaces ? roomBoxes(office) : std::vector<Box>()) {
            ifc.product("IFCSPACE", std::to_string(number++), placed, {{room}},
                        room.low.y == 0 ? "'Flur'" : R"('B\X2\00FC\X0\ro')");
        }
        for (const Box& wall : wallBoxes(office)) {
            ifc.product("IFCWALL", "wall", placed, {{wall}});
        }
        for (const Box& door : doorBoxes(office, storey)) {
            ifc.product("IFCDOOR", "door", placed, {{door, {0, 2.1}}});
        }
        if (storey + 1 < office.storeys) {
            ifc.product("IFCSTAIR", "stair", placed, stepBlocks());
        }
    }
    return ifcOf(ifc.text + more);
}

std::string glazedScreenIfc() {
    IfcWriter ifc({}, 90000);
    ifc.text.clear();
    const int wall = ifc.product("IFCWALL", "screen", 1, {{{{9, 1.4}, {13, 1.6}}, {0, 2.8}}});
    const int opening = ifc.product("IFCOPENINGELEMENT", "opening", 1, {{{{10, 1.4}, {12, 1.6}}, {0.5, 2}}});
    ifc.product("IFCWINDOW", "window", 1, {{{{10, 1.48}, {12, 1.52}}, {0.5, 2}}});
    ifc.product("IFCSLAB", "screed", 1, {{{{0, 0}, {16, 3}}, {0, 0.15}}});
    ifc.add(fmt::format("IFCRELVOIDSELEMENT('v',$,$,$,#{},#{})", wall, opening));
    return ifc.text;
}

std::string officeObj(const Office& office, UpAxis up) {
    std::string text;
    const auto add_face = [&](const std::vector<Vec3>& corners) {
        for (const Vec3 corner : corners) {
            const Vec3 at = raised(office.placing(plan(corner)), corner.z) * (1 / office.metres_per_unit);
            text += up == UpAxis::Z ? fmt::format("v {:.5f} {:.5f} {:.5f}\n", at.x, at.y, at.z)
                                    : fmt::format("v {:.5f} {:.5f} {:.5f}\n", at.x, at.z, -at.y);
        }
        text += corners.size() == 3 ? "f -3 -2 -1\n" : "f -4 -3 -2 -1\n";
    };
    const auto add_prism = [&](const Shape& shape, double low_m, double high_m) {
        for (const Segment& edge : edgesOf(shape.polygons())) {
            add_face(
                {raised(edge.from, low_m), raised(edge.to, low_m), raised(edge.to, high_m), raised(edge.from, high_m)});
        }
        for (const Triangle& piece : shape.triangles()) {
            add_face({raised(piece[0], high_m), raised(piece[1], high_m), raised(piece[2], high_m)});
            add_face({raised(piece[2], low_m), raised(piece[1], low_m), raised(piece[0], low_m)});
        }
    };
    for (int storey = 0; storey < office.storeys; ++storey) {
        const double floor_m = 3.0 * storey;
        add_prism(Shape(ringOf(outerBox(office))).minus(storey > 0 ? Shape(ringOf(kWell)) : Shape()), floor_m - 0.2,
                  floor_m);
        add_prism(wallsWithDoorways(office, storey), floor_m, floor_m + 2.8);
        for (const Block& step : storey + 1 < office.storeys ? stepBlocks() : std::vector<Block>()) {
            add_prism(Shape(ringOf(step.plan)), floor_m + step.heights_m.least, floor_m + step.heights_m.most);
        }
    }
    return text;
}

std::string officeFds(const Office& office) {
    std::string text = "An office, with free text.\n&HEAD CHID='office' /\n";
    const auto add = [&](const char* record, const Box& plan, Range heights_m, const char* rest = "") {
        const Placing placing{.mirrored = office.placing.mirrored, .shift = office.placing.shift};
        const Vec2 a = placing(plan.low);
        const Vec2 b = placing(plan.high);
        text += fmt::format("&{} XB={:.4f},{:.4f},{:.4f},{:.4f},{},{} {}/\n", record, a.x, b.x, a.y, b.y,
                            heights_m.least, heights_m.most, rest);
    };
    add("MESH", outerBox(office), {0, 3.0 * office.storeys - 0.2});
    add("VENT", {{-0.2, 1.4}, {-0.2, 2.6}}, {0, 2.1}, "SURF_ID='OPEN' ");
    for (int storey = 0; storey < office.storeys; ++storey) {
        const double floor_m = 3.0 * storey;
        std::ranges::for_each(wallBoxes(office), [&](const Box& wall) { add("OBST", wall, {floor_m, floor_m + 2.8}); });
        std::ranges::for_each(doorBoxes(office, storey),
                              [&](const Box& door) { add("HOLE", door.grown(0.001), {floor_m, floor_m + 2.1}); });
        if (storey > 0) {
            add("OBST", outerBox(office), {floor_m - 0.2, floor_m});
            add("HOLE", kWell, {floor_m - 0.18, floor_m + 0.01});
            for (const Block& step : stepBlocks()) {
                add("OBST", step.plan, {floor_m - 3 + step.heights_m.least, floor_m - 3 + step.heights_m.most});
            }
        }
    }
    return text;
}

std::string officeWkt(const Office& office) {
    std::vector<Box> boxes = roomBoxes(office);
    std::ranges::copy(doorBoxes(office, 0), std::back_inserter(boxes));
    Ring outline = shapeOfBoxes(boxes).simplified(1e-4).polygons().at(0).outline;
    outline.push_back(outline.front());
    std::vector<std::string> points(outline.size());
    std::ranges::transform(outline, points.begin(), [&office](Vec2 point) {
        const Vec2 at = office.placing(point) / office.metres_per_unit;
        return fmt::format("{:.6f} {:.6f}", at.x, at.y);
    });
    return fmt::format("GEOMETRYCOLLECTION (POLYGON (({})))", fmt::join(points, ", "));
}

ImportResult importText(const std::string& name, const std::string& text, const ImportOptions& options,
                        const Scene* earlier) {
    writeFile(scratchPath(name), text);
    return importBuilding(scratchPath(name), options, openLibrary(), earlier);
}

std::string notesText(const std::vector<ImportNote>& notes) {
    std::string text;
    for (const ImportNote& note : notes) {
        text += toText(note.subject) + ": " + note.message + "\n";
    }
    return text;
}

double floorAreaM2(const Room& room) {
    return areaOf(floorOf(room));
}

Scene withSomeoneInEachRoom(Scene scene) {
    const std::shared_ptr<const World> world = prepare(scene);
    for (const BuiltRoom& room : world->building().rooms) {
        if (std::ranges::any_of(room.cells, [&](Index cell) {
                return world->building().cells[cell].pocket == Pocket::None &&
                       isWiderThan(world->building().cells[cell].floor, 0.8);
            })) {
            scene.groups.push_back(crowd({room.id}, 1, 1.3));
            scene.groups.back().id = room.id;
        }
    }
    return scene;
}

}  // namespace earshot::test
