#include "ui/views/viewport/viewport.h"

#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>
#include <Qt3DExtras/Qt3DWindow>

#include "ui/views/viewport/graphics_probe.h"
#include "ui/views/viewport/render_scene.h"
#include "ui/widgets/preferences.h"

namespace earshot {
namespace {

QLabel* noGraphicsNotice(const QString& fault) {
    auto* notice = new QLabel(
        Viewport::tr("<h3>The 3D view needs OpenGL 3.3</h3><p>%1</p><p>Update the graphics driver, or install Mesa's "
                     "software driver (libgl1-mesa-dri).<br>The panels, runs and charts work without it.</p>")
            .arg(fault.toHtmlEscaped()));
    notice->setObjectName("no-graphics");
    notice->setAlignment(Qt::AlignCenter);
    notice->setWordWrap(true);
    return notice;
}

RenderQuality chosenQuality(bool is_software) {
    const RenderQuality automatic = is_software ? RenderQuality::Medium : RenderQuality::High;
    const RenderQuality chosen = Preferences::instance().renderQuality();
    return chosen == RenderQuality::Automatic ? automatic : chosen;
}

std::optional<PointerEvent::Action> actionOf(QEvent::Type type) {
    switch (type) {
        case QEvent::MouseButtonPress:
            return PointerEvent::Action::Press;
        case QEvent::MouseButtonDblClick:
            return PointerEvent::Action::DoubleClick;
        case QEvent::MouseMove:
            return PointerEvent::Action::Move;
        case QEvent::MouseButtonRelease:
            return PointerEvent::Action::Release;
        case QEvent::Wheel:
            return PointerEvent::Action::Wheel;
        default:
            return std::nullopt;
    }
}

}  // namespace

Viewport::Viewport() {
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins({});
    setMinimumSize(340, 200);
    const GraphicsSupport graphics = probeGraphics();
    if (!graphics.fault.isEmpty()) {
        box->addWidget(noGraphicsNotice(graphics.fault));
        return;
    }
    auto* window = new Qt3DExtras::Qt3DWindow(nullptr, Qt3DRender::API::OpenGL);
    QSurfaceFormat format = window->requestedFormat();
    // Qt3DWindow asks for 4.3, and EGL gives nothing if it has less.
    format.setVersion(3, 3);
    // The frame graph has its own multisampled target, which it can switch off.
    format.setSamples(0);
    format.setStencilBufferSize(8);
    window->setFormat(format);
    QSurfaceFormat::setDefaultFormat(format);
    scene_ = std::make_unique<RenderScene>(*window, [this](const QString& cause) { emit failed(cause); });
    const auto apply_quality = [this, is_software = graphics.is_software] {
        scene_->setQuality(chosenQuality(is_software));
    };
    connect(&Preferences::instance(), &Preferences::renderQualityChanged, this, apply_quality);
    apply_quality();
    surface_ = window;
    surface_->installEventFilter(this);
    box->addWidget(createWindowContainer(window, this));
}

Viewport::~Viewport() {
    if (surface_ != nullptr) {
        surface_->removeEventFilter(this);
    }
}

void Viewport::setBuilding(const std::vector<StoreyMeshes>& storeys) {
    if (scene_) {
        scene_->setBuilding(storeys);
    }
}

void Viewport::setStoreyLayout(const StoreyLayout& layout) {
    if (scene_) {
        scene_->setStoreyLayout(layout);
    }
}

void Viewport::setSection(const std::optional<SectionPlane>& plane, const Mesh& frame) {
    if (scene_) {
        scene_->setSection(plane, frame);
    }
}

void Viewport::setIndoors(bool is_indoors) {
    if (scene_) {
        scene_->setIndoors(is_indoors);
    }
}

void Viewport::setFloorMap(const std::vector<FloorGrid>& grids, const MapScale& scale) {
    if (scene_) {
        scene_->setFloorMap(grids, scale);
    }
}

void Viewport::setMarkers(const Markers& markers) {
    if (scene_) {
        scene_->setMarkers(markers);
    }
}

void Viewport::setLayer(Layer layer, const Mesh& mesh) {
    if (scene_) {
        scene_->setLayer(static_cast<Index>(layer), mesh);
    }
}

void Viewport::setFigureMesh(const Mesh& mesh) {
    if (scene_) {
        scene_->setFigureMesh(mesh);
    }
}

void Viewport::setFigures(std::span<const Figure> figures, FigureDetail detail) {
    if (scene_) {
        scene_->setFigures(figures, detail);
    }
}

void Viewport::setOverlayImage(OverlaySlot slot, const OverlayImage& overlay) {
    if (scene_) {
        scene_->setOverlayImage(static_cast<Index>(slot), overlay);
    }
}

void Viewport::setCamera(const Camera& camera) {
    if (scene_) {
        scene_->setCamera(camera);
    }
}

void Viewport::beginCapture() {
    if (scene_) {
        scene_->setCapturing(true);
        // The first frame that is captured may be blank, but it gives the size of a tile.
        tile_px_ = scene_->capture().size();
    }
}

void Viewport::endCapture() {
    tile_px_ = {};
    if (scene_) {
        scene_->setCapturing(false);
    }
}

QImage Viewport::renderTiled(const Camera& camera, QSize size_px) {
    const QSize tile_px = tile_px_;
    QImage picture(tile_px.isEmpty() ? QSize() : size_px, QImage::Format_RGB32);
    if (picture.isNull()) {
        return {};
    }
    QPainter painter(&picture);
    for (int y = 0; y < size_px.height(); y += tile_px.height()) {
        for (int x = 0; x < size_px.width(); x += tile_px.width()) {
            const auto across = [&](int at_px) { return toFloat(2.0 * at_px / size_px.width() - 1); };
            const auto up = [&](int at_px) { return toFloat(1 - 2.0 * at_px / size_px.height()); };
            QMatrix4x4 part;
            part.ortho(across(x), across(x + tile_px.width()), up(y + tile_px.height()), up(y), 1, -1);
            scene_->lookThrough(camera, part);
            const QImage tile = scene_->capture();
            if (tile.size() != tile_px) {
                return {};
            }
            painter.drawImage(QRect(QPoint(x, y), tile_px), tile);
        }
    }
    painter.end();
    return picture;
}

void Viewport::showTheme() {
    if (scene_) {
        scene_->showTheme();
    }
}

void Viewport::setPointerShape(Qt::CursorShape shape) {
    if (surface_ != nullptr && surface_->cursor().shape() != shape) {
        surface_->setCursor(shape);
    }
}

bool Viewport::eventFilter(QObject* watched, QEvent* event) {
    // The view is a window of its own, which would keep dropped files from the main one.
    if (event->type() == QEvent::DragEnter || event->type() == QEvent::DragMove || event->type() == QEvent::Drop) {
        static_cast<QObject*>(window())->event(event);
        return true;
    }
    if (const std::optional<PointerEvent::Action> action = actionOf(event->type())) {
        constexpr double kUnitsPerNotch = 120;
        const auto* point = static_cast<QSinglePointEvent*>(event);
        const double notches = action == PointerEvent::Action::Wheel
                                   ? static_cast<QWheelEvent*>(event)->angleDelta().y() / kUnitsPerNotch
                                   : 0;
        emit pointerInput({*action, point->position(), point->button(), point->modifiers(), notches});
    }
    return QWidget::eventFilter(watched, event);
}

void Viewport::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    emit resized();
}

}  // namespace earshot
