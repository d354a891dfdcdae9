#pragma once

#include "ui/features/drawing/plan_tool.h"

namespace earshot {

/// The base of the tools that collect points, each from a click or a typed length. A drag gives the first two.
class PointsTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    void press(const PlanPointer& pointer) override;
    void move(const PlanPointer& pointer) override;
    void release(const PlanPointer& pointer) override;
    bool cancel() override;
    void undoLastInput() override;
    bool acceptsTypedInput() const override { return !points_.empty(); }
    void enter(const QString& typed) override;
    Sketch sketch() const override;

protected:
    const Ring& points() const { return points_; }
    /// The snapped position of the pointer.
    Vec2 hover() const { return hover_.value_or(Snap{}).at; }

    /// Snaps the pointer; by default to the storey's geometry, the grid and the points so far.
    virtual Snap snap(const PlanPointer& pointer) const;
    /// The displacement from the last point that typed text stands for. Throws InputError if it is not a length.
    virtual Vec2 stepFor(const QString& typed) const;
    /// Called with the points so far and a new last one. Returns true if the tool has finished with them, which clears
    /// them.
    virtual bool tryComplete(const Ring& points) = 0;
    /// Adds a preview to the sketch. The last of `points` is the pointer's position.
    virtual void show(const Ring& points, Sketch& sketch) const;

private:
    void add(Vec2 point);

    Ring points_;
    std::optional<Snap> hover_;
    /// Where the button that gave the first point was pressed, while it is held.
    std::optional<Vec2> pressed_at_;
};

/// Adds a room, or another kind of item that has an outline, and selects it. Throws InputError if the
/// outline is not valid there.
void addOutline(PlanContext& context, ItemKind kind, const Ring& outline);

}  // namespace earshot
