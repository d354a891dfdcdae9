#pragma once

#include "core/fire/atmosphere.h"

namespace earshot {

/// The tenability criterion that an area has failed, if any.
enum class TenabilityCriterion : std::uint8_t { None, Visibility, Heat, CarbonMonoxide };

template <>
struct Names<TenabilityCriterion> {
    static constexpr std::array<std::string_view, 4> kNames{"", "visibility", "heat", "co"};
};

/// When a room or stair first became untenable, which is its available safe egress time (ASET), and by which criterion.
struct Untenable {
    Tick since = kNever;
    TenabilityCriterion by = TenabilityCriterion::None;
    bool operator==(const Untenable&) const = default;
};

/// The elevation at which a room's tenability is evaluated. It is at least 0.2 m below the ceiling.
double tenabilityZM(Range floor_to_ceiling_m, double tenable_height_m);

/// Finds the ASET of each room and stair, by testing the tenability criteria at points spread over its floor.
class TenabilityEvaluator {
public:
    TenabilityEvaluator(const Building& building, const SmokeGrid& grid);

    /// Marks as untenable each area in which a tenth of the floor, or 10 m², fails a criterion. `areas` has one entry
    /// per area, and entries that are already untenable are left unchanged.
    void evaluate(const Atmosphere& air, const Settings& settings, Tick tick, std::span<Untenable> areas) const;

private:
    /// A sample point, and the floor area that it represents. A probe on a stair has no fixed tile.
    struct Probe {
        Index tile = kNone;
        Vec3 floor{};
        double area_m2 = 0;
    };
    /// The probes of each area.
    std::vector<std::vector<Probe>> probes_;
};

/// The inputs from which a TenabilityEvaluator is built.
struct TenabilityInput {
    std::shared_ptr<const Building> building{};
    std::shared_ptr<const SmokeGrid> grid{};
    bool operator==(const TenabilityInput&) const = default;
};

/// Lays out the sample points of every room and stair.
inline TenabilityEvaluator bake(const TenabilityInput& input, Problems& /*problems*/) {
    return {*input.building, *input.grid};
}

}  // namespace earshot
