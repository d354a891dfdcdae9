#pragma once

#include <CLI/CLI.hpp>

#include "app/named_options.h"
#include "core/base/numbers.h"
#include "ui/report/sheets/sheet_layout.h"

namespace earshot {

/// What --paper and --scale give.
struct SheetOptions {
    std::string paper = "auto";
    std::optional<std::string> scale;

    PaperSize paperSize() const { return valueNamed<PaperSize>(paper); }
    /// The N of 1:N, which is zero if none is given. Throws InputError.
    int scaleDenominator() const { return scale ? numberOption<int>("--scale", *scale, kPlanScaleRange) : 0; }
};

/// Adds --paper and --scale.
inline void addSheetOptions(CLI::App& parser, SheetOptions& own) {
    parser.add_option("--paper", own.paper, "Its size (auto)")
        ->check(CLI::IsMember(optionValuesOf<PaperSize>()))
        ->type_name("");
    parser.add_option("--scale", own.scale, "The N of 1:N (the largest usual one that fits)")->type_name("N");
}

}  // namespace earshot
