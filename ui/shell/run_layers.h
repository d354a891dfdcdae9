#pragma once

#include "ui/document/live_map.h"
#include "ui/document/live_run.h"
#include "ui/features/fire/smoke_mesh.h"
#include "ui/views/figures/characters.h"
#include "ui/views/meshes/path_mesh.h"
#include "ui/views/meshes/prop_mesh.h"
#include "ui/views/meshes/sense_mesh.h"
#include "ui/views/viewpoint.h"
#include "ui/views/viewport/viewport.h"

namespace earshot {

/// Keeps the viewport showing what moves in a run: the people, their paths and senses, the doors, the props, the smoke,
/// and what triggers and the drill have to say.
class RunLayers : public QObject {
    Q_OBJECT

public:
    RunLayers(Viewport& viewport, const Document& document, const LiveMap& map, const LiveRun& run,
              const StoreyLayout& layout, const Camera& camera);

    Colouring colouring() const { return colouring_; }
    void setColouring(Colouring colouring);
    void setPaths(Paths paths);
    void setOverlays(Overlays overlays);
    /// While the camera is inside the building, smoke is drawn as it is seen from there. `hidden` is not drawn.
    void setEye(std::optional<Vec3> eye, Index hidden = kNone);

    /// Call when the layout changes. `site` is the one that is drawn, or null.
    void setSite(std::shared_ptr<const Site> site, bool full_walls);
    /// Call when the camera moves.
    void showMovers();

    /// The tick whose doors are drawn; kNever for the doors as drawn.
    Tick doorTick() const;

private:
    /// Null unless it is of the site that is drawn.
    const Snapshot* snapshot() const;
    void showDoors();
    void showProps();
    void showPlates();
    void showPeople();
    void showPaths();
    void showAir();

    Viewport& viewport_;
    const Document& document_;
    const LiveMap& map_;
    const LiveRun& run_;
    const StoreyLayout& layout_;
    const Camera& camera_;
    std::shared_ptr<const Site> site_;
    bool full_walls_ = false;
    Colouring colouring_ = Colouring::State;
    Paths paths_ = Paths::None;
    Overlays overlays_;
    std::optional<Vec3> eye_;
    Index hidden_ = kNone;

    /// What the meshes were made from.
    std::optional<FigureDetail> detail_;
    std::optional<std::vector<DoorState>> door_states_;
    std::optional<PropStates> prop_states_;
    std::tuple<QStringList, QString, QSize> plates_;
    Characters characters_;
    bool has_characters_ = false;
    bool has_paths_ = false;
    bool has_air_ = false;
    SmokeMesher smoke_;
    /// Paths and smoke take longer to make than figures, so they are made less often.
    QTimer paths_timer_;
    QTimer air_timer_;
};

}  // namespace earshot
