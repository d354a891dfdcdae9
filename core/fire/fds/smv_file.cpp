#include "core/fire/fds/smv_file.h"

#include <iterator>
#include <sstream>

#include "core/base/files.h"
#include "core/base/numbers.h"

namespace earshot {
namespace {

class SmvReader {
public:
    explicit SmvReader(const std::filesystem::path& file) : file_(file), text_(readTextFile(file)) {}

    SmvIndex read() {
        while (!isAtEnd()) {
            const std::vector<std::string> words = nextWords();
            const std::string key = words.empty() || is_indented_ ? "" : words.front();
            if (key == "GRID") {
                readGrid();
            } else if (key == "TRNX" || key == "TRNY" || key == "TRNZ") {
                readAxis(static_cast<Index>(key.back() - 'X'));
            } else if (key == "SLCF" || key == "SLCC") {
                // Other slices follow the terrain or a solid, and are not level.
                index_.slices.push_back(
                    {numberIn<Index>(words, 1) - 1, key == "SLCC", file_.parent_path() / nextLine(), nextLine()});
                nextLine();
                index_.slices.back().unit = nextLine();
            } else {
                readOther(key, words);
            }
        }
        const auto is_complete = [](const SmvIndex::Mesh& mesh) {
            return std::ranges::all_of(mesh, [](const std::vector<double>& lines_m) {
                return lines_m.size() > 1 && std::ranges::adjacent_find(lines_m, std::greater_equal{}) == lines_m.end();
            });
        };
        if (index_.meshes.empty() || !std::ranges::all_of(index_.meshes, is_complete) ||
            std::ranges::any_of(index_.slices,
                                [this](const SmvIndex::Slice& slice) { return slice.mesh >= index_.meshes.size(); })) {
            throw InputError({"file", file_.string()},
                             "It is not a whole Smokeview file: a mesh is missing or cut short.");
        }
        return std::move(index_);
    }

private:
    [[noreturn]] void fail() const {
        throw InputError({"file", file_.string()}, fmt::format("Line {} is not as FDS writes it.", line_));
    }

    std::string nextLine() {
        std::string line;
        ++line_;
        if (!std::getline(text_, line)) {
            fail();
        }
        is_indented_ = line.starts_with(' ');
        line.erase(line.find_last_not_of(" \t\r") + 1);
        return line.erase(0, line.find_first_not_of(" \t"));
    }

    std::vector<std::string> nextWords() {
        std::istringstream line(nextLine());
        return {std::istream_iterator<std::string>(line), {}};
    }

    template <class Number>
    Number numberIn(const std::vector<std::string>& words, Index place) const {
        const std::optional<Number> number = place < words.size() ? parseNumber<Number>(words[place]) : std::nullopt;
        if (!number) {
            fail();
        }
        return *number;
    }

    void readGrid() {
        const std::vector<std::string> words = nextWords();
        cells_ = {numberIn<Index>(words, 0), numberIn<Index>(words, 1), numberIn<Index>(words, 2)};
        index_.meshes.emplace_back();
    }

    void readAxis(Index axis) {
        if (index_.meshes.empty()) {
            fail();
        }
        for (auto stretches = numberIn<Index>(nextWords(), 0); stretches > 0; --stretches) {
            nextLine();
        }
        for (Index line = 0; line <= cells_[axis]; ++line) {
            index_.meshes.back()[axis].push_back(numberIn<double>(nextWords(), 1));
        }
    }

    void readOther(const std::string& key, const std::vector<std::string>& words) {
        if (key == "INPF") {
            index_.input_file = nextLine();
        } else if (key == "CHID") {
            index_.case_name = nextLine();
        } else if (key == "OBST") {
            readObstructions();
        } else if ((key == "HIDE_OBST" || key == "SHOW_OBST") && !isAtEnd()) {
            markRemovable(words.size() > 1 ? numberIn<Index>(words, 1) - 1 : 0);
        } else if (key == "SMOKF3D" && words.size() > 2) {
            const double m2_per_kg = parseNumber<double>(words[2]).value_or(0);
            nextLine();
            if (nextLine() == "SOOT DENSITY" && m2_per_kg > 0) {
                index_.soot_m2_per_kg = m2_per_kg;
            }
        }
    }

    /// Each has a line of its bounds as they were given, and then in a second block one of its bounds on the grid.
    void readObstructions() {
        if (index_.meshes.empty()) {
            fail();
        }
        const auto count = numberIn<Index>(nextWords(), 0);
        for (Index i = 0; i < count; ++i) {
            nextLine();
        }
        std::vector<SmvIndex::Obstruction>& obstructions = index_.obstructions[index_.meshes.size() - 1];
        for (Index i = 0; i < count; ++i) {
            const std::vector<std::string> words = nextWords();
            SmvIndex::Obstruction& obstruction = obstructions.emplace_back();
            for (Index bound = 0; bound < obstruction.lines.size(); ++bound) {
                obstruction.lines[bound] =
                    std::min(static_cast<Index>(std::max(numberIn<int>(words, bound), 0)), cells_[bound / 2]);
            }
        }
    }

    void markRemovable(Index mesh) {
        const Index position = numberIn<Index>(nextWords(), 0) - 1;
        if (const auto found = index_.obstructions.find(mesh);
            found != index_.obstructions.end() && position < found->second.size()) {
            found->second[position].is_removable = true;
        }
    }

    bool isAtEnd() { return text_.peek() == std::char_traits<char>::eof(); }

    const std::filesystem::path& file_;
    std::istringstream text_;
    Index line_ = 0;
    bool is_indented_ = false;
    std::array<Index, 3> cells_{};
    SmvIndex index_;
};

}  // namespace

SmvIndex readSmv(const std::filesystem::path& file) {
    return SmvReader(file).read();
}

}  // namespace earshot
