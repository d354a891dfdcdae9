#pragma once

#include <set>

#include "ui/features/drill/drill_panel.h"
#include "ui/shell/building_view.h"

namespace earshot {

/// While a drill is under way, it takes the keys and the mouse for the player, and keeps the camera with them.
class DrillPilot : public QObject {
    Q_OBJECT

public:
    DrillPilot(LiveRun& run, BuildingView& view, DrillPanel& panel);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followRun();
    void press(int key);
    void takePointer(const Pointer& pointer);
    void steer();

    LiveRun& run_;
    BuildingView& view_;
    DrillPanel& panel_;
    /// That of the drill which is shown.
    std::optional<std::uint64_t> run_number_;
    std::set<int> held_;
    Vec2 facing_{1, 0};
    std::optional<double> dragged_px_;
    QTimer timer_;
    QElapsedTimer clock_;
};

}  // namespace earshot
