#pragma once

#include <memory>

#include "core/building/building.h"

namespace earshot {

/// The door leaves that are open at one moment. Sound and sight take this with the building, which is compiled without
/// it. It never changes, so a copy is cheap.
class OpenDoors {
public:
    /// Every leaf is shut, which is how the rules judge a building.
    OpenDoors() = default;
    /// `is_open` is by portal, and is true only for one that has a leaf.
    explicit OpenDoors(std::vector<bool> is_open);

    bool contains(Index portal) const { return is_open_ && (*is_open_)[portal]; }
    /// Whether sound and sight pass a portal freely: it has no leaf, or that is open.
    bool isClear(const Building& building, Index portal) const {
        return !building.portals[portal].has_leaf || contains(portal);
    }
    /// Zero if every leaf is shut.
    std::uint64_t hash() const { return hash_; }
    bool operator==(const OpenDoors& other) const { return hash_ == other.hash_; }

private:
    std::shared_ptr<const std::vector<bool>> is_open_;
    std::uint64_t hash_ = 0;
};

}  // namespace earshot
