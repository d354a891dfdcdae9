#include "core/io/smv_file.h"

#include <iterator>
#include <sstream>

#include "core/base/numbers.h"
#include "core/io/files.h"

namespace earshot {
namespace {

class SmvReader {
public:
    explicit SmvReader(const std::filesystem::path& file) : file_(file), text_(readTextFile(file)) {}

    SmvIndex read() {
        while (text_.peek() != std::char_traits<char>::eof()) {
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
            }
        }
        const auto is_whole = [](const SmvIndex::Mesh& mesh) {
            return std::ranges::all_of(mesh, [](const std::vector<double>& lines_m) {
                return lines_m.size() > 1 && std::ranges::adjacent_find(lines_m, std::greater_equal{}) == lines_m.end();
            });
        };
        if (index_.meshes.empty() || !std::ranges::all_of(index_.meshes, is_whole) ||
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
