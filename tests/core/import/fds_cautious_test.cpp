#include <fmt/core.h>

#include "core/base/files.h"
#include "core/formats/fds_geometry.h"
#include "tests/support/plan_files.h"
#include "tests/support/suite.h"

namespace earshot::test {

class FdsCautiousTest : public QObject {
    Q_OBJECT

    static constexpr const char* kTwoRooms = "2 rooms, 0 doors, 1 openings, 1 exits";

    /// A box of 10 × 6 m with an exit, and a wall with a doorway across it.
    static ImportResult twoRooms(const std::string& more) {
        return importText(
            "rooms.fds",
            "&MESH XB=0,10,0,6,0,3 /\n&VENT XB=0,0,1,2,0,2.1 SURF_ID='OPEN' /\n&OBST XB=0,10,3,3.2,0,3 /\n"
            "&HOLE XB=1,2,2.9,3.3,0,2.1 /\n&DEVC ID='hot' QUANTITY='TEMPERATURE' SETPOINT=300 /\n"
            "&DEVC ID='timer' QUANTITY='TIME' SETPOINT=60 /\n&CTRL ID='any' INPUT_ID='timer','hot' /\n" +
                more + "\n");
    }

    /// The low corner of each copy of a unit cube.
    static QString copiesOf(const std::string& multiplier) {
        QStringList corners;
        for (const FdsBox& box :
             readFdsGeometry("&MULT ID='m' " + multiplier + " /\n&MESH XB=0,1,0,1,0,1 MULT_ID='m' /").meshes) {
            corners << QString("%1,%2,%3").arg(box.plan.low.x).arg(box.plan.low.y).arg(box.heights_m.least);
        }
        return corners.join(' ');
    }

private slots:
    static void aControlledVentIsNoExit() {
        QCOMPARE(exitWidthsIn(twoRooms("&VENT XB=10,10,4,5.5,0,2.1 SURF_ID='OPEN' DEVC_ID='null' /")), "1.00 1.50");
        for (const char* vent : {"XB=10,10,4,5.5,0.3,2.1 DEVC_ID='hot'", "XB=10,10,4,5.5,0,2.1 CTRL_ID='any'",
                                 "MB='XMAX' DEVC_ID='timer'", "PBY=6 DEVC_ID='timer'", "XB=10,10,4,5.5,0.4,2.1"}) {
            QCOMPARE(countsIn(twoRooms(fmt::format("&VENT {} SURF_ID='OPEN' /", vent))), kTwoRooms);
        }
    }

    static void aVentBehindSomethingControlledOrASillIsNoExit() {
        const std::string wall = "&VENT XB=10,10,4,5.5,0,2.1 SURF_ID='OPEN' /\n&OBST XB=9.8,10,3.2,6,0,3 /\n";
        const std::string hole = "&HOLE XB=9.7,10.1,4,5.5,0,2.1 ";
        QCOMPARE(exitWidthsIn(twoRooms(wall + hole + "/")), "1.00 1.50");
        for (const std::string& rest :
             {hole + "DEVC_ID='timer' /", hole + "CTRL_ID='any' /", std::string("&HOLE XB=9.7,10.1,4,5.5,0.9,2.1 /"),
              hole + "/\n&OBST XB=9.8,10,4,5.5,0,2.1 PERMIT_HOLE=F DEVC_ID='timer' /"}) {
            QCOMPARE(exitWidthsIn(twoRooms(wall + rest)), "1.00");
        }
    }

    static void aControlledOpeningBetweenRoomsIsAShutDoorOrGlazing() {
        const char* with_door = "2 rooms, 1 doors, 1 openings, 1 exits";
        QCOMPARE(countsIn(twoRooms("&HOLE XB=5,6,2.9,3.3,0,2.1 DEVC_ID='timer' /")), with_door);
        QCOMPARE(countsIn(twoRooms("&OBST XB=1,2,3,3.2,0,2.1 PERMIT_HOLE=F DEVC_ID='timer' /")),
                 "2 rooms, 1 doors, 0 openings, 1 exits");
        QCOMPARE(countsIn(twoRooms("&HOLE XB=5,6,2.9,3.3,0,2.1 DEVC_ID='hot' /")), kTwoRooms);
        QCOMPARE(countsIn(twoRooms("&HOLE XB=5,6,2.9,3.3,0,2.1 CTRL_ID='any' /")), kTwoRooms);
        QCOMPARE(countsIn(twoRooms("&HOLE XB=4,8,2.9,3.3,0,2.1 DEVC_ID='timer' /")), kTwoRooms);
    }

    static void aHoleCutsOnlyWhatPermitsItAndANicheIsNoDoorway() {
        const std::string hole = "&HOLE XB=4,8,2.9,3.3,0,2.1 /\n";
        QCOMPARE(countsIn(twoRooms(hole + "&OBST XB=4,8,3,3.2,0,2.1 /")), "2 rooms, 0 doors, 2 openings, 1 exits");
        for (const char* rest :
             {"&OBST XB=4,8,3,3.2,0,2.1 PERMIT_HOLE=.FALSE. /", "&OBST XB=4,8,3.1,3.1,0,2.1 permit_hole=f /",
              "&OBST XB=4,8,3,3.2,0,2.1 REMOVABLE=.FALSE. /", "&GEOM XB=4,8,3,3.2,0,2.1 /"}) {
            QCOMPARE(countsIn(twoRooms(hole + rest)), kTwoRooms);
        }
        QCOMPARE(countsIn(twoRooms("&HOLE XB=5,7,2.9,3.06,0,2.1 /")), kTwoRooms);
    }

    static void ventsSideBySideAreOneExit() {
        QCOMPARE(exitWidthsIn(twoRooms("&VENT XB=0,0,2,2.8,0,2.1 SURF_ID='OPEN' /")), "1.80");
    }

    static void recordsAfterTheTailAndInJoinedFilesCount() {
        const std::string wall = "&OBST XB=5,5.2,3.2,6,0,3 /\n&HOLE XB=4.9,5.3,4,5,0,2.1 /\n";
        const char* three_rooms = "3 rooms, 0 doors, 2 openings, 1 exits";
        QCOMPARE(countsIn(twoRooms("&TAIL\n&notes on the model\n" + wall)), three_rooms);
        writeFile(scratchPath("walls.txt"), wall + "&CATF OTHER_FILES='walls.txt' /");
        QCOMPARE(countsIn(twoRooms("&CATF OTHER_FILES='walls.txt' /")), three_rooms);
        VERIFY_HOLDS(refusalOf([] { twoRooms("&CATF OTHER_FILES='lost.txt' /"); }), "'lost.txt', which is not there");
    }

    // The rules are those of READ_MULT in FDS.
    static void aMultiplierSkipsAsFdsDoes() {
        QCOMPARE(copiesOf("DX=5 DY=5 I_UPPER=1 J_UPPER=1 I_LOWER_SKIP=1 I_UPPER_SKIP=1 J_LOWER_SKIP=1 J_UPPER_SKIP=1"),
                 "0,0,0 5,0,0 0,5,0");
        QCOMPARE(copiesOf("DX=1 DY=1 I_UPPER=2 J_UPPER=1 I_LOWER_SKIP=1 I_UPPER_SKIP=1"), "0,0,0 2,0,0 0,1,0 2,1,0");
        QCOMPARE(copiesOf("DY=1 J_LOWER=-1 J_UPPER=2 J_LOWER_SKIP=1"), "0,-1,0 0,0,0");
        QCOMPARE(copiesOf("DZ=3 K_UPPER=2 K_UPPER_SKIP=1"), "0,0,6");
        QCOMPARE(copiesOf("DXB=1,1,2,2,0,0 N_LOWER=1 N_UPPER=4 N_LOWER_SKIP=2 N_UPPER_SKIP=3 I_UPPER=7"),
                 "1,2,0 4,8,0");
        QCOMPARE(copiesOf("DXB=2,2,9,9,0,0 DY=3 DX0=1 I_UPPER=1 J_UPPER=1"), "1,0,0 3,0,0 1,3,0 3,3,0");
        const ImportResult imported =
            importText("ell.fds",
                       "&MULT ID='m' DX=5 DY=5 I_UPPER=1 J_UPPER=1 I_LOWER_SKIP=1 J_LOWER_SKIP=1 /\n"
                       "&MESH XB=0,5,0,5,0,3 MULT_ID='m' /\n&VENT XB=0,0,1,2,0,2.1 SURF_ID='OPEN' /");
        VERIFY_NEAR(floorAreaM2(imported.world->scene.storeys.at(0).rooms.at(0)), 75, 0.01);
    }
};

EARSHOT_TEST(FdsCautiousTest);

}  // namespace earshot::test

#include "fds_cautious_test.moc"
