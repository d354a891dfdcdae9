#include "ui/features/occupants/places_panel.h"

#include <QVBoxLayout>

#include "ui/forms/placed_object_section.h"

namespace earshot {

PlacesPanel::PlacesPanel(Document& document) {
    auto* points = new PlacedObjectSection(document, &Scene::points);
    points->form().add(&Point::dwell_s);
    auto* refuges = new PlacedObjectSection(document, &Scene::refuges);
    auto* signs = new PlacedObjectSection(document, &Scene::signs);
    signs->form().addName(&Sign::exit, tr("The nearest"), [&document] { return exitIdsOf(document.scene()); });
    signs->form().add(&Sign::facing_deg)->setObjectName("sign-facing");
    signs->form().add(&Sign::range_m);
    points->choose(0);
    refuges->choose(0);
    signs->choose(0);

    auto* box = new QVBoxLayout(this);
    box->addWidget(makeLabel(tr("Click a floor, then Add."), "note"));
    for (QWidget* section : std::initializer_list<QWidget*>{points, refuges, signs}) {
        box->addWidget(section);
    }
    box->addStretch(1);
}

}  // namespace earshot
