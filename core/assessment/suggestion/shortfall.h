#pragma once

#include "core/assessment/coverage/coverage.h"
#include "core/assessment/suggestion/cover_search.h"

namespace earshot {

/// What a design still lacks under its rules, and how much louder it may get, in the terms of a CoverProblem.
class Shortfall {
public:
    /// With `keeps_levels_moderate`, no room may get much louder than it needs to be, though the rules would allow it.
    Shortfall(const Coverage& coverage, bool keeps_levels_moderate);

    /// The number of needs in each group.
    std::vector<Index> needs() const;
    bool lacksIn(Index space) const { return groups_in_[space].sound != kNone || groups_in_[space].strobe != kNone; }
    bool lacksStrobeIn(Index space) const { return groups_in_[space].strobe != kNone; }

    /// Makes the level beside a device one that must stay within the rules' maximum.
    void limitLevelNear(const Emitter& emitter);
    /// A limit that is not a level, for the caller's own use.
    Index addLimit() { return limits_++; }
    Index limits() const { return limits_; }

    /// What one more device with this field would do. Only one that `suits_sleepers` helps at a pillow.
    CoverProblem::Option effectOf(const Sounder& device, const AlarmField& field, bool suits_sleepers) const;

private:
    /// A point, and the energy that it lacks or can still take.
    struct Gap {
        JudgedPoint point;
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
    void addSoundGroup(const RoomCheck& check, Index space, const std::vector<bool>& right_tones);
    void addStrobeGroup(const RoomCheck& check, Index space);
    /// Gives the position of the group, or kNone if it has no gaps.
    Index addGroup(std::vector<Gap> gaps);
    void addStrobeGains(const Sounder& device, CoverProblem::Option& option) const;

    const Checklist& checklist_;
    const Soundscape& soundscape_;
    bool keeps_levels_moderate_;
    std::vector<std::vector<Gap>> groups_;
    /// By space.
    std::vector<Groups> groups_in_;
    std::vector<std::vector<Ceiling>> ceilings_in_;
    Index limits_ = 0;
};

}  // namespace earshot
