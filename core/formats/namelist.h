#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "core/formats/parsing.h"

namespace earshot {

/// The values of a key that are kept. No key that places anything has more.
inline constexpr Index kMostNamelistValues = 12;

/// One record of an FDS input file, such as &OBST XB=0,1,0,1,0,3 /. Its name and keys are in capitals.
struct Namelist {
    std::string name{};
    Index line = 0;
    std::map<std::string, std::vector<std::string>, std::less<>> values{};

    /// Empty without the key.
    std::string text(std::string_view key) const;
    std::optional<bool> flag(std::string_view key) const;
    /// These throw FormatError for a value that is no number, or for too few.
    double number(std::string_view key, double otherwise) const;
    std::vector<double> numbers(std::string_view key, Index count) const;
};

/// As FDS reads them: a record starts with an ampersand that is first on its line and ends at a slash, and all
/// else is comment. FDS reads on past &TAIL, and so does this. Throws FormatError.
std::vector<Namelist> parseNamelists(std::string_view text);

/// Gives the records of a file that a &CATF record names.
using FdsFileReader = std::function<std::vector<Namelist>(const std::string& name)>;

/// Appends the records of every file that a &CATF record names, directly or through another file, reading each once.
/// Throws FormatError if there are too many such files, or if there are any and `read_other` is empty.
std::vector<Namelist> withJoinedFiles(std::vector<Namelist> records, const FdsFileReader& read_other);

}  // namespace earshot
