#include "ui/features/occupants/personality_panel.h"

namespace earshot {

PersonalityPanel::PersonalityPanel(Document& document) : document_(document) {
    disposition_counts_->setObjectName("dispositions");
    disposition_counts_->setWordWrap(true);
    auto* traits = new PropertyForm(document, ItemKind::Group,
                                    {"openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism"},
                                    {"personality"});
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins({});
    box->setSpacing(3);
    box->addWidget(new PropertyForm(document, ItemKind::Group,
                                    {"identity", "compliance", "children", "safety_need", "belonging_need"},
                                    {"personality"}));
    box->addWidget(new PropertyForm(document, ItemKind::Scene, {"emotion"}, {"settings"}));
    box->addWidget(disposition_counts_);
    box->addWidget(traits);
    connect(&document, &Document::sceneChanged, traits,
            [traits, &document] { traits->setEnabled(document.scene().settings.emotion); });
    connect(&document, &Document::selectionChanged, this, &PersonalityPanel::showDispositionCounts);
    connect(&document, &Document::worldChanged, this, &PersonalityPanel::showDispositionCounts);
    showDispositionCounts();
}

void PersonalityPanel::showDispositionCounts() {
    const World* world = document_.world().get();
    if (world == nullptr || !world->scene.settings.emotion) {
        disposition_counts_->setText(
            tr("With emotion off, these five traits change no result. With it on, results are uncalibrated."));
        return;
    }
    const Index group = document_.selectedIndex(ItemKind::Group);
    const auto count = [&](Disposition disposition) {
        return std::ranges::count_if(world->traits, [&](const Traits& traits) {
            return traits.group == group && traits.personality.disposition == disposition;
        });
    };
    disposition_counts_->setText(
        tr("As drawn: %1 lead, %2 follow prudently, %3 blindly, %4 are reckless, and %5 go their own way.")
            .arg(count(Disposition::Leader))
            .arg(count(Disposition::PrudentFollower))
            .arg(count(Disposition::BlindFollower))
            .arg(count(Disposition::Reckless))
            .arg(count(Disposition::Plain)));
}

}  // namespace earshot
