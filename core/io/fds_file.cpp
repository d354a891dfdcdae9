#include "core/io/fds_file.h"

#include <fstream>
#include <map>
#include <mutex>
#include <span>

#include <fmt/core.h>

#include "core/base/hash.h"
#include "core/base/letter_case.h"
#include "core/base/problem.h"
#include "core/hazards/fire.h"
#include "core/io/smv_file.h"

namespace earshot {
namespace {

/// What a slice holds, as something that Earshot uses.
struct Measure {
    FdsQuantity quantity = FdsQuantity::ExtinctionPerM;
    double factor = 1;
    bool is_visibility = false;
};

std::optional<Measure> measureOf(const SmvIndex::Slice& slice) {
    const std::string name = lowerText(slice.quantity);
    if (name.ends_with("extinction coefficient")) {
        return Measure{};
    }
    if (name.ends_with("optical density")) {
        return Measure{.factor = std::numbers::ln10};
    }
    if (name == "soot density") {
        return Measure{.factor = kSootM2PerKg * (slice.unit.starts_with("mg") ? 1e-6 : 1)};
    }
    if (name.ends_with("visibility")) {
        return Measure{.is_visibility = true};
    }
    if (name == "carbon monoxide volume fraction") {
        return Measure{FdsQuantity::CoPpm, slice.unit == "ppm" ? 1 : 1e6};
    }
    return name == "temperature" ? std::optional(Measure{FdsQuantity::TemperatureC}) : std::nullopt;
}

/// A slice file, which is a series of Fortran records.
class SliceFile {
public:
    SliceFile(const SmvIndex::Slice& slice, const SmvIndex::Mesh& mesh)
        : slice_(slice), mesh_(mesh), stream_(slice.file, std::ios::binary) {
        std::array<char, 30> label{};
        bool is_whole = read<char>(label) && read<char>(label) && read<char>(label) && read<std::uint32_t>(bounds_);
        for (Index axis = 0; axis < mesh.size(); ++axis) {
            is_whole = is_whole && first(axis) <= last(axis) && last(axis) < mesh[axis].size();
        }
        if (!is_whole) {
            throw InputError({"file", slice.file.string()}, "It is not a slice file of this case.");
        }
    }

    bool isUpright() const { return count(0) == 1 || count(1) == 1; }

    /// The layer that is nearest to the height that a level wants; kNone if none is in the level.
    Index layerFor(const FdsLevel& level) const {
        Index best = kNone;
        for (Index layer = skipped(2); layer < count(2); ++layer) {
            if (level.z_m.holds(zM(layer)) && zM(layer) > level.z_m.least &&
                (best == kNone || std::abs(zM(layer) - level.wanted_z_m) < std::abs(zM(best) - level.wanted_z_m))) {
                best = layer;
            }
        }
        return best;
    }

    double zM(Index layer) const {
        const Index line = first(2) + layer;
        return slice_.is_cell_centred && line > 0 ? (mesh_[2][line - 1] + mesh_[2][line]) / 2 : mesh_[2][line];
    }

    /// Up to its last whole frame.
    FdsPlane planeAt(Index layer, const Measure& measure) {
        FdsPlane plane{measure.quantity, zM(layer), edgesM(0), edgesM(1)};
        std::array<float, 1> time_s{};
        std::vector<float> frame(count(0) * count(1) * count(2));
        while (read<float>(time_s) && read<float>(frame) && std::isfinite(time_s[0])) {
            // A case that was restarted gives some times again.
            if (!plane.times_s.empty() && time_s[0] <= plane.times_s.back()) {
                continue;
            }
            plane.times_s.push_back(time_s[0]);
            for (Index row = skipped(1); row < count(1); ++row) {
                for (Index column = skipped(0); column < count(0); ++column) {
                    plane.values.push_back(valueOf(frame[(layer * count(1) + row) * count(0) + column], measure));
                }
            }
        }
        if (plane.times_s.empty()) {
            throw InputError({"file", slice_.file.string()}, "It holds no whole frame.");
        }
        return plane;
    }

private:
    template <class Value>
    bool read(std::span<Value> values) {
        std::array<char, sizeof(std::uint32_t)> mark{};
        const auto has_mark = [&] {
            return stream_.read(mark.data(), mark.size()) && std::bit_cast<std::uint32_t>(mark) == values.size_bytes();
        };
        return has_mark() &&
               stream_.read(reinterpret_cast<char*>(values.data()),
                            static_cast<std::streamsize>(values.size_bytes())) &&
               has_mark();
    }

    float valueOf(float written, const Measure& measure) const {
        // FDS writes no visibility above this, so there it means clear air.
        constexpr float kClearM = 30;
        if (!std::isfinite(written)) {
            throw InputError({"file", slice_.file.string()}, "It holds a value that is not a number.");
        }
        if (measure.is_visibility) {
            return written > 0.999F * kClearM ? 0 : narrow(kVisibleDepth) / std::max(written, 0.01F);
        }
        return narrow(written * measure.factor);
    }

    Index first(Index axis) const { return bounds_[2 * axis]; }
    Index last(Index axis) const { return bounds_[2 * axis + 1]; }
    Index count(Index axis) const { return last(axis) - first(axis) + 1; }
    /// The first cell along an axis lies outside the slice.
    Index skipped(Index axis) const { return slice_.is_cell_centred && count(axis) > 1 ? 1 : 0; }

    std::vector<double> edgesM(Index axis) const {
        const std::span lines_m = std::span(mesh_[axis]).subspan(first(axis), count(axis));
        std::vector<double> edges_m{lines_m.front()};
        for (Index i = 1; i < lines_m.size(); ++i) {
            edges_m.push_back(slice_.is_cell_centred ? lines_m[i] : (lines_m[i - 1] + lines_m[i]) / 2);
        }
        if (!slice_.is_cell_centred) {
            edges_m.push_back(lines_m.back());
        }
        return edges_m;
    }

    const SmvIndex::Slice& slice_;
    const SmvIndex::Mesh& mesh_;
    std::ifstream stream_;
    std::array<std::uint32_t, 6> bounds_{};
};

/// A layer of a slice that a level could use.
struct Offer {
    const SmvIndex::Slice* slice = nullptr;
    Measure measure{};
    Index layer = 0;
    double off_m = 0;
};

/// Heights that differ by less than this are as good as each other.
constexpr double kSameHeightM = 0.3;

/// The best for each mesh and quantity. A mesh that lies above or below a better one gives none.
std::vector<Offer> offersFor(const SmvIndex& index, const FdsLevel& level) {
    std::map<std::pair<Index, FdsQuantity>, Offer> best;
    std::map<FdsQuantity, double> least_off_m;
    for (const SmvIndex::Slice& slice : index.slices) {
        const std::optional<Measure> measure = measureOf(slice);
        if (std::error_code ignored; !measure || !std::filesystem::exists(slice.file, ignored)) {
            continue;
        }
        const SliceFile file(slice, index.meshes[slice.mesh]);
        if (const Index layer = file.isUpright() ? kNone : file.layerFor(level); layer != kNone) {
            const Offer offer{&slice, *measure, layer, std::abs(file.zM(layer) - level.wanted_z_m)};
            Offer& kept = best.try_emplace({slice.mesh, measure->quantity}, offer).first->second;
            if (std::pair(offer.off_m, offer.measure.is_visibility) <
                std::pair(kept.off_m, kept.measure.is_visibility)) {
                kept = offer;
            }
            double& off_m = least_off_m.try_emplace(measure->quantity, kInfinity).first->second;
            off_m = std::min(off_m, offer.off_m);
        }
    }
    std::vector<Offer> offers;
    for (const auto& [key, offer] : best) {
        if (offer.off_m <= least_off_m[key.second] + kSameHeightM) {
            offers.push_back(offer);
        }
    }
    return offers;
}

void warnOfGaps(FdsResults& results, const std::vector<FdsPlane>& planes, const FdsLevel& level) {
    const auto warn = [&results](std::string warning) {
        if (std::ranges::count(results.warnings, warning) == 0) {
            results.warnings.push_back(std::move(warning));
        }
    };
    const auto smoke = std::ranges::find(planes, FdsQuantity::ExtinctionPerM, &FdsPlane::quantity);
    if (smoke == planes.end()) {
        return;
    }
    if (std::abs(smoke->z_m - level.wanted_z_m) > kSameHeightM) {
        warn(fmt::format("The nearest slice of smoke to z = {:.1f} m is at {:.1f} m, and is used for it.",
                         level.wanted_z_m, smoke->z_m));
    }
    if (std::ranges::count(planes, FdsQuantity::CoPpm, &FdsPlane::quantity) == 0) {
        warn("It has no level slice of carbon monoxide, so its smoke gives no toxic dose.");
    }
    if (std::ranges::count(planes, FdsQuantity::TemperatureC, &FdsPlane::quantity) == 0) {
        warn("It has no level slice of temperature, so its air is taken as cool.");
    }
}

/// Changes when any of a case's files does.
std::uint64_t stampOf(const std::filesystem::path& smv_file) {
    std::uint64_t stamp = 0;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(smv_file.parent_path(), ignored)) {
        if (entry.path() == smv_file || entry.path().extension() == ".sf") {
            stamp += Hash()
                         .addText(entry.path().string())
                         .addWord(entry.file_size(ignored))
                         .addWord(static_cast<std::uint64_t>(entry.last_write_time(ignored).time_since_epoch().count()))
                         .value();
        }
    }
    return stamp;
}

}  // namespace

FdsResults readFds(const std::filesystem::path& smv_file, const std::vector<FdsLevel>& levels) {
    const SmvIndex index = readSmv(smv_file);
    FdsResults results{.end_s = kInfinity};
    Hash hash;
    bool has_smoke = false;
    for (const FdsLevel& level : levels) {
        std::vector<FdsPlane>& planes = results.planes.emplace_back();
        for (const Offer& offer : offersFor(index, level)) {
            const FdsPlane& plane = planes.emplace_back(
                SliceFile(*offer.slice, index.meshes[offer.slice->mesh]).planeAt(offer.layer, offer.measure));
            has_smoke = has_smoke || plane.quantity == FdsQuantity::ExtinctionPerM;
            results.end_s = std::min(results.end_s, plane.times_s.back());
            for (const std::vector<double>* numbers : {&plane.x_edges_m, &plane.y_edges_m, &plane.times_s}) {
                std::ranges::for_each(*numbers, [&hash](double number) { hash.addNumber(number); });
            }
            std::ranges::for_each(plane.values, [&hash](float value) { hash.addNumber(value); });
        }
        warnOfGaps(results, planes, level);
    }
    if (!has_smoke) {
        throw InputError(
            {"file", smv_file.string()},
            "No level slice of extinction, optical density, soot density or visibility lies within a storey. "
            "Check that the .sf files are beside it, and 'rise_m'.");
    }
    results.hash = hash.value();
    return results;
}

FdsLoader makeFdsLoader() {
    struct Last {
        std::mutex mutex;
        std::tuple<std::string, std::uint64_t, std::vector<FdsLevel>> key;
        std::shared_ptr<const FdsResults> results;
    };
    return [last = std::make_shared<Last>()](const ResultsFile& file, const std::vector<FdsLevel>& levels) {
        const std::scoped_lock lock(last->mutex);
        const std::tuple key(file.path, stampOf(file.path), levels);
        if (!last->results || key != last->key) {
            last->results = std::make_shared<const FdsResults>(readFds(file.path, levels));
            last->key = key;
        }
        return last->results;
    };
}

}  // namespace earshot
