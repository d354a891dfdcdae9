#pragma once

#include "ui/document/live_crowd_map.h"
#include "ui/shell/run_layers.h"
#include "ui/shell/view_tool.h"
#include "ui/views/viewpoint.h"
#include "ui/views/viewport/viewport.h"

namespace earshot {

/// What the user has chosen to see. None of it is part of the scene.
struct ViewOptions {
    StoreyMode mode = StoreyMode::Apart;
    /// The one that is shown alone, or in plan.
    Index storey = 0;
    bool is_plan = false;
    bool full_walls = false;
    bool operator==(const ViewOptions&) const = default;
};

/// Keeps the viewport showing the document, its map and its run, and hands the mouse to the tool.
class BuildingView : public Viewport {
    Q_OBJECT

public:
    BuildingView(Document& document, const LiveMap& map, const LiveCrowdMap& crowd_map, LiveRun& run);

    const ViewOptions& options() const { return options_; }
    void setOptions(const ViewOptions& options);
    void setColouring(Colouring colouring);
    void setPaths(Paths paths) { run_layers_.setPaths(paths); }
    void setOverlays(Overlays overlays) { run_layers_.setOverlays(overlays); }
    void setViewpoint(Viewpoint viewpoint);
    void setAdding(ViewTool::Adding adding);
    const Camera& camera() const { return camera_; }
    /// Frames whatever is shown.
    void fit();
    /// Shows its storey alone, with the room around it in the middle of the view.
    void jumpTo(const Spot& spot);
    /// At least all that the view shows, with its labels and legend. It pauses the run. Null without OpenGL.
    QImage picture(QSize size_px);

    ViewTool& tool() { return tool_; }

    /// Where a point of the scene is drawn; Z is above its storey's floor.
    std::optional<QPointF> pixelOf(Index storey, Vec3 point) const;

signals:
    void optionsChanged();
    /// Describes the place under the pointer; empty away from the floors.
    void hovered(const QString& description);

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void takeWorld();
    void followSelection();
    void followPerson();
    void takePointer(const Pointer& pointer);
    QString describe(QPointF pixel) const;
    QString describeDoor(const Door& door) const;
    /// Those of the crowd or of the sound, whichever is chosen. Empty if there is no map.
    const std::vector<FloorGrid>& grids() const;
    MapScale scale() const;

    Sticker labels(const Camera& camera, double pixel_ratio) const;
    Sticker legend(QSizeF view_size, double pixel_ratio) const;
    void showBuilding();
    void showCamera();
    /// The camera, jolted while an earthquake is played.
    void showShaking();
    void showLabels();
    void showMap();
    void showLegend();
    void showMarkers();

    Document& document_;
    const LiveMap& map_;
    const LiveCrowdMap& crowd_map_;
    LiveRun& run_;
    ViewOptions options_;

    Camera camera_;
    Viewpoint viewpoint_ = Viewpoint::Free;
    /// The one to go back to from inside the building.
    Camera own_camera_;
    StoreyLayout layout_;
    ViewTool tool_;
    RunLayers run_layers_;

    /// What the meshes were made from.
    std::shared_ptr<const Site> site_;
    std::shared_ptr<const World> meshed_world_;
    std::optional<bool> meshed_full_;

    /// Where the pointer last was, while it is over a floor.
    std::optional<QPointF> hover_px_;
    /// Until the user moves the camera, it follows the size of the view.
    bool is_fitted_ = true;
    bool is_shaken_ = false;
};

}  // namespace earshot
