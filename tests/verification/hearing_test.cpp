#include <fmt/core.h>

#include "core/acoustics/direct_model.h"
#include "core/assessment/sound/audibility.h"
#include "core/project/file/project_file.h"
#include "core/project/population_presets.h"
#include "tests/support/scenes.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"
#include "tests/support/watched_run.h"

namespace earshot::test {

/// The hearing paper's model. The expected figures were calculated apart from this code, from the paper's equations.
class HearingTest : public QObject {
    Q_OBJECT

    /// The listener is `distance_m` from the alarm, with thin walls evenly between them.
    static double marginDb(const Sound& sound, double distance_m, int walls, Listener listener,
                           const Placing& placing = {}) {
        Scene scene = flat({});
        const double room_m = (distance_m + 2) / (walls + 1);
        for (int i = 0; i <= walls; ++i) {
            scene.storeys[0].rooms.push_back(
                {.id = std::to_string(i), .outline = rectangle(i * room_m, 0, (i + 1) * room_m, 4)});
        }
        scene.alarms = {toneAlarm({1, 2}, 1000, 100)};
        scene.alarms[0].sound = sound;
        const auto world = bake(underDirectModel(placing(scene)));
        const Vec3 ear = listeningPoint(world->building(), 0, raised(placing({1 + distance_m, 2}), 1.5));
        return DirectModelAudiogram(listener).marginDb(
            soundAt(world->building(), world->doors->open_in_alarm, world->sounders, ear).ear);
    }

    static Scene paperBuilding(double tone_hz, Index ages, Index hearing) {
        Scene scene = loadScene(sourcePath("scenes/verification/hearing-paper.json"));
        scene.alarms[0].sound = Tone{.tone_hz = tone_hz};
        for (Group& group : scene.groups) {
            group.ages = agePresets()[ages].shares;
            group.hearing = hearingPresets()[hearing].shares;
        }
        return scene;
    }

    /// The mean over seeds of those who have become aware when the run ends.
    static double percentAware(Scene scene, double duration_s, std::uint64_t seeds) {
        const Threads threads(1);
        std::shared_ptr<const World> world;
        scene.settings.duration_s = duration_s;
        double sum = 0;
        for (scene.settings.seed = 1; scene.settings.seed <= seeds; ++scene.settings.seed) {
            world = bake(scene, world.get());
            Simulation simulation(world);
            while (!simulation.isFinished()) {
                simulation.step(threads);
            }
            const RunSummary summary = summarise(*world, simulation.state());
            sum += 100 - 100 * static_cast<double>(summary.count(Sense::None)) / static_cast<double>(summary.people);
        }
        return sum / static_cast<double>(seeds);
    }

private slots:
    static void margins_data() {
        QTest::addColumn<double>("tone_hz");
        QTest::addColumn<double>("distance_m");
        QTest::addColumn<int>("walls");
        QTest::addColumn<double>("age");
        QTest::addColumn<double>("loss_db");
        QTest::addColumn<double>("margin_db");
        QTest::newRow("700 Hz") << 700.0 << 10.0 << 0 << 25.0 << 0.0 << 70.0;
        QTest::newRow("3.1 kHz") << 3100.0 << 10.0 << 1 << 75.0 << 0.0 << 32.0;
        QTest::newRow("6 kHz, on a band's edge") << 6000.0 << 10.0 << 0 << 85.0 << 0.0 << 2.3;
        QTest::newRow("7 kHz") << 7000.0 << 20.0 << 2 << 85.0 << 0.0 << -10.3;
        QTest::newRow("12 kHz") << 12000.0 << 5.0 << 0 << 65.0 << 45.0 << -9.8;
    }

    static void margins() {
        QFETCH(double, tone_hz);
        QFETCH(double, distance_m);
        QFETCH(int, walls);
        QFETCH(double, age);
        QFETCH(double, loss_db);
        QFETCH(double, margin_db);
        const Listener listener{age, loss_db};
        for (const Placing& placing : placings()) {
            VERIFY_NEAR(marginDb(Tone{.tone_hz = tone_hz}, distance_m, walls, listener, placing), margin_db, 0.1);
        }
        struct File {
            double amplitude, rate_hz;
            Index channels;
            SoundFormat format;
            bool pulsed;
        };
        int number = 0;
        for (const File& file :
             {File{0.9, 44100, 1, SoundFormat::Wav16, false}, File{0.001, 44100, 1, SoundFormat::Wav16, false},
              File{0.5, 48000, 2, SoundFormat::Wav24, true}, File{1e-6, 96000, 1, SoundFormat::WavFloat, false},
              File{0.05, 32000, 1, SoundFormat::Flac, true}, File{0.2, 44100, 1, SoundFormat::Wav8, false},
              File{0.3, 44100, 2, SoundFormat::Aiff, true}, File{0.5, 44100, 1, SoundFormat::Ogg, false}}) {
            const Waveform tone = sine(tone_hz, file.amplitude);
            const auto path = writeSound(
                fmt::format("{}-{}", tone_hz, ++number),
                record(file.pulsed ? temporalThree(tone) : tone, file.pulsed ? 4 : 1, file.rate_hz, file.channels),
                file.format);
            const double from_file_db = marginDb(SoundFile{path}, distance_m, walls, listener);
            QVERIFY2(std::abs(from_file_db - margin_db) <= 0.5,
                     fmt::format("file {} gives {}", number, from_file_db).c_str());
        }
    }

    static void populations_data() {
        QTest::addColumn<double>("tone_hz");
        QTest::addColumn<Index>("ages");
        QTest::addColumn<Index>("hearing");
        QTest::addColumn<double>("percent");
        constexpr std::array<std::array<double, 6>, 3> kPercent{
            {{86, 69, 33, 83, 64, 28}, {80, 55, 23, 76, 47, 19}, {49, 27, 11, 33, 19, 8}}};
        for (Index ages = 0; ages < 3; ++ages) {
            for (Index column = 0; column < 6; ++column) {
                const double tone_hz = column < 3 ? 6000 : 12000;
                QTest::newRow(
                    fmt::format("{} Hz, {}, {}", tone_hz, agePresets()[ages].name, hearingPresets()[column % 3].name)
                        .c_str())
                    << tone_hz << ages << column % 3 << kPercent[ages][column];
            }
        }
    }

    static void populations() {
        QFETCH(double, tone_hz);
        QFETCH(Index, ages);
        QFETCH(Index, hearing);
        QFETCH(double, percent);
        Scene scene = paperBuilding(tone_hz, ages, hearing);
        const double centre = percentAware(scene, kStepS, 100);
        qInfo("%.1f%% hear; %.0f%% expected", centre, percent);
        VERIFY_NEAR(centre, percent, 2);

        for (const Vec2 corner : {Vec2{0.5, 0.5}, Vec2{29.5, 19.5}}) {
            Scene moved = scene;
            moved.alarms[0].at = corner;
            QVERIFY(percentAware(moved, kStepS, 100) < centre);
        }

        Scene open_plan = scene;
        open_plan.storeys[0].doors.resize(2);
        open_plan.storeys[0].rooms = {{.id = "all", .outline = rectangle(0, 0, 30, 20)}};
        const auto walled = bake(scene);
        for (Group& group : open_plan.groups) {
            group.rooms.clear();
        }
        for (const Occupant& occupant : walled->placement->occupants) {
            open_plan.groups[occupant.group].at.push_back(occupant.place.at);
        }
        Scene same_places = scene;
        same_places.groups = open_plan.groups;
        QVERIFY(percentAware(open_plan, kStepS, 100) > percentAware(same_places, kStepS, 100));

        const double alone = percentAware(scene, 5, 4);
        scene.settings.word_of_mouth = true;
        QVERIFY(percentAware(scene, 5, 4) > alone);
    }

    static void allWhoHearLeaveAndTheRestStay() {
        const WatchedRun run = watchRun(paperBuilding(6000, 1, 1));
        QCOMPARE(run.fault, "");
        const std::vector<AlarmResponse> hears = alarmResponsesOf(*run.world, Threads(1));
        QVERIFY(run.summary.count(Outcome::Unaware) > 0);
        QCOMPARE(run.summary.count(Outcome::Out) + run.summary.count(Outcome::Unaware), 80U);
        for (Index i = 0; i < hears.size(); ++i) {
            QVERIFY(!hears[i].hears || run.state.people.minds[i].status == Status::Out);
        }
        QVERIFY(!run.summary.egressS());
    }
};

EARSHOT_TEST(HearingTest);

}  // namespace earshot::test

#include "hearing_test.moc"
