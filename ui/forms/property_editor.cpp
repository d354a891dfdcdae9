#include "ui/forms/property_editor.h"

#include <QCheckBox>
#include <QLineEdit>

#include "core/base/unicode.h"
#include "core/project/checks/check_fields.h"
#include "ui/forms/file_dialogs.h"
#include "ui/widgets/shown_units.h"

namespace earshot {

namespace {

using EditValue = std::function<void(const std::function<Property::Value()>&)>;

QString mixedText() {
    return QObject::tr("mixed");
}

QString unsetText() {
    return QObject::tr("(not given)");
}

QString shownRange(const FieldInfo& info) {
    if (info.range.most == kCoordinateRangeM.most) {
        return {};
    }
    return info.unit == "m" && std::isfinite(info.range.most)
               ? QObject::tr("%1 to %2").arg(shownLength(info.range.least), shownLength(info.range.most))
               : inShownUnits(toQt(rangeText(info)));
}

QString shownValue(const Property& property) {
    if (const auto* text = std::get_if<std::string>(&property.value)) {
        return toQt(*text);
    }
    const auto* number = std::get_if<double>(&property.value);
    return number != nullptr ? shownQuantity(*number, property.info.unit) : QString();
}

double typedValueOf(const Property& property, const QString& text) {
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
    // What is being typed is left alone.
    if (!box.isModified()) {
        box.setPlaceholderText(is_mixed ? mixedText() : QString());
        box.setText(is_mixed ? QString() : shownValue(property));
        box.setCursorPosition(0);
    }
}

PropertyEditor typedEditor(const Property& property, const EditValue& edit) {
    auto* box = new QLineEdit;
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(box, &QLineEdit::editingFinished, box, [box, property, edit] {
        if (box->isModified()) {
            box->setModified(false);
            edit([&] {
                return property.form == Property::Form::Text
                           ? Property::Value(normalisedText(box->text().toStdString()))
                           : typedValueOf(property, box->text());
            });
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

PropertyEditor choiceEditor(const EditValue& edit) {
    QComboBox* box = makeChoice();
    box->setPlaceholderText(mixedText());
    QObject::connect(box, &QComboBox::activated, box, [box, edit] {
        edit([box] { return box->currentText() == unsetText() ? "" : box->currentText().toStdString(); });
    });
    return {box, [box](const Property& shown, bool is_mixed) {
                // The current name is listed even if it is invalid, so that the user can see it.
                QStringList names(shown.form == Property::Form::Name && !shown.info.required ? 1 : 0);
                std::ranges::transform(shown.choices, std::back_inserter(names), toQt);
                names << shownValue(shown);
                names.removeDuplicates();
                const auto chosen = static_cast<Index>(names.indexOf(shownValue(shown)));
                std::ranges::replace(names, QString(), unsetText());
                setItems(*box, names, is_mixed ? kNone : chosen);
            }};
}

PropertyEditor fileEditor(const Property& property, const EditValue& edit) {
    QPushButton* button = makeButton({}, {});
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto path = std::make_shared<std::filesystem::path>();
    QObject::connect(button, &QPushButton::clicked, button, [button, path, edit, title = toQt(property.info.label)] {
        // The row, and this lambda with it, may be destroyed while the dialog is open.
        const EditValue kept = edit;
        if (const auto chosen =
                askFileToOpen(button->window(), title, path->parent_path(), QObject::tr("Files (*.*)"))) {
            kept([&chosen] { return chosen->string(); });
        }
    });
    return {button, [button, path](const Property& shown, bool is_mixed) {
                *path = std::get<std::string>(shown.value);
                const QString name =
                    path->empty() ? QObject::tr("Choose…") : toQtPath(path->filename()).replace('&', "&&");
                button->setText(is_mixed ? mixedText() : name);
            }};
}

}  // namespace

PropertyEditor makePropertyEditor(const Property& property, const EditValue& edit) {
    switch (property.form) {
        case Property::Form::Number:
        case Property::Form::Whole:
        case Property::Form::Text:
            return typedEditor(property, edit);
        case Property::Form::Flag:
            return flagEditor(edit);
        case Property::Form::Choice:
        case Property::Form::Name:
            return choiceEditor(edit);
        case Property::Form::File:
            return fileEditor(property, edit);
        case Property::Form::Parent:
            break;
    }
    QLabel* label = makeLabel({}, "note");
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return {label, [label](const Property& shown, bool is_mixed) {
                const QString own = shown.is_given == false ? QObject::tr("not given") : shownValue(shown);
                label->setText(is_mixed ? mixedText() : own);
            }};
}

QString helpFor(const Property& property) {
    const QString range = shownRange(property.info);
    return toQt(property.label) + ": " + inShownUnits(toQt(property.info.help)) +
           (range.isEmpty() ? "" : " (" + range + ")");
}

}  // namespace earshot
