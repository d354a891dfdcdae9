#pragma once

#include "core/assessment/study/study_result.h"

namespace earshot {

/// Sums up the runs of one option as they come. Of each it keeps only a RunRow, so it hardly grows with their number.
class Tally {
public:
    void add(const RunRecord& record);
    /// `preface` is as for EgressAssessment::verdict().
    OptionResult result(const std::string& preface = {}) const;

private:
    /// How many runs had each count, in steps of `people_per_bin_`.
    struct Spread {
        std::array<std::uint32_t, 201> runs{};
        Index sum = 0;
    };
    using Spreads = std::array<Spread, 3>;
    struct DoorSums {
        Index people = 0;
        Index followers = 0;
        Tick in_use = 0;
    };
    /// An id, and whether it is an exit or a stair.
    using Key = std::pair<std::string, bool>;

    void addHeadcounts(const RunRecord& record);
    void addRoom(const RoomRecord& room);
    double percentile(const Spread& spread, double share) const;
    void finishTimes(OptionResult& result) const;
    void finishPlaces(OptionResult& result) const;

    OptionResult sums_;
    EgressAssessment assessment_;
    std::map<std::array<std::string, 3>, Index> stayers_;
    std::map<Key, DoorSums> doors_;
    std::map<Key, RoomResult> rooms_;
    Index people_per_bin_ = 1;
    std::vector<Spreads> steps_;
    /// As each run ended, which is how it stays while longer ones go on.
    Spreads ends_{};
};

}  // namespace earshot
