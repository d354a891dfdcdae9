#include "ui/features/project/settings_panel.h"

#include <QVBoxLayout>

namespace earshot {

SettingsPanel::SettingsPanel(Document& document) {
    auto* name = new FieldForm<Scene>(document, [](Scene& scene) { return &scene; });
    name->add(&Scene::name);
    auto* form = new FieldForm<Settings>(document, [](Scene& scene) { return &scene.settings; });
    form->add(&Settings::acoustics);
    form->add(&Settings::seed);
    form->add(&Settings::duration_s);
    form->add(&Settings::flow);
    form->add(&Settings::detection_s);
    form->add(&Settings::alarm_delay_s);
    form->add(&Settings::signs_noticed);
    form->add(&Settings::word_of_mouth);
    form->add(&Settings::warning_range_m);
    form->add(&Settings::tenable_visibility_m);
    form->add(&Settings::tenable_height_m);
    form->add(&Settings::required_margin_s);
    auto* box = new QVBoxLayout(this);
    box->addWidget(name);
    box->addWidget(form);
    QLabel* stale = makeLabel({}, "note");
    stale->setWordWrap(true);
    QPushButton* update = makeButton(tr("Take the catalogue's entries"), "update-catalogue");
    box->addWidget(stale);
    box->addWidget(update);
    box->addStretch(1);
    connect(update, &QPushButton::clicked, this, [&document] {
        document.edit(tr("Update from the catalogue"),
                      [&document](Scene& scene) { updateEntries(scene.catalogue, document.installed()); });
    });

    const auto show_scene = [=, this, &document] {
        setEnabled(document.isOpen());
        name->showObject(document.scene());
        form->showObject(document.scene().settings);
        form->showDefault(&Settings::duration_s, kLongestRunS);
        Catalogue updated = document.scene().catalogue;
        QStringList names;
        std::ranges::transform(updateEntries(updated, document.installed()), std::back_inserter(names), toQt);
        stale->setText(
            tr("The scene keeps its own figures for %1, which differ from the catalogue's.").arg(names.join(", ")));
        stale->setVisible(!names.isEmpty());
        update->setVisible(!names.isEmpty());
    };
    connect(&document, &Document::sceneChanged, this, show_scene);
    show_scene();
}

}  // namespace earshot
