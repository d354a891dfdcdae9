#include "ui/widgets/post_to_thread.h"

#include <mutex>

#include <QObject>

namespace earshot {

void postToThread(QObject* receiver, std::function<void()> work) {
    // Qt's queue orders the two threads already, but ThreadSanitizer cannot see into Qt. It sees this lock.
    static std::mutex order;
    const std::scoped_lock posting(order);
    QMetaObject::invokeMethod(
        receiver,
        [task = std::move(work)] {
            order.lock();
            order.unlock();
            task();
        },
        Qt::QueuedConnection);
}

}  // namespace earshot
