#pragma once

#include <QMatrix4x4>

#include "core/geometry/rig.h"
#include "ui/views/meshes/mesh.h"

namespace earshot {

/// The animations that a character can play.
enum class Motion : std::uint8_t { Idle, Walk, Run, Help, Fall, Sit };

/// A character's rig, prepared for posing: it stands at the origin and faces along X, with Z up.
class SkinnedMesh {
public:
    explicit SkinnedMesh(Rig rig);

    /// Returns whether the rig has a clip for this motion. Clips are matched by name, and a lone clip that matches none
    /// counts as the walk.
    bool has(Motion motion) const { return clips_[static_cast<Index>(motion)] != kNone; }

    /// Returns the position of each vertex in a pose. `time` is in cycles for a walk or run, and otherwise in seconds.
    /// A fall plays once. Without a clip, a run uses the walk, a fall topples the whole figure, and anything else uses
    /// the idle clip.
    std::vector<QVector3D> posed(Motion motion, double time) const;
    /// Adds the posed figure to a mesh, transformed by `placed`. The tint colours its clothing; a figure with no
    /// clothing is lightly tinted all over.
    void addTo(Mesh& mesh, Motion motion, double time, const QMatrix4x4& placed, QRgb tint) const;

private:
    std::vector<QVector3D> skinned(const Rig::Clip* clip, double time_s) const;

    Rig rig_;
    std::array<Index, 6> clips_{};
    QMatrix4x4 upright_;
    bool has_clothing_;
};

}  // namespace earshot
