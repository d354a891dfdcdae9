#include "core/occupants/perception/emotion_contagion.h"

#include "core/building/barriers.h"

namespace earshot {
namespace {

constexpr double kSameLevelM = 1.5;
constexpr std::int64_t kStripsPerLevel = std::int64_t{1} << 20U;

}  // namespace

EmotionContagion::Strip EmotionContagion::stripAt(bool is_inside, double y_m, double z_m) {
    const auto whole = [](double value) { return static_cast<Strip>(std::floor(value)); };
    return (is_inside ? 0 : kStripsPerLevel * kStripsPerLevel) +
           whole(z_m / (4 * kSameLevelM) + 0.5) * kStripsPerLevel + whole(y_m / kRangeM);
}

void EmotionContagion::gather(const Surroundings& world) {
    const People& people = world.people;
    shown_.clear();
    for (Index i = 0; i < people.size(); ++i) {
        const Body& body = people.bodies[i];
        const Feeling& feeling = people.feelings[i];
        if (!body.is_gone && !body.is_down && !world.isAsleep(i)) {
            shown_.push_back({stripAt(body.isInside(), body.place.at.y, body.z_m), toFloat(body.place.at.x),
                              toFloat(body.place.at.y), toFloat(body.z_m), toFloat(std::max(0.0, body.clear_radius_m)),
                              feeling.fear, feeling.hope, feeling.expression,
                              toFloat(world.traits[i].personality.influence()), static_cast<std::uint32_t>(i),
                              static_cast<std::uint32_t>(body.place.cell)});
        }
    }
    std::ranges::sort(shown_, {}, [](const Shown& one) { return std::tuple(one.strip, one.x_m, one.person); });
}

template <class Visit>
void EmotionContagion::forEachNear(const Body& body, const Visit& visit) const {
    const Vec2 at = body.place.at;
    const Strip highest = stripAt(body.isInside(), at.y, body.z_m + kSameLevelM);
    for (Strip level = stripAt(body.isInside(), at.y, body.z_m - kSameLevelM); level <= highest;
         level += kStripsPerLevel) {
        for (Strip strip = level - 1; strip <= level + 1; ++strip) {
            auto other = std::ranges::lower_bound(shown_, std::pair(strip, toFloat(at.x - kRangeM)), {},
                                                  [](const Shown& one) { return std::pair(one.strip, one.x_m); });
            for (const float end_m = toFloat(at.x + kRangeM);
                 other != shown_.end() && other->strip == strip && other->x_m <= end_m; ++other) {
                visit(*other);
            }
        }
    }
}

ObservedEmotions EmotionContagion::emotionsSeenBy(const Surroundings& world, Index person) const {
    const Body& body = world.people.bodies[person];
    const Senses& senses = world.traits[person].senses;
    const double extinction_per_m = body.isInside() ? world.people.exposures[person].extinction_per_m : 0;
    const float range_m = toFloat(std::min(
        {kRangeM, senses.sight_range_m, extinction_per_m > 0 ? kVisibilityFactor / extinction_per_m : kRangeM}));
    const bool sees_all_round = senses.looks_around && !world.people.courses[person].isWalking();
    const float least_cosine = sees_all_round ? -2 : toFloat(std::cos(toRadians(senses.sight_angle_deg) / 2));
    const std::array own{toFloat(body.place.at.x), toFloat(body.place.at.y), toFloat(body.z_m), toFloat(body.facing.x),
                         toFloat(body.facing.y)};

    // The test for the field of view is too unpredictable to branch on.
    thread_local std::vector<std::pair<const Shown*, float>> in_field;
    std::vector<std::pair<const Shown*, float>>& found = in_field;
    found.resize(std::max(found.size(), shown_.size() + 1));
    Index count = 0;
    forEachNear(body, [&](const Shown& other) {
        const float across_m = other.x_m - own[0];
        const float up_m = other.y_m - own[1];
        const float apart_m = std::sqrt(across_m * across_m + up_m * up_m);
        found[count] = {&other, apart_m};
        count += static_cast<Index>(apart_m < range_m) & static_cast<Index>(other.person != person) &
                 static_cast<Index>(std::abs(other.z_m - own[2]) <= toFloat(kSameLevelM)) &
                 static_cast<Index>(across_m * own[3] + up_m * own[4] >= least_cosine * apart_m);
    });

    ObservedEmotions observed;
    double seen = 0;
    // Of two equally expressive people, the nearer attracts the occupant.
    std::pair<float, float> most{0, 0};
    for (const auto& [other, apart_m] : std::span(found).first(count)) {
        const bool is_open = !body.isInside() || (other->cell == body.place.cell &&
                                                  apart_m < std::max(0.0, body.clear_radius_m) + other->clear_radius_m);
        if (!is_open && barriersBetween(world.building, world.open_doors, headAt(world.building, body.place),
                                        headAt(world.building, world.people.bodies[other->person].place)) > 0) {
            continue;
        }
        observed.contagion += (1 - apart_m / kRangeM) * other->influence * other->expression;
        observed.mean_fear += other->fear;
        observed.mean_hope += other->hope;
        ++seen;
        if (const std::pair draw{other->expression, -apart_m}; draw > most) {
            most = draw;
            observed.to_most_expressive = {other->x_m - own[0], other->y_m - own[1]};
        }
    }
    observed.mean_fear /= std::max(1.0, seen);
    observed.mean_hope /= std::max(1.0, seen);
    return observed;
}

}  // namespace earshot
