#pragma once

#include "core/base/word_list.h"
#include "core/import/options.h"
#include "core/project/name_meanings.h"

namespace earshot {

// Guesses at the meaning of names, from Earshot's own keyword lists in the languages that drawings most often use.

/// Returns whether a name denotes an outdoor space, such as a roof, a balcony or a garden.
bool namesOutdoors(std::string_view name);
/// Returns whether a name denotes a wall that stops well short of the ceiling, such as a parapet.
bool namesLowWall(std::string_view name);
/// Returns whether a name denotes a space with no floor, such as a void or a shaft.
bool namesNoFloor(std::string_view name);
/// Returns a layer's name without that of the external reference that it comes from.
std::string_view ownNameOfLayer(std::string_view name);

/// Returns the role that the name of a layer or block suggests, or nothing if it suggests none.
std::optional<LayerRole> layerRoleFromName(std::string_view name);

/// What a name says about whom a door is for.
enum class VehicleHint : std::uint8_t {
    None,
    /// It names a garage, a dock or the like, whose door may be for vehicles or for people.
    Place,
    /// It names a kind of door that people do not open to escape, such as a roller shutter or a gate.
    Kind
};
/// Returns what the name of a known door suggests about its use by vehicles.
VehicleHint vehicleHintIn(std::string_view name);
/// Whether a name says both that its thing is a door and that it is for vehicles.
bool namesVehicleDoor(std::string_view name);
/// Whether the name of a door says that it has two hinged leaves, or is an entrance or an exit.
bool namesPedestrianDoor(std::string_view name);
/// Whether a name says that its thing is a revolving door.
bool namesRevolvingDoor(std::string_view name);
/// Whether a name says that its thing is an escalator, or a lift.
bool namesEscalator(std::string_view name);
bool namesLift(std::string_view name);

/// Whether the name of an opening says that it is a niche.
bool namesRecess(std::string_view name);
/// Whether the name of a layer or of a status says that its things are to be demolished.
bool namesDemolition(std::string_view name);

/// Whether the name of a door's property says that it is the clear width.
bool namesClearWidth(std::string_view name);
/// Whether the name of a door's property says that it is the width of a leaf.
bool namesLeafWidth(std::string_view name);

/// The kind of an imported device. `Other` is known not to be a fire alarm sounder, a smoke or heat detector, or a call
/// point.
enum class ImportedDeviceKind : std::uint8_t { Unknown, Sounder, Detector, HeatDetector, CallPoint, Other };
/// Returns the kind of device that a name suggests. Some words, such as "bell", mean a sounder only if `is_alarm` says
/// that the object is classed as an alarm.
ImportedDeviceKind deviceKindFromName(std::string_view name, bool is_alarm);

/// Whether the name of a smoke sensor says that it is in a duct, or senses something else.
bool namesNoRoomSmokeDetector(std::string_view name);

}  // namespace earshot
