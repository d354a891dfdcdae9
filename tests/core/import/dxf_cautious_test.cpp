#include <fmt/core.h>

#include "core/import/name_keywords.h"
#include "tests/support/plan_files.h"
#include "tests/support/suite.h"

namespace earshot::test {

class DxfCautiousTest : public QObject {
    Q_OBJECT

    static constexpr const char* kFlat = "3 rooms, 2 doors, 0 openings, 1 exits";
    /// A wall here would cut the east bedroom in two.
    static constexpr Box kOldWall{{7.4, 2.2}, {7.6, 6}};
    static constexpr const char* kLayers =
        "0 LAYER 2 FROZEN 70 1 62 7 0 LAYER 2 Off 70 0 62 -7 0 LAYER 2 UNPLOTTED 70 0 62 7 290 0 0 LAYER 2 LOCKED 70 4 "
        "62 7";

    /// The numbers of rooms and of alarms, where one alarm is in plain sight.
    static std::pair<Index, Index> roomsAndAlarms(const std::string& entities, const std::string& blocks = {},
                                                  const std::string& objects = {}) {
        const FlatDxf dxf{.layers = kLayers,
                          .blocks = blocks,
                          .entities = "0 INSERT 8 FA 2 SND 10 5 20 1 " + entities,
                          .objects = objects};
        const Scene scene = dxf.import({.alarm_blocks = {"SND"}}).world->scene;
        return {scene.storeys.at(0).rooms.size(), scene.alarms.size()};
    }
    static std::pair<Index, Index> both(Index rooms, Index alarms) { return {rooms, alarms}; }

    /// A gap in the east wall of the east bedroom, with something drawn in it.
    static QString exitsWith(double width_m, const std::string& entities, const std::string& blocks = {}) {
        return exitWidthsIn(
            FlatDxf{.east_gap_m = {2.4, 2.4 + width_m}, .blocks = blocks, .entities = entities}.import());
    }
    static QString exitsWithBlock(const std::string& name, const std::string& layer, double width_m) {
        return exitsWith(width_m, fmt::format("0 INSERT 8 {} 2 {} 10 10.1 20 2.4", layer, name),
                         fmt::format("0 BLOCK 2 {} {} 0 ENDBLK", name, dxfBox("0", {{0, 0}, {0.05, width_m}})));
    }

    /// A hall of 20 × 12 m inside walls of six lines each, among steel columns whose fillets are 18 mm in radius.
    static std::string hall(double unit_m, int unit_code, bool has_door) {
        std::string entities;
        for (const Box& wall : {Box{{-0.2, -0.2}, {2, 0}}, Box{{2.9, -0.2}, {20.2, 0}}, Box{{20, 0}, {20.2, 12}},
                                Box{{-0.2, 12}, {20.2, 12.2}}, Box{{-0.2, 0}, {0, 12}}}) {
            for (const double inset_m : {0.0, 0.016, 0.032}) {
                entities += dxfBox("A-WALL", {wall.grown(-inset_m).low / unit_m, wall.grown(-inset_m).high / unit_m});
            }
        }
        for (int i = 0; i < 40; ++i) {
            entities += fmt::format("0 ARC 8 S-COLS 10 {} 20 {} 40 {} 50 0 51 90 ", 0.4 * i / unit_m, 12.1 / unit_m,
                                    0.018 / unit_m);
        }
        return dxfOf("", entities + (has_door ? dxfSwing("A-DOOR", {2 / unit_m, 0}, 0.9 / unit_m, 0, 90) : ""),
                     unit_code);
    }

private slots:
    static void whatIsShownIsImported() {
        QCOMPARE(countsIn(FlatDxf().import()), kFlat);
        QCOMPARE(roomsAndAlarms(dxfBox("A-WALL", kOldWall) + "0 INSERT 8 LOCKED 2 SND 10 2 20 5"), both(4, 2));
    }

    static void anAlarmOnAHiddenLayerStaysOut() {
        for (const std::string layer : {"frozen", "OFF", "UNPLOTTED", "Defpoints", "FA-DEMO"}) {
            QCOMPARE(roomsAndAlarms("0 INSERT 8 " + layer + " 2 SND 10 2 20 5"), both(3, 1));
            for (const std::string inner : {"0", "FA"}) {
                QCOMPARE(roomsAndAlarms("0 INSERT 8 " + layer + " 2 OUT",
                                        "0 BLOCK 2 IN 0 INSERT 8 " + inner +
                                            " 2 SND 10 2 20 5 0 ENDBLK 0 BLOCK 2 OUT 0 INSERT 8 0 2 IN 0 ENDBLK"),
                         both(3, 1));
            }
        }
    }

    static void whatIsInvisibleOrInPaperSpaceStaysOut() {
        for (const std::string flag : {"60 1", "67 1", "410 Layout1"}) {
            const std::string hidden = dxfBox("A-WALL", kOldWall, flag) + "0 INSERT 8 0 " + flag + " 2 SND 10 2 20 5 ";
            QCOMPARE(roomsAndAlarms(hidden), both(3, 1));
            QCOMPARE(roomsAndAlarms("0 INSERT 8 0 2 *U1", "0 BLOCK 2 *U1 " + hidden + " 0 ENDBLK"), both(3, 1));
            // The vertices do not carry the flag, and must not join the polyline before them.
            QCOMPARE(
                roomsAndAlarms("0 POLYLINE 8 A-WALL " + flag + " 0 VERTEX 10 7.5 20 2.2 0 VERTEX 10 7.5 20 6 0 SEQEND"),
                both(3, 1));
        }
    }

    static void aFrozenInsertHidesAllAndOneThatIsOffHidesLayerZero() {
        const std::string block = "0 BLOCK 2 OLD " + dxfBox("A-WALL", kOldWall) + " 0 ENDBLK";
        QCOMPARE(roomsAndAlarms("0 INSERT 8 FROZEN 2 OLD", block), both(3, 1));
        QCOMPARE(roomsAndAlarms("0 INSERT 8 Off 2 OLD", block), both(4, 1));
        const FlatDxf dxf{.layers = "0 LAYER 2 A-WALL-OLD 70 0 62 -7",
                          .blocks = "0 BLOCK 2 OLD " + dxfBox("0", kOldWall) + " 0 ENDBLK",
                          .entities = "0 INSERT 8 A-WALL-OLD 2 OLD"};
        QCOMPARE(countsIn(dxf.import()), kFlat);
        QCOMPARE(dxf.import({.layers = {{"A-WALL-OLD", LayerRole::Walls}}}).world->scene.storeys[0].rooms.size(), 4U);
    }

    static void aSymbolThatShowsNothingOrIsNamedAsSilentIsNoSounder() {
        const FlatDxf dxf{
            .layers = kLayers,
            .blocks =
                "0 BLOCK 2 A 0 CIRCLE 8 FROZEN 40 0.1 0 ENDBLK 0 BLOCK 2 B 0 CIRCLE 8 0 60 1 40 0.1 0 ENDBLK "
                "0 BLOCK 2 STROBE 0 CIRCLE 8 0 40 0.1 0 ENDBLK",
            .entities = "0 INSERT 8 FA 2 A 10 2 20 1 0 INSERT 8 FA 2 B 10 4 20 1 0 INSERT 8 FA 2 STROBE 10 6 20 1"};
        QVERIFY(dxf.import({.alarm_blocks = {"A", "B", "STROBE"}}).world->scene.alarms.empty());
        QCOMPARE(dxf.import({.alarm_blocks = {"STROBE"}, .device = "strobe-15"}).world->scene.alarms.size(), 1U);
        // One is a copy, and one is on the outside of the north wall.
        QCOMPARE(roomsAndAlarms("0 INSERT 8 FA 2 SND 10 5 20 1 0 INSERT 8 FA 2 SND 10 2 20 6.3"), both(3, 1));
    }

    static void whatAClippedBlockHidesStaysOut() {
        const std::string block = "0 BLOCK 2 REF " + dxfBox("A-WALL", {{-12.6, 2.2}, {-12.4, 6}}) +
                                  "0 INSERT 8 0 2 SND 10 -18 20 5 0 INSERT 8 0 2 SND 10 -11 20 5 0 ENDBLK";
        const auto clipped_at = [&block](double east_m, int is_on) {
            return roomsAndAlarms(
                "0 INSERT 5 A0 8 0 2 REF 10 20 20 0", block,
                fmt::format(
                    "0 DICTIONARY 5 A1 330 A0 0 DICTIONARY 5 A2 330 A1 0 SPATIAL_FILTER 5 A3 330 A2 70 2 10 0 20 0 "
                    "10 {} 20 7 71 {} 40 1 40 0 40 0 40 -20 40 0 40 1 40 0 40 0 40 0 40 0 40 1 40 0 "
                    "40 1 40 0 40 0 40 0 40 0 40 1 40 0 40 0 40 0 40 0 40 1 40 0",
                    east_m, is_on));
        };
        QCOMPARE(clipped_at(5, 1), both(3, 2));
        QCOMPARE(clipped_at(8, 1), both(4, 2));
        QCOMPARE(clipped_at(5, 0), both(4, 3));
    }

    static void theSignsAndLightsOfExitsAreNoExits() {
        for (const char* layer : {"E-LITE-EXIT", "EXIT-ROUTE", "E-EMER-EXIT", "Exit~luminaires", "EXIT"}) {
            QCOMPARE(countsIn(FlatDxf{.entities = dxfBox(layer, {{9.6, 0.8}, {9.9, 1.2}})}.import()), kFlat);
        }
        QCOMPARE(countsIn(FlatDxf{.entities = "0 LINE 8 EXIT 10 3 20 1 11 5 21 1"}.import()), kFlat);
        QCOMPARE(countsIn(FlatDxf{.entities = dxfBox("EXIT", {{0.05, 0.5}, {0.5, 1.4}})}.import()), kFlat);
        QCOMPARE(exitWidthsIn(FlatDxf{.entities = "0 LINE 8 Fire~exits 10 10 20 0.4 11 10 21 1.6"}.import()),
                 "0.89 1.20");
    }

    static void aDoorForVehiclesIsNoExit() {
        for (const char* name : {"Door-Sectional~overhead~12x10", "Roller~shutter", "Garage~7x7", "Rolltor", "OHD"}) {
            QCOMPARE(name + exitsWithBlock(name, "A-DOOR", 2.1), name + QString("0.89"));
        }
        for (const char* layer : {"A-DOOR-OVHD", "A-GARAGE-DOOR", "Tore", "Dock~doors"}) {
            QCOMPARE(layer + exitsWithBlock("B1", layer, 2.1), layer + QString("0.89"));
        }
        QCOMPARE(exitsWithBlock("B1", "A-DOOR", 3), "0.89");
        QCOMPARE(exitsWith(2.1, dxfBox("A-DOOR", {{10.1, 2.4}, {10.15, 4.5}}) +
                                    "0 TEXT 8 A-NOTE 10 10.5 20 3.4 40 0.1 1 ROLLER~SHUTTER"),
                 "0.89");
        QCOMPARE(
            exitsWith(2.4, dxfSwing("Gates", {10.2, 2.4}, 1.2, 0, 0) + dxfSwing("Gates", {10.2, 4.8}, 1.2, 270, 0)),
            "0.89");
        QVERIFY(!layerRoleFromName("GARAGE"));
        QVERIFY(layerRoleFromName("GARAGE-WALL") == LayerRole::Walls);
        QVERIFY(layerRoleFromName("A-WALL-OVHD") == LayerRole::Ignored);
    }

    static void aDoorForPeopleHasItsLeavesWidthOrLosesTheAllowance() {
        QCOMPARE(exitsWithBlock("Sliding", "A-DOOR", 2.1), "0.89 1.99");
        QCOMPARE(exitsWithBlock("Main~entrance", "A-DOOR", 2.6), "0.89 2.49");
        QCOMPARE(exitsWith(1, dxfSwing("A-DOOR", {10.2, 2.5}, 0.8, 0, 0)), "0.80 0.89");
        QCOMPARE(exitsWith(1, dxfSwing("A-GARAGE-DOOR", {10.2, 2.5}, 0.8, 0, 0)), "0.80 0.89");
        // This leaf is drawn shut.
        QCOMPARE(exitsWith(1, dxfSwing("A-DOOR", {10.2, 2.5}, 0.8, 0, 90)), "0.80 0.89");
    }

    static void aWindowOrABareGapIsNoExitWhereADoorIs() {
        QCOMPARE(exitsWith(1.2, ""), "0.89");
        QCOMPARE(exitsWith(3, ""), "0.89");
        QCOMPARE(exitsWith(0.9, dxfSwing("A-GLAZ", {10.2, 2.4}, 0.9, 0, 0)), "0.89");
    }

    static void aDoorToAClosedYardIsNoExit() {
        const std::string yard = dxfBox("A-WALL", {{10.2, -0.2}, {15, 0}}) + dxfBox("A-WALL", {{10.2, 6}, {15, 6.2}}) +
                                 dxfSwing("A-DOOR", {10.2, 2.4}, 1, 0, 0) +
                                 "0 TEXT 8 A-ANNO 10 12 20 4 40 0.2 1 Courtyard ";
        QCOMPARE(exitsWith(1, yard + dxfBox("A-WALL", {{15, -0.2}, {15.2, 6.2}})), "0.89");
        QCOMPARE(
            exitsWith(1, yard + dxfBox("A-WALL", {{15, -0.2}, {15.2, 2}}) + dxfBox("A-WALL", {{15, 3.5}, {15.2, 6.2}})),
            "0.89 0.99");
    }

    static void theLeavesOfADoorwayAreOneExit() {
        const std::string first = dxfSwing("A-DOOR", {10.2, 2.45}, 0.8, 0, 0);
        QCOMPARE(exitsWith(1.7, first + dxfSwing("A-DOOR", {10.2, 4.05}, 0.8, 270, 0)), "0.89 1.60");
        QCOMPARE(exitsWith(1.9, first + dxfBox("A-WALL", {{10, 3.3}, {10.2, 3.4}}) +
                                    dxfSwing("A-DOOR", {10.2, 4.25}, 0.8, 270, 0)),
                 "0.89 1.60");
    }

    static void anOpenLeafIsNoDoorAcrossAPassage() {
        // A post at the hinge points across the corridor, along the leaf.
        const std::string post = dxfBox("A-WALL", {{5.85, 1.7}, {6, 2}});
        for (const std::string& leaf :
             {dxfBox("A-DOOR", {{6, 1.1}, {6.04, 2}}) + "0 ARC 8 A-DOOR 10 6 20 2 40 0.9 50 270 51 360",
              dxfBox("A-DOOR", {{6, 0.8}, {6.04, 1.7}}), std::string("0 INSERT 8 A-DOOR 2 LEAF 10 6 20 0.8")}) {
            const FlatDxf dxf{.blocks = "0 BLOCK 2 LEAF " + dxfBox("0", {{0, 0}, {0.04, 0.9}}) + " 0 ENDBLK",
                              .entities = post + leaf};
            QCOMPARE(countsIn(dxf.import()), kFlat);
        }
    }

    static void aPlausibleUnitInTheHeaderWins() {
        for (const auto& [unit_m, code] :
             {std::pair(0.0254, 1), std::pair(0.3048, 2), std::pair(0.001, 4), std::pair(0.01, 5), std::pair(1.0, 6),
              std::pair(0.9144, 10), std::pair(0.1, 14)}) {
            for (const bool has_door : {true, false}) {
                const ImportResult imported = importText("hall.dxf", hall(unit_m, code, has_door));
                QCOMPARE(imported.report.metres_per_unit, unit_m);
                VERIFY_NEAR(floorAreaM2(imported.world->scene.storeys.at(0).rooms.at(0)), 240, 1);
            }
        }
    }

    static void aUnitInTheHeaderThatGivesNoRealBuildingLoses() {
        for (const auto& [unit_m, code] :
             {std::pair(0.001, 1), std::pair(0.001, 6), std::pair(0.01, 4), std::pair(1.0, 4), std::pair(0.0254, 6)}) {
            const ImportResult imported =
                importText("office.dxf", officeDxf({.metres_per_unit = unit_m}, {.unit_code = code}));
            QCOMPARE(imported.report.metres_per_unit, unit_m);
            VERIFY_HOLDS(notesText(imported.report.assumed), "gives no plausible building");
        }
    }
};

EARSHOT_TEST(DxfCautiousTest);

}  // namespace earshot::test

#include "dxf_cautious_test.moc"
