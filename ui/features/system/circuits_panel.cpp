#include "ui/features/system/circuits_panel.h"

#include "core/assessment/control/automatic_wiring.h"
#include "ui/features/system/system_page.h"
#include "ui/forms/suggested_edit.h"
#include "ui/report/sheets/riser_diagram.h"
#include "ui/widgets/system_scales.h"

namespace earshot {
namespace {

TableRow circuitRow(const World& world, const CircuitCheck& check, Index i) {
    const Circuit& circuit = world.scene.circuits[i];
    const WiredCircuit& wired = world.wiring.circuits[i];
    const CircuitVoltages& voltages = wired.voltages;
    const QString lowest = QString::number(voltages.shownEndV(), 'f', 1);
    return {
        {.text = toQt(circuit.id), .text_colour = circuitColour(i)},
        {circuit.line_v ? CircuitsPanel::tr("%1 (−%2 dB)").arg(lowest).arg(voltages.shownLossDb(), 0, 'f', 2) : lowest,
         voltages.end_v, wired.under_voltage.empty() ? 0 : kFailColour},
        {circuit.line_v ? CircuitsPanel::tr("%1 of %2 W").arg(voltages.loadW()).arg(circuit.amplifier_w)
                        : CircuitsPanel::tr("%1 of %2 A").arg(voltages.current_a, 0, 'f', 2).arg(voltages.limit_a),
         voltages.current_a, voltages.isOverloaded() ? kFailColour : 0},
        lengthCell(voltages.length_m),
        wholeNumberCell(wired.alarms.size()),
        {toQt(nameOf(circuit.wiring_class))},
        resultCell(check.circuit_faults[i].empty(), check.circuit_faults[i])};
}

}  // namespace

CircuitsPanel::CircuitsPanel(Document& document, const LiveSystem& system)
    : document_(document),
      system_(system),
      wire_(makeAction("wire-alarms", tr("&Wire the alarms"), {}, this)),
      class_(makeChoice({tr("Class B"), tr("Class A")})),
      by_hand_(makeButton(tr("Edit"), "edit-circuit", tr("Click alarms to put them on the chosen circuit, or off it"))),
      table_(new DataTable(
          {tr("Circuit"), tr("Lowest (V)"), tr("Load"), tr("Cable"), tr("Alarms"), tr("Class"), tr("Result")})) {
    table_->setObjectName("circuits");
    table_->setToolTip(tr("The voltage is that at the end of battery life, and for class A with the worst break."));
    riser_->setObjectName("riser-diagram");
    verdict_->setObjectName("circuits-verdict");
    class_->setObjectName("circuit-class");
    class_->setToolTip(tr("Of the new circuits. Class A returns to the panel, and so survives one break."));
    wire_->setToolTip(tr("Put each alarm that is on no circuit on one. Without a panel, one goes by the main exit."));
    QPushButton* panel = makeButton(tr("Panel"), "place-panel", tr("Place the panel, or move it"));
    QPushButton* add = makeButton(tr("New"), "new-circuit", tr("Click alarms in order to make a new circuit"));
    layOutSystemPage(
        *this,
        {sideBySide({class_, makeButtonFor(*wire_, tr("Wire all"))}), sideBySide({panel, add, by_hand_}), lengths_},
        *verdict_, {table_, riser_});

    connect(wire_, &QAction::triggered, this, [this] {
        applySuggestedEdit(this, document_, tr("Wire the alarms"),
                           [wiring_class = static_cast<CircuitClass>(class_->currentIndex())](
                               const World& world, const Threads& /*threads*/) {
                               return [wiring = suggestWiring(world, wiring_class)](Scene& scene) {
                                   wiring.applyTo(scene);
                               };
                           });
    });
    connect(panel, &QPushButton::clicked, this, &CircuitsPanel::panelRequested);
    connect(add, &QPushButton::clicked, this, [this] {
        document_.select({});
        emit toolRequested();
    });
    connect(by_hand_, &QPushButton::clicked, this, &CircuitsPanel::toolRequested);
    connect(lengths_, &QPushButton::clicked, this, &CircuitsPanel::toggleLengths);
    connect(table_, &DataTable::chosen, this, [this](Index row) { document_.select({{ItemKind::Circuit, row}}); });
    connect(&system, &LiveSystem::changed, this, &CircuitsPanel::showCircuits);
    connect(&document, &Document::selectionChanged, this, &CircuitsPanel::showCircuits);
}

void CircuitsPanel::showEvent(QShowEvent* /*event*/) {
    showCircuits();
}

void CircuitsPanel::toggleLengths() {
    const Index chosen = document_.selectedIndex(ItemKind::Circuit);
    if (chosen == kNone || !system_.isCurrent()) {
        return;
    }
    std::vector<double> lengths_m;
    if (document_.scene().circuits[chosen].lengths_m.empty()) {
        std::ranges::transform(document_.world()->wiring.circuits.at(chosen).lengths_m, std::back_inserter(lengths_m),
                               [](double length_m) { return std::ceil(10 * length_m) / 10; });
    }
    document_.edit(tr("Change cable lengths"),
                   [&](Scene& scene) { assign(scene.circuits[chosen], &Circuit::lengths_m, lengths_m); });
}

void CircuitsPanel::showCircuits() {
    if (!isVisible()) {
        return;
    }
    const SystemAssessment* assessment = system_.assessment().get();
    std::vector<TableRow> rows;
    if (assessment != nullptr && assessment->check.circuits) {
        const CircuitCheck& check = *assessment->check.circuits;
        for (Index i = 0; i < assessment->world->scene.circuits.size(); ++i) {
            rows.push_back(circuitRow(*assessment->world, check, i));
        }
        showVerdictText(*verdict_,
                        (check.passed() ? tr("Every alarm has power.") : sentencesText(check.faults)) +
                            tr(" The battery needs %1 Ah: %2.")
                                .arg(QString::number(check.shownBatteryAh(), 'f', 2), toQt(batterySumText(check))));
        riser_->setDiagram(riserDiagramOf(*assessment->world));
    } else {
        const QString reason =
            assessment != nullptr ? assessment->failure_reason + sentencesText(assessment->check.unjudged) : QString();
        showVerdictText(*verdict_, reason.isEmpty() ? tr("There are no circuits.") : reason);
        riser_->setDiagram({});
    }
    const Index chosen = document_.selectedIndex(ItemKind::Circuit);
    const bool is_listed = chosen < rows.size();
    table_->setRows(std::move(rows));
    table_->showRow(is_listed ? chosen : kNone);
    by_hand_->setEnabled(chosen != kNone);
    lengths_->setVisible(is_listed);
    lengths_->setText(is_listed && !document_.scene().circuits[chosen].lengths_m.empty()
                          ? tr("Use the plan's lengths")
                          : tr("Give the lengths yourself"));
}

}  // namespace earshot
