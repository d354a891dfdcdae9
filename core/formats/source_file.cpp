#include "core/formats/source_file.h"

#include <memory>

#include <fmt/core.h>

#include "core/base/files.h"
#include "core/base/unicode.h"
#include "core/formats/dwg_file.h"
#include "core/formats/dxf_file.h"
#include "core/formats/model_file.h"
#include "core/formats/office/zip_archive.h"
#include "core/formats/pdf_file.h"

namespace earshot {
namespace {

void refuseUnsupportedFormats(std::string_view bytes, const std::string& extension) {
    if (bytes.starts_with("AutoCAD Binary DXF")) {
        throw FormatError("It is a binary DXF file. Save it as an ASCII DXF file in the CAD program.");
    }
    if (extension == ".rvt" || extension == ".pln" || extension == ".ifcxml") {
        throw FormatError("Earshot cannot read this format. Export the model as an .ifc file, in IFC 2x3 or IFC4.");
    }
    if (trimmed(bytes).empty()) {
        throw FormatError("It is empty. Export or copy it again.");
    }
}

std::optional<SourceFormat> formatOf(std::string_view bytes, const std::string& extension) {
    const std::string start = upperText(bytes.substr(0, 4096));
    const auto has = [&start](std::string_view part) { return start.find(part) != std::string::npos; };
    if (has("ISO-10303-21")) {
        return SourceFormat::Ifc;
    }
    if (has("SECTION") && (has("$ACADVER") || has("\nENTITIES"))) {
        return SourceFormat::Dxf;
    }
    for (const SourceFormat format : {SourceFormat::Ifc, SourceFormat::Dxf, SourceFormat::Fds, SourceFormat::Wkt}) {
        if (extension == "." + std::string(nameOf(format))) {
            return format;
        }
    }
    if (has("&HEAD") || has("&MESH")) {
        return SourceFormat::Fds;
    }
    return has("POLYGON (") || has("POLYGON(") ? std::optional(SourceFormat::Wkt) : std::nullopt;
}

/// Finds an external reference in a drawing's own folder, by its name alone and in any case. A DXF file comes first.
std::optional<std::filesystem::path> referenceBeside(const std::filesystem::path& file, const std::string& path) {
    const std::filesystem::path named = path.substr(path.find_last_of("/\\") + 1);
    const std::string stem = upperText(isSourceFile(named) ? named.stem().string() : named.string());
    std::optional<std::filesystem::path> found;
    std::error_code ignored;
    for (const auto& entry :
         std::filesystem::directory_iterator(std::filesystem::absolute(file).parent_path(), ignored)) {
        const std::string extension = extensionOf(entry.path());
        if (upperText(entry.path().stem().string()) == stem && entry.is_regular_file(ignored) &&
            (extension == ".dxf" || (extension == ".dwg" && !found))) {
            found = entry.path();
        }
    }
    return found;
}

}  // namespace

Unzipped unzipSource(std::string_view archive, Index limit_mib) {
    const std::vector<ZipListing> listings = listZip(archive);
    const auto largest = std::ranges::max_element(listings, {}, [](const ZipListing& entry) {
        return std::tuple(isSourceFile(entry.name), extensionOf(entry.name) == ".ifc", entry.size);
    });
    if (largest == listings.end() || !isSourceFile(largest->name)) {
        throw FormatError("It is a zip file with no model or drawing in it that Earshot can read.");
    }
    std::optional<std::string> bytes = unzipEntry(archive, static_cast<Index>(largest - listings.begin()), limit_mib);
    if (!bytes) {
        throw FormatError(
            fmt::format("Unzipped, it is larger than the limit of {} MiB. Export the architecture alone.", limit_mib));
    }
    return {largest->name, std::move(*bytes)};
}

SourceFile openSource(const std::filesystem::path& file) {
    std::string extension = extensionOf(file);
    std::string bytes = readBytes(file, kLargestSourceMiB);
    refuseUnsupportedFormats(bytes, extension);
    if (bytes.starts_with("PK\x03\x04") || extension == ".ifczip") {
        Unzipped content = unzipSource(bytes);
        extension = extensionOf(content.name);
        bytes = std::move(content.bytes);
        refuseUnsupportedFormats(bytes, extension);
        if (isModelFile(content.name)) {
            return {SourceFormat::Mesh, std::move(bytes), extension};
        }
    }
    if (isModelFile(file)) {
        return {SourceFormat::Mesh};
    }
    if (bytes.starts_with("AC10") || bytes.starts_with("AC1.") ||
        (extension == ".dwg" && formatOf(bytes, "") != SourceFormat::Dxf)) {
        return {SourceFormat::Dwg, dxfOfDwg(bytes)};
    }
    if (bytes.substr(0, 1024).find("%PDF-") != std::string::npos) {
        return {SourceFormat::Pdf, std::move(bytes)};
    }
    if (isUtf16(bytes)) {
        bytes = decodeText(bytes).value_or(bytes);
    } else if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    if (bytes.find('\n') == std::string::npos) {
        std::ranges::replace(bytes, '\r', '\n');
    }
    if (const std::optional<SourceFormat> format = formatOf(bytes, extension)) {
        return {*format, std::move(bytes)};
    }
    throw FormatError(
        "It is not IFC, ifcZIP, DXF, DWG, PDF, FDS input, WKT, or a mesh in OBJ, glTF, Collada, FBX, STL, PLY or 3DS. "
        "A picture can be traced in the window.");
}

Drawing drawingOf(const SourceFile& source, const std::filesystem::path& file, Index page) {
    if (source.format == SourceFormat::Pdf) {
        return readPdfPage(source.bytes, page);
    }
    return parseDxf(source.bytes, kMostSourcePoints, [&file](const std::string& path) -> std::optional<std::string> {
        const std::optional<std::filesystem::path> beside = referenceBeside(file, path);
        try {
            SourceFile reference = beside ? openSource(*beside) : SourceFile{};
            const bool is_cad = reference.format == SourceFormat::Dxf || reference.format == SourceFormat::Dwg;
            return is_cad ? std::optional(std::move(reference.bytes)) : std::nullopt;
        } catch (const FormatError& error) {
            throw FormatError(fmt::format("Its external reference '{}' cannot be read. {}", path, error.what()));
        }
    });
}

bool isSourceFile(const std::filesystem::path& file) {
    constexpr std::array<std::string_view, 9> kEndings{".ifc", ".ifczip", ".dxf", ".fds",   ".wkt",
                                                       ".dwg", ".rvt",    ".pln", ".ifcxml"};
    return isModelFile(file) || std::ranges::count(kEndings, extensionOf(file)) > 0;
}

}  // namespace earshot
