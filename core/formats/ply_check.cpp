#include "core/formats/ply_check.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "core/base/numbers.h"
#include "core/base/units.h"

namespace earshot {
namespace {

constexpr std::string_view kPlyBlanks = " \t\r\n";

/// Removes the next word from the front of the text and returns it. It is empty at the end of the text.
std::string_view takeWord(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(kPlyBlanks), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(kPlyBlanks));
    text.remove_prefix(word.size());
    return word;
}

Index bytesOfPlyType(std::string_view type) {
    if (type == "double" || type == "float64") {
        return 8;
    }
    if (type.ends_with("char") || type.ends_with('8')) {
        return 1;
    }
    return type.ends_with("short") || type.ends_with("16") ? 2 : 4;
}

struct PlyProperty {
    /// The size of the count that starts a list, or zero for a single value.
    Index count_bytes = 0;
    Index value_bytes = 0;
    bool lists_corners = false;
};

struct PlyElement {
    Index count = 0;
    std::vector<PlyProperty> properties{};
};

class PlyScanner {
public:
    explicit PlyScanner(std::string_view bytes) : rest_(bytes) {}

    bool reachesTheEnd() {
        return takeHeader() &&
               std::ranges::all_of(elements_, [this](const PlyElement& element) { return takeElement(element); });
    }

private:
    bool takeHeader() {
        for (Index end = 0; (end = rest_.find('\n')) != std::string_view::npos;) {
            std::string_view line = rest_.substr(0, end);
            rest_.remove_prefix(end + 1);
            const std::string_view keyword = takeWord(line);
            const std::string_view kind = takeWord(line);
            if (keyword == "end_header") {
                return true;
            }
            if (keyword == "format") {
                format_ = kind;
            } else if (keyword == "element") {
                elements_.push_back({parseNumber<Index>(takeWord(line)).value_or(0)});
            } else if (keyword == "property" && !elements_.empty()) {
                PlyProperty& property = elements_.back().properties.emplace_back();
                property.count_bytes = kind == "list" ? bytesOfPlyType(takeWord(line)) : 0;
                property.value_bytes = bytesOfPlyType(kind == "list" ? takeWord(line) : kind);
                property.lists_corners = takeWord(line).starts_with("vertex_ind");
            }
        }
        return false;
    }

    bool takeElement(const PlyElement& element) {
        for (Index i = 0; i < element.count && !element.properties.empty(); ++i) {
            for (const PlyProperty& property : element.properties) {
                const std::optional<Index> count = property.count_bytes > 0 ? takeCount(property.count_bytes) : 1;
                if (!count || (property.lists_corners && *count == 0) || !takeValues(*count, property.value_bytes)) {
                    return false;
                }
            }
        }
        return true;
    }

    std::optional<Index> takeCount(Index bytes) {
        if (format_ == "ascii") {
            return parseNumber<Index>(takeWord(rest_));
        }
        const std::string_view digits = rest_.substr(0, bytes);
        Index count = 0;
        for (Index i = 0; i < digits.size(); ++i) {
            const Index place = format_ == "binary_big_endian" ? i : digits.size() - 1 - i;
            count = count << 8U | static_cast<unsigned char>(digits[place]);
        }
        return takeValues(1, bytes) ? std::optional(count) : std::nullopt;
    }

    bool takeValues(Index count, Index bytes) {
        if (format_ == "ascii") {
            while (count > 0 && !takeWord(rest_).empty()) {
                --count;
            }
            return count == 0;
        }
        if (count > rest_.size() / bytes) {
            return false;
        }
        rest_.remove_prefix(count * bytes);
        return true;
    }

    std::string_view rest_;
    std::string_view format_;
    std::vector<PlyElement> elements_;
};

}  // namespace

bool isCompletePly(std::string_view bytes) {
    return PlyScanner(bytes).reachesTheEnd();
}

}  // namespace earshot
