#include "ui/features/occupants/inspector_text.h"

#include <map>

#include <QObject>
#include <QStringList>

#include "core/assessment/egress/occupant_history.h"

namespace earshot {
namespace {

QString joinedLinesOr(const QStringList& lines, const QString& none) {
    return lines.isEmpty() ? none : lines.join('\n');
}

QString nameOfThing(const World& world, const Visible& thing) {
    switch (thing.kind) {
        case VisibleKind::Exit:
            return QObject::tr("exit %1").arg(QString::fromStdString(world.building().portals[thing.number].id));
        case VisibleKind::Sign:
            return QObject::tr("an exit sign");
        case VisibleKind::Flames:
            return QObject::tr("flames");
        case VisibleKind::Smoke:
            return QObject::tr("smoke");
        case VisibleKind::Event:
            return QString::fromStdString(world.hazards->events[thing.number].event.id);
        case VisibleKind::CallPoint:
            return QObject::tr("a call point");
        case VisibleKind::Person:
            break;
    }
    return {};
}

QString seenText(const RunMoment& moment, Index person) {
    const std::vector<Visible> seen = thingsSeenAt(moment, person);
    QStringList names;
    if (const auto people = std::ranges::count(seen, VisibleKind::Person, &Visible::kind); people > 0) {
        names << (people == 1 ? QObject::tr("1 person") : QObject::tr("%1 people").arg(people));
    }
    for (const Visible& thing : seen) {
        names << nameOfThing(moment.world, thing);
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names.isEmpty() ? QObject::tr("Nothing of note") : names.join(", ");
}

QString cuesText(const RunMoment& moment, Index person) {
    const Awareness& awareness = moment.latest.people.awareness[person];
    std::map<std::string, double> strongest;
    for (const Percept& percept : perceptsOf(awareness, moment.frame.tick)) {
        strongest[perceptText(percept)] = std::max(strongest[perceptText(percept)], percept.intensity);
    }
    QStringList lines;
    for (const auto& [text, intensity] : strongest) {
        lines << QString::fromStdString(text) +
                     (intensity > 0 ? QObject::tr(", strength %1 of 1000").arg(intensity, 0, 'f', 0) : QString());
    }
    for (const Clue clue : kClues) {
        if (const ClueRecord& record = awareness.clues(clue);
            record.told != kNever && record.told < moment.frame.tick) {
            lines << QString::fromStdString(toldByText(clue, record.teller));
        }
    }
    if (const Tick seen = awareness.clues(Clue::Warning).sensed; seen != kNever && seen < moment.frame.tick) {
        lines << QObject::tr("saw others leaving");
    }
    return joinedLinesOr(lines, QObject::tr("None"));
}

QString beliefsText(const RunMoment& moment, Index person) {
    constexpr qsizetype kMostLines = 8;
    const std::vector<EventKind>& known_kinds =
        moment.world.group_routings[moment.world.traits[person].group].knowledge_base;
    QStringList lines;
    for (const Belief& belief : beliefsOf(moment.world, moment.latest, person, moment.frame.tick)) {
        lines << QString("%1  %2%3")
                     .arg(QString::number(belief.score, 'f', 1), QString::fromStdString(known_kinds[belief.kind].id),
                          belief.is_chosen ? QObject::tr("  ← chosen") : QString());
    }
    return joinedLinesOr(lines.mid(0, kMostLines), QObject::tr("None"));
}

}  // namespace

InspectorText inspectorTextOf(const RunMoment& moment, Index person) {
    QStringList timeline;
    for (const HistoryEntry& happening : occupantHistoryOf(moment.world, moment.latest, person, moment.frame.tick)) {
        timeline << QObject::tr("%1 s  %2")
                        .arg(QString::number(toSeconds(happening.tick), 'f', 1),
                             QString::fromStdString(happening.text));
    }
    const std::string path = pathText(treePathOf(moment.world, moment.latest, person, moment.frame.tick));
    return {seenText(moment, person), cuesText(moment, person), beliefsText(moment, person),
            path.empty() ? QObject::tr("Not asked") : QString::fromStdString(path),
            joinedLinesOr(timeline, QObject::tr("Nothing yet"))};
}

}  // namespace earshot
