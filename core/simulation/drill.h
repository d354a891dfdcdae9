#pragma once

#include "core/simulation/simulation.h"

namespace earshot {

enum class DrillEnd : std::uint8_t { None, Safe, Down, Late };

/// What the player could do where they stand.
enum class Offer : std::uint8_t { None, TakeExtinguisher, FightFire, CallLift, ClimbRailing };

enum class DeedKind : std::uint8_t {
    TookExtinguisher,
    PutOutFire,
    FoughtInVain,
    WaitedForLift,
    FellInLift,
    Jumped,
    Climbed,
    WasAdvised
};

struct Deed {
    DeedKind kind = DeedKind::WasAdvised;
    Tick tick = 0;
    /// The extinguisher, fire, lift or railing; or the exit that they were advised to take.
    Index thing = kNone;
    /// What the player was told then.
    std::string notice{};
};

/// How a drill has gone so far.
struct DrillLog {
    Index person = kNone;
    /// The clock runs between these.
    Tick began = 0;
    Tick deadline = 0;
    DrillEnd end = DrillEnd::None;
    Tick ended = kNever;
    /// From where they began to the nearest exit, with the doors and debris as they were at the end.
    double shortest_m = kInfinity;
    double walked_before_m = 0;
    double in_smoke_s = 0;
    /// The extinguisher in their hands.
    Index carried = kNone;
    Offer offer = Offer::None;
    Index offered = kNone;
    std::vector<Deed> deeds{};

    bool did(DeedKind kind) const { return std::ranges::count(deeds, kind, &Deed::kind) > 0; }
};

/// One person of a run in the user's hands, against the clock.
class Drill {
public:
    /// When the emergency begins: the first shaking, fire, smoke or alarm.
    static Tick onsetOf(const World& world);
    /// The same world, with a time limit that cannot cut the drill short.
    static std::shared_ptr<const World> worldFor(const World& world);

    /// The run must outlive the drill.
    Drill(Simulation& simulation, Index person);

    const DrillLog& log() const { return log_; }
    bool isOver() const { return log_.end != DrillEnd::None; }

    /// Takes up the offer, if there is one.
    void act();
    /// Call after each tick.
    void follow();

private:
    const World& world() const { return simulation_.world(); }
    const Body& body() const { return simulation_.state().people.bodies[log_.person]; }
    /// Infinite if a wall or a shut door is between them.
    double reachM(Vec3 feet) const;
    Vec3 feetAt(const Place& place) const;
    void note(DeedKind kind, Index thing, std::string notice);

    void findOffer();
    void fightFire();
    void callLift();
    void climb();
    void takeAdvice();
    std::shared_ptr<const Route> wayOutFrom(const Place& place) const;
    void judge();

    Simulation& simulation_;
    DrillLog log_;
    Place start_;
    std::vector<Index> advisers_;
};

}  // namespace earshot
