#include "ui/forms/property_field.h"

#include <QCheckBox>
#include <QToolButton>

namespace earshot {
namespace {

constexpr int kLineHeightPx = 24;
constexpr int kNameColumnPx = 128;
constexpr int kFieldSpacingPx = 3;

QString objectNameFor(const PropertyPath& path) {
    QString name;
    for (const std::string& key : path) {
        name += '/' + toQt(key);
    }
    return name;
}

/// A label as it reads within a sentence. An abbreviation keeps its capitals.
QString withinSentence(const QString& label) {
    return label.size() > 1 && label[1].isUpper() ? label : label.left(1).toLower() + label.mid(1);
}

/// Fills in a text such as "Change %1" with the name of the field that a property is, or is a part of.
QString undoTextAbout(const QString& text, const Property& property) {
    return text.arg(withinSentence(property.info.label.empty() ? toQt(property.label) : toQt(property.info.label)));
}

QToolButton* makeSmallButton(const QString& name, const QString& icon_name, int size_px) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(icon_name));
    button->setIconSize({size_px - 8, size_px - 8});
    button->setFixedSize(size_px, size_px);
    return button;
}

QLabel* makeCaution(const QString& name) {
    QLabel* label = makeLabel({}, "caveat");
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

}  // namespace

PropertyField::PropertyField(std::span<const PropertyRow> rows, const Document& document, Change change)
    : document_(document), change_(std::move(change)), note_(makeCaution(objectNameFor(rows[0].path) + "-note")) {
    lines_->setContentsMargins({});
    lines_->setSpacing(kFieldSpacingPx);
    const PropertyRow& row = rows.front();
    const bool is_parent = row.property.form == Property::Form::Parent;
    const bool has_parts = rows.size() > 1;
    QHBoxLayout& line = addLine(row, toQt(row.property.label));
    if (row.property.give && is_parent) {
        addGivenBox(row, line);
    }
    if (!has_parts || !is_parent) {
        addEditor(rows, 0, line);
    }
    QStringList names;
    for (const PropertyRow& part : rows.subspan(1)) {
        const QString name = toQt(part.property.label);
        names << (names.isEmpty() ? name : withinSentence(name));
    }
    // A distribution's parameters go on a line of their own, under its kind.
    QHBoxLayout& line_of_parts = has_parts && !is_parent ? addLine(rows[1], names.join(", ")) : line;
    for (Index part = 1; part < rows.size(); ++part) {
        addEditor(rows, part, line_of_parts);
    }
    addButtons(row, line);
    lines_->addWidget(note_);
    connect(&document, &Document::sceneChanged, this, [this] { delete refusal_; });
}

QString PropertyField::signatureOf(std::span<const PropertyRow> rows) {
    QString signature;
    for (const PropertyRow& row : rows) {
        signature +=
            objectNameFor(row.path) + helpFor(row.property) + QString::number(static_cast<int>(row.property.form));
        for (const bool flag : {row.is_expandable, row.is_expanded, row.property.remove != nullptr}) {
            signature += flag ? '1' : '0';
        }
    }
    return signature;
}

void PropertyField::showRows(std::span<const PropertyRow> rows) {
    for (const auto& update_editor : updaters_) {
        update_editor(rows);
    }
    note_->setText(toQt(rows.front().property.note));
    note_->setVisible(!note_->text().isEmpty());
}

QHBoxLayout& PropertyField::addLine(const PropertyRow& row, const QString& name) {
    constexpr int kIndentPx = 10;
    constexpr int kArrowPx = 22;
    auto* line = new QHBoxLayout;
    lines_->addLayout(line);
    QLabel* label = makeLabel(name, row.is_inline ? "note" : "");
    label->setWordWrap(true);
    label->setIndent(kIndentPx * static_cast<int>(std::min<Index>(row.path.size() - 1, 4)));
    label->setMinimumHeight(kLineHeightPx);
    label->setFixedWidth(kNameColumnPx - (row.is_expandable ? kArrowPx + kFieldSpacingPx : 0));
    label->setToolTip("<qt>" + helpFor(row.property).toHtmlEscaped());
    line->addWidget(label);
    if (row.is_expandable) {
        QToolButton* arrow =
            makeSmallButton(objectNameFor(row.path) + "-expand", row.is_expanded ? "down" : "right", kArrowPx);
        arrow->setToolTip(row.is_expanded ? tr("Collapse") : tr("Expand"));
        connect(arrow, &QToolButton::clicked, this, &PropertyField::expansionToggled);
        line->addWidget(arrow);
    }
    return *line;
}

void PropertyField::addGivenBox(const PropertyRow& row, QHBoxLayout& line) {
    auto* given = new QCheckBox;
    given->setObjectName(objectNameFor(row.path) + "-given");
    given->setToolTip(tr("Whether it is given"));
    connect(given, &QCheckBox::clicked, this,
            [this, path = row.path, text = undoTextAbout(tr("Change %1"), row.property)](bool is_given) {
                tryChange(path, text, [is_given](const Property& own) { own.give ? own.give(is_given) : void(); });
            });
    line.addWidget(given);
    updaters_.emplace_back(
        [given](std::span<const PropertyRow> shown) { given->setChecked(shown[0].property.is_given == true); });
}

void PropertyField::addEditor(std::span<const PropertyRow> rows, Index row, QHBoxLayout& line) {
    const Property& property = rows[row].property;
    // The field may be destroyed while its editor waits for a dialog.
    const PropertyEditor editor = makePropertyEditor(
        property, document_,
        [field = QPointer(this), path = rows[row].path,
         text = undoTextAbout(tr("Change %1"), property)](const std::function<Property::Value()>& value) {
            if (!field.isNull()) {
                field->tryChange(path, text, [&value](const Property& own) { own.set ? own.set(value()) : void(); });
            }
        });
    editor.widget->setObjectName(objectNameFor(rows[row].path));
    editor.widget->setAccessibleName(toQt(property.label));
    editor.widget->setStatusTip(helpFor(property));
    line.addWidget(editor.widget, 1);
    updaters_.emplace_back(
        [editor, row](std::span<const PropertyRow> shown) { editor.show(shown[row].property, shown[row].is_mixed); });
}

void PropertyField::addButtons(const PropertyRow& row, QHBoxLayout& line) {
    const bool is_listed = row.path.size() > 1 && !row.property.info.label.empty();
    for (const auto& [work, name, text] :
         {std::tuple{&Property::append, "add", tr("Add to %1")},
          {&Property::remove, "close", is_listed ? tr("Remove from %1") : tr("Remove %1")}}) {
        if (!(row.property.*work)) {
            continue;
        }
        QToolButton* button = makeSmallButton(objectNameFor(row.path) + '-' + name, name, kLineHeightPx);
        button->setToolTip(undoTextAbout(text, row.property).toHtmlEscaped());
        connect(button, &QToolButton::clicked, this,
                [this, path = row.path, undo_text = undoTextAbout(text, row.property), member = work] {
                    tryChange(path, undo_text,
                              [member](const Property& own) { (own.*member) ? (own.*member)() : void(); });
                });
        line.addWidget(button);
    }
}

void PropertyField::tryChange(const PropertyPath& path, const QString& text,
                              const std::function<void(const Property&)>& apply) {
    delete refusal_;
    try {
        change_(path, text, apply);
    } catch (const InputError& error) {
        refusal_ = makeCaution("property-refusal");
        refusal_->setText(toQt(error.problem().message));
        lines_->addWidget(refusal_);
    }
}

void lineUpWithProperties(QFormLayout& form) {
    form.setHorizontalSpacing(kFieldSpacingPx);
    for (int row = 0; row < form.rowCount(); ++row) {
        form.itemAt(row, QFormLayout::LabelRole)->widget()->setFixedWidth(kNameColumnPx);
    }
}

}  // namespace earshot
