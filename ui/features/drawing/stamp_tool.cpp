#include "core/project/editing/object_library.h"
#include "ui/document/selection_edits.h"
#include "ui/features/drawing/drawing_tools.h"

namespace earshot {

namespace {

class StampTool : public PlanTool {
public:
    StampTool(PlanContext& context, Scene fragment, bool is_once)
        : PlanTool(context), fragment_(std::move(fragment)), is_once_(is_once) {
        text_ = undoTextForFragment(QObject::tr("Add"), fragment_);
        for (Stair& stair : fragment_.stairs) {
            stair.bottom = fragment_.storeys.front().id;
        }
    }

    void press(const PlanPointer& pointer) override {
        move(pointer);
        if (isWindow() && !doorway_) {
            throw InputError({"window", ""}, "There is no wall here that is long enough for a window.");
        }
        Document& document = context().document;
        document.editAndSelect(text_, [&](Scene& scene) {
            adoptEntries(scene, fragment_.catalogue, document.installed());
            Items added = placeFragment(scene, fragment_, context().storey, {.by = at_.value_or(pointer.at)},
                                        document.selection());
            if (doorway_) {
                setPoints(scene, added.front(), {doorway_->line.from, doorway_->line.to});
            }
            return added;
        });
        if (is_once_) {
            context().finish();
        }
    }

    void move(const PlanPointer& pointer) override {
        if (isWindow()) {
            const Window& window = fragment_.windows.front();
            doorway_ = context().windowNear(pointer.at, distance(window.from, window.to), pointer.modifiers);
        }
        Ring corners;
        for (const Item& item : itemsOf(fragment_)) {
            std::ranges::copy(hasOutline(item.kind) ? pointsOf(fragment_, item) : Ring(), std::back_inserter(corners));
        }
        at_ =
            corners.empty()
                ? context().snapSymbolPosition(pointer.at, pointer.modifiers)
                : snappedShift(corners, pointer.at, context().snapper(), context().snapRules(pointer.modifiers)).first;
    }

    // A double click would place two copies at one position.
    void doubleClick(const PlanPointer& /*pointer*/) override {}

    bool turn(double turn_deg, bool flips) override {
        moveItems(fragment_, itemsOf(fragment_), {.turn_deg = turn_deg, .flips = flips});
        return true;
    }

    Use use() const override { return Use::Placing; }

    QString hint() const override { return QObject::tr("Click to put it down. T turns it, H flips it, and Esc ends."); }

    Sketch sketch() const override {
        Sketch sketch;
        if (at_) {
            Scene ghost = fragment_;
            for (Group& group : ghost.groups) {
                group.at.resize(group.at.empty() && group.rooms.empty() ? 1 : group.at.size());
            }
            moveItems(ghost, itemsOf(ghost), {.by = *at_});
            if (doorway_) {
                setPoints(ghost, {ItemKind::Window, 0}, {doorway_->line.from, doorway_->line.to});
            }
            sketch.ghost = ghost;
        }
        return sketch;
    }

private:
    /// Whether it places one window alone, which snaps into a wall.
    bool isWindow() const { return itemsOf(fragment_) == Items{{ItemKind::Window, 0}}; }

    Scene fragment_;
    bool is_once_;
    QString text_;
    std::optional<Vec2> at_;
    std::optional<Doorway> doorway_;
};

}  // namespace

std::unique_ptr<PlanTool> makeStampTool(PlanContext& context, Scene fragment, bool is_once) {
    return std::make_unique<StampTool>(context, std::move(fragment), is_once);
}

std::unique_ptr<PlanTool> makeFireTool(PlanContext& context) {
    return makeStampTool(context, fireFragment(), false);
}

}  // namespace earshot
