#pragma once

#include <QString>

namespace earshot {

/// Selects Qt3D's OpenGL renderer, and must be called before the QApplication is made. The default renderer skips
/// OpenGL materials, and crashes if there is no OpenGL.
void chooseRenderer();

/// What the display's OpenGL driver can do.
struct GraphicsSupport {
    /// Why the 3D view cannot be shown; empty if it can.
    QString fault;
    bool is_software = false;
};

/// Tests for OpenGL 3.3 by making an offscreen context.
GraphicsSupport probeGraphics();

}  // namespace earshot
