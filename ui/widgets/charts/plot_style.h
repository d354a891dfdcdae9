#pragma once

#include <QChart>
#include <QValueAxis>

namespace earshot {

// The look that all plots share. Private to this folder.

QValueAxis* makeAxis();
void applyStyle(QChart& plot);

}  // namespace earshot
