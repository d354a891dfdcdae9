#pragma once

#include <span>

#include <QImage>
#include <Qt3DRender/QTexture>

namespace earshot {

/// A texture whose pixels, and size, can be replaced.
class PixelTexture : public Qt3DRender::QTexture2D {
public:
    /// Whether each pixel is an RGBA colour or a single float.
    enum class Kind { Colours, Values };

    PixelTexture(Kind kind, Qt3DCore::QNode* parent);

    /// Replaces the content of a Kind::Colours texture.
    void setColours(const QImage& image);
    /// Replaces the content of a Kind::Values texture with values in row order.
    void setValues(std::span<const float> values, QSize size);

private:
    class Pixels;
    Pixels* pixels_;
};

}  // namespace earshot
