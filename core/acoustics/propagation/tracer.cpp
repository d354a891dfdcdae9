#include "core/acoustics/propagation/tracer.h"

#include <utility>

#include <queue>

#include "core/acoustics/propagation/faint_sound.h"
#include "core/acoustics/propagation/ray_kernel.h"
#include "core/acoustics/propagation/ray_random.h"

namespace earshot {
namespace {

// If all rays started at the alarm, very few would reach a quiet room, and its level would be noisy. So sound is traced
// one zone at a time. What leaves a zone is queued at the next, and is resampled there into that zone's own budget of
// rays. The resampling preserves the expected energy.

/// The most by which the copies of a ray fan out, after a reflection and after an opening.
constexpr float kSpreadRad = 0.05F;
constexpr float kDoorwaySpreadRad = 0.15F;

struct Budget {
    /// The number of ray segments, from surface to surface, that a loud zone may use.
    double flights;
    /// Below the energy `faint`, sound is spread as a diffuse field instead of traced. Below `faintest`, it is dropped.
    double faint;
    double faintest;
};

Budget budgetFor(TraceDetail detail) {
    constexpr std::array<Budget, 3> kBudgets{{{1500, 1e-6, 1e-6}, {3500, 1e-7, 1e-15}, {32000, 1e-8, 1e-15}}};
    return kBudgets[static_cast<Index>(detail)];
}

/// The power that an outlet is to radiate.
struct OutletPower {
    Octaves power_m2{};
    const Outlet* outlet = nullptr;
};

struct ZoneState {
    /// The sound that waits at it. A ray is yet to be scattered by the surface that it has met.
    std::vector<Ray> rays{};
    std::vector<OutletPower> outlets{};
    Octaves waiting_m2{};
    Octaves entered_m2{};
    bool has_new_arrivals = false;
};

class Tracer {
public:
    Tracer(const Enclosure& enclosure, const OpenDoors& doors, Budget budget)
        : enclosure_(enclosure),
          budget_(budget),
          zones_(enclosure.zones.size()),
          draft_(enclosure),
          work_{enclosure, doors} {}

    void emit(const Emitter& emitter) {
        const Index zone = enclosure_.spaces[emitter.place.space].zoneAt(plan(emitter.place.at));
        ray_shares_ = emitter.ray_shares;
        const Octaves sounding = Octaves::from([this](Index octave) { return ray_shares_[octave] > 0 ? 1 : 0; });
        const Octaves power_m2 = emitter.meanGains(4 * std::numbers::pi) * sounding;
        begin(zone, power_m2);
        // Every other zone inherits the errors of this one.
        work_.rays_per_m2 = work_.rays_per_m2 * 2;
        const auto count = static_cast<Index>((power_m2 * work_.rays_per_m2).greatest()) + 1;
        for (Index i = 0; i < count; ++i) {
            const Vec3 direction = onSphere(i, count);
            launch({emitter.gainsToward(direction, 4 * std::numbers::pi / static_cast<double>(count)) * sounding,
                    quadOf(emitter.place.at - space_->origin(), 0), quadOf(direction, 0)},
                   1);
        }
        finish();
    }

    /// Traces the sound that is queued at the loudest zone. Returns false when the queue is empty.
    bool traceLoudestZone() {
        if (loudest_first_.empty()) {
            return false;
        }
        const Index zone = loudest_first_.top().second;
        loudest_first_.pop();
        ZoneState& state = zones_[zone];
        if (state.rays.empty() && state.outlets.empty()) {
            return true;
        }
        const Octaves power_m2 = std::exchange(state.waiting_m2, {});
        const bool is_faint = loudnessWeighted(energyOf(zone, state.entered_m2 + power_m2)).greatest() < budget_.faint;
        if (is_faint) {
            draft_.faint_m2[enclosure_.zones[zone].space] += power_m2;
        } else {
            begin(zone, power_m2);
            resample(state);
        }
        state.rays.clear();
        state.outlets.clear();
        if (!is_faint) {
            finish();
        }
        return true;
    }

    FieldDraft takeDraft() { return std::move(draft_); }

private:
    /// Estimates the diffuse-field energy that this power produces in a zone.
    Octaves energyOf(Index zone, const Octaves& power_m2) const {
        return enclosure_.spaces[enclosure_.zones[zone].space].diffuseEnergyOf(power_m2, enclosure_.zones[zone].share);
    }

    /// Starts on a zone. It sets the rays per unit of power in each octave so that all the power that has entered the
    /// zone would use up its budget once.
    void begin(Index zone, const Octaves& power_m2) {
        // The share of flights that end in another zone of the same room.
        constexpr double kZoneLeavingShare = 0.2;
        // A zone 15 dB down has the whole budget, which falls tenfold in each 30 dB from there.
        constexpr double kLoud = 0.03;
        constexpr double kLeastShare = 0.03;
        work_.zone = zone;
        const Index number = enclosure_.zones[zone].space;
        space_ = &enclosure_.spaces[number];
        const Octaves entered_m2 = zones_[zone].entered_m2 += power_m2;
        const Octaves energy = loudnessWeighted(energyOf(zone, entered_m2));
        work_.rays_per_m2 = Octaves::from([&](Index octave) {
            const double share = std::clamp(std::cbrt(energy[octave] / kLoud), kLeastShare, 1.0);
            const double ending =
                std::min(1.0, space_->absorption[octave] + (space_->grid.zones() > 1 ? kZoneLeavingShare : 0));
            return budget_.flights * ray_shares_[octave] * share * ending / std::max(entered_m2[octave], 1e-25);
        });
        std::vector<Octaves>& bins = draft_.spaces[number].bins_m3;
        bins.resize(space_->grid.bins());
        work_.bins_m3 = bins;
        work_.incident_m2.resize(std::max(work_.incident_m2.size(), space_->panels.size()));
        work_.is_hit.resize(work_.incident_m2.size());
        work_.step_m = std::max(0.7, space_->grid.squareM());
    }

    /// Shares out the sound that waits at a zone among that zone's own rays.
    void resample(const ZoneState& state) {
        auto copies_of = [due = random_.uniform()](double rays) mutable {
            due += rays;
            const auto copies = static_cast<Index>(due);
            due -= static_cast<double>(copies);
            return copies;
        };
        for (const Ray& ray : state.rays) {
            const double rays = (ray.power_m2 * work_.rays_per_m2).greatest();
            for (Index left = copies_of(rays); left > 0; --left) {
                // Copies of one rare ray would all thread the same far doorway, or all miss it. Real beams spread
                // further.
                launch(ray, 1 / rays).spread_rad = rays > 2 ? ray.spread_rad : 0;
            }
        }
        for (const auto& [power_m2, outlet] : state.outlets) {
            const double rays = (power_m2 * work_.rays_per_m2).greatest();
            for (Index left = copies_of(rays); left > 0; --left) {
                launch({power_m2, quadOf(random_.pointOf(*outlet) - space_->origin(), 0), quadOf(outlet->normal, 1),
                        quadOf(outlet->normal, 1)},
                       1 / rays);
            }
        }
    }

    Ray& launch(const Ray& ray, double share) {
        Ray& copy = work_.rays.emplace_back(ray);
        copy.power_m2 = ray.power_m2 * share;
        copy.at[3] = toFloat(work_.step_m * random_.uniform());
        return copy;
    }

    void leaveBy(const Departure& departure) {
        const Passage& passage = enclosure_.passages[departure.passage];
        if (passage.to != kNone) {
            const Space& space = enclosure_.spaces[passage.to];
            const TransmittedRay beyond = passThrough(enclosure_, passage, departure.hit, departure.direction);
            draft_.flows_m2[departure.passage] += departure.power_m2;
            receive(space.zoneAt(plan(beyond.at)), departure.power_m2)
                .rays.push_back(
                    {.power_m2 = departure.power_m2,
                     .at = quadOf(beyond.at - space.origin(), 0),
                     .direction = quadOf(beyond.direction, departure.is_direct && beyond.is_straight ? 0 : 1),
                     .spread_rad = kDoorwaySpreadRad});
        }
    }

    /// Notes that some power has come to a zone, and returns that zone's state.
    ZoneState& receive(Index zone, const Octaves& power_m2) {
        ZoneState& state = zones_[zone];
        state.waiting_m2 += power_m2;
        if (!std::exchange(state.has_new_arrivals, true)) {
            zones_to_queue_.push_back(zone);
        }
        return state;
    }

    /// Traces the zone's rays, sends on what leaves it, and queues each zone that has been sent something.
    void finish() {
        traceRays(work_);
        for (const Ray& ray : work_.strays) {
            receive(ray.zone, ray.power_m2).rays.emplace_back(ray).spread_rad = kSpreadRad;
        }
        std::ranges::for_each(work_.departures, [this](const Departure& departure) { leaveBy(departure); });
        for (const std::uint32_t panel : work_.hit_panels) {
            const Octaves incident_m2 = std::exchange(work_.incident_m2[panel], {});
            work_.is_hit[panel] = 0;
            for (const Outlet& outlet : space_->outletsOf(space_->panels[panel])) {
                const Octaves passing_m2 =
                    incident_m2 * enclosure_.passages[outlet.passage].partition.transmission * outlet.share;
                draft_.flows_m2[outlet.passage] += passing_m2;
                receive(outlet.zone, passing_m2).outlets.push_back({passing_m2, &outlet});
            }
        }
        work_.departures.clear();
        work_.hit_panels.clear();
        for (const Index zone : zones_to_queue_) {
            zones_[zone].has_new_arrivals = false;
            loudest_first_.emplace(loudnessWeighted(zones_[zone].waiting_m2).sum(), zone);
        }
        zones_to_queue_.clear();
    }

    const Enclosure& enclosure_;
    Budget budget_;
    Octaves ray_shares_;
    RayRandom random_;
    SparseTable<ZoneState> zones_;
    std::priority_queue<std::pair<double, Index>> loudest_first_;
    FieldDraft draft_;

    // The state of the zone that is being traced.
    const Space* space_ = nullptr;
    ZoneRays work_;
    std::vector<Index> zones_to_queue_;
};

void setMeans(const Enclosure& enclosure, FieldDraft& draft) {
    for (auto& [number, field] : draft.spaces) {
        const Space& space = enclosure.spaces[number];
        double area_m2 = 0;
        for (const RoomGrid::Tile& tile : space.grid.tiles()) {
            area_m2 += tile.area_m2;
        }
        for (const Octaves& bin_m3 : field.bins_m3) {
            field.mean += bin_m3 * (1 / (area_m2 * (space.z_m.most - space.z_m.least)));
        }
    }
}

void markOpenToAlarm(const Enclosure& enclosure, const OpenDoors& doors, Index source, FieldDraft& draft) {
    draft.spaces[source].is_open_to_alarm = true;
    for (std::vector<Index> waiting{source}; !waiting.empty();) {
        const Space& space = enclosure.spaces[waiting.back()];
        waiting.pop_back();
        for (const Index p : space.passages) {
            SpaceField* beyond = draft.spaces.find(enclosure.passages[p].to);
            if (enclosure.passages[p].isOpen(doors) && beyond != nullptr &&
                !std::exchange(beyond->is_open_to_alarm, true)) {
                waiting.push_back(enclosure.passages[p].to);
            }
        }
    }
}

/// Gives a field its spaces, once the rays are done.
void complete(const Enclosure& enclosure, FieldDraft& draft, AlarmField& field) {
    setMeans(enclosure, draft);
    spreadDiffuseSound(enclosure, field.doors, budgetFor(field.detail).faintest, draft);
    markOpenToAlarm(enclosure, field.doors, field.emitter.place.space, draft);
    field.spaces.reserve(static_cast<Index>(draft.spaces.end() - draft.spaces.begin()));
    for (auto& [number, part] : draft.spaces) {
        part.space = number;
        field.spaces.push_back(std::move(part));
    }
    std::ranges::sort(field.spaces, {}, &SpaceField::space);
    for (const SpaceField& here : field.spaces) {
        if (here.is_open_to_alarm && !enclosure.spaces[here.space].screens.empty()) {
            field.screened_spaces.push_back(here.space);
        }
    }
}

}  // namespace

std::optional<AlarmField> traceField(const Enclosure& enclosure, const Emitter& emitter, const OpenDoors& doors,
                                     TraceDetail detail, const std::stop_token& cancelled) {
    AlarmField field{.emitter = emitter, .doors = doors, .detail = detail};
    if (emitter.place.space == kNone) {
        return field;
    }
    Tracer tracer(enclosure, doors, budgetFor(detail));
    tracer.emit(emitter);
    while (tracer.traceLoudestZone()) {
        if (cancelled.stop_requested()) {
            return std::nullopt;
        }
    }
    FieldDraft draft = tracer.takeDraft();
    for (const auto& [passage, power_m2] : draft.flows_m2) {
        field.traced_flows.push_back({passage, power_m2});
    }
    for (const auto& [space, power_m2] : draft.faint_m2) {
        field.faint_sources.push_back({space, power_m2});
    }
    complete(enclosure, draft, field);
    return field;
}

std::optional<AlarmField> fieldWithOtherDoors(const Enclosure& enclosure, const AlarmField& earlier,
                                              const OpenDoors& doors) {
    if (std::ranges::any_of(spacesWhereDoorsDiffer(enclosure, earlier, earlier.doors, doors),
                            [](const SpaceField* here) { return !here->bins_m3.empty(); })) {
        return std::nullopt;
    }
    AlarmField field{.emitter = earlier.emitter,
                     .doors = doors,
                     .detail = earlier.detail,
                     .traced_flows = earlier.traced_flows,
                     .faint_sources = earlier.faint_sources};
    FieldDraft draft(enclosure);
    for (const SpaceField& here : earlier.spaces) {
        if (!here.bins_m3.empty()) {
            draft.spaces[here.space].bins_m3 = here.bins_m3;
        }
    }
    for (const auto& [space, power_m2] : field.faint_sources) {
        draft.faint_m2[space] = power_m2;
    }
    complete(enclosure, draft, field);
    return field;
}

}  // namespace earshot
