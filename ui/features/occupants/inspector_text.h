#pragma once

#include <QString>

#include "core/assessment/egress/inspection.h"

namespace earshot {

/// What the inspector says of one person at one moment. Each is plain text, with a line for each item.
struct InspectorText {
    QString sees;
    QString cues;
    QString beliefs;
    QString path;
    QString timeline;
};
InspectorText inspectorTextOf(const Moment& moment, Index person);

}  // namespace earshot
