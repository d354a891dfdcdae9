#pragma once

#include <QMimeData>
#include <QWidget>

#include "ui/document/live_map.h"
#include "ui/document/live_run.h"
#include "ui/features/drawing/plan_tool.h"

namespace earshot {

/// The plan editor's view of one storey from above. It passes the left button and typed lengths to the current tool,
/// and handles panning and zooming itself.
class PlanView : public QWidget {
    Q_OBJECT

public:
    PlanView(Document& document, const LiveMap& map, const LiveRun& run);

    PlanContext& context() { return context_; }
    Index storey() const { return context_.storey; }
    /// Shows another storey. An index that the scene lacks is ignored.
    void setStorey(Index storey);
    PlanTool& tool() { return *tool_; }
    /// Replaces the current tool, and discards any typed text.
    void setTool(std::unique_ptr<PlanTool> tool);
    /// Discards the typed text, or else the tool's operation in progress. Returns false if there was neither.
    bool cancel();

    /// Pans and zooms to show the whole building and the current storey's underlays.
    void fit();
    /// Zooms about the centre of the view; a factor above 1 zooms in.
    void zoom(double factor);
    /// Selects an item, goes to its storey, and centres the view on it, or on `place` if that is given.
    void jumpTo(const Item& item, std::optional<Vec2> place = {});
    /// Runs an edit, and shows the message in the view if it throws InputError.
    void tryOrShowError(const std::function<void()>& work);
    /// Shows a message at the top of the view until the next click or key.
    void showMessage(const QString& message);
    /// The position in the widget at which a point of the scene is drawn.
    QPointF pixelOf(Vec2 point) const { return context_.camera.pixelOf(point); }

    /// Set by the owner, to decode the scene fragment that a drag carries, if any.
    std::function<std::optional<Scene>(const QMimeData&)> fragment_from_drag;

signals:
    /// Another storey is shown, or a scene has been opened.
    void storeyChanged();
    /// Gives the current tool's instruction, for the status bar.
    void hintChanged(const QString& hint);
    /// Gives the pointer's position in the scene's coordinates.
    void pointerMoved(earshot::Vec2 place);
    /// The tool has done its work, and the Select tool should take over.
    void finished();
    /// The user has right-clicked for the context menu, at this position on the screen.
    void contextMenuRequested(QPoint global_px);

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
    void findItemsWithErrors();
    /// Calls one of a tool's pointer handlers with a position in the view.
    void point(PlanTool& tool, void (PlanTool::*handle)(const PlanPointer&), QPointF at_px,
               Qt::KeyboardModifiers modifiers);
    bool isTyping(const QKeyEvent& key) const;
    bool isUndoingInput(const QKeyEvent& key) const;
    void nudge(Vec2 direction, Qt::KeyboardModifiers modifiers);
    void paintStorey(QPainter& painter, PlanPainter& plan);
    void paintMap(QPainter& painter, PlanPainter& plan);
    bool hasStorey() const { return context_.storey < context_.scene().storeys.size(); }

    Document& document_;
    const LiveMap& map_;
    const LiveRun& run_;
    PlanContext context_;
    std::unique_ptr<PlanTool> tool_;
    /// The stamp tool that previews an entry while it is dragged in from the library.
    std::unique_ptr<PlanTool> drop_tool_;
    QString typed_;
    /// The message at the top of the view, usually the reason why the last edit was refused.
    QString message_;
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
