#pragma once

#include "core/simulation/world.h"

namespace earshot {

/// How one device differs from what an earlier revision had under its tag.
struct DeviceChange {
    enum class Kind : std::uint8_t { Added, Removed, Moved, Changed };
    Kind kind = Kind::Added;
    /// The device as it is now or, if it is removed, as it was.
    IssuedDevice device{};
    /// What the change is, as in "Moved 1.20 m."
    std::string text{};
};

/// Where a design stands among the revisions of its project.
struct RevisionState {
    /// The revision that documents of it are. It is null for a draft: none was issued, or the design has changed since.
    const Revision* current = nullptr;
    /// The revision that `changes` are counted from, which is the one before the current or, for a draft, the last.
    const Revision* earlier = nullptr;
    std::vector<DeviceChange> changes{};
    /// It is a draft, and the last revision is of another design or scenario.
    bool is_of_another_case = false;

    /// Gives "Revision B", "Draft after revision B" or "Draft".
    std::string title() const;
    /// Sums up the changes in a sentence, or gives an empty string if there is no earlier revision.
    std::string summary() const;
};

/// Compares a world, which must have no errors, with its revisions. The result points into the world.
RevisionState revisionStateOf(const World& world);

/// Returns the name that follows the last revision's, as B follows A and P02 follows P01.
std::string nextRevisionName(const Documents& documents);

/// Returns a revision that records a world as it is, with the project's author and checker. Throws InputError if the
/// name is empty or has been used.
Revision revisionOf(const World& world, std::string name, std::string date, std::string purpose);

}  // namespace earshot
