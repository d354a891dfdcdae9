#pragma once

#include <QChart>
#include <QValueAxis>

namespace earshot {

// The style that all plots share. This header is private to its folder.

/// Makes a value axis with the shared fonts and colours, and ticks anchored at zero.
QValueAxis* makeAxis();
/// Gives a plot the shared margins and legend style.
void applyStyle(QChart& plot);

}  // namespace earshot
