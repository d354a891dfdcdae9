#pragma once

#include "core/simulation/history.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

enum class Paths : std::uint8_t { None, RecentTrails, WholeTrails, Routes };

/// Draws lines on the floors and stairs that are shown.
class PathMesher {
public:
    PathMesher(const World& world, const History& history, const Frame& now, const StoreyLayout& layout,
               double metres_per_pixel)
        : world_(world), history_(history), now_(now), layout_(layout), pixel_m_(metres_per_pixel) {}

    /// Of a large crowd, an even sample.
    void addPaths(Mesh& mesh, Paths paths) const;
    /// A ring round them, the way that they came, and the route that they mean to take.
    void addPerson(Mesh& mesh, Index person) const;

private:
    struct Pen {
        QRgb colour;
        double width_m;
        double above_m;
    };
    void addLine(Mesh& mesh, const Place& from, const Place& to, const Pen& pen) const;
    void addTrail(Mesh& mesh, Index person, Tick since, Index most_pieces, const Pen& pen) const;
    void addRoute(Mesh& mesh, Index person, const Pen& pen) const;

    const World& world_;
    const History& history_;
    const Frame& now_;
    const StoreyLayout& layout_;
    double pixel_m_;
};

}  // namespace earshot
