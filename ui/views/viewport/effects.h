#pragma once

#include <functional>

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>

namespace earshot {

/// The render passes, in the order in which they are drawn.
enum class Pass {
    /// Ghosted storeys come first, so that they never tint or hide the storey that is shown.
    Ghost,
    Opaque,
    /// The floors that have a map. They come after all that can hide them, and mark what is seen of them in the stencil
    /// buffer.
    Map,
    /// Lines and shadows that lie on the opaque surfaces, under any smoke.
    Decal,
    /// This pass and the next blend only where no map is seen. Over a map they use a shader that does not tint it.
    Translucent,
    /// Flames and the marks of the senses, which smoke must not dim, and smoke that is seen from inside.
    Flames,
    /// Copies the multisampled picture to the window.
    Resolve,
    Overlay
};

/// Makes the key by which the frame graph finds the effects of a pass.
Qt3DRender::QFilterKey* makePassKey(Pass pass);

/// A callback that receives the log of a shader that failed to compile.
using FailureHandler = std::function<void(const QString&)>;

/// The Qt3D effects of the view, each a pair of shaders in one pass.
struct Effects {
    /// `parent` owns the effects.
    Effects(const FailureHandler& fail, Qt3DCore::QNode* parent);

    /// Says whether any floor has a map. Without one, what is translucent is drawn once and not twice.
    void setMapped(bool has_map) const;

    /// Vertex colours, lit by the sun and the sky with no shadows.
    Qt3DRender::QEffect* solid;
    Qt3DRender::QEffect* translucent;
    /// Translucent too, with colours that change smoothly across a face.
    Qt3DRender::QEffect* blended;
    /// The same, but hatched over a map.
    Qt3DRender::QEffect* smoke;
    Qt3DRender::QEffect* figure;
    /// Matte paint and floor tiles, lit by a storey's light map.
    Qt3DRender::QEffect* wall;
    Qt3DRender::QEffect* floor;
    /// A floor in the colours of a data map, with no lighting.
    Qt3DRender::QEffect* map;
    Qt3DRender::QEffect* edge;
    Qt3DRender::QEffect* ground_shadow;
    Qt3DRender::QEffect* ghost;
    /// Plain colours that the section plane does not cut, for its own frame.
    Qt3DRender::QEffect* guide;
    Qt3DRender::QEffect* resolve;
    Qt3DRender::QEffect* overlay;
};

}  // namespace earshot
