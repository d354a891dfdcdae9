#pragma once

#include "core/project/limits.h"

// What the engineer adds to the report, the drawings and the schedules. None of it changes a result.

namespace earshot {

/// A size of paper. `Auto` chooses one to suit the building.
enum class PaperSize : std::uint8_t {
    Auto,
    A4,
    A3,
    A2,
    A1,
    A0,
    Letter,
    Tabloid,
    AnsiC,
    AnsiD,
    AnsiE,
    ArchC,
    ArchD,
    ArchE
};

template <>
struct Names<PaperSize> {
    static constexpr std::array<std::string_view, 14> kNames{"auto",   "a4",     "a3",      "a2",     "a1",
                                                             "a0",     "letter", "tabloid", "ansi-c", "ansi-d",
                                                             "ansi-e", "arch-c", "arch-d",  "arch-e"};
};

/// The convention by which devices are drawn and named. `Auto` follows the project's rules.
enum class SymbolSet : std::uint8_t { Auto, Nfpa170, Bs1635 };

template <>
struct Names<SymbolSet> {
    static constexpr std::array<std::string_view, 3> kNames{"auto", "nfpa170", "bs1635"};
};

/// The path of a logo. It is absolute in memory and relative in a file.
struct LogoFile {
    static constexpr std::string_view kDescription = "a PNG or JPEG file";
    std::string path{};
    bool operator==(const LogoFile&) const = default;
};

/// The engineer's own text, which opens each section of the report.
struct ReportText {
    std::string scope{};
    std::string system{};
    std::string strategy{};
    std::string criteria{};
    std::string scenarios{};
    std::string results{};
    std::string variations{};
    std::string conclusions{};
    std::vector<Unread> unread{};
    bool operator==(const ReportText&) const = default;
    static const ValueType& schema();
};

/// A device as it stood when a revision was issued.
struct IssuedDevice {
    std::string tag{};
    std::string storey{};
    Vec2 at{};
    std::string settings{};
    std::vector<Unread> unread{};
    bool operator==(const IssuedDevice&) const = default;
    static const ValueType& schema();
};

/// One issue of the documents.
struct Revision {
    std::string name{};
    std::string date{};
    std::string purpose{};
    std::string author{};
    std::string checker{};
    std::string design{};
    std::string scenario{};
    std::string input_hash{};
    std::string text_hash{};
    std::vector<IssuedDevice> devices{};
    std::vector<Unread> unread{};
    bool operator==(const Revision&) const = default;
    static const ValueType& schema();
};

/// The highest number that a tag of each kind of device has had, so that none is given twice.
struct LastTags {
    int alarm = 0;
    int detector = 0;
    int call_point = 0;
    std::vector<Unread> unread{};
    bool operator==(const LastTags&) const = default;
    static const ValueType& schema();
};

/// The particulars of a project's documents. The field table explains each member.
struct Documents {
    std::string client{};
    std::string address{};
    std::string reference{};
    std::string organisation{};
    std::string author{};
    std::string checker{};
    std::string approver{};
    std::optional<LogoFile> logo{};
    PaperSize paper = PaperSize::Auto;
    SymbolSet symbols = SymbolSet::Auto;
    ReportText text{};
    std::vector<std::string> confirmed{};
    std::vector<Revision> revisions{};
    LastTags last_tags{};
    std::vector<Unread> unread{};
    bool operator==(const Documents&) const = default;
    static const ValueType& schema();
};

}  // namespace earshot
