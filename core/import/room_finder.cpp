#include "core/import/room_finder.h"

#include <fmt/core.h>

#include "core/geometry/shape.h"
#include "core/import/doorways.h"
#include "core/import/plan_parts.h"
#include "core/import/words.h"

namespace earshot {
namespace {

/// How likely a text is to be its room's name. With 0 it is not.
int worthOf(const std::string& text) {
    constexpr Index kLongestName = 30;
    const Index letters = countLetters(text);
    const auto digits = static_cast<Index>(std::ranges::count_if(text, [](char c) { return c >= '0' && c <= '9'; }));
    const bool is_measure =
        text.find_first_of("\"=%:") != std::string::npos || text.find("²") != std::string::npos || text.ends_with("m2");
    if (letters > kLongestName || is_measure || std::ranges::count(text, ' ') > 3) {
        return 0;
    }
    if (!useNamed(text).empty() || namesOutdoors(text) || namesNoFloor(text)) {
        return 3;
    }
    if (letters > 2 && letters > digits) {
        return 2;
    }
    // A room's number, but not a length.
    return digits >= 2 && digits <= 4 && text.size() <= 6 && text.find_first_of("', ") == std::string::npos ? 1 : 0;
}

class RoomFinder {
public:
    RoomFinder(const WallPlan& plan, Index storey, ImportJob& job)
        : plan_(plan),
          job_(job),
          storey_(job.scene.storeys[storey]),
          parts_(partPlan(plan)),
          names_(parts_.areas.polygons().size()) {}

    void find() {
        for (const Index porch : parts_.porches) {
            leaveOut(porch,
                     "Only a single line parts it from the outdoors, where the other walls are thick, so it is taken "
                     "for a porch.");
        }
        readLabels();
        addRooms();
        DoorFitter fitter(storey_);
        for (const Segment& exit : plan_.exits) {
            addExit(fitter, exit);
        }
        for (const WallGap& gap : parts_.gaps) {
            addDoor(fitter, gap);
        }
        for (const Ring& area : plan_.exit_areas) {
            const Vec2 middle = boundsOf(area).centre();
            const Index part = parts_.areas.at(middle);
            if ((part == kNone || parts_.isIndoors(part)) && !fitter.addExitArea(area, job_)) {
                job_.leaveOut(subject(), fmt::format("The exit area at {} is in no room.", job_.placeText(middle)));
            }
        }
        summarise();
    }

private:
    Subject subject() const { return {"storey", storey_.id}; }
    const Polygon& area(Index i) const { return parts_.areas.polygons()[i]; }

    void leaveOut(Index i, const std::string& cause) {
        if (areaOf(area(i)) >= 2 && isWiderThan(area(i), 1)) {
            job_.leaveOut(subject(), fmt::format("The area of {:.1f} m² at {}. {}", areaOf(area(i)),
                                                 job_.placeText(pointInside(area(i))), cause));
        }
    }

    void readLabels() {
        std::vector<std::pair<int, double>> best(names_.size());
        Index lost = 0;
        for (const WallPlan::Label& label : plan_.labels) {
            const Index i = parts_.areas.at(label.at);
            const std::string first_line(trimmed(label.text.substr(0, label.text.find('\n'))));
            std::string whole = label.text;
            std::ranges::replace(whole, '\n', ' ');
            const int whole_worth = worthOf(whole);
            const int first_worth = worthOf(first_line);
            const std::string& text = whole_worth > first_worth ? whole : first_line;
            const std::pair worth(std::max(whole_worth, first_worth), label.height_m);
            if (i != kNone && worth.first > 0 && worth > best[i]) {
                best[i] = worth;
                names_[i] = text;
            }
            lost += i != kNone && !parts_.isIndoors(i) && worth.first == 3 && !namesOutdoors(text) ? 1U : 0U;
        }
        // Where rooms have real names, the other texts are notes and the sizes of doors.
        const auto named = std::ranges::count(best, 3, &std::pair<int, double>::first);
        for (Index i = 0; i < names_.size(); ++i) {
            names_[i] = best[i].first == 1 && named > 1 ? "" : names_[i];
            if (parts_.isIndoors(i) && namesOutdoors(names_[i])) {
                parts_.is_outdoors[i] = true;
                leaveOut(i, fmt::format("Its name, '{}', says that it is outdoors.", names_[i]));
            }
        }
        if (lost > 0) {
            job_.leaveOut(subject(), fmt::format("Texts that read like the names of rooms lie outside the walls: {}. "
                                                 "If those rooms are missing, their walls have a gap.",
                                                 lost));
        }
    }

    /// By area: whether a door, a gap or an exit leads to it.
    std::vector<bool> reached() const {
        std::vector<bool> is_reached(names_.size());
        const auto reach = [&is_reached](Index i) {
            if (i != kNone) {
                is_reached[i] = true;
            }
        };
        for (const WallGap& gap : parts_.gaps) {
            const auto [left, right] = parts_.sidesOf(gap);
            if (gap.kind != WallGap::Kind::Window && left != right) {
                reach(left);
                reach(right);
            }
        }
        for (const Segment& exit : plan_.exits) {
            std::ranges::for_each(parts_.sidesOf({.line = exit}), reach);
        }
        for (const Ring& exit : plan_.exit_areas) {
            reach(parts_.areas.at(boundsOf(exit).centre()));
        }
        return is_reached;
    }

    /// With no way in, it must be of a room's size, share a wall with two others or with the outdoors too, and so be
    /// neither a table nor a machine.
    bool isShutRoom(Index i, const std::vector<bool>& is_reached) const {
        std::set<Index> beyond;
        for (const Segment& edge : edgesOf(area(i).outline)) {
            const Strike strike = parts_.areas.behind(edge, 0.5, 0.8);
            beyond.insert(strike.segment == kNone ? kNone : parts_.areas.ownerOf(strike.segment));
        }
        const bool is_any_reached = std::ranges::count(is_reached, true) > 0;
        const bool adjoins =
            std::ranges::any_of(beyond, [&](Index other) { return parts_.isIndoors(other) && is_reached[other]; });
        beyond.erase(kNone);
        const bool is_named = worthOf(names_[i]) == 3;
        return isWiderThan(area(i), is_named ? 0.6 : 1.2) &&
               (is_named || !plan_.floor.empty() || !is_any_reached || (adjoins && beyond.size() > 1));
    }

    void addRooms() {
        const std::vector<bool> is_reached = reached();
        for (Index i = 0; i < names_.size(); ++i) {
            std::optional<Room> room = parts_.isIndoors(i) ? roomFrom(area(i)) : std::nullopt;
            if (!room || areaOf(area(i)) < 0.3) {
                continue;
            }
            if (namesNoFloor(names_[i])) {
                leaveOut(i, fmt::format("Its name, '{}', says that it has no floor.", names_[i]));
            } else if (is_reached[i] || isShutRoom(i, is_reached)) {
                room->id = job_.takeName("room", names_[i]);
                room->use = useNamed(names_[i]);
                storey_.rooms.push_back(std::move(*room));
            } else {
                leaveOut(i, "It has no door and no room's name, so it is taken for something solid.");
            }
        }
    }

    void addExit(DoorFitter& fitter, const Segment& line) {
        const std::optional<DoorFitter::Fit> fit = fitter.fit(line, 0.6);
        if (fit && fit->beyond == kNone && !fitter.isTaken(fit->line)) {
            fitter.add(*fit, {.id = job_.nextName("door", "exit"),
                              .leaf = plan_.is_open ? std::optional<Construction>("none") : std::nullopt});
        } else if (!fitter.addExitArea(strip(line, -0.05, 0.05), job_)) {
            job_.leaveOut(subject(), fmt::format("The exit at {} is beside no room.", job_.placeText(line.middle())));
        }
    }

    void addDoor(DoorFitter& fitter, const WallGap& gap) {
        const auto [left, right] = parts_.sidesOf(gap);
        const std::optional<DoorFitter::Fit> fit = fitter.fit(gap.line, 0.7);
        if (gap.kind == WallGap::Kind::Window || !fit || fit->room == fit->beyond || fitter.isTaken(fit->line)) {
            return;
        }
        const bool is_exit = fit->beyond == kNone;
        if (is_exit && (left == kNone || right == kNone || parts_.isIndoors(left) == parts_.isIndoors(right))) {
            return;
        }
        if (is_exit && (gap.kind == WallGap::Kind::Opening || !plan_.is_at_ground)) {
            ++shut_;
            return;
        }
        // Where the doors are drawn, a bare gap is a plain opening.
        const bool is_bare = gap.kind > WallGap::Kind::Window;
        const bool has_leaf = !plan_.is_open && (!is_bare || (plan_.doors.empty() && gap.line.span() <= 2));
        bare_ += is_bare && has_leaf && !is_exit ? 1U : 0U;
        const std::string stem = has_leaf ? "door" : "opening";
        const std::string id = job_.nextName("door", is_exit ? "exit" : stem);
        fitter.add(*fit, {.id = id, .leaf = has_leaf ? std::nullopt : std::optional<Construction>("none")});
        if (is_exit) {
            job_.assume({"door", id},
                        fmt::format("The {} of {:.2f} m in the outside wall at {} is taken for an exit.",
                                    is_bare ? "gap" : "door", gap.line.span(), job_.placeText(gap.line.middle())));
        }
    }

    void summarise() {
        if (bare_ > 0) {
            job_.assume(
                subject(),
                fmt::format(
                    "Bare gaps between rooms are taken for shut doors: {}. A door holds back sound, but smoke too.",
                    bare_));
        }
        if (shut_ > 0) {
            job_.assume(
                subject(),
                fmt::format(
                    fmt::runtime(
                        plan_.is_at_ground
                            ? "Openings in the outside wall that show no door's swing are taken for windows: {}."
                            : "Openings in the outside wall are no exits, since it is above the ground: {}."),
                    shut_));
        }
    }

    const WallPlan& plan_;
    ImportJob& job_;
    Storey& storey_;
    PlanParts parts_;
    /// By area.
    std::vector<std::string> names_;
    Index bare_ = 0;
    Index shut_ = 0;
};

}  // namespace

void findRooms(const WallPlan& plan, Index storey, ImportJob& job) {
    RoomFinder(plan, storey, job).find();
}

}  // namespace earshot
