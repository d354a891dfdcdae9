#pragma once

#include "core/project/scene.h"
#include "ui/widgets/editors.h"

namespace earshot {

// Editors that choose among the ids which `offered` gives at the time. One that the scene names wrongly is offered too,
// so that it can be seen and taken off.

Editor<std::vector<std::string>> makeNamesEditor(const QString& none, const std::function<QStringList()>& offered,
                                                 const OnEdit<std::vector<std::string>>& edited);
Editor<std::string> makeNameEditor(const QString& none, const std::function<QStringList()>& offered,
                                   const OnEdit<std::string>& edited);

QStringList roomIdsOf(const Scene& scene);
QStringList exitIdsOf(const Scene& scene);

}  // namespace earshot
