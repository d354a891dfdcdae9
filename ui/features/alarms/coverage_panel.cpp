#include "ui/features/alarms/coverage_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTextDocument>

#include "core/export/coverage_files.h"
#include "core/export/sound_json.h"
#include "core/project/file/catalogue_files.h"
#include "ui/forms/file_dialogs.h"
#include "ui/widgets/palette.h"
#include "ui/widgets/shown_units.h"

namespace earshot {
namespace {

constexpr int kMarginColumn = 4;

TableRow roomRow(const World& world, const RoomVerdict& verdict, const RoomRequirements& check,
                 const RoomAlertCounts& people) {
    const Vec3 at = toSceneCoordinates(world.building(), check.storey, verdict.worst_at);
    const std::optional<double> margin_db = verdict.marginDb();
    TableCell margin = decibelCell(margin_db ? std::optional(roundedDownDb(*margin_db)) : std::nullopt, true);
    // A room that fails for its tone or its strobe sorts with the others that fail.
    margin.number = verdict.passed ? margin_db.value_or(kInfinity) : std::min(margin_db.value_or(0), -1e-9);
    margin.text_colour = verdict.is_too_quiet ? kFailColour : 0;
    const QString note = toQt(faultsText(verdict));
    const QString result = (verdict.passed ? CoveragePanel::tr("✓ Pass") : CoveragePanel::tr("✗ Fail")) +
                           (note.isEmpty() ? "" : ": " + note);
    QString where = shownPlace(plan(at));
    if (verdict.is_worst_at_pillow) {
        where += check.is_checked_at_beds ? CoveragePanel::tr(", bedhead") : CoveragePanel::tr(", pillow height");
    }
    return {{toQt(check.id)},
            {toQt(world.building().storeys[check.storey].id)},
            decibelCell(verdict.required_dba),
            decibelCell(roundedDownDb(verdict.worst_dba)),
            margin,
            {.text = result, .text_colour = verdict.passed ? 0 : kFailColour},
            countCell(people.hear, people.people),
            countCell(people.wake, people.asleep),
            {where}};
}

}  // namespace

CoveragePanel::CoveragePanel(Document& document, const LiveCoverage& coverage, const LiveMap& map)
    : document_(document),
      coverage_(coverage),
      map_(map),
      suggestion_(document),
      suggest_(makeAction("suggest", tr("Su&ggest alarms"), Qt::CTRL | Qt::Key_G, this)),
      export_(new QAction(tr("Rooms and occupants…"), this)),
      table_(new DataTable({tr("Room"), tr("Storey"), tr("Needs (dBA)"), tr("Worst (dBA)"), tr("Margin (dB)"),
                            tr("Rules"), tr("Hear awake"), tr("Wake"), tr("Worst point")})) {
    export_->setObjectName("export-coverage");
    table_->setObjectName("rooms");
    table_->sortByColumn(kMarginColumn, Qt::AscendingOrder);
    table_->horizontalHeader()->setToolTip(
        tr("The levels, the margin and the rules are with every door shut.\nHear awake and Wake count the "
           "people who start there, with the doors as drawn."));
    auto* box = new QHBoxLayout(this);
    box->setContentsMargins(10, 0, 0, 0);
    box->addLayout(makeControls());
    auto* results = new QVBoxLayout;
    results->addWidget(makeAdvice());
    results->addWidget(table_, 1);
    box->addLayout(results, 1);

    connect(rules_, &QComboBox::activated, this, &CoveragePanel::chooseRules);
    connect(table_, &DataTable::chosen, this, &CoveragePanel::chooseRoom);
    connect(export_, &QAction::triggered, this, &CoveragePanel::exportTables);
    connect(suggest_, &QAction::triggered, this, [this] {
        suggestion_.isSearching()
            ? suggestion_.cancel()
            : suggestion_.start({extra_margin_->value(), cheapest_->isChecked(), loudspeakers_->isChecked(), false});
    });
    // The box follows the design when that becomes, or ceases to be, all speech.
    connect(&document, &Document::worldChanged, this, [this, &document, was_speech = false]() mutable {
        if (const bool is_speech = document.world() && isAllSpeech(*document.world());
            std::exchange(was_speech, is_speech) != is_speech) {
            loudspeakers_->setChecked(is_speech);
        }
    });
    connect(&suggestion_, &LiveSuggestion::progressed, this, [this](int percent) {
        progress_->setValue(std::max(percent, progress_->isHidden() ? 0 : progress_->value()));
        showAdvice();
        showVerdict();
    });
    connect(&suggestion_, &LiveSuggestion::finished, this, [this](const QString& outcome) {
        note_->setText(inShownUnits(outcome));
        showAdvice();
        showVerdict();
    });
    connect(&document.undoStack(), &QUndoStack::indexChanged, note_, &QLabel::clear);
    connect(&document, &Document::sceneChanged, this, &CoveragePanel::showAdvice);
    connect(&document, &Document::sceneChanged, this, &CoveragePanel::showRules);
    connect(&coverage, &LiveCoverage::changed, this, &CoveragePanel::showRooms);
    connect(&map, &LiveMap::changed, this, &CoveragePanel::showRooms);
    showRooms();
}

QLayout* CoveragePanel::makeControls() {
    rules_->setObjectName("rules");
    verdict_->setObjectName("coverage-verdict");
    note_->setObjectName("coverage-note");
    extra_margin_->setObjectName("spare");
    extra_margin_->setPrefix("+");
    extra_margin_->setValue(kDefaultDesignMarginDb);
    extra_margin_->setToolTip(tr("How far above what the rules require a suggestion aims"));
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);
    QPushButton* suggest = makeButton(tr("Suggest alarms"), "suggest-alarms",
                                      tr("Add as few devices as can be found that meet the rules (Ctrl+G)"));
    connect(suggest, &QPushButton::clicked, suggest_, &QAction::trigger);
    connect(suggest_, &QAction::changed, suggest, [this, suggest] {
        suggest->setEnabled(suggest_->isEnabled());
        suggest->setText(suggest_->iconText());
    });
    cheapest_->setObjectName("cheapest");
    cheapest_->setToolTip(tr("Suggest seeks the least price of the products, and not the fewest devices"));
    loudspeakers_->setObjectName("loudspeakers");
    loudspeakers_->setToolTip(tr("Suggest adds loudspeakers, for a voice alarm, in place of sounders"));
    verdict_->setWordWrap(true);
    return makeSideColumn(
        {rules_, verdict_, sideBySide({suggest, extra_margin_}), sideBySide({cheapest_, loudspeakers_}), progress_},
        *note_);
}

QWidget* CoveragePanel::makeAdvice() {
    QPushButton* change = change_signal_ =
        makeButton(tr("Change the signal throughout"), "change-signal",
                   tr("Give every sounder the recommended sound, and suggest again"));
    connect(change, &QPushButton::clicked, &suggestion_, &LiveSuggestion::applyAdvice);
    advice_->setObjectName("signal-advice");
    advice_->setWordWrap(true);
    auto* row = new QHBoxLayout(advice_row_);
    row->setContentsMargins(0, 6, 6, 0);
    row->addWidget(advice_, 1);
    row->addWidget(change);
    advice_row_->hide();
    return advice_row_;
}

void CoveragePanel::showAdvice() {
    const std::optional<SignalAdvice>& advice = suggestion_.advice();
    constexpr Index kMostShown = 3;
    const std::span<const SpeechAdvice> on_speech = suggestion_.speechAdvice();
    QStringList lines(advice ? 1 : 0, advice ? toQt(advice->reason) : QString());
    for (const SpeechAdvice& one : on_speech.first(std::min(on_speech.size(), kMostShown))) {
        lines << inShownUnits(toQt(one.text));
    }
    if (on_speech.size() > kMostShown) {
        lines << tr("No layout was found for %1 other rooms either.").arg(on_speech.size() - kMostShown);
    }
    advice_->setText(lines.join('\n'));
    change_signal_->setVisible(advice.has_value());
    advice_row_->setVisible(!lines.isEmpty());
}

void CoveragePanel::chooseRules(int index) {
    std::optional<RuleSet> rules;
    if (static_cast<Index>(index) < rule_sets_.size()) {
        rules = rule_sets_[static_cast<Index>(index)];
    } else if (const auto path = askFileToOpen(this, tr("Choose a rules file"), document_.path().parent_path(),
                                               tr("Rules (*.json)"))) {
        tryOrShowError(this, tr("The rules were not read."), [&] { rules = loadRules(*path); });
    }
    if (rules) {
        document_.edit(tr("Change rules"), [&](Scene& scene) { useRules(scene, rules.value_or(RuleSet{})); });
    }
    showRules();
}

void CoveragePanel::chooseRoom(Index room) {
    const CoverageAssessment* assessment = coverage_.assessment().get();
    if (assessment != nullptr && assessment->coverage && room != kNone) {
        const Building& building = assessment->world->building();
        const Index storey = assessment->coverage->check(room).storey;
        emit roomChosen({storey, toSceneCoordinates(building, storey, assessment->coverage->rooms[room].worst_at)});
    }
}

void CoveragePanel::exportTables() {
    const std::shared_ptr<const CoverageAssessment> assessment = coverage_.assessment();
    const std::shared_ptr<const Audibility> audibility = map_.audibility();
    const auto folder = askFolderFor(this, document_, ResultSet::Coverage);
    if (const std::optional<Coverage>& judged = assessment->coverage; folder && judged) {
        const Coverage& coverage = *judged;
        const std::filesystem::path& path = *folder;
        tryOrShowError(this, tr("The tables were not exported."),
                       [&] { writeCoverageFiles(*assessment->world, coverage, audibility->alerted, path); });
    }
}

void CoveragePanel::showRules() {
    Catalogue catalogue = document_.catalogue();
    const RuleSet* current = findRules(catalogue, document_.scene().settings.rules);
    const std::string name = current != nullptr ? current->fullName() : "";
    rule_sets_ = std::move(catalogue.rules);
    std::ranges::sort(rule_sets_, {}, [](const RuleSet& rules) { return std::tie(rules.id, rules.edition); });
    QStringList titles;
    Index chosen = kNone;
    for (const RuleSet& rules : rule_sets_) {
        chosen = rules.fullName() == name ? static_cast<Index>(titles.size()) : chosen;
        titles << toQt(rules.title.empty() ? rules.fullName() : rules.title);
    }
    setItems(*rules_, titles << tr("From a file…"), chosen);
}

void CoveragePanel::showVerdict() {
    const CoverageAssessment* assessment = coverage_.assessment().get();
    const Coverage* coverage = assessment != nullptr && assessment->coverage ? &*assessment->coverage : nullptr;
    if (coverage != nullptr) {
        QString count = coverage->failing() == 0
                            ? tr("All %1 rooms pass").arg(coverage->rooms.size())
                            : tr("%1 of %2 rooms fail").arg(coverage->failing()).arg(coverage->rooms.size());
        if (!coverage->signal_faults.empty()) {
            count = tr("The signal fails the rules: see Problems.\n%1").arg(count);
        }
        QStringList faults;
        std::ranges::transform(coverage->signal_faults, std::back_inserter(faults), toQt);
        verdict_->setToolTip(faults.isEmpty() ? QString()
                                              : Qt::convertFromPlainText(faults.join('\n'), Qt::WhiteSpaceNormal));
        verdict_->setText(count + '\n' +
                          (coverage_.isCurrent() ? tr("with every door shut") : tr("in a draft; refining…")));
    } else {
        verdict_->setText(assessment != nullptr ? assessment->failure_reason : "\n");
    }
    suggest_->setText(suggestion_.isSearching() ? tr("Stop suggesting") : tr("Su&ggest alarms"));
    suggest_->setEnabled(suggestion_.isSearching() || coverage != nullptr);
    progress_->setVisible(suggestion_.isSearching());
    export_->setEnabled(coverage != nullptr && coverage_.isCurrent() && map_.isCurrent());
}

void CoveragePanel::showRooms() {
    showVerdict();
    const CoverageAssessment* assessment = coverage_.assessment().get();
    std::vector<TableRow> rows;
    if (assessment != nullptr && assessment->coverage) {
        const Coverage& coverage = *assessment->coverage;
        const std::vector<RoomAlertCounts> people = map_.peopleIn(*assessment->world, coverage);
        for (Index room = 0; room < coverage.rooms.size(); ++room) {
            rows.push_back(
                roomRow(*assessment->world, coverage.rooms[room], coverage.checklist->rooms[room], people[room]));
        }
    }
    table_->setRows(std::move(rows));
}

}  // namespace earshot
