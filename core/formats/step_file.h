#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "core/formats/reading.h"

namespace earshot {

using StepId = std::uint64_t;

/// One attribute of an entity. Asking for what it does not have gives nothing, so a reader need not check each step.
struct StepValue {
    enum class Kind : std::uint8_t { Unset, Number, Text, Word, Reference, List };
    Kind kind = Kind::Unset;
    double number = 0;
    StepId id = 0;
    /// A text with its escapes, a word without its dots, or the type of a list, as in IFCLINEINDEX((1,2)).
    std::string_view raw{};
    std::vector<StepValue> items{};

    const StepValue& operator[](Index i) const;
    /// It looks inside a typed value, such as IFCLENGTHMEASURE(2.).
    double numberOr(double otherwise) const;
    /// In UTF-8.
    std::string text() const;
    bool isFalse() const { return raw == "F"; }
};

/// A file in the text form of ISO 10303-21. It is indexed at once, and each entity is parsed when it is asked for.
class StepFile {
public:
    /// Throws FormatError.
    explicit StepFile(std::string text);
    StepFile(const StepFile&) = delete;
    StepFile& operator=(const StepFile&) = delete;
    ~StepFile() = default;

    /// Such as IFC2X3.
    const std::string& schema() const { return schema_; }
    /// In the order of their numbers.
    const std::vector<StepId>& allOf(std::string_view type) const;
    /// Empty if there is no such entity.
    std::string_view typeOf(StepId id) const;
    /// Its attributes as a list, with its type in `raw` and its number in `id`. Throws FormatError.
    StepValue entity(StepId id) const;
    StepValue operator()(const StepValue& reference) const { return entity(reference.id); }

private:
    struct Entry {
        std::string_view type;
        Index start = 0;
    };
    Index endOfRecord(Index start);
    void addRecord(Index start, Index end);

    std::string text_;
    std::string schema_;
    std::unordered_map<StepId, Entry> entries_;
    std::map<std::string_view, std::vector<StepId>> by_type_;
};

}  // namespace earshot
