#pragma once

#include <QElapsedTimer>

#include "ui/document/live_fire.h"
#include "ui/document/live_map.h"
#include "ui/features/fire/smoke_mesh.h"
#include "ui/views/camera_mode.h"
#include "ui/views/figures/characters.h"
#include "ui/views/meshes/door_mesh.h"
#include "ui/views/meshes/path_mesh.h"
#include "ui/views/meshes/prop_mesh.h"
#include "ui/views/meshes/sense_mesh.h"
#include "ui/views/viewport/viewport.h"

namespace earshot {

/// Keeps the viewport showing what changes during a run: the occupants, their paths and senses, the doors, the props,
/// the smoke, and the messages of triggers and drills.
class RunLayers : public QObject {
    Q_OBJECT

public:
    RunLayers(Viewport& viewport, const Document& document, const LiveMap& map, const LiveFire& fire,
              const LiveRun& run, const StoreyLayout& layout, const Camera& camera);

    Colouring colouring() const { return colouring_; }
    /// Chooses what the occupants' colours show.
    void setColouring(Colouring colouring);
    /// Chooses which of the occupants' trails or routes are drawn.
    void setPaths(Paths paths);
    OverlayOptions overlays() const { return overlays_; }
    /// Returns whether smoke and odour are in the picture now.
    AirLegend airLegend() const { return air_legend_; }
    /// Chooses whether smoke, odour and sight zones are drawn.
    void setOverlays(OverlayOptions overlays);
    /// Gives the camera's position while it is inside the building, so that smoke is drawn as seen from there. The
    /// occupant `hidden` is not drawn.
    void setEye(std::optional<Vec3> eye, Index hidden = kNone);

    /// Rebuilds the meshes; call it when the storey layout changes. `site` is the one that is drawn, or null.
    void setSite(std::shared_ptr<const Site> site, bool full_walls);
    /// Redraws the occupants and messages, and schedules a redraw of the smoke and paths. Call it when the camera
    /// moves.
    void showMovingLayers();

    /// The tick whose door states are shown, or kNever for their initial states.
    Tick doorTick() const;

signals:
    /// The result of airLegend() has changed.
    void legendChanged();

private:
    /// The run's snapshot, or null unless it is of the site that is drawn.
    const Snapshot* snapshot() const;
    void showDoors();
    void swingDoors();
    void showProps();
    void showTextBoxes();
    void showPeople();
    void showPaths();
    void showOverlays();

    Viewport& viewport_;
    const Document& document_;
    const LiveMap& map_;
    const LiveFire& fire_;
    const LiveRun& run_;
    const StoreyLayout& layout_;
    const Camera& camera_;
    std::shared_ptr<const Site> site_;
    bool full_walls_ = false;
    Colouring colouring_ = Colouring::State;
    Paths paths_ = Paths::None;
    OverlayOptions overlays_;
    std::optional<Vec3> eye_;
    Index hidden_ = kNone;

    /// The inputs that the current meshes were made from.
    std::optional<FigureDetail> detail_;
    std::optional<DoorSwings> doors_;
    std::optional<PropStates> prop_states_;
    std::tuple<QStringList, QString, QSize> text_boxes_;
    Characters characters_;
    bool has_characters_ = false;
    bool has_paths_ = false;
    bool has_overlays_ = false;
    AirLegend air_legend_;
    SmokeMesher smoke_;
    /// Paths and smoke take longer to make than figures, so they are made less often.
    QTimer paths_timer_;
    QTimer overlays_timer_;
    /// These run while a door leaf is swinging.
    QTimer swing_timer_;
    QElapsedTimer swing_clock_;
};

}  // namespace earshot
