#pragma once

#include "core/project/editing/stairs.h"
#include "ui/document/document.h"
#include "ui/views/plan/plan_painter.h"

namespace earshot {

/// What the bar above the plan sets.
struct DrawingOptions {
    /// What a rectangle or a polygon becomes.
    ItemKind outline_kind = ItemKind::Room;
    std::string use{};
    double wall_m = 0.1;
    double door_width_m = 0.9;
    double exit_width_m = 1.2;
    bool has_leaf = true;
    StairShape stair_shape = StairShape::Straight;
    double stair_width_m = 1.2;
    /// With 0 there is none.
    double grid_m = 0.1;
    bool snaps = true;
};

/// What a tool works on.
struct PlanContext {
    Document& document;
    PlanCamera camera{};
    DrawingOptions options{};
    Index storey = 0;
    /// Puts the Select tool back, once the present event has been handled.
    std::function<void()> finish{};

    const Scene& scene() const { return document.scene(); }
    /// Ctrl turns snapping off.
    SnapRules snapRules(Qt::KeyboardModifiers modifiers) const;
    /// For this storey and its underlays. `moving` are left out.
    Snapper snapper(const Items& moving = {}) const;
    /// On the grid, but never on a wall, where it would be in neither room.
    Vec2 placeForMark(Vec2 at, Qt::KeyboardModifiers modifiers) const;
    /// An opening about a point, in the wall near it, with one end on the grid. Nothing if no wall is near.
    std::optional<Doorway> doorwayNear(Vec2 at, double width_m, Qt::KeyboardModifiers modifiers) const;
    std::optional<Wall> wallUnder(Vec2 at) const;
};

struct PlanPointer {
    Vec2 at{};
    Qt::KeyboardModifiers modifiers{};
};

/// Turns the left button and the keys into edits of the plan. Whatever it cannot do throws InputError.
class PlanTool {
public:
    explicit PlanTool(PlanContext& context) : context_(context) {}
    virtual ~PlanTool() = default;
    PlanTool(const PlanTool&) = delete;
    PlanTool& operator=(const PlanTool&) = delete;

    virtual void press(const PlanPointer& pointer) = 0;
    virtual void move(const PlanPointer& pointer) = 0;
    virtual void release(const PlanPointer& /*pointer*/) {}
    /// In place of the second press.
    virtual void doubleClick(const PlanPointer& pointer) { press(pointer); }
    /// Gives up whatever is under way. False if nothing was.
    virtual bool cancel() { return false; }
    /// Backspace.
    virtual void takeBack() {}
    /// Whether something is under way that a length could be typed for.
    virtual bool takesTyping() const { return false; }
    /// Enter, with whatever was typed.
    virtual void enter(const QString& /*typed*/) {}
    /// Turns or flips what it holds. False if it holds nothing.
    virtual bool turn(double /*turn_deg*/, bool /*flips*/) { return false; }

    virtual QString hint() const = 0;
    virtual Sketch sketch() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

protected:
    PlanContext& context() const { return context_; }
    /// Whether two points are too near on the screen to be told apart.
    bool areTogether(Vec2 a, Vec2 b) const { return distance(a, b) < 5 * context_.camera.metresPerPixel(); }

private:
    PlanContext& context_;
};

/// The step that "4", "4<30" or "4x3" stands for. A bare length goes toward `heading`. Throws InputError.
Vec2 typedStep(const QString& typed, Vec2 heading);

/// A shift that is nearly `by`, and puts one of some points on a corner or a wall, or else the first on the grid.
std::pair<Vec2, Snap> snappedShift(const Ring& points, Vec2 by, const Snapper& snapper, const SnapRules& rules);

}  // namespace earshot
