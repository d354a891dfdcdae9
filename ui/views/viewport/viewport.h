#pragma once

#include <memory>

#include <QWidget>

#include "core/assessment/sound/sound_map.h"
#include "ui/views/figures/figures.h"
#include "ui/views/meshes/alarm_markers.h"
#include "ui/views/meshes/building_mesh.h"
#include "ui/views/overlay.h"
#include "ui/views/pointer.h"

namespace earshot {

class RenderScene;

/// Draws plain data with Qt3D, and reports what the mouse does. Without usable OpenGL it shows why, and ignores
/// whatever it is given.
class Viewport : public QWidget {
    Q_OBJECT

public:
    enum class StickerSlot { Labels, Legend, Status, Notice };
    /// The last is translucent.
    enum class Layer { Doors, Paths, Props, Characters, Air };

    Viewport();
    ~Viewport() override;

    /// The window that takes mouse events; null without OpenGL.
    QWindow* surface() const { return surface_; }

    void setBuilding(const std::vector<StoreyMeshes>& storeys);
    void setStoreyLayout(const StoreyLayout& layout);
    /// One grid a storey, or none.
    void setFloorMap(const std::vector<FloorGrid>& grids, const MapScale& scale);
    void setMarkers(const Markers& markers);
    void setLayer(Layer layer, const Mesh& mesh);
    void setFigureMesh(const Mesh& mesh);
    void setFigures(std::span<const Figure> figures);
    void setSticker(StickerSlot slot, const Sticker& sticker);
    void setCamera(const Camera& camera);
    /// What a camera sees, without the stickers, at any size: it is drawn a window's worth at a time. Null if it cannot
    /// be. The view is left showing the last piece, until setCamera().
    QImage drawInPieces(const Camera& camera, QSize size_px);
    void showTheme();
    void setPointerShape(Qt::CursorShape shape);

signals:
    void pointed(const earshot::Pointer& pointer);
    void resized();
    /// A shader did not compile.
    void failed(const QString& cause);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWindow* surface_ = nullptr;
    std::unique_ptr<RenderScene> scene_;
};

}  // namespace earshot
