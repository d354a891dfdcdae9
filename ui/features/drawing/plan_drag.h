#pragma once

#include "core/project/editing/arrange.h"
#include "ui/features/drawing/plan_tool.h"

namespace earshot {

/// One drag of the selection, a corner, a wall or the turning handle. Each step starts from the scene as it was, and
/// all of them make one undo step.
class PlanDrag {
public:
    /// With no hit, it turns the selection.
    PlanDrag(PlanContext& context, const std::optional<PlanHit>& hit, const PlanPointer& pressed);

    void moveTo(const PlanPointer& pointer);
    /// By a typed distance the way that it is going, or by a typed angle.
    void moveBy(const QString& typed);
    void putBack();
    /// Something else has changed the scene since its last step, and another step would undo that.
    bool isOvertaken() const { return context_.scene() != after_; }
    /// Adds to a sketch of the selection.
    void show(Sketch& sketch) const;

private:
    /// The step from where it started, once snapped.
    Vec2 stepTo(const PlanPointer& pointer);
    Vec2 stepOfWhole(const PlanPointer& pointer);
    void apply();
    bool isLoneDoor() const;

    PlanContext& context_;
    std::optional<PlanHit> hit_;
    PlanPointer pressed_;
    Scene before_;
    Scene after_;
    Items selected_;
    Items moving_;
    QString text_;
    Snapper snapper_;

    Move move_;
    bool is_alone_ = false;
    std::optional<Snap> snap_;
    std::optional<Doorway> doorway_;
};

}  // namespace earshot
