#pragma once

#include <QMimeData>
#include <QWidget>

#include "ui/document/floor_map.h"
#include "ui/document/live_run.h"
#include "ui/features/drawing/active_tool.h"

namespace earshot {

/// The plan of one storey. It passes the left button and the keys to the active tool, and pans and zooms itself.
class PlanView : public QWidget {
    Q_OBJECT

public:
    PlanView(ActiveTool& active, const FloorMap& map, const LiveRun& run);

    Index storey() const { return active_.storey(); }

    /// Pans and zooms to show the whole building and the current storey's underlays.
    void fit();
    /// Zooms about the centre of the view; a factor above 1 zooms in.
    void zoom(double factor);
    /// Selects an item, goes to its storey, and centres the view on it, or on `place` if that is given.
    void jumpTo(const Item& item, std::optional<Vec2> place = {});
    /// The position in the widget at which a point of the scene is drawn.
    QPointF pixelOf(Vec2 point) const { return camera_.pixelOf(point); }

    /// Set by the owner, to decode the scene fragment that a drag carries, if any.
    std::function<std::optional<Scene>(const QMimeData&)> fragment_from_drag;

signals:
    /// Gives the pointer's position in the scene's coordinates.
    void pointerMoved(earshot::Vec2 place);
    /// The user has right-clicked for the context menu, at this position on the screen and this point of the floor.
    void contextMenuRequested(QPoint global_px, const std::optional<earshot::ProbePoint>& point);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void findItemsWithErrors();
    /// Passes a position in the view to the active tool, or to `other`.
    void point(PointerEvent::Action action, QPointF at_px, Qt::KeyboardModifiers modifiers, PlanTool* other = nullptr);
    void paintStorey(QPainter& painter, PlanPainter& plan);
    bool hasMap() const;
    void paintMap(QPainter& painter, PlanPainter& plan);

    ActiveTool& active_;
    Document& document_;
    const FloorMap& map_;
    const LiveRun& run_;
    PlanCamera camera_;
    /// The stamp tool that previews an entry while it is dragged in from the library.
    std::unique_ptr<PlanTool> drop_tool_;
    QPointF pointer_px_;
    /// Where a button that pans was pressed, while it is held.
    std::optional<QPointF> pan_from_px_;
    /// The items that have errors, which are highlighted.
    Items items_with_errors_;
    /// The position that was last jumped to, which is ringed.
    std::optional<Vec2> marked_;
    /// The floor map as a picture; null until it is next needed.
    QImage map_image_;
    /// Until the user moves the camera or draws, the plan is refitted whenever the view is resized.
    bool is_fitted_ = true;
};

}  // namespace earshot
