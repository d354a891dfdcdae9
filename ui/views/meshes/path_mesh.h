#pragma once

#include "core/simulation/history.h"
#include "ui/views/meshes/mesh.h"
#include "ui/views/storey_layout.h"

namespace earshot {

/// Which lines are drawn for the occupants: the trails that they have walked, or the routes that they plan to take.
enum class Paths : std::uint8_t { None, RecentTrails, WholeTrails, Routes };

/// Makes meshes of occupants' trails and routes, on the floors and stairs that are shown.
class PathMesher {
public:
    PathMesher(const World& world, const History& history, const Frame& now, const StoreyLayout& layout,
               double metres_per_pixel)
        : world_(world), history_(history), now_(now), layout_(layout), pixel_m_(metres_per_pixel) {}

    /// Adds the trails or routes of all occupants, or of an even sample of a large crowd.
    void addPaths(Mesh& mesh, Paths paths) const;
    /// Adds a ring around one occupant, with their trail and their planned route.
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
