#include "ui/report/sheets/riser_diagram.h"

#include <map>

#include "ui/report/paper_text.h"
#include "ui/views/plan/device_symbols.h"
#include "ui/widgets/charts/chart_data.h"
#include "ui/widgets/system_scales.h"

namespace earshot {
namespace {

constexpr double kRiserRowPx = 24;
constexpr double kRiserNamePx = 78;
constexpr double kRiserPanelPx = 34;
constexpr double kRiserGroupPx = 50;
constexpr double kRiserEndPx = 104;
constexpr double kMostRiserWidthPx = 130;

/// The devices of one circuit on one storey, or a storey's detectors and call points.
struct RiserBranch {
    /// It is kNone for the detectors and call points, whose wiring is not modelled.
    Index circuit = kNone;
    QString name{};
    /// The key is the kind and the subscript of a symbol.
    std::map<std::pair<DeviceKind, QString>, Index> counts{};
    /// What is written after the devices, where the circuit ends.
    QString end{};
    bool has_failed = false;
};

struct RiserStorey {
    QString name{};
    std::vector<RiserBranch> branches{};
    bool has_panel = false;

    double heightPx() const { return kRiserRowPx * static_cast<double>(std::max<Index>(branches.size(), 1)) + 4; }
};

void addBranches(const World& world, Index circuit, std::vector<RiserStorey>& storeys) {
    const WiredCircuit& wired = world.wiring.circuits[circuit];
    RiserBranch* last = nullptr;
    for (const Index alarm : wired.alarms) {
        std::vector<RiserBranch>& branches = storeys[world.scene.findStorey(world.alarms[alarm].storey)].branches;
        if (branches.empty() || branches.back().circuit != circuit) {
            branches.push_back({circuit, plainText(world.scene.circuits[circuit].id)});
        }
        last = &branches.back();
        const DeviceSymbol symbol = deviceSymbolOf(world.scene, {ItemKind::Alarm, alarm}).value_or(DeviceSymbol{});
        ++last->counts[{symbol.kind, symbol.subscript}];
    }
    if (last != nullptr) {
        const bool returns = world.scene.circuits[circuit].wiring_class == CircuitClass::A;
        last->end = (returns ? QObject::tr("returns, %1 V") : QObject::tr("EOL, %1 V"))
                        .arg(wired.voltages.shownEndV(), 0, 'f', 1) +
                    (wired.passed() ? QString() : QObject::tr(", fails"));
        last->has_failed = !wired.passed();
    }
}

/// Returns the storeys from the highest down.
std::vector<RiserStorey> riserStoreysOf(const World& world) {
    const Scene& scene = world.scene;
    std::vector<RiserStorey> storeys(scene.storeys.size());
    for (Index circuit = 0; circuit < world.wiring.circuits.size(); ++circuit) {
        addBranches(world, circuit, storeys);
    }
    std::vector<RiserBranch> initiating(storeys.size(), {.name = QObject::tr("detection")});
    for (const Detector& detector : scene.detectors) {
        ++initiating[scene.findStorey(detector.storey)].counts[{deviceKindOf(detector), {}}];
    }
    for (const CallPoint& call_point : scene.call_points) {
        ++initiating[scene.findStorey(call_point.storey)].counts[{DeviceKind::CallPoint, {}}];
    }
    std::vector<RiserStorey> downward;
    for (const Index i : storeysUpward(scene)) {
        RiserStorey& storey = *downward.insert(downward.begin(), std::move(storeys[i]));
        storey.name = plainText(scene.storeys[i].id);
        storey.has_panel = scene.panel && scene.findStorey(scene.panel->storey) == i;
        storey.branches.insert(storey.branches.end(), initiating[i].counts.empty() ? 0 : 1, initiating[i]);
    }
    return downward;
}

class RiserPainter {
public:
    RiserPainter(std::vector<RiserStorey> storeys, Index circuits, SymbolSet symbols)
        : storeys_(std::move(storeys)),
          symbols_(symbols),
          step_px_(std::min(7.0, kMostRiserWidthPx / static_cast<double>(std::max<Index>(circuits, 1)))),
          labels_x_px_(kRiserNamePx + kRiserPanelPx + step_px_ * static_cast<double>(circuits) + 6) {
        for (const RiserStorey& storey : storeys_) {
            panel_y_px_ = storey.has_panel ? std::optional(height_px_ + storey.heightPx() - 14) : panel_y_px_;
            height_px_ += storey.heightPx();
            for (const RiserBranch& branch : storey.branches) {
                most_groups_ = std::max(most_groups_, branch.counts.size());
            }
        }
    }

    double heightPx() const { return height_px_ + 4; }
    double leastWidthPx() const {
        return labels_x_px_ + kRiserNamePx + kRiserGroupPx * static_cast<double>(most_groups_) + kRiserEndPx;
    }

    void operator()(QPainter& painter, double width_px) const {
        double top_px = 2;
        for (const RiserStorey& storey : storeys_) {
            const double floor_px = top_px + storey.heightPx();
            writeLine(painter, storey.name, {4, floor_px - 18, kRiserNamePx - 6, 16}, 10, kForeground, Qt::AlignLeft,
                      true);
            painter.setPen(QPen(QColor(kMutedForeground), 0.7, Qt::DashLine));
            painter.drawLine(QLineF(2, floor_px, width_px - 2, floor_px));
            for (Index i = 0; i < storey.branches.size(); ++i) {
                paintBranch(painter, storey.branches[i], top_px + 2 + kRiserRowPx * (static_cast<double>(i) + 0.5));
            }
            top_px = floor_px;
        }
        if (panel_y_px_) {
            painter.setPen(QPen(QColor(kForeground), 1.6));
            painter.drawLine(QLineF(kRiserNamePx + 10, *panel_y_px_ + 11, labels_x_px_ - 6, *panel_y_px_ + 11));
            paintDeviceSymbol(painter, {.kind = DeviceKind::Panel, .set = symbols_},
                              {kRiserNamePx + 10, *panel_y_px_ + 5});
        }
    }

private:
    void paintBranch(QPainter& painter, const RiserBranch& branch, double y_px) const {
        const bool is_wired = branch.circuit != kNone;
        const QRgb colour = is_wired ? circuitColour(branch.circuit) : kMutedForeground;
        double x_px = labels_x_px_ + kRiserNamePx;
        const double end_px = x_px + kRiserGroupPx * static_cast<double>(branch.counts.size());
        if (is_wired) {
            const double riser_px = kRiserNamePx + kRiserPanelPx + step_px_ * static_cast<double>(branch.circuit);
            painter.setPen(QPen(QColor(colour), 1.3));
            painter.drawPolyline(QPolygonF{
                {riser_px, panel_y_px_.value_or(y_px - 11) + 11}, {riser_px, y_px + 4}, {end_px - 6, y_px + 4}});
        }
        writeLine(painter, branch.name, {labels_x_px_, y_px - 10, kRiserNamePx - 4, 13}, 9, colour);
        for (const auto& [kind, count] : branch.counts) {
            paintDeviceSymbol(painter, {kind.first, kind.second, {}, symbols_}, {x_px + 9, y_px + 3});
            writeLine(painter, QString("×%1").arg(count), {x_px + 19, y_px - 10, kRiserGroupPx - 18, 13}, 9,
                      kForeground);
            x_px += kRiserGroupPx;
        }
        writeLine(painter, branch.end, {end_px - 2, y_px - 3, kRiserEndPx, 14}, 9,
                  branch.has_failed ? kFailColour : kForeground, Qt::AlignLeft, branch.has_failed);
    }

    std::vector<RiserStorey> storeys_;
    SymbolSet symbols_;
    double step_px_;
    double labels_x_px_;
    double height_px_ = 0;
    std::optional<double> panel_y_px_;
    Index most_groups_ = 0;
};

}  // namespace

Diagram riserDiagramOf(const World& world) {
    const RiserPainter painter(riserStoreysOf(world), world.wiring.circuits.size(), symbolSetOf(world.scene));
    return {painter.leastWidthPx(), painter.heightPx(), painter};
}

}  // namespace earshot
