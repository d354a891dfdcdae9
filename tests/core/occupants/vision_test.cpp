#include "core/building/barriers.h"
#include "core/building/walk.h"
#include "core/occupants/perception/visible_objects.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace earshot::test {

class VisionTest : public QObject {
    Q_OBJECT

    static std::vector<Visible> scatter(const Building& building, std::mt19937& random) {
        std::vector<Visible> things;
        while (things.size() < 120) {
            const Index cell = random() % building.cells.size();
            const Box& box = building.cells[cell].bounds;
            const Vec2 at{uniform(random, box.low.x, box.high.x), uniform(random, box.low.y, box.high.y)};
            if (contains(building.cells[cell].floor, at)) {
                things.push_back(personAt(building, things.size(), {cell, at}));
                things.back().kind = random() % 4 == 0 ? VisibleKind::Sign : VisibleKind::Person;
            }
        }
        return things;
    }

    /// Every thing against the angle, the range and every wall and slab; and then against every body in view.
    static std::set<Index> byBruteForce(const SightContext& sight_context, const Eye& eye,
                                        const std::vector<Visible>& things) {
        std::vector<Visible> in_view;
        std::ranges::copy_if(things, std::back_inserter(in_view), [&](const Visible& thing) {
            const Vec2 toward = plan(thing.at - eye.at);
            return thing.number != eye.person && distance3(thing.at, eye.at) <= eye.range_m &&
                   std::abs(std::atan2(cross(eye.facing, toward), dot(eye.facing, toward))) <= eye.half_angle_rad &&
                   barriersBetween(sight_context.building, sight_context.open_doors, eye.at, thing.at) == 0 &&
                   sight_context.air.visibleFraction(eye.at, thing.at) >= 1;
        });
        std::set<Index> seen;
        for (const Visible& thing : in_view) {
            const Segment ray{plan(eye.at), plan(thing.at)};
            const auto hides = [&](const Visible& body) {
                const double along = distance(ray.from, nearestOn(ray, plan(body.at))) / ray.span();
                const double z_m = std::lerp(eye.at.z, thing.at.z, along) - body.at.z;
                return body.kind == VisibleKind::Person && distance(ray.from, plan(body.at)) < ray.span() &&
                       along > 0 && distanceTo(ray, plan(body.at)) < kBodyRadiusM && z_m >= -kHeadHeightM && z_m <= 0.2;
            };
            if (std::ranges::none_of(in_view, hides)) {
                seen.insert(thing.number);
            }
        }
        return seen;
    }

    static bool sees(const Scene& scene, Vec2 from, Vec2 to, Index storey = 0) {
        const std::shared_ptr<const World> world = prepare(scene);
        const Building& building = world->building();
        const Atmosphere air(*world->hazards, nullptr, 0);
        const Vision vision({personAt(building, 1, locate(building, storey, to - building.origin).value_or(Place{}))});
        const Eye eye = eyeOf(building, {.senses = {.sight_angle_deg = 360}}, 0,
                              locate(building, 0, from - building.origin).value_or(Place{}), {1, 0}, true, 0);
        return !vision.seen({building, world->site->sight, world->doors->open_in_alarm, air}, eye).empty();
    }

private slots:
    static void theIndexGivesWhatBruteForceDoes() {
        std::mt19937 random(11);
        Index in_other_areas = 0;
        for (int plan = 0; plan < 60; ++plan) {
            Scene scene = randomBuilding(random);
            for (Storey& storey : scene.storeys) {
                for (Door& door : storey.doors) {
                    door.state = random() % 4 == 0 ? DoorState::Shut : DoorState::Open;
                }
            }
            scene.smoke_zones = {
                {.id = "z", .storey = scene.storeys[0].id, .outline = rectangle(2, 2, 9, 9), .extinction_per_m = 0.7}};
            const std::shared_ptr<const World> world = prepare(placings()[random() % placings().size()](scene));
            const Atmosphere air(*world->hazards, nullptr, 0);
            const SightContext sight_context{world->building(), world->site->sight, world->doors->open_in_alarm, air};
            const std::vector<Visible> things = scatter(world->building(), random);
            const Vision vision(things);
            for (const Visible& own : things) {
                const Eye eye{own.at,
                              own.area,
                              directionAt(uniform(random, 0, 7)),
                              uniform(random, 0.2, 3.14),
                              uniform(random, 3, 40),
                              own.number};
                std::set<Index> seen;
                for (const Visible& thing :
                     own.kind == VisibleKind::Person ? vision.seen(sight_context, eye) : std::vector<Visible>()) {
                    QVERIFY(thing == things[thing.number]);
                    QVERIFY(seen.insert(thing.number).second);
                    in_other_areas += thing.area != own.area ? 1U : 0U;
                }
                QVERIFY2(own.kind != VisibleKind::Person || seen == byBruteForce(sight_context, eye, things),
                         qPrintable(QString("plan %1, person %2").arg(plan).arg(own.number)));
            }
        }
        QVERIFY(in_other_areas > 1000);
    }

    static void nobodySeesThroughAWallADoorASlabOrThickSmoke() {
        Scene rooms = rowOfRooms(2, 0.2);
        QVERIFY(!sees(rooms, {2, 2}, {6, 2}));
        rooms.storeys[0].doors[0].state = DoorState::Open;
        QVERIFY(sees(rooms, {2, 2}, {6, 2}));
        QVERIFY(!sees(rooms, {2, 0.5}, {6, 0.5}));
        QVERIFY(!sees(tower(2), {7, 2}, {8, 2}, 1));
        // The visibility is 3 / K.
        Scene smoky = hall(20, 4, 1);
        smoky.smoke_zones = {{.id = "z", .outline = rectangle(0, 0, 20, 4), .extinction_per_m = 0.5}};
        QVERIFY(sees(smoky, {1, 2}, {6.9, 2}));
        QVERIFY(!sees(smoky, {1, 2}, {7.1, 2}));
    }

    static void aLineInsideAThickWallIsNotLetOutByAnotherRoomsDoor() {
        Scene scene = flat({{.id = "a", .outline = rectangle(0, 0, 4, 4)},
                            {.id = "b", .outline = rectangle(4.5, 0, 9, 4)},
                            {.id = "c", .outline = rectangle(0, 4.2, 4, 8)},
                            {.id = "d", .outline = rectangle(4.5, 4.2, 9, 8)}},
                           {{.id = "c-d", .from = {4.25, 4.4}, .to = {4.25, 5.6}, .state = DoorState::Open}});
        QVERIFY(!sees(scene, {3.6, 2}, {4.7, 7}));
        QVERIFY(sees(scene, {2, 5}, {7, 5}));
    }

    static void aSightZoneEndsAtWallsAndInSmoke() {
        Scene scene = hall(20, 4, 1);
        scene.smoke_zones = {{.id = "z", .outline = rectangle(5, 0, 20, 4)}};
        const std::shared_ptr<const World> world = prepare(scene);
        const Atmosphere air(*world->hazards, nullptr, 0);
        const Vec2 at = Vec2{1, 1} - world->building().origin;
        const std::vector<Vec2> edge =
            sightZoneOf({world->building(), world->site->sight, world->doors->open_in_alarm, air}, {raised(at, 1.5), 0},
                        toRadians(90));
        QCOMPARE(edge.size(), 3U);
        VERIFY_NEAR(distance(edge[0], at), 1, 0.02);
        VERIFY_NEAR(distance(edge[1], at), 4 + 3, 0.3);
        VERIFY_NEAR(distance(edge[2], at), 3, 0.02);
    }
};

EARSHOT_TEST(VisionTest);

}  // namespace earshot::test

#include "vision_test.moc"
