#include "core/project/editing/names.h"
#include "ui/features/drawing/drawing_tools.h"

namespace earshot {

namespace {

class DoorTool : public PlanTool {
public:
    DoorTool(PlanContext& context, bool makes_exits) : PlanTool(context), makes_exits_(makes_exits) {}

    void press(const PlanPointer& pointer) override {
        pressed_at_ = pointer.at;
        move(pointer);
    }

    void move(const PlanPointer& pointer) override {
        const DrawingOptions& options = context().options;
        const std::optional<Wall> wall = pressed_at_ ? context().wallUnder(*pressed_at_) : std::nullopt;
        if (pressed_at_ && wall && distance(*pressed_at_, pointer.at) > std::max(0.3, 5 * context().metres_per_px)) {
            const SnapRules rules{context().snapRules(pointer.modifiers).grid_m, 0};
            doorway_ = doorwayIn(context().scene(), *wall, *pressed_at_,
                                 {Snapper()(*pressed_at_, rules).at, Snapper()(pointer.at, rules).at});
        } else {
            doorway_ =
                context().doorwayNear(pressed_at_.value_or(pointer.at),
                                      makes_exits_ ? options.exit_width_m : options.door_width_m, pointer.modifiers);
        }
    }

    void release(const PlanPointer& /*pointer*/) override {
        if (!std::exchange(pressed_at_, std::nullopt)) {
            return;
        }
        if (!doorway_ || doorway_->line.span() < 0.1) {
            throw InputError({"door", ""}, "Click on a wall.");
        }
        if (makes_exits_ && doorway_->has_room_beyond) {
            throw InputError({"exit", ""}, "An exit goes in an outside wall. Between rooms, use a door.");
        }
        Door added = door(doorway_->line);
        context().document.editAndSelect(
            makes_exits_ ? QObject::tr("Add exit") : QObject::tr("Add door"), [&](Scene& scene) {
                std::vector<Door>& doors = scene.storeys[context().storey].doors;
                if (std::ranges::any_of(doors, [&added](const Door& other) { return overlaps(other, added); })) {
                    throw InputError({"door", ""}, "There is a door here already.");
                }
                added.id = unusedName(scene, ItemKind::Door, added.id);
                doors.push_back(added);
                return Items{{ItemKind::Door, doors.size() - 1, context().storey}};
            });
        doorway_.reset();
    }

    bool cancel() override { return std::exchange(pressed_at_, std::nullopt).has_value(); }

    QString hint() const override {
        return makes_exits_
                   ? QObject::tr("Click an outside wall to add an exit, or drag along it to set the width.")
                   : QObject::tr("Click a wall between two rooms to add a door, or drag along it to set the width.");
    }

    Sketch sketch() const override {
        Sketch sketch;
        if (doorway_) {
            sketch.path = sketch.handles = {doorway_->line.from, doorway_->line.to};
            sketch.area = strip(doorway_->line, -0.15, 0.15);
            sketch.measured = {doorway_->line};
            if (makes_exits_ == doorway_->has_room_beyond) {
                sketch.note = makes_exits_ ? QObject::tr("Not an outside wall")
                                           : QObject::tr("No room beyond. For a way out, use Exit.");
            }
        }
        return sketch;
    }

private:
    static bool overlaps(const Door& a, const Door& b) {
        const auto core = [](const Door& door) {
            return Segment{lerp(door.from, door.to, 0.15), lerp(door.from, door.to, 0.85)};
        };
        return separation(core(a), core(b)) < 0.1;
    }

    Door door(const Segment& line) const {
        return {.id = makes_exits_ ? "exit-1" : "door-1",
                .from = line.from,
                .to = line.to,
                .exit = makes_exits_,
                .leaf = context().options.has_leaf ? std::nullopt : std::optional(Construction("none"))};
    }

    bool makes_exits_;
    std::optional<Vec2> pressed_at_;
    std::optional<Doorway> doorway_;
};

}  // namespace

std::unique_ptr<PlanTool> makeDoorTool(PlanContext& context) {
    return std::make_unique<DoorTool>(context, false);
}

std::unique_ptr<PlanTool> makeExitTool(PlanContext& context) {
    return std::make_unique<DoorTool>(context, true);
}

}  // namespace earshot
