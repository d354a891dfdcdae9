// The questions that the report answers, on its front page and in its conclusions.

#include <algorithm>

#include "core/acoustics/caveat.h"
#include "core/assessment/coverage/short_readings.h"
#include "core/assessment/study/case_table.h"
#include "core/assessment/study/study_text.h"
#include "core/base/phrases.h"
#include "ui/report/sections/sections.h"

namespace earshot {

namespace {

std::string marginText(const Coverage& coverage) {
    const auto least = std::ranges::min_element(
        coverage.rooms, {}, [](const RoomVerdict& room) { return room.marginDb().value_or(kInfinity); });
    const std::optional<double> required_dba = least == coverage.rooms.end() ? std::nullopt : least->required_dba;
    if (!required_dba) {
        return "The rules ask no level of any room, so there is no margin.";
    }
    const std::string& room = coverage.check(static_cast<Index>(least - coverage.rooms.begin())).id;
    if (least->worst_dba <= 0) {
        return fmt::format("No alarm is heard in {}, where {:.0f} dBA is required.", room, *required_dba);
    }
    return fmt::format("The least margin is {} dB, in {}: {} dBA against the {:g} required.",
                       decibelText(least->worst_dba - *required_dba, true), room, decibelText(least->worst_dba),
                       *required_dba);
}

Answer rulesAnswer(const ReportFindings& findings) {
    const QString topic = "Do the rooms meet the rules?";
    if (!findings.coverage) {
        return {topic, "Not judged", plainText(caveatOf(Acoustics::Direct))};
    }
    const Coverage& coverage = *findings.coverage;
    std::vector<std::string> faults;
    for (const auto& [fault, text] : {std::pair{&RoomVerdict::is_too_quiet, "too quiet"},
                                      {&RoomVerdict::is_too_loud, "too loud"},
                                      {&RoomVerdict::has_wrong_tone, "with the wrong tone"},
                                      {&RoomVerdict::lacks_strobe, "without a strobe"},
                                      {&RoomVerdict::is_unintelligible, "without intelligible speech"}}) {
        if (const auto rooms = std::ranges::count(coverage.rooms, true, fault); rooms > 0) {
            faults.push_back(fmt::format("{} {}", rooms, text));
        }
    }
    const std::string rules = rulesTitle(coverage.checklist->rules);
    QString headline = coverage.passed() ? formatPlain("Every room meets the audibility rules of {}", rules)
                                         : formatPlain("The alarm signal does not meet {}", rules);
    const Index short_readings = shortReadingsOf(*findings.world, *coverage.checklist).all().size();
    if (short_readings > 0) {
        headline = formatPlain("{} below the level that {} requires",
                               countWithNoun(short_readings, "meter reading is", "meter readings are"), rules);
    }
    if (coverage.failing() > 0) {
        headline = formatPlain("{} of {} rooms fail the audibility rules of {}", coverage.failing(),
                               coverage.rooms.size(), rules);
    }
    return {topic, headline,
            formatPlain("{} {} {}The doors are taken as shut. The rules are as {} states them.",
                        fmt::join(coverage.signal_faults, " "), marginText(coverage),
                        faults.empty() ? "" : fmt::format("Rooms: {}. ", fmt::join(faults, ", ")),
                        referenceTo(ReportPart::Criteria))
                .trimmed(),
            coverage.passed() && short_readings == 0 ? Grade::Pass : Grade::Fail};
}

Answer systemAnswer(const ReportFindings& findings) {
    constexpr qsizetype kMostCharacters = 300;
    const SystemVerdict verdict = verdictOf(findings.system);
    const QString detail = plainText(verdict.detail);
    return {"Do the detection, zones and circuits meet the rules?", plainText(verdict.headline),
            detail.size() > kMostCharacters
                ? formatPlain("{} has the other findings.", referenceTo(ReportPart::Detection))
                : detail,
            verdict.grade};
}

Answer escapeAnswer(const EscapeCheck& check) {
    const std::vector<std::string> faults = check.faultTexts();
    return {"Do the means of escape meet the rules?",
            formatPlain("They {} {}", faults.empty() ? "meet the rules taken from" : "do not meet", check.title()),
            faults.empty() ? formatPlain("{} says what is judged.", referenceTo(ReportPart::Escape))
                           : formatPlain("{} {} has {}.", faults.front(), referenceTo(ReportPart::Escape),
                                         faults.size() > 1 ? "the other findings" : "the details"),
            faults.empty() ? Grade::Pass : Grade::Fail};
}

/// Says how many occupants never become aware in the study's runs, or returns an empty string if all do. One seed's
/// occupants may all be alerted while another's are not.
std::string neverAwareText(const ReportFindings& findings) {
    if (!findings.study) {
        return {};
    }
    const OptionResult& result = findings.study->baseline();
    Index never = result.people * result.runs.size();
    for (const auto& [cue, people] : result.first_cues) {
        never -= people;
    }
    return never == 0 ? ""
                      : fmt::format("{} of {} people never learn of the danger in the mean of {}.",
                                    peopleText(static_cast<double>(never) / static_cast<double>(result.runs.size())),
                                    result.people, countWithNoun(result.runs.size(), "run", "runs"));
}

Answer hearingAnswer(const ReportFindings& findings) {
    const QString topic = "Will everyone notice the alarm?";
    const Index people = findings.alerted.size();
    if (people == 0) {
        return {topic, "Not assessed", "The scene has no occupants."};
    }
    if (!whyAlarmCannotSound(*findings.world).empty() ||
        (findings.study && findings.study->baseline().verdict.runs_without_alarm > 0)) {
        return {topic, "Not while it stays silent",
                formatPlain("If it sounded, it would alert {} of the {} of seed {}, where they start. {}",
                            people - findings.unalerted.size(), countWithNoun(people, "person", "people"),
                            findings.world->scene.settings.seed, neverAwareText(findings))
                    .trimmed(),
                Grade::Fail};
    }
    constexpr std::array<std::string_view, 4> kCauses{"it is too quiet where they are", "of their age",
                                                      "of a hearing loss", "they sleep through it"};
    std::vector<std::string> causes;
    for (Index cause = 0; cause < kCauses.size(); ++cause) {
        if (const auto some =
                std::ranges::count(findings.unalerted, static_cast<UnalertedCause>(cause), &Unalerted::unalerted_cause);
            some > 0) {
            const std::string_view verb = some == 1 ? "misses it " : "miss it ";
            causes.push_back(fmt::format("{} {}because {}", some, causes.empty() ? verb : "", kCauses[cause]));
        }
    }
    const std::string whom =
        fmt::format("These are the people of seed {}, where they start", findings.world->scene.settings.seed);
    const std::string never = neverAwareText(findings);
    if (causes.empty() && !never.empty()) {
        return {topic, "Not in every run",
                formatPlain("{} The alarms do alert all the people of seed {}, where they start.", never,
                            findings.world->scene.settings.seed),
                Grade::Fail};
    }
    if (causes.empty()) {
        return {topic, formatPlain("The alarms alert all {}", countWithNoun(people, "person", "people")),
                formatPlain("{}. Other people, in other places, may not be alerted.", whom),
                findings.coverage ? Grade::Pass : Grade::Unproven};
    }
    return {
        topic,
        formatPlain("The alarms alone do not alert {} of {}", findings.unalerted.size(),
                    countWithNoun(people, "person", "people")),
        formatPlain("Of those, {}. {}; others may still warn them. {}", fmt::join(causes, ", "), whom, never).trimmed(),
        Grade::Fail};
}

std::string timesText(const OptionResult& result) {
    if (result.safe_indoors > 0) {
        return !result.rset_s
                   ? "In no run is everyone outside or in a place of safety."
                   : fmt::format("{} outside or in a place of safety after {} s on average.",
                                 result.runs_with_people_inside > 0 ? "In the other runs all are" : "All are",
                                 estimateText(result.rset_s->mean));
    }
    const std::optional<Statistics>& times = result.egress_s ? result.egress_s : result.last_out_s;
    if (!times) {
        return "Nobody gets out.";
    }
    const std::string_view complete =
        result.runs_with_people_inside > 0 ? "Where everyone gets out, egress takes" : "Egress takes";
    return fmt::format("{} {} s on average, and {} s at the 95th percentile.",
                       result.egress_s ? complete : "There is no egress time. The last to leave is out after",
                       estimateText(times->mean), estimateText({times->p95.value}));
}

Answer egressAnswer(const ReportFindings& findings) {
    const QString topic = "Will everyone get out in time?";
    if (!findings.study) {
        const std::string silence = whyAlarmCannotSound(*findings.world);
        const QString detail =
            formatPlain("No evacuation was simulated. {}", fmt::join(cautionTextsOf(*findings.world), " ")).trimmed();
        return silence.empty() ? Answer{topic, "Not assessed", detail}
                               : Answer{topic, formatPlain("The alarm never sounds: {}", silence), detail, Grade::Fail};
    }
    // The front page has room for a few details, and the appendix on the study gives them all.
    constexpr Index kMaxDetails = 5;
    const OptionResult& result = findings.study->baseline();
    const std::span details(result.verdict.details);
    QString headline = plainText(result.verdict.headline);
    headline.chop(headline.endsWith('.') ? 1 : 0);
    return {
        topic, headline,
        formatPlain("{}{} {}", fmt::join(details.first(std::min(details.size(), kMaxDetails)), " "),
                    details.size() > kMaxDetails ? fmt::format(" {} has more.", referenceTo(ReportPart::Study)) : "",
                    timesText(result))
            .trimmed(),
        result.verdict.grade};
}

/// A case that was not studied counts against a pass.
Answer otherCasesAnswer(std::span<const CaseRow> cases) {
    std::map<std::optional<Grade>, std::vector<std::string>> names;
    for (const CaseRow& one : cases) {
        names[one.grade].push_back(one.name);
    }
    std::vector<std::string> sentences;
    for (const auto& [grade, word] :
         {std::pair{std::optional(Grade::Fail), "Failing"}, {Grade::Unproven, "Not proven"}, {{}, "Not studied"}}) {
        if (names.contains(grade)) {
            sentences.push_back(fmt::format("{}: {}. ", word, summariseIds(names[grade])));
        }
    }
    const Grade unmet = names.contains(Grade::Fail) ? Grade::Fail : Grade::Unproven;
    return {"Will everyone get out in time in the other designs and scenarios?",
            formatPlain("A pass in {} of {}", names[Grade::Pass].size(),
                        countWithNoun(cases.size(), "other case", "other cases")),
            formatPlain("{}The table in {} compares them.", fmt::join(sentences, ""), referenceTo(ReportPart::Results)),
            sentences.empty() ? Grade::Pass : unmet};
}

}  // namespace

// Among equal grades, the outcome for occupants precedes the rules.
std::vector<Answer> answersOf(const ReportFindings& findings) {
    std::vector answers{egressAnswer(findings), hearingAnswer(findings), rulesAnswer(findings)};
    if (hasSystemDesign(findings.world->scene)) {
        answers.push_back(systemAnswer(findings));
    }
    if (!findings.world->scene.settings.escape_rules.empty()) {
        answers.push_back(escapeAnswer(findings.escape));
    }
    std::ranges::stable_sort(answers, {}, [](const Answer& answer) { return answer.grade.value_or(Grade::Unproven); });
    const std::vector<CaseRow> cases =
        findings.study ? caseRowsOf(*findings.study, findings.cases) : std::vector<CaseRow>();
    if (cases.size() > 1) {
        answers.push_back(otherCasesAnswer(std::span(cases).subspan(1)));
    }
    return answers;
}

}  // namespace earshot
