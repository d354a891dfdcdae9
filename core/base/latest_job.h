#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace earshot {

/// A worker thread for jobs of which only the newest matters. A new job replaces one that is waiting, but the running
/// job continues, so a stream of requests, as during a drag, still gives results. Jobs must not throw.
class LatestJobWorker {
public:
    /// A job, which should return early when its token requests a stop.
    using Job = std::function<void(const std::stop_token&)>;

    LatestJobWorker();
    ~LatestJobWorker();
    LatestJobWorker(const LatestJobWorker&) = delete;
    LatestJobWorker& operator=(const LatestJobWorker&) = delete;

    /// Queues a job in place of any that is waiting.
    void submit(Job job);
    /// Drops the waiting job and asks the running one to stop.
    void cancel();

private:
    void serve(const std::stop_token& closing);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    Job waiting_;
    std::stop_source running_;
    std::jthread thread_;
};

}  // namespace earshot
