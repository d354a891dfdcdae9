#include <fstream>
#include <numbers>

#include "core/acoustics/direct_model.h"
#include "core/acoustics/signals/sound_file.h"
#include "core/base/files.h"
#include "tests/support/scenes.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

namespace earshot::test {

class SpectrumTest : public QObject {
    Q_OBJECT

    static double shareBetween(const Spectrum& spectrum, double from_hz, double to_hz) {
        double share = 0;
        for (const SpectralLine& line : spectrum) {
            share += line.frequency_hz >= from_hz && line.frequency_hz < to_hz ? line.share : 0;
        }
        return share;
    }

    static std::string complaintAbout(const std::filesystem::path& path) {
        Scene scene = hall(5, 5, 1);
        scene.alarms = {toneAlarm({1, 1}, 1000, 90)};
        scene.alarms[0].sound = SoundFile{path};
        return problemText(scene);
    }

    static Spectrum recordedSpectrum(const Recording& recording) { return signalOf(recording).spectrum; }

private slots:
    static void aRecordingsPatternIsRecognised() {
        // Pulses of 0.5 s start at these times in each cycle.
        const auto pattern_of = [](std::vector<double> starts_s, double cycle_s, double length_s, double offset_s = 0) {
            const auto wave = [&](double time_s) {
                const double phase_s = std::fmod(time_s + offset_s, cycle_s);
                const bool is_on = std::ranges::any_of(
                    starts_s, [=](double start_s) { return Range{start_s, start_s + 0.5}.holds(phase_s); });
                return is_on ? std::sin(2 * std::numbers::pi * 3100 * time_s) : 0;
            };
            return signalOf(record(wave, length_s)).pattern;
        };
        for (const auto& [length_s, offset_s] : {std::pair{4.0, 0.0}, {12, 0}, {9, 1.4}, {7.3, 3}}) {
            QVERIFY(pattern_of({0, 1, 2}, 4, length_s, offset_s) == Pattern::Temporal3);
        }
        QVERIFY(pattern_of({0}, 0.5, 4) == Pattern::Continuous);
        QVERIFY(!pattern_of({0}, 1, 8));
        QVERIFY(!pattern_of({0}, 1, 3));
        QVERIFY(!pattern_of({0, 1, 2, 3}, 5, 10));
        QVERIFY(!pattern_of({0, 1}, 3, 9));
    }

    /// The nominal A and C weightings, at exact octave centres.
    static void weightingsMatchTheirTables() {
        for (const auto& [hertz, a_db, c_db] : {std::tuple{63.1, -26.2, -0.8},
                                                {125.9, -16.1, -0.2},
                                                {501.2, -3.2, 0.0},
                                                {1000.0, 0.0, 0.0},
                                                {3981.0, 1.0, -0.8},
                                                {7943.0, -1.1, -3.0}}) {
            VERIFY_NEAR(aWeightingDb(hertz), a_db, 0.06);
            VERIFY_NEAR(earSensitivityDb(hertz), c_db, 0.06);
        }
    }

    static void ageLossPairsTheTablesRowByRow() {
        VERIFY_NEAR(ageLossDb(2000, 75), 12.16 - 0.879 * 75 + 0.0157 * 75 * 75, 1e-9);
        QCOMPARE(ageLossDb(3999, 75), ageLossDb(2000, 75));
        VERIFY_NEAR(ageLossDb(1999, 75), 14.06 - 0.925 * 75 + 0.0145 * 75 * 75, 1e-9);
        for (const double hertz : {60, 125, 250, 500, 1000, 2000, 4000, 6000, 8000}) {
            QCOMPARE(ageLossDb(hertz, 5), ageLossDb(hertz, 25));
            for (int age = 0; age < 120; ++age) {
                QVERIFY(ageLossDb(hertz, age) >= 0);
            }
        }
    }

    static void aSquareWaveHasItsFourierSeries() {
        const Spectrum generated = spectrumOf(Tone{.tone_hz = 520, .wave = Wave::Square});
        VERIFY_NEAR(generated[0].share, 8 / (std::numbers::pi * std::numbers::pi), 0.01);
        const Waveform wave = sine(520, 1);
        const Spectrum recorded =
            recordedSpectrum(record([&wave](double t) { return wave(t) > 0 ? 0.5 : -0.5; }, 1, 96000));
        VERIFY_NEAR(shareBetween(recorded, 500, 540), generated[0].share, 0.005);
        VERIFY_NEAR(shareBetween(recorded, 1540, 1580), generated[0].share / 9, 0.002);
    }

    static void aSweepSpreadsEvenly() {
        const Spectrum sweep = recordedSpectrum(
            record([](double t) { return std::sin(2 * std::numbers::pi * (800 * t + 100 * t * t)); }, 2));
        VERIFY_NEAR(shareBetween(sweep, 780, 1220), 1, 0.001);
        VERIFY_NEAR(aWeightingDb(sweep), 0, 0.1);
        VERIFY_NEAR(shareBetween(sweep, 0, 1000), 0.5, 0.1);
    }

    /// Hum 25 dB down would otherwise be what an old listener hears best.
    static void whatIsThereBetweenPulsesIsTakenOut() {
        std::mt19937 random(4);
        const Waveform alarm = temporalThree(sine(7000, 0.5));
        const Waveform hum = sine(180, 0.03);
        const Spectrum noisy = recordedSpectrum(record(
            [&](double t) { return t < 1 ? 0 : alarm(t - 1) + hum(t) + uniform(random, -0.01, 0.01) + 0.1; }, 9));
        const DirectModelAudiogram old({.age_years = 85});
        VERIFY_NEAR(old.marginDb(earBandsOf(noisy)), old.marginDb(earBandsOf(spectrumOf(Tone{.tone_hz = 7000}))), 0.3);
    }

    static void channelsInOppositePhaseDoNotCancel() {
        Recording stereo = record(sine(1000, 0.5), 0.5, 44100, 2);
        for (Index i = 1; i < stereo.samples.size(); i += 2) {
            stereo.samples[i] = -stereo.samples[i];
        }
        QCOMPARE(shareBetween(recordedSpectrum(stereo), 1000, 1001), 1.0);
    }

    static void levelsAreWeightedAndAlarmsAddAsEnergy() {
        Scene scene = hall(30, 4, 1);
        scene.alarms = {toneAlarm({1, 2}, 125.9, 90)};
        const auto level_at = [&scene](double x) {
            const auto world = bake(scene);
            return soundAt(world->building(), world->doors->open_in_alarm, world->sounders, {x, 2, 1.5}).levelDba();
        };
        VERIFY_NEAR(level_at(11), 90 - 16.1 - 20, 0.05);
        std::swap(scene.alarms[0].level_db, scene.alarms[0].level_dba);
        VERIFY_NEAR(level_at(11), 70, 1e-6);
        VERIFY_NEAR(level_at(1.2), 90, 1e-6);
        scene.alarms.push_back(scene.alarms[0]);
        scene.alarms[1].at.x = 21;
        VERIFY_NEAR(level_at(11), 73.0103, 1e-3);
    }

    static void unusableFilesAreNamed() {
        VERIFY_HOLDS(complaintAbout(writeSound("silent.wav", record(sine(1000, 0), 1))), "silent.wav': It is silent");
        VERIFY_HOLDS(complaintAbout(writeSound("short.wav", record(sine(1000, 0.5), 0.001))), "too short");
        VERIFY_HOLDS(complaintAbout(writeSound("empty.wav", record(sine(1000, 0.5), 0))), "empty.wav");
        VERIFY_HOLDS(complaintAbout(
                         writeSound("nan.wav", record([](double) { return std::nan(""); }, 1), SoundFormat::WavFloat)),
                     "It is broken");
        std::mt19937 random(5);
        VERIFY_HOLDS(complaintAbout(writeSound("dither.wav",
                                               record([&random](double) { return uniform(random, -4e-5, 4e-5); }, 1))),
                     "It is silent");
        writeFile(scratchPath("text.wav"), "not a sound");
        VERIFY_HOLDS(complaintAbout(scratchPath("text.wav")), "text.wav': It cannot be read as sound");
    }

    static void aDamagedFileIsNotTakenForAShorterOne() {
        const std::filesystem::path path = writeSound("whole.flac", record(sine(520, 0.5), 2), SoundFormat::Flac);
        std::string bytes = readBytes(path, 1);
        writeFile(scratchPath("tagged.flac"), bytes + "TAG" + std::string(125, ' '));
        QVERIFY(readRecording(scratchPath("tagged.flac")).samples == readRecording(path).samples);
        writeFile(scratchPath("cut.flac"), bytes.substr(0, bytes.size() / 2));
        VERIFY_HOLDS(complaintAbout(scratchPath("cut.flac")), "cut.flac': It is damaged or cut short");
        writeFile(scratchPath("holed.flac"), bytes.replace(bytes.size() / 2, 200, 200, '\0'));
        VERIFY_HOLDS(complaintAbout(scratchPath("holed.flac")), "holed.flac': It is damaged or cut short");
    }

    static void aChangedFileIsReadAgain() {
        const SoundLoader load = makeSoundLoader();
        const SoundFile file{writeSound("changing.wav", record(sine(1000, 0.5), 0.5))};
        QVERIFY(load(file) == load(file));
        writeSound("changing.wav", record(sine(2000, 0.5), 0.6));
        QCOMPARE(shareBetween(load(file)->spectrum, 2000, 2001), 1.0);
    }

    /// A plain periodogram of either file has its peak near 3.05 kHz, and over 99% of its energy there.
    static void realRecordingsAreTheirTone() {
        NEED_SAMPLES();
        for (const char* name : {"audio/smoke_detector_0800.wav", "audio/fire_house_alarm.mp3"}) {
            const Spectrum spectrum = recordedSpectrum(readRecording(samplePath(name)));
            QVERIFY(shareBetween(spectrum, 2900, 3300) > 0.99);
            QVERIFY(shareBetween(spectrum, 0, 1000) < 1e-4);
        }
    }
};

EARSHOT_TEST(SpectrumTest);

}  // namespace earshot::test

#include "spectrum_test.moc"
