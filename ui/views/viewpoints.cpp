#include "ui/views/viewpoints.h"

namespace earshot {
namespace {

/// The way to the side that is cut away, for each SectionSide.
constexpr std::array<Vec2, 5> kSectionNormals{{{0, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

double inHundredths(double value) {
    return std::round(100 * value) / 100;
}

/// Returns where the view draws the origin of a viewpoint's coordinates.
Vec3 drawnOriginOf(const Viewpoint& viewpoint, const Building& building, const StoreyLayout& layout) {
    const Index storey = storeyOfViewpoint(viewpoint, building);
    return layout.drawnAt(storey, raised(-building.origin, building.storeys[storey].elevation_m));
}

}  // namespace

Index storeyOfViewpoint(const Viewpoint& viewpoint, const Building& building) {
    const Index storey = findStorey(building.storeys, viewpoint.storey);
    return storey == kNone ? 0 : storey;
}

CameraPose poseOfViewpoint(const Viewpoint& viewpoint, const Building& building, const StoreyLayout& layout) {
    const Range range_m = fieldFor(&Viewpoint::distance_m).range;
    return {.target = drawnOriginOf(viewpoint, building, layout) + viewpoint.target,
            .distance_m = std::clamp(viewpoint.distance_m, range_m.least, range_m.most),
            .heading_rad = toRadians(viewpoint.plan ? 90 : viewpoint.heading_deg),
            .tilt_rad = toRadians(viewpoint.plan ? 90 : viewpoint.tilt_deg)};
}

void storePose(Viewpoint& viewpoint, const CameraPose& pose, const Building& building, const StoreyLayout& layout) {
    const Vec3 target = pose.target - drawnOriginOf(viewpoint, building, layout);
    viewpoint.target = {inHundredths(target.x), inHundredths(target.y), inHundredths(target.z)};
    viewpoint.distance_m = std::min(inHundredths(pose.distance_m), fieldFor(&Viewpoint::distance_m).range.most);
    viewpoint.heading_deg = inHundredths(std::remainder(toDegrees(pose.heading_rad), 360));
    viewpoint.tilt_deg = inHundredths(toDegrees(pose.tilt_rad));
}

std::optional<SectionPlane> sectionOfViewpoint(const Viewpoint& viewpoint, const Building& building) {
    if (viewpoint.section == SectionSide::None) {
        return std::nullopt;
    }
    const Vec2 normal = kSectionNormals.at(static_cast<Index>(viewpoint.section));
    return SectionPlane{normal, dot(normal, Vec2{viewpoint.section_m, viewpoint.section_m} - building.origin)};
}

void storeSection(Viewpoint& viewpoint, const std::optional<SectionPlane>& plane, const Building& building) {
    const auto [normal, offset_m] = plane.value_or(SectionPlane{});
    viewpoint.section = static_cast<SectionSide>(std::ranges::find(kSectionNormals, normal) - kSectionNormals.begin());
    viewpoint.section_m = plane ? inHundredths((offset_m + dot(normal, building.origin)) * (normal.x + normal.y)) : 0;
}

}  // namespace earshot
