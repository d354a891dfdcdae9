#pragma once

#include <functional>

class QObject;

namespace earshot {

/// Queues `work` to run on the thread of `receiver`, unless the receiver is destroyed first. It may be called from any
/// thread.
void postToThread(QObject* receiver, std::function<void()> work);

}  // namespace earshot
