#include "ui/features/occupants/person_panel.h"

#include <QVBoxLayout>

#include "core/assessment/egress/occupant_history.h"
#include "ui/features/occupants/person_text.h"

namespace earshot {

PersonPanel::PersonPanel(Document& document, LiveRun& run) : run_(run), inspector_(new Inspector(document, run)) {
    camera_mode_->setObjectName("camera-mode");
    why_inside_->setObjectName("why-inside");
    why_inside_->setWordWrap(true);
    who_and_where_->setObjectName("who-and-where");
    who_and_where_->setWordWrap(true);
    face_->setObjectName("face");
    personality_->setObjectName("temper");
    personality_->setWordWrap(true);
    number_->setObjectName("person");
    number_->setSpecialValueText(tr("Nobody"));
    number_->setToolTip(tr("Their id in people.csv"));
    hint_->setWordWrap(true);
    QFormLayout* choice = makeForm();
    addRow(*choice, tr("Person"), number_);
    addRow(*choice, tr("Camera"), camera_mode_);
    QFormLayout* form = makeForm(facts_);
    for (const QString& heading : personHeadings()) {
        QLabel* value = values_.emplace_back(makeLabel({}));
        value->setWordWrap(true);
        value->setObjectName("person-" + heading.toLower());
        value->setMinimumWidth(120);
        addRow(*form, heading, value);
    }
    QPushButton* edit_group = makeButton(tr("Edit their group"), "edit-group");
    connect(edit_group, &QPushButton::clicked, this, [&document, &run] {
        if (const Index person = run.selectedPerson(); person != kNone) {
            document.select({{ItemKind::Group, run.snapshot()->world->traits[person].group}});
            run.selectPerson(kNone);
        }
    });
    auto* box = new QVBoxLayout(this);
    box->addWidget(who_and_where_);
    box->addWidget(why_inside_);
    box->addLayout(choice);
    box->addWidget(sideBySide({next_inside_, edit_group}));
    box->addWidget(emotion_row_);
    box->addWidget(inspector_);
    box->addWidget(facts_);
    box->addWidget(hint_);

    connect(number_, &QDoubleSpinBox::valueChanged, this,
            [&run](double number) { run.selectPerson(number < 1 ? kNone : static_cast<Index>(number) - 1); });
    connect(next_inside_, &QPushButton::clicked, this, [this] { run_.selectPerson(run_.nextInside()); });
    connect(camera_mode_, &QComboBox::currentIndexChanged, this,
            [this](int index) { emit cameraModeChosen(static_cast<CameraMode>(index)); });
    connect(&run, &LiveRun::personSelected, this, &PersonPanel::showPerson);
    connect(&run, &LiveRun::changed, this, &PersonPanel::showPerson);
    showPerson();
}

void PersonPanel::showEmotion(Index person) {
    const bool has_emotion = person != kNone && run_.snapshot()->world->scene.settings.emotion;
    emotion_row_->setVisible(has_emotion);
    if (has_emotion) {
        const Personality& personality = run_.snapshot()->world->traits[person].personality;
        const Pose pose = run_.frame()->poses[person];
        const auto shown = [&personality](int hundredths) {
            return std::min(1.0, hundredths * personality.expressiveness() / 100);
        };
        face_->setFace(blendedFace(shown(pose.fear), shown(pose.hope)));
        personality_->setText(tr("Fear %1%, hope %2%\n").arg(pose.fear).arg(pose.hope) + personalityText(personality));
    }
}

void PersonPanel::showPerson() {
    const Index person = run_.selectedPerson();
    {
        const QSignalBlocker blocker(number_);
        if (const double people = run_.snapshot() ? static_cast<double>(run_.snapshot()->state.people.size()) : 0;
            number_->maximum() != people) {
            number_->setMaximum(people);
        }
    }
    showNumber(*number_, person == kNone ? 0 : static_cast<double>(person + 1));
    for (QWidget* part : std::initializer_list<QWidget*>{why_inside_, inspector_, facts_}) {
        part->setVisible(person != kNone);
    }
    showEmotion(person);
    next_inside_->setEnabled(run_.nextInside() != kNone);
    camera_mode_->setEnabled(person != kNone);
    if (person == kNone) {
        camera_mode_->setCurrentIndex(0);
    } else {
        who_and_where_->setText(whoAndWhereText(*run_.snapshot()->world, run_.frame()->poses[person], person));
        const QString why = toQt(whyInside(*run_.snapshot()->world, run_.snapshot()->state, person));
        why_inside_->setText(run_.isRewound() && !why.isEmpty()
                                 ? tr("At %1 s: %2").arg(toSeconds(run_.snapshot()->state.tick)).arg(why)
                                 : why);
        const QStringList facts = personFacts(*run_.snapshot()->world, run_.snapshot()->state, person);
        for (Index i = 0; i < values_.size(); ++i) {
            values_[i]->setText(facts[static_cast<qsizetype>(i)]);
        }
    }
}

}  // namespace earshot
