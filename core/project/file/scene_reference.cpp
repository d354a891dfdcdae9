#include "core/project/file/scene_reference.h"

#include "core/project/checks/check_fields.h"
#include "core/project/file/scene_to_json.h"
#include "core/project/file/value_forms.h"

namespace earshot {
namespace {

template <class Owner, class Value>
std::string defaultText(const Field<Owner, Value>& row) {
    if (row.required) {
        return "required";
    }
    const Json value = SceneToJson("")(Owner{}.*row.member);
    return value.empty() || value == Json(std::string()) ? "" : "`" + compactJson(value) + "`";
}

template <Tabled T>
std::string section() {
    std::string text =
        fmt::format("\n## {}\n\n| Key | Value | Range | Default | Meaning |\n|---|---|---|---|---|\n", Table<T>::kKind);
    forEachField<T>([&text]<class Value>(const Field<T, Value>& row) {
        const std::string range = row.range.most == kCoordinateRangeM.most ? std::string(row.unit) : rangeText(row);
        text +=
            fmt::format("| `{}` | {} | {} | {} | {} |\n", row.key, formOf<Value>(), range, defaultText(row), row.help);
    });
    return text;
}

template <Tabled... T>
std::string sections() {
    return (section<T>() + ...);
}

}  // namespace

std::string sceneReference() {
    return fmt::format(
               "# Scene keys\n\nThis page is the output of `earshot reference`. A scene file is one scene object, "
               "with `\"earshot\": {}` to give its format.\n",
               kFormatVersion) +
           sections<Scene, Storey, Room, Door, DoorChange, Stair, Obstacle, Underlay, Alarm, Tone, Rating, Group,
                    Senses, Individual, Personality, Branch, Point, Refuge, Sign, Settings, Reading, Fire, SmokeZone,
                    FdsSource, Incident, Detector, CallPoint, Earthquake, Debris, Railing, Lift, Extinguisher, Yard,
                    SafeZone, Trigger, MeasuredLoss, Surfaces, Catalogue, SurfaceEntry, FinishEntry, ConstructionEntry,
                    UseEntry, ToneEntry, Device, Occupancy, EventKind, EventCue, RuleSet>();
}

}  // namespace earshot
