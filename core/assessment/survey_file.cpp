#include "core/assessment/survey_file.h"

#include <map>
#include <set>

#include <fmt/format.h>

#include "core/assessment/provenance.h"
#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/letter_case.h"
#include "core/base/spelling.h"
#include "core/base/unicode.h"

namespace earshot {
namespace {

using Synonyms = std::map<std::string_view, std::set<std::string_view>>;

/// Returns the simulation's own word for a synonym, or the text itself if it is not one.
std::string canonicalWord(const std::string& text, const Synonyms& synonyms) {
    const auto found = std::ranges::find_if(
        synonyms, [bare = headingKey(text)](const auto& word) { return word.second.contains(bare); });
    return found != synonyms.end() ? std::string(found->first) : text;
}

std::string canonicalHeading(const std::string& heading) {
    static const Synonyms headings{{"sight", {"sight", "see", "sees", "saw", "vision"}},
                                   {"hearing", {"hearing", "hear", "hears", "heard"}},
                                   {"smell", {"smell", "smells", "smelt", "smelled"}},
                                   {"told", {"told", "warned"}},
                                   {"place", {"place", "location"}},
                                   {"belief", {"belief"}},
                                   {"action", {"action", "decision"}},
                                   {"id", {"id", "respondent", "timestamp"}}};
    return canonicalWord(heading, headings);
}

std::string canonicalValue(const std::string& value, const std::string& heading, bool is_answer) {
    static const Synonyms booleans{{"yes", {"yes", "y", "true", "1"}}, {"no", {"no", "n", "false", "0"}}};
    static const Synonyms places{
        {"work", {"work"}}, {"home", {"home"}}, {"park", {"park"}}, {"shop", {"shop", "shopping"}}};
    static const Synonyms actions{
        {"carry_on", {"carryon"}}, {"investigate", {"investigate"}}, {"escape", {"escape", "evacuate"}}};
    if (is_answer || heading == "place") {
        return canonicalWord(value, is_answer ? actions : places);
    }
    const bool is_boolean = heading == "sight" || heading == "hearing" || heading == "smell" || heading == "told";
    return is_boolean ? canonicalWord(value, booleans) : value;
}

bool isKnownHeading(const std::string& heading) {
    const std::string canonical = canonicalHeading(heading);
    return canonical == "action" || std::ranges::count(Names<Question>::kNames, canonical) > 0;
}

/// Returns the rows from the header on, split by the separator that gives the most fields. Titles and notes before the
/// header are dropped.
std::vector<CsvRow> tableOf(const std::string& text) {
    const auto filled = [](const CsvRow& row) { return std::ssize(row.fields) - std::ranges::count(row.fields, ""); };
    std::vector<CsvRow> best;
    std::ptrdiff_t most = 0;
    for (const char separator : kCsvSeparators) {
        std::vector<CsvRow> rows = parseCsv(text, separator);
        std::erase_if(rows, [&](const CsvRow& row) {
            return row.fields[0].starts_with("# ") || (row.fields[0].starts_with('#') && filled(row) == 1);
        });
        // A title may have a separator in it, so known headings come first.
        const auto header = std::ranges::find_if(
            rows, [](const CsvRow& row) { return std::ranges::count_if(row.fields, isKnownHeading) > 1; });
        rows.erase(rows.begin(), header != rows.end() ? header : std::ranges::find_if(rows, [&](const CsvRow& row) {
                       return filled(row) > 1;
                   }));
        std::ptrdiff_t fields = 0;
        for (const CsvRow& row : rows) {
            fields += filled(row);
        }
        if (fields > most) {
            most = fields;
            best = std::move(rows);
        }
    }
    return best;
}

class SurveyTable {
public:
    SurveyTable(const CsvRow& header, Subject file, const SurveyOptions& options)
        : file_(std::move(file)), headings_(header.fields) {
        while (headings_.back().empty()) {
            headings_.pop_back();
        }
        std::ranges::transform(headings_, headings_.begin(), canonicalHeading);
        const bool has_action = std::ranges::count(headings_, "action") > 0;
        answer_ = columnIndexOf(options.answer.value_or(has_action ? "action" : headings_.back()));
        survey_.answer.name = headings_[answer_];
        std::set<Index> ignored{answer_};
        for (const std::string& heading : options.ignored) {
            ignored.insert(columnIndexOf(heading));
        }
        for (Index i = 0; i < headings_.size(); ++i) {
            if (ignored.contains(i) || headings_[i].empty() || headings_[i] == "id") {
                continue;
            }
            if (options.is_for_scene && std::ranges::count(Names<Question>::kNames, headings_[i]) == 0) {
                unsupported_columns_.push_back(headings_[i]);
                continue;
            }
            if (std::ranges::count(headings_, headings_[i]) > 1) {
                throw InputError(file_, fmt::format("Two columns are '{}'. Rename one.", headings_[i]));
            }
            questions_.push_back(i);
            survey_.questions.push_back({headings_[i]});
        }
    }

    void add(const CsvRow& row) {
        const auto field = [&row](Index i) { return i < row.fields.size() ? row.fields[i] : std::string(); };
        for (Index i = headings_.size(); i < row.fields.size(); ++i) {
            if (!row.fields[i].empty()) {
                throw InputError(file_, fmt::format("Line {} has more fields than the header. Remove any title that "
                                                    "has a separator in it, and name each column.",
                                                    row.line));
            }
        }
        Response response{.answer = valueIndex(survey_.answer, answer_, field(answer_))};
        if (response.answer == kNone) {
            unanswered_.push_back(row.line);
            return;
        }
        for (Index i = 0; i < questions_.size(); ++i) {
            response.values.push_back(valueIndex(survey_.questions[i], questions_[i], field(questions_[i])));
        }
        survey_.responses.push_back(std::move(response));
    }

    Survey finish(Problems& warnings) {
        constexpr Index kMostAnswers = 100;
        constexpr Index kMostNumbers = 5;
        if (survey_.responses.size() < 2 || questions_.empty()) {
            throw InputError(
                file_,
                "It needs two responses or more, and a column to ask about, such as sight, hearing, smell or place.");
        }
        if (survey_.answer.values.size() > kMostAnswers) {
            throw InputError(
                file_, fmt::format("The column '{}' has {} different values, so it cannot be that of the answers.",
                                   survey_.answer.name, survey_.answer.values.size()));
        }
        if (!unsupported_columns_.empty()) {
            warnings.warn(file_, fmt::format("A scene cannot ask about these columns, so they are left out: {}.",
                                             fmt::join(unsupported_columns_, ", ")));
        }
        if (!unanswered_.empty()) {
            warnings.warn(file_, fmt::format("Rows with no '{}' are left out: {}, the first on line {}.",
                                             survey_.answer.name, unanswered_.size(), unanswered_.front()));
        }
        for (const SurveyColumn& column : survey_.questions) {
            if (column.values.size() > kMostNumbers && std::ranges::all_of(column.values, [](const std::string& value) {
                    return numberInCsv(value).has_value();
                })) {
                warnings.warn(
                    file_,
                    fmt::format("The column '{}' holds numbers. Each is taken as a name, so group them into bands.",
                                column.name));
            }
        }
        return std::move(survey_);
    }

private:
    /// Returns the index of a value among its column's values, adding it if it is new, or kNone for a missing value.
    Index valueIndex(SurveyColumn& column, Index column_index, const std::string& field) {
        static const std::set<std::string_view> missing{"", "?", "na", "n/a", "#n/a", "nan", "null"};
        if (missing.contains(lowerText(field))) {
            return kNone;
        }
        const std::string value = canonicalValue(field, column.name, column_index == answer_);
        const auto [known, is_new] =
            positions_.try_emplace({column_index, caseFoldedText(value)}, column.values.size());
        if (is_new) {
            column.values.push_back(value);
        }
        return known->second;
    }

    Index columnIndexOf(const std::string& heading) const {
        const auto found =
            std::ranges::find(headings_, caseFoldedText(canonicalHeading(normalisedText(heading))), caseFoldedText);
        if (found == headings_.end()) {
            const std::vector<std::string_view> names(headings_.begin(), headings_.end());
            throw InputError(file_, fmt::format("It has no column '{}'.{}", heading, suggestion(heading, names)));
        }
        return static_cast<Index>(found - headings_.begin());
    }

    Subject file_;
    std::vector<std::string> headings_;
    Index answer_ = kNone;
    std::vector<Index> questions_;
    std::vector<std::string> unsupported_columns_;
    std::vector<Index> unanswered_;
    /// The index of each value, keyed by its column's index and its case-folded text.
    std::map<std::pair<Index, std::string>, Index> positions_;
    Survey survey_;
};

Json nodeJson(const Survey& survey, const LearnedNode& node, Json json) {
    json["answer"] = survey.answer.values[node.answer];
    json["responses"] = rounded(node.total());
    json["errors"] = rounded(node.errors());
    for (Index value = 0; value < node.branches.size(); ++value) {
        const SurveyColumn& question = survey.questions[node.question];
        json["ask"] = question.name;
        json["branches"].push_back(nodeJson(survey, node.branches[value], {{"is", question.values[value]}}));
    }
    return json;
}

}  // namespace

Survey loadSurvey(const std::filesystem::path& file, const SurveyOptions& options, Problems& warnings) {
    const std::string text = readTextFile(file, kLargestCsvMiB);
    const std::vector<CsvRow> rows = tableOf(text);
    if (!rows.empty() && std::ranges::count(text, '"') % 2 == 1 &&
        rows.back().fields.back().find('\n') != std::string::npos) {
        throw InputError({"file", file.string()},
                         fmt::format("Line {} has a quote that is never closed.", rows.back().line));
    }
    if (rows.empty()) {
        throw InputError({"file", file.string()},
                         "It has no header row. Name columns such as sight, hearing, smell, place and action.");
    }
    SurveyTable table(rows.front(), {"file", file.string()}, options);
    for (const CsvRow& row : rows) {
        if (row.fields != rows.front().fields) {
            table.add(row);
        }
    }
    return table.finish(warnings);
}

std::string learnedJson(const Survey& survey, const LearnedNode& tree, const Validation& validation,
                        const Problems& warnings) {
    return prettyJson(
        {{"responses", survey.responses.size()},
         {"tree", nodeJson(survey, tree, Json::object())},
         {"folds", validation.folds},
         {"right", validation.right},
         {"accuracy", rounded(static_cast<double>(validation.right) / static_cast<double>(survey.responses.size()))},
         {"answers", survey.answer.values},
         {"confusion", validation.confusion},
         {"problems", problemList(warnings)}});
}

}  // namespace earshot
