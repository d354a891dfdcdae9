#include "ui/features/project/rare_keys.h"

#include <set>

namespace earshot {

bool isRareKey(ItemKind kind, std::string_view parent, std::string_view key) {
    using Keys = std::set<std::string_view>;
    static const Keys of_settings{"word_of_mouth", "warning_range_m",    "signs_noticed",      "steps_per_tick",
                                  "drill_s",       "door_correction_db", "wall_correction_db", "slab_correction_db"};
    static const std::map<ItemKind, Keys> of_items{
        {ItemKind::Scene, {"decision", "cause_and_effect", "catalogue", "map_conversion", "documents"}},
        {ItemKind::Storey, {"thickest_wall_m", "floor_lining", "source"}},
        {ItemKind::Room,
         {"holes", "voids", "peak_dba", "wall", "floor_lining", "leakage_area_m2", "occupant_load", "load_category",
          "protected", "needs_speech", "reverberation_s", "sloping_ceiling"}},
        {ItemKind::Door, {"rooms", "leak_m2", "opening_s", "changes"}},
        {ItemKind::Lift, {"start_s", "wait_s"}},
        {ItemKind::Obstacle, {"model", "facing_deg"}},
        {ItemKind::Window, {"breaks_c"}},
        {ItemKind::Alarm, {"tilt_deg", "start_s", "directivity_db", "alarm_ma", "min_v", "loudspeaker"}},
        {ItemKind::Panel, {"source_ohm"}},
        {ItemKind::Detector, {"below_ceiling_m", "listed_spacing_m"}},
        {ItemKind::Sprinkler, {"c_factor", "below_ceiling_m"}},
        {ItemKind::Vent, {"discharge_coefficient"}},
        {ItemKind::Group, {"storey", "at", "individuals"}},
        {ItemKind::Event, {"radius_m", "smell_radius_m", "sound_radius_m", "without"}}};
    if (!parent.empty()) {
        return parent == "settings" && of_settings.contains(key);
    }
    const auto keys = of_items.find(kind);
    return keys != of_items.end() && keys->second.contains(key);
}

}  // namespace earshot
