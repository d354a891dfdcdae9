#include "ui/forms/property_editor.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QLineEdit>

#include "core/base/unicode.h"
#include "core/project/checks/check_fields.h"
#include "ui/document/document.h"
#include "ui/forms/file_dialogs.h"
#include "ui/widgets/checklist.h"
#include "ui/widgets/shown_units.h"

namespace earshot {

namespace {

QString mixedText() {
    return QObject::tr("Mixed");
}

QString shownRange(const FieldInfo& info) {
    if (info.range.most == kCoordinateRangeM.most) {
        return {};
    }
    return info.unit == "m" && std::isfinite(info.range.most)
               ? QObject::tr("%1 to %2").arg(shownLength(info.range.least), shownLength(info.range.most))
               : inShownUnits(toQt(rangeText(info)));
}

bool isLeftOut(const Property& property) {
    return std::holds_alternative<std::monostate>(property.value);
}

QString shownValue(const Property& property) {
    if (const auto* text = std::get_if<std::string>(&property.value)) {
        return toQt(*text);
    }
    const auto* number = std::get_if<double>(&property.value);
    return number != nullptr ? shownQuantity(*number, property.info.unit) : QString();
}

/// What a property says while it is left out, such as "Default: 2.4 m". `choices` give a name its label.
QString defaultText(const Property& property, const std::vector<Property::Choice>& choices = {}) {
    const auto& [value, text] = property.by_default;
    const std::string_view unit = property.info.unit;
    QString shown;
    if (const auto* number = std::get_if<double>(&value)) {
        shown = shownQuantity(*number, unit);
    } else if (const auto* name = std::get_if<std::string>(&value)) {
        const auto choice = std::ranges::find(choices, *name, &Property::Choice::name);
        shown = toQt(choice != choices.end() ? choice->label : *name);
    } else if (const auto* spread = std::get_if<Distribution>(&value)) {
        shown = shownQuantity(spread->first, unit) +
                (spread->kind == Distribution::Kind::Uniform ? " to " + shownQuantity(spread->second, unit) : "");
    } else {
        return text.empty() ? QObject::tr("None") : toQt(text);
    }
    return QObject::tr("Default: %1").arg(shown);
}

/// An optional number is left out by clearing its text.
Property::Value typedValueOf(const Property& property, const QString& text) {
    if (property.form == Property::Form::Text) {
        return normalisedText(text.toStdString());
    }
    if (property.is_given && text.trimmed().isEmpty()) {
        return {};
    }
    const FieldInfo& info = property.info;
    const std::optional<double> number = typedQuantity(text, info.unit);
    const bool is_whole = property.form == Property::Form::Whole;
    if (!number || !info.range.holds(*number) || (is_whole && *number != std::trunc(*number))) {
        const QString range = shownRange(info);
        throw InputError({"key", property.key},
                         QObject::tr("%1 must be a %2%3.")
                             .arg(toQt(property.label), is_whole ? QObject::tr("whole number") : QObject::tr("number"),
                                  range.isEmpty() ? "" : ", " + range)
                             .toStdString());
    }
    return *number;
}

void showText(QLineEdit& box, const Property& property, bool is_mixed) {
    const QString when_empty = property.is_given ? defaultText(property) : QString();
    box.setPlaceholderText(is_mixed ? mixedText() : when_empty);
    // What is being typed is left alone, and so is the selection in text that has not changed.
    if (const QString text = is_mixed ? QString() : shownValue(property); !box.isModified() && box.text() != text) {
        box.setText(text);
        box.setCursorPosition(0);
    }
}

PropertyEditor typedEditor(const Property& property, const EditValue& edit) {
    auto* box = new QLineEdit;
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setInputMethodHints(property.form == Property::Form::Text ? Qt::ImhNone : Qt::ImhPreferNumbers);
    QObject::connect(box, &QLineEdit::editingFinished, box, [box, property, edit] {
        if (box->isModified()) {
            box->setModified(false);
            edit([&] { return typedValueOf(property, box->text()); });
        }
    });
    return {box, [box](const Property& shown, bool is_mixed) { showText(*box, shown, is_mixed); }};
}

PropertyEditor flagEditor(const EditValue& edit) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box,
                     [box, edit] { edit([box] { return box->checkState() != Qt::Unchecked; }); });
    return {box, [box](const Property& shown, bool is_mixed) {
                const Qt::CheckState own = shown.value == Property::Value(true) ? Qt::Checked : Qt::Unchecked;
                box->setCheckState(is_mixed ? Qt::PartiallyChecked : own);
                box->setTristate(is_mixed);
            }};
}

/// The rows of a property's list. The one with no name, which comes first, leaves the property out.
std::vector<Property::Choice> listedChoices(const Property& property) {
    std::vector<Property::Choice> choices = property.choices();
    if (property.is_given) {
        choices.insert(choices.begin(), {.label = defaultText(property, choices).toStdString()});
    }
    // The current name is listed even if it is invalid, so that the user can see it.
    if (const auto* name = std::get_if<std::string>(&property.value);
        name != nullptr && std::ranges::count(choices, *name, &Property::Choice::name) == 0) {
        choices.push_back({.name = *name, .label = *name});
    }
    return choices;
}

void showChoice(QComboBox& box, const Property& property, bool is_mixed) {
    const std::vector<Property::Choice> choices = listedChoices(property);
    QStringList labels;
    Index chosen = kNone;
    for (Index i = 0; i < choices.size(); ++i) {
        labels << toQt(choices[i].label);
        // Of several entries with the same figures, the one that the user chose stays.
        const QString name = toQt(choices[i].name);
        if (name == shownValue(property) || (choices[i].is_applied && name == box.currentData())) {
            chosen = i;
        }
    }
    box.setPlaceholderText(is_mixed ? mixedText() : defaultText(property));
    setItems(box, labels, is_mixed ? kNone : chosen);
    for (int row = 0; row < box.count(); ++row) {
        const Property::Choice& choice = choices[static_cast<Index>(row)];
        box.setItemData(row, toQt(choice.name));
        box.setItemData(row, choice.help.empty() ? QString() : "<qt>" + inShownUnits(toQt(choice.help)).toHtmlEscaped(),
                        Qt::ToolTipRole);
    }
    box.setToolTip(box.currentData(Qt::ToolTipRole).toString());
    box.view()->setMinimumWidth(std::min(box.view()->sizeHintForColumn(0) + 16, 480));
}

PropertyEditor choiceEditor(const EditValue& edit) {
    QComboBox* box = makeChoice();
    QObject::connect(box, &QComboBox::activated, box, [box, edit] {
        const std::string name = box->currentData().toString().toStdString();
        edit([&name] { return name.empty() ? Property::Value() : name; });
    });
    return {box, [box](const Property& shown, bool is_mixed) { showChoice(*box, shown, is_mixed); }};
}

PropertyEditor checklistEditor(const EditValue& edit) {
    auto* list = new Checklist;
    QObject::connect(list, &Checklist::edited, list, [edit](const QStringList& ticked) {
        std::vector<std::string> names(static_cast<Index>(ticked.size()));
        std::ranges::transform(ticked, names.begin(), [](const QString& name) { return name.toStdString(); });
        edit([&names] { return names; });
    });
    return {
        list, [list](const Property& shown, bool is_mixed) {
            std::vector<Checklist::Entry> offered;
            for (const Property::Choice& choice : shown.choices()) {
                offered.push_back({toQt(choice.name), toQt(choice.storey)});
            }
            QStringList ticked;
            std::ranges::transform(std::get<std::vector<std::string>>(shown.value), std::back_inserter(ticked), toQt);
            list->showNames(offered, is_mixed ? QStringList() : ticked, is_mixed ? mixedText() : defaultText(shown));
        }};
}

QString fileFilterFor(std::string_view key) {
    if (key == "sound") {
        return QObject::tr("Sounds (*.wav *.flac *.ogg *.mp3 *.aiff *.aif *.opus)");
    }
    if (key == "logo") {
        return QObject::tr("Pictures (*.png *.jpg *.jpeg)");
    }
    return key == "character" ? QObject::tr("Characters (*.gltf *.glb *.fbx)") : QObject::tr("Files (*.*)");
}

void chooseFile(QWidget* window, const FieldInfo& info, const std::filesystem::path& folder, const EditValue& edit) {
    if (const auto chosen = askFileToOpen(window, toQt(info.label), folder, fileFilterFor(info.key))) {
        std::error_code ignored;
        const std::filesystem::path file =
            std::filesystem::weakly_canonical(chosen->parent_path(), ignored) / chosen->filename();
        edit([&file] { return file.string(); });
    }
}

PropertyEditor fileEditor(const Property& property, const Document& document, const EditValue& edit) {
    QPushButton* button = makeButton({}, {});
    button->setIcon(icon("open"));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto path = std::make_shared<std::filesystem::path>();
    QObject::connect(button, &QPushButton::clicked, button, [button, path, edit, &document, info = property.info] {
        // The row, and this lambda with it, may be destroyed while the dialog is open, so it passes copies.
        chooseFile(button->window(), FieldInfo(info), (path->empty() ? document.path() : *path).parent_path(),
                   EditValue(edit));
    });
    return {button, [button, path](const Property& shown, bool is_mixed) {
                *path = isLeftOut(shown) ? "" : std::get<std::string>(shown.value);
                const QString none = shown.by_default.text.empty() ? QObject::tr("Choose…") : defaultText(shown);
                const QString name = path->empty() ? none : toQtPath(path->filename()).replace('&', "&&");
                button->setText(is_mixed ? mixedText() : name);
            }};
}

PropertyEditor summaryEditor() {
    QLabel* label = makeLabel({}, "note");
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setIndent(6);
    return {label, [label](const Property& shown, bool is_mixed) {
                const bool is_empty = shown.is_given == false || (shown.append && isLeftOut(shown));
                const QString own = is_empty ? defaultText(shown) : shownValue(shown);
                label->setText(is_mixed ? mixedText() : own);
            }};
}

}  // namespace

PropertyEditor makePropertyEditor(const Property& property, const Document& document, const EditValue& edit) {
    switch (property.form) {
        case Property::Form::Number:
        case Property::Form::Whole:
        case Property::Form::Text:
            return typedEditor(property, edit);
        case Property::Form::Flag:
            return flagEditor(edit);
        case Property::Form::Choice:
            return choiceEditor(edit);
        case Property::Form::Checklist:
            return checklistEditor(edit);
        case Property::Form::File:
            return fileEditor(property, document, edit);
        case Property::Form::Parent:
            break;
    }
    return summaryEditor();
}

QString helpFor(const Property& property) {
    const QString range = shownRange(property.info);
    return toQt(property.label) + ": " + inShownUnits(toQt(property.info.help)) +
           (range.isEmpty() ? "" : " (" + range + ")");
}

}  // namespace earshot
