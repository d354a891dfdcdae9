#include <QAbstractItemView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "core/project/file/project_file.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/metric_text.h"
#include "tests/ui/user.h"
#include "ui/shell/results_panel.h"
#include "ui/widgets/charts/fire_charts.h"
#include "ui/widgets/collapsible_section.h"
#include "ui/widgets/fire_scales.h"
#include "ui/widgets/preferences.h"

namespace earshot::test {

/// The window of a project that is in feet.
class UnitsWindowTest : public QObject {
    Q_OBJECT

    /// All the text of the widgets that are shown, with their tool tips.
    static QString textIn(const QWidget& window) {
        QStringList texts;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible()) {
                continue;
            }
            texts << widget->property("text").toString() << widget->property("placeholderText").toString()
                  << widget->toolTip() << widget->statusTip();
            const auto* view = qobject_cast<const QAbstractItemView*>(widget);
            const QAbstractItemModel* model = view != nullptr ? view->model() : nullptr;
            for (int column = 0; model != nullptr && column < model->columnCount(); ++column) {
                texts << model->headerData(column, Qt::Horizontal).toString();
                for (int row = 0; row < model->rowCount(); ++row) {
                    texts << model->index(row, column).data().toString();
                }
            }
        }
        return texts.join('\n');
    }

    static void finishRun(User& user) {
        user.window().run().setSpeed(kInfinity);
        user.window().run().play();
        User::waitFor("the end", [&] { return user.snapshot().is_finished; });
    }

private slots:
    static void cleanup() { Preferences::setUnitsOfNewProjects(UnitSystem::Metric); }

    static void theUnitsAreSavedAndUndoneAndKeepAFinishedRun() {
        Scene scene = hall(12, 8, 1.2);
        scene.groups = {walkers({{2, 4}}, 1)};
        const std::filesystem::path file = savedScene(scene);
        User user(file);
        finishRun(user);
        const std::uint64_t run = user.snapshot().run;
        user.select({ItemKind::Storey, 0});
        user.find<QAction>("feet").trigger();
        user.settle();
        QCOMPARE(user.snapshot().run, run);
        QVERIFY(user.snapshot().is_finished && !user.snapshot().state.exploratory);
        user.type("/height_m", "10\r");
        QCOMPARE(user.scene().storeys[0].height_m, 3.048);
        user.window().document().saveAs(file);
        QCOMPARE(loadScene(file).units, UnitSystem::Imperial);

        user.window().document().undoStack().setIndex(0);
        QVERIFY(!user.find<QAction>("feet").isChecked());
        WAIT_VERIFY(user.find<QLineEdit>("/height_m").text().endsWith(" m"));
    }

    static void theForecastsLegendFollowsTheUnits() {
        Scene scene = hall(12, 8, 1.2);
        scene.fires = {{.id = "bin", .at = {3, 3}}};
        scene.settings.duration_s = 30;
        User user(savedScene(scene));
        user.choose("map-kind", "Temperature");
        WAIT_VERIFY(user.window().floorMap().scale().title.contains("°C"));
        user.find<QAction>("feet").trigger();
        WAIT_VERIFY(user.window().floorMap().scale().title.contains("°F"));
    }

    static void noPanelLegendOrChartHasAMetricQuantity() {
        Scene scene = loadScene(sourcePath("scenes/office.json"));
        scene.units = UnitSystem::Imperial;
        scene.settings.duration_s = 20;
        const std::string storey = scene.fires.at(0).storey;
        const Vec2 at = scene.fires.at(0).at;
        scene.probes = {{.id = "probe", .storey = storey, .at = at}};
        scene.sprinklers = {{.id = "head", .storey = storey, .at = at}};
        scene.readings = {{.id = "meter", .storey = storey, .at = at, .level_dba = 70}};
        // This one is outside the building, and so is among the problems.
        scene.alarms.push_back(toneAlarm({900, 900}, 520, 80, storey));
        User user(savedScene(scene));
        finishRun(user);
        const auto metric_text = [&user] { return metricQuantitiesIn(textIn(user.window()).toStdString()); };

        auto& results = user.find<ResultsPanel>("results");
        for (int tab = 0; tab < results.count(); ++tab) {
            User::reveal(*results.widget(tab));
            QVERIFY2(metric_text().isEmpty(), qPrintable(metric_text()));
        }
        VERIFY_HOLDS(textIn(user.window()).toStdString(), "(2953 ft, 2953 ft)");
        user.choose("smoke-page", "Detectors and failures");
        QVERIFY2(metric_text().isEmpty(), qPrintable(metric_text()));
        std::map<ItemKind, Items> kinds = byKind(itemsOf(user.scene()));
        kinds[ItemKind::Scene] = {Item{}};
        for (const auto& [kind, items] : kinds) {
            user.select(items.front());
            for (auto* section : user.window().findChildren<CollapsibleSection*>()) {
                section->expand();
            }
            user.select(items.front());
            QVERIFY2(metric_text().isEmpty(), qPrintable(metric_text()));
        }
        user.window().document().select({});
        user.window().document().setProbe(ProbePoint{user.scene().findStorey(storey), raised(at, 1.5)});
        WAIT_VERIFY(textIn(user.window()).contains("4' 11\" up"));
        QVERIFY2(metric_text().isEmpty(), qPrintable(metric_text()));
        user.window().run().selectPerson(0);
        WAIT_VERIFY(textIn(user.window()).contains("ft/s"));
        QVERIFY2(metric_text().isEmpty(), qPrintable(metric_text()));

        user.choose("map-kind", "Temperature");
        WAIT_VERIFY(user.window().floorMap().fire() != nullptr);
        const MapScale temperature = scaleOf(*user.window().floorMap().fire());
        QVERIFY(temperature.title.startsWith("Temperature (°F) at 6.6 ft") && temperature.labels.contains("140"));
        QCOMPARE(scaleOfCrowd(CrowdMapKind::Density).labels.back(), "0.46+");
        const std::optional<FireHistory> history = user.window().fire().history();
        const TimeChart chart =
            (history ? fireChart(*history, FireMeasure::Temperature) : std::nullopt).value_or(TimeChart{});
        QCOMPARE(chart.value_label, "Temperature (°F)");
        QCOMPARE(chart.to_shown(chart.series.back().values.front()), 140.0);
    }
};

EARSHOT_TEST(UnitsWindowTest);

}  // namespace earshot::test

#include "units_window_test.moc"
