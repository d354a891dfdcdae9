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

/// The Qt3D nodes of the view. The window owns them.
class RenderScene {
public:
    RenderScene(Qt3DExtras::Qt3DWindow& window, const FailureHandler& fail);

    void setBuilding(const std::vector<StoreyMeshes>& storeys);
    void setStoreyLayout(const StoreyLayout& layout);
    void setFloorMap(const std::vector<FloorGrid>& grids, const MapScale& scale);
    void setMarkers(const Markers& markers);
    void setLayer(Index layer, const Mesh& mesh) { layers_.at(layer)->setMesh(mesh); }
    FigureEntity& figures() { return *figures_; }
    void setSticker(Index slot, const Sticker& sticker);
    void setCamera(const Camera& camera);
    /// While it is on, no sticker is drawn and setCamera() is ignored, since events go on during a capture.
    void setCapturing(bool is_on);
    /// Draws one frame through this matrix, and waits for it. Null if none comes.
    QImage capture(const QMatrix4x4& to_clip);

private:
    struct StoreyNodes {
        MeshEntity* structure;
        MeshEntity* floor;
        MeshEntity* stairs;
        PixelTexture* map;
    };
    struct StickerNodes {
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
    std::vector<StickerNodes> stickers_;
    bool is_capturing_ = false;
};

}  // namespace earshot
