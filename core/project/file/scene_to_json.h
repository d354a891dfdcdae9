#pragma once

#include <filesystem>

#include <fmt/core.h>

#include "core/base/json_text.h"
#include "core/project/checks/check_scene.h"

namespace earshot {

/// Turns any part of a scene into JSON, by the field tables. Private to this folder.
class SceneToJson {
public:
    explicit SceneToJson(std::filesystem::path folder) : folder_(std::move(folder)) {}

    template <class T>
    Json operator()(const T& value) const {
        if constexpr (Tabled<T>) {
            return object(value);
        } else if constexpr (kIsOptional<T>) {
            return value ? (*this)(*value) : Json();
        } else if constexpr (kIsList<T>) {
            Json list = Json::array();
            for (const auto& item : value) {
                list.push_back((*this)(item));
            }
            return list;
        } else if constexpr (std::is_enum_v<T>) {
            return nameOf(value);
        } else if constexpr (requires { value.valueless_by_exception(); }) {
            return std::visit(*this, value);
        } else if constexpr (std::is_integral_v<T> || std::is_same_v<T, std::string>) {
            return value;
        } else {
            return plain(value);
        }
    }

private:
    template <class T>
    Json object(const T& value) const {
        const T defaults;
        Json json = Json::object();
        forEachField<T>([&](const auto& row) {
            const bool is_needed = row.required && !isUnread(value.unread, row.key);
            if (is_needed || value.*row.member != defaults.*row.member) {
                json[std::string(row.key)] = (*this)(value.*row.member);
            }
        });
        for (const Unread& entry : value.unread) {
            if (entry.key.empty()) {
                return Json::parse(entry.json);
            }
            if (!entry.json.empty() && !json.contains(entry.key)) {
                json[entry.key] = Json::parse(entry.json);
            }
        }
        return json;
    }

    static Json plain(double number) { return jsonNumber(number); }
    static Json plain(Vec2 point) { return Json::array({plain(point.x), plain(point.y)}); }
    static Json plain(Vec3 point) { return Json::array({plain(point.x), plain(point.y), plain(point.z)}); }
    Json plain(const OctaveValues& octaves) const {
        return octaves.values.size() == 1 ? plain(octaves.values[0]) : (*this)(octaves.values);
    }
    template <class File>
        requires kIsFile<File>
    Json plain(const File& file) const {
        return std::filesystem::path(file.path).lexically_proximate(folder_).generic_string();
    }

    static Json plain(const Distribution& distribution) {
        if (distribution.kind == Distribution::Kind::Fixed) {
            return plain(distribution.first);
        }
        return Json::object({{nameOf(distribution.kind), plain(Vec2{distribution.first, distribution.second})}});
    }

    static Json plain(const AgeShares& ages) {
        Json json = Json::object();
        for (const auto& [age, share] : ages) {
            json[fmt::format("{}", age)] = plain(share);
        }
        return json;
    }

    static Json plain(const HearingShares& shares) {
        Json json = Json::object();
        for (Index i = 0; i < shares.size(); ++i) {
            if (shares[i] != 0) {
                json[std::string(Names<HearingClass>::kNames[i])] = plain(shares[i]);
            }
        }
        return json;
    }

    std::filesystem::path folder_;
};

}  // namespace earshot
