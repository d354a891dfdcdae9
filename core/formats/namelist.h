#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "core/formats/parsing.h"

namespace earshot {

/// The greatest number of values that are kept for one key. No key that describes geometry has more.
inline constexpr Index kMostNamelistValues = 12;

/// One record of an FDS input file, such as &OBST XB=0,1,0,1,0,3 /. Its name and keys are in capitals.
struct Namelist {
    std::string name{};
    Index line = 0;
    std::map<std::string, std::vector<std::string>, std::less<>> values{};

    /// Returns the first value of a key, or an empty string if the key is absent.
    std::string text(std::string_view key) const;
    /// Returns the logical value of a key, or nothing if the key is absent.
    std::optional<bool> flag(std::string_view key) const;
    /// Returns the first value of a key, or `otherwise` if the key is absent. Throws FormatError if it is not a number.
    double number(std::string_view key, double otherwise) const;
    /// Returns the first `count` values of a key. Throws FormatError if there are too few, or one is not a number.
    std::vector<double> numbers(std::string_view key, Index count) const;
};

/// Parses the records of an FDS input file as FDS does: a record starts with an ampersand that is first on its line and
/// ends at a slash, and all else is comment. Like FDS, it reads on past &TAIL. Throws FormatError.
std::vector<Namelist> parseNamelists(std::string_view text);

/// Gives the records of a file that a &CATF record names.
using FdsFileReader = std::function<std::vector<Namelist>(const std::string& name)>;

/// Appends the records of every file that a &CATF record names, directly or through another file, reading each once.
/// Throws FormatError if there are too many such files, or if there are any and `read_other` is empty.
std::vector<Namelist> withJoinedFiles(std::vector<Namelist> records, const FdsFileReader& read_other);

}  // namespace earshot
