#include <algorithm>

#include "core/acoustics/propagation/enclosure_draft.h"
#include "core/geometry/shape.h"

namespace earshot {
namespace {

/// A ceiling and a floor that are further apart than this, and not on consecutive storeys, have the outdoors between
/// them.
constexpr double kDeepestSlabM = 1.5;

/// Divides a floor or a ceiling into one panel for each tile, and finds the openings in it.
class SlabPaneller {
public:
    SlabPaneller(EnclosureDraft& draft, Index number, bool is_ceiling)
        : draft_(draft),
          spaces_(draft.enclosure.spaces),
          number_(number),
          space_(spaces_[number]),
          is_ceiling_(is_ceiling) {
        for (Index other = 0; other < spaces_.size(); ++other) {
            const Space& lower = is_ceiling ? space_ : spaces_[other];
            const Space& upper = upperWith(other);
            const double highest_z_m =
                std::max(lower.z_m.most + kDeepestSlabM, draft.building.storeys[lower.storey].top_z_m);
            if (Range{lower.z_m.most - 2 * kWallInsetM, highest_z_m + kWallInsetM}.holds(upper.z_m.least) &&
                lower.bounds.overlaps(upper.bounds)) {
                beyond_.push_back(other);
            }
        }
        std::ranges::stable_sort(beyond_, {}, [this](Index other) { return std::abs(farZ(other) - ownZ()); });
    }

    void addPanels() {
        std::ranges::for_each(beyond_, [this](Index other) { addSlabOpening(other); });
        const std::vector<TileCover> covers = coversOfTiles();
        (is_ceiling_ ? space_.first_ceiling_panel : space_.first_floor_panel) = space_.panels.size();
        for (Index t = 0; t < covers.size(); ++t) {
            Panel panel{.reflection = is_ceiling_ ? space_.reflectances.ceiling : space_.reflectances.floor,
                        .zone = space_.first_zone + space_.grid.tiles()[t].zone,
                        .first_outlet = space_.outlets.size(),
                        .outlets = covers[t].pixels_by_space.size()};
            for (const auto& [other, pixels] : covers[t].pixels_by_space) {
                const Partition& slab = slabTo(other);
                addOutlet(other, slab, pixels, covers[t].pixels);
                panel.reflection = cappedReflection(panel.reflection, slab.transmission);
            }
            space_.panels.push_back(panel);
        }
    }

private:
    /// What lies beyond the solid part of one tile.
    struct TileCover {
        Index pixels = 0;
        std::map<Index, std::vector<Vec2>> pixels_by_space{};
    };

    const Space& upperWith(Index other) const { return is_ceiling_ ? spaces_[other] : space_; }
    double ownZ() const { return is_ceiling_ ? space_.z_m.most : space_.z_m.least; }
    double farZ(Index other) const { return is_ceiling_ ? spaces_[other].z_m.least : spaces_[other].z_m.most; }
    std::vector<SlabOpening>& slabOpenings() const {
        return is_ceiling_ ? space_.ceiling_openings : space_.floor_openings;
    }

    const Partition& slabTo(Index other) const { return draft_.input.slabs[upperWith(other).storey]; }

    void addSlabOpening(Index other) {
        const Polygons& holes = draft_.building.storeys[upperWith(other).storey].floor_openings;
        const auto is_near = [&](const Polygon& hole) {
            return boundsOf(hole.outline).overlaps(space_.bounds) &&
                   boundsOf(hole.outline).overlaps(spaces_[other].bounds);
        };
        if (std::ranges::none_of(holes, is_near)) {
            return;
        }
        const Shape open = Shape(holes).within(Shape(space_.air)).within(Shape(spaces_[other].air));
        if (Polygons area = open.polygons(); open.area() > 1e-3) {
            const Vec3 centre = raised(boundsOf(area.front().outline).centre(), ownZ());
            slabOpenings().push_back({std::move(area), draft_.addToPassage({.kind = PassageKind::Opening,
                                                                            .from = number_,
                                                                            .to = other,
                                                                            .area_m2 = open.area(),
                                                                            .centre = centre})});
        }
    }

    std::vector<TileCover> coversOfTiles() const {
        const PixelPlan& plan = space_.grid.plan();
        std::vector<TileCover> covers(space_.grid.tiles().size());
        for (Index pixel = 0; pixel < plan.pixels.size() && !beyond_.empty(); ++pixel) {
            const Vec2 centre = plan.centreOf(pixel);
            if (plan.pixels[pixel] == PixelPlan::Pixel::Outside ||
                std::ranges::any_of(slabOpenings(), [centre](const SlabOpening& slab_opening) {
                    return contains(slab_opening.area, centre);
                })) {
                continue;
            }
            TileCover& cover = covers[space_.grid.tileNear(centre)];
            ++cover.pixels;
            const auto other = std::ranges::find_if(
                beyond_, [&](Index i) { return spaces_[i].bounds.holds(centre) && contains(spaces_[i].air, centre); });
            if (other != beyond_.end()) {
                cover.pixels_by_space[*other].push_back(centre);
            }
        }
        return covers;
    }

    void addOutlet(Index other, const Partition& slab, const std::vector<Vec2>& pixels, Index tile_pixels) {
        const Vec2 middle = boundsOf(pixels).centre();
        const Vec2 point = std::ranges::min(pixels, {}, [middle](Vec2 pixel) { return distance(pixel, middle); });
        const auto count = static_cast<double>(pixels.size());
        const double onward = is_ceiling_ ? 1 : -1;
        const Index passage = draft_.addToPassage({.kind = PassageKind::Slab,
                                                   .from = number_,
                                                   .to = other,
                                                   .partition = slab,
                                                   .area_m2 = count * space_.grid.plan().pixelAreaM2(),
                                                   .centre = raised(middle, ownZ())});
        space_.outlets.push_back({.passage = passage,
                                  .share = count / static_cast<double>(tile_pixels),
                                  .corner = raised(point, farZ(other) + onward * kRayInsetM),
                                  .normal = {0, 0, onward},
                                  .zone = spaces_[other].zoneAt(point)});
    }

    EnclosureDraft& draft_;
    std::vector<Space>& spaces_;
    Index number_;
    Space& space_;
    bool is_ceiling_;
    /// The spaces on the other side, nearest first.
    std::vector<Index> beyond_;
};

}  // namespace

void addSlabPanels(EnclosureDraft& draft) {
    for (Index number = 0; number < draft.enclosure.spaces.size(); ++number) {
        SlabPaneller(draft, number, false).addPanels();
        SlabPaneller(draft, number, true).addPanels();
    }
}

}  // namespace earshot
