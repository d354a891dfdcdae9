#include "ui/features/fire/earthquake_section.h"

#include <QVBoxLayout>

#include "core/project/catalogue_use.h"
#include "core/project/editing/names.h"

namespace earshot {

EarthquakeSection::EarthquakeSection(Document& document)
    : document_(document), form_(new FieldForm<Earthquake>(document, [this](Scene& scene) {
          return chosen_ < scene.earthquakes.size() ? &scene.earthquakes[chosen_] : nullptr;
      })) {
    const auto ids_of = [&document](ItemKind kind) {
        return [&document, kind] {
            QStringList ids;
            std::ranges::transform(idsOfKind(document.scene(), kind), std::back_inserter(ids), toQt);
            return ids;
        };
    };
    choice_->setObjectName("earthquakes");
    choice_->setPlaceholderText(tr("None"));
    form_->add(&Earthquake::start_s)->setObjectName("earthquake-start");
    form_->add(&Earthquake::duration_s)->setObjectName("earthquake-duration");
    form_->add(&Earthquake::magnitude);
    form_->add(&Earthquake::damage_after_s);
    form_->addNames(&Earthquake::jams, tr("No doors"), ids_of(ItemKind::Door));
    form_->addNames(&Earthquake::breaks, tr("No lifts"), ids_of(ItemKind::Lift));
    form_->addNames(&Earthquake::ignites, tr("No fires"), ids_of(ItemKind::Fire));

    auto* box = new QVBoxLayout(this);
    box->setContentsMargins({});
    box->addWidget(makeLabel(tr("Earthquakes"), "heading"));
    box->addWidget(sideBySide({choice_, add_, remove_}));
    box->addWidget(form_);
    connect(choice_, &QComboBox::activated, this, [this](int index) { choose(static_cast<Index>(index)); });
    connect(add_, &QPushButton::clicked, this, &EarthquakeSection::add);
    connect(remove_, &QPushButton::clicked, this, &EarthquakeSection::remove);
    connect(&document, &Document::sceneChanged, this, [this] { choose(chosen_); });
    choose(0);
}

void EarthquakeSection::add() {
    std::vector<Earthquake> all = document_.scene().earthquakes;
    all.push_back({.id = unusedId(all, "earthquake")});
    document_.edit(tr("Add earthquake"), [&all](Scene& scene) { assign(scene, &Scene::earthquakes, all); });
    choose(all.size() - 1);
}

// Debris that refers to the earthquake is kept, and is then reported as a problem.
void EarthquakeSection::remove() {
    document_.edit(tr("Remove earthquake"),
                   [this](Scene& scene) { deleteObject(scene, Value(scene)["earthquakes"], chosen_); });
}

void EarthquakeSection::choose(Index chosen) {
    const std::vector<Earthquake>& all = document_.scene().earthquakes;
    chosen_ = chosen < all.size() ? chosen : 0;
    setItems(*choice_, idsOf(all), all.empty() ? kNone : chosen_);
    add_->setEnabled(document_.isOpen());
    remove_->setEnabled(!all.empty());
    form_->setVisible(!all.empty());
    form_->showObject(all.empty() ? Earthquake{} : all[chosen_]);
}

}  // namespace earshot
