#pragma once

#include <functional>
#include <map>

#include "core/assessment/egress/inspection.h"
#include "ui/views/figures/built_in_rigs.h"
#include "ui/views/figures/figures.h"
#include "ui/views/figures/skinned_mesh.h"

namespace earshot {

Build buildOf(const Group& group, const Traits& traits);
Motion motionOf(const Group& group, const Pose& pose);

/// Draws the people who are large in the view as animated figures.
class Characters {
public:
    /// Null for a file that cannot be read.
    using RigOf = std::function<std::shared_ptr<const Rig>(const ModelFile&)>;

    explicit Characters(RigOf rig_of) : rig_of_(std::move(rig_of)) {}

    /// Takes the nearest out of the crowd, and gives their mesh.
    Mesh takeFrom(Cast& cast, const Moment& moment, const Camera& camera);
    /// Lets go of the figures that were made from files.
    void forget() { loaded_.clear(); }

private:
    const Puppet& puppetOf(const Group& group, Build build);

    RigOf rig_of_;
    std::map<Build, Puppet> own_;
    /// By path, with what each was made from.
    std::map<std::string, std::pair<std::shared_ptr<const Rig>, std::unique_ptr<Puppet>>> loaded_;
};

}  // namespace earshot
