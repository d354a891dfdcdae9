#pragma once

#include "ui/forms/field_form.h"

namespace earshot {

/// The scene's settings for a run.
class SettingsPanel : public QWidget {
public:
    explicit SettingsPanel(Document& document);
};

}  // namespace earshot
