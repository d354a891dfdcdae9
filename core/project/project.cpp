#include "core/project/project.h"

#include <utility>

#include <fmt/format.h>

#include "core/project/design_option.h"

namespace earshot {
namespace {

/// The selected design or scenario, or null for base. Throws InputError for an unknown id.
template <class AnyProject>
auto* selectedVariant(AnyProject& project, const VariantKind& kind, const CaseId& case_id) {
    const std::string& id = case_id.*kind.selected;
    const Index found = indexOf(project.*kind.list, id);
    if (found == kNone && id != kBaseId) {
        throw InputError({std::string(kind.name), id}, fmt::format("The file has no such {}. It has {}.", kind.name,
                                                                   fmt::join(variantIds(project, kind), ", ")));
    }
    return id == kBaseId ? nullptr : &(project.*kind.list)[found];
}

void checkVariantIds(const Project& project, const VariantKind& kind, Problems& problems) {
    const std::vector<Variant>& variants = project.*kind.list;
    for (Index i = 0; i < variants.size(); ++i) {
        const std::string& id = variants[i].id;
        if (id.empty()) {
            problems.error({std::string(kind.name), fmt::format("#{}", i + 1)}, "It needs an 'id'.");
        } else if (id == kBaseId) {
            problems.error({std::string(kind.name), id}, "That is the id of the file's top level. Give it another.");
        } else if (indexOf(variants, id) != i) {
            problems.error({std::string(kind.name), id}, fmt::format("Another {} has the same id.", kind.name));
        }
    }
}

void requireFreeId(const Project& project, const VariantKind& kind, const std::string& id) {
    if (id.empty() || std::ranges::count(variantIds(project, kind), id) > 0) {
        throw InputError({std::string(kind.name), id},
                         id.empty() ? "It needs a name." : fmt::format("Another {} has that name.", kind.name));
    }
}

template <class Visit>
void forEachVariant(Project& project, const Visit& visit) {
    for (const VariantKind& kind : kVariantKinds) {
        std::ranges::for_each(project.*kind.list, visit);
    }
}

/// Whether a renaming is of an object that the whole project shares. A selected design or scenario keeps to itself the
/// renaming of its own objects, and the deletion of any object from its own lists.
bool isShared(const Project& project, const CaseId& case_id, const Renaming& renaming) {
    const Field& list = *listFieldOf(*renaming.kind);
    return std::ranges::none_of(kVariantKinds, [&](const VariantKind& kind) {
        const Variant* variant = selectedVariant(project, kind, case_id);
        return variant != nullptr &&
               (variant->overrides(list.key, renaming.from) || (renaming.to.empty() && list.scope == kind.scope));
    });
}

bool addsObject(const Change& change, const ValueType& kind, const std::string& id) {
    return change.action == Change::Action::Add && &change.value.get().type() == &kind &&
           *change.value.get().id() == id;
}

bool hasObject(const Scene& scene, const ValueType& kind, const std::string& id) {
    return std::ranges::count(idsOfKind(scene, kind), id) > 0;
}

/// Refuses a new id that is free in the case that is shown, but not in the rest of the project.
void requireFreeThroughout(Project& project, const CaseId& shown, const Renaming& renaming) {
    bool is_taken = hasObject(project.base, *renaming.kind, renaming.to);
    forEachVariant(project, [&](const Variant& variant) {
        is_taken = is_taken || std::ranges::any_of(variant.changes, [&renaming](const Change& change) {
                       return addsObject(change, *renaming.kind, renaming.to);
                   });
    });
    if (is_taken && !hasObject(resolve(project, shown), *renaming.kind, renaming.to)) {
        throw InputError({std::string(renaming.kind->name), renaming.from},
                         fmt::format("Another design or scenario has one called '{}'.", renaming.to));
    }
}

/// Follows the renaming of an object that a selected design or scenario has added.
void renameAddition(Project& project, const CaseId& case_id, const Renaming& renaming) {
    for (const VariantKind& kind : kVariantKinds) {
        Variant* variant = selectedVariant(project, kind, case_id);
        if (variant == nullptr || renaming.to.empty()) {
            continue;
        }
        for (Change& change : variant->changes) {
            if (addsObject(change, *renaming.kind, renaming.from)) {
                *change.value.edit().id() = renaming.to;
            }
        }
    }
}

void followThroughout(Project& project, const Renaming& renaming) {
    const std::string_view key = listFieldOf(*renaming.kind)->key;
    const bool is_new_id = !renaming.to.empty() && !hasObject(project.base, *renaming.kind, renaming.to);
    for (const Value& list : listsOfKind(project.base, *renaming.kind)) {
        if (const Index found = list.indexOf(renaming.from); found != kNone && is_new_id) {
            *list.part(found).id() = renaming.to;
        }
    }
    followRenaming(project.base, renaming);
    forEachVariant(project, [&](Variant& variant) {
        if (!variant.overrides(key, renaming.from)) {
            followRenaming(variant, renaming);
        }
    });
    for (DesignOption& option : project.options) {
        renameInOption(option, key, renaming.from, renaming.to);
    }
}

/// Keeps a variant in step with an edit of the top level, which was `before`.
void followBase(Variant& variant, const Scene& before, const Scene& base) {
    for (const Change& change : std::vector(variant.changes)) {
        const bool is_set = change.action == Change::Action::Set;
        if (change.id.empty() || targetOf(change, base) || !targetOf(change, before) ||
            (is_set && variant.overrides(change.key, change.id))) {
            continue;
        }
        std::erase(variant.changes, change);
        if (is_set) {
            variant.unread.push_back(
                {.key = "change",
                 .severity = Severity::Warning,
                 .message = fmt::format("Its change to the {} '{}' was dropped, since that is gone.",
                                        change.value.get().type().name, change.id)});
        }
    }
    // An edit picks a name that is free in the scene that it sees, and so may take one that a variant has added.
    for (Index i = 0; i < variant.changes.size(); ++i) {
        Change& change = variant.changes[i];
        const Change probe{.key = change.key,
                           .id = change.action == Change::Action::Add ? *change.value.get().id() : ""};
        if (!probe.id.empty() && targetOf(probe, base) && !targetOf(probe, before)) {
            const Renaming renaming{&change.value.get().type(), probe.id, probe.id + '-' + variant.id};
            *change.value.edit().id() = renaming.to;
            followRenaming(variant, renaming);
        }
    }
}

}  // namespace

std::vector<std::string> variantIds(const Project& project, const VariantKind& kind) {
    std::vector<std::string> ids{std::string(kBaseId)};
    std::ranges::transform(project.*kind.list, std::back_inserter(ids), &Variant::id);
    return ids;
}

Scene resolve(const Project& project, const CaseId& case_id) {
    Scene scene = project.base;
    Problems problems;
    for (const VariantKind& kind : kVariantKinds) {
        checkVariantIds(project, kind, problems);
        if (const Variant* variant = selectedVariant(project, kind, case_id)) {
            applyVariant(*variant, scene, {std::string(kind.name), variant->id}, problems);
        }
    }
    for (const DesignOption& option : project.options) {
        for (const Unread& entry : option.unread) {
            problems.warn({"option", option.name}, entry.message);
        }
    }
    scene.case_id = case_id;
    scene.case_problems = problems.all();
    return scene;
}

void storeScene(Project& project, Scene edited) {
    const CaseId case_id = std::exchange(edited.case_id, {});
    edited.case_problems.clear();
    if (project.designs.empty() && project.scenarios.empty() && edited.renamings.empty()) {
        project.base = std::move(edited);
        return;
    }
    const Scene before = project.base;
    for (const Renaming& renaming : std::exchange(edited.renamings, {})) {
        if (!isShared(project, case_id, renaming)) {
            renameAddition(project, case_id, renaming);
            continue;
        }
        if (!renaming.to.empty() && renaming.parts.empty()) {
            requireFreeThroughout(project, case_id, renaming);
        }
        followThroughout(project, renaming);
    }
    if (Variant* scenario = selectedVariant(project, kScenarios, case_id)) {
        extractVariantChanges(*scenario, kScenarios.scope, resolve(project, {.design = case_id.design}), edited);
    }
    if (Variant* design = selectedVariant(project, kDesigns, case_id)) {
        extractVariantChanges(*design, kDesigns.scope, project.base, edited);
    }
    project.base = std::move(edited);
    forEachVariant(project, [&](Variant& variant) { followBase(variant, before, project.base); });
}

void addVariant(Project& project, const VariantKind& kind, const std::string& id, const std::string& like) {
    requireFreeId(project, kind, id);
    std::vector<Variant>& variants = project.*kind.list;
    const Index original = indexOf(variants, like);
    variants.push_back(original != kNone ? variants[original] : Variant());
    variants.back().id = id;
}

void renameVariant(Project& project, const VariantKind& kind, const std::string& from, const std::string& to) {
    if (const Index found = indexOf(project.*kind.list, from); found != kNone && from != to) {
        requireFreeId(project, kind, to);
        (project.*kind.list)[found].id = to;
        for (DesignOption& option : project.options) {
            renameInOption(option, kind.name, from, to);
        }
    }
}

void forEachFile(const Project& project, const std::function<void(const ConstValue&)>& visit) {
    forEachFile(ConstValue(project.base), visit);
    for (const VariantKind& kind : kVariantKinds) {
        for (const Variant& variant : project.*kind.list) {
            for (const Change& change : variant.changes) {
                forEachFile(change.value.get(), visit);
            }
        }
    }
}

}  // namespace earshot
