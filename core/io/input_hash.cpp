#include "core/io/input_hash.h"

#include "core/analysis/outcome.h"
#include "core/base/hash.h"
#include "core/io/scene_file.h"

namespace earshot {

std::string inputHashOf(const World& world) {
    Scene scene = world.scene;
    scene.catalogue = world.catalogue;
    for (Alarm& alarm : scene.alarms) {
        if (std::holds_alternative<SoundFile>(alarm.sound)) {
            alarm.sound = SoundFile{"/sound"};
        }
    }
    scene.underlays.clear();
    for (Obstacle& obstacle : scene.obstacles) {
        obstacle.model.reset();
    }
    for (Group& group : scene.groups) {
        group.character.reset();
    }
    for (Trigger& trigger : scene.triggers) {
        trigger.sound.reset();
    }
    Hash hash;
    if (scene.fds && world.hazards->fds) {
        scene.fds->file.path = "/fds";
        hash.addWord(world.hazards->fds->hash);
    }
    hash.addText(formatScene(scene, "/scene"));
    for (const Sounder& sounder : world.sounders) {
        for (const SpectralLine& line : sounder.spectrum ? *sounder.spectrum : Spectrum()) {
            hash.addNumber(line.frequency_hz).addNumber(line.share);
        }
    }
    return hashText(hash.value());
}

}  // namespace earshot
