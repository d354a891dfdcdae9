#include <fmt/core.h>

#include "tests/support/plan_files.h"
#include "tests/support/suite.h"

namespace earshot::test {

class IfcCautiousTest : public QObject {
    Q_OBJECT

    static constexpr const char* kFlat = "3 rooms, 2 doors, 0 openings, 1 exits";
    static constexpr const char* kWithOpening = "3 rooms, 2 doors, 1 openings, 1 exits";
    static constexpr Box kPartyWall{{4.9, 2.2}, {5.1, 6}};

    /// The bedrooms' spaces touch, as they do when they are drawn to the middles of walls.
    static FlatIfc withTouchingSpaces() { return FlatIfc({.has_party_wall = false, .party_gap_m = 0}); }

    /// The widths of the exits once a door is put in the north wall.
    static QString exitsWith(const std::string& name, double width_m, const std::string& rest = "$,$,$") {
        FlatIfc ifc;
        ifc.door(ifc.north_wall, name, {{0.5, 6}, {0.5 + width_m, 6.2}}, rest);
        return exitWidthsIn(ifc.import());
    }

    static Index soundersWith(const std::string& type, const std::string& name, const std::string& kind = "$") {
        FlatIfc ifc;
        ifc.device(type, name, {3, 1, 2.3}, kind);
        return ifc.import().world->scene.alarms.size();
    }

private slots:
    static void spacesThatTouchAreOpenToEachOther() {
        QCOMPARE(countsIn(FlatIfc().import()), kFlat);
        QCOMPARE(countsIn(withTouchingSpaces().import()), kWithOpening);
    }

    static void aWallOfPartsStands() {
        for (const double gap_m : {0.0, 0.2}) {
            for (const char* relation : {"IFCRELAGGREGATES", "IFCRELNESTS"}) {
                for (const char* type : {"IFCBUILDINGELEMENTPART", "IFCMEMBER", "IFCFURNISHINGELEMENT"}) {
                    FlatIfc ifc({.has_party_wall = false, .party_gap_m = gap_m});
                    const int layers = ifc.product("IFCELEMENTASSEMBLY", "layers", {});
                    ifc.aggregate(ifc.product("IFCWALLELEMENTEDCASE", "wall", {}), {layers}, relation);
                    ifc.aggregate(layers, {ifc.product(type, "a", {{4.9, 2.2}, {5, 6}}),
                                           ifc.product(type, "b", {{5, 2.2}, {5.1, 6}})});
                    QCOMPARE(countsIn(ifc.import()), kFlat);
                }
            }
        }
    }

    static void partsThatContainEachOtherAreReadOnce() {
        FlatIfc ifc = withTouchingSpaces();
        const int wall = ifc.product("IFCWALL", "wall", {});
        const int part = ifc.product("IFCBUILDINGELEMENTPART", "layer", kPartyWall);
        ifc.aggregate(wall, {part});
        ifc.aggregate(part, {wall});
        QCOMPARE(countsIn(ifc.import()), kFlat);
    }

    static void whateverStandsBetweenSpacesPartsThem() {
        for (const char* type : {"IFCBUILDINGELEMENTPROXY", "IFCWINDOW", "IFCRAILING", "IFCCOVERING", "IFCMEMBER"}) {
            FlatIfc ifc = withTouchingSpaces();
            ifc.product(type, "thing", kPartyWall);
            QCOMPARE(countsIn(ifc.import()), kFlat);
        }
    }

    static void aWallWithNoBodyStands() {
        FlatIfc axis = withTouchingSpaces();
        axis.add(
            "IFCWALL('w',$,$,$,$,$,#20,$,$);#20=IFCPRODUCTDEFINITIONSHAPE($,$,(#21));#21=IFCSHAPEREPRESENTATION($,'"
            "Axis',$,(#22));"
            "#22=IFCPOLYLINE((#23,#24));#23=IFCCARTESIANPOINT((5.,2.2));#24=IFCCARTESIANPOINT((5.,6.))");
        QCOMPARE(countsIn(axis.import()), kFlat);
        FlatIfc bounded = withTouchingSpaces();
        const int wall = bounded.product("IFCWALL", "wall", {});
        for (const int space : bounded.bedrooms) {
            bounded.add(fmt::format("IFCRELSPACEBOUNDARY('r',$,$,$,#{},#{},$,.PHYSICAL.,.INTERNAL.)", space, wall));
        }
        QCOMPARE(countsIn(bounded.import()), kFlat);
    }

    static void aGapBetweenSpacesIsAWallUnlessTheFileSaysOtherwise() {
        FlatIfc ifc({.has_party_wall = false});
        QCOMPARE(countsIn(ifc.import()), kFlat);
        VERIFY_HOLDS(notesText(ifc.import().report.assumed), "neither a wall nor an opening");
        const int boundary = ifc.product("IFCVIRTUALELEMENT", "open", {});
        for (const int space : ifc.bedrooms) {
            ifc.add(
                fmt::format("IFCRELSPACEBOUNDARY2NDLEVEL('r',$,$,$,#{},#{},$,.VIRTUAL.,.INTERNAL.)", space, boundary));
        }
        QCOMPARE(countsIn(ifc.import()), kWithOpening);
    }

    static void onlyAnOpeningThatGoesRightThroughIsOne() {
        const auto counts = [](const std::vector<Range>& depths_m, const char* filler = nullptr) {
            FlatIfc ifc({.metres_per_unit = 0.001, .schema = "IFC2X3"});
            for (const Range depth_m : depths_m) {
                ifc.opening(ifc.corridor_wall, {{2.5, depth_m.least}, {4.5, depth_m.most}});
            }
            if (filler != nullptr) {
                ifc.product(filler, "filler", {{2.5, 2.08}, {4.5, 2.12}});
            }
            return countsIn(ifc.import());
        };
        QCOMPARE(counts({{2, 2.2}}), kWithOpening);
        QCOMPARE(counts({{1.7, 2.5}}), kWithOpening);
        QCOMPARE(counts({{2, 2.1}, {2.1, 2.2}}), kWithOpening);
        QCOMPARE(counts({{2, 2.06}}), kFlat);
        QCOMPARE(counts({{1.7, 2.18}}), kFlat);
        QCOMPARE(counts({{2, 2.06}, {2.14, 2.2}}), kFlat);
        for (const char* filler : {"IFCWALL", "IFCWINDOW", "IFCPLATE"}) {
            QCOMPARE(counts({{2, 2.2}}, filler), kFlat);
        }
    }

    static void anOpeningInOneLeafOfAWallIsNone() {
        FlatIfc ifc({.has_party_wall = false});
        const Box doorway{{4.8, 3}, {5.2, 4}};
        ifc.opening(ifc.product("IFCWALL", "west leaf", {{4.9, 2.2}, {4.98, 6}}), doorway);
        const int east_leaf = ifc.product("IFCWALL", "east leaf", {{5.02, 2.2}, {5.1, 6}});
        QCOMPARE(countsIn(ifc.import()), kFlat);
        ifc.opening(east_leaf, doorway);
        QCOMPARE(countsIn(ifc.import()), kWithOpening);
    }

    static void aClearWidthIsStatedOrFromTheLeafOrTheLiningOrTheAllowance() {
        QCOMPARE(exitWidthsIn(FlatIfc().import()), "0.80");
        VERIFY_HOLDS(notesText(FlatIfc().import().report.assumed), "0.10 m is deducted");
        for (const double unit_m : {1.0, 0.001, 0.3048}) {
            FlatIfc ifc({.metres_per_unit = unit_m});
            const int lining = ifc.add(fmt::format("IFCDOORLININGPROPERTIES('l',$,$,$,$,{})", 0.075 / unit_m));
            ifc.setType(ifc.front_door,
                        fmt::format("IFCDOORTYPE('t',$,'t',$,$,(#{}),$,$,$,.DOOR.,.SINGLE_SWING_LEFT.)", lining));
            QCOMPARE(exitWidthsIn(ifc.import()), "0.75");
            ifc.setProperty(ifc.front_door, "Leaf Width", fmt::format("IFCLENGTHMEASURE({})", 0.73 / unit_m));
            QCOMPARE(exitWidthsIn(ifc.import()), "0.73");
            ifc.setProperty(ifc.front_door, "ClearWidth", fmt::format("IFCPOSITIVELENGTHMEASURE({})", 0.78 / unit_m));
            QCOMPARE(exitWidthsIn(ifc.import()), "0.78");
        }
    }

    static void aStatedWidthIsReadInItsOwnWordsAndUnit() {
        for (const auto& [name, value, width] :
             std::vector<std::array<const char*, 3>>{{"Clear Opening Width", "IFCREAL(720.)", "0.72"},
                                                     {"Lichte Durchgangsbreite", "IFCLABEL('0,72 m')", "0.72"},
                                                     {"Largeur de passage", "IFCLENGTHMEASURE(0.72)", "0.72"},
                                                     {"ClearWidth", "IFCLENGTHMEASURE(0.)", "0.80"},
                                                     {"ClearWidth", "IFCLENGTHMEASURE(1.2)", "0.80"},
                                                     {"Required clear width", "IFCLENGTHMEASURE(0.85)", "0.80"},
                                                     {"Clearance Width", "IFCLENGTHMEASURE(0.45)", "0.80"}}) {
            FlatIfc ifc;
            ifc.setProperty(ifc.front_door, name, value);
            QCOMPARE(exitWidthsIn(ifc.import()), width);
        }
        FlatIfc ifc;
        ifc.setProperty(ifc.front_door, "ClearWidth", "IFCLENGTHMEASURE(71.)",
                        fmt::format("#{}", ifc.add("IFCSIUNIT(*,.LENGTHUNIT.,.CENTI.,.METRE.)")));
        QCOMPARE(exitWidthsIn(ifc.import()), "0.71");
    }

    static void aFixedPanelIsNoPartOfTheWidth() {
        FlatIfc ifc;
        const int panel = ifc.add("IFCDOORPANELPROPERTIES('l',$,$,$,0.04,.FIXEDPANEL.,0.25,.LEFT.,$)");
        ifc.setType(ifc.front_door,
                    fmt::format("IFCDOORTYPE('t',$,'t',$,$,(#{}),$,$,$,.DOOR.,.SWING_FIXED_LEFT.)", panel));
        QCOMPARE(exitWidthsIn(ifc.import()), "0.60");
    }

    static void aDoorForVehiclesIsNoExit() {
        for (const char* name : {"Roller shutter", "Overhead-Sectional", "Garage door", "Dock 3", "Gate", "Rolltor",
                                 "Porte sectionnelle", "Puerta de garaje"}) {
            QCOMPARE(name + exitsWith(name, 2.1), name + QString("0.80"));
        }
        QCOMPARE(exitsWith("D7", 2.1, ".GATE.,$,$"), "0.80");
        QCOMPARE(exitsWith("D7", 1.2, ".DOOR.,.ROLLINGUP.,$"), "0.80");
        QCOMPARE(exitsWith("D7", 2.1, "$,.LIFTING_VERTICAL_LEFT.,$"), "0.80");
        QCOMPARE(exitsWith("D7", 2.1, "$,.REVOLVING.,$"), "0.80");
        QCOMPARE(exitsWith("D7", 2.4), "0.80");
        FlatIfc old({.schema = "IFC2X3"});
        old.setType(old.door(old.north_wall, "D7", {{1, 6}, {3, 6.2}}),
                    "IFCDOORSTYLE('t',$,'t',$,$,$,$,$,.ROLLINGUP.,.STEEL.,.F.,.F.)");
        QCOMPARE(exitWidthsIn(old.import()), "0.80");
    }

    static void aDoorForPeopleIsStillAnExit() {
        QCOMPARE(exitsWith("D7", 2.1), "0.80 2.00");
        QCOMPARE(exitsWith("D7", 2.4, "$,.DOUBLE_DOOR_SINGLE_SWING.,$"), "0.80 2.30");
        for (const char* name : {"Garage side door", "Flush with overhead closer", "With access controller"}) {
            QCOMPARE(exitsWith(name, 1), "0.80 0.90");
        }
    }

    static void aShutterBetweenRoomsIsNoRoute() {
        FlatIfc ifc;
        ifc.door(ifc.corridor_wall, "Roller shutter", {{2.5, 2}, {4.5, 2.2}});
        QCOMPARE(std::ranges::count(ifc.import().world->scene.storeys[0].doors, DoorState::Blocked, &Door::state), 1);
    }

    static void fireExitCountsUnlessItIsAnExportersDefault() {
        FlatIfc ifc;
        ifc.setProperty(ifc.door(ifc.north_wall, "Back", {{1, 6}, {2.2, 6.2}}), "FireExit", "IFCBOOLEAN(.F.)");
        QCOMPARE(exitWidthsIn(ifc.import()), "0.80");
        ifc.setProperty(ifc.front_door, "FireExit", "IFCBOOLEAN(.F.)");
        QCOMPARE(exitWidthsIn(ifc.import()), "0.80 1.10");
        VERIFY_HOLDS(notesText(ifc.import().report.assumed), "a default that nobody set");
        ifc.setProperty(ifc.door(ifc.east_wall, "Side", {{10, 0.5}, {10.2, 1.5}}), "FireExit", "IFCBOOLEAN(.T.)");
        QCOMPARE(exitWidthsIn(ifc.import()), "0.90");
    }

    static void aDoorThatIsInternalOrDemolishedIsNoExit() {
        FlatIfc ifc;
        ifc.setProperty(ifc.door(ifc.north_wall, "Old", {{1, 6}, {2.2, 6.2}}), "Status", "IFCLABEL('DEMOLISH')");
        ifc.setProperty(ifc.door(ifc.east_wall, "To the next wing", {{10, 0.5}, {10.2, 1.5}}), "IsExternal",
                        "IFCBOOLEAN(.F.)");
        QCOMPARE(exitWidthsIn(ifc.import()), "0.80 0.90");
        ifc.setProperty(ifc.east_wall, "IsExternal", "IFCBOOLEAN(.F.)");
        QCOMPARE(exitWidthsIn(ifc.import()), "0.80");
    }

    static void theLeavesOfADoorwayAreOneExit() {
        for (const double post_m : {0.0, 0.15}) {
            FlatIfc ifc;
            // The middle leaf comes last.
            for (const double x_m : {1.0, 2.8 + 2 * post_m, 1.9 + post_m}) {
                ifc.door(ifc.north_wall, "Leaf", {{x_m, 6}, {x_m + 0.9, 6.2}});
            }
            QCOMPARE(exitWidthsIn(ifc.import()), "0.80 2.40");
        }
        FlatIfc shared;
        const int cut = shared.opening(shared.north_wall, {{1, 6}, {2.8, 6.2}});
        for (const double x_m : {1.0, 1.9}) {
            shared.add(
                fmt::format("IFCRELFILLSELEMENT('r',$,$,$,#{},#{})", cut,
                            shared.product("IFCDOOR", "Leaf", {{x_m, 6}, {x_m + 0.9, 6.05}}, {0, 2.1}, "$,2.1,0.9")));
        }
        QCOMPARE(exitWidthsIn(shared.import()), "0.80 1.60");
        FlatIfc neighbours;
        neighbours.door(neighbours.north_wall, "Of A", {{4, 6}, {4.9, 6.2}});
        neighbours.door(neighbours.north_wall, "Of B", {{5.1, 6}, {6, 6.2}});
        QCOMPARE(exitWidthsIn(neighbours.import()), "0.80 0.80 0.80");
    }

    static void aDoorAboveTheFloorJoinsNothing() {
        for (const double sill_m : {1.0, 3.0}) {
            FlatIfc ifc;
            ifc.door(ifc.corridor_wall, "High", {{3, 2}, {4, 2.2}}, "$,$,$", {sill_m, sill_m + 2.1});
            ifc.door(ifc.north_wall, "Hoist", {{3, 6}, {4, 6.2}}, "$,$,$", {sill_m, sill_m + 2.1});
            QCOMPARE(countsIn(ifc.import()), kFlat);
        }
    }

    static void aBalconyDoorIsNoExitEvenIfItIsTheOnlyOutsideDoor() {
        FlatIfc ifc({.has_front_door = false});
        ifc.product("IFCBUILDINGSTOREY", "First", {{0, 0}, {1, 1}}, {3, 4});
        ifc.product("IFCSPACE", "Loft", {{0, 0}, {10, 6}}, {3, 5.5});
        ifc.door(ifc.north_wall, "Upper", {{3, 6}, {4, 6.2}}, "$,$,$", {3, 5.1});
        QCOMPARE(countsIn(ifc.import()), "4 rooms, 2 doors, 0 openings, 0 exits");
    }

    static void aMezzanineGetsAStoreyAndKeepsItsDoor() {
        FlatIfc ifc;
        ifc.product("IFCSPACE", "Hall", {{0, 6.2}, {9, 12}}, {0, 5.8});
        ifc.product("IFCSPACE", "Store", {{9.2, 6.2}, {14, 12}}, {0, 2.8});
        ifc.product("IFCSPACE", "Office", {{9.2, 6.2}, {14, 12}}, {3, 5.8});
        ifc.door(ifc.product("IFCWALL", "wall", {{9, 6.2}, {9.2, 12}}, {0, 5.8}), "Upper", {{9, 9.5}, {9.2, 10.5}},
                 "$,$,$", {3, 5.1});
        std::vector<int> steps;
        steps.reserve(16);
        for (int i = 0; i < 16; ++i) {
            steps.push_back(ifc.product("IFCMEMBER", "step", {{4.52 + 0.28 * i, 9.4}, {4.8 + 0.28 * i, 10.6}},
                                        {0.1875 * i, 0.1875 * (i + 1)}));
        }
        ifc.aggregate(ifc.product("IFCSTAIR", "stair", {}), steps);
        ifc.device("IFCALARM", "High sounder", {2, 9, 5}, ".SIREN.");
        const ImportResult imported = ifc.import();
        QCOMPARE(countsIn(imported), "6 rooms, 3 doors, 0 openings, 1 exits");
        const Scene& scene = imported.world->scene;
        QVERIFY(scene.storeys.at(1).elevation_m == 3);
        QVERIFY(scene.storeys[1].rooms.at(0).id == "Office");
        QVERIFY(scene.storeys[1].doors.size() == 1);
        QVERIFY(scene.stairs.size() == 1);
        QVERIFY(scene.alarms.at(0).storey == "Ground");
        QVERIFY(scene.alarms[0].height_m == 5);
    }

    static void whatIsNotKnownToSoundIsSilent() {
        for (const char* name :
             {"Heat Detector", "Fire Alarm Strobe 110cd", "Fire Alarm Control Panel", "Monitor Module",
              "Manual Station", "FA-17", "Sounder Control Module", "Intruder siren", "Door bell", "Blitzleuchte",
              "Optischer Signalgeber", "Diffuseur lumineux"}) {
            QVERIFY2(soundersWith("IFCALARM", name, ".NOTDEFINED.") == 0, name);
        }
        QCOMPARE(soundersWith("IFCALARM", "Xenon beacon", ".BELL."), 0U);
        QCOMPARE(soundersWith("IFCBUILDINGELEMENTPROXY", "Bell reducer"), 0U);
        QCOMPARE(soundersWith("IFCAUDIOVISUALAPPLIANCE", "Ceiling speaker", ".SPEAKER."), 0U);
        for (const char* name :
             {"Sounder", "Horn/Strobe", "Sounder beacon", "Bell 150 mm", "Sirene", "Akustischer Signalgeber"}) {
            QVERIFY2(soundersWith("IFCALARM", name, ".USERDEFINED.") == 1, name);
        }
        QCOMPARE(soundersWith("IFCALARM", "FA-17", ".BELL."), 1U);
        for (const auto& [kind, sounders] : {std::pair(".SIREN.", 1U), std::pair(".NOTDEFINED.", 0U)}) {
            FlatIfc old({.schema = "IFC2X3"});
            old.setType(old.device("IFCDISTRIBUTIONCONTROLELEMENT", "FA-17", {3, 1, 2.3}),
                        fmt::format("IFCALARMTYPE('t',$,'t',$,$,$,$,$,$,{})", kind));
            QCOMPARE(old.import().world->scene.alarms.size(), sounders);
        }
    }

    static void onlyWhatSensesARoomsSmokeIsADetector() {
        FlatIfc ifc;
        ifc.device("IFCSENSOR", "D1", {1, 1, 2.7}, ".SMOKESENSOR.");
        ifc.device("IFCSENSOR", "D2", {2, 1, 2.7}, ".FIRESENSOR.");
        ifc.device("IFCSENSOR", "Heat detector", {3, 1, 2.7}, ".SMOKESENSOR.");
        ifc.device("IFCSENSOR", "Duct smoke detector", {4, 1, 2.7}, ".SMOKESENSOR.");
        const Scene scene = ifc.import().world->scene;
        QVERIFY(scene.detectors.size() == 1);
        QVERIFY(scene.detectors[0].id == "D1");
    }

    static void aSounderThatIsOutsideOrACopyIsNotInTheRoom() {
        FlatIfc ifc;
        ifc.device("IFCALARM", "Inside", {3, 1, 2.1}, ".SIREN.");
        ifc.device("IFCALARM", "Copy", {3, 1, 2.1}, ".SIREN.");
        ifc.device("IFCALARM", "On the facade", {3, 6.25, 2.3}, ".SIREN.");
        ifc.device("IFCALARM", "On the roof", {7, 4, 6}, ".SIREN.");
        ifc.add("IFCALARM('n',$,'Nowhere',$,$,$,$,$,.SIREN.)");
        const Scene scene = ifc.import().world->scene;
        QVERIFY(scene.alarms.size() == 1);
        QVERIFY(scene.alarms[0].id == "Inside");
        QVERIFY(scene.alarms[0].height_m == 2.1);
    }
};

EARSHOT_TEST(IfcCautiousTest);

}  // namespace earshot::test

#include "ifc_cautious_test.moc"
