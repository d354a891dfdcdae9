#pragma once

#include "core/acoustics/hearing/noise.h"
#include "core/acoustics/propagation/field_store.h"
#include "core/acoustics/sounder.h"

namespace earshot {

/// What reaches one point from the alarms.
struct AlarmSound {
    double a_weighted = 0;
    Thirds bands{};

    void add(const Sounder& sounder, const Octaves& gains);
    double levelDba() const { return toDecibels(a_weighted); }
};

/// Which alarms work.
struct Sounding {
    /// Those that have started by then.
    Tick tick = kAllSounding;
    /// One that has failed, by its position among the scene's alarms.
    Index failed = kNone;

    bool includes(const Sounder& sounder) const {
        return sounder.start <= tick && (failed == kNone || sounder.alarm != failed);
    }
};

/// The rooms model of one building: every alarm's field, and every room's noise. The maps, the rules and the
/// occupants all read it.
class Soundscape {
public:
    /// Null if cancelled.
    static std::shared_ptr<const Soundscape> bake(std::shared_ptr<const Enclosure> enclosure, std::vector<Noise> noises,
                                                  std::vector<Sounder> sounders, FieldStore& store,
                                                  const OpenDoors& doors, const Effort& effort);

    /// One alarm's sound in one space.
    struct Reach {
        Index sounder = kNone;
        const SpaceField* here = nullptr;
    };

    const Enclosure& enclosure() const { return *enclosure_; }
    const std::vector<Sounder>& sounders() const { return sounders_; }
    const AlarmField& field(Index sounder) const { return *fields_[sounder]; }
    std::span<const Reach> reaching(Index space) const {
        return space == kNone ? std::span<const Reach>() : reaching_[space];
    }
    /// The sounders that are in a space.
    std::span<const Index> mountedIn(Index space) const {
        return space == kNone ? std::span<const Index>() : mounted_[space];
    }
    const Noise& noiseIn(Index space) const;
    /// False if any field is less than full.
    bool isFull() const;

    Octaves gains(const Reach& reach, const Ear& ear) const {
        return totalSound(*enclosure_, field(reach.sounder), *reach.here, ear);
    }
    /// From one alarm, A-weighted.
    double energy(const Reach& reach, const Ear& ear) const {
        return (gains(reach, ear) * sounders_[reach.sounder].a_weighted).sum();
    }
    AlarmSound soundAt(const Ear& ear, const Sounding& sounding = {}) const;

private:
    std::shared_ptr<const Enclosure> enclosure_;
    std::vector<Noise> noises_;
    std::vector<Sounder> sounders_;
    AlarmFields fields_;
    std::vector<std::vector<Reach>> reaching_;
    std::vector<std::vector<Index>> mounted_;
};

/// By space. A stair that is in no room is as noisy as the noisiest room that it opens into.
std::vector<Noise> noisesOf(const Scene& scene, const Catalogue& catalogue, const Building& building,
                            const Enclosure& enclosure);

/// Where someone standing, or lying, here hears from.
AirPoint earOf(const Enclosure& enclosure, const Building& building, const Place& place, bool is_asleep);

}  // namespace earshot
