#include "core/export/hand_off/hand_off.h"

#include <fmt/core.h>

#include "core/base/files.h"
#include "core/export/hand_off/cfast_case.h"
#include "core/export/hand_off/fds_case.h"

namespace earshot {

FileKind handOffKindOf(const std::filesystem::path& path) {
    const std::string ending = extensionOf(path);
    if (ending != ".fds" && ending != ".in") {
        throw InputError({"file", path.string()},
                         "It must end in .fds, for FDS, or in .in, for CFAST, or in .ifc, for the devices.");
    }
    return ending == ".fds" ? FileKind::FdsInput : FileKind::CfastInput;
}

HandOff handOffOf(Scene scene, const Library& library, const std::filesystem::path& path,
                  const HandOffOptions& options) {
    constexpr double kDefaultDurationS = 1200;
    const FileKind kind = handOffKindOf(path);
    if (options.cell_m && kind != FileKind::FdsInput) {
        throw InputError({"file", path.string()}, "Only an FDS input has cells, so only it can take a size for them.");
    }
    if (scene.fires.empty()) {
        throw InputError(
            {"scene", scene.title()},
            "It has no fire, so a fire model has nothing to do. Add one, or choose a scenario that has one.");
    }
    // A scene that takes its smoke from FDS has no flow network.
    scene.fds.reset();
    scene.settings.duration_s = scene.settings.duration_s.value_or(kDefaultDurationS);
    const std::shared_ptr<const World> world = prepareWorld(std::move(scene), library);
    world->problems.throwFirstError();
    return kind == FileKind::FdsInput ? fdsInputOf(*world, path.stem().string(), options.cell_m) : cfastInputOf(world);
}

}  // namespace earshot
