#pragma once

#include "core/project/scene.h"
#include "ui/widgets/editors.h"

namespace earshot {

// These editors list the ids that `offered` returns each time a value is shown. An invalid id in the value is listed
// too, so that the user can see and remove it. `none` is the text shown for no id.

/// Makes a drop-down list in which several ids can be ticked. They keep the order in which they were ticked.
Editor<std::vector<std::string>> makeNamesEditor(const QString& none, const std::function<QStringList()>& offered,
                                                 const OnEdit<std::vector<std::string>>& edited);
/// Makes a drop-down list that chooses one id or none.
Editor<std::string> makeNameEditor(const QString& none, const std::function<QStringList()>& offered,
                                   const OnEdit<std::string>& edited);

/// Returns the ids of the rooms on all storeys.
QStringList roomIdsOf(const Scene& scene);
/// Returns the ids of the exit doors on all storeys.
QStringList exitIdsOf(const Scene& scene);

}  // namespace earshot
