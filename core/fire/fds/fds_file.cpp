#include "core/fire/fds/fds_file.h"

#include <map>
#include <mutex>

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/problem.h"
#include "core/fire/fds/fds_measure.h"
#include "core/fire/fds/slice_file.h"

namespace earshot {
namespace {

/// A layer of a slice that a level could use.
struct Offer {
    const SmvIndex::Slice* slice = nullptr;
    FdsMeasure measure{};
    Box bounds{};
    Index layer = 0;
    bool is_at_height = false;
    double off_m = 0;
    double z_m = 0;

    /// The least is the best. A visibility comes after other measures of smoke, because FDS caps it.
    auto rank() const {
        return std::tuple(!is_at_height, measure.form == FdsMeasure::Form::Visibility, off_m, -z_m, slice);
    }

    /// Whether this leaves the other nothing to add. Overlapping meshes at the right height are all kept.
    bool replaces(const Offer& other) const {
        return measure.quantity == other.measure.quantity && measure.species == other.measure.species &&
               (slice->mesh == other.slice->mesh || !other.is_at_height) && rank() < other.rank() &&
               bounds.holds(other.bounds.low) && bounds.holds(other.bounds.high);
    }
};

class FdsCaseReader {
public:
    explicit FdsCaseReader(const std::filesystem::path& smv_file)
        : smv_file_(smv_file), index_(readSmv(smv_file)), input_(readFdsInput(smv_file, index_)) {
        hash_.addText(readBytes(smv_file, kLargestTextMiB)).addWord(input_.hash);
    }

    FdsResults read(const std::vector<FdsLevel>& levels) {
        bool has_smoke = false;
        for (const std::vector<Offer>& offers : offersFor(levels)) {
            std::vector<FdsLayer>& layers = results_.layers.emplace_back();
            for (const Offer& offer : offers) {
                if (std::ranges::none_of(offers, [&offer](const Offer& other) { return other.replaces(offer); })) {
                    layers.push_back({planeOf(offer), offer.is_at_height});
                    has_smoke = has_smoke || offer.measure.quantity == FdsQuantity::ExtinctionPerM;
                }
            }
        }
        if (!has_smoke) {
            throw InputError(
                {"file", smv_file_.string()},
                "No level slice of extinction, optical density, soot density or visibility lies within a storey. "
                "Check that the .sf files are beside it, and 'rise_m'.");
        }
        results_.hash = hash_.value();
        return std::move(results_);
    }

private:
    /// By level. A slice whose file is missing offers nothing, which leaves its rooms without data.
    std::vector<std::vector<Offer>> offersFor(const std::vector<FdsLevel>& levels) const {
        std::vector<std::vector<Offer>> offers(levels.size());
        for (const SmvIndex::Slice& slice : index_.slices) {
            const std::optional<FdsMeasure> measure = fdsMeasureOf(slice);
            if (std::error_code ignored; !measure || !std::filesystem::exists(slice.file, ignored)) {
                continue;
            }
            const SliceFile file(index_, slice);
            for (Index i = 0; i < levels.size() && !file.isUpright(); ++i) {
                if (const Index layer = file.layerFor(levels[i]); layer != kNone) {
                    offers[i].push_back({&slice, *measure, file.bounds(), layer,
                                         file.isAtHeight(layer, levels[i].wanted_z_m),
                                         std::abs(file.zM(layer) - levels[i].wanted_z_m), file.zM(layer)});
                }
            }
        }
        return offers;
    }

    /// Each layer is read once, however many levels use it.
    std::shared_ptr<const FdsPlane> planeOf(const Offer& offer) {
        std::shared_ptr<const FdsPlane>& known = planes_[{offer.slice, offer.layer}];
        if (known) {
            return known;
        }
        FdsPlane plane = SliceFile(index_, *offer.slice).readLayer(offer.layer, input_);
        const std::optional<std::string> warning = convertFdsPlane(plane, offer.measure, index_, input_);
        if (warning && std::ranges::count(results_.warnings, *warning) == 0) {
            results_.warnings.push_back(*warning);
        }
        results_.end_s = std::max(results_.end_s, plane.times_s.back());
        hash_.addWord(static_cast<Index>(offer.slice - index_.slices.data())).addNumber(plane.z_m);
        for (const std::vector<double>* numbers : {&plane.x_edges_m, &plane.y_edges_m, &plane.times_s}) {
            std::ranges::for_each(*numbers, [this](double number) { hash_.addNumber(number); });
        }
        std::ranges::for_each(plane.values, [this](float value) { hash_.addNumber(value); });
        known = std::make_shared<const FdsPlane>(std::move(plane));
        return known;
    }

    const std::filesystem::path& smv_file_;
    SmvIndex index_;
    FdsInput input_;
    std::map<std::pair<const SmvIndex::Slice*, Index>, std::shared_ptr<const FdsPlane>> planes_;
    FdsResults results_;
    Hash hash_;
};

/// Changes when any of the files does, or comes or goes.
std::uint64_t stampOf(const std::vector<std::filesystem::path>& files) {
    Hash stamp;
    std::error_code ignored;
    for (const std::filesystem::path& file : files) {
        stamp.addWord(std::filesystem::file_size(file, ignored))
            .addWord(
                static_cast<std::uint64_t>(std::filesystem::last_write_time(file, ignored).time_since_epoch().count()));
    }
    return stamp.value();
}

}  // namespace

FdsResults readFds(const std::filesystem::path& smv_file, const std::vector<FdsLevel>& levels) {
    return FdsCaseReader(smv_file).read(levels);
}

std::vector<std::filesystem::path> filesOfFdsCase(const std::filesystem::path& smv_file) {
    SmvIndex index;
    try {
        index = readSmv(smv_file);
    } catch (const InputError&) {
        return {smv_file};
    }
    std::vector<std::filesystem::path> files = readFdsInput(smv_file, index).files;
    files.push_back(smv_file);
    std::ranges::transform(index.slices, std::back_inserter(files), &SmvIndex::Slice::file);
    return files;
}

FdsLoader makeFdsLoader() {
    struct Last {
        std::mutex mutex;
        std::vector<std::filesystem::path> files;
        std::tuple<std::string, std::uint64_t, std::vector<FdsLevel>> key;
        std::shared_ptr<const FdsResults> results;
    };
    return [last = std::make_shared<Last>()](const ResultsFile& file, const std::vector<FdsLevel>& levels) {
        const std::scoped_lock lock(last->mutex);
        if (!last->results || last->key != std::tuple(file.path, stampOf(last->files), levels)) {
            last->results = nullptr;
            last->files = filesOfFdsCase(file.path);
            last->key = {file.path, stampOf(last->files), levels};
            last->results = std::make_shared<const FdsResults>(readFds(file.path, levels));
        }
        return last->results;
    };
}

}  // namespace earshot
