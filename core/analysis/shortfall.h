#pragma once

#include "core/analysis/cover_search.h"
#include "core/analysis/coverage.h"

namespace earshot {

/// What a design still lacks under its rules, and how much louder it may get, in the terms of a CoverProblem.
class Shortfall {
public:
    explicit Shortfall(const Coverage& coverage);

    /// The number of needs in each group.
    std::vector<Index> needs() const;
    bool lacksIn(Index room) const { return groups_in_[room].sound != kNone || groups_in_[room].strobe != kNone; }
    bool lacksStrobeIn(Index room) const { return groups_in_[room].strobe != kNone; }

    /// Makes the level beside a device one that must stay within the rules' maximum.
    void limitLevelNear(const Emitter& emitter);
    /// A limit that is not a level, for the caller's own use.
    Index addLimit() { return limits_++; }
    Index limits() const { return limits_; }

    /// What one more device with this field would do. Only one that `suits_sleepers` helps a sleeping room.
    CoverProblem::Option effectOf(const Sounder& device, const AlarmField& field, bool suits_sleepers) const;

private:
    /// A point, and the energy that it lacks or can still take.
    struct Gap {
        Ear ear;
        double energy;
    };
    struct Groups {
        Index sound = kNone;
        Index strobe = kNone;
    };
    struct Ceiling {
        Gap gap;
        Index limit;
    };
    void addSoundGroup(Index room, const std::vector<bool>& right_tones);
    void addStrobeGroup(Index room);
    void addStrobeGains(const Sounder& device, CoverProblem::Option& option) const;

    const Checklist& checklist_;
    const Soundscape& soundscape_;
    std::vector<std::vector<Gap>> groups_;
    /// By space.
    std::vector<Groups> groups_in_;
    std::vector<std::vector<Ceiling>> ceilings_in_;
    Index limits_ = 0;
};

}  // namespace earshot
