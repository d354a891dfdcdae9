#pragma once

#include "core/project/editing/properties.h"
#include "ui/widgets/controls.h"

namespace earshot {

class Document;

/// A widget that edits one property, and the function that updates it.
struct PropertyEditor {
    QWidget* widget = nullptr;
    /// Shows a value without causing an edit. `is_mixed` means that the selected objects have different values.
    std::function<void(const Property&, bool is_mixed)> show{};
};

/// Receives an edit, as a function that returns the new value, or throws InputError if the typed text is invalid.
using EditValue = std::function<void(const std::function<Property::Value()>&)>;

/// Makes the editor that suits a property. While the property is left out, the editor shows its default. A file is
/// first looked for in the document's folder.
PropertyEditor makePropertyEditor(const Property& property, const Document& document, const EditValue& edit);

/// Returns a property's tool tip: its label, its help text and its range, in the project's units.
QString helpFor(const Property& property);

}  // namespace earshot
