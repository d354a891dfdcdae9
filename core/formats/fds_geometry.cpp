#include "core/formats/fds_geometry.h"

#include <set>

#include <fmt/core.h>

namespace earshot {
namespace {

using Bounds6 = std::array<double, 6>;

FdsBox boxFrom(const Bounds6& xb, const Namelist& record) {
    return {boundsOf(Ring{{xb[0], xb[2]}, {xb[1], xb[3]}}),
            {std::min(xb[4], xb[5]), std::max(xb[4], xb[5])},
            record.flag("EVACUATION"),
            record.number("EVAC_Z_OFFSET", 1)};
}

class FdsReader {
public:
    FdsReader(std::string_view text, Index most_boxes)
        : records_(parseNamelists(text)), left_(static_cast<double>(most_boxes)), most_(most_boxes) {
        for (const Namelist& record : records_) {
            if (record.name == "MULT") {
                multipliers_[record.text("ID")] = &record;
            }
        }
    }

    FdsGeometry read() {
        static const std::set<std::string> unread{"GEOM", "CATF", "DOOR", "CORR", "STRS", "EVSS", "EVAC", "ENTR"};
        for (const Namelist& record : records_) {
            if (record.name == "MESH") {
                add(record, geometry_.meshes);
            }
        }
        if (geometry_.meshes.empty()) {
            throw FormatError(
                "It has no &MESH, so it is not a whole FDS input file. If it is put together by &CATF, import the "
                "joined file that FDS writes.");
        }
        for (const Namelist& record : records_) {
            if (record.name == "HEAD") {
                geometry_.name = record.text("CHID");
            } else if (record.name == "OBST" || record.name == "HOLE") {
                add(record, record.name == "OBST" ? geometry_.obstructions : geometry_.holes);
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

    void add(const Namelist& record, std::vector<FdsBox>& boxes) {
        Bounds6 xb{};
        std::ranges::copy(record.numbers("XB", 6), xb.begin());
        const std::string name = record.text("MULT_ID");
        if (!name.empty() && !multipliers_.contains(name)) {
            throw FormatError(fmt::format("The &{} on line {} names the &MULT '{}', which is not in the file.",
                                          record.name, record.line, name));
        }
        const Namelist none;
        const Namelist& by = name.empty() ? none : *multipliers_[name];
        const std::vector<double> each = by.values.contains("DXB") ? by.numbers("DXB", 6) : std::vector<double>(6);
        // N steps all the bounds at once, and I, J and K step one axis each.
        std::array<double, 4> first{};
        std::array<double, 4> counts{};
        for (Index axis = 0; axis < 4; ++axis) {
            first[axis] = by.number(fmt::format("{}_LOWER", "IJKN"[axis]), 0);
            counts[axis] =
                std::max(std::floor(by.number(fmt::format("{}_UPPER", "IJKN"[axis]), 0) - first[axis]) + 1, 0.0);
        }
        const double total = counts[0] * counts[1] * counts[2] * counts[3];
        spend(total);
        const Vec3 step{by.number("DX", 0), by.number("DY", 0), by.number("DZ", 0)};
        const Vec3 start{by.number("DX0", 0), by.number("DY0", 0), by.number("DZ0", 0)};
        for (Index copy = 0; copy < static_cast<Index>(total); ++copy) {
            std::array<double, 4> at{};
            for (Index axis = 0, rest = copy; axis < 4; rest /= static_cast<Index>(counts[axis]), ++axis) {
                at[axis] = first[axis] + static_cast<double>(rest % static_cast<Index>(counts[axis]));
            }
            const std::array shift{start.x + (at[0] + at[3]) * step.x, start.y + (at[1] + at[3]) * step.y,
                                   start.z + (at[2] + at[3]) * step.z};
            Bounds6 moved{};
            for (Index i = 0; i < 6; ++i) {
                moved[i] = xb[i] + shift[i / 2] + at[3] * each[i];
            }
            boxes.push_back(boxFrom(moved, record));
        }
    }

    /// MB and DB name a side of each mesh or of them all, and PBX and PBY a plane.
    void addWholeSides(const Namelist& vent) {
        const std::string side = inCapitals(vent.text("MB") + vent.text("DB"));
        spend(static_cast<double>(geometry_.meshes.size()));
        for (const FdsBox& mesh : geometry_.meshes) {
            for (const auto& [axis, letter] : {std::pair(&Vec2::x, "X"), std::pair(&Vec2::y, "Y")}) {
                const double plane = vent.number(std::string("PB") + letter, kInfinity);
                for (const auto& [place, end] :
                     {std::pair(mesh.plan.low.*axis, "MIN"), std::pair(mesh.plan.high.*axis, "MAX")}) {
                    if (side == std::string(letter) + end || std::abs(plane - place) < 1e-6) {
                        FdsBox& face = geometry_.open_vents.emplace_back(mesh);
                        face.plan.low.*axis = face.plan.high.*axis = place;
                    }
                }
            }
        }
    }

    std::vector<Namelist> records_;
    std::map<std::string, const Namelist*> multipliers_;
    double left_;
    Index most_;
    FdsGeometry geometry_;
};

}  // namespace

FdsGeometry readFdsGeometry(std::string_view text, Index most_boxes) {
    return FdsReader(text, most_boxes).read();
}

}  // namespace earshot
