#pragma once

#include <QMatrix4x4>

#include "core/geometry/rig.h"
#include "ui/views/meshes/mesh.h"

namespace earshot {

enum class Motion : std::uint8_t { Idle, Walk, Run, Help, Fall, Sit };

/// A rig made ready to pose: on the origin, facing X, with Z up.
class Puppet {
public:
    explicit Puppet(Rig rig);

    /// Whether one of its clips has this motion's name in its own.
    bool has(Motion motion) const { return clips_[static_cast<Index>(motion)] != kNone; }

    /// Where each corner is. `time` counts cycles of a walk or a run, and seconds of anything else. A fall plays once.
    /// A missing run is walked, a missing fall topples the figure, and anything else that is missing is idle.
    std::vector<QVector3D> posed(Motion motion, double time) const;
    /// Clothing takes the tint. A figure that has none takes a share of it all over.
    void addTo(Mesh& mesh, Motion motion, double time, const QMatrix4x4& placed, QRgb tint) const;

private:
    std::vector<QVector3D> skinned(const Rig::Clip* clip, double time_s) const;

    Rig rig_;
    std::array<Index, 6> clips_{};
    QMatrix4x4 upright_;
    bool has_clothing_;
};

}  // namespace earshot
