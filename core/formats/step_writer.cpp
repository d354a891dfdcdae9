#include "core/formats/step_writer.h"

#include "core/base/unicode.h"

namespace earshot {

std::string StepWriter::file(std::string_view header) const {
    return fmt::format("ISO-10303-21;\nHEADER;\n{}ENDSEC;\nDATA;\n{}ENDSEC;\nEND-ISO-10303-21;\n", header, entities_);
}

std::string stepText(std::string_view text) {
    constexpr std::size_t kLongest = 255;
    std::string quoted = "'";
    for (const char32_t letter : codePointsOf(text).substr(0, kLongest)) {
        if (const auto code = static_cast<std::uint32_t>(letter); code > 0xFFFF) {
            quoted += fmt::format(R"(\X4\{:08X}\X0\)", code);
        } else if (code > '~') {
            quoted += fmt::format(R"(\X2\{:04X}\X0\)", code);
        } else {
            quoted.append(code == '\'' || code == '\\' ? 2 : 1, code < ' ' ? ' ' : static_cast<char>(code));
        }
    }
    return quoted + '\'';
}

std::string stepReal(double number) {
    std::string text = fmt::format("{:.10f}", number + 0.0);
    return text.erase(text.find_last_not_of('0') + 1);
}

std::string stepList(std::span<const std::string> items) {
    return fmt::format("({})", fmt::join(items, ","));
}

}  // namespace earshot
