#include "ui/forms/property_form.h"

#include <QApplication>

#include "ui/widgets/shown_units.h"

namespace earshot {

PropertyForm::PropertyForm(Document& document, std::function<FormContents()> contents)
    : document_(document), contents_(std::move(contents)) {
    more_->setObjectName("more-properties");
    more_->setProperty("role", "link");
    more_->setCheckable(true);
    // It takes the focus from an editor that goes, and marks where its fields come in the order of the Tab key.
    setFocusPolicy(Qt::ClickFocus);
    column_->setContentsMargins({});
    column_->setSpacing(3);
    column_->addWidget(more_);
    more_->hide();

    // The refresh is deferred, since it may destroy the editor that has just made the change.
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &PropertyForm::refresh);
    connect(&document, &Document::sceneChanged, this, &PropertyForm::refreshSoon);
    connect(&document, &Document::selectionChanged, this, &PropertyForm::refreshSoon);
    connect(&ShownUnits::instance(), &ShownUnits::changed, this, &PropertyForm::refreshSoon);
    connect(more_, &QToolButton::toggled, this, &PropertyForm::refreshSoon);
}

PropertyForm::PropertyForm(Document& document, ItemKind kind, const std::vector<std::string>& keys,
                           const PropertyPath& root)
    : PropertyForm(document, [&document, kind, keys, root] {
          const Index index = kind == ItemKind::Scene ? 0 : document.selectedIndex(kind);
          return FormContents{.items = index != kNone ? Items{{kind, index}} : Items(), .root = root, .keys = keys};
      }) {}

void PropertyForm::showEvent(QShowEvent* /*event*/) {
    refreshSoon();
}

void PropertyForm::expand(PropertyPath path) {
    for (; !path.empty(); path.pop_back()) {
        expanded_.insert(path);
    }
    refreshSoon();
}

void PropertyForm::refresh() {
    if (!isVisible() || !document_.isOpen()) {
        return;
    }
    FormContents contents = contents_();
    Scene scene = document_.scene();
    if (contents.add_root) {
        contents.add_root(scene);
    }
    const Catalogue catalogue = document_.catalogue();
    const std::vector<PropertyRow> rows = rowsOf(scene, catalogue, contents, expanded_);
    std::vector<PropertyRow> common = rows;
    const Index folded = foldRareRows(contents, common);
    more_->setVisible(folded > 0);
    more_->setText(more_->isChecked() ? tr("Show fewer") : tr("Show %1 more").arg(folded));
    const bool is_same_subject = contents.items == shown_.items && contents.root == shown_.root;
    shown_ = std::move(contents);
    showRows(more_->isChecked() ? rows : common, is_same_subject);
}

void PropertyForm::showRows(std::span<const PropertyRow> rows, bool is_same_subject) {
    std::multimap<QString, PropertyField*> earlier = std::exchange(fields_, {});
    bool has_new_fields = false;
    for (Index first = 0, end = 1; end <= rows.size(); ++end) {
        if (end < rows.size() && rows[end].is_inline) {
            continue;
        }
        const std::span<const PropertyRow> own = rows.subspan(first, end - first);
        first = end;
        const QString signature = PropertyField::signatureOf(own);
        const auto kept = is_same_subject ? earlier.extract(signature) : decltype(earlier)::node_type();
        PropertyField* field = kept ? kept.mapped() : makeField(own);
        has_new_fields = has_new_fields || !kept;
        if (const auto position = static_cast<int>(fields_.size()); column_->indexOf(field) != position) {
            column_->removeWidget(field);
            column_->insertWidget(position, field);
        }
        fields_.emplace(signature, field);
        field->showRows(own);
        field->show();
    }
    for (const auto& [signature, field] : earlier) {
        removeField(*field, is_same_subject);
    }
    if (has_new_fields) {
        orderTabs();
    }
}

PropertyField* PropertyForm::makeField(std::span<const PropertyRow> rows) {
    auto* field = new PropertyField(
        rows, document_, [this, made_for = shown_](const PropertyPath& path, const QString& text, const auto& apply) {
            change(made_for, path, text, apply);
        });
    connect(field, &PropertyField::expansionToggled, this, [this, path = rows.front().path] {
        if (expanded_.erase(path) == 0) {
            expanded_.insert(path);
        }
        refreshSoon();
    });
    return field;
}

void PropertyForm::removeField(PropertyField& field, bool is_same_subject) {
    // The focus would otherwise pass to a text box elsewhere, which would take the shortcuts.
    if (const QWidget* focused = QApplication::focusWidget(); field.isAncestorOf(focused)) {
        QWidget* next = this;
        for (const auto& [signature, other] : fields_) {
            QWidget* same = is_same_subject ? other->findChild<QWidget*>(focused->objectName()) : nullptr;
            next = same != nullptr ? same : next;
        }
        next->setFocus();
    }
    column_->removeWidget(&field);
    field.hide();
    field.deleteLater();
}

void PropertyForm::orderTabs() {
    QWidget* last = this;
    for (int position = 0; position < column_->count(); ++position) {
        QWidget* part = column_->itemAt(position)->widget();
        for (QWidget* control : part->findChildren<QWidget*>(Qt::FindDirectChildrenOnly) + QWidgetList{part}) {
            if (control->focusPolicy() != Qt::NoFocus) {
                setTabOrder(std::exchange(last, control), control);
            }
        }
    }
}

void PropertyForm::change(const FormContents& made_for, const PropertyPath& path, const QString& text,
                          const std::function<void(const Property&)>& apply) {
    // A refused value gives way to the scene's, and an edited row shows its children.
    expand(path);
    const FormContents now = contents_();
    Items items = made_for.items;
    std::erase_if(items, [&](const Item& item) { return !holds(now.items, item) || !exists(document_.scene(), item); });
    if (items.empty() || now.root != made_for.root) {
        return;
    }
    PropertyPath whole_path = now.root;
    whole_path.insert(whole_path.end(), path.begin(), path.end());
    document_.edit(text, [&](Scene& scene) {
        if (now.add_root) {
            now.add_root(scene);
        }
        changeProperty(scene, items, whole_path, document_.catalogue(), apply);
    });
}

}  // namespace earshot
