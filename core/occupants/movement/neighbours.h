#pragma once

#include "core/base/parallel.h"
#include "core/occupants/movement/mover.h"
#include "core/occupants/population/people.h"
#include "core/project/objects/storey.h"

namespace earshot {

/// Who is near whom. The lists are made a few times a second; the movers in them are fresh on every step.
class Neighbourhood {
public:
    explicit Neighbourhood(Index people);

    /// Call for each person before each step, and with `will_search` before findAll().
    void show(const Building& building, Index person, Body& body, const Course& course, bool will_search);
    void findAll(const Building& building, std::span<const DoorState> doors, const People& people,
                 const Threads& threads);

    /// Both are padded to a whole number of packets, with movers who are far from everyone.
    const std::vector<Mover>& movers() const { return movers_; }
    const std::vector<Neighbours>& lists() const { return lists_; }

private:
    /// Someone in the grid.
    struct Entry {
        float x_m = 0;
        float y_m = 0;
        float z_m = 0;
        /// No wall is nearer.
        float open_m = 0;
        /// How far they look.
        float reach_m = 0;
        std::uint32_t person = 0;
        /// Their cell; or, outside, a number that no cell has.
        std::uint32_t floor = 0;
        std::uint32_t bucket : 31 = 0;
        std::uint32_t is_astir : 1 = 0;
    };
    struct Candidate {
        float squared_m2;
        std::uint32_t entry;
    };

    /// The grid wraps round, so its memory follows the number of people and not the size of the building.
    std::uint32_t rowOf(std::int32_t y, std::int32_t layer) const;
    void sortIntoBuckets();
    /// Gives how many of `found` it has filled.
    std::uint32_t collect(const Entry& own, float reach_m, std::vector<Candidate>& found) const;
    void find(const Building& building, std::span<const DoorState> doors, const People& people, const Entry& own);

    std::vector<Mover> movers_;
    std::vector<Neighbours> lists_;
    std::uint32_t side_;
    /// By person, and then by bucket.
    std::vector<Entry> entries_;
    std::vector<Entry> sorted_;
    std::vector<std::uint32_t> starts_;
};

}  // namespace earshot
