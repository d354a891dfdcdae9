#pragma once

#include "core/project/editing/properties.h"

namespace earshot {

// The properties of values that have no field table. Private to this folder.

Property fieldProperty(const FieldInfo& info);
/// For a part of a field, such as one point of an outline.
Property partProperty(const std::string& label, const FieldInfo& info);

void describePlain(double& number, Property& property);
void describePlain(int& number, Property& property);
void describePlain(std::uint64_t& number, Property& property);
void describePlain(bool& flag, Property& property);
void describePlain(std::string& text, Property& property);
void describePlain(Vec2& point, Property& property);
void describePlain(Vec3& point, Property& property);
void describePlain(OctaveValues& octaves, Property& property);
void describePlain(Distribution& distribution, Property& property);
void describePlain(AgeShares& ages, Property& property);
void describePlain(HearingShares& shares, Property& property);
void describeChoice(std::span<const std::string_view> names, Index chosen, Property& property,
                    const std::function<void(Index)>& choose);

/// Makes an edit of a field forget what could not be read for it, and adds a row that removes each such entry.
void accountForUnread(std::vector<Property>& fields, std::vector<Unread>& unread);

std::string countText(Index count);
/// What a value starts as when it is first given.
double firstNumber(const FieldInfo& info);
std::string firstName(std::string_view key, std::span<const std::string> offered);

}  // namespace earshot
