#include "ui/widgets/name_editors.h"

#include <QKeyEvent>

namespace earshot {
namespace {

/// Keeps the wheel and the keys from choosing in a closed list, where each choice would tick a name or take one off.
class ClosedListGuard : public QObject {
public:
    explicit ClosedListGuard(QComboBox* choice) : QObject(choice) { choice->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Wheel) {
            event->ignore();
            return true;
        }
        if (event->type() == QEvent::KeyPress && wouldChoose(*static_cast<QKeyEvent*>(event))) {
            static_cast<QComboBox*>(watched)->showPopup();
            return true;
        }
        return false;
    }

private:
    static bool wouldChoose(const QKeyEvent& key) {
        return (key.key() >= Qt::Key_Home && key.key() <= Qt::Key_PageDown) ||
               (!key.text().isEmpty() && key.text().front().isPrint());
    }
};

}  // namespace

Editor<std::vector<std::string>> makeNamesEditor(const QString& none, const std::function<QStringList()>& offered,
                                                 const OnEdit<std::vector<std::string>>& edited) {
    QComboBox* choice = makeChoice();
    new ClosedListGuard(choice);
    const auto shown = std::make_shared<std::vector<std::string>>();
    QObject::connect(choice, &QComboBox::activated, [=](int index) {
        std::vector<std::string> names = *shown;
        if (const std::string name = choice->itemData(index).toString().toStdString(); std::erase(names, name) == 0) {
            names.push_back(name);
        }
        choice->setCurrentIndex(-1);
        edited(names);
    });
    return {choice, [=](const std::vector<std::string>& names) {
                *shown = names;
                QStringList ticked;
                std::ranges::transform(names, std::back_inserter(ticked), toQt);
                QStringList ids = ticked + offered();
                ids.removeDuplicates();
                QStringList items;
                for (const QString& id : std::as_const(ids)) {
                    items << (ticked.contains(id) ? "✓ " + id : id);
                }
                choice->setPlaceholderText(ticked.isEmpty() ? none : ticked.join(", "));
                setItems(*choice, items, kNone);
                for (int i = 0; i < choice->count(); ++i) {
                    choice->setItemData(i, ids[i]);
                }
                choice->update();
            }};
}

Editor<std::string> makeNameEditor(const QString& none, const std::function<QStringList()>& offered,
                                   const OnEdit<std::string>& edited) {
    QComboBox* choice = makeChoice();
    QObject::connect(choice, &QComboBox::activated,
                     [=](int index) { edited(index == 0 ? "" : choice->itemText(index).toStdString()); });
    return {choice, [=](const std::string& name) {
                QStringList ids = offered();
                if (!name.empty() && !ids.contains(toQt(name))) {
                    ids << toQt(name);
                }
                setItems(*choice, QStringList{none} + ids, static_cast<Index>(ids.indexOf(toQt(name)) + 1));
            }};
}

QStringList roomIdsOf(const Scene& scene) {
    QStringList ids;
    for (const Storey& storey : scene.storeys) {
        ids += idsOf(storey.rooms);
    }
    return ids;
}

QStringList exitIdsOf(const Scene& scene) {
    QStringList ids;
    for (const Storey& storey : scene.storeys) {
        for (const Door& door : storey.doors) {
            if (door.exit) {
                ids << toQt(door.id);
            }
        }
    }
    return ids;
}

}  // namespace earshot
