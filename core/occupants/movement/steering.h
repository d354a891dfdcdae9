#pragma once

#include "core/occupants/movement/walker.h"

namespace earshot {

/// A person's speed in clear air with nobody in the way, in plan, when they walk in this direction in this cell.
double freeSpeedMps(const Traits& traits, const Cell& cell, Vec2 direction);

/// Whether a person has come so near their aim, or into another cell, that they must look again at once.
inline bool hasOutrunAim(const Course& course, const Body& body) {
    constexpr double kArrivalM = 0.3;
    const Vec2 left = course.aim - body.place.at;
    return course.isWalking() && (course.chosen_in != body.place.cell || dot(left, left) < kArrivalM * kArrivalM);
}

/// Sets the aim and the gait that follow from a plan. `leader` is whom a follower goes with, or null.
void steer(Course& course, const Wayfinding& way, const Walker& walker, const Plan& plan, const Body* leader);

/// Turns someone who is walking toward their aim, from where they are now.
inline void headForAim(Course& course, const Body& body) {
    const Vec2 left = course.aim - body.place.at;
    const double left_m = length(left);
    course.direction = left_m > 0 ? left * (1 / left_m) : body.facing;
    course.to_go_m = left_m + course.beyond_aim_m;
}

/// What the player of a drill asks of their person.
struct Controls {
    Vec2 facing{1, 0};
    /// A unit vector, or zero to stand.
    Vec2 stride{};
    bool runs = false;
};

/// Sets the course of the player of a drill, indoors or out.
void steerByHand(Course& course, const Building& building, const Walker& walker, Flow flow, const Controls& controls);

/// Someone who is out walks straight on from their exit.
void walkAway(Course& course, const Building& building, const Body& body);

}  // namespace earshot
