#pragma once

#include <span>

#include <QImage>
#include <Qt3DRender/QTexture>

namespace earshot {

/// A texture whose pixels, and size, can be replaced.
class PixelTexture : public Qt3DRender::QTexture2D {
public:
    enum class Kind { Colours, Values };

    PixelTexture(Kind kind, Qt3DCore::QNode* parent);

    void setColours(const QImage& image);
    void setValues(std::span<const float> values, QSize size);

private:
    class Pixels;
    Pixels* pixels_;
};

}  // namespace earshot
