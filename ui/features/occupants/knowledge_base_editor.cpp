#include "ui/features/occupants/knowledge_base_editor.h"

#include <QHeaderView>
#include <QVBoxLayout>

#include "core/base/unicode.h"
#include "core/project/catalogue_use.h"
#include "ui/widgets/shown_units.h"

namespace earshot {

KnowledgeBaseEditor::KnowledgeBaseEditor(Document& document) : document_(document) {
    kinds_->setObjectName("kinds");
    kinds_->setPlaceholderText(tr("None"));
    name_->setObjectName("kind-name");
    name_->setAccessibleName(tr("Name"));
    dangerous_->setObjectName("dangerous");
    cues_->setObjectName("cues");
    cues_->setMinimumHeight(150);
    cues_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    note_->setWordWrap(true);
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins({});
    box->addWidget(sideBySide({kinds_, add_, forget_}));
    box->addWidget(sideBySide({name_, dangerous_}));
    box->addWidget(cues_);
    box->addWidget(sideBySide({add_cue_, remove_cue_}));
    box->addWidget(note_);

    connect(kinds_, &QComboBox::activated, this, [this](int index) {
        kind_ = knownKinds().at(static_cast<Index>(index)).id;
        showKnownKinds();
    });
    connect(add_, &QPushButton::clicked, this, &KnowledgeBaseEditor::addKind);
    connect(forget_, &QPushButton::clicked, this, &KnowledgeBaseEditor::forgetKind);
    connect(name_, &QLineEdit::editingFinished, this, &KnowledgeBaseEditor::rename);
    connect(dangerous_, &QCheckBox::clicked, this, [this](bool is_on) {
        changeKind(tr("Change danger"), [is_on](EventKind& kind) { assign(kind, &EventKind::dangerous, is_on); });
    });
    connect(cues_, &DataTable::edited, this, &KnowledgeBaseEditor::editCue);
    connect(add_cue_, &QPushButton::clicked, this, [this] {
        changeKind(tr("Add cue"), [](EventKind& kind) {
            kind.cues.push_back({.type = "cue-" + std::to_string(kind.cues.size() + 1)});
        });
    });
    connect(remove_cue_, &QPushButton::clicked, this, [this] {
        changeKind(tr("Remove cue"), [row = cues_->selectedRow()](EventKind& kind) {
            kind.cues.erase(kind.cues.begin() + static_cast<std::ptrdiff_t>(std::min(row, kind.cues.size() - 1)));
        });
    });
    connect(&document, &Document::selectionChanged, this, &KnowledgeBaseEditor::showKnownKinds);
    connect(&document, &Document::sceneChanged, this, &KnowledgeBaseEditor::showKnownKinds);
    showKnownKinds();
}

std::vector<EventKind> KnowledgeBaseEditor::knownKinds() const {
    const Index group = selectedGroup();
    return group != kNone ? eventsKnownTo(document_.scene().groups[group], document_.catalogue())
                          : std::vector<EventKind>();
}

void KnowledgeBaseEditor::showKnownKinds() {
    const std::vector<EventKind> all = knownKinds();
    const Index chosen = indexOf(all, kind_) == kNone && !all.empty() ? 0 : indexOf(all, kind_);
    const EventKind kind = chosen != kNone ? all[chosen] : EventKind{};
    const bool is_own = chosen != kNone && indexOf(document_.scene().groups[selectedGroup()].beliefs, kind.id) != kNone;
    kind_ = kind.id;
    setItems(*kinds_, idsOf(all), chosen);
    name_->setText(toQt(kind.id));
    dangerous_->setChecked(kind.dangerous);
    std::vector<TableRow> rows;
    rows.reserve(kind.cues.size());
    for (const EventCue& cue : kind.cues) {
        rows.push_back({{.text = toQt(nameOf(cue.sense)), .is_editable = true},
                        {.text = toQt(cue.type), .is_editable = true},
                        {QString::number(cue.least), cue.least, 0, true},
                        {QString::number(cue.most), cue.most, 0, true}});
    }
    cues_->setRows(std::move(rows));
    cues_->horizontalHeader()->resizeSections(QHeaderView::Stretch);
    for (QWidget* widget : std::initializer_list<QWidget*>{forget_, name_, dangerous_, add_cue_}) {
        widget->setEnabled(chosen != kNone);
    }
    add_->setEnabled(selectedGroup() != kNone);
    remove_cue_->setEnabled(kind.cues.size() > 1);
    note_->setText(is_own ? tr("This group's own belief. A range of 0 to 0 fits any intensity.")
                          : tr("From the catalogue. An edit changes it for this group alone."));
}

void KnowledgeBaseEditor::changeKind(const QString& text, const std::function<void(EventKind&)>& apply) {
    const std::vector<EventKind> all = knownKinds();
    if (const Index chosen = indexOf(all, kind_); chosen != kNone) {
        document_.edit(text, [&](Scene& scene) {
            Group& group = scene.groups[selectedGroup()];
            const Index own = indexOf(group.beliefs, kind_);
            EventKind& kind = own != kNone ? group.beliefs[own] : group.beliefs.emplace_back(all[chosen]);
            kind.source = own != kNone ? kind.source : "";
            apply(kind);
            if (kind.id != kind_) {
                std::erase(group.knows, std::exchange(kind_, kind.id));
            }
        });
    }
}

void KnowledgeBaseEditor::addKind() {
    kind_ = unusedId(knownKinds(), "event");
    document_.edit(tr("Add event kind"), [this](Scene& scene) {
        scene.groups[selectedGroup()].beliefs.push_back(
            {.id = kind_, .cues = {{.sense = SenseChannel::Hearing, .type = std::string(kAlarmType)}}});
    });
}

void KnowledgeBaseEditor::forgetKind() {
    document_.edit(tr("Forget event kind"), [this](Scene& scene) {
        std::erase(scene.groups[selectedGroup()].knows, kind_);
        std::erase_if(scene.groups[selectedGroup()].beliefs,
                      [this](const EventKind& kind) { return kind.id == kind_; });
    });
}

void KnowledgeBaseEditor::rename() {
    const std::string id = normalisedText(name_->text().trimmed().toStdString());
    if (!id.empty() && indexOf(knownKinds(), id) == kNone) {
        changeKind(tr("Change name"), [&id](EventKind& kind) { assign(kind, &EventKind::id, id); });
    }
    showKnownKinds();
}

void KnowledgeBaseEditor::editCue(Index row, int column, const QString& text) {
    const std::string word = normalisedText(text.trimmed().toStdString());
    const auto& senses = Names<SenseChannel>::kNames;
    const auto sense =
        static_cast<Index>(std::ranges::find(senses, text.trimmed().toLower().toStdString()) - senses.begin());
    const double number = typedNumber(text).value_or(-1);
    const std::array is_valid{sense < senses.size(), !word.empty(), kIntensityRange.holds(number)};
    if (const auto rule = static_cast<Index>(std::min(column, 2)); !is_valid[rule]) {
        note_->setText(std::array{tr("A sense is sight, hearing or smell."), tr("A type may not be empty."),
                                  tr("An intensity is from 0 to 1000.")}[rule]);
        return;
    }
    changeKind(tr("Change cue"), [&](EventKind& kind) {
        EventCue& cue = kind.cues.at(row);
        if (column == 0) {
            assign(cue, &EventCue::sense, static_cast<SenseChannel>(sense));
        } else if (column == 1) {
            assign(cue, &EventCue::type, word);
        } else {
            // The other end gives way, so that a range can be typed in either order.
            assign(cue, &EventCue::least, column == 2 ? number : std::min(cue.least, number));
            assign(cue, &EventCue::most, column == 2 ? std::max(cue.most, number) : number);
        }
    });
}

}  // namespace earshot
