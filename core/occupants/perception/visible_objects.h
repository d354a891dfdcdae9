#pragma once

#include "core/alarm_system/detection_system.h"
#include "core/navigation/places.h"
#include "core/occupants/perception/vision.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// Returns an occupant's viewpoint. Someone who stands and looks around turns by up to a quarter turn in each
/// perception period.
Eye eyeOf(const Building& building, const Traits& traits, Index person, const Place& place, Vec2 facing,
          bool is_walking, Tick tick);

/// Returns an occupant's head as an object that others can see.
Visible personAt(const Building& building, Index person, const Place& place);

// Each of these appends the visible objects of one kind, as they are at one moment.
/// Appends the flames of every fire that is large enough to see.
void addFlames(std::vector<Visible>& things, const Atmosphere& air);
/// Appends a point in every tile that holds noticeable smoke.
void addSmoke(std::vector<Visible>& things, const Building& building, const Atmosphere& air);
/// Appends the events that are in progress and can be seen.
void addEvents(std::vector<Visible>& things, const Hazards& hazards, Tick tick);
/// Appends the exits, signs and manual call points.
void addFixtures(std::vector<Visible>& things, const Building& building, const Places& places,
                 const DetectionSystem& detection);

}  // namespace earshot
