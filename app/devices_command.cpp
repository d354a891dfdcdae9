#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/command.h"
#include "app/findings_options.h"
#include "core/export/device_files.h"
#include "core/simulation/library.h"

namespace earshot {

Command addDevicesCommand(CLI::App& app, SceneOptions& options) {
    const auto file = std::make_shared<std::string>();
    CLI::App* parser =
        addSceneCommand(app, "devices", "Write the devices' positions as DXF, or their schedule as CSV", options);
    parser->add_option("--out", *file, "The file to write, ending in .dxf or .csv")->required()->type_name("FILE");
    return {parser, [&options, file] {
                const std::shared_ptr<const World> world = prepareValidWorld(options.scene(), openLibrary(), options);
                if (!world) {
                    return kExitBadInput;
                }
                guardFor(options).requireFile(*file, FileKind::Devices);
                exportDevices(*world, *file);
                printWritten(*world, std::array{std::filesystem::path(*file)}, options);
                return kExitDone;
            }};
}

}  // namespace earshot
