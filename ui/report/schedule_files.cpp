#include "ui/report/schedule_files.h"

#include <fmt/format.h>

#include "core/base/csv.h"
#include "core/base/files.h"
#include "ui/widgets/display_units.h"

namespace earshot {
namespace {

std::filesystem::path csvPathOf(std::filesystem::path path, std::string_view suffix) {
    return path.replace_filename(fmt::format("{}-{}{}", path.stem().string(), suffix, path.extension().string()));
}

Worksheet worksheetIn(const DisplayUnits& units, Schedule schedule) {
    const auto convert = [&units](std::string& text) {
        text = units.converted(QString::fromStdString(text)).toStdString();
    };
    std::ranges::for_each(schedule.table.notes, convert);
    std::ranges::for_each(schedule.table.columns, convert, &Worksheet::Column::heading);
    for (std::vector<SheetCell>& row : schedule.table.rows) {
        for (Index column = 0; column < row.size(); ++column) {
            if (auto* text = std::get_if<std::string>(&row[column])) {
                convert(*text);
            } else if (auto* number = std::get_if<double>(&row[column]);
                       number != nullptr && schedule.units.contains(column)) {
                *number = units.unitFor(schedule.units[column]).from_si(*number);
            }
        }
    }
    return std::move(schedule.table);
}

std::string csvOf(const Worksheet& table) {
    std::vector<std::string> fields;
    std::ranges::transform(table.columns, std::back_inserter(fields), csvText, &Worksheet::Column::heading);
    std::string text = fmt::format("{}\n", fmt::join(fields, ","));
    for (const std::vector<SheetCell>& row : table.rows) {
        fields.assign(table.columns.size(), "");
        for (Index i = 0; i < row.size(); ++i) {
            if (const auto* words = std::get_if<std::string>(&row[i])) {
                fields[i] = csvText(*words);
            } else if (const auto* number = std::get_if<double>(&row[i])) {
                fields[i] = csvNumber(*number, table.columns[i].decimals);
            }
        }
        text += fmt::format("{}\n", fmt::join(fields, ","));
    }
    return text;
}

}  // namespace

void requireSchedulesPath(const OutputGuard& guard, const std::filesystem::path& path) {
    if (extensionOf(path) == ".xlsx") {
        guard.requireFile(path, FileKind::Schedules);
        return;
    }
    if (extensionOf(path) != ".csv") {
        throw InputError({"file", path.string()}, "The schedules' file must end in .xlsx or .csv.");
    }
    for (const std::string_view suffix : kScheduleSuffixes) {
        guard.requireFile(csvPathOf(path, suffix), FileKind::Schedules);
    }
}

std::vector<Schedule> traceSchedules(const World& world, const TraceOptions& tracing) {
    if (!world.enclosure || world.scene.alarms.empty()) {
        return schedulesOf(world, {});
    }
    const std::shared_ptr<const World> traced = withSound(world, tracing);
    if (!traced) {
        return {};
    }
    const Coverage coverage = coverageOf(*traced, rulesOf(*traced), tracing);
    return tracing.cancelled.stop_requested() ? std::vector<Schedule>() : schedulesOf(*traced, coverage);
}

std::vector<std::filesystem::path> writeSchedules(std::vector<Schedule> schedules, const Scene& scene,
                                                  const std::filesystem::path& path) {
    const DisplayUnits units(scene);
    if (extensionOf(path) == ".csv") {
        std::vector<std::filesystem::path> files;
        for (Schedule& schedule : schedules) {
            files.push_back(csvPathOf(path, schedule.suffix));
            writeFile(files.back(), csvOf(worksheetIn(units, std::move(schedule))));
        }
        return files;
    }
    std::vector<Worksheet> sheets;
    sheets.reserve(schedules.size());
    for (Schedule& schedule : schedules) {
        sheets.push_back(worksheetIn(units, std::move(schedule)));
    }
    try {
        writeFile(path, workbookOf(sheets));
    } catch (const FormatError& error) {
        throw InputError({"file", path.string()}, error.what());
    }
    return {path};
}

}  // namespace earshot
