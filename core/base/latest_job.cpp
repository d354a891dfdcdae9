#include "core/base/latest_job.h"

#include <utility>

namespace earshot {

LatestJobWorker::LatestJobWorker() : thread_([this](const std::stop_token& closing) { serve(closing); }) {}

LatestJobWorker::~LatestJobWorker() {
    cancel();
}

void LatestJobWorker::submit(Job job) {
    const std::scoped_lock lock(mutex_);
    waiting_ = std::move(job);
    wake_.notify_one();
}

void LatestJobWorker::cancel() {
    const std::scoped_lock lock(mutex_);
    waiting_ = nullptr;
    running_.request_stop();
}

void LatestJobWorker::serve(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, closing, [this] { return waiting_ != nullptr; })) {
        Job job = std::exchange(waiting_, nullptr);
        running_ = std::stop_source();
        const std::stop_token cancelled = running_.get_token();
        lock.unlock();
        job(cancelled);
        // The job's captures may take long to free, so they are released before the lock is taken.
        job = nullptr;
        lock.lock();
    }
}

}  // namespace earshot
