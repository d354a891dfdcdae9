#pragma once

#include "core/simulation/simulation.h"

namespace earshot {

/// What can be seen of one person at one moment.
struct Pose {
    /// In the building's coordinates.
    std::array<float, 3> feet_m{};
    std::array<float, 2> facing{};
    std::uint32_t cell = 0;
    /// Null unless they are on their way somewhere.
    std::shared_ptr<const Route> route{};
    std::uint32_t step = 0;
    Status status = Status::Unaware;
    bool is_queuing = false;
    bool is_gone = false;
    bool is_walking = false;
    /// Indoors and out, which gives the phase of their stride.
    float walked_m = 0;
    float speed_mps = 0;
    /// In hundredths.
    std::uint8_t fear = 0;
    std::uint8_t hope = 0;
    std::uint8_t life = 100;
    /// They are rousing, fetching or taking out somebody.
    bool is_helping = false;

    Vec3 feet() const { return {feet_m[0], feet_m[1], feet_m[2]}; }
    Place place() const { return {cell, plan(feet())}; }
};

struct Frame {
    Tick tick = 0;
    /// By person.
    std::vector<Pose> poses{};
    /// Null unless the screening model has a fire.
    std::shared_ptr<const SmokeField> smoke_field{};
    /// As in Doorways.
    OpenDoors standing_open{};
    OpenDoors open_now{};
};

std::shared_ptr<const Frame> frameOf(const World& world, const State& state);

/// A run's frames, four a second. When they would pass the limit of memory, every other one is dropped and the rate is
/// halved. A copy is cheap, and shares them.
class History {
public:
    explicit History(Index most_bytes = Index{256} << 20U) : most_bytes_(most_bytes) {}

    /// Call on every tick, the first included.
    void record(const World& world, const State& state);

    /// Frame `i` is that of tick `i * period()`.
    const std::vector<std::shared_ptr<const Frame>>& frames() const { return frames_; }
    Tick period() const { return period_; }
    /// Those that are no later than a tick.
    std::span<const std::shared_ptr<const Frame>> upTo(Tick tick) const {
        return std::span(frames_).first(std::min(frames_.size(), static_cast<Index>(tick / period_) + 1));
    }

private:
    Index most_bytes_;
    Tick period_ = kTicksPerSecond / 4;
    std::vector<std::shared_ptr<const Frame>> frames_;
};

}  // namespace earshot
