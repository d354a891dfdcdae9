#include "core/project/editing/names.h"

#include <set>

#include <fmt/core.h>

#include "core/base/numbers.h"

namespace earshot {

std::vector<std::string> idsOfKind(const Scene& scene, ItemKind kind) {
    return idsOfKind(scene, schemaOf(kind));
}

std::string unusedName(const Scene& scene, ItemKind kind, const std::string& wanted) {
    const std::vector<std::string> ids = idsOfKind(scene, kind);
    const std::set<std::string> taken(ids.begin(), ids.end());
    std::string name = wanted.empty() ? std::string(nameOf(kind)) : wanted;
    const Index digits = std::min<Index>(name.size() - (name.find_last_not_of("0123456789") + 1), 9);
    const std::string stem = digits == 0 ? name + '-' : name.substr(0, name.size() - digits);
    for (int number = parseNumber<int>(name.substr(name.size() - digits)).value_or(1) + 1; taken.contains(name);
         ++number) {
        name = fmt::format("{}{:0{}}", stem, number, std::max<Index>(digits, 1));
    }
    return name;
}

void rename(Scene& scene, const Item& item, const std::string& id) {
    renameObject(scene, objectOf(scene, item), id);
}

void nameTheOnlyStorey(Scene& scene) {
    if (scene.storeys.size() == 1) {
        redirectReferences(scene, {&Storey::schema(), "", scene.storeys.front().id});
    }
}

}  // namespace earshot
