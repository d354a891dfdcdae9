#pragma once

#include <memory>

#include "core/building/building.h"

namespace earshot {

/// The set of door leaves that are open at one moment. Sound and sight calculations take it alongside the building,
/// which holds no door states. It is immutable, so copies share their data.
class OpenDoors {
public:
    /// Every leaf is shut, which is how the coverage rules judge a building.
    OpenDoors() = default;
    /// `is_open` is indexed by portal, and may be true only for a portal that has a leaf.
    explicit OpenDoors(std::vector<bool> is_open);

    /// Whether a portal has a leaf that is open.
    bool contains(Index portal) const { return is_open_ && (*is_open_)[portal]; }
    /// Whether sound and sight pass a portal freely: it has no leaf, or that is open.
    bool isClear(const Building& building, Index portal) const {
        return !building.portals[portal].has_leaf || contains(portal);
    }
    /// Returns a hash of the set, which is zero if every leaf is shut.
    std::uint64_t hash() const { return hash_; }
    bool operator==(const OpenDoors& other) const { return hash_ == other.hash_; }

private:
    std::shared_ptr<const std::vector<bool>> is_open_;
    std::uint64_t hash_ = 0;
};

}  // namespace earshot
