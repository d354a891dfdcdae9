#include "tests/support/scenes.h"

#include <numbers>

#include <fmt/core.h>

#include "core/project/file/catalogue_files.h"
#include "core/project/file/project_file.h"
#include "core/project/tags.h"
#include "core/simulation/library.h"
#include "tests/support/suite.h"

namespace earshot::test {
namespace {

/// Fills 3 m each way from `corner`, and has both of its ends on the low-Y side.
Stair uStair(int from, Vec2 corner) {
    const auto at = [corner](double x, double y, double rise) { return raised(corner + Vec2{x, y}, rise); };
    return {.id = fmt::format("stair{}", from),
            .bottom = fmt::format("s{}", from),
            .top = fmt::format("s{}", from + 1),
            .width_m = 1.2,
            .path = {at(0.6, 0, 0), at(0.6, 1.8, 1.5), at(0.6, 2.4, 1.5), at(2.4, 2.4, 1.5), at(2.4, 1.8, 1.5),
                     at(2.4, 0, 3)}};
}

constexpr double kBayM = 6;

Room randomRoom(std::mt19937& random, std::string id, Vec2 low, double size_m, bool keep_clear) {
    Room room{.id = std::move(id), .outline = rectangle(low.x, low.y, low.x + size_m, low.y + size_m)};
    const Vec2 centre = low + Vec2{uniform(random, 2.2, 3.3), uniform(random, 2.2, 3.3)};
    const int sides = keep_clear ? 0 : std::array{0, 3, 4, 12}.at(random() % 4);
    if (sides > 0) {
        const double radius_m = uniform(random, 0.15, 1.1);
        const double start_rad = uniform(random, 0, 6);
        Ring& column = room.holes.emplace_back();
        for (int i = 0; i < sides; ++i) {
            column.push_back(centre + directionAt(start_rad + 2 * std::numbers::pi * i / sides) * radius_m);
        }
    }
    return room;
}

/// A door somewhere in the wall that starts at `start`; sometimes right in the corner.
Door randomDoor(std::mt19937& random, std::string id, Vec2 start, Vec2 along, double size_m) {
    const double width_m = uniform(random, 0.65, 2.6);
    const double offset_m = random() % 4 == 0 ? 0 : uniform(random, 0, size_m - width_m);
    return {.id = std::move(id),
            .from = start + along * offset_m,
            .to = start + along * (offset_m + width_m),
            .state = random() % 2 == 0 ? DoorState::Open : DoorState::Shut};
}

Storey randomStorey(std::mt19937& random, int level, int columns, int rows) {
    const double wall_m = std::array{0.0, 0.05, 0.2, 0.5}.at(random() % 4);
    const double size_m = kBayM - wall_m;
    Storey storey{.id = fmt::format("s{}", level), .elevation_m = 3.0 * level};
    for (int i = 0; i < columns * rows; ++i) {
        const int row = i / columns;
        const Vec2 low{kBayM * (i % columns), kBayM * row};
        const std::string id = fmt::format("r{}-{}", level, i);
        storey.rooms.push_back(randomRoom(random, id, low, size_m, i == 0));
        // Each room joins the one to its west or its south, or both, so all are connected.
        const bool west = low.x > 0 && (low.y == 0 || random() % 2 == 0);
        if (west) {
            storey.doors.push_back(randomDoor(random, id + "-west", low - Vec2{wall_m / 2, 0}, {0, 1}, size_m));
        }
        if (low.y > 0 && (!west || random() % 2 == 0)) {
            storey.doors.push_back(randomDoor(random, id + "-south", low - Vec2{0, wall_m / 2}, {1, 0}, size_m));
        }
        if (level == 0 && low.y == 0 && (i == columns - 1 || random() % 3 == 0)) {
            storey.doors.push_back(randomDoor(random, id + "-exit", low - Vec2{0, wall_m / 2}, {1, 0}, size_m));
            storey.doors.back().exit = true;
        }
    }
    return storey;
}

}  // namespace

void saveScene(const Scene& scene, const std::filesystem::path& file, const Catalogue& installed) {
    saveProject({scene}, file, installed);
}

void saveScene(const Scene& scene, const std::filesystem::path& file) {
    saveScene(scene, file, installedCatalogue());
}

Ring rectangle(double x0, double y0, double x1, double y1) {
    return {{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}};
}

Scene flat(std::vector<Room> rooms, std::vector<Door> doors) {
    Scene scene;
    scene.storeys = {{.id = "ground", .rooms = std::move(rooms), .doors = std::move(doors)}};
    return scene;
}

Scene hall(double length_m, double width_m, double exit_width_m) {
    return flat({{.id = "hall", .outline = rectangle(0, 0, length_m, width_m)}},
                {{.id = "out",
                  .from = {length_m, (width_m - exit_width_m) / 2},
                  .to = {length_m, (width_m + exit_width_m) / 2},
                  .exit = true}});
}

Scene squareHall(int people) {
    const double side_m = std::sqrt(people);
    const Range door_m{side_m / 2 - 1, side_m / 2 + 1};
    Scene scene = flat({{.id = "hall", .outline = rectangle(0, 0, side_m, side_m)}},
                       {{.id = "south", .from = {door_m.least, 0}, .to = {door_m.most, 0}, .exit = true},
                        {.id = "north", .from = {door_m.least, side_m}, .to = {door_m.most, side_m}, .exit = true},
                        {.id = "west", .from = {0, door_m.least}, .to = {0, door_m.most}, .exit = true},
                        {.id = "east", .from = {side_m, door_m.least}, .to = {side_m, door_m.most}, .exit = true}});
    scene.groups = {crowd({"hall"}, people, 1)};
    scene.groups[0].speed_mps = Distribution{Distribution::Kind::Uniform, 0.97, 1.62};
    return scene;
}

Scene rowOfRooms(int count, double wall_m) {
    Scene scene = flat({});
    for (int i = 0; i < count; ++i) {
        const double x = i * (4 + wall_m);
        scene.storeys[0].rooms.push_back({.id = fmt::format("r{}", i), .outline = rectangle(x, 0, x + 4, 4)});
        scene.storeys[0].doors.push_back({.id = fmt::format("d{}", i),
                                          .from = {x + 4 + wall_m / 2, 1.5},
                                          .to = {x + 4 + wall_m / 2, 2.5},
                                          .exit = i + 1 == count});
    }
    return scene;
}

Scene tower(int storeys) {
    Scene scene;
    for (int i = 0; i < storeys; ++i) {
        scene.storeys.push_back({.id = fmt::format("s{}", i),
                                 .elevation_m = 3.0 * i,
                                 .rooms = {{.id = fmt::format("floor{}", i), .outline = rectangle(0, 0, 10, 8)}}});
        if (i > 0) {
            scene.stairs.push_back(uStair(i - 1, {0, 5}));
        }
    }
    scene.storeys[0].doors.push_back({.id = "out", .from = {10, 1}, .to = {10, 2.2}, .exit = true});
    return scene;
}

Scene stairBetweenRooms() {
    Scene scene;
    scene.storeys = {{.id = "s0",
                      .rooms = {{.id = "below", .outline = rectangle(0, 0, 4, 4)}},
                      .doors = {{.id = "out", .from = {0, 1}, .to = {0, 2}, .exit = true},
                                {.id = "foot", .from = {4, 1.5}, .to = {4, 2.5}}}},
                     {.id = "s1",
                      .elevation_m = 3,
                      .rooms = {{.id = "above", .outline = rectangle(10, 0, 14, 4)}},
                      .doors = {{.id = "head", .from = {10, 1.5}, .to = {10, 2.5}}}}};
    scene.stairs = {{.id = "flight", .bottom = "s0", .top = "s1", .path = {{4.1, 2, 0}, {9.9, 2, 3}}}};
    return scene;
}

Scene randomBuilding(std::mt19937& random) {
    const auto count = [&random](unsigned most) { return static_cast<int>(1 + random() % most); };
    const int storeys = count(3);
    const int columns = count(4);
    const int rows = count(3);
    Scene scene;
    for (int level = 0; level < storeys; ++level) {
        scene.storeys.push_back(randomStorey(random, level, columns, rows));
        if (level > 0) {
            scene.stairs.push_back(uStair(level - 1, {1.2, 1.5}));
        }
    }
    return scene;
}

Alarm toneAlarm(Vec2 at, double tone_hz, double level_db, std::string storey) {
    return {.id = "alarm",
            .storey = std::move(storey),
            .at = at,
            .height_m = 1.5,
            .level_db = level_db,
            .sound = Tone{.tone_hz = tone_hz}};
}

Group walkers(std::vector<Vec2> at, double speed_mps, std::string storey) {
    return {.id = "walkers",
            .storey = std::move(storey),
            .at = std::move(at),
            .aware = true,
            .speed_mps = Distribution{.first = speed_mps},
            .pre_movement_s = Distribution{}};
}

Group crowd(std::vector<std::string> rooms, int count, double speed_mps) {
    return {.id = "crowd",
            .rooms = std::move(rooms),
            .count = count,
            .aware = true,
            .speed_mps = Distribution{.first = speed_mps},
            .pre_movement_s = Distribution{}};
}

Group bystanders(std::string id, std::vector<Vec2> at) {
    return {.id = std::move(id),
            .at = std::move(at),
            .hearing = HearingShares{1, 0, 0, 0},
            .speed_mps = Distribution{.first = 1.25},
            .pre_movement_s = Distribution{}};
}

Scene Placing::operator()(Scene scene) const {
    const auto move = [this](Ring& points) { std::ranges::transform(points, points.begin(), *this); };
    for (Storey& storey : scene.storeys) {
        for (Room& room : storey.rooms) {
            move(room.outline);
            move(room.beds);
            std::ranges::for_each(room.holes, move);
            std::ranges::for_each(room.voids, move);
        }
        for (Door& door : storey.doors) {
            door.from = (*this)(door.from);
            door.to = (*this)(door.to);
        }
    }
    for (Stair& stair : scene.stairs) {
        for (Vec3& point : stair.path) {
            point = raised((*this)(plan(point)), point.z);
        }
    }
    const auto move_each = [this](auto& objects) {
        for (auto& object : objects) {
            object.at = (*this)(object.at);
        }
    };
    move_each(scene.fires);
    move_each(scene.probes);
    move_each(scene.vents);
    move_each(scene.sprinklers);
    move_each(scene.call_points);
    for (Window& window : scene.windows) {
        window.from = (*this)(window.from);
        window.to = (*this)(window.to);
    }
    for (Detector& detector : scene.detectors) {
        detector.at = (*this)(detector.at);
        detector.to = detector.to ? std::optional((*this)(*detector.to)) : std::nullopt;
    }
    for (Alarm& alarm : scene.alarms) {
        alarm.at = (*this)(alarm.at);
        if (alarm.facing_deg) {
            alarm.facing_deg =
                std::fmod((mirrored ? 180 - *alarm.facing_deg : *alarm.facing_deg) + toDegrees(angle_rad), 360);
        }
    }
    for (Group& group : scene.groups) {
        move(group.at);
    }
    move_each(scene.points);
    move_each(scene.refuges);
    move_each(scene.signs);
    return scene;
}

std::vector<Placing> placings() {
    return {{},
            {.angle_rad = 0.6},
            {.angle_rad = std::numbers::pi / 2, .mirrored = true},
            {4.1, true, {512345.678, 5432109.876}}};
}

PersonalityProfile personalityOf(const std::array<double, 5>& traits, Identity identity) {
    const auto fixed = [&traits](Index trait) { return Distribution{.first = traits[trait]}; };
    return {.openness = fixed(0),
            .conscientiousness = fixed(1),
            .extraversion = fixed(2),
            .agreeableness = fixed(3),
            .neuroticism = fixed(4),
            .identity = identity};
}

Scene underDirectModel(Scene scene) {
    scene.settings.acoustics = Acoustics::Direct;
    return scene;
}

Finish evenFinish(double absorption, double scattering) {
    const Surface surface = OctaveValues{{absorption}};
    return Surfaces{surface, surface, surface, scattering};
}

Alarm sounderAt(std::string id, Vec2 at, double level_dba, const Tone& tone, std::string storey) {
    return {.id = std::move(id), .storey = std::move(storey), .at = at, .level_dba = level_dba, .sound = tone};
}

Tone lowSquare() {
    return {.tone_hz = 520, .wave = Wave::Square, .pattern = Pattern::Temporal3};
}

Scene bedroomWing(int bedrooms) {
    Scene scene = flat({{.id = "corridor", .use = "corridor", .outline = rectangle(0, 0, 4.2 * bedrooms, 2)}},
                       {{.id = "out", .from = {0, 0.5}, .to = {0, 1.5}, .exit = true}});
    for (int i = 0; i < bedrooms; ++i) {
        const double x = 4.2 * i;
        scene.storeys[0].rooms.push_back(
            {.id = fmt::format("b{}", i), .use = "bedroom", .outline = rectangle(x, 2.2, x + 4, 7.2)});
        scene.storeys[0].doors.push_back({.id = fmt::format("d{}", i), .from = {x + 1, 2.1}, .to = {x + 1.9, 2.1}});
    }
    return scene;
}

std::shared_ptr<const World> prepare(Scene scene, const World* previous) {
    static const Library library = openLibrary();
    return prepareWorld(std::move(scene), library, previous);
}

std::shared_ptr<const World> bake(Scene scene, const World* previous) {
    static const Threads threads;
    return withSound(*prepare(std::move(scene), previous), {.threads = &threads});
}

Scene oneRoom(Room room, double length_m, double width_m, std::vector<Alarm> alarms) {
    room.id = "room";
    room.outline = rectangle(0, 0, length_m, width_m);
    Scene scene = flat({room});
    scene.alarms = std::move(alarms);
    return scene;
}

Coverage under(const std::string& rules, Scene scene) {
    scene.settings.rules = rules;
    const auto world = prepare(scene);
    return coverageOf(*world, rulesOf(*world));
}

PointSound heardAt(const World& world, Vec3 at, const Listener& listener, Index storey) {
    return PointListener(world, listener).at(listeningPoint(world, storey, at));
}

std::string refusalOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

std::string problemText(const Problems& problems) {
    std::string text;
    for (const Problem& problem : problems.all()) {
        text += toText(problem) + '\n';
    }
    return text;
}

std::string problemText(const Scene& scene) {
    return problemText(prepare(scene)->problems);
}

double uniform(std::mt19937& random, double least, double most) {
    return least + (most - least) * static_cast<double>(random()) / 0x1p32;
}

std::filesystem::path savedScene(const Scene& scene, std::string_view name) {
    std::filesystem::path path = scratchPath(name);
    saveScene(scene, path);
    return path;
}

Alarm loudspeakerAt(std::string id, Vec3 at, double level_dba, const Speech& speech) {
    Alarm alarm{.id = std::move(id), .at = plan(at), .height_m = at.z, .level_dba = level_dba};
    alarm.sound.emplace(speech);
    return alarm;
}

Scene boxRoom(Vec3 size_m, const Finish& finish, double ambient_dba) {
    Scene scene = oneRoom({.ambient_dba = ambient_dba, .finish = finish}, size_m.x, size_m.y);
    scene.storeys[0].height_m = size_m.z;
    return scene;
}

Scene tagged(Scene scene) {
    Project project{std::move(scene)};
    tagDevices(project);
    return std::move(project.base);
}

}  // namespace earshot::test
