#pragma once

#include <QString>

#include "core/assessment/egress/inspection.h"

namespace earshot {

/// The inspector's description of one occupant at one moment, as plain text.
struct InspectorText {
    /// The occupants, exits, signs and hazards that they can see.
    QString sees;
    /// The cues that they have perceived or been told of, one to a line.
    QString cues;
    /// The kinds of event that they consider, with their scores, one to a line.
    QString beliefs;
    /// Their path through the decision tree.
    QString path;
    /// What has happened to them so far, with times, one to a line.
    QString timeline;
};
/// Describes an occupant's perceptions, beliefs and decisions up to a moment of a run.
InspectorText inspectorTextOf(const RunMoment& moment, Index person);

}  // namespace earshot
