#pragma once

#include "core/project/editing/properties.h"
#include "ui/widgets/controls.h"

namespace earshot {

/// The widget for the value of one property.
struct PropertyEditor {
    QWidget* widget = nullptr;
    /// `is_mixed` where the selected things differ. It never calls back.
    std::function<void(const Property&, bool is_mixed)> show{};
};

/// `edit` gets a function that gives the new value, or throws InputError if what was typed will not do.
PropertyEditor makePropertyEditor(const Property& property,
                                  const std::function<void(const std::function<Property::Value()>&)>& edit);

/// Its help, and its range in the user's unit.
QString helpFor(const Property& property);

}  // namespace earshot
