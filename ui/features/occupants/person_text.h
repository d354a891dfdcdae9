#pragma once

#include <QStringList>

#include "core/simulation/simulation.h"

namespace earshot {

QStringList personHeadings();

/// One for each heading.
QStringList personFacts(const World& world, const State& state, Index person);

/// Their type, disposition and five traits, on three lines.
QString temperText(const Temper& temper);

}  // namespace earshot
