#include "ui/features/project/properties_panel.h"

#include <QApplication>
#include <QCheckBox>
#include <QHeaderView>

#include "ui/document/hazard_edits.h"
#include "ui/features/project/rare_keys.h"
#include "ui/widgets/charts/chart_data.h"
#include "ui/widgets/shown_units.h"

namespace earshot {

namespace {

QString pathText(const std::vector<std::string>& path) {
    QString text;
    for (const std::string& key : path) {
        text += '/' + toQt(key);
    }
    return text;
}

constexpr int kPropertyRowPx = 27;

/// Whether the value at a path of keys is that of a new object.
bool hasDefault(const ConstValue& object, std::span<const std::string> path) {
    const OwnedValue usual(object.type());
    ConstValue own = object;
    ConstValue wanted = usual.get();
    for (const std::string& key : path) {
        own = own[key];
        wanted = wanted[key];
    }
    return own.equals(wanted);
}

/// Whether a key has no effect and has its default. One that has another value is shown, so that it can be reset.
bool isIdle(const ConstValue& object, const std::string& key) {
    return !usesKey(object, key) && hasDefault(object, {&key, 1});
}

bool isPoint(const Property& property) {
    const std::vector<Property> parts = property.children && !property.append && property.info.unit == "m"
                                            ? property.children()
                                            : std::vector<Property>();
    return !parts.empty() && parts.front().key == "X";
}

/// The property of each list that matches `first` in key, unit and form, or nothing unless every list has one.
std::vector<Property> matchingProperties(const std::vector<std::vector<Property>>& lists, const Property& first) {
    std::vector<Property> all;
    for (const std::vector<Property>& list : lists) {
        const auto found = std::ranges::find(list, first.key, &Property::key);
        if (found == list.end() || found->info.unit != first.info.unit ||
            static_cast<bool>(found->append) != static_cast<bool>(first.append) ||
            (found->is_given != false && first.is_given != false && found->form != first.form)) {
            return {};
        }
        all.push_back(*found);
    }
    return all;
}

}  // namespace

PropertiesPanel::PropertiesPanel(Document& document) : document_(document) {
    kinds_->setObjectName("properties-kind");
    kinds_->setToolTip(tr("Which of the selected things to edit"));
    tree_->setObjectName("properties");
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->setIndentation(kIndentPx);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setSelectionMode(QAbstractItemView::NoSelection);
    tree_->setFocusPolicy(Qt::NoFocus);
    tree_->setColumnWidth(0, kNameColumnPx);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    tree_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tree_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    more_->setObjectName("more-properties");
    more_->setProperty("role", "link");
    more_->setCheckable(true);
    refusal_->setObjectName("property-refusal");
    refusal_->setWordWrap(true);
    refusal_->hide();
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins(9, 2, 8, 0);
    box->setSpacing(3);
    for (QWidget* part : std::initializer_list<QWidget*>{heading_, kinds_, refusal_, tree_, more_}) {
        box->addWidget(part);
    }

    // The refresh is deferred, since it may destroy the editor that has just made the change.
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &PropertiesPanel::refresh);
    connect(&document, &Document::sceneChanged, this, [this] {
        refusal_->hide();
        timer_.start();
    });
    connect(more_, &QToolButton::toggled, &timer_, qOverload<>(&QTimer::start));
    connect(kinds_, &QComboBox::activated, this, [this](int row) {
        kind_ = std::next(byKind(subject_).begin(), row)->first;
        timer_.start();
    });
    connect(&ShownUnits::instance(), &ShownUnits::changed, &timer_, qOverload<>(&QTimer::start));
    for (const auto signal : {&QTreeWidget::itemExpanded, &QTreeWidget::itemCollapsed}) {
        connect(tree_, signal, this, [this](const QTreeWidgetItem* item) {
            Path path;
            for (const QString& key : item->data(0, Qt::UserRole).toStringList()) {
                path.push_back(key.toStdString());
            }
            item->isExpanded() ? static_cast<void>(expanded_.insert(path)) : static_cast<void>(expanded_.erase(path));
            timer_.start();
        });
    }
}

void PropertiesPanel::showEvent(QShowEvent* /*event*/) {
    timer_.start();
}

void PropertiesPanel::setSubject(const Items& items, const std::function<bool(std::string_view)>& is_listed) {
    if (std::exchange(subject_, items) != items) {
        refusal_->hide();
    }
    is_listed_ = is_listed;
    timer_.start();
}

void PropertiesPanel::expand(Path path) {
    for (; !path.empty(); path.pop_back()) {
        expanded_.insert(path);
    }
    timer_.start();
}

void PropertiesPanel::collectRows(const std::vector<std::vector<Property>>& lists, const Path& path, bool is_inline,
                                  std::vector<Row>& rows) const {
    for (const Property& first : lists.front()) {
        const std::vector<Property> all = matchingProperties(lists, first);
        if (all.empty() || (lists.size() > 1 && path.empty() && first.key == "id")) {
            continue;
        }
        Path own = path;
        own.push_back(first.key);
        const bool is_mixed = std::ranges::any_of(all, [&first](const Property& other) {
            return other.value != first.value || other.is_given != first.is_given;
        });
        rows.push_back({own, first, is_mixed, is_inline});
        if (std::ranges::all_of(all, [](const Property& one) { return one.children != nullptr; }) &&
            (isPoint(first) || expanded_.contains(own))) {
            std::vector<std::vector<Property>> children(all.size());
            std::ranges::transform(all, children.begin(), [](const Property& one) { return one.children(); });
            collectRows(children, own, isPoint(first), rows);
        }
    }
}

Items PropertiesPanel::itemsToEdit() {
    const std::map<ItemKind, Items> kinds = byKind(subject_);
    const auto chosen = kinds.contains(kind_) ? kinds.find(kind_) : kinds.begin();
    QStringList names;
    for (const auto& [kind, same_kind] : kinds) {
        names << capitalised(toQt(summaryOf(same_kind)));
    }
    setItems(*kinds_, names, static_cast<Index>(std::distance(kinds.begin(), chosen)));
    heading_->setText(chosen->first == ItemKind::Scene ? tr("Project") : kinds_->currentText());
    kinds_->setVisible(kinds.size() > 1);
    heading_->setVisible(kinds.size() == 1);
    return chosen->second;
}

void PropertiesPanel::refresh() {
    if (!isVisible() || !document_.isOpen() || subject_.empty()) {
        return;
    }
    Scene scene = document_.scene();
    const Catalogue catalogue = document_.catalogue();
    const Items items = itemsToEdit();
    std::vector<std::vector<Property>> lists(items.size());
    std::ranges::transform(items, lists.begin(), [&](const Item& item) {
        std::vector<Property> properties = propertiesOf(scene, item, catalogue);
        const ConstValue object = objectOf(document_.scene(), item);
        std::erase_if(properties, [&](const Property& one) {
            return (object && isIdle(object, one.key)) || (is_listed_ && !is_listed_(one.key));
        });
        return properties;
    });
    std::vector<Row> rows;
    collectRows(lists, {}, false, rows);
    foldRareRows(items, rows);

    QStringList structure;
    for (const Row& row : rows) {
        const Property& property = row.property;
        structure << pathText(row.path) + helpFor(property) + QString::number(static_cast<int>(property.form)) +
                         (property.children ? "+" : "");
    }
    if (std::exchange(items_, items) != items || structure != structure_) {
        structure_ = structure;
        rebuild(rows);
    }
    for (Index i = 0; i < rows.size(); ++i) {
        row_updaters_[i](rows[i]);
    }
}

void PropertiesPanel::foldRareRows(const Items& items, std::vector<Row>& rows) {
    const Scene& scene = document_.scene();
    std::vector<Path> folded;
    for (const Row& row : rows) {
        const auto has_default = [&](const Item& item) {
            return hasDefault(item.kind == ItemKind::Scene ? ConstValue(scene) : objectOf(scene, item), row.path);
        };
        if (row.path.size() <= 2 &&
            isRareKey(items.front().kind, row.path.size() > 1 ? row.path.front() : "", row.path.back()) &&
            std::ranges::all_of(items, has_default)) {
            folded.push_back(row.path);
        }
    }
    more_->setVisible(!folded.empty());
    more_->setText(more_->isChecked() ? tr("Show fewer") : tr("Show %1 more").arg(folded.size()));
    std::erase_if(rows, [&](const Row& row) {
        return !more_->isChecked() && std::ranges::any_of(folded, [&row](const Path& path) {
            return std::ranges::mismatch(path, row.path).in1 == path.end();
        });
    });
}

void PropertiesPanel::rebuild(const std::vector<Row>& rows) {
    const QSignalBlocker blocker(tree_);
    // The focus would otherwise pass from a deleted editor to a text box elsewhere, which would take the shortcuts.
    if (isAncestorOf(QApplication::focusWidget())) {
        setFocus();
    }
    tree_->clear();
    row_updaters_.clear();
    std::vector<QTreeWidgetItem*> parents{tree_->invisibleRootItem()};
    QHBoxLayout* box = nullptr;
    for (Index i = 0; i < rows.size(); ++i) {
        const Row& row = rows[i];
        if (row.is_inline && box != nullptr) {
            row_updaters_.push_back(addEditor(row, *box));
            continue;
        }
        parents.resize(row.path.size());
        auto* item = new QTreeWidgetItem(parents.back(), {toQt(row.property.label)});
        parents.push_back(item);
        QStringList keys;
        std::ranges::transform(row.path, std::back_inserter(keys), toQt);
        item->setData(0, Qt::UserRole, keys);
        item->setToolTip(0, "<qt>" + helpFor(row.property).toHtmlEscaped());
        item->setSizeHint(1, {60, kPropertyRowPx});
        const bool has_parts_inline = i + 1 < rows.size() && rows[i + 1].is_inline;
        if (row.property.children && !has_parts_inline) {
            item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
            item->setExpanded(expanded_.contains(row.path));
        }
        auto* cell = new QWidget;
        box = new QHBoxLayout(cell);
        box->setContentsMargins(0, 1, 1, 1);
        box->setSpacing(2);
        addButtons(row, *box);
        row_updaters_.push_back(has_parts_inline ? [](const Row&) {} : addEditor(row, *box));
        tree_->setItemWidget(item, 1, cell);
    }
    tree_->doItemsLayout();
    tree_->setFixedHeight(kPropertyRowPx * static_cast<int>(std::ranges::count(rows, false, &Row::is_inline)) + 2);
}

std::function<void(const PropertiesPanel::Row&)> PropertiesPanel::addEditor(const Row& row, QBoxLayout& box) {
    const QString text = tr("Change %1").arg(toQt(row.property.info.label).toLower());
    // Buttons keep to the right.
    const auto put = [&box](QWidget* widget, int stretch) {
        box.insertWidget(box.count() - static_cast<int>(box.parentWidget()->findChildren<QToolButton*>().size()),
                         widget, stretch);
    };
    QCheckBox* given = nullptr;
    if (row.property.give) {
        given = new QCheckBox;
        given->setObjectName(pathText(row.path) + "-given");
        given->setToolTip(tr("Whether it is given"));
        connect(given, &QCheckBox::clicked, this, [this, path = row.path, text](bool is_given) {
            expanded_.insert(path);
            change(path, text,
                   [is_given](const Property& property) { property.give ? property.give(is_given) : void(); });
        });
        put(given, 0);
    }
    const PropertyEditor editor =
        makePropertyEditor(row.property, [this, row, text](const std::function<Property::Value()>& value) {
            if (row.property.form == Property::Form::Choice) {
                expanded_.insert(row.path);
            }
            change(row.path, text,
                   [&value](const Property& property) { property.set ? property.set(value()) : void(); });
        });
    editor.widget->setObjectName(pathText(row.path));
    editor.widget->setAccessibleName(toQt(row.property.label));
    editor.widget->setStatusTip(helpFor(row.property));
    put(editor.widget, 1);
    return [editor, given](const Row& shown) {
        editor.show(shown.property, shown.is_mixed);
        if (given != nullptr) {
            given->setChecked(shown.property.is_given == true);
        }
    };
}

void PropertiesPanel::addButtons(const Row& row, QBoxLayout& box) {
    for (const auto& [work, name, text] :
         {std::tuple{&Property::append, "add", tr("Add to %1")}, {&Property::remove, "close", tr("Remove from %1")}}) {
        if (!(row.property.*work)) {
            continue;
        }
        auto* button = new QToolButton;
        button->setObjectName(pathText(row.path) + '-' + name);
        button->setIcon(icon(name));
        button->setFixedSize(24, 24);
        button->setToolTip(
            text.arg(row.property.info.label.empty() ? tr("file") : toQt(row.property.info.label).toLower()));
        connect(button, &QToolButton::clicked, this, [this, button, path = row.path, member = work] {
            expanded_.insert(path);
            change(path, button->toolTip(),
                   [member](const Property& property) { (property.*member) ? (property.*member)() : void(); });
        });
        box.addWidget(button);
    }
}

void PropertiesPanel::change(const Path& path, const QString& text, const std::function<void(const Property&)>& apply) {
    Items items = items_;
    // The rows may be of a subject that has just gone.
    std::erase_if(items,
                  [this](const Item& item) { return !exists(document_.scene(), item) || !holds(subject_, item); });
    try {
        document_.edit(text, [&](Scene& scene) {
            changeProperty(scene, items, path, document_.catalogue(), apply);
            for (const Item& item : path == Path{"kind"} ? items : Items()) {
                fitToKind(scene, objectOf(scene, item));
            }
        });
    } catch (const InputError& error) {
        refusal_->setText(inShownUnits(toQt(error.problem().message)));
        refusal_->show();
    }
    timer_.start();
}

}  // namespace earshot
