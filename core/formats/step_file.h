#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "core/formats/reading.h"

namespace earshot {

/// The number of an entity, such as 12 for #12.
using StepId = std::uint64_t;

/// One attribute of an entity, or a list of them. Asking for an item that it lacks gives an unset value, so a reader
/// need not check each step.
struct StepValue {
    /// The syntactic type of a value. A Word is an enumeration value, such as .T. for true.
    enum class Kind : std::uint8_t { Unset, Number, Text, Word, Reference, List };
    Kind kind = Kind::Unset;
    double number = 0;
    StepId id = 0;
    /// A text with its escapes, a word without its dots, or the type of a list, as in IFCLINEINDEX((1,2)).
    std::string_view raw{};
    std::vector<StepValue> items{};

    const StepValue& operator[](Index i) const;
    /// Returns its number, or `otherwise` if it has none. It looks inside a typed value, such as IFCLENGTHMEASURE(2.).
    double numberOr(double otherwise) const;
    /// Returns its text in UTF-8 with the escapes decoded, or an empty string if it is not a text.
    std::string text() const;
    /// Whether it is the logical value .F.; an unset value is not.
    bool isFalse() const { return raw == "F"; }
};

/// A STEP file (ISO 10303-21), which is the text form of IFC. It is indexed on construction, and each entity is parsed
/// when it is asked for.
class StepFile {
public:
    /// Throws FormatError if the text is damaged or is not a STEP file.
    explicit StepFile(std::string text);
    StepFile(const StepFile&) = delete;
    StepFile& operator=(const StepFile&) = delete;
    ~StepFile() = default;

    /// Returns the name of the file's schema, such as IFC2X3.
    const std::string& schema() const { return schema_; }
    /// Returns the ids of all entities of exactly this upper-case type, in ascending order.
    const std::vector<StepId>& allOf(std::string_view type) const;
    /// Returns an entity's type, or an empty view if there is no such entity.
    std::string_view typeOf(StepId id) const;
    /// Parses an entity into a list of its attributes, with its type in `raw` and its number in `id`. The value is
    /// unset if there is no such entity. Throws FormatError.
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
