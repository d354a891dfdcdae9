#pragma once

#include "core/project/editing/properties.h"
#include "ui/widgets/controls.h"

namespace earshot {

/// A widget that edits one property, and the function that updates it.
struct PropertyEditor {
    QWidget* widget = nullptr;
    /// Shows a value without causing an edit. `is_mixed` means that the selected objects have different values.
    std::function<void(const Property&, bool is_mixed)> show{};
};

/// Makes the editor that suits a property. On each edit, `edit` is called with a function that returns the new value,
/// or throws InputError if the typed text is invalid.
PropertyEditor makePropertyEditor(const Property& property,
                                  const std::function<void(const std::function<Property::Value()>&)>& edit);

/// Returns a property's tool tip: its label, its help text and its range in the user's unit.
QString helpFor(const Property& property);

}  // namespace earshot
