#pragma once

#include <QWidget>

#include "core/acoustics/signals/thirds.h"

namespace earshot {

/// A sound's level in each third-octave band, as bars, with any curves to judge it by.
class SpectrumView : public QWidget {
public:
    struct Curve {
        QString name;
        Thirds bands;
        QRgb colour;
        Qt::PenStyle style;
    };

    SpectrumView();

    /// With no sound and no curves it shows `blank`.
    void setSpectrum(const Thirds& bands, std::vector<Curve> curves, const QString& blank);
    QSize sizeHint() const override { return {240, curves_.empty() ? 120 : 190}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// In steps of 20 dB.
    Range levelsShownDb() const;
    void paintKey(QPainter& painter) const;

    Thirds bands_{};
    std::vector<Curve> curves_;
    QString blank_;
};

}  // namespace earshot
