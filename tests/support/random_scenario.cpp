#include "tests/support/random_scenario.h"

#include "core/assessment/control/zoning.h"
#include "core/project/catalogue_use.h"

namespace earshot::test {
namespace {

constexpr std::array kLinings{"gypsum-board", "concrete", "steel-sheet", "glass-fibre"};

class ScenarioMaker {
public:
    explicit ScenarioMaker(std::mt19937& random) : random_(random), scene_(randomBuilding(random)) {
        for (const Storey& storey : scene_.storeys) {
            std::ranges::transform(storey.rooms, std::back_inserter(rooms_), &Room::id);
        }
    }

    Scene make() {
        addAlarmSystem();
        addLandmarks();
        addDoorChanges();
        addHazards();
        addFireProtection();
        addGroups();
        scene_.settings = {.seed = random_() % 1000,
                           .duration_s = 150,
                           .flow = oneIn(2) ? Flow::Design : Flow::Observed,
                           .emotion = oneIn(4)};
        if (!scene_.hasInitiators() && oneIn(2)) {
            scene_.settings.detection_s = uniform(random_, 0, 30);
        }
        scene_.viewpoints = {{.id = "overview", .storey = scene_.storeys.back().id, .target = {5, 5, 1}}};
        scene_.units = scene_.alarms.size() % 2 == 0 ? UnitSystem::Imperial : UnitSystem::Metric;
        addZones();
        addCircuits();
        addCompartments();
        addMobility();
        addVerticalMovement();
        addVoiceAlarm();
        addRoomDetails();
        addDocuments();
        return std::move(scene_);
    }

private:
    struct Spot {
        std::string storey;
        Vec2 at;
    };

    bool oneIn(unsigned count) { return random_() % count == 0; }

    template <class List>
    auto& anyOf(List& list) {
        return list[random_() % list.size()];
    }

    /// Near a corner of one of the first rooms of a storey, clear of any column or stair.
    Spot spot() {
        const Storey& storey = anyOf(scene_.storeys);
        const Room& room = storey.rooms[random_() % std::min<Index>(2, storey.rooms.size())];
        return {storey.id, room.outline[0] + Vec2{4.9, oneIn(2) ? 0.7 : 4.9}};
    }

    static Ring squareAround(Vec2 middle, double half_m) {
        return rectangle(middle.x - half_m, middle.y - half_m, middle.x + half_m, middle.y + half_m);
    }

    /// Adds up to `most` objects, each with an id and a storey, which `finish` completes from a spot.
    template <class Object, class Finish>
    void addSome(std::vector<Object>& objects, unsigned most, const Finish& finish) {
        for (auto count = random_() % (most + 1); count > 0; --count) {
            const Spot place = spot();
            Object object{.id = unusedId(objects, "thing"), .storey = place.storey};
            finish(object, place.at);
            objects.push_back(std::move(object));
        }
    }

    template <class Object>
    void addSome(std::vector<Object>& objects, unsigned most) {
        addSome(objects, most, [](Object& object, Vec2 at) { object.at = at; });
    }

    void addAlarmSystem() {
        addSome(scene_.alarms, 2, [this](Alarm& alarm, Vec2 at) {
            alarm.at = at;
            alarm.level_dba = 105;
            alarm.sound = lowSquare();
            alarm.strobe_cd = oneIn(3) ? std::optional(177.0) : std::nullopt;
        });
        if (oneIn(2)) {
            addSome(scene_.detectors, 2, [this](Detector& detector, Vec2 at) {
                detector.at = at;
                detector.kind = static_cast<DetectorKind>(random_() % Names<DetectorKind>::kNames.size());
                detector.to = detector.kind == DetectorKind::Beam ? std::optional(at - Vec2{4, 0}) : std::nullopt;
            });
            addSome(scene_.call_points, 1);
        }
    }

    void addZones() {
        if (oneIn(2)) {
            return;
        }
        scene_.zones = {{.id = "one"}, {.id = "two"}};
        for (const std::string& room : rooms_) {
            anyOf(scene_.zones).rooms.push_back(room);
        }
        scene_.cause_and_effect = matrixFor(scene_, static_cast<EvacuationStrategy>(random_() % 3), 30);
        if (oneIn(3)) {
            CauseAndEffect& row = anyOf(scene_.cause_and_effect);
            row.count = 2;
            row.signal = static_cast<AlarmSignal>(random_() % 2);
        }
    }

    /// Some cables are too long for their alarms.
    void addCircuits() {
        if (scene_.alarms.empty() || oneIn(2)) {
            return;
        }
        const Spot place = spot();
        scene_.panel = ControlPanel{.storey = place.storey, .at = place.at};
        Circuit& circuit = scene_.circuits.emplace_back(
            Circuit{.id = "circuit", .wiring_class = static_cast<CircuitClass>(random_() % 2)});
        for (Alarm& alarm : scene_.alarms) {
            circuit.devices.push_back(alarm.id);
            if (oneIn(2)) {
                alarm = {.id = alarm.id, .storey = alarm.storey, .at = alarm.at};
                alarm.product = oneIn(2) ? "spectralert-p2" : "sounder-beacon";
            }
        }
        if (oneIn(3)) {
            circuit.lengths_m.assign(circuit.devices.size(), std::round(uniform(random_, 10, 500)));
        }
    }

    void addLandmarks() {
        addSome(scene_.points, 3);
        addSome(scene_.refuges, 2);
        addSome(scene_.signs, 1);
        addSome(scene_.lifts, 1);
        addSome(scene_.railings, 2, [this](Railing& railing, Vec2 at) {
            // Some cut their room in two.
            railing.from = {at.x - 0.45, at.y - (oneIn(2) ? 6 : 1)};
            railing.to = {at.x - 0.45, at.y + (oneIn(2) ? 6 : 1)};
        });
        addSome(scene_.obstacles, 1,
                [](Obstacle& obstacle, Vec2 at) { obstacle.outline = squareAround(at - Vec2{2.2, 0}, 0.25); });
        if (!scene_.obstacles.empty() && oneIn(2)) {
            const Obstacle& trolley = scene_.obstacles[0];
            scene_.triggers = {{.id = "push",
                                .storey = trolley.storey,
                                .outline = squareAround(trolley.outline[0], 1.5),
                                .touching = trolley.id,
                                .moves_by = Vec2{2.2, 0},
                                .starts_alarm = oneIn(2)}};
        }
        if (oneIn(3)) {
            scene_.safe_zones = {{.id = "car-park", .storey = "s0", .outline = rectangle(0, -16, 8, -8)}};
        }
    }

    void addDoorChanges() {
        for (Storey& storey : scene_.storeys) {
            for (Door& door : storey.doors) {
                door.self_closing = !oneIn(5);
                door.released_by_alarm = door.self_closing && oneIn(6);
                door.state = door.released_by_alarm ? DoorState::Open : door.state;
            }
        }
        for (auto count = random_() % 3; count > 0; --count) {
            if (std::vector<Door>& doors = anyOf(scene_.storeys).doors; !doors.empty()) {
                anyOf(doors).changes.push_back(
                    {std::round(uniform(random_, 1, 60)), static_cast<DoorState>(random_() % 4)});
            }
        }
    }

    void addHazards() {
        addSome(scene_.fires, 1, [this](Fire& fire, Vec2 at) {
            fire.at = at;
            if (oneIn(3)) {
                fire.hrr_kw = {
                    {0, 0}, {uniform(random_, 0, 60), uniform(random_, 10, 3000)}, {100, oneIn(2) ? 0.0 : 500.0}};
                fire.height_m = uniform(random_, 0, 1);
                fire.area_m2 = uniform(random_, 0.05, 3);
                fire.cyanide_yield = 0.002;
            } else {
                fire.growth = static_cast<Growth>(random_() % 4);
            }
            fire.out_s = oneIn(3) ? std::optional(60.0) : std::nullopt;
        });
        addSome(scene_.smoke_zones, oneIn(3) ? 1 : 0, [this](SmokeZone& zone, Vec2 at) {
            zone.outline = squareAround(at, 2);
            zone.co_ppm = 20000;
            zone.start_s = uniform(random_, 0, 40);
        });
        if (oneIn(2)) {
            scene_.earthquakes = {{.id = "quake", .start_s = uniform(random_, 0, 20), .damage_after_s = 2}};
            addSome(scene_.debris, 3, [](Debris& debris, Vec2 at) { debris.outline = squareAround(at, 1); });
        }
    }

    void addFireProtection() {
        addSome(scene_.probes, 2);
        addSome(scene_.sprinklers, 2);
        addSome(scene_.vents, 2, [this](Vent& vent, Vec2 at) {
            vent.at = at;
            vent.kind = static_cast<VentKind>(random_() % 3);
            vent.flow_m3_per_s = vent.kind == VentKind::Natural ? 0 : uniform(random_, 0.1, 5);
            vent.height_m = oneIn(2) ? std::optional(uniform(random_, 0, 2.4)) : std::nullopt;
            vent.start_s = oneIn(2) ? std::optional(uniform(random_, 0, 60)) : std::nullopt;
        });
        addSome(scene_.windows, 2, [this](Window& window, Vec2 at) {
            window.from = {at.x - 4.9, at.y - 0.4};
            window.to = {at.x - 4.9, at.y + 0.4};
            window.state = oneIn(2) ? WindowState::Open : WindowState::Shut;
            window.breaks_c = uniform(random_, 100, 500);
        });
        for (Storey& storey : scene_.storeys) {
            storey.lining = std::string(anyOf(kLinings));
            for (Door& door : storey.doors) {
                door.smoke_seals = oneIn(4);
                door.fire_rating_min = oneIn(4) ? std::optional(uniform(random_, 1, 30)) : std::nullopt;
            }
        }
    }

    void addGroups() {
        const auto add = [this](const std::string& id, int count) -> Group& {
            return scene_.groups.emplace_back(
                Group{.id = id,
                      .rooms = rooms_,
                      .count = count,
                      .ages = {{30, 1}, {85, 1}},
                      .aware = oneIn(2),
                      .pre_movement_s = Distribution{Distribution::Kind::Uniform, 0, 20}});
        };
        Group& visitors = add("visitors", 6);
        visitors.knowledge = oneIn(2) ? Familiarity::Partial : Familiarity::Complete;
        visitors.role = oneIn(3) ? Role::Follower : Role::Independent;
        visitors.tries_lifts = scene_.lifts.empty() ? 0 : 0.5;
        if (!scene_.points.empty()) {
            visitors.activity = Activity::Visiting;
            visitors.via = {anyOf(scene_.points).id};
        }
        Group& sleepers = add("sleepers", 2);
        sleepers.asleep = true;
        sleepers.aware = false;
        sleepers.pre_movement_s.reset();
        Group& patients = add("patients", 2);
        patients.wheelchair = true;
        patients.personality.identity = Identity::Patient;
        Group& staff = add("staff", 2);
        staff.sweeps = oneIn(2) ? rooms_ : std::vector<std::string>();
        staff.assists = oneIn(2);
        staff.assist_s = staff.knock_s = 3;
        staff.personality.identity = oneIn(2) ? Identity::Nurse : Identity::None;
        if (oneIn(3)) {
            add("children", 2).speed_mps = Distribution{.first = 0.8};
            Group& parents = add("parents", 1);
            parents.personality.identity = Identity::Parent;
            parents.personality.children = "children";
        }
    }

    void addCompartments() {
        if (oneIn(2)) {
            return;
        }
        scene_.compartments = {{.id = "first", .smoke_seals = oneIn(2)}, {.id = "second", .fire_rating_min = 1}};
        for (const std::string& room : rooms_) {
            if (!oneIn(5)) {
                anyOf(scene_.compartments).rooms.push_back(room);
            }
        }
        scene_.compartments[0].capacity = oneIn(2) ? std::optional(2) : std::nullopt;
        for (Refuge& refuge : scene_.refuges) {
            refuge.capacity = oneIn(2) ? std::optional(1) : std::nullopt;
        }
        for (Group& group : scene_.groups) {
            group.goal = oneIn(3) ? Goal::Outside : Goal::NextCompartment;
        }
    }

    void addMobility() {
        Group& patients = scene_.groups[indexOf(scene_.groups, "patients")];
        if (oneIn(2)) {
            patients.wheelchair = false;
            patients.mobility = static_cast<Mobility>(random_() % Names<Mobility>::kNames.size());
            patients.needs_help = patients.mobility == Mobility::Bed || oneIn(2);
            patients.evacuation_chair = patients.mobility != Mobility::Walking && oneIn(2);
        }
        Group& staff = scene_.groups[indexOf(scene_.groups, "staff")];
        staff.priority = static_cast<EvacuationPriority>(random_() % Names<EvacuationPriority>::kNames.size());
        for (auto steps = staff.assists ? random_() % 4 : 0; steps > 0; --steps) {
            staff.procedure.push_back({static_cast<StaffAction>(random_() % Names<StaffAction>::kNames.size())});
        }
        scene_.groups[0].party_size = oneIn(2) ? std::optional(3) : std::nullopt;
    }

    void addVerticalMovement() {
        if (scene_.storeys.size() > 1 && oneIn(2)) {
            const Spot place = spot();
            Lift& lift = scene_.lifts.emplace_back(Lift{.id = "evacuation",
                                                        .at = scene_.storeys[0].rooms[0].outline[0] + Vec2{4.9, 0.7},
                                                        .capacity = oneIn(2) ? 3 : 21,
                                                        .priority = {place.storey}});
            std::ranges::transform(scene_.storeys, std::back_inserter(lift.serves), &Storey::id);
            for (Group& group : scene_.groups) {
                group.uses_lifts = oneIn(2);
            }
        }
        for (Stair& stair : scene_.stairs) {
            stair.kind = oneIn(3) ? static_cast<StairKind>(random_() % 3) : StairKind::Stair;
            stair.runs =
                stair.kind == StairKind::Escalator ? static_cast<EscalatorDirection>(random_() % 3) : stair.runs;
        }
    }

    void addVoiceAlarm() {
        if (scene_.alarms.empty() || !oneIn(3)) {
            return;
        }
        const std::vector<Door>& doors = scene_.storeys[0].doors;
        const auto exit = std::ranges::find(doors, true, &Door::exit);
        for (Alarm& alarm : scene_.alarms) {
            Speech speech{.instruction = oneIn(5) ? Instruction::Wait : Instruction::Leave};
            speech.exit = speech.instruction == Instruction::Leave && exit != doors.end() && oneIn(2) ? exit->id : "";
            speech.attention_tone = oneIn(2) ? std::optional(lowSquare()) : std::nullopt;
            alarm = {.id = alarm.id,
                     .storey = alarm.storey,
                     .at = alarm.at,
                     .product = "horn-loudspeaker",
                     .tap_w = 15,
                     .delay_ms = oneIn(2) ? 0.0 : 80};
            alarm.sound.emplace(speech);
        }
        for (Circuit& circuit : scene_.circuits) {
            circuit.line_v = oneIn(2) ? 25 : 100;
        }
        anyOf(scene_.groups).voice_pre_movement_s = Distribution{.first = 5};
    }

    void addRoomDetails() {
        for (Obstacle& obstacle : scene_.obstacles) {
            obstacle.height_m = uniform(random_, 0.5, 3);
        }
        for (Window& window : scene_.windows) {
            window.glazing = oneIn(2) ? std::optional<Construction>("single-glazing") : std::nullopt;
        }
        Room& room = anyOf(anyOf(scene_.storeys).rooms);
        if (oneIn(4)) {
            room.sloping_ceiling =
                SlopingCeiling{.eaves_m = 2.1, .rises_toward_deg = uniform(random_, 0, 360), .ridged = oneIn(2)};
        }
        if (oneIn(4)) {
            room.reverberation_s = OctaveValues{{uniform(random_, 0.4, 2)}};
        }
    }

    /// A revision that had a device where there is none now.
    void addDocuments() {
        const Spot place = spot();
        scene_.documents.paper = static_cast<PaperSize>(random_() % Names<PaperSize>::kNames.size());
        scene_.documents.symbols = static_cast<SymbolSet>(random_() % Names<SymbolSet>::kNames.size());
        scene_.documents.revisions = {{.name = "A", .devices = {{"X9", place.storey, place.at, "a sounder"}}}};
        scene_.documents.text.strategy = "Some text.\n- An item.";
    }

    std::mt19937& random_;
    Scene scene_;
    std::vector<std::string> rooms_;
};

}  // namespace

Scene randomScenario(std::mt19937& random) {
    return ScenarioMaker(random).make();
}

}  // namespace earshot::test
