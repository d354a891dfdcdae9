#pragma once

#include <functional>
#include <map>

#include "core/assessment/egress/inspection.h"
#include "ui/views/figures/built_in_rigs.h"
#include "ui/views/figures/figures.h"
#include "ui/views/figures/skinned_mesh.h"

namespace earshot {

/// Chooses the built-in figure for an occupant.
BodyType bodyTypeOf(const Group& group, const Traits& traits);
/// Chooses the animation for an occupant's status and speed.
Motion motionOf(const Group& group, const Pose& pose);

/// Draws the occupants who are large on screen as animated characters.
class Characters {
public:
    /// A function that loads a character file, or returns null if it cannot be read.
    using RigOf = std::function<std::shared_ptr<const Rig>(const ModelFile&)>;

    explicit Characters(RigOf rig_of) : rig_of_(std::move(rig_of)) {}

    /// Removes the nearest occupants from `visible`, up to a budget of triangles, and returns a mesh of them posed at
    /// this moment.
    Mesh extractNearest(VisibleFigures& visible, const RunMoment& moment, const Camera& camera);
    /// Discards the characters that were loaded from files.
    void clearCache() { loaded_.clear(); }

private:
    const SkinnedMesh& skinnedMeshOf(const Group& group, BodyType body_type);

    RigOf rig_of_;
    std::map<BodyType, SkinnedMesh> built_in_;
    /// The key is the file's path, and each mesh is stored with the rig that it was made from.
    std::map<std::string, std::pair<std::shared_ptr<const Rig>, std::unique_ptr<SkinnedMesh>>> loaded_;
};

}  // namespace earshot
