#pragma once

#include <functional>
#include <memory>
#include <span>

#include "core/acoustics/hearing/paper_hearing.h"
#include "core/acoustics/propagation/emitter.h"
#include "core/building/building.h"
#include "core/project/objects/alarm.h"

namespace earshot {

inline constexpr Tick kAllSounding = std::numeric_limits<Tick>::max();

/// Sound energy at one place, relative to 0 dB. Sounds add.
struct SoundEnergy {
    double a_weighted = 0;
    EarBands ear{};

    void add(const SoundEnergy& source, double gain);
    double levelDba() const { return toDecibels(a_weighted); }
};

/// An alarm, placed in the building and with its sound analysed.
struct Sounder {
    /// Its position among the scene's alarms.
    Index alarm = kNone;
    Index storey = kNone;
    Vec3 at{};
    /// Counted from the detection of the fire.
    Tick start = 0;
    /// Null if its sound cannot be used.
    std::shared_ptr<const Signal> signal{};
    /// Unweighted, on its axis at 1 m.
    double level_db = 0;
    SoundEnergy at_one_metre{};
    /// The same sound, by third octave and, A-weighted, by octave.
    Thirds thirds{};
    Octaves a_weighted{};
    /// Its space is kNone under the direct model, and for an alarm that is outdoors.
    Emitter emitter{};
    /// Zero without a strobe.
    double strobe_cd = 0;
    bool shakes = false;
    /// Under the direct model, the share of its energy that passes a barrier.
    double barrier_share = 0.5;

    bool sounds() const { return at_one_metre.a_weighted > 0; }
};

/// Gives the signal in a sound file, or throws InputError.
using SoundLoader = std::function<std::shared_ptr<const Signal>(const SoundFile&)>;

/// An alarm that has a place but no usable sound or level is kept, silent, so that it can be seen and mended.
/// `enclosure` is null under the direct model.
std::vector<Sounder> makeSounders(std::span<const Alarm> alarms, const Building& building, const Enclosure* enclosure,
                                  const SoundLoader& load, Problems& problems);

/// For an alarm that makes a tone, or whose sound is loaded, at a point that is known to be in the air.
Sounder makeSounder(const Alarm& alarm, Index storey, const AirPoint& place, std::shared_ptr<const Signal> signal);

/// The signal of an alarm's sound. Null, with a problem, if it has none.
std::shared_ptr<const Signal> loadSignal(const Alarm& alarm, const SoundLoader& load, Problems& problems);

/// Where an alarm at this point of a storey sounds from.
AirPoint mountingPoint(const Alarm& alarm, const Building& building, const Enclosure* enclosure, Index storey,
                       Problems& problems);

}  // namespace earshot
