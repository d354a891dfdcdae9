#include "core/base/files.h"
#include "core/export/hand_off/scenario_terms.h"
#include "core/import/import.h"
#include "tests/core/export/hand_off_scenes.h"
#include "tests/core/export/snapped_input.h"
#include "tests/support/suite.h"

namespace earshot::test {
namespace {

double rampAt(const ExportedInput& input, const std::string& id, double time_s) {
    Curve curve;
    for (const Namelist& point : input.all("RAMP")) {
        if (point.text("ID") == id) {
            curve.push_back({point.number("T", 0), point.number("F", 0)});
        }
    }
    return valueAt(curve, time_s);
}

double areaOfPlane(const Namelist& record) {
    const std::vector<double> xb = record.numbers("XB", 6);
    std::array sides_m{xb[1] - xb[0], xb[3] - xb[2], xb[5] - xb[4]};
    std::ranges::sort(sides_m);
    return sides_m[1] * sides_m[2];
}

/// The ids of the holes that overlap, which FDS refuses.
std::string overlappingHoles(const ExportedInput& input) {
    std::string overlapping;
    std::vector<std::vector<double>> earlier;
    for (const Namelist& hole : input.all("HOLE")) {
        const std::vector<double> xb = hole.numbers("XB", 6);
        const auto overlaps = [&xb](const std::vector<double>& other) {
            return std::ranges::all_of(std::array{0U, 2U, 4U},
                                       [&](Index i) { return xb[i] < other[i + 1] && other[i] < xb[i + 1]; });
        };
        overlapping += std::ranges::any_of(earlier, overlaps) ? hole.text("ID") + "; " : "";
        earlier.push_back(xb);
    }
    return overlapping;
}

/// The HRR of all the burners together.
double burnersKw(const ExportedInput& input, double time_s) {
    double total_kw = 0;
    for (const Namelist& vent : input.all("VENT")) {
        const Namelist surface = input.one("SURF", vent.text("SURF_ID"));
        if (const std::string ramp = surface.text("RAMP_Q") + surface.text("RAMP_MF"); !ramp.empty()) {
            const double kj_per_kg = input.one("REAC", surface.text("SPEC_ID")).number("HEAT_OF_COMBUSTION", 0);
            total_kw += areaOfPlane(vent) * rampAt(input, ramp, time_s) *
                        surface.number("HRRPUA", surface.number("MASS_FLUX", 0) * kj_per_kg);
        }
    }
    return total_kw;
}

/// The state of a device or a control at a time, where just these devices have operated, and when.
bool stateOf(const ExportedInput& input, const std::string& id, double time_s,
             const std::map<std::string, double>& operated_s) {
    const Namelist control = input.one("CTRL", id);
    const std::string function = control.text("FUNCTION_TYPE");
    if (function.empty()) {
        return operated_s.contains(id) && time_s >= operated_s.at(id);
    }
    if (function == "CUSTOM") {
        return rampAt(input, control.text("RAMP_ID"), time_s) > 0;
    }
    const std::vector<std::string>& inputs = control.values.at("INPUT_ID");
    const auto count = std::ranges::count_if(inputs, [&](const std::string& other) {
        return stateOf(input, other, time_s - control.number("DELAY", 0), operated_s);
    });
    return (function == "ALL" ? count == std::ssize(inputs) : count > 0) !=
           control.flag("INITIAL_STATE").value_or(false);
}

/// The ids that a record names and that no record has, and those that two records of a kind have.
std::string brokenReferences(const ExportedInput& input) {
    std::set<std::string> known{"SURF OPEN",
                                "SURF HVAC",
                                "VENT AMBIENT",
                                "SPEC OXYGEN",
                                "SPEC CARBON MONOXIDE",
                                "SPEC CARBON DIOXIDE",
                                "SPEC HYDROGEN CYANIDE"};
    const auto kind_of = [](const std::string& name) { return name == "CTRL" ? "DEVC" : name; };
    std::string broken;
    for (const Namelist& record : input.records) {
        const bool may_repeat = record.name == "RAMP" || record.name == "HOLE" || record.text("ID").empty();
        broken += known.insert(kind_of(record.name) + " " + record.text("ID")).second || may_repeat
                      ? ""
                      : record.text("ID") + " twice; ";
    }
    const std::map<std::string, std::string> kinds{
        {"SURF_ID", "SURF"},          {"SURF_ID6", "SURF"}, {"MATL_ID", "MATL"},  {"PROP_ID", "PROP"},
        {"CTRL_ID", "DEVC"},          {"DEVC_ID", "DEVC"},  {"INPUT_ID", "DEVC"}, {"RAMP_ID", "RAMP"},
        {"RAMP_Q", "RAMP"},           {"RAMP_MF", "RAMP"},  {"VENT_ID", "VENT"},  {"VENT2_ID", "VENT"},
        {"NODE_ID", "HVAC"},          {"DUCT_ID", "HVAC"},  {"FUEL", "SPEC"},     {"SPEC_ID", "SPEC"},
        {"NO_UPDATE_CTRL_ID", "DEVC"}};
    for (const Namelist& record : input.records) {
        for (const auto& [key, ids] : record.values) {
            for (const std::string& id : kinds.contains(key) ? ids : std::vector<std::string>()) {
                broken += known.contains(kinds.at(key) + " " + id) ? "" : id + " missing; ";
            }
        }
    }
    return broken;
}

}  // namespace

class FdsExportTest : public QObject {
    Q_OBJECT

    static void checkGeometry(const Scene& scene, double cell_m) {
        const ExportedInput input(scene, "case.fds", cell_m);
        const std::shared_ptr<const World> world = prepare(scene);
        const Building& building = world->building();
        const Vec2 shift = building.origin - input.made.fds_offset.value_or(Vec2{});
        QVERIFY(length(building.bounds.low + shift) < 1500);
        QCOMPARE(brokenReferences(input), "");
        QCOMPARE(overlappingHoles(input), "");
        for (const Namelist& mesh : input.all("MESH")) {
            for (const double count : mesh.numbers("IJK", 3)) {
                // It divides 2^6 × 3^3 × 5^2 only if it has no other prime factor.
                QCOMPARE(std::fmod(43200, count), 0);
            }
        }
        SnappedInput snapped(input);
        snapped.flood(false);
        std::vector<Vec3> points;
        std::vector<int> regions;
        for (const BuiltRoom& room : building.rooms) {
            const Polygon inner = Shape(building.cells[room.cells.front()].floor)
                                      .within(Shape(room.air))
                                      .offset(-1.5 * cell_m)
                                      .polygons()
                                      .at(0);
            points.push_back(raised(inner.outline.front() + shift, building.storeys[room.storey].elevation_m + 1.2));
            const int region = snapped.regionAt(points.back());
            QVERIFY2(region != SnappedInput::kSolid && region != snapped.outdoors(), room.id.c_str());
            QVERIFY2(std::ranges::count(regions, region) == 0, room.id.c_str());
            regions.push_back(region);
            double perimeter_m = 0;
            std::ranges::for_each(edgesOf(room.air), [&](const Segment& edge) { perimeter_m += edge.span(); });
            const double gain_m = (snapped.areaM2(region) - Shape(room.air).area()) / perimeter_m;
            QVERIFY2((Range{-cell_m, cell_m / 2}.holds(gain_m)), room.id.c_str());
        }
        for (const Portal& door : building.portals) {
            const auto room_of = [&](Index cell) { return cell == kNone ? kNone : building.cells[cell].room; };
            if (door.kind != PortalKind::Stair && room_of(door.left) != kNone &&
                (door.right == kNone || room_of(door.right) != kNone)) {
                const std::set sides{regions[room_of(door.left)],
                                     door.right == kNone ? snapped.outdoors() : regions[room_of(door.right)]};
                QVERIFY2(snapped.regionsRound(door.id) == sides, door.id.c_str());
            }
        }
        snapped.flood(true);
        for (Index room = 0; room < points.size(); ++room) {
            QVERIFY2(snapped.regionAt(points[room]) == snapped.outdoors(), building.rooms[room].id.c_str());
        }
        for (const Namelist& vent : input.all("VENT")) {
            QVERIFY2(vent.text("SURF_ID") == "OPEN" || snapped.isOnASolid(vent), vent.text("ID").c_str());
        }
        for (const Namelist& device : input.all("DEVC")) {
            const std::vector<double> xyz =
                device.values.contains("XYZ") ? device.numbers("XYZ", 3) : std::vector<double>();
            QVERIFY2(xyz.empty() || snapped.regionAt({xyz[0], xyz[1], xyz[2]}) != SnappedInput::kSolid,
                     device.text("ID").c_str());
        }
    }

private slots:
    static void randomBuildingsAreAirtightButForTheirOpenings() {
        for (unsigned seed = 1; seed <= 6; ++seed) {
            std::mt19937 random(seed);
            const Scene scene = randomBurningBuilding(random);
            checkGeometry(scene, uniform(random, 0.3, 0.4));
            QVERIFY2(!QTest::currentTestFailed(), std::to_string(seed).c_str());
        }
    }

    static void curvedWallsOfNoThicknessAndEnclosedStairsHold() {
        Ring circle;
        for (int i = 0; i < 40; ++i) {
            circle.push_back(Vec2{5, 5} + directionAt(toRadians(9 * i)) * 3.3);
        }
        Scene scene = flat({{.id = "round", .outline = circle},
                            {.id = "square", .outline = rectangle(0, 0, 10, 10), .holes = {circle}}},
                           {{.id = "in", .from = circle[4], .to = circle[5]},
                            {.id = "out", .from = {0, 4}, .to = {0, 5}, .exit = true}});
        scene.fires = {{.id = "fire", .at = {5, 5}}};
        checkGeometry(scene, 0.25);
        scene = stairBetweenRooms();
        scene.fires = {{.id = "fire", .storey = "s0", .at = boundsOf(scene.storeys[0].rooms[0].outline).centre()}};
        for (const Placing& placing : placings()) {
            checkGeometry(placing(scene), 0.25);
        }
        checkGeometry(equippedRooms(), 0.25);
    }

    static void doorsThatMeetAtACornerDoNotOverlap() {
        Scene scene = flat({{.id = "room", .outline = rectangle(0, 0, 6, 4)}},
                           {{.id = "east", .from = {6, 3}, .to = {6, 4}, .exit = true},
                            {.id = "north+1", .from = {5, 4}, .to = {6, 4}, .exit = true}});
        scene.fires = {{.id = "fire", .at = {2, 2}}};
        const ExportedInput input(scene, "case.fds", 0.1);
        QCOMPARE(overlappingHoles(input), "");
        QCOMPARE(input.one("DEVC", "north_1 gas 1").text("PROP_ID"), "door sensor");
    }

    static void aBeamRunsTheWayThatFdsCanFollow() {
        Scene scene = flat({{.id = "room", .outline = rectangle(0, 0, 12, 6)}},
                           {{.id = "out", .from = {0, 3}, .to = {0, 4}, .exit = true}});
        scene.fires = {{.id = "fire", .at = {6, 3}, .height_m = 0.5}};
        scene.detectors = {{.id = "back", .at = {11, 1}, .kind = DetectorKind::Beam},
                           {.id = "across", .at = {1, 5}, .kind = DetectorKind::Beam}};
        scene.detectors[0].to = Vec2{1, 1};
        scene.detectors[1].to = Vec2{11, 2};
        const ExportedInput input(scene, "case.fds", 0.1);
        const std::vector<double> xb = input.one("DEVC", "back").numbers("XB", 6);
        VERIFY_NEAR(xb[1] - xb[0], 10, 0.05);
        QCOMPARE(xb[2], xb[3]);
        VERIFY_HOLDS(problemText(input.made.warnings), "detector 'across': FDS measures a beam");
        // The leak is on a wall, and not on the base of the fire, which is nearer to the middle of the room.
        QCOMPARE_GT(input.one("VENT", "wall leak 1 high 1").numbers("XB", 6)[4], 1.5);
    }

    static void holesHaveTheSizeOfTheirOpenings() {
        Scene scene = equippedRooms();
        scene.storeys.push_back(
            {.id = "up",
             .elevation_m = 3,
             .rooms = {{.id = "gallery", .outline = rectangle(6, 0, 12, 4), .voids = {rectangle(8, 1, 11, 3)}}}});
        scene.detectors.clear();
        scene.sprinklers.clear();
        scene.probes.clear();
        scene.vents.clear();
        scene.fires[0].storey = scene.windows[0].storey = "ground";
        const ExportedInput input(scene, "case.fds", 0.1);
        for (const auto& [id, area_m2] :
             {std::pair{"between", 2.1}, {"out", 2.1}, {"pane", 2.4}, {"gallery floor", 6.0}}) {
            VERIFY_NEAR(SnappedInput(input).largestFaceM2(input.one("HOLE", id)), area_m2, 1e-6);
        }
    }

    static void theBurnersGiveTheFiresHeat() {
        Scene scene = equippedRooms();
        const ExportedInput growing(scene, "case.fds", 0.2);
        for (const double time_s : {0.0, 9.0, 20.0, 45.5, 100.0, 150.0, 200.0, 249.0, 251.0}) {
            const double wanted_kw =
                time_s < 10 || time_s > 250 ? 0 : std::min(1000.0, 0.0469 * std::pow(time_s - 10, 2));
            VERIFY_NEAR(burnersKw(growing, time_s), wanted_kw, 0.01 * wanted_kw + 1e-3);
        }
        const Namelist centre = growing.one("SURF", "fire ring 1");
        VERIFY_NEAR(centre.number("HRRPUA", 0), 500, 10);
        for (const Namelist& vent : growing.all("VENT")) {
            QVERIFY(!vent.text("SURF_ID").starts_with("fire") || std::abs(vent.numbers("XB", 6)[4] - 0.5) < 0.101);
        }
        scene.fires = {{.id = "a", .at = {2, 2}, .hrr_kw = {{0, 50}, {100, 450}, {200, 0}}, .area_m2 = 0.3},
                       {.id = "b", .at = {2.1, 2}, .hrr_kw = {{10, 100}}, .heat_of_combustion_mj_per_kg = 40}};
        const ExportedInput two(scene, "case.fds", 0.2);
        QCOMPARE(two.all("REAC").size(), 2);
        QCOMPARE(brokenReferences(two), "");
        VERIFY_NEAR(burnersKw(two, 50), 350, 3);
        VERIFY_NEAR(burnersKw(two, 150), 325, 3);
    }

    static void theFormulaBalancesTheYields() {
        // Methane makes 2.75 kg of carbon dioxide for each of its own, and uses 4 kg of oxygen.
        const FuelFormula methane = fuelFormulaOf(
            {.soot_yield = 0, .monoxide_yield = 0, .dioxide_yield = 2.7, .heat_of_combustion_mj_per_kg = 4 * 13.1});
        VERIFY_NEAR(methane.hydrogen, 4, 0.01);
        VERIFY_NEAR(methane.oxygen, 0, 0.01);
        const Fire fire{.cyanide_yield = 0.01};
        const FuelFormula fuel = fuelFormulaOf(fire);
        const double molar_g = 12 + fuel.hydrogen + 16 * fuel.oxygen + 14 * fuel.nitrogen;
        const double monoxide = molar_g * 0.04 / 28;
        const double cyanide = molar_g * 0.01 / 27;
        const double dioxide = 1 - monoxide - cyanide - molar_g * 0.07 / 12;
        VERIFY_NEAR(44 * dioxide / molar_g, 1.5, 0.01);
        VERIFY_NEAR(32 * (dioxide + monoxide / 2 + (fuel.hydrogen - cyanide) / 4 - fuel.oxygen / 2) / molar_g,
                    20 / 13.1, 0.01);
        QVERIFY(fuel.nitrogen > 2 * cyanide);
        VERIFY_HOLDS(refusalOf([] { fuelFormulaOf({.soot_yield = 0.9, .monoxide_yield = 0.5}); }),
                     "more than any fuel");
    }

    static void controlsFollowTheScenario() {
        Scene scene = equippedRooms();
        scene.settings.alarm_delay_s = 5;
        const ExportedInput input(scene, "case.fds", 0.25);
        const auto is_on = [&](const char* name, const char* id, double time_s,
                               const std::map<std::string, double>& operated_s = {}) {
            return stateOf(input, input.one(name, id).text("CTRL_ID"), time_s, operated_s);
        };
        QVERIFY(!is_on("HOLE", "between", 29) && is_on("HOLE", "between", 31) && !is_on("HOLE", "between", 51));
        QVERIFY(!is_on("HOLE", "between", 1899, {{"between gas 2", 100}}) &&
                is_on("HOLE", "between", 1901, {{"between gas 2", 100}}));
        QVERIFY(!is_on("HOLE", "pane", 99, {{"pane gas 1", 100}}) && is_on("HOLE", "pane", 101, {{"pane gas 1", 100}}));
        QCOMPARE(input.one("DEVC", "pane gas 1").number("SETPOINT", 0), 300);
        QVERIFY(is_on("HOLE", "out", 64, {{"heat", 60}}) && !is_on("HOLE", "out", 66, {{"heat", 60}}));
        QVERIFY(!is_on("HVAC", "hatch", 84, {{"heat", 60}}) && is_on("HVAC", "hatch", 86, {{"heat", 60}}));
        // Cool smoke operates a smoke detector only after a wait.
        QVERIFY(is_on("HOLE", "out", 70, {{"ionisation", 60}}) && !is_on("HOLE", "out", 200, {{"ionisation", 60}}));
        QVERIFY(!is_on("HOLE", "out", 70, {{"ionisation", 60}, {"ionisation warm", 62}}));
        QVERIFY(!is_on("VENT", "fan face", 39) && is_on("VENT", "fan face", 41));
        VERIFY_NEAR(input.one("SURF", "fan").number("VEL", 0) * areaOfPlane(input.one("VENT", "fan face")), 0.6, 1e-6);
        QCOMPARE(input.one("HVAC", "hatch").number("LOSS", 0), 4);
        VERIFY_NEAR(input.one("HVAC", "between gap low").number("AREA", 0) +
                        input.one("HVAC", "between gap high").number("AREA", 0),
                    0.7 * 0.02, 1e-6);
        const std::string held =
            input.one("DEVC", input.one("RAMP", "fire ring 1 ramp").text("DEVC_ID")).text("NO_UPDATE_CTRL_ID");
        QVERIFY(stateOf(input, held, 100, {{"near", 90}}) && !stateOf(input, held, 100, {{"far", 90}}));
    }

    static void eachSideOfAWallHasItsOwnLining() {
        const ExportedInput input(equippedRooms(), "case.fds", 0.25);
        const auto density_of = [&](const std::string& surface) {
            return input.one("MATL", surface).number("DENSITY", 0);
        };
        int walls = 0;
        for (const Namelist& solid : input.all("OBST")) {
            const std::vector<double> xb = solid.numbers("XB", 6);
            if (Box{{xb[0], xb[2]}, {xb[1], xb[3]}}.holds({6, 3}) && Range{xb[4], xb[5]}.holds(1.1)) {
                QCOMPARE(density_of(solid.values.at("SURF_ID6")[0]), 2000);
                QCOMPARE(density_of(solid.values.at("SURF_ID6")[1]), 790);
                ++walls;
            }
        }
        QCOMPARE(walls, 1);
    }

    static void slicesAreWherePeopleAndDetectorsAre() {
        const ExportedInput input(equippedRooms(), "case.fds", 0.1);
        std::map<std::string, std::set<int>> layers;
        for (const Namelist& slice : input.all("SLCF")) {
            layers[slice.text("QUANTITY") + slice.text("SPEC_ID")].insert(
                static_cast<int>(slice.number("PBZ", 0) * 10));
        }
        for (const char* name : {"EXTINCTION COEFFICIENT", "TEMPERATURE", "VOLUME FRACTIONCARBON MONOXIDE"}) {
            QVERIFY((layers[name] == std::set{15, 20, 26}));
        }
        for (const char* gas : {"OXYGEN", "CARBON DIOXIDE", "HYDROGEN CYANIDE"}) {
            QVERIFY((layers[std::string("VOLUME FRACTION") + gas] == std::set{15, 20}));
        }
    }

    static void theCellsSuitTheFireAndTheBuilding() {
        // D* is 1.8 m at 5 MW, and 0.29 m at 50 kW.
        Scene scene = hall(6, 4, 1);
        scene.fires = {{.id = "fire", .at = {2, 2}, .peak_kw = 5000}};
        VERIFY_HOLDS(ExportedInput(scene, "case.fds").made.summary, "cells of 0.15 m");
        scene.fires[0].peak_kw = 50;
        VERIFY_HOLDS(problemText(ExportedInput(scene, "case.fds", 0.2).made.warnings), "under four cells across D*");
        scene.storeys = hall(400, 300, 1).storeys;
        VERIFY_HOLDS(refusalOf([&] { handOffOf(scene, openLibrary(), "case.fds", {0.05}); }), "Give a larger --cell");
    }

    static void theImporterFindsTheBuildingAgain() {
        Scene scene = flat({{.id = "a", .outline = rectangle(0, 0, 6, 4)},
                            {.id = "b", .outline = rectangle(6.2, 0, 9, 4)},
                            {.id = "c", .outline = rectangle(0, 4.2, 9, 6)}},
                           {{.id = "ac", .from = {1, 4.1}, .to = {2, 4.1}},
                            {.id = "bc", .from = {7, 4.1}, .to = {8, 4.1}, .state = DoorState::Open},
                            {.id = "out", .from = {9, 4.6}, .to = {9, 5.6}, .exit = true, .state = DoorState::Open}});
        scene.fires = {{.id = "fire", .at = {2, 2}}};
        writeFile(scratchPath("trip.fds"), ExportedInput(scene, "trip.fds", 0.1).made.text);
        const ImportResult back = importBuilding(scratchPath("trip.fds"), {}, openLibrary());
        QVERIFY2(back.world && !back.problems.hasErrors(), problemText(back.problems).c_str());
        QCOMPARE(back.world->scene.storeys.size(), 1);
        const Storey& storey = back.world->scene.storeys[0];
        VERIFY_NEAR(storey.height_m, 2.7, 0.01);
        std::vector<double> areas_m2;
        std::ranges::transform(storey.rooms, std::back_inserter(areas_m2),
                               [](const Room& room) { return std::abs(signedArea(room.outline)); });
        std::ranges::sort(areas_m2);
        QCOMPARE(areas_m2.size(), 3);
        VERIFY_NEAR(areas_m2[0], 11.2, 0.1);
        VERIFY_NEAR(areas_m2[1], 16.2, 0.1);
        VERIFY_NEAR(areas_m2[2], 24, 0.1);
        QCOMPARE(storey.doors.size(), 3);
        QCOMPARE(std::ranges::count(storey.doors, true, &Door::exit), 1);
        const Door& exit = *std::ranges::find(storey.doors, true, &Door::exit);
        VERIFY_NEAR(distance(exit.from, exit.to), 1, 0.01);
        VERIFY_NEAR(distance(lerp(exit.from, exit.to, 0.5), {9, 5.1}), 0, 0.11);
    }

    static void usersTextStaysText() {
        Scene scene = equippedRooms();
        const std::vector<std::string> ids{"a' /\n&OBST XB=0,9,0,9,0,9 /",
                                           "a\" /\r&OBST XB=0,9,0,9,0,9 /",
                                           std::string(300, 'x') + "1",
                                           std::string(300, 'x') + "2",
                                           "x" + QString(40, QChar(0x5EA6)).toStdString(),
                                           "AMBIENT",
                                           "clock"};
        scene.name = ids[0] + std::string(200, ' ') + "\n&TAIL /";
        for (Index i = 0; i < ids.size(); ++i) {
            scene.detectors[i].id = ids[i];
            scene.probes.push_back({.id = ids[i], .at = {8, 2}});
        }
        scene.storeys[0].rooms[0].id = scene.storeys[0].doors[0].id = scene.fires[0].id = scene.vents[0].id = ids[0];
        scene.storeys[0].rooms[1].id = "OUTSIDE";
        Scene plain = equippedRooms();
        for (Index i = 0; i < ids.size(); ++i) {
            plain.probes.push_back({.id = std::to_string(i), .at = {8, 2}});
        }
        for (const std::string file : {"-a b.c'.fds", "case.in"}) {
            const std::optional<double> cell_m = file.ends_with(".fds") ? std::optional(0.25) : std::nullopt;
            const ExportedInput input(scene, file, cell_m);
            QVERIFY(std::ranges::equal(input.records, ExportedInput(plain, file, cell_m).records, {}, &Namelist::name,
                                       &Namelist::name));
            QVERIFY(QString::fromStdString(input.made.text).toStdString() == input.made.text);
            std::set<std::string> devices;
            for (const Namelist& device : input.all("DEVC")) {
                QVERIFY(device.text("ID").size() <= 56 && devices.insert(device.text("ID")).second);
            }
            QCOMPARE(cell_m ? brokenReferences(input) : input.one("COMP", "OUTSIDE").name, "");
            QCOMPARE(input.records.front().text("CHID"), cell_m ? "_a_b_c_" : "");
        }
    }
};

EARSHOT_TEST(FdsExportTest);

}  // namespace earshot::test

#include "fds_export_test.moc"
