#pragma once

#include <mutex>
#include <string>

#include "core/acoustics/propagation/alarm_field_cache.h"

namespace earshot {

/// Shows on one line of a terminal how far a long job has come, and rubs that out at the end. It writes nothing unless
/// standard error is a terminal. Any thread may use it.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// Replaces the line. An empty text rubs it out.
    void show(const std::string& text);
    /// Returns a function that shows a share from 0 to 1 after a label, and rubs the line out at 1.
    std::function<void(double)> shareOf(std::string label);
    /// The same, for the tracing of sound.
    std::function<void(double)> tracingShare() { return shareOf("Tracing sound"); }
    /// Returns the options for tracing sound in full, with its progress on this line.
    TraceOptions tracing(const Threads& threads) { return {.threads = &threads, .progress = tracingShare()}; }

private:
    std::mutex mutex_;
    std::string shown_;
    bool is_terminal_;
};

}  // namespace earshot
