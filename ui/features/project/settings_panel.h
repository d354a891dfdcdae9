#pragma once

#include "ui/forms/field_form.h"

namespace earshot {

/// Edits the scene's name and simulation settings, and offers to update its copies of catalogue entries.
class SettingsPanel : public QWidget {
public:
    explicit SettingsPanel(Document& document);
};

}  // namespace earshot
