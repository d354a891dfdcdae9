#pragma once

#include "ui/document/document.h"
#include "ui/widgets/spectrum_view.h"

namespace earshot {

/// Shows the selected alarm's spectrum, and gives its sound and level to all of the other alarms.
class AlarmEditor : public QWidget {
    Q_OBJECT

public:
    explicit AlarmEditor(Document& document);

private:
    void applyToAll();
    void showSpectrum();

    Document& document_;
    SpectrumView* spectrum_ = new SpectrumView;
};

}  // namespace earshot
