#include "ui/features/study/options_editor.h"

#include <QBoxLayout>
#include <QSettings>

#include "core/assessment/study/option_presets.h"
#include "core/base/unicode.h"
#include "ui/forms/file_dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/preferences.h"

namespace earshot {

namespace {

QString optionsSetting(const std::filesystem::path& scene) {
    return Preferences::keyFor("study-options", scene);
}

}  // namespace

OptionsEditor::OptionsEditor(Document& document)
    : document_(document), remove_(makeButton(tr("Remove"), "remove-option")) {
    QPushButton* more = makeButton(tr("Add an option"), "add-option", tr("A design to run on the same seeds"));
    auto* menu = new QMenu(more);
    more->setMenu(menu);
    list_->setObjectName("study-options");
    list_->setAccessibleName(tr("Design options"));
    list_->setMinimumHeight(56);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    name_->setObjectName("option-name");
    name_->setPlaceholderText(tr("Name"));
    changes_->setObjectName("option-changes");
    changes_->setPlaceholderText(tr("KEY=VALUE; KEY=VALUE"));
    changes_->setToolTip(
        tr("Any keys of the scene file, such as settings.alarm_delay_s=30; rooms.hall.ambient_dba=70"));
    changes_->setTabChangesFocus(true);
    changes_->setFixedHeight(4 * fontMetrics().height());
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins({});
    box->addWidget(sideBySide({more, remove_}));
    box->addWidget(list_, 1);
    box->addWidget(name_);
    box->addWidget(changes_);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    connect(list_, &QListWidget::currentRowChanged, this, &OptionsEditor::showChosen);
    connect(name_, &QLineEdit::textEdited, this, &OptionsEditor::applyEdits);
    connect(changes_, &QPlainTextEdit::textChanged, this, &OptionsEditor::applyEdits);
    connect(remove_, &QPushButton::clicked, this, [this] {
        std::vector<DesignOption> kept = options();
        kept.erase(kept.begin() + list_->currentRow());
        setOptions(std::move(kept));
    });
    connect(&document, &Document::projectChanged, this, &OptionsEditor::showOptions);
    connect(&document, &Document::opened, this, &OptionsEditor::migrateFromSettings);
    connect(&document, &Document::saved, this, &OptionsEditor::forgetMigratedSettings);
    showChosen();
}

void OptionsEditor::fillMenu(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const auto offer = [this](QMenu& in, QString text, const DesignOption& option) {
        QAction* action = in.addAction(text.replace('&', "&&"), this, [this, option] { add(option); });
        action->setObjectName("option-" + toQt(option.name));
        return action;
    };
    offer(menu, tr("520 Hz square wave from every alarm"),
          {"520 Hz", R"(alarms.*.sound={"tone_hz": 520, "wave": "square", "pattern": "temporal-3"})"});
    offer(menu, tr("3.1 kHz from every alarm"),
          {"3.1 kHz", R"(alarms.*.sound={"tone_hz": 3100, "pattern": "temporal-3"})"});
    offer(menu, tr("Day: everyone is awake"), {"day", "groups.*.asleep=false"});
    for (const auto& [text, option] :
         {std::pair(tr("Night: everyone but staff is asleep"), nightOption(document_.scene())),
          {tr("An older population"), olderOption(document_.scene())}}) {
        offer(menu, text, option)->setEnabled(!option.changes.empty());
    }
    offer(menu, tr("Nobody warns another"), {"no warnings", "settings.word_of_mouth=false"});
    QMenu* groups = menu.addMenu(tr("One group alone"));
    for (const Group& kept : document_.scene().groups) {
        QStringList changes;
        for (const Group& other : document_.scene().groups) {
            if (&other != &kept) {
                changes << toQt("groups." + other.id + "=null");
            }
        }
        offer(*groups, toQt(kept.id), {kept.id + " alone", changes.join("; ").toStdString()});
    }
    groups->setEnabled(document_.scene().groups.size() > 1);
    QMenu* exits = menu.addMenu(tr("A blocked exit"));
    for (const DesignOption& option : blockedExitOptions(document_.scene())) {
        offer(*exits, toQt(option.name), option);
    }
    exits->setEnabled(!exits->isEmpty());
    menu.addSeparator();
    offer(menu, tr("Changes of your own"), {"option", ""});
    menu.addAction(tr("Vary one value…"), this, &OptionsEditor::askForSweep)->setObjectName("option-sweep");
    menu.addAction(tr("Another scene file…"), this, &OptionsEditor::askForScene)->setObjectName("option-scene");
}

void OptionsEditor::add(DesignOption option) {
    std::ranges::replace(option.name, ':', ' ');
    const std::string stem = option.name;
    for (int number = 2; std::ranges::count(options(), option.name, &DesignOption::name) > 0; ++number) {
        option.name = stem + ' ' + std::to_string(number);
    }
    std::vector<DesignOption> more = options();
    more.push_back(option);
    setOptions(std::move(more));
    if (option.changes.empty()) {
        changes_->setFocus();
    }
}

void OptionsEditor::askForSweep() {
    FormDialog dialog(this, tr("Vary one value"));
    QComboBox* key = makeChoice({"settings.alarm_delay_s", "settings.detection_s", "alarms.*.level_dba",
                                 "groups.*.pre_movement_s", "groups.*.count", "rooms.*.ambient_dba", "fires.*.growth"});
    key->setEditable(true);
    auto* values = new QLineEdit;
    values->setPlaceholderText("30, 60, 120");
    dialog.add(tr("Key"), "sweep-key", key);
    dialog.add(tr("Values"), "sweep-values", values);
    if (dialog.ask()) {
        tryOrShowError(this, tr("No option was added."), [&] {
            for (const DesignOption& option : parseSweep((key->currentText() + '=' + values->text()).toStdString())) {
                add(option);
            }
        });
    }
}

void OptionsEditor::askForScene() {
    const std::filesystem::path folder = document_.path().parent_path();
    if (const auto path = askFileToOpen(this, tr("Compare with another scene"), folder, tr("Scenes (*.json)"))) {
        add({path->stem().string(), (folder.empty() ? *path : path->lexically_proximate(folder)).string()});
    }
}

void OptionsEditor::setOptions(std::vector<DesignOption> options) {
    document_.editProject(tr("Change the options"),
                          [&options](Project& project, CaseId& /*shown*/) { project.options = std::move(options); });
}

void OptionsEditor::showOptions() {
    if (shown_ == options()) {
        return;
    }
    const int row = shown_.size() == options().size() ? list_->currentRow() : static_cast<int>(options().size()) - 1;
    shown_ = options();
    {
        const QSignalBlocker blocker(list_);
        list_->clear();
        for (const DesignOption& option : shown_) {
            list_->addItem(toQt(option.name));
        }
        list_->setCurrentRow(row);
    }
    showChosen();
}

void OptionsEditor::showChosen() {
    const int row = list_->currentRow();
    const DesignOption chosen = row < 0 ? DesignOption() : shown_[static_cast<Index>(row)];
    const QSignalBlocker blocker(changes_);
    name_->setText(toQt(chosen.name));
    changes_->setPlainText(toQt(chosen.changes));
    for (QWidget* widget : std::initializer_list<QWidget*>{name_, changes_, remove_}) {
        widget->setEnabled(row >= 0);
    }
}

void OptionsEditor::applyEdits() {
    if (const int row = list_->currentRow(); row >= 0) {
        DesignOption& option = shown_[static_cast<Index>(row)];
        assign(option, &DesignOption::name, normalisedText(name_->text().trimmed().toStdString()));
        assign(option, &DesignOption::changes, changes_->toPlainText().trimmed().toStdString());
        list_->currentItem()->setText(name_->text());
        document_.editProjectInGesture(tr("Change an option"),
                                       [this](Project& project, CaseId& /*shown*/) { project.options = shown_; });
    }
}

void OptionsEditor::migrateFromSettings() {
    const QStringList texts = Preferences::store().value(optionsSetting(document_.path())).toStringList();
    std::vector<DesignOption> remembered;
    for (qsizetype i = 0; i + 1 < texts.size(); i += 2) {
        remembered.push_back({texts[i].toStdString(), texts[i + 1].toStdString()});
    }
    migrated_ = options().empty() && !remembered.empty() ? document_.path() : "";
    if (!migrated_.empty()) {
        setOptions(std::move(remembered));
    }
}

void OptionsEditor::forgetMigratedSettings() {
    if (!migrated_.empty() && migrated_ == document_.path()) {
        Preferences::store().remove(optionsSetting(std::exchange(migrated_, {})));
    }
}

}  // namespace earshot
