#pragma once

#include "core/alarm_system/detection_system.h"
#include "core/navigation/places.h"
#include "core/occupants/perception/vision.h"
#include "core/occupants/population/traits.h"

namespace earshot {

/// Where someone looks from. Whoever stands and looks around turns their gaze a quarter at each look.
Eye eyeOf(const Building& building, const Traits& traits, Index person, const Place& place, Vec2 facing,
          bool is_walking, Tick tick);

Visible personAt(const Building& building, Index person, const Place& place);

// Each of these adds one kind of thing, as it is at one moment.
void addFlames(std::vector<Visible>& things, const Atmosphere& air);
void addSmoke(std::vector<Visible>& things, const Building& building, const Atmosphere& air);
void addEvents(std::vector<Visible>& things, const Hazards& hazards, Tick tick);
/// Exits, signs and call points.
void addFixtures(std::vector<Visible>& things, const Building& building, const Places& places,
                 const DetectionSystem& detection);

}  // namespace earshot
