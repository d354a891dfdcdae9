#include "core/acoustics/signals/fft.h"

#include <mutex>

namespace earshot {
namespace {

/// Without FFTW_UNALIGNED the algorithm, and so the last bit of a result, would depend on where the vectors lie.
constexpr unsigned kPlanning = FFTW_ESTIMATE | FFTW_UNALIGNED;

/// FFTW's planner is not thread-safe.
std::mutex& plannerMutex() {
    static std::mutex mutex;
    return mutex;
}

}  // namespace

RealFft::RealFft(Index size) : samples_(size), bins_(size / 2 + 1) {}

RealFft::~RealFft() {
    const std::scoped_lock lock(plannerMutex());
    for (fftw_plan plan : {forward_, backward_}) {
        if (plan != nullptr) {
            fftw_destroy_plan(plan);
        }
    }
}

void RealFft::toBins() {
    if (forward_ == nullptr) {
        const std::scoped_lock lock(plannerMutex());
        forward_ = fftw_plan_dft_r2c_1d(static_cast<int>(samples_.size()), samples_.data(),
                                        reinterpret_cast<fftw_complex*>(bins_.data()), kPlanning);
    }
    fftw_execute(forward_);
}

void RealFft::toSamples() {
    if (backward_ == nullptr) {
        const std::scoped_lock lock(plannerMutex());
        backward_ = fftw_plan_dft_c2r_1d(static_cast<int>(samples_.size()),
                                         reinterpret_cast<fftw_complex*>(bins_.data()), samples_.data(), kPlanning);
    }
    fftw_execute(backward_);
}

}  // namespace earshot
