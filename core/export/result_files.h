#pragma once

#include "core/base/files.h"
#include "core/simulation/simulation.h"

namespace earshot {

/// A row a person.
std::string peopleCsv(const World& world, const State& state);

/// A row for each door, exit and end of a stair.
std::string doorsCsv(const Building& building, const Doorways& doors);

/// A row for each room and stair.
std::string roomsCsv(const World& world, const State& state);

/// Writes summary.json, people.csv, doors.csv and rooms.csv, and removes any earlier trajectories. Throws InputError.
void writeRunResults(const World& world, const State& state, const std::filesystem::path& folder);

/// Writes positions as PedPy reads them, in the scene's own coordinates. Throws InputError.
class TrajectoryFile {
public:
    explicit TrajectoryFile(const std::filesystem::path& path);

    /// Call on every tick, the first included.
    void record(const World& world, const State& state);
    void finish();

private:
    AtomicFile file_;
    std::string pending_;
};

}  // namespace earshot
