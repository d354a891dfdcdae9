#include "ui/views/viewport/graphics_probe.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace earshot {

void chooseRenderer() {
    qputenv("QT3D_RENDERER", "opengl");
}

GraphicsSupport probeGraphics() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QOpenGLContext context;
    context.setFormat(format);
    if (!context.create()) {
        return {QObject::tr("No OpenGL driver could be started.")};
    }
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface)) {
        return {QObject::tr("The OpenGL driver cannot draw on this display.")};
    }
    const QString renderer =
        QString::fromLatin1(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    context.doneCurrent();
    // Asking for 3.3 can succeed with an older version.
    const QSurfaceFormat got = context.format();
    if (context.isOpenGLES() || got.version() < std::pair(3, 3)) {
        return {QObject::tr("This display has only OpenGL%1 %2.%3.")
                    .arg(context.isOpenGLES() ? " ES" : "")
                    .arg(got.majorVersion())
                    .arg(got.minorVersion())};
    }
    return {{}, renderer.contains("llvmpipe") || renderer.contains("softpipe") || renderer.contains("Software")};
}

}  // namespace earshot
