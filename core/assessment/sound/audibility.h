#pragma once

#include "core/acoustics/hearing/waking.h"
#include "core/base/parallel.h"
#include "core/simulation/world.h"

// Who hears what, with all alarms sounding. None of this needs a run.

namespace earshot {

/// The ear position for a point given in the scene's coordinates, with Z above the storey's floor. Throws InputError
/// for a point that is in no room.
Vec3 listeningPoint(const Building& building, Index storey, Vec3 given);

/// The same, in the air of the world's enclosure if it has one.
AirPoint listeningPoint(const World& world, Index storey, Vec3 given);

/// What one listener makes of the alarms at one point.
struct PointSound {
    double level_dba = 0;
    double margin_db = 0;
    /// These two need the rooms model.
    std::optional<double> ambient_dba{};
    std::optional<double> chance_of_waking{};
};

/// One listener in a world that has its sound. Make it once to listen at many points.
class PointListener {
public:
    PointListener(const World& world, const Listener& listener)
        : world_(world), paper_(listener), awake_(listener), asleep_(listener) {}

    PointSound at(const AirPoint& point) const;

private:
    const World& world_;
    PaperAudiogram paper_;
    Audiogram awake_;
    Sleeper asleep_;
};

/// Under the direct model: the whole population's ages and hearing classes, each group weighted by its size.
class PopulationHearing {
public:
    explicit PopulationHearing(const Scene& scene);

    bool empty() const { return cohorts_.empty(); }
    /// The share of the population that would hear this sound, from 0 to 1. It is exact, not sampled.
    double shareWhoHear(const EarBands& at_ear) const;

private:
    struct Cohort {
        PaperAudiogram audiogram;
        HearingShares shares;
    };
    std::vector<Cohort> cohorts_;
};

/// What the alarms do for one person, where they start.
struct Alerted {
    /// They hear them awake. For a sleeper, that is with their head on the pillow and no aids.
    bool hears = false;
    /// They hear, see or wake: the alarms alone set them going.
    bool notices = false;
    bool operator==(const Alerted&) const = default;
};

/// By person.
std::vector<Alerted> whoIsAlerted(const World& world, const Threads& threads, const Sounding& sounding = {});

/// The people who start in one room.
struct RoomPeople {
    Index people = 0;
    Index hear = 0;
    Index asleep = 0;
    Index wake = 0;
};

/// By room.
std::vector<RoomPeople> peopleByRoom(const World& world, std::span<const Alerted> alerted);

}  // namespace earshot
