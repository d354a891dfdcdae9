#pragma once

#include "ui/document/document.h"
#include "ui/widgets/editors.h"
#include "ui/widgets/name_editors.h"

namespace earshot {

/// Editors for fields of one object of the scene, made from its field table. Each edit is an undo step.
template <HasSchema Object>
class FieldForm : public QWidget {
public:
    /// Finds the object in a scene, or gives null.
    using Finder = std::function<Object*(Scene&)>;

    FieldForm(Document& document, Finder find) : document_(document), find_(std::move(find)), form_(makeForm(this)) {}

    /// Adds the row for a member, and gives its editor, which is named after the field's key.
    /// A value that `accepts` refuses is not applied.
    template <class Value>
    QWidget* add(Value Object::* member, const std::function<bool(const std::type_identity_t<Value>&)>& accepts = {}) {
        return addRowFor(
            member, [member](const OnEdit<Value>& edited) { return makeEditor(fieldFor(member), edited); }, accepts);
    }

    /// A row for a distribution that has a usual value when it is not given.
    QWidget* addOr(std::optional<Distribution> Object::* member, const std::function<Distribution()>& usual) {
        return addRowFor(member, [&](const OnEdit<std::optional<Distribution>>& edited) {
            return makeEditor(fieldFor(member), edited, usual);
        });
    }

    /// A row for a list of ids, which keep the order in which they are ticked. `none` says what an empty list means.
    QWidget* addNames(std::vector<std::string> Object::* member, const QString& none,
                      const std::function<QStringList()>& offered) {
        return addRowFor(member, [&](const OnEdit<std::vector<std::string>>& edited) {
            return makeNamesEditor(none, offered, edited);
        });
    }
    /// A row for one id, or none.
    QWidget* addName(std::string Object::* member, const QString& none, const std::function<QStringList()>& offered) {
        return addRowFor(member,
                         [&](const OnEdit<std::string>& edited) { return makeNameEditor(none, offered, edited); });
    }

    /// Puts a figure in the box of an optional number that is not given: what applies instead, or a good first value.
    void suggest(std::optional<double> Object::* member, double value) {
        if (auto* box = findChild<QDoubleSpinBox*>(toQt(fieldFor(member).key) + "-value"); !box->isEnabled()) {
            showNumber(*box, value);
        }
    }

    /// For a row that no single field stands behind.
    void addCustom(const QString& label, QWidget* field) { addRow(*form_, label, field); }

    void change(const QString& text, const std::function<void(Object&)>& apply) {
        document_.edit(text, [&](Scene& scene) {
            if (Object* object = find_(scene)) {
                apply(*object);
            }
        });
    }

    void showObject(const Object& object) {
        for (const auto& show_field : shows_) {
            show_field(object);
        }
    }

private:
    template <class Value, class Make>
    QWidget* addRowFor(Value Object::* member, const Make& make,
                       const std::function<bool(const std::type_identity_t<Value>&)>& accepts = {}) {
        const FieldInfo info = fieldFor(member);
        const QString label = toQt(info.label);
        const Editor<Value> editor = make(OnEdit<Value>([this, member, label, accepts](const Value& value) {
            if (!accepts || accepts(value)) {
                change(tr("Change %1").arg(label.toLower()), [&](Object& object) { assign(object, member, value); });
            }
        }));
        editor.widget->setObjectName(toQt(info.key));
        editor.widget->setToolTip(toQt(info.help));
        addRow(*form_, label, editor.widget);
        shows_.push_back([member, show = editor.show](const Object& object) { show(object.*member); });
        return editor.widget;
    }

    Document& document_;
    Finder find_;
    QFormLayout* form_;
    std::vector<std::function<void(const Object&)>> shows_;
};

}  // namespace earshot
