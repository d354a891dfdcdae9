#pragma once

#include "ui/forms/property_form.h"

namespace earshot {

/// Edits the selected group's identity and personality, and turns the emotion model on or off.
class PersonalityPanel : public QWidget {
    Q_OBJECT

public:
    explicit PersonalityPanel(Document& document);

private:
    void showDispositionCounts();

    Document& document_;
    QLabel* disposition_counts_ = makeLabel({}, "note");
};

}  // namespace earshot
