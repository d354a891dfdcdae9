#include "core/acoustics/sounder.h"

#include <fmt/core.h>

#include "core/acoustics/propagation/rays.h"
#include "core/base/hash.h"
#include "core/building/barriers.h"

namespace earshot {
namespace {

/// The free-field level on axis at 1 m that a datasheet's figure stands for.
double onAxisDba(const Rating& rating, const Emitter& emitter) {
    constexpr std::array<double, 3> kDistancesM{1, 3, 3.048};
    constexpr Index kOctaveOf1Khz = 3;
    const double focus_db = rating.room == TestRoom::Reverberant ? -toDecibels(emitter.meanGains()[kOctaveOf1Khz]) : 0;
    return rating.level_dba + 20 * std::log10(kDistancesM[static_cast<Index>(rating.at)]) + focus_db;
}

/// A loudspeaker's energy at 1 m for 1 W in each octave, by its own figures or else by its CLF file.
std::optional<Octaves> sensitivityOf(const Alarm& alarm, const LoudspeakerData* data) {
    if (alarm.loudspeaker && alarm.loudspeaker->sensitivity_db) {
        const Octaves levels_db = octavesOf(*alarm.loudspeaker->sensitivity_db, {0, 130});
        return Octaves::from([&levels_db](Index octave) { return toEnergy(levels_db[octave]); });
    }
    return data != nullptr ? data->sensitivity : std::nullopt;
}

/// A signal as an alarm gives it out, on its axis at 1 m.
struct Output {
    Spectrum spectrum{};
    double level_db = -kInfinity;
};

/// `headroom_db` is how far the signal is below a loudspeaker's tap.
Output outputOf(const Alarm& alarm, const Emitter& emitter, const std::optional<Octaves>& sensitivity,
                Spectrum spectrum, double headroom_db) {
    double per_watt = 0;
    if (sensitivity) {
        for (SpectralLine& line : spectrum) {
            per_watt += line.share *= (*sensitivity)[octaveOfBand(thirdOctaveBandOf(line.frequency_hz))];
        }
        spectrum = normalised(std::move(spectrum));
    }
    double level_db = -kInfinity;
    const double given =
        alarm.rating ? alarm.rating->level_dba : alarm.level_dba.value_or(alarm.level_db.value_or(-kInfinity));
    if (!alarm.hasStatedLevel()) {
        level_db = toDecibels(per_watt * std::clamp(alarm.tapW().value_or(0), 0.0, kTapRangeW.most)) -
                   std::max(0.0, headroom_db);
    } else if (kAlarmLevelRangeDb.holds(given) && !(alarm.rating && isUnread(alarm.rating->unread, "level_dba"))) {
        level_db = (alarm.rating ? onAxisDba(*alarm.rating, emitter) : given) -
                   (alarm.rating || alarm.level_dba ? aWeightingDb(spectrum) : 0);
    }
    return {std::move(spectrum), level_db};
}

ThirdOctaves thirdsOf(const Output& output) {
    ThirdOctaves thirds = thirdOctavesOf(output.spectrum);
    std::ranges::transform(thirds, thirds.begin(),
                           [energy = toEnergy(output.level_db)](float share) { return toFloat(share * energy); });
    return thirds;
}

void setLevel(Sounder& sounder, const Output& output) {
    const double energy = toEnergy(output.level_db);
    sounder.level_db = output.level_db;
    sounder.at_one_metre.add({toEnergy(aWeightingDb(output.spectrum)), earBandsOf(output.spectrum)}, energy);
    sounder.thirds = thirdsOf(output);
    sounder.octaves = octavesOf(sounder.thirds);
    std::array<double, kOctaveCount> weighted{};
    for (const SpectralLine& line : output.spectrum) {
        weighted[octaveOfBand(thirdOctaveBandOf(line.frequency_hz))] +=
            line.share * energy * toEnergy(aWeightingDb(line.frequency_hz));
    }
    sounder.a_weighted = Octaves::from([&weighted](Index octave) { return weighted[octave]; });
}

std::uint64_t messageNumberOf(const Speech& speech) {
    return Hash()
        .addText(nameOf(speech.voice))
        .addText(nameOf(speech.instruction))
        .addText(speech.exit)
        .addText(speech.recording ? speech.recording->path : speech.text)
        .value();
}

std::shared_ptr<const Signal> signalIfUsable(const Tone& tone) {
    const bool is_usable = kAudibleRangeHz.holds(tone.tone_hz) &&
                           kAudibleRangeHz.holds(tone.sweep_to_hz.value_or(tone.tone_hz)) &&
                           !isUnread(tone.unread, "tone_hz");
    return is_usable ? std::make_shared<const Signal>(signalOf(tone)) : nullptr;
}

/// An alarm that is by a wall is fixed to it, so unless it is aimed otherwise it faces into the room.
Alarm asMounted(Alarm alarm, const Enclosure* enclosure, const AirPoint& place) {
    if (!alarm.facing_deg && enclosure != nullptr && place.space != kNone) {
        if (const std::optional<Vec2> inward = normalOfWallNear(*enclosure, place, kWallMountReachM)) {
            alarm.facing_deg = toDegrees(std::atan2(inward->y, inward->x));
        }
    }
    return alarm;
}

}  // namespace

Octaves octavesOf(const ThirdOctaves& bands) {
    return Octaves::from([&bands](Index octave) {
        const Index first = kFirstOctaveBand + 3 * octave;
        return bands[first] + bands[first + 1] + bands[first + 2];
    });
}

void SoundEnergy::add(const SoundEnergy& source, double gain) {
    a_weighted += source.a_weighted * gain;
    for (Index band = 0; band < ear.size(); ++band) {
        ear[band] += source.ear[band] * gain;
    }
}

std::shared_ptr<const Signal> loadSignal(const Alarm& alarm, const SoundLoader& load, Problems& problems) {
    if (isUnread(alarm.unread, "sound")) {
        return nullptr;
    }
    const Sound sound = alarm.soundOrDefault();
    if (const Tone* tone = std::get_if<Tone>(&sound)) {
        return signalIfUsable(*tone);
    }
    const Speech* speech = std::get_if<Speech>(&sound);
    try {
        if (speech == nullptr) {
            return load(std::get<SoundFile>(sound));
        }
        // A recorded message changes no result, but one that cannot be played is still an error.
        if (speech->recording) {
            load(*speech->recording);
        }
    } catch (const InputError& error) {
        problems.error(subjectOf(alarm), fmt::format("Its {}", error.what()));
    }
    if (speech == nullptr) {
        return nullptr;
    }
    return speech->attention_tone ? signalIfUsable(*speech->attention_tone)
                                  : std::make_shared<const Signal>(speechSignal());
}

std::shared_ptr<const LoudspeakerData> loadDirectivity(const Alarm& alarm, const DirectivityLoader& load,
                                                       Problems& problems) {
    if (!alarm.loudspeaker || !alarm.loudspeaker->clf) {
        return nullptr;
    }
    const DirectivityFile& file = *alarm.loudspeaker->clf;
    try {
        std::shared_ptr<const LoudspeakerData> data = load(file);
        if (!alarm.hasStatedLevel() && !sensitivityOf(alarm, data.get())) {
            problems.error(
                subjectOf(alarm),
                fmt::format("Its CLF file '{}' gives no sensitivity for 1 W. Give 'sensitivity_db', or a level.",
                            file.path));
        }
        return data;
    } catch (const InputError& error) {
        problems.error(subjectOf(alarm), fmt::format("Its {}", error.what()));
        return nullptr;
    }
}

AirPoint mountingPoint(const Alarm& alarm, const Building& building, const Enclosure* enclosure, Index storey,
                       Problems& problems) {
    const double floor_z_m = building.storeys[storey].elevation_m;
    const Vec3 given = raised(alarm.at - building.origin, floor_z_m + std::max(alarm.height_m, 0.0));
    const std::optional<PointInRoom> found = findRoom(building, storey, plan(given));
    if (enclosure != nullptr && (!found || found->at != plan(given))) {
        // It may be over a stair that is in no room, or high in a tall room of the storey below.
        const AirPoint air = findAir(*enclosure, building, given);
        if (air.space != kNone && distance3(air.at, given) < (found ? distance(found->at, plan(given)) - kWallInsetM / 2
                                                                    : building.storeys[storey].thickest_wall_m)) {
            return air;
        }
    }
    if (!found) {
        problems.warn(subjectOf(alarm),
                      fmt::format("At ({}, {}) it is in no room of storey '{}', so {}.", alarm.at.x, alarm.at.y,
                                  building.storeys[storey].id,
                                  enclosure != nullptr ? "nobody indoors hears it" : "it sounds from outside"));
        return {.at = given};
    }
    if (const std::optional<AirPoint> over =
            enclosure != nullptr ? airOverRoom(*enclosure, building, found->room, raised(found->at, given.z))
                                 : std::nullopt) {
        return *over;
    }
    const BuiltRoom& room = building.rooms[found->room];
    const bool slopes = enclosure != nullptr && !enclosure->spaces[found->room].slopes.empty();
    const double ceiling_z_m = slopes ? enclosure->spaces[found->room].ceilingAt(found->at) : room.ceiling_z_m;
    if (given.z > ceiling_z_m + kWallInsetM) {
        problems.warn(
            subjectOf(alarm),
            fmt::format("At {} m it is above the ceiling of '{}', so it sounds from the ceiling, at {:.2f} m.",
                        alarm.height_m, room.id, ceiling_z_m - floor_z_m));
    }
    const Vec3 at = raised(found->at, std::min(given.z, ceiling_z_m - kWallInsetM));
    return enclosure != nullptr ? airInRoom(*enclosure, building, found->room, at) : AirPoint{.at = at};
}

Sounder makeSounder(const Alarm& alarm, Index storey, const AirPoint& place, std::shared_ptr<const Signal> signal,
                    const std::shared_ptr<const LoudspeakerData>& data) {
    Sounder sounder{
        .storey = storey,
        .at = place.at,
        .signal = std::move(signal),
        .level_db = -kInfinity,
        .emitter = emitterOf(alarm, place, data ? std::shared_ptr<const Balloon>(data, &data->balloon) : nullptr),
        .strobe_cd = std::max(0.0, alarm.strobe_cd.value_or(0)),
        .coverage_volume = parseCoverageVolume(alarm.coverage_volume),
        .has_shaker = alarm.shaker};
    if (!sounder.signal) {
        return sounder;
    }
    const std::optional<Octaves> sensitivity = sensitivityOf(alarm, data.get());
    const Speech* speech = alarm.speech();
    if (speech != nullptr) {
        const Output spoken = outputOf(alarm, sounder.emitter, sensitivity, speechSignal().spectrum,
                                       alarm.loudspeaker.value_or(Loudspeaker{}).headroom_db);
        sounder.speech = {octavesOf(thirdsOf(spoken)), messageNumberOf(*speech),
                          std::clamp(alarm.delay_ms, kDelayRangeMs.least, kDelayRangeMs.most) / 1000};
        if (!speech->attention_tone) {
            setLevel(sounder, spoken);
            return sounder;
        }
    }
    setLevel(sounder, outputOf(alarm, sounder.emitter, sensitivity, sounder.signal->spectrum, 0));
    if (speech == nullptr && sounder.sounds()) {
        sounder.emitter.ray_shares = raySharesFor(sounder.a_weighted);
    }
    return sounder;
}

std::vector<Sounder> makeSounders(std::span<const Alarm> alarms, const Building& building, const Enclosure* enclosure,
                                  const SoundLoader& load, const DirectivityLoader& load_directivity,
                                  Problems& problems) {
    std::vector<Sounder> sounders;
    for (Index i = 0; i < alarms.size(); ++i) {
        const Alarm& alarm = alarms[i];
        std::shared_ptr<const Signal> signal = loadSignal(alarm, load, problems);
        const std::shared_ptr<const LoudspeakerData> data = loadDirectivity(alarm, load_directivity, problems);
        if (alarm.isAimed() && !alarm.directivity_db.empty() && alarm.directivity_db.front() != 0) {
            problems.warn(subjectOf(alarm),
                          fmt::format("Its 'directivity_db' starts at {} dB, but its level is that on its axis, so the "
                                      "whole pattern is shifted to start at 0.",
                                      alarm.directivity_db.front()));
        }
        const Index storey = findStorey(building.storeys, alarm.storey);
        if (storey != kNone && isInRange(alarm.at) && !isUnread(alarm.unread, "at")) {
            const AirPoint place = mountingPoint(alarm, building, enclosure, storey, problems);
            sounders.push_back(makeSounder(asMounted(alarm, enclosure, place), storey, place, std::move(signal), data));
            sounders.back().alarm = i;
        }
    }
    return sounders;
}

}  // namespace earshot
