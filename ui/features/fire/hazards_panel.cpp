#include "ui/features/fire/hazards_panel.h"

#include "ui/features/fire/earthquake_section.h"
#include "ui/forms/file_dialogs.h"
#include "ui/forms/placed_object_section.h"

namespace earshot {

template <class Hazard>
FieldForm<Hazard>& HazardsPanel::addSection(std::vector<Hazard> Scene::* list) {
    auto* section = new PlacedObjectSection(document_, list);
    layout()->addWidget(section);
    section->choose(0);
    connect(&document_, &Document::selectionChanged, this, [this, section] {
        if (document_.selectedHazard().kind == kindOf<Hazard>()) {
            emit sectionRequested(section);
        }
    });
    return section->form();
}

HazardsPanel::HazardsPanel(Document& document) : document_(document) {
    auto* box = new QVBoxLayout(this);
    box->addWidget(makeLabel(tr("Click a floor, then Add. Drag to move."), "note"));

    FieldForm<Fire>& fire = addSection(&Scene::fires);
    fire.add(&Fire::growth);
    fire.add(&Fire::start_s)->setObjectName("fire-start");
    for (const auto member :
         {&Fire::peak_kw, &Fire::soot_yield, &Fire::monoxide_yield, &Fire::heat_of_combustion_mj_per_kg}) {
        fire.add(member);
    }
    fire.add(&Fire::out_s);
    addSection(&Scene::detectors).add(&Detector::trips_percent_per_m);
    addSection(&Scene::call_points);

    FieldForm<SmokeZone>& zone = addSection(&Scene::smoke_zones);
    zone.add(&SmokeZone::extinction_per_m);
    zone.add(&SmokeZone::co_ppm);
    zone.add(&SmokeZone::start_s)->setObjectName("smoke-zone-start");
    zone.add(&SmokeZone::thickening_s);

    FieldForm<SensoryEvent>& event = addSection(&Scene::events);
    event.addName(&SensoryEvent::kind, tr("None"), [&document] { return idsOf(document.catalogue().events); })
        ->setObjectName("event-kind");
    event.add(&SensoryEvent::start_s)->setObjectName("event-start");
    event.add(&SensoryEvent::duration_s)->setObjectName("event-duration");
    for (const auto member : {&SensoryEvent::radius_m, &SensoryEvent::smell_radius_m, &SensoryEvent::sound_radius_m}) {
        event.add(member);
    }
    event.addNames(&SensoryEvent::without, tr("Has every cue"), [&document] {
        QStringList types;
        const Catalogue catalogue = document.catalogue();
        for (const SensoryEvent& incident : document.scene().events) {
            if (const EventKind* kind = findEntry(catalogue.events, incident.kind)) {
                std::ranges::transform(kind->cues, std::back_inserter(types), toQt, &EventCue::type);
            }
        }
        return types;
    });

    box->addWidget(new EarthquakeSection(document));
    FieldForm<Debris>& debris = addSection(&Scene::debris);
    debris.addName(&Debris::earthquake, tr("The first"), [&document] { return idsOf(document.scene().earthquakes); });
    debris.add(&Debris::after_s);
    debris.add(&Debris::harm);
    debris.add(&Debris::blocks);
    addFds();
    box->addStretch(1);
}

void HazardsPanel::addFds() {
    QLabel* name = makeLabel({});
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* choose =
        makeButton(tr("Choose…"), "choose-fds", tr("Takes the smoke from FDS, in place of the screening model"));
    QPushButton* remove = makeButton(tr("Remove"), "remove-fds");
    auto* form = new FieldForm<FdsSource>(document_, [](Scene& scene) { return scene.fds ? &*scene.fds : nullptr; });
    form->add(&FdsSource::offset);
    form->add(&FdsSource::rise_m);
    form->add(&FdsSource::start_s)->setObjectName("fds-start");
    layout()->addWidget(makeLabel(tr("FDS results"), "heading"));
    layout()->addWidget(sideBySide({name, choose, remove}));
    layout()->addWidget(form);
    connect(choose, &QPushButton::clicked, this, [this] {
        if (const auto path = askFileToOpen(this, tr("Choose FDS results"), document_.path().parent_path(),
                                            tr("Smokeview (*.smv)"))) {
            FdsSource source = document_.scene().fds.value_or(FdsSource{});
            assign(source, &FdsSource::file, {path->string()});
            document_.edit(tr("Choose FDS results"), [&source](Scene& scene) { assign(scene, &Scene::fds, source); });
        }
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        document_.edit(tr("Remove FDS results"), [](Scene& scene) { assign(scene, &Scene::fds, std::nullopt); });
    });
    const auto show_source = [=, this] {
        const std::optional<FdsSource>& source = document_.scene().fds;
        name->setText(source ? toQtPath(std::filesystem::path(source->file.path).filename()) : tr("None"));
        choose->setEnabled(document_.isOpen());
        remove->setEnabled(source.has_value());
        form->setVisible(source.has_value());
        form->showObject(source.value_or(FdsSource{}));
    };
    connect(&document_, &Document::sceneChanged, this, show_source);
    show_source();
}

}  // namespace earshot
