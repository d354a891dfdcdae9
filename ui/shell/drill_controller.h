#pragma once

#include <set>

#include "ui/features/drill/drill_panel.h"
#include "ui/shell/building_view.h"

namespace earshot {

/// While a drill is under way, turns the keyboard and mouse into the player's movements, and keeps the camera with the
/// player.
class DrillController : public QObject {
    Q_OBJECT

public:
    DrillController(LiveRun& run, BuildingView& view, DrillPanel& panel);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followRun();
    void press(int key);
    void handlePointer(const PointerEvent& pointer);
    void steer();

    LiveRun& run_;
    BuildingView& view_;
    DrillPanel& panel_;
    /// The number of the run that is shown, if it is a drill.
    std::optional<std::uint64_t> run_number_;
    /// The keys that are held down.
    std::set<int> held_keys_;
    Vec2 facing_{1, 0};
    /// The pointer's last X coordinate, while a drag is turning the player.
    std::optional<double> dragged_px_;
    QTimer timer_;
    QElapsedTimer clock_;
};

}  // namespace earshot
