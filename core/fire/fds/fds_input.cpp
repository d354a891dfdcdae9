#include "core/fire/fds/fds_input.h"

#include <fmt/core.h>

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/problem.h"
#include "core/base/unicode.h"
#include "core/formats/namelist.h"

namespace earshot {
namespace {

class FdsInputReader {
public:
    FdsInput read(const std::filesystem::path& smv_file, const SmvIndex& index) {
        const std::string name = index.input_file.empty() ? smv_file.stem().string() + ".fds" : index.input_file;
        try {
            records_ = load(smv_file.parent_path(), name, index.case_name);
            const std::filesystem::path folder = input_.files.back().parent_path();
            records_ =
                withJoinedFiles(std::move(records_), [&](const std::string& other) { return load(folder, other, {}); });
            readSettings();
            readBlocks("OBST");
            readBlocks("HOLE");
        } catch (const FormatError& error) {
            input_ = {input_.files, 0, fmt::format("'{}' cannot be used. {}", name, error.what())};
        } catch (const InputError& error) {
            input_ = {input_.files, 0, fmt::format("'{}' cannot be used. {}", name, error.problem().message)};
        }
        input_.hash = hash_.value();
        return std::move(input_);
    }

private:
    /// Gives the records of a file, and lists its path last. A file of another case with the same name is passed over.
    std::vector<Namelist> load(const std::filesystem::path& folder, std::string name, const std::string& case_name) {
        std::ranges::replace(name, '\\', '/');
        for (const std::filesystem::path& file : {folder / name, folder / std::filesystem::path(name).filename()}) {
            input_.files.push_back(file);
            if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) {
                continue;
            }
            const std::string bytes = readBytes(file, kLargestInputMiB);
            hash_.addText(bytes);
            std::vector<Namelist> records = parseNamelists(decodeText(bytes).value_or(bytes));
            const auto head = std::ranges::find(records, "HEAD", &Namelist::name);
            const std::string own_name = head != records.end() ? head->text("CHID") : "";
            // FDS adds "_cat" to the name of a case that it has joined from several files.
            if (case_name.empty() || own_name.empty() || case_name == own_name || case_name == own_name + "_cat") {
                return records;
            }
        }
        throw FormatError(fmt::format("There is no '{}' of this case beside the results.",
                                      std::filesystem::path(name).filename().string()));
    }

    /// A setting that is given more than once keeps its greatest value.
    static void readSetting(const Namelist& record, std::string_view key, std::optional<double>& setting) {
        if (!record.values.contains(key)) {
            return;
        }
        const double value = record.number(key, 0);
        if (value <= 0) {
            throw FormatError(fmt::format("The {} on line {} must be above zero.", key, record.line));
        }
        setting = std::max(setting.value_or(0), value);
    }

    // Older versions of FDS have all three on &REAC.
    void readSettings() {
        for (const Namelist& record : records_) {
            if (record.name == "MISC" || record.name == "REAC") {
                readSetting(record, "VISIBILITY_FACTOR", input_.visibility_factor);
                readSetting(record, "MAXIMUM_VISIBILITY", input_.maximum_visibility_m);
            }
            if (record.name == "REAC" || (record.name == "SPEC" && upperText(record.text("ID")) == "SOOT")) {
                readSetting(record, "MASS_EXTINCTION_COEFFICIENT", input_.soot_m2_per_kg);
            }
        }
    }

    // Only a plain obstruction is certain to be solid: a hole may be refused, and a multiplier may move its first copy.
    void readBlocks(std::string_view name) {
        for (const Namelist& record : records_) {
            if (record.name != name || !record.values.contains("XB") || record.flag("EVACUATION") == true) {
                continue;
            }
            const bool is_fixed = name == "OBST" && !record.values.contains("DEVC_ID") &&
                                  !record.values.contains("CTRL_ID") && !record.values.contains("MULT_ID");
            FdsInput::Block& block = input_.blocks.emplace_back();
            block.fill = is_fixed ? FdsCell::Solid : FdsCell::Removable;
            std::ranges::copy(record.numbers("XB", block.bounds_m.size()), block.bounds_m.begin());
        }
    }

    static constexpr Index kLargestInputMiB = 1024;

    FdsInput input_;
    Hash hash_;
    std::vector<Namelist> records_;
};

}  // namespace

FdsInput readFdsInput(const std::filesystem::path& smv_file, const SmvIndex& index) {
    return FdsInputReader().read(smv_file, index);
}

}  // namespace earshot
