#pragma once

#include <complex>
#include <span>
#include <vector>

#include <fftw3.h>

#include "core/base/units.h"

namespace earshot {

/// Transforms between real samples and the bins up to half their rate, with FFTW. Private to this folder.
class RealFft {
public:
    explicit RealFft(Index size);
    ~RealFft();
    RealFft(const RealFft&) = delete;
    RealFft& operator=(const RealFft&) = delete;

    std::span<double> samples() { return samples_; }
    std::span<std::complex<double>> bins() { return bins_; }

    /// Neither scales: there and back multiplies by the size. Going back spoils the bins.
    void toBins();
    void toSamples();

private:
    std::vector<double> samples_;
    std::vector<std::complex<double>> bins_;
    fftw_plan forward_ = nullptr;
    fftw_plan backward_ = nullptr;
};

}  // namespace earshot
