#include "core/formats/fds_geometry.h"

#include <set>

#include <fmt/core.h>

namespace earshot {
namespace {

using Bounds6 = std::array<double, 6>;

/// The copies that a &MULT record makes, by the rules of FDS.
class Multiplier {
public:
    explicit Multiplier(const Namelist& record)
        : is_sequential_(record.number("N_LOWER", 0) != 0 || record.number("N_UPPER", 0) != 0) {
        if (record.values.contains("DXB")) {
            std::ranges::copy(record.numbers("DXB", 6), steps_.begin());
        }
        for (Index axis = 0; axis < 3; ++axis) {
            starts_[axis] = record.number(fmt::format("D{}0", "XYZ"[axis]), 0);
            if (const double step = record.number(fmt::format("D{}", "XYZ"[axis]), 0); step != 0) {
                steps_[2 * axis] = steps_[2 * axis + 1] = step;
            }
            // N takes the place of I, and steps all the bounds at once.
            const char letter = is_sequential_ && axis == 0 ? 'N' : "IJK"[axis];
            const auto bound = [&](std::string_view key, double otherwise) {
                return std::floor(record.number(fmt::format("{}_{}", letter, key), otherwise));
            };
            indices_[axis] = is_sequential_ && axis > 0 ? Range{0, 0} : Range{bound("LOWER", 0), bound("UPPER", 0)};
            skipped_[axis] = {bound("LOWER_SKIP", -kInfinity), bound("UPPER_SKIP", kInfinity)};
            has_skips_ = has_skips_ || skipped_[axis].least >= indices_[axis].least ||
                         skipped_[axis].most <= indices_[axis].most;
        }
    }

    /// Returns the number of copies, skipped ones included.
    double count() const { return countAlong(0) * countAlong(1) * countAlong(2); }

    /// Returns the bounds of one copy, or nothing if that copy is skipped.
    std::optional<Bounds6> copyOf(Bounds6 xb, Index copy) const {
        std::array<double, 3> at{};
        bool is_skipped = has_skips_;
        for (Index axis = 0; axis < 3; ++axis) {
            const auto along = static_cast<Index>(countAlong(axis));
            at[axis] = indices_[axis].least + static_cast<double>(copy % along);
            is_skipped = is_skipped && skipped_[axis].holds(at[axis]);
            copy /= along;
        }
        for (Index i = 0; i < 6; ++i) {
            xb[i] += starts_[i / 2] + at[is_sequential_ ? 0 : i / 2] * steps_[i];
        }
        return is_skipped ? std::nullopt : std::optional(xb);
    }

private:
    double countAlong(Index axis) const { return std::max(indices_[axis].most - indices_[axis].least + 1, 0.0); }

    bool is_sequential_;
    bool has_skips_ = false;
    Bounds6 steps_{};
    std::array<double, 3> starts_{};
    std::array<Range, 3> indices_{};
    std::array<Range, 3> skipped_{};
};

class FdsReader {
public:
    FdsReader(std::vector<Namelist> records, Index most_boxes)
        : records_(std::move(records)), left_(static_cast<double>(most_boxes)), most_(most_boxes) {
        for (const Namelist& record : records_) {
            if (record.name == "MULT") {
                multipliers_[record.text("ID")] = &record;
            } else if (record.name == "DEVC" && (record.text("QUANTITY").find("TEMPERATURE") != std::string::npos ||
                                                 record.text("QUANTITY").find("HEAT FLUX") != std::string::npos ||
                                                 record.text("QUANTITY") == "THERMOCOUPLE")) {
                // A link's temperature is that of a heat detector or a fusible link, which works a door.
                if (!record.text("QUANTITY").starts_with("LINK")) {
                    heat_inputs_.insert(record.text("ID"));
                }
            }
        }
        for (const Namelist& record : records_) {
            const auto inputs = record.values.find("INPUT_ID");
            if (record.name == "CTRL" && inputs != record.values.end() &&
                std::ranges::any_of(inputs->second,
                                    [this](const std::string& id) { return heat_inputs_.contains(id); })) {
                heat_inputs_.insert(record.text("ID"));
            }
        }
    }

    FdsGeometry read() {
        static const std::set<std::string> unread{"GEOM", "DOOR", "CORR", "STRS", "EVSS", "EVAC", "ENTR"};
        for (const Namelist& record : records_) {
            if (record.name == "MESH") {
                add(record, geometry_.meshes);
            }
        }
        if (geometry_.meshes.empty()) {
            throw FormatError(
                "It has no &MESH, so it is not a whole FDS input file. If &CATF joins it to another, import that one.");
        }
        for (const Namelist& record : records_) {
            if (record.name == "HEAD") {
                geometry_.name = record.text("CHID");
            } else if (record.name == "OBST" || record.name == "HOLE") {
                add(record, record.name == "OBST" ? geometry_.obstructions : geometry_.holes);
            } else if (record.name == "GEOM" && record.values.contains("XB") && !record.values.contains("MOVE_ID") &&
                       !record.values.contains("ZVALS")) {
                add(record, geometry_.obstructions);
            } else if (record.name == "EXIT" && record.flag("COUNT_ONLY") != true) {
                add(record, geometry_.exits);
            } else if (record.name == "VENT" && record.text("SURF_ID") == "OPEN") {
                record.values.contains("XB") ? add(record, geometry_.open_vents) : addWholeSides(record);
            } else if (unread.contains(record.name)) {
                ++geometry_.unread[record.name];
            }
        }
        return std::move(geometry_);
    }

private:
    void spend(double boxes) {
        if (left_ -= boxes; left_ < 0) {
            throw FormatError(fmt::format("It makes more than the limit of {} boxes. Check its &MULT records.", most_));
        }
    }

    FdsControl controlOf(const Namelist& record) const {
        for (const char* key : {"DEVC_ID", "CTRL_ID"}) {
            if (const std::string id = record.text(key); !id.empty() && id != "null") {
                return heat_inputs_.contains(id) ? FdsControl::Heat : FdsControl::Other;
            }
        }
        const bool is_timed = record.name == "EXIT" && record.flag("LOCKED_WHEN_CLOSED") == true &&
                              (record.number("TIME_OPEN", 0) > 0 || record.values.contains("TIME_CLOSE"));
        return is_timed ? FdsControl::Other : FdsControl::None;
    }

    void add(const Namelist& record, std::vector<FdsBox>& boxes) {
        Bounds6 xb{};
        std::ranges::copy(record.numbers("XB", 6), xb.begin());
        const std::string name = record.text("MULT_ID");
        if (!name.empty() && !multipliers_.contains(name)) {
            throw FormatError(fmt::format("The &{} on line {} names the &MULT '{}', which is not in the file.",
                                          record.name, record.line, name));
        }
        const Multiplier multiplier(name.empty() ? Namelist() : *multipliers_[name]);
        spend(multiplier.count());
        FdsBox box{.is_for_evacuation = record.flag("EVACUATION"),
                   .offset_m = record.number("EVAC_Z_OFFSET", 1),
                   .control = controlOf(record),
                   .permits_holes = record.name == "OBST" && record.flag("PERMIT_HOLE") != false &&
                                    record.flag("REMOVABLE") != false};
        for (Index copy = 0; copy < static_cast<Index>(multiplier.count()); ++copy) {
            if (const std::optional<Bounds6> moved = multiplier.copyOf(xb, copy)) {
                const auto [x0, x1, y0, y1, z0, z1] = *moved;
                box.plan = boundsOf(Ring{{x0, y0}, {x1, y1}});
                box.heights_m = {std::min(z0, z1), std::max(z0, z1)};
                boxes.push_back(box);
            }
        }
    }

    /// MB and DB name a side of each mesh or of them all, and PBX and PBY a plane.
    void addWholeSides(const Namelist& vent) {
        const std::string side = upperText(vent.text("MB") + vent.text("DB"));
        spend(static_cast<double>(geometry_.meshes.size()));
        for (const FdsBox& mesh : geometry_.meshes) {
            for (const auto& [axis, letter] : {std::pair(&Vec2::x, "X"), std::pair(&Vec2::y, "Y")}) {
                const double plane = vent.number(std::string("PB") + letter, kInfinity);
                for (const auto& [place, end] :
                     {std::pair(mesh.plan.low.*axis, "MIN"), std::pair(mesh.plan.high.*axis, "MAX")}) {
                    if (side == std::string(letter) + end || std::abs(plane - place) < 1e-6) {
                        FdsBox& face = geometry_.open_vents.emplace_back(mesh);
                        face.control = controlOf(vent);
                        face.plan.low.*axis = face.plan.high.*axis = place;
                    }
                }
            }
        }
    }

    std::vector<Namelist> records_;
    std::map<std::string, const Namelist*> multipliers_;
    /// The devices that measure heat, and the controls that they feed.
    std::set<std::string> heat_inputs_;
    double left_;
    Index most_;
    FdsGeometry geometry_;
};

}  // namespace

FdsGeometry readFdsGeometry(std::string_view text, Index most_boxes, const FdsFileReader& read_other) {
    return FdsReader(withJoinedFiles(parseNamelists(text), read_other), most_boxes).read();
}

}  // namespace earshot
