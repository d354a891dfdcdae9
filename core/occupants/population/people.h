#pragma once

#include <cstdint>
#include <vector>

#include "core/base/enum_names.h"
#include "core/navigation/routes.h"
#include "core/occupants/population/agenda.h"
#include "core/occupants/population/awareness.h"

namespace earshot {

enum class Status : std::uint8_t { Unaware, Aware, Leaving, Out, Incapacitated };

/// How a person first learned that something was wrong. `Known` is for those who knew from the start, `Crowd` is the
/// sight of others leaving, and `Noise` the sound of an event.
enum class Sense : std::uint8_t {
    None,
    Known,
    Alarm,
    Told,
    Strobe,
    Shaker,
    Staff,
    Sight,
    Smell,
    Crowd,
    Noise,
    Shaking
};

template <>
struct Names<Sense> {
    static constexpr std::array<std::string_view, 12> kNames{"",      "known", "alarm", "told",  "strobe", "shaker",
                                                             "staff", "sight", "smell", "crowd", "noise",  "shaking"};
};

/// Written only by motion.
struct Body {
    Place place{};
    double z_m = 0;
    Vec2 velocity_mps{};
    Vec2 facing{1, 0};
    /// How long others have held this person up although they had the right of way.
    double blocked_s = 0;
    /// The portal that they left by.
    Index exit = kNone;
    /// People who are out walk on for a few steps. If they vanished on the line, those behind would have nobody to
    /// follow, and an exit would pass twice as many as a door of the same width.
    bool is_gone = false;
    /// Incapacitated. Others step over them.
    bool is_down = false;
    /// Outdoors: on their way to a safe zone, and at rest in it or cut off. Others pass between those at rest.
    bool is_on_ground = false;
    bool is_at_rest = false;
    /// They mean to walk, and make less than half of their free speed.
    bool is_queuing = false;
    /// The density that they see ahead.
    float crowding_per_m2 = 0;
    float walked_outdoors_m = 0;
    /// No wall or portal is nearer than this, which spares most people any search for one.
    double open_m = 0;
    double queued_s = 0;
    double walked_m = 0;
    /// The door, or stair end, that they last passed, and when.
    Index last_portal = kNone;
    Tick last_passed = kNever;

    Vec3 feet() const { return raised(place.at, z_m); }
    bool isInside() const { return exit == kNone; }
    bool isInTheWay() const { return !is_gone && !is_down && !is_at_rest; }
    bool isMoving() const { return velocity_mps != Vec2{}; }
};

/// Something that one person has noticed, and has yet to decide on. A decision sees cues, never the world.
struct Cue {
    Sense sense = Sense::None;
    /// The person that it came from, if any.
    Index source = kNone;
};

/// What a person has decided, and the chain of events that led there. Written by their decisions.
struct Mind {
    Status status = Status::Unaware;
    Sense first_cue = Sense::None;
    Action action = Action::CarryOn;
    Index told_by = kNone;
    Tick aware = kNever;
    /// When they chose to escape. Their pre-movement time runs from then.
    Tick roused = kNever;
    Tick start = kNever;
    Tick out = kNever;
    Tick collapsed = kNever;
    /// What their belief in a danger leaves of that time.
    double pre_movement_share = 1;
    /// A parent or a nurse has come for them, so they get ready no longer.
    bool is_hurried = false;
};

struct BarredDoor {
    Index portal = kNone;
    /// When somebody found it so, and when this person came to know.
    Tick found = 0;
    Tick learned = 0;
};

/// Smoke that a person would turn back at, on the way across a cell to one of its portals.
struct KnownSmoke {
    Index portal = kNone;
    Index cell = kNone;
    /// How far before the portal it lies. Whoever comes into the cell nearer to the portal than this does not meet it.
    double before_m = 0;
    bool operator==(const KnownSmoke&) const = default;
};

/// A fire that a person has met in one cell, as it was when they last saw it.
struct KnownFlames {
    /// Its position among the fires.
    Index fire = kNone;
    /// The floor on which its radiation hurts. The radius is zero for a fire that has gone out.
    HotSpot spot{};
    /// Someone with no other way out would run past it.
    bool is_small = false;
    bool operator==(const KnownFlames&) const = default;
};

/// What a person has learned of the building.
struct Knowledge {
    std::vector<BarredDoor> barred{};
    /// In rising order. Someone with complete knowledge needs none.
    std::vector<Index> portals{};
    std::vector<KnownSmoke> smoke{};
    std::vector<KnownFlames> flames{};
    /// Those in which they would not wait for help.
    std::vector<Index> untenable_cells{};

    bool knowsBarred(Index portal) const { return std::ranges::count(barred, portal, &BarredDoor::portal) > 0; }
    bool knows(Index portal) const { return std::ranges::binary_search(portals, portal); }
    /// Whether they know of smoke on a way across a cell to a portal.
    bool knowsSmokeOn(const Passing& passing) const {
        return std::ranges::any_of(smoke, [&passing](const KnownSmoke& one) {
            return one.portal == passing.portal && one.cell == passing.from_cell && passing.across_m >= one.before_m;
        });
    }
    bool knowsFlamesIn(Index cell) const {
        return std::ranges::any_of(flames, [cell](const KnownFlames& one) { return one.spot.cell == cell; });
    }
    /// The circles of the flames, each widened by `berth_m`.
    std::vector<HotSpot> hotSpots(double berth_m) const {
        std::vector<HotSpot> spots;
        spots.reserve(flames.size());
        for (const KnownFlames& one : flames) {
            spots.push_back({one.spot.cell, one.spot.centre, one.spot.radius_m + berth_m});
        }
        return spots;
    }
};

/// How a person means to reach their destination. Written only by routing.
struct Plan {
    /// What the route is for, and whether it was chosen with an escort.
    Destination destination{};
    bool is_escorted = false;
    std::shared_ptr<const Route> route{};
    /// Rises with each new route.
    std::uint32_t serial = 0;
    /// How often they have left one queue for another.
    std::uint32_t switches = 0;
    Index step = 0;
    /// How many of the run's changes to the floor they know of.
    Index terrain = 0;
    /// Their time in queues when they set out for this destination.
    double queued_before_s = 0;
    bool has_arrived = false;
    bool has_no_route = false;
    /// They know no way out, and are trying doors.
    bool is_lost = false;
    /// A wheelchair user with no way out that is free of steps.
    bool needs_help = false;
    bool recalls_entrance = false;
    /// Null until they learn something. It is shared between snapshots, so it is replaced and never changed.
    std::shared_ptr<const Knowledge> knowledge{};
    /// Someone with no way out tries again then, and ignores news from before the last time that they did.
    Tick retry = kNever;
    Tick forgot = kNever;
    /// How many of those tries took them on a walk, and how far they had walked in all at the start of the last.
    std::uint8_t walks_in_vain = 0;
    double walked_before_retry_m = 0;
    /// When they last saw flames that they know of.
    Tick saw_flames = kNever;
    /// When the route was chosen, they were in pain; and they meant to run past the flames of their cell.
    bool was_in_pain = false;
    bool runs_past_flames = false;
    /// The last queue that they left, and when they expect it to be gone.
    Index shunned = kNone;
    Tick shunned_until = kNever;
    /// Whom a follower goes with, and to which exit.
    Index leader = kNone;
    Index leaders_exit = kNone;

    const Knowledge& known() const {
        static const Knowledge nothing;
        return knowledge ? *knowledge : nothing;
    }
};

/// How a person walks here and now.
struct Gait {
    /// With nobody in the way: more than the free speed only in panic.
    float top_speed_mps = 0;
    /// The speed that the relation to density is scaled by.
    float crowd_speed_mps = 0;
    /// Between bodies: where repulsion starts, and where avoiding does.
    float personal_space_m = 0;
    float avoiding_m = 0;
    /// The attraction of the next door, along their direction, and that of other people.
    float goal_pull_mps2 = 0;
    float time_gap_s = 1;
    float company_x_mps2 = 0;
    float company_y_mps2 = 0;
};

/// Where a person is heading. Written only by steering.
struct Course {
    /// The cell in which the aim was chosen.
    Index chosen_in = kNone;
    Vec2 aim{};
    double beyond_aim_m = 0;
    /// Zero for someone who is not going anywhere.
    Vec2 direction{};
    double free_speed_mps = 0;
    /// Whoever has less to go has the right of way.
    double to_go_m = kInfinity;
    Gait gait{};
    /// The next portal, and what is left to go after it.
    Index portal = kNone;
    double beyond_portal_m = 0;
    /// That of the plan which it follows.
    std::uint32_t serial = 0;
    /// How many times running no part of the route was in reach.
    std::uint8_t misses = 0;
    /// Seated or asleep, so they do not step aside.
    bool is_rooted = false;
    /// Their aim is far off across open floor, so it seldom changes.
    bool is_cruising = false;

    bool isWalking() const { return direction != Vec2{}; }
};

/// Each runs from 0 to 1. Written only by emotion.
struct Feeling {
    float fear = 0;
    float hope = 0;
    float expression = 0;
    /// What their speed is multiplied by.
    float haste = 1;
    /// Toward the most expressive person whom they see.
    float pull_x_mps2 = 0;
    float pull_y_mps2 = 0;
};

/// A person's walk from their exit to a safe zone. Written only by steering.
struct Outing {
    /// A cell of the ground, once they are on it.
    Index cell = kNone;
    Vec2 spot{};
    /// To the middle of that spot's zone. Null while a loose obstacle cuts them off from every zone.
    std::shared_ptr<const Route> route{};
    /// The walk from the exit to that spot, and what is left of it.
    double whole_m = 0;
    double left_m = 0;
    /// Which zone they entered, and when.
    Index zone = kNone;
    Tick safe = kNever;

    double progress() const { return whole_m > 0 ? std::clamp(1 - left_m / whole_m, 0.0, 1.0) : 0; }
};

/// The state of everyone, as one flat array for each stage that writes. A person keeps their index for the whole run.
struct People {
    std::vector<Body> bodies{};
    std::vector<Mind> minds{};
    std::vector<Cue> cues{};
    std::vector<Agenda> agendas{};
    std::vector<Intent> intents{};
    std::vector<Plan> plans{};
    std::vector<Course> courses{};
    std::vector<Awareness> awareness{};
    std::vector<Exposure> exposures{};
    /// Empty unless emotion is on.
    std::vector<Feeling> feelings{};
    /// Empty unless the scene has a safe zone.
    std::vector<Outing> outings{};

    Index size() const { return bodies.size(); }
};

}  // namespace earshot
