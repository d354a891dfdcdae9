#include "ui/views/viewport/frame_graph.h"

#include <QEventLoop>
#include <QTimer>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QViewport>

namespace earshot {
namespace {

/// Attaches a multisampled texture that keeps the size of the window.
Qt3DRender::QAbstractTexture* attachSamples(Qt3DRender::QRenderTarget& target, QWindow& window,
                                            Qt3DRender::QRenderTargetOutput::AttachmentPoint point,
                                            Qt3DRender::QAbstractTexture::TextureFormat format) {
    auto* texture = new Qt3DRender::QTexture2DMultisample;
    texture->setFormat(format);
    // The resolve shader reads this many.
    texture->setSamples(4);
    const auto resize = [texture, &window] {
        const QSize size_px = (window.size() * window.devicePixelRatio()).expandedTo({1, 1});
        texture->setSize(size_px.width(), size_px.height());
    };
    QObject::connect(&window, &QWindow::widthChanged, texture, resize);
    QObject::connect(&window, &QWindow::heightChanged, texture, resize);
    QObject::connect(&window, &QWindow::screenChanged, texture, resize);
    resize();
    auto* output = new Qt3DRender::QRenderTargetOutput;
    output->setAttachmentPoint(point);
    output->setTexture(texture);
    target.addOutput(output);
    return texture;
}

}  // namespace

FrameGraph::FrameGraph(QWindow& window, const QList<Qt3DRender::QParameter*>& shared, const Effects& effects,
                       Qt3DCore::QEntity& scene)
    : resolve_quad_(new MeshEntity(effects.resolve, &scene)) {
    using Output = Qt3DRender::QRenderTargetOutput;
    using Texture = Qt3DRender::QAbstractTexture;
    auto* target = new Qt3DRender::QRenderTarget;
    resolve_quad_->setTexture("samples", attachSamples(*target, window, Output::Color0, Texture::RGBA8_UNorm));
    resolve_quad_->setMesh(rectangleMesh({{0, 0}, {1, 1}}));
    attachSamples(*target, window, Output::DepthStencil, Texture::D24S8);
    multisampled_->setTarget(target);

    root_->setSurface(&window);
    auto* viewport = new Qt3DRender::QViewport(root_);
    multisampled_->setParent(viewport);
    clear_->setBuffers(Qt3DRender::QClearBuffers::ColorDepthStencilBuffer);
    new Qt3DRender::QNoDraw(clear_);
    const auto add_passes = [&shared](Qt3DRender::QFrameGraphNode* parent, std::initializer_list<Pass> passes) {
        for (const Pass pass : passes) {
            auto* filter = new Qt3DRender::QRenderPassFilter(parent);
            filter->addMatch(makePassKey(pass));
            for (Qt3DRender::QParameter* parameter : shared) {
                filter->addParameter(parameter);
            }
        }
    };
    add_passes(multisampled_, {Pass::Ghost, Pass::Opaque, Pass::Map, Pass::Decal, Pass::Translucent, Pass::Flames});
    add_passes(viewport, {Pass::Resolve, Pass::Overlay});
    capture_->setParent(viewport);
    new Qt3DRender::QNoDraw(capture_);
}

void FrameGraph::setAntialiased(bool is_on) {
    // The passes below a disabled selector are still drawn, but to the window.
    multisampled_->setEnabled(is_on);
    resolve_quad_->setEnabled(is_on);
}

QImage FrameGraph::capture() {
    constexpr int kCaptureTimeoutMs = 30000;
    Qt3DRender::QRenderCaptureReply* reply = capture_->requestCapture();
    QEventLoop loop;
    QObject::connect(reply, &Qt3DRender::QRenderCaptureReply::completed, &loop, &QEventLoop::quit);
    QTimer::singleShot(kCaptureTimeoutMs, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    reply->deleteLater();
    return reply->isComplete() ? reply->image().convertToFormat(QImage::Format_RGB32) : QImage();
}

}  // namespace earshot
