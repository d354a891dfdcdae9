#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "ui/shell/building_view.h"

namespace earshot {

/// Plays the tour of the viewpoints in the 3D view, until it ends or the user clicks, scrolls or presses Esc.
class TourPlayer : public QObject {
    Q_OBJECT

public:
    TourPlayer(const Document& document, BuildingView& view);

    /// Starts from the first viewpoint.
    void play();
    /// Leaves the camera where it has got to.
    void stop();
    bool isPlaying() const { return timer_.isActive(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void advance();

    BuildingView& view_;
    QTimer timer_;
    QElapsedTimer since_frame_;
    double time_s_ = 0;
};

}  // namespace earshot
