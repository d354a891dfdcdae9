#pragma once

#include <QWidget>

#include "core/import/options.h"
#include "ui/document/attachments.h"
#include "ui/views/plan/plan_camera.h"

namespace earshot {

/// One storey of an imported scene over the lines that it came from; or a whole drawing, to pick regions of.
class ImportPreview : public QWidget {
    Q_OBJECT

public:
    ImportPreview();

    /// The scene may be empty.
    void showStorey(Scene scene, Index storey);
    /// In the drawing's own units. A drag then picks a region.
    void showDrawing(const std::filesystem::path& file, std::vector<DrawingRegion> regions);
    QPointF pixelOf(Vec2 point) const { return camera_.pixelOf(point); }

signals:
    void picked(const earshot::Box& region);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void frame(const Box& box);

    Scene scene_;
    Index storey_ = kNone;
    Attachments attachments_;
    std::optional<SegmentIndex> drawing_;
    std::vector<DrawingRegion> regions_;
    bool is_picking_ = false;
    /// Where a drag that picks began.
    std::optional<QPointF> pressed_px_;
    QPointF pointer_px_;
    PlanCamera camera_;
    Box framed_;
};

}  // namespace earshot
