#pragma once

#include "core/building/building.h"

namespace earshot {

enum class StoreyMode { One, All, Apart };

/// Which storeys are drawn, and where.
class StoreyLayout {
public:
    StoreyLayout() = default;
    StoreyLayout(const Building& building, StoreyMode mode, Index current);

    /// Takes something outside the building into the corners.
    void include(const Building& building, Index storey, const Box& box);

    bool shows(Index storey) const { return storey < slots_.size() && slots_[storey].is_shown; }
    /// The stairs that rise from a storey also show from the storey that they reach.
    bool showsStairsFrom(Index storey) const { return storey < slots_.size() && slots_[storey].shows_stairs; }
    bool shows(const Cell& cell) const { return cell.flight ? showsStairsFrom(cell.storey) : shows(cell.storey); }
    /// How far above its true place a storey is drawn.
    double liftM(Index storey) const { return slots_[storey].lift_m; }
    Vec3 drawnAt(Index storey, Vec3 point) const { return raised(plan(point), point.z + liftM(storey)); }

    /// The storeys that are shown, from the top down.
    const std::vector<Index>& shownFromTop() const { return shown_from_top_; }
    /// The corners of everything that is shown.
    const std::vector<Vec3>& corners() const { return corners_; }

private:
    struct Slot {
        bool is_shown = false;
        bool shows_stairs = false;
        double lift_m = 0;
    };
    std::vector<Slot> slots_;
    std::vector<Index> shown_from_top_;
    std::vector<Vec3> corners_;
};

/// Every storey, from the top down.
std::vector<Index> storeysFromTop(const Building& building);

}  // namespace earshot
