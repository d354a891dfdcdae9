#pragma once

#include <QWidget>

#include "core/acoustics/signals/third_octaves.h"

namespace earshot {

/// Shows a sound's level in each third-octave band as bars, with optional curves to compare it with.
class SpectrumView : public QWidget {
public:
    /// A reference spectrum, such as a hearing threshold, that is drawn as a line.
    struct Curve {
        QString name;
        ThirdOctaves bands;
        QRgb colour;
        Qt::PenStyle style;
    };

    SpectrumView();

    /// Shows a spectrum of band energies. If it is silent and there are no curves, the text `blank` is shown instead.
    void setSpectrum(const ThirdOctaves& bands, std::vector<Curve> curves, const QString& blank);
    QSize sizeHint() const override { return {240, curves_.empty() ? 120 : 190}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the range of the level axis, in whole steps of 20 dB.
    Range levelsShownDb() const;
    void paintKey(QPainter& painter) const;

    ThirdOctaves bands_{};
    std::vector<Curve> curves_;
    QString blank_;
};

}  // namespace earshot
