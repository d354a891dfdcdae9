#include "core/acoustics/hearing/auralisation.h"
#include "core/acoustics/signals/sound_file.h"
#include "core/assessment/sound/listen_here.h"
#include "core/base/files.h"
#include "tests/support/scenes.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

namespace earshot::test {

class AudiogramTest : public QObject {
    Q_OBJECT

    static ThirdOctaves toneAt(double frequency_hz, double level_db) {
        ThirdOctaves bands{};
        bands[thirdOctaveBandOf(frequency_hz)] = static_cast<float>(toEnergy(level_db));
        return bands;
    }

    static double meanLossDb(const Listener& listener) {
        const HearingLevels loss_db = hearingLossDb(listener);
        return (loss_db[2] + loss_db[3] + loss_db[4] + loss_db[6]) / 4;
    }

    /// Over part of a recording, by its samples alone.
    static double levelDb(const Auralisation& audition, Range time_s) {
        const Recording& recording = audition.recording;
        const auto first = static_cast<Index>(time_s.least * recording.sample_rate_hz);
        const auto last = static_cast<Index>(time_s.most * recording.sample_rate_hz);
        double sum = 0;
        for (Index i = first; i < last; ++i) {
            sum += recording.samples[i] * recording.samples[i];
        }
        return audition.full_scale_db + toDecibels(2 * sum / static_cast<double>(last - first));
    }

private slots:
    static void mediansAreThoseOfIso7029() {
        const std::array<double, 6> frequencies_hz{500, 1000, 2000, 3000, 4000, 8000};
        const std::array<double, 6> man_db{10.4, 13.4, 20.8, 27.4, 33.2, 50.0};
        const std::array<double, 6> woman_db{11.6, 14.4, 19.3, 23.4, 27.0, 38.8};
        for (Index i = 0; i < frequencies_hz.size(); ++i) {
            VERIFY_NEAR(levelAt(ageShiftDb(70, Sex::Male, 50), frequencies_hz[i]), man_db[i], 0.06);
            VERIFY_NEAR(levelAt(ageShiftDb(70, Sex::Female, 50), frequencies_hz[i]), woman_db[i], 0.06);
        }
        // One standard deviation each way, for a man of 60 at 4 kHz.
        const double median_db = levelAt(ageShiftDb(60, Sex::Male, 50), 4000);
        VERIFY_NEAR(levelAt(ageShiftDb(60, Sex::Male, 84.13), 4000) - median_db, 18.2, 0.06);
        VERIFY_NEAR(median_db - levelAt(ageShiftDb(60, Sex::Male, 15.87), 4000), 10.4, 0.06);
    }

    static void aHigherPercentileIsWorseAtEveryAge() {
        for (int age = 0; age <= 120; ++age) {
            for (const Sex sex : {Sex::Male, Sex::Female}) {
                for (Index i = 0; i < kTestFrequenciesHz.size(); ++i) {
                    QVERIFY(ageShiftDb(age, sex, 90)[i] > ageShiftDb(age, sex, 50)[i] + 3);
                    QVERIFY(ageShiftDb(age, sex, 10)[i] < ageShiftDb(age, sex, 50)[i] - 3);
                }
            }
        }
    }

    static void noLossIsCountedTwice() {
        for (const double age : {20, 50, 75}) {
            VERIFY_NEAR(meanLossDb({.age_years = age, .measured_loss_db = 45}), 45, 1e-9);
        }
        const Listener old{.age_years = 90, .percentile = 90};
        QVERIFY(meanLossDb(old) > 50);
        QCOMPARE(hearingLossDb({.age_years = 90, .percentile = 90, .measured_loss_db = 30}), hearingLossDb(old));
        const HearingLevels shaped_db = hearingLossDb({.age_years = 70, .measured_loss_db = 50});
        VERIFY_NEAR(shaped_db[6] - shaped_db[2], 33.2 - 10.4, 0.1);
    }

    static void theMarginIsOverTheGreaterOfEarAndNoise() {
        const Noise silence;
        // 3.1 kHz meets a threshold next to that at 3 kHz, and well under that at 4 kHz.
        VERIFY_NEAR(Audiogram({.age_years = 70}).marginDb(toneAt(3100, 70), silence), 70 - (-4.0 + 27.4) - 13, 1.1);
        VERIFY_NEAR(Audiogram({.age_years = 70, .extra_loss_db = 20}).marginDb(toneAt(1000, 70), silence),
                    70 - (0.8 + 13.4 + 20) - 13, 0.06);
        VERIFY_NEAR(
            Audiogram({.age_years = 70, .extra_loss_db = 20, .wears_aids = true}).marginDb(toneAt(1000, 70), silence),
            70 - (0.8 + 33.4 / 2) - 13, 0.06);

        // Pink noise has the same level in each band, and its bands add up to 11.9 dB more when A-weighted.
        const Noise pink = noiseOf(71.9, 0);
        VERIFY_NEAR(Audiogram({}).marginDb(toneAt(1000, 80), pink), 80 - 60 - 13, 0.1);
        QCOMPARE(Audiogram({.age_years = 70, .wears_aids = true}).marginDb(toneAt(1000, 80), pink),
                 Audiogram({}).marginDb(toneAt(1000, 80), pink));
        // A steep rumble masks upward, at 2.5 dB a band.
        const Noise rumble = noiseOf(70, -12);
        VERIFY_NEAR(toDecibels(rumble.masked[thirdOctaveBandOf(1000)] / rumble.bands[thirdOctaveBandOf(63)]), -12 * 2.5,
                    0.1);
    }

    static void whatIsPlayedHasTheLevelsOfThePoint() {
        const Recording pulses = record(temporalThree(sine(3100, 0.2)), 4, 32000, 2);
        for (const Sound& sound : {Sound(Tone{.tone_hz = 3100, .pattern = Pattern::Temporal3}),
                                   Sound(SoundFile{writeSound("pulses.wav", pulses)})}) {
            Scene scene = hall(10, 10, 1);
            scene.storeys[0].rooms[0].ambient_dba = 30;
            scene.alarms = {{.id = "a", .at = {2, 2}, .level_dba = 95, .sound = sound}};
            const auto world = bake(scene);
            const AirPoint point = listeningPoint(*world, 0, {8, 8, 1.5});
            const Auralisation young = listenAt(*world, point, {.age_years = 18});
            VERIFY_NEAR(levelDb(young, {1.1, 1.4}), heardAt(*world, {8, 8, 1.5}).level_dba - aWeightingDb(3100), 0.3);
            const ThirdOctaves& noise = world->soundscape->noiseIn(0).bands;
            VERIFY_NEAR(levelDb(young, {3, 3.8}), toDecibels(std::accumulate(noise.begin(), noise.end(), 0.0)), 2);
            const Auralisation old = listenAt(*world, point, {.age_years = 70});
            QCOMPARE(old.full_scale_db, young.full_scale_db);
            VERIFY_NEAR(levelDb(young, {1.1, 1.4}) - levelDb(old, {1.1, 1.4}), 28.4, 0.3);

            writeFile(scratchPath("heard.wav"), wavBytes(young.recording));
            const Recording read = readRecording(scratchPath("heard.wav"));
            QCOMPARE(read.samples.size(), young.recording.samples.size());
            VERIFY_NEAR(read.samples[50000], young.recording.samples[50000], 1e-6);
        }
    }
};

EARSHOT_TEST(AudiogramTest);

}  // namespace earshot::test

#include "audiogram_test.moc"
