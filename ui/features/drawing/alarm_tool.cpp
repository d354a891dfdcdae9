#include "ui/document/alarm_edits.h"
#include "ui/features/drawing/drawing_tools.h"

namespace earshot {

namespace {

class AlarmTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    void press(const PlanPointer& pointer) override {
        if (roomAt(context().scene().storeys[context().storey], pointer.at) == kNone) {
            throw InputError({"alarm", ""}, "Click on the floor of a room.");
        }
        addAlarm(context().document, context().storey, context().snapSymbolPosition(pointer.at, pointer.modifiers));
    }

    void move(const PlanPointer& pointer) override {
        at_ = Snap{context().snapSymbolPosition(pointer.at, pointer.modifiers)};
    }

    // A double click would add two alarms at one position.
    void doubleClick(const PlanPointer& /*pointer*/) override {}

    Use use() const override { return Use::Placing; }
    QString hint() const override { return QObject::tr("Click on a floor to add an alarm. Esc ends."); }
    Sketch sketch() const override { return {.snap = at_}; }

private:
    std::optional<Snap> at_;
};

}  // namespace

std::unique_ptr<PlanTool> makeAlarmTool(PlanContext& context) {
    return std::make_unique<AlarmTool>(context);
}

}  // namespace earshot
