#include "tests/support/oversized.h"

#include <fmt/core.h>

#include "core/base/files.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

namespace earshot::test {
namespace {

std::string listOf(int count, const std::function<std::string(int)>& item) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        text += (i > 0 ? "," : "") + item(i);
    }
    return text;
}

std::string roomText(int number) {
    const int x = 5 * (number % 200);
    const int y = 5 * (number / 200);
    return fmt::format(R"({{"id": "r{0}", "outline": [[{1}, {2}], [{3}, {2}], [{3}, {4}], [{1}, {4}]]}})", number, x, y,
                       x + 4, y + 4);
}

std::string sceneText(const std::string& rooms, const std::string& more = R"("name": "")") {
    return fmt::format(R"({{"earshot": 1, "storeys": [{{"id": "g", "rooms": [{}]}}], {}}})", rooms, more);
}

/// Its end is a hole in the file, which takes no disk.
std::string lengthened(const std::filesystem::path& path, std::uintmax_t bytes) {
    std::filesystem::resize_file(path, bytes);
    return path;
}

std::string hourOfSound() {
    constexpr std::uint32_t kDataBytes = 3600U * 48000 * 2;
    const std::filesystem::path path = writeSound("hour.wav", record(sine(520, 0.5), 0.1, 48000));
    std::string bytes = readBytes(path, 1);
    const auto set_length = [&bytes](Index place, Index length) {
        for (Index i = 0; i < 4; ++i) {
            bytes[place + i] = static_cast<char>(length >> (8 * i));
        }
    };
    const Index data = bytes.find("data");
    set_length(4, data + kDataBytes);
    set_length(data + 4, kDataBytes);
    writeFile(path, bytes);
    return lengthened(path, data + 8 + kDataBytes);
}

}  // namespace

std::vector<Oversized> writeOversizedInputs() {
    const auto written = [](const std::string& name, const std::string& text) {
        writeFile(scratchPath(name), text);
        return scratchPath(name).string();
    };
    const auto scene = [&written](const std::string& limit, const std::string& text, const std::string& says) {
        return Oversized{limit, {"run", written(limit + ".json", text)}, says};
    };
    const std::string room = roomText(0);
    const auto with = [&room](const std::string& key, const std::string& list) {
        return sceneText(room, fmt::format(R"("{}": [{}])", key, list));
    };
    const std::string field = R"({"id": "field", "outline": [[0, 0], [900, 0], [900, 900], [0, 900]]})";
    return {
        {"size", {"run", lengthened(written("size.json", "{"), 1U << 31U)}, "larger than the limit of 64 MiB"},
        scene("values", with("stairs", listOf(10000000, [](int) { return "0"; })), "limit of 1000000 values"),
        scene("nesting", std::string(1000000, '['), "nests more than 32 deep"),
        scene("keys", sceneText(room, listOf(1001, [](int i) { return fmt::format(R"("k{}": 0)", i); })),
              "more than 1000 keys"),
        scene("extent", sceneText(room + R"(, {"id": "far", "outline": [[9e6, 0], [9e6, 9e6], [10, 9e6]]})"), "20000"),
        scene("storeys",
              fmt::format(R"({{"earshot": 1, "storeys": [{}]}})",
                          listOf(1001, [](int i) { return fmt::format(R"({{"id": "s{}"}})", i); })),
              "1001 storeys; the limit is 1000"),
        scene("rooms", sceneText(listOf(20001, roomText)), "20001 rooms; the limit is 20000"),
        // The most that the limit on values lets through.
        scene("many_rooms", sceneText(listOf(62000, roomText)), "62000 rooms; the limit is 20000"),
        scene("corners",
              sceneText(fmt::format(R"({{"id": "saw", "outline": [{}]}})",
                                    listOf(10001, [](int i) { return fmt::format("[{}, {}]", i, i % 2); }))),
              "room 'saw': It has 10001 corners"),
        scene("alarms",
              with("alarms",
                   listOf(50001,
                          [](int i) { return fmt::format(R"({{"id": "a{}", "at": [1, 1], "level_dba": 90}})", i); })),
              "50001 alarms; the limit is 50000"),
        scene("people", sceneText(field, R"("groups": [{"id": "a", "rooms": ["field"], "count": 900000},
                                             {"id": "b", "rooms": ["field"], "count": 100001}])"),
              "1000001 people; the limit is 1000000"),
        scene("sound",
              with("alarms",
                   fmt::format(R"({{"id": "a", "at": [1, 1], "level_dba": 90, "sound": "{}"}})", hourOfSound())),
              "longer than the limit"),
        scene("sample_rate",
              with("alarms", fmt::format(R"({{"id": "a", "at": [1, 1], "level_dba": 90, "sound": "{}"}})",
                                         writeSound("fast.wav", record(sine(520, 0.5), 0.001, 1e8)).string())),
              "the limit is 768000"),
        {"survey", {"learn", lengthened(written("survey.csv", "a,b"), 9U << 20U)}, "larger than the limit of 8 MiB"}};
}

}  // namespace earshot::test
