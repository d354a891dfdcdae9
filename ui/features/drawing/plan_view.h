#pragma once

#include <QMimeData>
#include <QWidget>

#include "ui/document/live_map.h"
#include "ui/document/live_run.h"
#include "ui/features/drawing/plan_tool.h"

namespace earshot {

/// One storey from above, to draw in. It hands the left button and typed lengths to a tool, and pans and zooms itself.
class PlanView : public QWidget {
    Q_OBJECT

public:
    PlanView(Document& document, const LiveMap& map, const LiveRun& run);

    PlanContext& context() { return context_; }
    Index storey() const { return context_.storey; }
    void setStorey(Index storey);
    PlanTool& tool() { return *tool_; }
    void setTool(std::unique_ptr<PlanTool> tool);
    /// Gives up what is being typed, or else what the tool has under way. False if there was neither.
    bool cancel();

    void fit();
    void zoom(double factor);
    /// Goes to its storey, and brings it, or a place in it, to the middle.
    void jumpTo(const Item& item, std::optional<Vec2> place = {});
    /// Says why, if the work throws InputError.
    void attempt(const std::function<void()>& work);
    /// Shows a message until the next click or key.
    void say(const QString& message);
    QPointF pixelOf(Vec2 point) const { return context_.camera.pixelOf(point); }

    /// Gives the fragment that a drag carries, if any.
    std::function<std::optional<Scene>(const QMimeData&)> fragment_in;

signals:
    void storeyChanged();
    void hinted(const QString& hint);
    void pointedAt(earshot::Vec2 place);
    /// The tool has done its work.
    void finished();
    void menuWanted(QPoint global_px);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void start();
    void followSelection();
    void findFaults();
    /// Calls one of a tool's handlers with a place in the view.
    void point(PlanTool& tool, void (PlanTool::*handle)(const PlanPointer&), QPointF at_px,
               Qt::KeyboardModifiers modifiers);
    bool isTyping(const QKeyEvent& key) const;
    bool isTakingBack(const QKeyEvent& key) const;
    void nudge(Vec2 direction, Qt::KeyboardModifiers modifiers);
    void paintStorey(QPainter& painter, PlanPainter& plan);
    void paintMap(QPainter& painter, PlanPainter& plan);
    bool hasStorey() const { return context_.storey < context_.scene().storeys.size(); }

    Document& document_;
    const LiveMap& map_;
    const LiveRun& run_;
    PlanContext context_;
    std::unique_ptr<PlanTool> tool_;
    /// While something is dragged in from the library.
    std::unique_ptr<PlanTool> dropped_;
    QString typed_;
    /// Why the last thing was not done.
    QString refusal_;
    QPointF pointer_px_;
    /// Where a button that pans was pressed, while it is held.
    std::optional<QPointF> pan_from_px_;
    /// The things that have errors.
    Items faulty_;
    /// The place of the problem that was clicked.
    std::optional<Vec2> marked_;
    /// The map as a picture; null until it is next needed.
    QImage map_image_;
    /// Until the user moves the camera or draws, it follows the size of the view.
    bool is_fitted_ = true;
};

}  // namespace earshot
