#pragma once

#include "core/occupants/perception/cue.h"
#include "core/occupants/population/group_routing.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// The work of staff, who sweep rooms and take wheelchair users out. They act on other people, so they take turns and
/// this never runs in parallel.
class Duties {
public:
    Duties(const Scene& scene, const Building& building, std::span<const Traits> traits, std::span<const Brief> briefs,
           People& people, std::span<Cue> cues, Tick tick)
        : scene_(scene),
          building_(building),
          traits_(traits),
          briefs_(briefs),
          people_(people),
          cues_(cues),
          tick_(tick) {}

    static bool areGivenTo(const Group& group) { return !group.sweeps.empty() || group.assists; }

    /// Sets the intent of a member of staff who has set off, and gives a cue to each person whom they rouse.
    void carryOut(Index person);
    /// Frees the partner of someone who has collapsed. Nobody is carried out.
    void release(Index person);

private:
    const Group& groupOf(Index person) const { return scene_.groups[traits_[person].group]; }
    Index roomOf(Index person) const { return building_.cells[people_.bodies[person].place.cell].room; }
    bool needsRousing(Index person) const {
        const Mind& mind = people_.minds[person];
        return mind.status < Status::Leaving && mind.action != Action::Escape && cues_[person].sense == Sense::None;
    }
    /// This person's share of their group's rooms.
    std::span<const Index> roundOf(Index person) const;

    /// True once they have been at the goal of their intent for this long. If its person has moved, they go after them.
    bool hasSpent(Index person, double duration_s);
    void rouse(Index person, Index sleeper);
    void knock(Index person, Index room);
    void lookInRoom(Index person);
    void takeNextDuty(Index person);
    void fetch(Index person);
    void escort(Index person);

    const Scene& scene_;
    const Building& building_;
    std::span<const Traits> traits_;
    std::span<const Brief> briefs_;
    People& people_;
    std::span<Cue> cues_;
    Tick tick_;
};

/// Those who sweep, assist, guide or nurse.
inline bool isStaff(const Group& group, Identity identity) {
    return Duties::areGivenTo(group) || group.role == Role::Guide || identity == Identity::Nurse;
}
/// As the group is drawn. Its nurses act as such only while emotion is on.
inline bool isStaff(const Group& group) {
    return isStaff(group, group.personality.identity);
}

}  // namespace earshot
