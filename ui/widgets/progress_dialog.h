#pragma once

#include <QWidget>

#include "core/assessment/study/study_runner.h"

namespace earshot {

/// Runs long work on another thread, behind a modal progress dialog with a Cancel button. Returns false if it was
/// cancelled, and rethrows whatever the work throws.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const StudyRunOptions&)>& work);

}  // namespace earshot
