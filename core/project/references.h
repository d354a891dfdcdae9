#pragma once

#include "core/project/scene.h"
#include "core/project/schema/walk.h"

// How objects name each other by id. All of it follows from the `reference` of each row in the field tables.

namespace earshot {

/// The lists of a scene that hold one kind of object: one of its own, or one on each storey. It has none for the
/// catalogue's kinds.
std::vector<Value> listsOfKind(Scene& scene, const ValueType& kind);
std::vector<ConstValue> listsOfKind(const Scene& scene, const ValueType& kind);

/// The key of the scene, or of a storey, that lists one kind of object. It is null for any other kind.
const Field* listFieldOf(const ValueType& kind);

/// The ids of a scene's objects of one kind.
std::vector<std::string> idsOfKind(const Scene& scene, const ValueType& kind);

/// The ids that a reference may hold: those of the scene, or of the catalogue, to which it has no objection.
std::vector<std::string> idsOfferedTo(const FieldInfo& field, const Scene& scene, const Catalogue& catalogue);

/// Makes every reference within a value follow a renaming, or a deletion as its OnDelete says. A renaming from the
/// empty id fills in the references that left out the only object of their kind.
void followRenaming(const Value& value, const Renaming& renaming);

/// Whether a deletion takes this object with it, as that of a storey takes what stands on it.
bool isDeletedWith(const ConstValue& object, const Renaming& deletion);

/// Makes the references of a scene follow a renaming, and notes it for the rest of the project.
void redirect(Scene& scene, const Renaming& renaming);

/// Gives an object of a scene another id, which whatever names it follows. Throws InputError for an id that is empty or
/// taken.
void renameObject(Scene& scene, const Value& object, const std::string& id);

/// Deletes an object from one of the lists of a scene, and deals with whatever names it.
void deleteObject(Scene& scene, const Value& list, Index position);

}  // namespace earshot
