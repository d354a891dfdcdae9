// The report's tables on compartments, refuges, lifts and staff.

#include "core/assessment/study/study_text.h"
#include "ui/report/sections/sections.h"

namespace earshot {
namespace {

PageRow placeOfSafetyRow(const World& world, Index index) {
    const PlaceOfSafety& place = world.safety->all[index];
    const Compartment* compartment = index < world.safety->first_refuge ? &world.scene.compartments[index] : nullptr;
    const auto starts_in_it = [&](const Traits& traits) {
        return traits.start_room != kNone && world.safety->compartment_of_room[traits.start_room] == index;
    };
    QString boundary = "refuge";
    if (compartment != nullptr) {
        boundary = (compartment->fire_rating_min ? formatPlain("{:g} min", *compartment->fire_rating_min) : "unrated") +
                   (compartment->smoke_seals ? ", smoke seals" : "");
    }
    const QString capacity = place.capacity == kNone ? "as its floor allows" : QString::number(place.capacity);
    return {{plainText(place.subject.id), boundary, QString::number(place.rooms.size()),
             formatPlain("{:.0f} m²", std::floor(place.floor_m2)),
             QString::number(std::ranges::count_if(world.traits, starts_in_it)),
             place.holds_fire ? "nobody: it holds the fire" : capacity}};
}

void addPlacesOfSafety(ReportContent& report, const World& world) {
    std::vector<PageRow> rows;
    rows.reserve(world.safety->all.size());
    for (Index place = 0; place < world.safety->all.size(); ++place) {
        rows.push_back(placeOfSafetyRow(world, place));
    }
    if (!rows.empty()) {
        report.heading("Compartments and refuges");
        report.table({{"Name", 1.6},
                      {"Boundary", 1.6},
                      {"Rooms", 0.7, true},
                      {"Floor", 0.8, true},
                      {"Occupants", 0.9, true},
                      {"Takes in", 1.8, true}},
                     rows);
    }
}

void addLifts(ReportContent& report, const Scene& scene) {
    std::vector<PageRow> rows;
    for (const Lift& lift : scene.lifts) {
        if (lift.isForEvacuation()) {
            rows.push_back({{plainText(lift.id) + (lift.broken ? " (broken)" : ""),
                             QString::number(lift.landingStoreys().size()), QString::number(lift.capacity),
                             formatPlain("{:g} m/s", lift.speed_mps), formatPlain("{:g}", lift.acceleration_mps2),
                             formatPlain("{:g}", lift.door_s), formatPlain("{:g}", lift.start_s),
                             lift.priority.empty() ? "the fire's, then the furthest"
                                                   : formatPlain("{}", fmt::join(lift.priority, ", "))}});
        }
    }
    if (!rows.empty()) {
        report.heading("Evacuation lifts");
        report.table({{"Lift", 1.2},
                      {"Landings", 0.8, true},
                      {"Persons", 0.8, true},
                      {"Speed", 0.8, true},
                      {"Acceleration (m/s²)", 1.1, true},
                      {"Doors (s)", 0.7, true},
                      {"Start (s)", 0.7, true},
                      {"Storeys served first", 2}},
                     rows);
    }
}

}  // namespace

void addShelterTables(ReportContent& report, const World& world) {
    addPlacesOfSafety(report, world);
    addLifts(report, world.scene);
}

void addCompartmentResults(ReportContent& report, const ReportFindings& findings) {
    if (const TextTable table = findings.study ? compartmentTableOf(*findings.study) : TextTable();
        !table.rows.empty()) {
        report.heading("The compartment of the fire");
        addTextTable(report, table, {2.2}, 1);
        report.note(
            "Its ASET is when the first of its rooms is untenable, apart from the room of the fire. Its RSET is when "
            "the last person leaves it, staff included. The casualties are those of the whole building.");
    }
    if (findings.staffing) {
        report.heading("How many staff are needed");
        report.text(formatPlain("{}", fmt::join(findings.staffing->sentences(), " ")));
        addTextTable(report, staffingTableOf(*findings.staffing), {0.5}, 1);
    }
}

}  // namespace earshot
