#include "ui/shell/viewpoints/viewpoint_actions.h"

#include <utility>

#include "core/project/editing/names.h"
#include "ui/document/selection_edits.h"
#include "ui/shell/command_search.h"
#include "ui/widgets/controls.h"

namespace earshot {

ViewpointActions::ViewpointActions(Document& document, BuildingView& view, QMenu& view_menu)
    : QObject(&view), document_(document), view_(view), menu_(view_menu.addMenu(tr("&Viewpoints"))) {
    menu_->menuAction()->setObjectName("viewpoints");
    const auto add = [this](const QString& name, const QString& text, const QKeySequence& key, const QString& tip,
                            const std::function<void()>& run) {
        QAction* action = makeAction(name, text, key, this);
        action->setStatusTip(tip);
        connect(action, &QAction::triggered, this, run);
        menu_->addAction(action);
        return action;
    };
    auto* player = new TourPlayer(document, view);
    save_ = add("save-viewpoint", tr("&Save viewpoint"), Qt::CTRL | Qt::Key_B,
                tr("Keep the camera, the storeys and the section plane in the project"), [this] { save(); });
    tour_ = add("play-tour", tr("Play the &tour"), Qt::CTRL | Qt::Key_T,
                tr("Fly through the viewpoints in order. A click or Esc stops it"), [player] { player->play(); });
    menu_->addSeparator();
    update_ = add("update-viewpoint", tr("&Update viewpoint"), {}, tr("Give the selected viewpoint the present view"),
                  [this] { update(); });
    earlier_ = add("viewpoint-earlier", tr("Move &earlier in the tour"), {},
                   tr("Swap the selected viewpoint with the one before it"), [this] { move(-1); });
    later_ = add("viewpoint-later", tr("Move &later in the tour"), {},
                 tr("Swap the selected viewpoint with the one after it"), [this] { move(1); });
    delete_ = add("delete-viewpoint", tr("&Delete viewpoint"), {}, tr("Delete the selected viewpoint"),
                  [this] { removeSelection(document_); });
    menu_->addSeparator();

    connect(&document, &Document::sceneChanged, this, &ViewpointActions::listViewpoints);
    connect(&document, &Document::selectionChanged, this, &ViewpointActions::enableActions);
    connect(&view, &BuildingView::optionsChanged, this, &ViewpointActions::enableActions);
    enableActions();
}

void ViewpointActions::save() {
    document_.editAndSelect(tr("Save viewpoint"), [this](Scene& scene) {
        std::vector<Viewpoint> all = scene.viewpoints;
        all.push_back(view_.viewpoint());
        all.back().id = unusedName(scene, ItemKind::Viewpoint, "viewpoint-1");
        assign(scene, &Scene::viewpoints, all);
        return Items{{ItemKind::Viewpoint, all.size() - 1}};
    });
}

void ViewpointActions::update() {
    document_.edit(tr("Update viewpoint"), [this](Scene& scene) {
        Viewpoint& saved = scene.viewpoints.at(document_.selectedIndex(ItemKind::Viewpoint));
        Viewpoint present = view_.viewpoint();
        present.id = saved.id;
        saved = present;
    });
}

void ViewpointActions::move(int step) {
    const Index from = document_.selectedIndex(ItemKind::Viewpoint);
    const Index to = step < 0 ? from - 1 : from + 1;
    document_.editAndSelect(tr("Move viewpoint"), [from, to](Scene& scene) {
        std::swap(scene.viewpoints.at(from), scene.viewpoints.at(to));
        return Items{{ItemKind::Viewpoint, to}};
    });
}

void ViewpointActions::enableActions() {
    const Index count = view_.viewpoints().size();
    const Index selected = document_.selectedIndex(ItemKind::Viewpoint);
    save_->setEnabled(view_.canUseViewpoints());
    tour_->setEnabled(count > 1);
    update_->setEnabled(selected != kNone && view_.canUseViewpoints());
    earlier_->setEnabled(selected != kNone && selected > 0);
    later_->setEnabled(selected != kNone && selected + 1 < count);
    delete_->setEnabled(selected != kNone);
}

void ViewpointActions::listViewpoints() {
    const Index count = view_.viewpoints().size();
    while (std::cmp_greater(listed_.size(), count)) {
        delete listed_.takeLast();
    }
    for (Index i = 0; i < count; ++i) {
        const Item item{ItemKind::Viewpoint, i};
        if (std::cmp_equal(i, listed_.size())) {
            listed_ << menu_->addAction(icon("viewpoint"), {}, this, [this, item] {
                document_.select({item});
                view_.showViewpoint(view_.viewpoints().at(item.index));
            });
            leaveOutOfSearch(*listed_.back());
        }
        // An ampersand would mark a mnemonic.
        listed_[static_cast<qsizetype>(i)]->setText(toQt(nameOf(document_.scene(), item)).replace('&', "&&"));
    }
    enableActions();
}

}  // namespace earshot
