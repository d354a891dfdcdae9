#pragma once

#include <functional>

#include <QRectF>
#include <QString>

#include "core/building/building.h"
#include "core/project/scene.h"

namespace earshot {

/// The permitted values of N in a scale of 1:N.
inline constexpr Range kPlanScaleRange{10, 100000};

/// The paper size, orientation and scale of a plan.
struct SheetLayout {
    PaperSize paper = PaperSize::A4;
    QSizeF size_px{};
    /// The N of 1:N.
    int scale = 100;
    UnitSystem units = UnitSystem::Metric;

    double metresPerPx() const;
    /// Gives the scale and the paper, as in "1:100 at A3".
    QString scaleText() const;
};

/// What a kind of sheet asks of its layout.
struct SheetNeeds {
    /// Returns the part of a page that the plan may take.
    std::function<QRectF(QSizeF)> plan_area{};
    /// The smallest and the largest paper that are chosen unasked. They count from 0 for A4 or Letter.
    Index least_paper = 0;
    Index most_paper = 0;
    /// A larger paper is chosen while the scale would be smaller than this.
    int smallest_scale = 250;
    bool may_be_upright = true;
};

/// Returns the size of a paper when it is upright.
QSizeF paperSizePx(PaperSize paper);
/// Returns the name of a paper, such as "ARCH D".
QString labelOf(PaperSize paper);

/// Chooses one layout for all storeys of a building. If `scale` is zero, it takes the largest standard scale that fits.
/// Imperial units choose US papers and architects' scales. Throws InputError if it does not fit at a given scale.
SheetLayout layOutSheet(const Building& building, UnitSystem units, const SheetNeeds& needs, PaperSize paper,
                        int scale);

}  // namespace earshot
