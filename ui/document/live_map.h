#pragma once

#include "core/assessment/sound/sound_map.h"
#include "ui/document/live_coverage.h"

namespace earshot {

/// Who hears the alarms in one world, and where.
struct Audibility {
    std::shared_ptr<const World> world{};
    MapChoice choice{};
    /// By storey; empty if there is no map.
    std::vector<FloorGrid> grids{};
    /// By person, from where they start.
    std::vector<Alerted> alerted{};
    /// What a map of the rules was drawn from.
    std::shared_ptr<const Judgement> judgement{};
};

/// Keeps the floor map up to date with the document, off the window's thread.
class LiveMap : public QObject {
    Q_OBJECT

public:
    LiveMap(Document& document, const LiveCoverage& coverage);

    const MapChoice& choice() const { return choice_; }
    void setChoice(const MapChoice& choice);

    /// The newest that is ready, or null.
    const std::shared_ptr<const Audibility>& audibility() const { return audibility_; }
    bool isCurrent() const;

signals:
    void changed();
    void choiceChanged();

private:
    void request();
    /// On the job's thread.
    Audibility draw(Audibility wanted, const std::stop_token& cancelled);

    Document& document_;
    const LiveCoverage& coverage_;
    /// The first listener is one whom alarms often fail.
    MapChoice choice_{.kind = MapKind::Level, .listener = {.age_years = 75}};
    std::shared_ptr<const Audibility> audibility_;

    // Only the job's thread uses these two.
    Threads threads_;
    SoundMapper mapper_;
    LatestJob job_;
};

}  // namespace earshot
