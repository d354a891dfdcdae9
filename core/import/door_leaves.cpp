#include "core/import/door_leaves.h"

#include <fmt/core.h>

#include "core/building/compile.h"
#include "core/import/doorways.h"

namespace earshot {
namespace {

/// Merges the door leaves of one storey.
class LeafJoiner {
public:
    LeafJoiner(Storey& storey, ImportJob& job) : storey_(storey), doors_(storey.doors), job_(job), rooms_(storey) {
        std::vector<Segment> lines(doors_.size());
        std::ranges::transform(doors_, lines.begin(), [](const Door& door) { return Segment{door.from, door.to}; });
        lines_ = SegmentIndex(std::move(lines));
    }

    void join() {
        std::vector<bool> is_used(doors_.size());
        std::vector<std::vector<Index>> doorways;
        Scene trial;
        trial.storeys = {storey_};
        std::vector<Door>& joined = trial.storeys[0].doors;
        joined.clear();
        for (Index first = 0; first < doors_.size(); ++first) {
            if (!is_used[first]) {
                doorways.push_back(leavesFrom(first, is_used));
                joined.push_back(doorOf(doorways.back()));
            }
        }
        if (joined.size() == doors_.size()) {
            return;
        }
        // Where a wall separates the leaves, the merged door fails validation and the leaves are kept.
        Problems problems;
        bake(buildingInputOf(trial), problems);
        std::vector<Door> kept;
        for (Index i = 0; i < joined.size(); ++i) {
            const bool is_refused = std::ranges::any_of(problems.all(), [&](const Problem& problem) {
                return problem.severity == Severity::Error && problem.subject.kind == "door" &&
                       problem.subject.id == joined[i].id;
            });
            if (is_refused || doorways[i].size() == 1) {
                std::ranges::transform(doorways[i], std::back_inserter(kept),
                                       [this](Index leaf) { return doors_[leaf]; });
            } else {
                kept.push_back(joined[i]);
                note(joined[i], doorways[i]);
            }
        }
        doors_ = std::move(kept);
    }

private:
    std::pair<Index, Index> roomsOf(Index door) const {
        const AreaIndex::WallSides wall = rooms_.across(lines_[door].middle(), lines_[door].leftNormal(), 1.1);
        return std::minmax(wall.left, wall.right);
    }

    bool areOneDoorway(Index a, Index b) const {
        const Door& one = doors_[a];
        const Door& other = doors_[b];
        const bool are_alike = one.exit == other.exit && one.state == other.state && one.rooms == other.rooms &&
                               (one.exit || (one.hasLeaf() && other.hasLeaf()));
        return are_alike && separation(lines_[a], lines_[b]) <= kMaxDoorPostWidthM &&
               std::abs(cross(lines_[a].direction(), lines_[b].direction())) < 0.3 &&
               std::abs(cross(lines_[a].direction(), lines_[b].middle() - lines_[a].middle())) < 0.15 &&
               roomsOf(a) == roomsOf(b);
    }

    std::vector<Index> leavesFrom(Index first, std::vector<bool>& is_used) const {
        std::vector<Index> leaves{first};
        is_used[first] = true;
        for (Index next = 0; next < leaves.size(); ++next) {
            const Index leaf = leaves[next];
            lines_.forEachNear(lines_[leaf], kMaxDoorPostWidthM, [&](Index other) {
                if (!is_used[other] && areOneDoorway(leaf, other)) {
                    is_used[other] = true;
                    leaves.push_back(other);
                }
            });
        }
        return leaves;
    }

    /// Returns the merged door, which has the first leaf's id and is centred between the outermost ends.
    Door doorOf(const std::vector<Index>& leaves) const {
        Door door = doors_[leaves[0]];
        Ring ends;
        double width_m = 0;
        for (const Index leaf : leaves) {
            ends.insert(ends.end(), {lines_[leaf].from, lines_[leaf].to});
            width_m += lines_[leaf].span();
            door.height_m = std::min(door.height_m, doors_[leaf].height_m);
            door.leaf = doors_[leaf].hasLeaf() ? doors_[leaf].leaf : door.leaf;
        }
        const Vec2 along = lines_[leaves[0]].direction();
        const auto [from, to] = std::ranges::minmax(ends, {}, [along](Vec2 end) { return dot(end, along); });
        const Segment line = narrowedTo({from, to}, width_m);
        door.from = line.from;
        door.to = line.to;
        return door;
    }

    void note(const Door& door, const std::vector<Index>& leaves) {
        for (const Index leaf : std::span(leaves).subspan(1)) {
            removeNotesOn(doors_[leaf].id);
        }
        job_.repair(
            {"door", door.id},
            fmt::format("The {} doors side by side at {} are one doorway, with a clear width of {:.2f} m.",
                        leaves.size(), job_.placeText(lerp(door.from, door.to, 0.5)), distance(door.from, door.to)));
    }

    void removeNotesOn(const std::string& id) {
        std::erase_if(job_.report.assumed,
                      [&id](const ImportNote& note) { return note.subject.kind == "door" && note.subject.id == id; });
        if (const auto ids = job_.report.source_ids.find("door"); ids != job_.report.source_ids.end()) {
            ids->second.erase(id);
        }
    }

    const Storey& storey_;
    std::vector<Door>& doors_;
    ImportJob& job_;
    AreaIndex rooms_;
    SegmentIndex lines_;
};

}  // namespace

void joinDoorLeaves(ImportJob& job) {
    for (Storey& storey : job.scene.storeys) {
        LeafJoiner(storey, job).join();
    }
}

}  // namespace earshot
