#include "core/export/device_files.h"

#include <algorithm>
#include <bit>
#include <set>

#include <fmt/core.h>

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/export/documents/device_list.h"
#include "core/project/editing/lengths.h"

namespace earshot {

namespace {

constexpr double kSymbolM = 0.2;

/// Escapes text for DXF, in which a percent sign, a caret or a backslash starts a control code.
std::string dxfText(std::string_view text) {
    constexpr Index kLongest = 240;
    std::string safe;
    for (Index i = 0; i < text.size() && safe.size() < kLongest;) {
        const auto first = static_cast<unsigned char>(text[i++]);
        const int length = std::countl_one(first);
        unsigned code = length == 0 ? first : first & (0x7FU >> length);
        for (int more = 1; more < length && i < text.size(); ++more) {
            code = code << 6U | (static_cast<unsigned char>(text[i++]) & 0x3FU);
        }
        if (code < ' ' || code > 0xFFFF) {
            safe += code < ' ' ? ' ' : '?';
        } else if (code > '~' || code == '%' || code == '^' || code == '\\') {
            safe += fmt::format("\\U+{:04X}", code);
        } else {
            safe += static_cast<char>(code);
        }
    }
    return safe;
}

/// Makes a valid R12 layer or block name, of at most 31 capitals, digits and dashes.
std::string dxfName(std::string name) {
    std::ranges::transform(name, name.begin(), [](char letter) {
        if (letter >= 'a' && letter <= 'z') {
            return static_cast<char>(letter - 'a' + 'A');
        }
        return (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ? letter : '-';
    });
    return name.substr(0, 31);
}

std::string dxfPoint(Vec3 point) {
    return fmt::format("10\n{:.4f}\n20\n{:.4f}\n30\n{:.4f}\n", point.x, point.y, point.z);
}

/// Returns a device's symbol: a circle with a letter, and for an aimed alarm a line along its axis.
std::string dxfBlock(const std::string& name, char letter, double size) {
    std::string block = fmt::format("0\nBLOCK\n8\n0\n2\n{0}\n70\n0\n{1}3\n{0}\n0\nCIRCLE\n8\n0\n{1}40\n{2}\n", name,
                                    dxfPoint({}), size);
    block += fmt::format("0\nTEXT\n8\n0\n{}40\n{}\n1\n{}\n", dxfPoint({-0.4 * size, -0.5 * size, 0}), size, letter);
    if (name.ends_with("AIMED")) {
        block += fmt::format("0\nLINE\n8\n0\n{}11\n{}\n21\n0\n31\n0\n", dxfPoint({size, 0, 0}), 2.5 * size);
    }
    return block + "0\nENDBLK\n8\n0\n";
}

/// Returns the code by which a DXF header names a unit, which is 0 for none.
int dxfUnitCode(double unit_m) {
    constexpr std::array<std::pair<double, int>, 6> kCodes{
        {{kInchM, 1}, {kFootM, 2}, {0.001, 4}, {0.01, 5}, {1, 6}, {0.1, 14}}};
    const auto* const found =
        std::ranges::find_if(kCodes, [unit_m](const auto& code) { return std::abs(code.first / unit_m - 1) < 1e-5; });
    return found != kCodes.end() ? found->second : 0;
}

}  // namespace

std::string devicesDxf(const World& world) {
    std::map<std::string, char> blocks;
    std::set<std::string> layers;
    std::string entities;
    const double unit_m = sourceUnitM(world.scene);
    for (const FittedDevice& device : devicesOf(world.scene, world.building())) {
        const Storey& storey = world.scene.storeys[device.storey];
        const std::string block = dxfName("EARSHOT-" + device.kindText() + (device.facing_deg ? "-AIMED" : ""));
        const std::string layer = dxfName(fmt::format("{}-{}-{}", device.kindText(), device.storey + 1, storey.id));
        const SourceCoordinates source = storey.source.value_or(SourceCoordinates{unit_m});
        const Vec3 at = source.inFile(raised(device.at, storey.elevation_m + device.height_m.value_or(0)));
        const double size = kSymbolM / source.unit_m;
        blocks.emplace(block, std::array{'A', 'D', 'C'}[static_cast<Index>(device.kind)]);
        layers.insert(layer);
        entities += fmt::format("0\nINSERT\n8\n{}\n2\n{}\n{}50\n{}\n", layer, block, dxfPoint(at),
                                device.facing_deg.value_or(0));
        entities += source.unit_m != unit_m ? fmt::format("41\n{0}\n42\n{0}\n", unit_m / source.unit_m) : "";
        entities += fmt::format("0\nTEXT\n8\n{}\n{}40\n{}\n1\n{}\n", layer, dxfPoint(at + Vec3{1.5 * size, size, 0}),
                                size, dxfText(device.tag + ' ' + device.id));
    }
    std::string dxf = fmt::format(
        "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n{}\n0\nENDSEC\n"
        "0\nSECTION\n2\nTABLES\n0\nTABLE\n2\nLTYPE\n70\n1\n0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid\n72\n65\n73\n0\n40"
        "\n0\n"
        "0\nENDTAB\n0\nTABLE\n2\nLAYER\n70\n{}\n",
        dxfUnitCode(unit_m), layers.size());
    for (const std::string& layer : layers) {
        dxf += fmt::format("0\nLAYER\n2\n{}\n70\n0\n62\n1\n6\nCONTINUOUS\n", layer);
    }
    dxf += "0\nENDTAB\n0\nENDSEC\n0\nSECTION\n2\nBLOCKS\n";
    for (const auto& [name, letter] : blocks) {
        dxf += dxfBlock(name, letter, kSymbolM / unit_m);
    }
    return dxf + "0\nENDSEC\n0\nSECTION\n2\nENTITIES\n" + entities + "0\nENDSEC\n0\nEOF\n";
}

std::string devicesCsv(const World& world) {
    std::string csv = "mark,id,kind,storey,room,x_m,y_m,height_m,facing_deg,description,product,zone,circuit\n";
    for (const FittedDevice& device : devicesOf(world.scene, world.building())) {
        csv += fmt::format("{},{},{},{},{},{:.3f},{:.3f},{},{},{},{},{},{}\n", csvText(device.tag), csvText(device.id),
                           device.kindText(), csvText(world.scene.storeys[device.storey].id), csvText(device.room),
                           device.at.x, device.at.y, csvNumber(device.height_m.value_or(kInfinity), 2),
                           csvNumber(device.facing_deg.value_or(kInfinity), 1), csvText(device.description),
                           csvText(device.product), csvText(device.zone), csvText(device.circuit));
    }
    return csv;
}

void exportDevices(const World& world, const std::filesystem::path& path) {
    const std::string ending = extensionOf(path);
    if (ending != ".dxf" && ending != ".csv") {
        throw InputError({"file", path.string()}, "A file of devices must end in .dxf or .csv.");
    }
    writeFile(path, ending == ".dxf" ? devicesDxf(world) : devicesCsv(world));
}

}  // namespace earshot
