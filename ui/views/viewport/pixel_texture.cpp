#include "ui/views/viewport/pixel_texture.h"

#include <utility>

#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTextureImageDataGenerator>

namespace earshot {
namespace {

class FixedPixels : public Qt3DRender::QTextureImageDataGenerator {
public:
    explicit FixedPixels(Qt3DRender::QTextureImageDataPtr data) : data_(std::move(data)) {}

    Qt3DRender::QTextureImageDataPtr operator()() override { return data_; }
    bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }
    qintptr id() const override { return Qt3DCore::functorTypeId<FixedPixels>(); }

private:
    Qt3DRender::QTextureImageDataPtr data_;
};

/// Both kinds of pixel take four bytes.
Qt3DRender::QTextureImageDataPtr imageData(const void* pixels, QSize size, PixelTexture::Kind kind) {
    constexpr int kPixelBytes = 4;
    const bool is_colours = kind == PixelTexture::Kind::Colours;
    auto data = Qt3DRender::QTextureImageDataPtr::create();
    data->setTarget(QOpenGLTexture::Target2D);
    data->setFormat(is_colours ? QOpenGLTexture::RGBA8_UNorm : QOpenGLTexture::R32F);
    data->setPixelFormat(is_colours ? QOpenGLTexture::RGBA : QOpenGLTexture::Red);
    data->setPixelType(is_colours ? QOpenGLTexture::UInt8 : QOpenGLTexture::Float32);
    data->setWidth(size.width());
    data->setHeight(size.height());
    data->setDepth(1);
    data->setFaces(1);
    data->setLayers(1);
    data->setMipLevels(1);
    data->setData(QByteArray(static_cast<const char*>(pixels), qsizetype{kPixelBytes} * size.width() * size.height()),
                  kPixelBytes, false);
    return data;
}

}  // namespace

class PixelTexture::Pixels : public Qt3DRender::QAbstractTextureImage {
public:
    void replace(const Qt3DRender::QTextureImageDataPtr& data) {
        generator_ = QSharedPointer<FixedPixels>::create(data);
        notifyDataGeneratorChanged();
    }
    Qt3DRender::QTextureImageDataGeneratorPtr dataGenerator() const override { return generator_; }

private:
    Qt3DRender::QTextureImageDataGeneratorPtr generator_;
};

PixelTexture::PixelTexture(Kind kind, Qt3DCore::QNode* parent) : QTexture2D(parent), pixels_(new Pixels) {
    setFormat(kind == Kind::Colours ? RGBA8_UNorm : R32F);
    setMinificationFilter(Linear);
    setMagnificationFilter(Linear);
    const float blank = 0;
    pixels_->replace(imageData(&blank, {1, 1}, kind));
    addTextureImage(pixels_);
}

void PixelTexture::setColours(const QImage& image) {
    const QImage converted = image.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    setSize(image.width(), image.height());
    pixels_->replace(imageData(converted.constBits(), converted.size(), Kind::Colours));
}

void PixelTexture::setValues(std::span<const float> values, QSize size) {
    setSize(size.width(), size.height());
    pixels_->replace(imageData(values.data(), size, Kind::Values));
}

}  // namespace earshot
