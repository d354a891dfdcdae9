#pragma once

#include <functional>

#include "core/geometry/vector.h"
#include "core/project/objects/distribution.h"
#include "ui/widgets/controls.h"

namespace earshot {

/// A widget for one kind of value. show() never calls back.
template <class Value>
struct Editor {
    QWidget* widget = nullptr;
    std::function<void(const Value&)> show;
};

template <class Value>
using OnEdit = std::function<void(const Value&)>;

/// Never calls back, and leaves alone what is being typed.
void showNumber(QDoubleSpinBox& box, double value);

Editor<double> makeEditor(const FieldInfo& info, const OnEdit<double>& edited);
Editor<std::uint64_t> makeEditor(const FieldInfo& info, const OnEdit<std::uint64_t>& edited);
Editor<std::optional<int>> makeEditor(const FieldInfo& info, const OnEdit<std::optional<int>>& edited);
/// A tick says whether it is given.
Editor<std::optional<double>> makeEditor(const FieldInfo& info, const OnEdit<std::optional<double>>& edited);
Editor<bool> makeEditor(const FieldInfo& info, const OnEdit<bool>& edited);
Editor<std::string> makeEditor(const FieldInfo& info, const OnEdit<std::string>& edited);
Editor<Vec2> makeEditor(const FieldInfo& info, const OnEdit<Vec2>& edited);
Editor<Distribution> makeEditor(const FieldInfo& info, const OnEdit<Distribution>& edited);

/// A tick says whether it is given. `usual` is shown while it is not.
Editor<std::optional<Distribution>> makeEditor(const FieldInfo& info, const OnEdit<std::optional<Distribution>>& edited,
                                               const std::function<Distribution()>& usual = {});

template <class Enum>
    requires std::is_enum_v<Enum>
Editor<Enum> makeEditor(const FieldInfo& /*info*/, const OnEdit<Enum>& edited) {
    QComboBox* choice = makeChoice();
    for (const std::string_view name : Names<Enum>::kNames) {
        choice->addItem(toQt(name));
    }
    QObject::connect(choice, &QComboBox::activated, [edited](int index) { edited(static_cast<Enum>(index)); });
    return {choice, [choice](Enum value) { choice->setCurrentIndex(static_cast<int>(value)); }};
}

}  // namespace earshot
