#pragma once

#include <functional>

class QObject;

namespace earshot {

/// From any thread, has `work` done later on the thread of `receiver`, unless that is destroyed first.
void handOver(QObject* receiver, std::function<void()> work);

}  // namespace earshot
