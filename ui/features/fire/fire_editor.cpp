#include "ui/features/fire/fire_editor.h"

#include "core/project/catalogue_use.h"
#include "core/project/file/hrr_file.h"
#include "ui/forms/file_dialogs.h"
#include "ui/widgets/charts/chart_view.h"
#include "ui/widgets/charts/fire_charts.h"

namespace earshot {

FireEditor::FireEditor(Document& document) : document_(document), chart_(new TimeChartView) {
    QPushButton* load = makeButton(tr("Load an HRR curve…"), "load-hrr", tr("A CSV file of seconds and kW"));
    chart_->setFixedHeight(140);
    chart_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins(9, 3, 9, 9);
    box->addWidget(new PropertyForm(document, ItemKind::Fire, {"design_fire", "growth", "peak_kw"}));
    box->addWidget(chart_);
    box->addWidget(sideBySide({load, clear_}));
    box->addWidget(new PropertyForm(document, ItemKind::Fire,
                                    {"start_s", "out_s", "height_m", "area_m2", "fuel", "soot_yield", "co_yield",
                                     "co2_yield", "hcn_yield", "heat_of_combustion_mj_per_kg", "radiative_fraction"}));

    connect(load, &QPushButton::clicked, this, &FireEditor::loadCurve);
    connect(clear_, &QPushButton::clicked, this,
            [this] { change(tr("Clear HRR curve"), [](Fire& fire) { assign(fire, &Fire::hrr_kw, {}); }); });
    connect(&document, &Document::sceneChanged, this, &FireEditor::showCurve);
    connect(&document, &Document::selectionChanged, this, &FireEditor::showCurve);
}

void FireEditor::change(const QString& text, const std::function<void(Fire&)>& apply) {
    if (const Index fire = document_.selectedIndex(ItemKind::Fire); fire != kNone) {
        document_.edit(text, [&](Scene& scene) { apply(scene.fires[fire]); });
    }
}

void FireEditor::loadCurve() {
    if (const auto path =
            askFileToOpen(this, tr("Load an HRR curve"), document_.path().parent_path(), tr("Tables (*.csv)"))) {
        tryOrShowError(this, tr("The curve was not loaded."), [this, &file = *path] {
            const DesignFire loaded{.hrr_kw = loadHrrCurve(file)};
            change(tr("Load HRR curve"), [&loaded](Fire& fire) { applyEntry(fire, ConstValue(loaded)); });
        });
    }
}

void FireEditor::showCurve() {
    const Index selected = document_.selectedIndex(ItemKind::Fire);
    if (selected == kNone) {
        return;
    }
    const Fire& fire = document_.scene().fires[selected];
    clear_->setEnabled(!fire.hrr_kw.empty());
    if (const Fire heat{.growth = fire.growth, .peak_kw = fire.peak_kw, .hrr_kw = fire.hrr_kw};
        std::exchange(charted_, heat) != heat) {
        chart_->setChart(designFireChart(heat));
    }
}

}  // namespace earshot
