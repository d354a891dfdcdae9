#pragma once

#include <QImage>

#include "core/export/documents/revisions.h"

// What the report and the drawings both say of their issue.

namespace earshot {

/// Returns the date of the revision, or for a draft today's, as in "2 January 2027".
QString dateOfIssue(const RevisionState& revision);
/// Returns today's date as a revision records it.
std::string todayText();

/// Returns the project's logo on white, which is null if it has none. Throws InputError if it cannot be read.
QImage logoOf(const Documents& documents);

}  // namespace earshot
