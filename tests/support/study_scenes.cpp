#include "tests/support/study_scenes.h"

#include "tests/support/scenes.h"

namespace earshot::test {

Scene smallHostel() {
    Scene scene = bedroomWing(3);
    scene.name = "Hostel";
    scene.alarms = {sounderAt("bell", {6, 1}, 92, {.tone_hz = 520})};
    scene.groups = {{.id = "guests",
                     .rooms = {"b0", "b1", "b2"},
                     .count = 6,
                     .ages = {{25, 1}, {65, 1}},
                     .asleep = true,
                     .pre_movement_s = Distribution{Distribution::Kind::Uniform, 2, 20}}};
    scene.settings.duration_s = 80;
    scene.settings.word_of_mouth = false;
    return scene;
}

}  // namespace earshot::test
