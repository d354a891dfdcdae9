#pragma once

#include <filesystem>
#include <random>

#include "core/assessment/coverage/coverage.h"

// Small scenes for tests, and ways to vary them.

namespace earshot::test {

/// Saves a project of one scene, with the installed catalogue unless another is given.
void saveScene(const Scene& scene, const std::filesystem::path& file);
void saveScene(const Scene& scene, const std::filesystem::path& file, const Catalogue& installed);

Ring rectangle(double x0, double y0, double x1, double y1);

/// One storey, "ground".
Scene flat(std::vector<Room> rooms, std::vector<Door> doors = {});

/// A room "hall" from the origin, with an exit "out" in the middle of its east wall.
Scene hall(double length_m, double width_m, double exit_width_m);

/// A square room "hall" with a 2 m exit in each wall, and a person on each square metre who sets off at once.
Scene squareHall(int people);

/// Rooms "r0", "r1", ... of 4 × 4 m along X with `wall_m` between them, each joined to the next by a door "d0", ...
Scene rowOfRooms(int count, double wall_m);

/// Identical 10 × 8 m storeys "s0", "s1", ... 3 m apart, with stacked U stairs and an exit on the lowest.
Scene tower(int storeys);

/// Rooms "below" and "above" of 4 × 4 m on the storeys "s0" and "s1", and a straight stair "flight" that is in neither.
/// Doors part it from them.
Scene stairBetweenRooms();

/// Storeys of rooms on a grid, with columns, doors, stairs and exits such that every room has a route.
Scene randomBuilding(std::mt19937& random);

Alarm toneAlarm(Vec2 at, double tone_hz, double level_db, std::string storey = {});

/// People who know that they must leave, and set off at once.
Group walkers(std::vector<Vec2> at, double speed_mps, std::string storey = {});
Group crowd(std::vector<std::string> rooms, int count, double speed_mps);

/// People with normal hearing who know nothing yet, and set off as soon as they choose to.
Group bystanders(std::string id, std::vector<Vec2> at);

/// The same for everyone, in the order O, C, E, A, N.
PersonalityProfile personalityOf(const std::array<double, 5>& traits, Identity identity = Identity::None);

/// Turns, mirrors and moves a whole plan.
struct Placing {
    double angle_rad = 0;
    bool mirrored = false;
    Vec2 shift{};

    Vec2 operator()(Vec2 point) const { return rotated({mirrored ? -point.x : point.x, point.y}, angle_rad) + shift; }
    Scene operator()(Scene scene) const;
};

/// As drawn; turned; mirrored; and at survey coordinates.
std::vector<Placing> placings();

/// The same scene under the hearing paper's model.
Scene underDirectModel(Scene scene);

/// The same absorption on every surface.
Finish evenFinish(double absorption, double scattering = 0.2);
/// 2.3 m up, with a level in dBA.
Alarm sounderAt(std::string id, Vec2 at, double level_dba, const Tone& tone = {.tone_hz = 500},
                std::string storey = {});
Tone lowSquare();
/// A loudspeaker that is alike in all directions, with the level of its speech in dBA.
Alarm loudspeakerAt(std::string id, Vec3 at, double level_dba, const Speech& speech = {});
/// A room "room" from the origin with the same finish all over, and with this much noise.
Scene boxRoom(Vec3 size_m, const Finish& finish, double ambient_dba = 0);

/// A corridor "corridor" of 2 m by 4.2 m a room, with bedrooms "b0", "b1", ... of 4 × 5 m along it behind doors "d0",
/// ...
Scene bedroomWing(int bedrooms);

/// Without its sound fields, and with them.
std::shared_ptr<const World> prepare(Scene scene, const World* previous = nullptr);
std::shared_ptr<const World> bake(Scene scene, const World* previous = nullptr);

/// A storey with one room, "room", from the origin.
Scene oneRoom(Room room, double length_m, double width_m, std::vector<Alarm> alarms = {});
/// How a scene stands under a rule set.
Coverage under(const std::string& rules, Scene scene);

/// `at` is in the scene's coordinates, with Z above the storey's floor.
PointSound heardAt(const World& world, Vec3 at, const Listener& listener = {}, Index storey = 0);

/// The message of the InputError that the work throws, or "accepted".
std::string refusalOf(const std::function<void()>& work);

/// A line a problem.
std::string problemText(const Problems& problems);
std::string problemText(const Scene& scene);

double uniform(std::mt19937& random, double least, double most);

/// The same scene with the tags that saving or opening it gives its devices.
Scene tagged(Scene scene);

/// Saves a scene in the scratch folder, and gives its path.
std::filesystem::path savedScene(const Scene& scene, std::string_view name = "scene.json");

}  // namespace earshot::test
