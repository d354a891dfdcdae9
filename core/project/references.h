#pragma once

#include "core/project/scene.h"
#include "core/project/schema/walk.h"

// How objects name each other by id. All of it follows from the `reference` of each row in the field tables.

namespace earshot {

/// The lists of a scene that hold one kind of object: a list of the scene itself, or one on each storey. There are none
/// for the catalogue's kinds.
std::vector<Value> listsOfKind(Scene& scene, const ValueType& kind);
std::vector<ConstValue> listsOfKind(const Scene& scene, const ValueType& kind);

/// The field of the scene, or of a storey, that lists one kind of object. It is null for any other kind.
const Field* listFieldOf(const ValueType& kind);

/// The ids of a scene's objects of one kind.
std::vector<std::string> idsOfKind(const Scene& scene, const ValueType& kind);

/// The ids in the scene or the catalogue that are valid values of a reference field.
std::vector<std::string> idsOfferedTo(const FieldInfo& field, const Scene& scene, const Catalogue& catalogue);

/// Updates every reference within a value after a renaming, or after a deletion as its OnDelete says. A renaming from
/// the empty id fills in the references that left out the only object of their kind.
void followRenaming(const Value& value, const Renaming& renaming);

/// Whether a deletion also deletes this object, as deleting a storey deletes what stands on it.
bool isDeletedWith(const ConstValue& object, const Renaming& deletion);

/// Updates the references of a scene after a renaming, and records it so that the rest of the project can be updated.
void redirectReferences(Scene& scene, const Renaming& renaming);

/// Renames an object of a scene, and updates the references to it. Throws InputError for an id that is empty or taken.
void renameObject(Scene& scene, const Value& object, const std::string& id);

/// Deletes an object from one of the lists of a scene, and treats each reference to it as its OnDelete says.
void deleteObject(Scene& scene, const Value& list, Index position);

}  // namespace earshot
