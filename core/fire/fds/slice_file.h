#pragma once

#include <fstream>
#include <span>

#include "core/fire/fds/fds_input.h"

namespace earshot {

/// A slice file of FDS, which is a series of Fortran records. Its methods throw InputError.
class SliceFile {
public:
    /// Reads its header. It refers to the index.
    SliceFile(const SmvIndex& index, const SmvIndex::Slice& slice);

    bool isUpright() const { return count(0) == 1 || count(1) == 1; }
    /// Its extent in plan.
    Box bounds() const;
    /// The height of one of its layers.
    double zM(Index layer) const;
    /// Whether a layer is the one that FDS gives for a slice at this height, or lies a little above it.
    bool isAtHeight(Index layer, double z_m) const;
    /// The layer that best serves a level; kNone if none is within it.
    Index layerFor(const FdsLevel& level) const;

    /// One layer up to its last whole frame, with its values as they were written. It can be called once.
    FdsPlane readLayer(Index layer, const FdsInput& input);

private:
    template <class Value>
    bool read(std::span<Value> values);

    Index first(Index axis) const { return bounds_[2 * axis]; }
    Index last(Index axis) const { return bounds_[2 * axis + 1]; }
    Index count(Index axis) const { return last(axis) - first(axis) + 1; }
    /// The first cell along an axis lies outside the slice.
    Index skipped(Index axis) const { return slice_.is_cell_centred && count(axis) > 1 ? 1 : 0; }
    /// The first and the last of the mesh's cells along an axis that one of the slice's values is taken from.
    std::array<Index, 2> cellsUnder(Index axis, Index place) const;
    std::vector<double> edgesM(Index axis) const;
    std::vector<FdsCell> cellsOf(Index layer, const FdsInput& input) const;

    const SmvIndex& index_;
    const SmvIndex::Slice& slice_;
    const SmvIndex::Mesh& mesh_;
    std::ifstream stream_;
    std::array<std::uint32_t, 6> bounds_{};
};

}  // namespace earshot
