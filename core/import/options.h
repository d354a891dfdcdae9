#pragma once

#include <functional>
#include <map>

#include "core/project/objects/furnishing.h"

namespace earshot {

enum class LayerRole : std::uint8_t { Ignored, Walls, Doors, Windows, Openings, Floor, Exits, VehicleDoors };

template <>
struct Names<LayerRole> {
    static constexpr std::array<std::string_view, 8> kNames{"ignored",  "walls", "doors", "windows",
                                                            "openings", "floor", "exits", "vehicle-doors"};
};

/// A part of a drawing that is one storey, in the drawing's own units.
struct DrawingRegion {
    std::string name{};
    Box box{};
    std::optional<double> elevation_m{};
};

inline constexpr std::string_view kDefaultImportedDevice = "sounder-90";

/// What the user has settled. The rest is guessed.
struct ImportOptions {
    std::optional<double> metres_per_unit{};
    std::optional<UpAxis> up{};
    std::map<std::string, LayerRole> layers{};
    std::vector<DrawingRegion> regions{};
    /// The floors of a mesh or an FDS file.
    std::vector<double> floors_m{};
    std::vector<std::string> skipped_storeys{};
    std::vector<std::string> alarm_blocks{};
    /// The catalogue's device that each alarm becomes.
    std::string device{kDefaultImportedDevice};
    bool keeps_underlay = false;
    /// With the share that is done, from 0 to 1.
    std::function<void(double, const std::string&)> progress{};
};

struct NamedUnit {
    std::string_view name;
    double metres;
};
inline constexpr std::array<NamedUnit, 6> kLengthUnits{
    {{"m", 1}, {"dm", 0.1}, {"cm", 0.01}, {"mm", 0.001}, {"ft", 0.3048}, {"in", 0.0254}}};
inline constexpr Range kUnitRangeM{1e-6, 1e4};

/// One of those names, or else the metres as a number.
std::string unitText(double metres_per_unit);

// These read the command's flags, and throw InputError.
double parseUnit(const std::string& text);
UpAxis parseUpAxis(const std::string& text);
/// NAME=ROLE
std::pair<std::string, LayerRole> parseLayer(const std::string& text);
/// NAME=X0,Y0,X1,Y1[,ELEVATION]
DrawingRegion parseRegion(const std::string& text);

/// The flags of `earshot import` that give these options.
std::vector<std::string> flagsOf(const ImportOptions& options);

}  // namespace earshot
