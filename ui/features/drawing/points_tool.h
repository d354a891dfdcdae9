#pragma once

#include "ui/features/drawing/plan_tool.h"

namespace earshot {

/// A tool that gathers points, each by a click or a typed length. A drag gives the first two.
class PointsTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    void press(const PlanPointer& pointer) override;
    void move(const PlanPointer& pointer) override;
    void release(const PlanPointer& pointer) override;
    bool cancel() override;
    void takeBack() override;
    bool takesTyping() const override { return !points_.empty(); }
    void enter(const QString& typed) override;
    Sketch sketch() const override;

protected:
    const Ring& points() const { return points_; }
    Vec2 hover() const { return hover_.value_or(Snap{}).at; }

    virtual Snap snap(const PlanPointer& pointer) const;
    virtual Vec2 stepFor(const QString& typed) const;
    /// Called when there is a new last point. True if it has made something of them, and starts again.
    virtual bool take(const Ring& points) = 0;
    /// The last of these is the pointer's.
    virtual void show(const Ring& points, Sketch& sketch) const;

private:
    void add(Vec2 point);

    Ring points_;
    std::optional<Snap> hover_;
    /// While the button that gave the first point is held.
    std::optional<Vec2> pressed_at_;
};

/// Adds a room, or whatever else the options say, and selects it.
void addOutline(PlanContext& context, const Ring& outline);

}  // namespace earshot
