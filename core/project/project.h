#pragma once

#include "core/project/study_option.h"
#include "core/project/variant.h"

namespace earshot {

/// All that one file holds: a building, with its designs, its scenarios and the options of its studies.
struct Project {
    /// The top level of the file, which is the design and the scenario named base.
    Scene base{};
    std::vector<Variant> designs{};
    std::vector<Variant> scenarios{};
    std::vector<DesignOption> options{};

    bool operator==(const Project&) const = default;
};

/// Describes either the designs or the scenarios of a project, so that one piece of code can handle both.
struct VariantKind {
    /// The singular name, such as "design".
    std::string_view name;
    /// The key in the file, such as "designs".
    std::string_view key;
    Scope scope;
    std::vector<Variant> Project::* list;
    std::string CaseId::* selected;
};

inline constexpr VariantKind kDesigns{"design", "designs", Scope::Design, &Project::designs, &CaseId::design};
inline constexpr VariantKind kScenarios{"scenario", "scenarios", Scope::Scenario, &Project::scenarios,
                                        &CaseId::scenario};
/// Both kinds, in the order in which they are applied to the base scene.
inline constexpr std::array kVariantKinds{kDesigns, kScenarios};

/// The ids of a project's designs or scenarios, with base first.
std::vector<std::string> variantIds(const Project& project, const VariantKind& kind);

/// The scene of one design with one scenario. Throws InputError if the project has no such design or scenario.
Scene resolve(const Project& project, const CaseId& case_id);

/// Stores an edited scene back into the project that it was resolved from. Devices go to its design; occupants, fires,
/// door states and settings go to its scenario; the rest is shared. Renamings and deletions are applied to every design
/// and scenario.
void storeScene(Project& project, Scene edited);

/// Adds a design or a scenario that starts as a copy of the one named `like`. Throws InputError for an id that is empty
/// or taken.
void addVariant(Project& project, const VariantKind& kind, const std::string& id, const std::string& like);
/// Renames a design or a scenario, and updates the options that name it. Throws InputError as addVariant() does.
void renameVariant(Project& project, const VariantKind& kind, const std::string& from, const std::string& to);

/// Calls `visit` with each value that names a file, in any design or scenario.
void forEachFile(const Project& project, const std::function<void(const ConstValue&)>& visit);

}  // namespace earshot
