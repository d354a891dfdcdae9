#pragma once

#include <QWidget>

#include "core/assessment/study/study_runner.h"

namespace earshot {

/// Does long work on another thread, behind a dialog that shows its progress and can cancel it. Whatever the work
/// throws is thrown from here. False if it was cancelled.
bool waitFor(QWidget* parent, const QString& label, const std::function<void(const StudyEffort&)>& work);

}  // namespace earshot
