#pragma once

#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DRender/QRenderCapture>

#include "core/assessment/sound/sound_map.h"
#include "ui/views/meshes/alarm_markers.h"
#include "ui/views/meshes/building_mesh.h"
#include "ui/views/overlay.h"
#include "ui/views/viewport/effects.h"
#include "ui/views/viewport/mesh_entity.h"
#include "ui/views/viewport/pixel_texture.h"

namespace earshot {

/// Builds and updates the Qt3D nodes of a Viewport. The window owns the nodes.
class RenderScene {
public:
    RenderScene(Qt3DExtras::Qt3DWindow& window, const FailureHandler& fail);

    /// Replaces the meshes of all storeys.
    void setBuilding(const std::vector<StoreyMeshes>& storeys);
    /// Shows, hides and raises the storeys as the layout says.
    void setStoreyLayout(const StoreyLayout& layout);
    /// Colours each storey's floor by its grid. A storey with no grid has a plain floor.
    void setFloorMap(const std::vector<FloorGrid>& grids, const MapScale& scale);
    /// Replaces the markers of alarms and hazards.
    void setMarkers(const Markers& markers);
    /// Replaces the mesh of a layer, whose index is a Viewport::Layer.
    void setLayer(Index layer, const Mesh& mesh) { layers_.at(layer)->setMesh(mesh); }
    FigureEntity& figures() { return *figures_; }
    /// Replaces the overlay image in a slot, whose index is a Viewport::OverlaySlot.
    void setOverlayImage(Index slot, const OverlayImage& overlay);
    /// Passes the camera's matrix and view size to the shaders.
    void setCamera(const Camera& camera);
    /// Turns capture mode on or off. While it is on, overlay images are hidden and setCamera() is ignored, because
    /// events are still processed during a capture.
    void setCapturing(bool is_on);
    /// Renders one frame with this view-projection matrix and waits for it. The image is null if that times out.
    QImage capture(const QMatrix4x4& to_clip);

private:
    struct StoreyNodes {
        MeshEntity* structure;
        MeshEntity* floor;
        MeshEntity* stairs;
        PixelTexture* map;
    };
    struct OverlayNodes {
        MeshEntity* quad;
        PixelTexture* picture;
    };
    void addStorey();

    Qt3DCore::QEntity* root_;
    Qt3DRender::QParameter* view_projection_;
    Qt3DRender::QParameter* view_size_;
    Qt3DRender::QRenderCapture* capture_ = new Qt3DRender::QRenderCapture;
    Qt3DRender::QEffect* solid_effect_;
    Qt3DRender::QEffect* floor_effect_;
    PixelTexture* bands_;
    MeshEntity* markers_;
    std::array<MeshEntity*, 5> layers_;
    MeshEntity* cones_;
    FigureEntity* figures_;
    std::vector<StoreyNodes> storeys_;
    std::vector<OverlayNodes> overlays_;
    bool is_capturing_ = false;
};

}  // namespace earshot
