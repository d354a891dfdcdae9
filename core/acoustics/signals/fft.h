#pragma once

#include <complex>
#include <span>
#include <vector>

#include <fftw3.h>

#include "core/base/units.h"

namespace earshot {

/// A fast Fourier transform, by FFTW, between real samples and the frequency bins up to half their sample rate.
class RealFft {
public:
    explicit RealFft(Index size);
    ~RealFft();
    RealFft(const RealFft&) = delete;
    RealFft& operator=(const RealFft&) = delete;

    std::span<double> samples() { return samples_; }
    std::span<std::complex<double>> bins() { return bins_; }

    /// Transforms the samples into the bins, without scaling.
    void toBins();
    /// Transforms the bins into the samples, and destroys the bins. A round trip multiplies the samples by the size.
    void toSamples();

private:
    std::vector<double> samples_;
    std::vector<std::complex<double>> bins_;
    fftw_plan forward_ = nullptr;
    fftw_plan backward_ = nullptr;
};

}  // namespace earshot
