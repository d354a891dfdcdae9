#pragma once

#include "ui/forms/property_form.h"

namespace earshot {

class TimeChartView;

/// Edits the selected fire's design fire or HRR curve, which it charts, its base, and its fuel and yields.
class FireEditor : public QWidget {
public:
    explicit FireEditor(Document& document);

private:
    void change(const QString& text, const std::function<void(Fire&)>& apply);
    void loadCurve();
    void showCurve();

    Document& document_;
    TimeChartView* chart_;
    QPushButton* clear_ = makeButton(tr("Clear the curve"), "clear-hrr", tr("Returns to t² growth"));
    /// The figures that the chart was drawn from.
    std::optional<Fire> charted_;
};

}  // namespace earshot
