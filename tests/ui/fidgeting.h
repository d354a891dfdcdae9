#pragma once

#include <random>

#include "tests/ui/user.h"

// Each of these does one thing that a restless user might, and waits for nothing.

namespace earshot::test {

void fidgetInPlan(User& user, std::mt19937& random);
/// Clicks or drags in the 3D view, often on an alarm or a door.
void fidgetInView(User& user, std::mt19937& random);
/// Works any control of any open panel.
void fidgetWithPanels(User& user, std::mt19937& random);
/// Chooses any entry of the menus, but for those of File.
void fidgetWithMenus(User& user, std::mt19937& random);

}  // namespace earshot::test
