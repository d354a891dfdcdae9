#include "tests/ui/fidgeting.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QTabWidget>
#include <QTest>

#include "tests/support/scenes.h"

namespace earshot::test {
namespace {

int below(qsizetype count, std::mt19937& random) {
    return static_cast<int>(random() % static_cast<Index>(std::max<qsizetype>(count, 1)));
}

template <class T>
T anyOf(const QList<T>& all, std::mt19937& random) {
    return all.value(below(all.size(), random));
}

QPoint anyPointIn(QSize size_px, std::mt19937& random) {
    return {below(size_px.width(), random), below(size_px.height(), random)};
}

QList<QAction*> entriesOf(const QList<QAction*>& actions) {
    QList<QAction*> entries;
    for (QAction* action : actions) {
        if (action->isVisible() && action->isEnabled() && !action->isSeparator()) {
            entries << (action->menu() != nullptr ? entriesOf(action->menu()->actions()) : QList{action});
        }
    }
    return entries;
}

bool isControl(const QWidget* widget) {
    const bool is_part = qobject_cast<QAbstractSpinBox*>(widget->parent()) != nullptr ||
                         widget->inherits("QScrollBar") || widget->inherits("QDockWidgetTitleButton");
    const bool is_painted =
        widget->children().isEmpty() && !QByteArray(widget->metaObject()->className()).startsWith('Q');
    return widget->isEnabled() && !is_part &&
           (is_painted || std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QAbstractSpinBox",
                                                         "QAbstractSlider", "QAbstractItemView", "QLineEdit"},
                                              [widget](const char* kind) { return widget->inherits(kind); }));
}

void work(QWidget& widget, std::mt19937& random) {
    if (auto* button = qobject_cast<QAbstractButton*>(&widget)) {
        button->click();
    } else if (auto* choice = qobject_cast<QComboBox*>(&widget)) {
        QTest::keyClick(choice, anyOf<Qt::Key>({Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_End}, random));
    } else if (auto* number = qobject_cast<QDoubleSpinBox*>(&widget)) {
        number->setValue(number->value() * anyOf<double>({0, 0.5, 1, 2, -1}, random) + number->singleStep());
    } else if (auto* slider = qobject_cast<QAbstractSlider*>(&widget)) {
        QTest::keyClick(slider, anyOf<Qt::Key>({Qt::Key_Home, Qt::Key_PageDown, Qt::Key_PageUp}, random));
    } else if (auto* line = qobject_cast<QLineEdit*>(&widget)) {
        line->setText(anyOf<QString>({"", "7", "<b>Tür", "hall"}, random));
        QTest::keyClick(line, Qt::Key_Return);
    } else {
        const auto* list = qobject_cast<QAbstractItemView*>(&widget);
        QWidget* surface = list != nullptr ? list->viewport() : &widget;
        QTest::mouseClick(surface, Qt::LeftButton, {}, anyPointIn(surface->size(), random));
    }
}

}  // namespace

void fidgetInPlan(User& user, std::mt19937& random) {
    PlanView& plan = user.window().plan();
    const auto somewhere = [&] {
        const Items items = itemsOn(user.scene(), plan.storey());
        const Ring own = items.empty() ? Ring() : pointsOf(user.scene(), items[random() % items.size()]);
        const Vec2 loose{uniform(random, -1, 14), uniform(random, -1, 9)};
        const bool is_loose = own.empty() || random() % 3 == 0;
        const double share = 0.5 * static_cast<double>(random() % 2);
        return plan.pixelOf(is_loose ? loose : edgeOf(own, random() % own.size()).at(share)).toPoint();
    };
    const auto one_of = [&random](const QString& words) { return anyOf(words.split(' '), random); };
    const Index way = random() % 12;
    if (way < 2) {
        user.find<QAction>(one_of("select select select select rectangle polygon wall door exit stair alarm smoke"))
            .trigger();
    } else if (way < 4) {
        user.find<QAction>(one_of("delete cut copy paste paste-in-place duplicate turn-left flip-across flip-over "
                                  "join add-storey copy-storey raise-storey lower-storey remove-storey storey-above "
                                  "storey-below escape select-all"))
            .trigger();
    } else if (way == 4) {
        auto& library = user.find<QListWidget>("library");
        if (QListWidgetItem* entry = library.item(below(library.count(), random))) {
            emit library.itemClicked(entry);
        }
    } else if (way == 5) {
        QTest::mouseDClick(&plan, Qt::LeftButton, {}, somewhere());
        QTest::keyClick(&plan, Qt::Key_Left);
    } else {
        QPoint at_px = somewhere();
        QTest::mousePress(&plan, Qt::LeftButton, {}, at_px);
        for (Index moves = random() % 3; moves > 0; --moves) {
            at_px = somewhere();
            QTest::mouseMove(&plan, at_px);
        }
        QTest::mouseRelease(&plan, Qt::LeftButton, random() % 4 == 0 ? Qt::ShiftModifier : Qt::NoModifier, at_px);
    }
}

void fidgetInView(User& user, std::mt19937& random) {
    BuildingView& view = user.window().view();
    if (view.surface() == nullptr || !view.isVisible()) {
        return;
    }
    QList<std::optional<QPointF>> things_px;
    for (Index storey = 0; storey < user.scene().storeys.size(); ++storey) {
        for (const Door& door : user.scene().storeys[storey].doors) {
            things_px << view.pixelOf(storey, raised((door.from + door.to) / 2, 0.5));
        }
    }
    for (const Alarm& alarm : user.scene().alarms) {
        const Index storey = user.scene().findStorey(alarm.storey);
        things_px << (storey != kNone ? view.pixelOf(storey, raised(alarm.at, alarm.height_m)) : std::nullopt);
    }
    const std::optional<QPointF> thing_px = random() % 2 == 0 ? anyOf(things_px, random) : std::nullopt;
    QPoint at_px =
        thing_px && view.rect().contains(thing_px->toPoint()) ? thing_px->toPoint() : anyPointIn(view.size(), random);
    QTest::mousePress(view.surface(), Qt::LeftButton, {}, at_px);
    if (random() % 3 == 0) {
        at_px += anyPointIn({80, 80}, random) - QPoint(40, 40);
        QTest::mouseMove(view.surface(), at_px);
        // The keys still work in the middle of a drag.
        if (random() % 4 == 0) {
            fidgetWithMenus(user, random);
        }
    }
    QTest::mouseRelease(view.surface(), Qt::LeftButton, {}, at_px);
}

void fidgetWithPanels(User& user, std::mt19937& random) {
    QList<QDockWidget*> docks = user.window().workspaces().docks();
    docks.removeIf([](const QDockWidget* dock) { return dock->isHidden(); });
    QDockWidget* dock = anyOf(docks, random);
    if (dock == nullptr) {
        return;
    }
    dock->raise();
    if (const Items items = itemsOf(user.scene());
        dock->objectName() == "Inspector" && !items.empty() && random() % 3 == 0) {
        user.window().document().select({items[random() % items.size()]});
    } else if (auto* results = qobject_cast<QTabWidget*>(dock->widget())) {
        results->setCurrentIndex(below(results->count(), random));
    }
    QCoreApplication::processEvents();
    QList<QWidget*> controls = dock->findChildren<QWidget*>();
    controls.removeIf([dock](const QWidget* widget) { return !widget->isVisibleTo(dock) || !isControl(widget); });
    if (QWidget* control = anyOf(controls, random)) {
        work(*control, random);
    }
}

void fidgetWithMenus(User& user, std::mt19937& random) {
    const QAction* menu = anyOf(user.window().menuBar()->actions().mid(1), random);
    if (QAction* entry = anyOf(entriesOf(menu->menu()->actions()), random)) {
        entry->trigger();
    }
}

}  // namespace earshot::test
