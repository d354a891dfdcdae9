#include <algorithm>

#include <QDate>
#include <QLocale>

#include "core/acoustics/caveat.h"
#include "core/analysis/inventory.h"
#include "core/cognition/emotion.h"
#include "core/study/study_text.h"
#include "ui/report/sections.h"

namespace earshot {

namespace {

constexpr QRgb kSoundInk = 0xFF0B7350;
constexpr int kSections = 8;

std::string counted(Index count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string marginText(const World& world, const Coverage& coverage) {
    const auto least = std::ranges::min_element(
        coverage.rooms, {}, [](const RoomVerdict& room) { return room.marginDb().value_or(kInfinity); });
    const std::optional<double> required_dba = least == coverage.rooms.end() ? std::nullopt : least->required_dba;
    if (!required_dba) {
        return "The rules ask no level of any room, so there is no margin.";
    }
    const std::string& room = world.building().rooms[static_cast<Index>(least - coverage.rooms.begin())].id;
    if (least->worst_dba <= 0) {
        return fmt::format("No alarm is heard in {}, where {:.0f} dBA is required.", room, *required_dba);
    }
    return fmt::format("The least margin is {} dB, in {}: {} dBA against the {:g} required.",
                       decibelText(least->worst_dba - *required_dba, true), room, decibelText(least->worst_dba),
                       *required_dba);
}

void addRulesFinding(Pages& pages, const Findings& findings) {
    const QString topic = "Do the rooms meet the rules?";
    if (!findings.coverage) {
        pages.finding(topic, "Not judged", plainText(caveatOf(Acoustics::Direct)), kMutedInk);
        return;
    }
    const Coverage& coverage = *findings.coverage;
    std::vector<std::string> faults;
    for (const auto& [fault, text] : {std::pair{&RoomVerdict::is_too_quiet, "too quiet"},
                                      {&RoomVerdict::is_too_loud, "too loud"},
                                      {&RoomVerdict::has_wrong_tone, "with the wrong tone"},
                                      {&RoomVerdict::lacks_strobe, "without a strobe"}}) {
        if (const auto rooms = std::ranges::count(coverage.rooms, true, fault); rooms > 0) {
            faults.push_back(fmt::format("{} {}", rooms, text));
        }
    }
    const std::string rules = rulesTitle(coverage.checklist->rules);
    pages.finding(topic,
                  coverage.passed() ? phrase("Every room meets the audibility rules of {}", rules)
                                    : phrase("{} of {} rooms fail the audibility rules of {}", coverage.failing(),
                                             coverage.rooms.size(), rules),
                  phrase("{} {}The doors are taken as shut. The rules are as section 2 states them.",
                         marginText(*findings.world, coverage),
                         faults.empty() ? "" : fmt::format("Rooms: {}. ", fmt::join(faults, ", "))),
                  coverage.passed() ? kSoundInk : kFailInk);
}

/// One seed's people may all be alerted while another's are not. Empty if nobody in the study is left unaware.
std::string neverLearnText(const Findings& findings) {
    if (!findings.study) {
        return {};
    }
    const OptionResult& result = findings.study->asDrawn();
    Index never = result.people * result.runs.size();
    for (const auto& [cue, people] : result.first_cues) {
        never -= people;
    }
    return never == 0 ? ""
                      : fmt::format("{} of {} people never learn of the danger in the mean of {}",
                                    peopleText(static_cast<double>(never) / static_cast<double>(result.runs.size())),
                                    result.people, counted(result.runs.size(), "run", "runs"));
}

void addHearingFinding(Pages& pages, const Findings& findings) {
    const QString topic = "Will everyone notice the alarm?";
    const Index people = findings.alerted.size();
    if (people == 0) {
        pages.finding(topic, "Not assessed", "The scene has no occupants.", kMutedInk);
        return;
    }
    constexpr std::array<std::string_view, 4> kCauses{"it is too quiet where they are", "of their age",
                                                      "of a hearing loss", "they sleep through it"};
    std::vector<std::string> causes;
    for (Index cause = 0; cause < kCauses.size(); ++cause) {
        if (const auto some =
                std::ranges::count(findings.unalerted, static_cast<Hindrance>(cause), &Unalerted::hindrance);
            some > 0) {
            const std::string_view verb = some == 1 ? "misses it " : "miss it ";
            causes.push_back(fmt::format("{} {}because {}", some, causes.empty() ? verb : "", kCauses[cause]));
        }
    }
    const std::string whom =
        fmt::format("These are the people of seed {}, where they start", findings.world->scene.settings.seed);
    const std::string never = neverLearnText(findings);
    if (causes.empty() && !never.empty()) {
        pages.finding(topic, "Not in every run",
                      phrase("{}. The alarms do alert all the people of seed {}, where they start.", never,
                             findings.world->scene.settings.seed),
                      kFailInk);
    } else if (causes.empty()) {
        pages.finding(topic, phrase("The alarms alert all {}", counted(people, "person", "people")),
                      phrase("{}. Other people, in other places, may not be alerted.", whom), kSoundInk);
    } else {
        pages.finding(topic,
                      phrase("The alarms alone do not alert {} of {}", findings.unalerted.size(),
                             counted(people, "person", "people")),
                      phrase("Of those, {}. {}; others may still warn them.{}", fmt::join(causes, ", "), whom,
                             never.empty() ? "" : " " + never + '.'),
                      kFailInk);
    }
}

std::string timesText(const OptionResult& result) {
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

std::string smokeText(const Scene& scene, const OptionResult& result) {
    if (!scene.hasSmoke()) {
        return "No fire is modelled, so the time available is not assessed.";
    }
    if (result.rooms.empty() || !result.rooms[0].available_s) {
        return "No room that people use becomes untenable for as long as the smoke is followed.";
    }
    const auto late = static_cast<Index>(
        std::ranges::count_if(result.rooms, [](const RoomResult& room) { return room.late_runs > 0; }));
    const RoomResult& worst = result.rooms[0];
    return late > 0 ? fmt::format("People are caught by untenable conditions in {}, most often in {} ({} of {} runs).",
                                  counted(late, "room or stair", "rooms or stairs"), worst.id, worst.late_runs,
                                  result.runs.size())
                    : fmt::format("The least time to spare before a room is untenable is {:.0f} s, in {}.",
                                  std::floor(worst.margin_s.value_or(0)), worst.id);
}

void addEgressFinding(Pages& pages, const Findings& findings) {
    const QString topic = "Will everyone get out in time?";
    if (!findings.study) {
        pages.finding(topic, "Not assessed", "No evacuation was simulated.", kMutedInk);
        return;
    }
    const OptionResult& result = findings.study->asDrawn();
    const Index runs = result.runs.size();
    const bool is_late = !result.rooms.empty() && result.rooms[0].late_runs > 0;
    const bool leaves_people = result.runs_with_people_inside > 0;
    const QString headline =
        leaves_people
            ? phrase("People are still inside after {:g} s in {} of {}", findings.world->scene.settings.duration_s,
                     result.runs_with_people_inside, counted(runs, "run", "runs"))
            : phrase("Everyone gets out in {} of {}{}", runs, counted(runs, "run", "runs"),
                     is_late ? ", but some through untenable rooms" : "");
    pages.finding(
        topic, headline,
        phrase(
            "{}{} {}",
            leaves_people ? fmt::format("Left inside in the mean run: {}. ", reasonsText(result.outcomes, runs)) : "",
            timesText(result), smokeText(findings.world->scene, result)),
        leaves_people || is_late ? kFailInk : kSoundInk);
}

void addOptionsInBrief(Pages& pages, const StudyResult& study) {
    constexpr Index kMostOnThePage = 5;
    const auto brief = [](const std::optional<Statistics>& figure) {
        return figure ? plainText(estimateText({figure->mean.value})) : "none";
    };
    std::vector<PageRow> rows;
    for (const OptionResult& option : std::span(study.options).first(std::min(study.options.size(), kMostOnThePage))) {
        const QString name = plainText(option.option.name);
        rows.push_back({{name.size() > 36 ? name.left(35) + "…" : name,
                         phrase("{} of {}", option.runs_with_people_inside, option.runs.size()),
                         plainText(peopleText(option.people_inside.value_or(Statistics{}).mean.value)),
                         brief(option.egress_s), brief(option.last_out_s)}});
    }
    pages.table({{study.options.size() > kMostOnThePage ? "Design option (section 5 has more)" : "Design option", 2},
                 {"Runs with people inside", 1.3, true},
                 {"Mean people inside", 1.1, true},
                 {"Mean egress (s)", 1, true},
                 {"Mean last out (s)", 1, true}},
                rows);
}

}  // namespace

void addSummary(Pages& pages, const Findings& findings, const ReportFront& front) {
    const World& world = *findings.world;
    const Inventory inventory = inventoryOf(world);
    pages.text("Alarm audibility and egress", {.size_px = 13, .ink = kAccent, .is_bold = true});
    pages.text(world.scene.name.empty() ? "Untitled building" : plainText(world.scene.name),
               {.size_px = 24, .is_bold = true, .most_lines = 2});
    QStringList credits{
        QLocale(QLocale::English, QLocale::UnitedKingdom).toString(QDate::currentDate(), "d MMMM yyyy")};
    for (const auto& [label, text] :
         {std::pair{"For", front.client}, {"By", front.author}, {"Reference", front.reference}}) {
        if (!text.trimmed().isEmpty()) {
            credits << phrase("{} {}", label, text.toStdString());
        }
    }
    pages.text(credits.join(" · "), {.ink = kMutedInk, .most_lines = 2});
    const auto asleep = std::ranges::count(world.traits, true, &Traits::asleep);
    pages.text(phrase("The building has {:.0f} m² in {} on {}, with {} and {}. It holds {} and {}{}.",
                      inventory.area_m2, counted(inventory.rooms, "room", "rooms"),
                      counted(inventory.storeys, "storey", "storeys"), counted(inventory.stairs, "stair", "stairs"),
                      counted(inventory.exits, "exit", "exits"), counted(inventory.alarms, "alarm", "alarms"),
                      counted(inventory.people, "occupant", "occupants"),
                      asleep > 0 ? fmt::format(" ({} asleep)", asleep) : ""));
    pages.space(6);
    addRulesFinding(pages, findings);
    addHearingFinding(pages, findings);
    addEgressFinding(pages, findings);
    if (findings.study && findings.study->options.size() > 1) {
        addOptionsInBrief(pages, *findings.study);
    }
    pages.heading("How far to trust this");
    pages.text(
        phrase("These are predictions from the assumptions in section 6, within the limits in section 7. {} {} {} "
               "Brackets give 95% confidence intervals, which cover only the variation between runs.",
               caveatOf(world.scene.settings.acoustics), smokeCaveatOf(world.scene), emotionCaveatOf(world.scene)));
    pages.heading("Contents");
    pages.contents(kSections);
}

}  // namespace earshot
