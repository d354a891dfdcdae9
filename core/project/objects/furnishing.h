#pragma once

#include "core/geometry/polygon.h"
#include "core/project/objects/landmarks.h"

namespace earshot {

// These paths are absolute in memory and relative in a file, as that of a sound is.

struct ModelFile {
    std::string path{};
    bool operator==(const ModelFile&) const = default;
};

struct PictureFile {
    std::string path{};
    bool operator==(const PictureFile&) const = default;
};

/// Furniture, or anything else that people walk round. Sound, smoke and sight pass over it.
struct Obstacle {
    std::string id{};
    std::string storey{};
    Ring outline{};
    double height_m = 0.75;
    std::optional<ModelFile> model{};
    double facing_deg = 0;
    std::vector<Unread> unread{};

    bool operator==(const Obstacle&) const = default;
};

template <>
struct Table<Obstacle> {
    static constexpr std::string_view kKind = "obstacle";
    static constexpr auto kFields = fieldRows(
        field(&Obstacle::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among obstacles."}),
        field(&Obstacle::storey, kLandmarkStoreyField),
        field(&Obstacle::outline, {.key = "outline",
                                   .label = "Outline",
                                   .unit = "m",
                                   .range = kCoordinateRangeM,
                                   .required = true,
                                   .help = "The floor that it takes up."}),
        field(&Obstacle::height_m, {.key = "height_m",
                                    .label = "Height",
                                    .unit = "m",
                                    .range = {0.01, 100},
                                    .help = "For the picture alone. What reaches the ceiling is a room's hole."}),
        field(&Obstacle::model, {.key = "model",
                                 .label = "Model",
                                 .help = "For the picture alone. It is stretched to the outline and the height."}),
        field(&Obstacle::facing_deg, {.key = "facing_deg",
                                      .label = "Model's turn",
                                      .unit = "°",
                                      .range = {-360, 360},
                                      .help = "How far the model is turned, anticlockwise."}));
};

enum class UpAxis : std::uint8_t { Z, Y, X };

template <>
struct Names<UpAxis> {
    static constexpr std::array<std::string_view, 3> kNames{"z", "y", "x"};
};

/// A picture, a DXF drawing or one storey of a 3D model, to trace over. It changes no result.
struct Underlay {
    std::string id{};
    std::string storey{};
    PictureFile file{};
    int page = 1;
    Vec2 at{};
    double width_m = 20;
    double rotation_deg = 0;
    double opacity = 0.7;
    UpAxis up = UpAxis::Z;
    double floor_m = 0;
    std::vector<Unread> unread{};

    bool operator==(const Underlay&) const = default;
};

template <>
struct Table<Underlay> {
    static constexpr std::string_view kKind = "underlay";
    static constexpr auto kFields = fieldRows(
        field(&Underlay::id, {.key = "id", .label = "Name", .required = true, .help = "Unique among underlays."}),
        field(&Underlay::storey, kLandmarkStoreyField),
        field(
            &Underlay::file,
            {.key = "file", .label = "File", .required = true, .help = "A picture, a PDF or DXF file, or a 3D model."}),
        field(&Underlay::page, {.key = "page", .label = "Page", .range = {1, 100000}, .help = "Of a PDF file."}),
        field(&Underlay::at, {.key = "at",
                              .label = "Position",
                              .unit = "m",
                              .range = kCoordinateRangeM,
                              .help = "Its lower left corner."}),
        field(&Underlay::width_m, {.key = "width_m",
                                   .label = "Width",
                                   .unit = "m",
                                   .range = {0.01, kGreatestExtentM},
                                   .help = "What the whole width of the picture stands for."}),
        field(&Underlay::rotation_deg, {.key = "rotation_deg",
                                        .label = "Rotation",
                                        .unit = "°",
                                        .range = {-360, 360},
                                        .help = "Anticlockwise, about its lower left corner."}),
        field(&Underlay::opacity,
              {.key = "opacity", .label = "Opacity", .range = {0, 1}, .help = "With 0 it is hidden."}),
        field(&Underlay::up, {.key = "up", .label = "Model's up", .help = "Of a 3D model: its axis that points up."}),
        field(&Underlay::floor_m, {.key = "floor_m",
                                   .label = "Model's floor",
                                   .unit = "m",
                                   .range = kElevationRangeM,
                                   .help = "Of a 3D model: how far this storey's floor is above its lowest point."}));
};

}  // namespace earshot
