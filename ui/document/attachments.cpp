#include "ui/document/attachments.h"

#include <QFile>
#include <QImageReader>
#include <QPainter>
#include <QPdfDocument>

#include "core/formats/character_file.h"
#include "core/formats/model_file.h"
#include "core/import/area_index.h"
#include "core/import/underlays.h"

namespace earshot {

namespace {

InputError pictureError(const std::filesystem::path& file, const QString& cause) {
    return {{"file", file.string()}, cause.toStdString()};
}

/// Loads the file into `pdf`, or returns false if it is not a PDF file. Throws InputError.
bool openPdf(const std::filesystem::path& file, QPdfDocument& pdf) {
    QFile device(QFile::decodeName(file.c_str()));
    if (!device.open(QIODevice::ReadOnly)) {
        throw pictureError(file, QObject::tr("It cannot be read: %1.").arg(device.errorString()));
    }
    if (!device.read(1024).contains("%PDF-")) {
        return false;
    }
    const QPdfDocument::Error error = pdf.load(device.fileName());
    if (error != QPdfDocument::Error::None) {
        throw pictureError(file, error == QPdfDocument::Error::IncorrectPassword
                                     ? QObject::tr("It is a PDF file that needs a password.")
                                     : QObject::tr("It is a damaged PDF file."));
    }
    return true;
}

QImage readPicture(const std::filesystem::path& file, int page) {
    constexpr int kPdfPx = 5000;
    constexpr int kLargestPx = 8192;
    constexpr int kLargestMiB = 1024;
    if (QPdfDocument pdf; openPdf(file, pdf)) {
        if (page < 1 || page > pdf.pageCount()) {
            throw pictureError(file, QObject::tr("It has no page %1; its last is %2.").arg(page).arg(pdf.pageCount()));
        }
        QPdfDocumentRenderOptions with_markups;
        with_markups.setRenderFlags(QPdfDocumentRenderOptions::RenderFlag::Annotations);
        return pdf.render(page - 1, pdf.pagePointSize(page - 1).scaled(kPdfPx, kPdfPx, Qt::KeepAspectRatio).toSize(),
                          with_markups);
    }
    QImageReader::setAllocationLimit(kLargestMiB);
    QImageReader reader(QFile::decodeName(file.c_str()));
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QImage image = reader.read();
    if (image.isNull()) {
        throw pictureError(file,
                           QObject::tr("It cannot be read as a PNG, JPEG or PDF file: %1.").arg(reader.errorString()));
    }
    return std::max(image.width(), image.height()) > kLargestPx
               ? image.scaled(kLargestPx, kLargestPx, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : image;
}

/// Returns the cached entry for `key`. On first use it stores the result of `load`, or the error that it threw.
template <class Known, class Load>
const Known::mapped_type& loadOnce(Known& known, const typename Known::key_type& key, const Load& load) {
    const auto [entry, is_new] = known.try_emplace(key);
    try {
        if (is_new) {
            entry->second.content = load();
        }
    } catch (const InputError& error) {
        entry->second.error_text = error.problem().message;
    }
    return entry->second;
}

}  // namespace

int pageCountOf(const std::filesystem::path& file) {
    QPdfDocument pdf;
    return openPdf(file, pdf) ? pdf.pageCount() : 1;
}

QImage loadPicture(const std::filesystem::path& file, int page) {
    const QImage image = readPicture(file, page);
    if (image.isNull()) {
        throw pictureError(file, QObject::tr("Its page has no size."));
    }
    QImage on_white(image.size(), QImage::Format_RGB32);
    on_white.fill(Qt::white);
    QPainter(&on_white).drawImage(on_white.rect(), image);
    return on_white;
}

const Attachments::Loaded<std::vector<QImage>>& Attachments::mipmapsOf(const Underlay& underlay) const {
    return loadOnce(pictures_, {underlay.file.path, underlay.page}, [&underlay] {
        constexpr int kSmallestPx = 200;
        std::vector<QImage> copies;
        if (!isVectorUnderlay(underlay)) {
            copies.push_back(loadPicture(underlay.file.path, underlay.page));
            while (std::min(copies.back().width(), copies.back().height()) > kSmallestPx) {
                copies.push_back(
                    copies.back().scaled(copies.back().size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            }
        }
        return copies;
    });
}

const Attachments::Loaded<TriangleMesh>& Attachments::solidOf(const ModelFile& file) const {
    return loadOnce(models_, file.path, [&file] { return loadModel(file.path); });
}

const Attachments::Loaded<std::shared_ptr<const Rig>>& Attachments::rigOf(const ModelFile& file) const {
    return loadOnce(rigs_, file.path, [&file] { return std::make_shared<const Rig>(loadCharacter(file.path)); });
}

const Attachments::Loaded<Attachments::Linework>& Attachments::linesOf(const Underlay& underlay) const {
    std::optional<Loaded<Linework>>& known = linework_[underlay.id];
    const std::shared_ptr<const ModelParts> model =
        isModelUnderlay(underlay) ? building_models_.find(underlay.file.path) : nullptr;
    if (known && known->content.placed_as == underlay && known->content.model == model) {
        return *known;
    }
    Loaded<Linework>& made = known.emplace(Loaded<Linework>{.content = {.placed_as = underlay, .model = model}});
    Box all;
    if (model) {
        made.content.lines = std::make_shared<const SegmentIndex>(planLinesOf(*model, underlay));
        all = extentOf(*model, underlay.up).bounds;
    } else if (isVectorUnderlay(underlay) && !isModelUnderlay(underlay)) {
        const auto& drawing =
            loadOnce(drawings_, underlay.file.path, [&underlay] { return loadDrawingLines(underlay.file.path); });
        made.error_text = drawing.error_text;
        all = boundsOfLines(drawing.content);
        made.content.lines = std::make_shared<const SegmentIndex>(placedLines(drawing.content, all, underlay));
    }
    made.content.aspect = all.size().x > 0 ? all.size().y / all.size().x : 1;
    return made;
}

QImage Attachments::picture(const Underlay& underlay, double width_px) const {
    QImage best;
    for (const QImage& copy : mipmapsOf(underlay).content) {
        best = best.isNull() || copy.width() >= width_px ? copy : best;
    }
    return best;
}

double Attachments::aspectOf(const Underlay& underlay) const {
    const QImage whole = picture(underlay, kInfinity);
    return whole.isNull() ? linesOf(underlay).content.aspect : static_cast<double>(whole.height()) / whole.width();
}

const TriangleMesh& Attachments::model(const ModelFile& file) const {
    return solidOf(file).content;
}

std::string Attachments::errorOf(const Underlay& underlay) const {
    if (!isModelUnderlay(underlay)) {
        return mipmapsOf(underlay).error_text + linesOf(underlay).error_text;
    }
    std::error_code ignored;
    return std::filesystem::exists(underlay.file.path, ignored) ? building_models_.errorOf(underlay.file.path)
                                                                : "The file is not there.";
}

Problems Attachments::problemsOf(const Scene& scene) const {
    Problems problems;
    for (const Underlay& underlay : scene.underlays) {
        if (const std::string error_text = errorOf(underlay); !error_text.empty()) {
            problems.warn(subjectOf(underlay), "'" + underlay.file.path + "' is not shown. " + error_text);
        }
    }
    for (const Obstacle& obstacle : scene.obstacles) {
        if (obstacle.model && !solidOf(*obstacle.model).error_text.empty()) {
            problems.warn(subjectOf(obstacle), "Its model is shown as a block, which changes no result. " +
                                                   solidOf(*obstacle.model).error_text);
        }
    }
    for (const Group& group : scene.groups) {
        if (group.character && !rigOf(*group.character).error_text.empty()) {
            problems.warn(subjectOf(group),
                          "Its character is shown as one of Earshot's own, which changes no result. " +
                              rigOf(*group.character).error_text);
        }
    }
    for (const Trigger& trigger : scene.triggers) {
        if (std::error_code ignored; trigger.sound && !std::filesystem::is_regular_file(trigger.sound->path, ignored)) {
            problems.warn(subjectOf(trigger), "Its sound '" + trigger.sound->path + "' is not there, so it is silent.");
        }
    }
    return problems;
}

void Attachments::clearCache() const {
    rigs_.clear();
    pictures_.clear();
    models_.clear();
    drawings_.clear();
    linework_.clear();
    building_models_.clear();
}

}  // namespace earshot
