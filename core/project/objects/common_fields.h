#pragma once

#include "core/project/objects/alarm_system/product.h"
#include "core/project/objects/storey.h"
#include "core/project/schema/table.h"

// The rows and references that several field tables share. Only the files that hold a table include this.

namespace earshot {

/// The reference from an object to the storey that it stands on.
inline constexpr Reference kStoreyReference{
    .kind = &Storey::schema, .on_delete = OnDelete::DeleteOwner, .is_implied_by_only_one = true};
inline constexpr FieldInfo kStoreyField{.key = "storey",
                                        .label = "Storey",
                                        .help = "May be left out where there is only one.",
                                        .reference = kStoreyReference};
inline constexpr FieldInfo kDirectivityField{
    .key = "directivity_db",
    .label = "Directivity",
    .unit = "dB",
    .range = kDirectivityRangeDb,
    .help =
        "The level relative to the axis at even steps from 0° to 180° off it, for a device that is aimed. Without it, "
        "that of a small wall sounder."};
inline constexpr FieldInfo kStrobeField{
    .key = "strobe_cd",
    .label = "Strobe",
    .unit = "cd",
    .range = {1, 10000},
    .help = "The effective intensity of its strobe. With a product, one of its settings."};
inline constexpr FieldInfo kCoverageVolumeField{
    .key = "coverage_volume",
    .label = "Coverage volume",
    .help = "The EN 54-23 rating of its strobe, such as W-2.4-7.5 or C-3-15. With a product, one of its settings."};
inline constexpr FieldInfo kListedSpacingField{
    .key = "listed_spacing_m",
    .label = "Listed spacing",
    .unit = "m",
    .range = {1, 30},
    .help = "Of a heat detector, for the rules that go by it. Without it, their own radius."};
inline constexpr FieldInfo kShakerField{
    .key = "shaker", .label = "Bed shaker", .help = "It shakes a bed. It reaches sleepers in its room within 1.5 m."};
inline constexpr FieldInfo kFloorPositionField{.key = "at",
                                               .label = "Position",
                                               .unit = "m",
                                               .range = kCoordinateRangeM,
                                               .required = true,
                                               .help = "A place on the floor."};
inline constexpr FieldInfo kPlanPositionField{.key = "at",
                                              .label = "Position",
                                              .unit = "m",
                                              .range = kCoordinateRangeM,
                                              .required = true,
                                              .help = "Its place in plan."};
inline constexpr FieldInfo kTagField{
    .key = "tag",
    .label = "Tag",
    .help = "Its label on drawings and schedules. One that has none gets the next number, and keeps it."};
inline constexpr FieldInfo kEntryIdField{
    .key = "id", .label = "Name", .required = true, .help = "What a scene calls it."};
inline constexpr FieldInfo kSourceField{.key = "source", .label = "Source", .help = "Where its figures come from."};
/// Returns why a reference cannot name a door that is not an exit, or an empty string for an exit.
inline std::string rejectUnlessExit(ConstValue door) {
    return door.as<Door>().exit ? "" : "the door '" + door.as<Door>().id + "', which is not an exit.";
}

/// Returns why a reference cannot name a plain opening, or an empty string for a door with a leaf.
inline std::string rejectUnlessLeaf(ConstValue door) {
    return door.as<Door>().hasLeaf() ? ""
                                     : "'" + door.as<Door>().id + "', which has no leaf. Debris can block an opening.";
}

/// Returns why a reference cannot name a door that would not shut when released, or an empty string for any other.
inline std::string rejectUnlessSelfClosing(ConstValue value) {
    const auto& door = value.as<Door>();
    return door.hasLeaf() && door.self_closing ? "" : "the door '" + door.id + "', which has no self-closing leaf.";
}

/// Returns why a reference cannot name a product of another kind, or an empty string for one of this kind.
template <ProductKind kKind>
std::string rejectUnlessProductOf(ConstValue product) {
    return product.as<Product>().kind == kKind ? "" : "'" + product.as<Product>().id + "', which is of another kind.";
}

}  // namespace earshot
