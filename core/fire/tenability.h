#pragma once

#include "core/fire/atmosphere.h"

namespace earshot {

enum class Danger : std::uint8_t { None, Visibility, Heat, CarbonMonoxide };

template <>
struct Names<Danger> {
    static constexpr std::array<std::string_view, 4> kNames{"", "visibility", "heat", "co"};
};

/// When a room or a stair first became untenable, and by what.
struct Untenable {
    Tick since = kNever;
    Danger by = Danger::None;
    bool operator==(const Untenable&) const = default;
};

/// The elevation at which a room is judged. Under a low ceiling it is a little below that ceiling.
double judgedZM(Range floor_to_ceiling_m, double tenable_height_m);

/// Judges each area at points spread over its floor.
class TenabilityJudge {
public:
    TenabilityJudge(const Building& building, const SmokeGrid& grid);

    /// `areas` is by area. Those that are untenable already are left as they are.
    void judge(const Atmosphere& air, const Settings& settings, Tick tick, std::span<Untenable> areas) const;

private:
    struct Probe {
        Index tile = kNone;
        Vec3 floor{};
        double area_m2 = 0;
    };
    /// By area.
    std::vector<std::vector<Probe>> probes_;
};

/// What a TenabilityJudge is made from.
struct TenabilityInput {
    std::shared_ptr<const Building> building{};
    std::shared_ptr<const SmokeGrid> grid{};
    bool operator==(const TenabilityInput&) const = default;
};

inline TenabilityJudge bake(const TenabilityInput& input, Problems& /*problems*/) {
    return {*input.building, *input.grid};
}

}  // namespace earshot
