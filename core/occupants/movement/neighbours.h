#pragma once

#include "core/base/parallel.h"
#include "core/occupants/movement/mover.h"
#include "core/occupants/population/people.h"
#include "core/project/objects/storey.h"

namespace earshot {

/// Returns whether someone has queued for so long that they are in a crowd which changes slowly. They look round and
/// choose their aim less often.
inline bool isInLongQueue(const Body& body) {
    constexpr double kLongQueueS = 120;
    return body.is_queuing && body.queued_s > kLongQueueS;
}

/// The neighbour lists of the force model. The lists are rebuilt a few times a second, and the movers that they refer
/// to are updated on every sub-step.
class Neighbourhood {
public:
    explicit Neighbourhood(Index people);

    /// Updates an occupant's mover. Call it for everyone before each sub-step, with `will_search` set if findAll()
    /// follows.
    void show(const Building& building, Index person, Body& body, const Course& course, bool will_search);
    /// Rebuilds every occupant's neighbour list.
    void findAll(const Building& building, std::span<const DoorState> doors, const People& people,
                 const Threads& threads);

    /// Returns the movers. They and the lists are padded to a whole number of packets, with movers that are far from
    /// everyone.
    const std::vector<Mover>& movers() const { return movers_; }
    const std::vector<Neighbours>& lists() const { return lists_; }

private:
    /// An occupant in the search grid.
    struct Entry {
        float x_m = 0;
        float y_m = 0;
        float z_m = 0;
        /// No wall is nearer.
        float clear_radius_m = 0;
        /// The radius within which the occupant needs neighbours.
        float reach_m = 0;
        std::uint32_t person = 0;
        /// The occupant's cell or, outdoors, a number that no cell has.
        std::uint32_t floor = 0;
        std::uint32_t bucket : 30 = 0;
        std::uint32_t is_active : 1 = 0;
        /// Their list is good for one more search.
        std::uint32_t keeps_list : 1 = 0;
    };
    struct Candidate {
        float squared_m2;
        std::uint32_t entry;
    };

    /// The grid wraps round, so its memory follows the number of people and not the size of the building.
    std::uint32_t rowOf(std::int32_t y, std::int32_t layer) const;
    void sortIntoBuckets();
    /// Writes the candidates within reach to the start of `found`, and returns their number.
    std::uint32_t collect(const Entry& own, float reach_m, std::vector<Candidate>& found) const;
    void find(const Building& building, std::span<const DoorState> doors, const People& people, const Entry& own);

    std::vector<Mover> movers_;
    std::vector<Neighbours> lists_;
    std::uint32_t side_;
    Index searches_ = 0;
    /// The entries in order of occupant, and sorted by bucket.
    std::vector<Entry> entries_;
    std::vector<Entry> sorted_;
    std::vector<std::uint32_t> starts_;
};

}  // namespace earshot
