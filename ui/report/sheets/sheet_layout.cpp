#include "ui/report/sheets/sheet_layout.h"

#include <numeric>

#include <fmt/core.h>

#include "ui/widgets/charts/picture_file.h"
#include "ui/widgets/round_step.h"

namespace earshot {
namespace {

constexpr double kDotsPerMetre = kDotsPerInch / 0.0254;
constexpr double kBuildingMarginPx = 14;

struct Paper {
    const char* name;
    QSizeF size_mm;
};

/// These are in the order of PaperSize.
constexpr std::array<Paper, Names<PaperSize>::kNames.size()> kPapers{{{"To suit", {210, 297}},
                                                                      {"A4", {210, 297}},
                                                                      {"A3", {297, 420}},
                                                                      {"A2", {420, 594}},
                                                                      {"A1", {594, 841}},
                                                                      {"A0", {841, 1189}},
                                                                      {"Letter", {215.9, 279.4}},
                                                                      {"Tabloid", {279.4, 431.8}},
                                                                      {"ANSI C", {431.8, 558.8}},
                                                                      {"ANSI D", {558.8, 863.6}},
                                                                      {"ANSI E", {863.6, 1117.6}},
                                                                      {"ARCH C", {457.2, 609.6}},
                                                                      {"ARCH D", {609.6, 914.4}},
                                                                      {"ARCH E", {914.4, 1219.2}}}};
constexpr std::array kIsoSeries{PaperSize::A4, PaperSize::A3, PaperSize::A2, PaperSize::A1, PaperSize::A0};
constexpr std::array kUsSeries{PaperSize::Letter, PaperSize::Tabloid, PaperSize::ArchC, PaperSize::ArchD,
                               PaperSize::ArchE};
constexpr std::array kMetricScales{50, 100, 125, 150, 200, 250, 500, 1000, 1250, 2500};
constexpr std::array kImperialScales{48, 64, 96, 128, 192, 240, 360, 480, 600, 1200};

int standardScale(double least, UnitSystem units) {
    const auto& scales = units == UnitSystem::Imperial ? kImperialScales : kMetricScales;
    const auto* found = std::ranges::lower_bound(scales, least);
    return found != scales.end() ? *found : static_cast<int>(roundStep(least));
}

}  // namespace

double SheetLayout::metresPerPx() const {
    return scale / kDotsPerMetre;
}

QString SheetLayout::scaleText() const {
    constexpr int kInchesInFoot = 12;
    constexpr int kSmallestOfArchitects = 192;
    QString ratio = QString("1:%1").arg(scale);
    if (units == UnitSystem::Imperial && std::ranges::count(kImperialScales, scale) > 0) {
        const int common = std::gcd(kInchesInFoot, scale);
        ratio = scale <= kSmallestOfArchitects
                    ? QString("%1/%2\" = 1'-0\"").arg(kInchesInFoot / common).arg(scale / common)
                    : QString("1\" = %1'").arg(scale / kInchesInFoot);
    }
    return ratio + " at " + labelOf(paper);
}

QSizeF paperSizePx(PaperSize paper) {
    return kPapers[static_cast<Index>(paper)].size_mm * (kDotsPerMetre / 1000);
}

QString labelOf(PaperSize paper) {
    return kPapers[static_cast<Index>(paper)].name;
}

SheetLayout layOutSheet(const Building& building, UnitSystem units, const SheetNeeds& needs, PaperSize paper,
                        int scale) {
    const Vec2 size_m = building.bounds.empty() ? Vec2{1, 1} : building.bounds.size();
    const auto least_scale_on = [&](QSizeF page_px) {
        const QSizeF room_px = needs.plan_area(page_px).size() - 2 * QSizeF(kBuildingMarginPx, kBuildingMarginPx);
        return kDotsPerMetre * std::max(size_m.x / room_px.width(), size_m.y / room_px.height());
    };
    const auto page_of = [&](PaperSize chosen) {
        const QSizeF upright = paperSizePx(chosen);
        return needs.may_be_upright && least_scale_on(upright) < least_scale_on(upright.transposed())
                   ? upright
                   : upright.transposed();
    };
    if (paper == PaperSize::Auto) {
        const auto& series = units == UnitSystem::Imperial ? kUsSeries : kIsoSeries;
        Index step = needs.least_paper;
        while (step < (scale > 0 ? series.size() - 1 : needs.most_paper) &&
               least_scale_on(page_of(series[step])) > (scale > 0 ? scale : needs.smallest_scale)) {
            ++step;
        }
        paper = series[step];
    }
    const double least = least_scale_on(page_of(paper));
    if (scale > 0 && scale < least) {
        throw InputError({"scale", fmt::format("1:{}", scale)},
                         fmt::format("The building does not fit on {} paper at that scale. It does at 1:{}.",
                                     labelOf(paper).toStdString(), standardScale(least, units)));
    }
    return {paper, page_of(paper), scale > 0 ? scale : standardScale(least, units), units};
}

}  // namespace earshot
