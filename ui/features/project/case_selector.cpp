#include "ui/features/project/case_selector.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>

#include "core/base/unicode.h"
#include "core/project/catalogue_use.h"
#include "ui/forms/file_dialogs.h"
#include "ui/widgets/charts/chart_data.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form_dialog.h"

namespace earshot {

CaseSelector::CaseSelector(Document& document, const VariantKind& kind)
    : document_(document), kind_(kind), choice_(makeChoice()) {
    const QString name = toQt(kind.name);
    choice_->setObjectName(name);
    choice_->setAccessibleName(capitalised(name));
    choice_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    choice_->setFixedWidth(170);
    choice_->setToolTip(kind.scope == Scope::Design
                            ? tr("Edits to alarms, detectors, call points, signs and readings go to this design.")
                            : tr("Edits to occupants, fires, door states and settings go to this scenario."));
    auto* more = new QToolButton;
    auto* menu = new QMenu(more);
    more->setObjectName(name + "-menu");
    more->setText("…");
    more->setToolTip(tr("Add, rename or delete a %1").arg(name));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(menu);
    menu->addAction(tr("&New %1, like this one…").arg(name), this, &CaseSelector::addCopy)
        ->setObjectName("new-" + name);
    not_for_base_ = {menu->addAction(tr("&Rename…"), this, &CaseSelector::renameShown),
                     menu->addAction(tr("&Delete"), this, &CaseSelector::deleteShown)};
    not_for_base_[0]->setObjectName("rename-" + name);
    not_for_base_[1]->setObjectName("delete-" + name);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(makeLabel(capitalised(name)));
    row->addWidget(choice_);
    row->addWidget(more);
    connect(choice_, &QComboBox::activated, this, [this](int index) {
        CaseId case_id = document_.scene().case_id;
        case_id.*kind_.selected = variantIds(document_.project(), kind_).at(static_cast<Index>(index));
        document_.showCase(case_id);
    });
    connect(&document, &Document::projectChanged, this, &CaseSelector::showProject);
    showProject();
}

std::optional<std::string> CaseSelector::askForName(const QString& title, const std::string& suggested) {
    FormDialog dialog(this, title);
    auto* name = new QLineEdit(toQt(suggested));
    name->selectAll();
    dialog.add(tr("Name"), "case-name", name);
    return dialog.ask() ? std::optional(normalisedText(name->text().trimmed().toStdString())) : std::nullopt;
}

void CaseSelector::addCopy() {
    const QString text = tr("New %1").arg(toQt(kind_.name));
    if (const std::optional<std::string> id = askForName(text, unusedId(document_.project().*kind_.list, kind_.name))) {
        tryOrShowError(this, tr("Nothing was added."), [&] {
            document_.editProject(text, [&](Project& project, CaseId& shown) {
                addVariant(project, kind_, *id, shownId());
                shown.*kind_.selected = *id;
            });
        });
    }
}

void CaseSelector::renameShown() {
    const QString text = tr("Rename %1").arg(toQt(kind_.name));
    if (const std::optional<std::string> id = askForName(text, shownId())) {
        tryOrShowError(this, tr("It was not renamed."), [&] {
            document_.editProject(text, [&](Project& project, CaseId& shown) {
                renameVariant(project, kind_, shownId(), *id);
                shown.*kind_.selected = *id;
            });
        });
    }
}

void CaseSelector::deleteShown() {
    document_.editProject(tr("Delete %1").arg(toQt(kind_.name)), [this](Project& project, CaseId& shown) {
        std::vector<Variant>& variants = project.*kind_.list;
        variants.erase(std::ranges::find(variants, shownId(), &Variant::id));
        shown.*kind_.selected = kBaseId;
    });
}

void CaseSelector::showProject() {
    const std::vector<std::string> ids = variantIds(document_.project(), kind_);
    QStringList names;
    std::ranges::transform(ids, std::back_inserter(names), toQt);
    setItems(*choice_, names, static_cast<Index>(std::ranges::find(ids, shownId()) - ids.begin()));
    setEnabled(document_.isOpen());
    for (QAction* action : not_for_base_) {
        action->setEnabled(shownId() != kBaseId);
    }
}

}  // namespace earshot
