#pragma once

#include "ui/forms/field_form.h"

namespace earshot {

/// The scene's fires, events, smoke zones, detectors, call points, earthquakes, debris and FDS results.
class HazardsPanel : public QWidget {
    Q_OBJECT

public:
    explicit HazardsPanel(Document& document);

signals:
    /// That of a hazard which has been selected.
    void sectionWanted(QWidget* section);

private:
    template <class Hazard>
    FieldForm<Hazard>& addSection(std::vector<Hazard> Scene::* list);
    void addFds();

    Document& document_;
};

}  // namespace earshot
