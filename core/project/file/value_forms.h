#pragma once

#include <string>

#include "core/project/scene.h"

namespace earshot {

inline std::string withArticle(std::string_view kind) {
    if (kind.ends_with('s')) {
        return "the " + std::string(kind);
    }
    return (kind.find_first_of("aeio") == 0 ? "an " : "a ") + std::string(kind);
}

template <class Enum>
std::string choicesOf() {
    const auto& names = Names<Enum>::kNames;
    std::string text(names.front());
    for (Index i = 1; i < names.size(); ++i) {
        text += (i + 1 < names.size() ? ", " : " or ") + std::string(names[i]);
    }
    return text;
}

template <class T>
inline constexpr std::string_view kForm{};
template <>
inline constexpr std::string_view kForm<bool> = "true or false";
template <>
inline constexpr std::string_view kForm<double> = "a number";
template <>
inline constexpr std::string_view kForm<int> = "a whole number";
template <>
inline constexpr std::string_view kForm<std::uint64_t> = "a whole number from 0";
template <>
inline constexpr std::string_view kForm<std::string> = "text";
template <>
inline constexpr std::string_view kForm<std::vector<std::string>> = "a list of ids";
template <>
inline constexpr std::string_view kForm<std::vector<double>> = "a list of numbers";
template <>
inline constexpr std::string_view kForm<Vec2> = "a point [x, y]";
template <>
inline constexpr std::string_view kForm<Ring> = "a list of points [x, y]";
template <>
inline constexpr std::string_view kForm<std::vector<Ring>> = "a list of outlines, each a list of points [x, y]";
template <>
inline constexpr std::string_view kForm<std::vector<Vec3>> = "a list of points [x, y, rise]";
template <>
inline constexpr std::string_view kForm<OctaveValues> = "one number, or seven for the octaves 125 Hz to 8 kHz";
template <>
inline constexpr std::string_view kForm<Surface> = "a name, one number, or seven for the octaves 125 Hz to 8 kHz";
template <>
inline constexpr std::string_view kForm<Construction> = "a name, or a construction object";
template <>
inline constexpr std::string_view kForm<Finish> = "a name, or a finish object";
template <>
inline constexpr std::string_view kForm<Sound> = "the path of a sound file, or a tone object";
template <>
inline constexpr std::string_view kForm<SoundFile> = "the path of a recording";
template <>
inline constexpr std::string_view kForm<ResultsFile> = "the path of an .smv file";
template <>
inline constexpr std::string_view kForm<ModelFile> = "the path of a 3D model, with Z up";
template <>
inline constexpr std::string_view kForm<PictureFile> = "the path of a PNG, JPEG or PDF file";
template <>
inline constexpr std::string_view kForm<Distribution> =
    R"(a number, {"uniform": [least, most]}, {"normal": [mean, sd]}, {"lognormal": [mu, sigma]} or {"weibull": [scale, shape]})";
template <>
inline constexpr std::string_view kForm<AgeShares> =
    R"(shares by age, such as {"25": 3, "75": 1}, or the preset young, about-55 or old)";
template <>
inline constexpr std::string_view kForm<HearingShares> =
    "shares with the keys normal, light, medium and severe, or the preset normal, mean or sick";

/// How a value of this type is written in a scene file, in words. Messages and the reference both use it.
template <class T>
std::string formOf() {
    if constexpr (!kForm<T>.empty()) {
        return std::string(kForm<T>);
    } else if constexpr (std::is_enum_v<T>) {
        return choicesOf<T>();
    } else if constexpr (Tabled<T>) {
        return withArticle(std::string(Table<T>::kKind) + " object");
    } else if constexpr (kIsOptional<T>) {
        return formOf<typename T::value_type>();
    } else {
        return "a list of " + std::string(Table<typename T::value_type>::kKind) + " objects";
    }
}

}  // namespace earshot
