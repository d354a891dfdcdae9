#include "core/io/provenance.h"

#include <cmath>

#include "core/acoustics/caveat.h"
#include "core/analysis/outcome.h"
#include "core/base/hash.h"
#include "core/base/version.h"
#include "core/io/scene_file.h"

namespace earshot {
namespace {

/// The scene with its catalogue entries and its sounds, wherever its files lie and whether or not it has been saved.
std::uint64_t inputHash(const World& world) {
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
    return hash.value();
}

}  // namespace

Json rounded(double value) {
    return jsonNumber(std::round(value * 1000) / 1000);
}

Json roundedOrNull(std::optional<double> value) {
    return value ? rounded(*value) : Json();
}

Json problemList(const Problems& problems) {
    Json list = Json::array();
    for (const Problem& problem : problems.all()) {
        list.push_back({{"severity", toText(problem.severity)},
                        {"object", toText(problem.subject)},
                        {"message", problem.message}});
    }
    return list;
}

std::string withProvenance(Json result, const World& world, const Problems& more) {
    Problems problems = world.problems;
    problems.append(more);
    result["scene"] = world.scene.name;
    result["version"] = programVersion();
    result["input_hash"] = hashText(inputHash(world));
    result["acoustics"] = nameOf(world.scene.settings.acoustics);
    result["caveat"] = caveatOf(world.scene.settings.acoustics);
    result["problems"] = problemList(problems);
    return layOutJson(result);
}

}  // namespace earshot
