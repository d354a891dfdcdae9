#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "app/command.h"
#include "app/manual_page.h"
#include "core/project/file/scene_reference.h"

namespace earshot {

Command addReferenceCommand(CLI::App& app) {
    const auto is_manual = std::make_shared<bool>(false);
    CLI::App* parser = app.add_subcommand("reference", "Print every key of the scene file, as Markdown");
    parser->add_flag("--man", *is_manual, "Print the manual page of the commands instead, as roff");
    return {parser, [&app, is_manual] {
                fmt::print("{}", *is_manual ? manualPage(app) : sceneReference());
                return kExitDone;
            }};
}

}  // namespace earshot
