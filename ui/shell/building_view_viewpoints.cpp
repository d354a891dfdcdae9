// The members of BuildingView that save and show viewpoints.

#include "ui/shell/building_view.h"
#include "ui/views/tour.h"
#include "ui/views/viewpoints.h"

namespace earshot {

bool BuildingView::canUseViewpoints() const {
    return site_ && !site_->building.storeys.empty() && !isInteriorView(camera_mode_);
}

Viewpoint BuildingView::viewpoint() const {
    const Building& building = site_->building;
    Viewpoint viewpoint{.storey = building.storeys[options_.storey].id,
                        .storeys = options_.mode,
                        .plan = options_.is_plan,
                        .full_walls = options_.full_walls,
                        .ghosts = options_.has_ghosts};
    storePose(viewpoint, camera_.pose(), building, layout_);
    storeSection(viewpoint, section_.plane(), building);
    return viewpoint;
}

void BuildingView::showViewpoint(const Viewpoint& viewpoint) {
    if (camera_mode_ != CameraMode::Free) {
        run_.selectPerson(kNone);
    }
    showTourMoment({viewpoint, viewpoint, 0, viewpoint});
}

void BuildingView::showTourAt(double time_s) {
    if (!viewpoints().empty()) {
        showTourMoment(tourMomentAt(viewpoints(), time_s));
    }
}

void BuildingView::showTourMoment(const TourMoment& moment) {
    if (!canUseViewpoints()) {
        return;
    }
    const Building& building = site_->building;
    const Viewpoint& shown = moment.shown;
    const ViewOptions options{.mode = shown.storeys,
                              .storey = storeyOfViewpoint(shown, building),
                              .is_plan = shown.plan,
                              .full_walls = shown.full_walls,
                              .has_ghosts = shown.ghosts};
    if (options != options_) {
        setOptions(options);
    }
    const auto before = std::pair(section_.axis(), section_.plane());
    section_.setPlane(sectionOfViewpoint(shown, building));
    if (before != std::pair(section_.axis(), section_.plane())) {
        showSection();
        emit optionsChanged();
    }
    CameraPose pose = poseBetween(poseOfViewpoint(moment.from, building, layout_),
                                  poseOfViewpoint(moment.to, building, layout_), moment.share);
    if (shown.plan) {
        pose.heading_rad = toRadians(shown.heading_deg);
        pose.tilt_rad = toRadians(shown.tilt_deg);
    }
    // Framing the storeys puts the far plane beyond them.
    camera_.frame(layout_.corners(), {});
    camera_.setPose(pose);
    is_fitted_ = false;
    showCamera();
}

}  // namespace earshot
