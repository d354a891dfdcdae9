#include "ui/features/occupants/senses_panel.h"

#include <QVBoxLayout>

namespace earshot {

SensesPanel::SensesPanel(Document& document)
    : document_(document),
      senses_(new FieldForm<Senses>(
          document,
          [this](Scene& scene) { return group_ < scene.groups.size() ? &scene.groups[group_].senses : nullptr; })),
      decision_form_(new FieldForm<Group>(
          document, [this](Scene& scene) { return group_ < scene.groups.size() ? &scene.groups[group_] : nullptr; })),
      knowledge_base_(new KnowledgeBaseEditor(document)) {
    groups_->setObjectName("senses-groups");
    groups_->setPlaceholderText(tr("No groups"));
    senses_->add(&Senses::sight_range_m);
    senses_->add(&Senses::sight_angle_deg);
    senses_->add(&Senses::looks_around);
    for (const auto member :
         {&Senses::smell_range_m, &Senses::sight_trust, &Senses::hearing_trust, &Senses::smell_trust}) {
        senses_->add(member);
    }
    decision_form_->add(&Group::place)->setObjectName("group-place");
    decision_form_->add(&Group::investigating_s);
    decision_form_->add(&Group::turns_back_m);
    decision_form_->addNames(&Group::knows, tr("Nothing"), [&document] { return idsOf(document.catalogue().events); });

    auto* box = new QVBoxLayout(this);
    box->addWidget(groups_);
    box->addWidget(senses_);
    box->addWidget(makeLabel(tr("Deciding"), "heading"));
    box->addWidget(decision_form_);
    box->addWidget(makeLabel(tr("What they know of events"), "heading"));
    box->addWidget(knowledge_base_);
    box->addStretch(1);
    connect(groups_, &QComboBox::activated, this, [this](int index) { emit groupChosen(static_cast<Index>(index)); });
    connect(&document, &Document::sceneChanged, this, &SensesPanel::showGroup);
    showGroup();
}

void SensesPanel::selectGroup(Index group) {
    group_ = group;
    showGroup();
}

void SensesPanel::showGroup() {
    const std::vector<Group>& groups = document_.scene().groups;
    setEnabled(group_ < groups.size());
    setItems(*groups_, idsOf(groups), group_ < groups.size() ? group_ : kNone);
    const Group group = group_ < groups.size() ? groups[group_] : Group{};
    senses_->showObject(group.senses);
    decision_form_->showObject(group);
    knowledge_base_->showGroup(group_);
}

}  // namespace earshot
