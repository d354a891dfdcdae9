#pragma once

#include "core/occupants/perception/wayfinding_perception.h"

namespace earshot {

/// The dose of heat that nobody stands still for; an assumption.
inline constexpr double kPainfulDose = 0.02;

/// What to aim at so as to keep off a hot spot: the aim itself if it is not in the way, and nothing if there is no room
/// on either side.
std::optional<Vec2> aimRound(const Building& building, const Place& from, Vec2 aim, const HotSpot& spot);

/// Adds the smoke and flames that someone who is walking finds in their way.
void lookForSmoke(const Surroundings& world, Index person, WayCues& cues);

}  // namespace earshot
