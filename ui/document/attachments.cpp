#include "ui/document/attachments.h"

#include <QFile>
#include <QImageReader>
#include <QPainter>
#include <QPdfDocument>

#include "core/io/model_file.h"

namespace earshot {

namespace {

InputError pictureFault(const std::filesystem::path& file, const QString& cause) {
    return {{"file", file.string()}, cause.toStdString()};
}

/// False for a file that is no PDF.
bool openPdf(const std::filesystem::path& file, QPdfDocument& pdf) {
    QFile device(QFile::decodeName(file.c_str()));
    if (!device.open(QIODevice::ReadOnly)) {
        throw pictureFault(file, QObject::tr("It cannot be read: %1.").arg(device.errorString()));
    }
    if (!device.read(1024).contains("%PDF-")) {
        return false;
    }
    const QPdfDocument::Error error = pdf.load(device.fileName());
    if (error != QPdfDocument::Error::None) {
        throw pictureFault(file, error == QPdfDocument::Error::IncorrectPassword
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
            throw pictureFault(file, QObject::tr("It has no page %1; its last is %2.").arg(page).arg(pdf.pageCount()));
        }
        return pdf.render(page - 1, pdf.pagePointSize(page - 1).scaled(kPdfPx, kPdfPx, Qt::KeepAspectRatio).toSize());
    }
    QImageReader::setAllocationLimit(kLargestMiB);
    QImageReader reader(QFile::decodeName(file.c_str()));
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QImage image = reader.read();
    if (image.isNull()) {
        throw pictureFault(file,
                           QObject::tr("It cannot be read as a PNG, JPEG or PDF file: %1.").arg(reader.errorString()));
    }
    return std::max(image.width(), image.height()) > kLargestPx
               ? image.scaled(kLargestPx, kLargestPx, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : image;
}

}  // namespace

int pageCountOf(const std::filesystem::path& file) {
    QPdfDocument pdf;
    return openPdf(file, pdf) ? pdf.pageCount() : 1;
}

QImage loadPicture(const std::filesystem::path& file, int page) {
    const QImage image = readPicture(file, page);
    if (image.isNull()) {
        throw pictureFault(file, QObject::tr("Its page has no size."));
    }
    QImage on_white(image.size(), QImage::Format_RGB32);
    on_white.fill(Qt::white);
    QPainter(&on_white).drawImage(on_white.rect(), image);
    return on_white;
}

const Attachments::Loaded<std::vector<QImage>>& Attachments::copiesOf(const Underlay& underlay) const {
    constexpr int kSmallestPx = 200;
    const auto [entry, is_new] = pictures_.try_emplace({underlay.file.path, underlay.page});
    try {
        std::vector<QImage>& copies = entry->second.content;
        if (is_new) {
            copies.push_back(loadPicture(underlay.file.path, underlay.page));
            while (std::min(copies.back().width(), copies.back().height()) > kSmallestPx) {
                copies.push_back(
                    copies.back().scaled(copies.back().size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            }
        }
    } catch (const InputError& error) {
        entry->second.fault = error.problem().message;
    }
    return entry->second;
}

const Attachments::Loaded<Solid>& Attachments::solidOf(const ModelFile& file) const {
    const auto [entry, is_new] = models_.try_emplace(file.path);
    try {
        if (is_new) {
            entry->second.content = loadModel(file.path);
        }
    } catch (const InputError& error) {
        entry->second.fault = error.problem().message;
    }
    return entry->second;
}

QImage Attachments::picture(const Underlay& underlay, double width_px) const {
    QImage best;
    for (const QImage& copy : copiesOf(underlay).content) {
        best = best.isNull() || copy.width() >= width_px ? copy : best;
    }
    return best;
}

double Attachments::aspectOf(const Underlay& underlay) const {
    const QImage whole = picture(underlay, kInfinity);
    return whole.isNull() ? 1 : static_cast<double>(whole.height()) / whole.width();
}

const Solid& Attachments::model(const ModelFile& file) const {
    return solidOf(file).content;
}

Problems Attachments::problemsOf(const Scene& scene) const {
    Problems problems;
    for (const Underlay& underlay : scene.underlays) {
        if (const std::string& fault = copiesOf(underlay).fault; !fault.empty()) {
            problems.warn(subjectOf(underlay), "'" + underlay.file.path + "' is not shown. " + fault);
        }
    }
    for (const Obstacle& obstacle : scene.obstacles) {
        if (obstacle.model && !solidOf(*obstacle.model).fault.empty()) {
            problems.warn(subjectOf(obstacle),
                          "Its model is shown as a block, which changes no result. " + solidOf(*obstacle.model).fault);
        }
    }
    return problems;
}

void Attachments::forget() const {
    pictures_.clear();
    models_.clear();
}

}  // namespace earshot
