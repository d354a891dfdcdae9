#pragma once

#include <stop_token>

#include "core/assessment/coverage/coverage.h"
#include "core/assessment/sound/audibility.h"
#include "core/assessment/sound/map_layout.h"

namespace earshot {

enum class MapKind {
    None,
    /// In dBA.
    Level,
    /// The margin over what the rules require, in dB. It is below zero only in a room that fails, and somewhere in
    /// each.
    Rules,
    /// One listener's hearing margin, in dB.
    Margin,
    /// The share of the population that would hear.
    Share,
    /// One listener's chance of waking.
    Waking,
    /// The share of the sleepers that would wake.
    WakingShare,
    /// 1 where a strobe covers the point.
    Strobes
};

/// The direct model knows nothing of rules, sleep or light.
inline bool needsRoomsModel(MapKind kind) {
    return kind == MapKind::Rules || kind >= MapKind::Waking;
}

struct MapChoice {
    MapKind kind = MapKind::Margin;
    Listener listener{};
    /// An alarm to leave out, by its position in the scene.
    Index failed = kNone;
    bool operator==(const MapChoice&) const = default;
};

/// Samples the same sound field that the occupants hear. Under the direct model it keeps each alarm's transmission
/// between calls, so a moved alarm costs only its own.
class SoundMapper {
public:
    /// One grid a storey. Nothing if cancelled, or if the world cannot give that map. That of the rules needs
    /// `coverage`.
    std::vector<FloorGrid> map(const World& world, const MapChoice& choice, const Threads& threads,
                               const std::stop_token& cancelled = {}, const Coverage* coverage = nullptr);

    /// How many times an alarm's transmission has been worked out.
    Index bakes() const { return bakes_; }

private:
    struct Reach {
        Vec3 source;
        std::vector<float> transmission;
    };
    /// Gives the value at one of the samples.
    using Sampler = std::function<double(Index)>;

    bool bake(const World& world, const Threads& threads, const std::stop_token& cancelled);
    Sampler directSampler(const World& world, const MapChoice& choice) const;

    std::shared_ptr<const Site> site_;
    OpenDoors doors_;
    MapLayout layout_;
    std::vector<Reach> reaches_;
    Index bakes_ = 0;
};

}  // namespace earshot
