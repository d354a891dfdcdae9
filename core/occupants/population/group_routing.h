#pragma once

#include "core/navigation/exit_field.h"
#include "core/project/scene.h"

namespace earshot {

/// A group's exits and errands, as positions in the building and the scene.
struct Brief {
    /// To their own exits, as if no door were barred.
    std::shared_ptr<const ExitField> exits{};
    /// The same, with the doors as drawn and, for wheelchair users, no steps.
    std::shared_ptr<const ExitField> unaided{};
    /// The exits that they may have come in by, the likeliest first.
    std::vector<Index> entrances{};
    /// Points.
    std::vector<Index> visits{};
    std::vector<Index> via{};
    /// Rooms.
    std::vector<Index> sweeps{};
    /// Their event knowledge base.
    std::vector<EventKind> lore{};
};

/// Makes each exit field once.
class ExitFields {
public:
    /// The ways must outlive the fields.
    explicit ExitFields(const Ways& ways) : ways_(ways) {}

    void keep(std::shared_ptr<const ExitField> field) { fields_.push_back(std::move(field)); }
    std::shared_ptr<const ExitField> of(const Access& access);

private:
    const Ways& ways_;
    std::vector<std::shared_ptr<const ExitField>> fields_;
};

/// Where a group can go while the portals that `is_barred` accepts are so.
Access accessOf(const Group& group, const Building& building, bool is_step_free, const MayPass& is_barred);

/// Names that the scene lacks are left out.
Brief briefFor(const Group& group, const Scene& scene, const Catalogue& catalogue, const Building& building,
               ExitFields& fields);

}  // namespace earshot
