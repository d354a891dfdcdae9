#pragma once

#include <set>

#include "core/import/report.h"
#include "core/project/scene.h"

namespace earshot {

/// What is deducted from a door's overall width where the file gives neither its clear width, its leaf nor its lining.
/// It is an assumption: a lining of 50 mm on each side.
inline constexpr double kFrameAllowanceM = 0.1;
/// A wider door is taken to be for vehicles, unless something shows that it is for people. It is an assumption.
inline constexpr double kWidestPedestrianDoorM = 2.3;
/// The widest single leaf of a door for people. It is an assumption.
inline constexpr double kWidestLeafM = 1.5;
/// How far a device may lie inside a wall, and still belong to the room on that side.
inline constexpr double kDeviceInWallM = 0.16;

/// One import on its way to a scene. Private to this folder.
class ImportJob {
public:
    ImportJob(std::filesystem::path source, const ImportOptions& chosen, const Catalogue& catalogue);

    const std::filesystem::path file;
    const ImportOptions& options;
    ImportReport report;
    /// Its coordinates are from `origin_m`, until the reader is done.
    Scene scene;
    Vec2 origin_m;
    /// Some door's clear width was found by deducting the allowance for a frame.
    bool has_assumed_frames = false;

    void assume(const Subject& subject, std::string message);
    void repair(const Subject& subject, std::string message);
    void leaveOut(const Subject& subject, std::string message, std::string source_id = {});
    void reach(double share, const std::string& stage) const;
    Subject subject() const { return {"file", file.filename().string()}; }
    /// "(x, y)" as it will be in the scene.
    std::string placeText(Vec2 at) const;

    /// `wanted` on one line, with a number after it if something of that kind has it already.
    std::string takeName(const std::string& kind, const std::string& wanted);
    /// The next of room-1, room-2 and so on.
    std::string nextName(const std::string& kind, const std::string& stem);
    /// Lists a storey, and adds it unless it is to be skipped. Gives its position, or kNone.
    Index addStorey(const std::string& name, double elevation_m, double height_m = Storey{}.height_m);
    /// Adds the chosen device, unless that place is in no room and over no stair, or has an alarm already. It is
    /// aimed, and kept under its room's ceiling; with no height it is mounted too.
    void addAlarm(const std::string& name, Index storey, Vec2 at, std::optional<double> height_m);
    /// Whether the device that each alarm becomes makes a sound.
    bool alarmsSound() const { return device_.rating.has_value(); }

private:
    std::string sourceIdOf(const Subject& subject) const;

    Device device_;
    std::set<std::pair<std::string, std::string>> names_;
    std::map<std::pair<std::string, std::string>, Index> counts_;
};

/// Nothing if it has no real area.
std::optional<Room> roomFrom(const Polygon& floor);
/// Whether a point lies over a stair that starts or ends on a storey.
bool isOverStair(const Scene& scene, const Storey& storey, Vec2 at);
/// Each of these takes what falls in a room.
void addHoles(Storey& storey, const Polygons& solids);
void addVoids(Storey& storey, const Polygons& openings);

// The readers. Each throws FormatError.
void importIfc(std::string bytes, ImportJob& job);
void importDxf(std::string_view bytes, ImportJob& job);
void importMesh(SourceFile source, ImportJob& job);
void importFds(std::string_view text, ImportJob& job);
void importWkt(std::string_view text, ImportJob& job);

}  // namespace earshot
