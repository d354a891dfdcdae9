#include "core/fire/fire.h"
#include "core/fire/smoke_flow.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class SmokeTest : public QObject {
    Q_OBJECT

    struct Burnt {
        std::shared_ptr<const World> world;
        std::vector<SmokeColumn> smoke_field;
        double vented_soot_kg = 0;
        double vented_odour_kg = 0;

        double sumOver(Index room, const std::function<double(const Tile&, const SmokeColumn&)>& part) const {
            double sum = 0;
            for (Index i = 0; i < smoke_field.size(); ++i) {
                const Tile& tile = world->hazards->grid->tiles()[i];
                sum += room == kNone || tile.space == room ? part(tile, smoke_field[i]) : 0;
            }
            return sum;
        }
        double sootKg(Index room = kNone) const {
            return sumOver(room, [](const Tile& tile, const SmokeColumn& column) {
                return (tile.area_m2 * column.layer_m * column.layer_per_m + tile.volumeM3() * column.mixed_per_m) /
                       kMassExtinctionM2PerKg;
            });
        }
    };

    /// Every door is open by the same share.
    static Burnt burn(const Scene& scene, int seconds, double open_share = 1) {
        const std::shared_ptr<const World> world = prepare(scene);
        SmokeFlow flow(world->hazards->grid);
        const std::vector<double> shares(world->building().portals.size(), open_share);
        for (Tick tick = 0; tick < seconds * kTicksPerSecond; tick += SmokeFlow::kPeriod) {
            flow.advance(world->hazards->fires, shares, toSeconds(tick));
        }
        return {world, flow.smokeField().columns, flow.ventedSootKg(), flow.ventedOdourKg()};
    }

private slots:
    static void aFireReachesAMegawattAtItsNominalTime() {
        for (const auto& [growth, time_s] :
             {std::pair{Growth::Slow, 600}, {Growth::Medium, 300}, {Growth::Fast, 150}, {Growth::Ultrafast, 75}}) {
            const Fire fire{.start_s = 10, .growth = growth};
            VERIFY_NEAR(hrrKw(fire, 10 + time_s), 1055, 3);
            VERIFY_NEAR(hrrKw(fire, 10 + 2 * time_s), 4 * hrrKw(fire, 10 + time_s), 1e-6);
            QVERIFY(hrrKw(fire, 9) == 0);
            QVERIFY(hrrKw(fire, 1e4) == fire.peak_kw);
        }
    }

    static void sootAndOdourAreConservedInAnyBuilding() {
        std::mt19937 random(3);
        for (int i = 0; i < 25; ++i) {
            Scene scene = randomBuilding(random);
            scene.fires = {{.id = "f",
                            .storey = scene.storeys[0].id,
                            .at = {0.5, 0.5},
                            .growth = Growth::Ultrafast,
                            .peak_kw = 1e5}};
            const Burnt burnt = burn(placings()[random() % placings().size()](scene), 90, i % 3 == 0 ? 0.01 : 1);
            const double made_kg = hrrKw(scene.fires[0], 90) * 90 / 3 / 20000 * 0.07;
            VERIFY_NEAR(burnt.sootKg() + burnt.vented_soot_kg, made_kg, 1e-3 * made_kg);
            VERIFY_NEAR(burnt.sumOver(kNone,
                                      [](const Tile& tile, const SmokeColumn& column) {
                                          return tile.volumeM3() * column.odour_kg_per_m3;
                                      }) +
                            burnt.vented_odour_kg,
                        made_kg, 1e-3 * made_kg);
            QVERIFY(std::ranges::all_of(burnt.smoke_field, [](const SmokeColumn& column) {
                return column.layer_m >= 0 && column.layer_per_m >= 0 && column.mixed_per_m >= 0 &&
                       column.odour_kg_per_m3 >= 0;
            }));
        }
    }

    // The fire is hot enough for its layer to stay apart from the air, as a two-zone model assumes.
    static void aRoomFillsAboutAsATwoZoneModelDoes() {
        constexpr double kHeightM = 6;
        constexpr double kAreaM2 = 15 * 15;
        Scene scene = flat({{.id = "room", .outline = rectangle(0, 0, 15, 15)}});
        scene.storeys[0].height_m = kHeightM;
        scene.fires = {{.id = "f", .at = {7.5, 7.5}, .growth = Growth::Ultrafast, .peak_kw = 1000}};
        double expected_m = 0;
        for (int second = 1; second <= 180; ++second) {
            // The plume of NFPA 92, with no loss of heat.
            const double convected_kw = 0.65 * hrrKw(scene.fires[0], second - 0.5);
            expected_m +=
                ((0.071 * std::cbrt(convected_kw) * std::pow(kHeightM - expected_m, 5.0 / 3) + 0.0018 * convected_kw) /
                     1.2 +
                 convected_kw / 353) /
                kAreaM2;
            if (second % 60 == 0) {
                const double depth_m = burn(scene, second).sumOver(0, [](const Tile& tile, const SmokeColumn& column) {
                    return tile.area_m2 * column.layer_m;
                }) / kAreaM2;
                qInfo() << second << "s: the layer is" << depth_m << "m deep, against" << expected_m;
                // Once it is below people's heads it runs ahead, as docs/fire.md says, and must only not lag.
                QVERIFY(depth_m > 0.8 * expected_m);
                QVERIFY(depth_m < 1.2 * expected_m || kHeightM - expected_m < 2);
            }
        }
    }

    static void smokeLeaksSlowlyPastAShutDoorAndNeverThroughAWall() {
        Scene scene = rowOfRooms(3, 0.2);
        scene.storeys[0].doors.erase(scene.storeys[0].doors.begin() + 1);
        scene.fires = {{.id = "f", .at = {1, 1}}};
        const Burnt open = burn(scene, 120);
        const Burnt shut = burn(scene, 120, 0.01);
        QVERIFY(shut.sootKg(1) > 0);
        QVERIFY(shut.sootKg(1) < open.sootKg(1) / 5);
        QVERIFY(open.sootKg(2) == 0);
        QVERIFY(shut.sootKg(2) == 0);
    }

    // The layer runs along a corridor far ahead of the smell, and sheds soot there.
    static void sootSpreadsAlikeWithAndWithoutMonoxide() {
        Scene scene = flat({{.id = "corridor", .outline = rectangle(0, 0, 120, 2)}});
        scene.fires = {{.id = "f", .at = {1, 1}, .growth = Growth::Ultrafast}};
        const Burnt with = burn(scene, 150);
        scene.fires[0].monoxide_yield = 0;
        const Burnt without = burn(scene, 150);
        QVERIFY(with.sootKg() > 0);
        for (Index i = 0; i < with.smoke_field.size(); ++i) {
            VERIFY_NEAR(without.smoke_field[i].mixed_per_m, with.smoke_field[i].mixed_per_m, 1e-5);
        }
    }

    static void smokeGoesUpAStairSoonerThanDown() {
        Scene scene = tower(3);
        scene.fires = {{.id = "f", .storey = "s1", .at = {8, 2}}};
        const Burnt burnt = burn(scene, 150);
        QVERIFY(burnt.sootKg(2) > 0.1 * burnt.sootKg());
        QVERIFY(burnt.sootKg(0) < burnt.sootKg(2) / 5);
    }

    static void turningOrMovingAPlanChangesNothing() {
        Scene scene = rowOfRooms(3, 0.2);
        scene.fires = {{.id = "f", .at = {1.3, 1.4}}};
        const double expected_kg = burn(scene, 120).sootKg(2);
        for (const Placing& placing : placings()) {
            VERIFY_NEAR(burn(placing(scene), 120).sootKg(2), expected_kg, 0.05 * expected_kg);
        }
    }
};

EARSHOT_TEST(SmokeTest);

}  // namespace earshot::test

#include "smoke_test.moc"
