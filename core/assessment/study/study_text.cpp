#include "core/assessment/study/study_text.h"

#include <algorithm>

#include <fmt/format.h>

namespace earshot {

namespace {

constexpr std::string_view kNoFigure = "–";
constexpr double kFewPeople = 0.1;

std::string meanText(const std::optional<Statistics>& statistics) {
    return statistics ? estimateText(statistics->mean) : std::string(kNoFigure);
}

std::string p95Text(const std::optional<Statistics>& statistics) {
    return statistics ? estimateText(statistics->p95) : std::string(kNoFigure);
}

std::string insideText(const OptionResult& option) {
    if (option.runs.empty()) {
        return "0";
    }
    const Estimate share = shareOf(option.runs_with_people_inside, option.runs.size());
    return fmt::format("{} of {} ({:.0f} to {:.0f}%)", option.runs_with_people_inside, option.runs.size(),
                       std::floor(100 * share.low.value_or(0)), std::ceil(100 * share.high.value_or(1)));
}

class SummaryTable {
public:
    explicit SummaryTable(const StudyResult& result) : result_(result) {}

    void add(std::string label, const std::function<std::string(const OptionResult&)>& cell, bool is_detail = false) {
        SummaryRow& row = rows.emplace_back(SummaryRow{std::move(label), {}, is_detail});
        std::ranges::transform(result_.options, std::back_inserter(row.cells), cell);
    }

    void addDifference(std::optional<Estimate> PairedDifference::* figure) {
        if (result_.options.size() > 1) {
            add(
                "Difference from as drawn",
                [figure](const OptionResult& option) {
                    const std::optional<Estimate> estimate = option.difference.value_or(PairedDifference{}).*figure;
                    return estimate ? estimateText(*estimate, true) : std::string(kNoFigure);
                },
                true);
        }
    }

    void addPeople(std::string label, std::optional<Statistics> OptionResult::* people,
                   std::optional<Estimate> PairedDifference::* difference) {
        add(std::move(label), [people](const OptionResult& option) {
            const Estimate mean = (option.*people).value_or(Statistics{}).mean;
            return mean.value < kFewPeople ? peopleText(mean.value) : estimateText(mean);
        });
        addDifference(difference);
    }

    /// A row that counts runs, unless no option has any.
    void addRuns(std::string label, Index EgressVerdict::* runs) {
        if (std::ranges::any_of(result_.options,
                                [runs](const OptionResult& option) { return option.verdict.*runs > 0; })) {
            add(std::move(label), [runs](const OptionResult& option) {
                return fmt::format("{} of {}", option.verdict.*runs, option.runs.size());
            });
        }
    }

    void addTimes(const std::string& name, std::optional<Statistics> OptionResult::* times,
                  std::optional<Estimate> PairedDifference::* difference,
                  std::vector<Statistics> OptionResult::* parts) {
        add(name + ", mean (s)", [times](const OptionResult& option) { return meanText(option.*times); });
        addDifference(difference);
        for (Index part = 0; part < kRsetComponentLabels.size() && parts != nullptr; ++part) {
            add(
                std::string(kRsetComponentLabels[part]),
                [parts, part](const OptionResult& option) {
                    return meanText((option.*parts).empty() ? std::nullopt : std::optional((option.*parts)[part]));
                },
                true);
        }
        add(name + ", 95th percentile (s)", [times](const OptionResult& option) { return p95Text(option.*times); });
    }

    /// The rows of the compartment of each option's first fire, unless no option has one.
    void addFireCompartment() {
        if (std::ranges::all_of(result_.options,
                                [](const OptionResult& option) { return option.compartments.empty(); })) {
            return;
        }
        const auto add_row = [this](std::string label,
                                    const std::function<std::string(const CompartmentResult&, Index runs)>& cell) {
            add(std::move(label), [&cell](const OptionResult& option) {
                return option.compartments.empty() ? std::string(kNoFigure)
                                                   : cell(option.compartments.front(), option.runs.size());
            });
        };
        add_row("Compartment of the fire", [](const CompartmentResult& own, Index /*runs*/) { return own.id; });
        add_row("Its ASET, mean (s)", [](const CompartmentResult& own, Index runs) {
            if (!own.aset_s) {
                return std::string("not reached");
            }
            return meanText(own.aset_s) +
                   (own.aset_s->count < runs ? fmt::format(" in {} of {} runs", own.aset_s->count, runs) : "");
        });
        add_row("Its RSET, mean (s)", [](const CompartmentResult& own, Index runs) {
            return own.runs_never_left == 0 ? meanText(own.last_left_s)
                                            : fmt::format("never cleared in {} of {} runs", own.runs_never_left, runs);
        });
        add_row("Runs that clear it by its ASET", [](const CompartmentResult& own, Index runs) {
            return fmt::format("{} of {}", own.cleared_runs, runs);
        });
    }

    std::vector<SummaryRow> rows;

private:
    const StudyResult& result_;
};

std::string leastAsetText(const std::optional<Statistics>& aset_s) {
    return aset_s ? fmt::format("{:.0f}", std::floor(aset_s->least)) : "not reached";
}

std::string greatestRsetText(const std::optional<Statistics>& rset_s) {
    return rset_s ? fmt::format("{:.0f}", std::ceil(rset_s->most)) : std::string(kNoFigure);
}

std::string whyInsideText(const OptionResult& option) {
    const std::string reasons = reasonsText(outcomeCountsOf(option.outcomes), option.runs.size());
    return reasons.empty() ? std::string(kNoFigure) : reasons;
}

}  // namespace

std::string estimateText(const Estimate& estimate, bool is_signed) {
    const auto number = [is_signed](double value) {
        const double shown = std::round(value * 10) / 10;
        if (shown < 0) {
            return fmt::format("−{:.1f}", -shown);
        }
        return fmt::format("{}{:.1f}", is_signed && shown > 0 ? "+" : "", std::abs(shown));
    };
    if (estimate.low == estimate.high) {
        return number(estimate.value);
    }
    // Times and counts are never below zero, although Student's interval may be.
    const std::optional<double> low = !is_signed && estimate.low < 0.0 && estimate.low ? 0 : estimate.low;
    if (!low || !estimate.high) {
        return fmt::format("{} (at {} {})", number(estimate.value), low ? "least" : "most",
                           number(low.value_or(estimate.high.value_or(0))));
    }
    return fmt::format("{} ({} to {})", number(estimate.value), number(*low), number(*estimate.high));
}

std::string meanPeopleText(const std::optional<Statistics>& people) {
    return peopleText(people.value_or(Statistics{}).mean.value);
}

std::string reasonPhrase(std::string_view outcome) {
    const auto* const known = std::ranges::find(Names<Outcome>::kNames, outcome);
    return std::string(known == Names<Outcome>::kNames.end()
                           ? outcome
                           : outcomePhrase(static_cast<Outcome>(known - Names<Outcome>::kNames.begin())));
}

std::string reasonsText(const RunRow& run) {
    return reasonsText(outcomeCountsOf(run.reasons));
}

std::string runsText(const StudyResult& result) {
    const StudyPlan& plan = result.plan;
    if (plan.shard.count > 1) {
        return fmt::format("shard {}, with {} of the {} runs", plan.shard.text(), result.runs(), plan.runs);
    }
    std::string text = result.runs() == 1 ? fmt::format("1 run, seed {}", plan.first_seed)
                                          : fmt::format("{} runs, seeds {} to {}", result.runs(), plan.first_seed,
                                                        plan.first_seed + result.runs() - 1);
    if (plan.converge_percent > 0) {
        text += fmt::format("; {} to within {}%", result.has_converged ? "converged" : "NOT converged",
                            plan.converge_percent);
    }
    return text;
}

std::vector<SummaryRow> summaryRowsOf(const StudyResult& result) {
    const auto any = [&result](const auto& test) { return std::ranges::any_of(result.options, test); };
    const bool leaves_people = any([](const OptionResult& option) { return option.runs_with_people_inside > 0; });
    const bool all_complete_some = !any([](const OptionResult& option) { return !option.egress_s; });
    SummaryTable table(result);
    table.add("People", [](const OptionResult& option) { return std::to_string(option.people); });
    table.addRuns("Runs cut short", &EgressVerdict::runs_cut_short);
    table.addRuns("Runs in which no alarm sounds", &EgressVerdict::runs_without_alarm);
    const bool has_casualties =
        any([](const OptionResult& option) { return countOf(option.outcomes, nameOf(Outcome::Incapacitated)) > 0; });
    if (has_casualties) {
        table.addPeople("People incapacitated, mean", &OptionResult::incapacitated, &PairedDifference::incapacitated);
    }
    table.add("Runs with people left inside", insideText);
    if (leaves_people) {
        table.addPeople(has_casualties ? "Others left inside, mean" : "People left inside, mean",
                        &OptionResult::remaining, &PairedDifference::remaining);
        table.add("Why", whyInsideText, true);
    }
    table.addFireCompartment();
    if (any([](const OptionResult& option) { return option.by_lift > 0; })) {
        table.add("People who take a lift, mean",
                  [](const OptionResult& option) { return peopleText(option.by_lift); });
    }
    const bool shelters_people = any([](const OptionResult& option) { return option.safe_indoors > 0; });
    if (shelters_people) {
        table.add("People safe indoors, mean",
                  [](const OptionResult& option) { return peopleText(option.safe_indoors); });
        table.add("RSET, mean (s)", [](const OptionResult& option) { return meanText(option.rset_s); });
        table.add("RSET, 95th percentile (s)", [](const OptionResult& option) { return p95Text(option.rset_s); });
    }
    if (any([](const OptionResult& option) { return option.egress_s.has_value(); })) {
        if (leaves_people) {
            table.add("Runs with an egress time", [](const OptionResult& option) {
                return std::to_string(option.egress_s ? option.egress_s->count : 0);
            });
        }
        table.addTimes("Egress", &OptionResult::egress_s, &PairedDifference::egress_s,
                       &OptionResult::egress_components_s);
    } else if (!shelters_people) {
        table.add("Egress (s)", [](const OptionResult&) { return "none"; });
    }
    if (leaves_people &&
        (!shelters_people || any([](const OptionResult& option) { return option.last_out_s.has_value(); }))) {
        table.addTimes("Last out", &OptionResult::last_out_s, &PairedDifference::last_out_s,
                       all_complete_some ? nullptr : &OptionResult::last_out_components_s);
    }
    if (any([](const OptionResult& option) { return !option.rooms.empty(); })) {
        table.add("Rooms untenable with someone in them", [](const OptionResult& option) {
            return std::to_string(
                std::ranges::count_if(option.rooms, [](const auto& room) { return room.late_runs > 0; }));
        });
        table.add("Least margin, ASET less RSET (s)", [](const OptionResult& option) {
            const std::optional<double> margin_s = option.verdict.least_margin_s;
            return margin_s ? estimateText({*margin_s}, true) : "no margin";
        });
    }
    return std::move(table.rows);
}

TextTable compartmentTableOf(const StudyResult& result) {
    TextTable table{{"Option", "Least ASET (s)", "Greatest RSET (s)", "Cleared by ASET", "Mean incapacitated",
                     "Mean others not safe"}};
    if (std::ranges::all_of(result.options, [](const OptionResult& option) { return option.compartments.empty(); })) {
        return table;
    }
    for (const OptionResult& option : result.options) {
        std::vector<std::string> row{option.option.name};
        if (option.compartments.empty()) {
            row.insert(row.end(), 3, std::string(kNoFigure));
        } else {
            const CompartmentResult& own = option.compartments.front();
            row.insert(row.end(), {leastAsetText(own.aset_s),
                                   own.runs_never_left > 0 ? "never" : greatestRsetText(own.last_left_s),
                                   fmt::format("{} of {} runs", own.cleared_runs, option.runs.size())});
        }
        row.insert(row.end(), {meanPeopleText(option.incapacitated), meanPeopleText(option.remaining)});
        table.rows.push_back(std::move(row));
    }
    return table;
}

TextTable staffingTableOf(const StaffingResult& result) {
    TextTable table{{"Staff", "Enough", "Cleared by ASET", "With the margin", "Least ASET (s)", "Greatest RSET (s)",
                     "Mean left inside"}};
    for (const StaffingLevel& level : result.levels) {
        table.rows.push_back({std::to_string(level.staff), level.is_enough ? "yes" : "no",
                              fmt::format("{} of {} runs", level.cleared, level.runs),
                              std::to_string(level.with_margin), leastAsetText(level.aset_s),
                              level.cleared < level.runs ? "too late" : greatestRsetText(level.rset_s),
                              peopleText(level.left_inside)});
    }
    return table;
}

std::string summaryRowsNote() {
    return fmt::format(
        "Brackets give 95% confidence intervals; that of a 95th percentile has no upper end under {} runs. "
        "Egress counts only the runs in which everyone got out, and its difference only the seeds on which both "
        "designs emptied. Last out counts every run, and says nothing of those "
        "who stayed. The parts are those of the last person out; whoever hears the alarm recognises it at once.",
        kRunsToBoundP95);
}

}  // namespace earshot
