#include "ui/features/project/filter_actions.h"

#include "core/import/underlays.h"
#include "ui/widgets/controls.h"

namespace earshot {

void addFilterActions(Document& document, QMenu& menu) {
    QAction* model = makeAction("architects-model", QObject::tr("Architect's &model"), {}, &menu);
    model->setCheckable(true);
    model->setStatusTip(QObject::tr("Draw the imported IFC or mesh model in place of the scene's own walls"));
    QObject::connect(model, &QAction::triggered, &document, [&document](bool is_on) {
        document.setFilter({.hidden = document.filter().hidden, .shows_models = is_on});
    });
    QAction* show_all = makeAction("show-hidden", QObject::tr("Show what is &hidden"), {}, &menu);
    show_all->setStatusTip(QObject::tr("Show each kind of thing that is switched off in the project tree"));
    QObject::connect(show_all, &QAction::triggered, &document,
                     [&document] { document.setFilter({.shows_models = document.filter().shows_models}); });
    const auto show_state = [&document, model, show_all] {
        model->setEnabled(std::ranges::any_of(document.scene().underlays, isModelUnderlay));
        model->setChecked(document.filter().shows_models);
        show_all->setEnabled(!document.filter().hidden.empty());
    };
    for (const auto signal : {&Document::sceneChanged, &Document::filterChanged}) {
        QObject::connect(&document, signal, model, show_state);
    }
    show_state();
    menu.addSeparator();
    menu.addActions({model, show_all});
}

}  // namespace earshot
