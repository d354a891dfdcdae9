#pragma once

#include "core/import/report.h"
#include "core/simulation/world.h"

namespace earshot {

struct Imported {
    /// Its scene is the result. Null if no room was found; the report then says what there was to choose from.
    std::shared_ptr<const World> world{};
    ImportReport report{};
    /// The world's, or why there is none.
    Problems problems{};
};

/// Reads a drawing or a model. With `earlier`, the result is that scene with its building revised. Throws InputError.
Imported importBuilding(const std::filesystem::path& file, const ImportOptions& options, const Library& library,
                        const Scene* earlier = nullptr);

}  // namespace earshot
