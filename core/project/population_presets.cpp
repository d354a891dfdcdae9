#include "core/project/population_presets.h"

namespace earshot {

const std::vector<Preset<AgeShares>>& agePresets() {
    static const std::vector<Preset<AgeShares>> presets{
        {"young", "Young", {{25, 56}, {35, 14}, {45, 10}, {55, 6}, {65, 6}, {75, 4}, {85, 4}}},
        {"about-55", "About 55", {{25, 6}, {35, 10}, {45, 20}, {55, 30}, {65, 20}, {75, 10}, {85, 4}}},
        {"old", "Old", {{25, 4}, {35, 4}, {45, 6}, {55, 6}, {65, 10}, {75, 14}, {85, 56}}}};
    return presets;
}

const std::vector<Preset<HearingShares>>& hearingPresets() {
    static const std::vector<Preset<HearingShares>> presets{{"normal", "mostly normal hearing", {70, 10, 10, 10}},
                                                            {"mean", "mixed hearing", {25, 25, 25, 25}},
                                                            {"sick", "mostly severe loss", {10, 10, 10, 70}}};
    return presets;
}

}  // namespace earshot
