#pragma once

#include <span>
#include <string>

#include <fmt/format.h>

namespace earshot {

/// Writes the entities of a STEP file (ISO 10303-21), which is the text form of IFC.
class StepWriter {
public:
    /// Adds an entity, such as `IFCDIRECTION((0.,0.,1.))`, and returns the reference to it, such as `#12`.
    template <class... Arguments>
    std::string add(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        std::string reference = fmt::format("#{}", ++count_);
        entities_ += reference + '=' + fmt::format(format, std::forward<Arguments>(arguments)...) + ";\n";
        return reference;
    }

    /// Returns the whole file, with the records of its header.
    std::string file(std::string_view header) const;

private:
    std::string entities_;
    std::size_t count_ = 0;
};

/// Quotes UTF-8 text as a STEP string of at most 255 characters, which is the most that an IFC label holds.
std::string stepText(std::string_view text);
/// Formats a finite number as a STEP real, which always has a point.
std::string stepReal(double number);
/// Joins some values or references into a list.
std::string stepList(std::span<const std::string> items);

}  // namespace earshot
