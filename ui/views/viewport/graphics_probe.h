#pragma once

#include <QString>

namespace earshot {

/// Call before the QApplication is made. Qt3D's default renderer skips OpenGL materials, and crashes with no OpenGL.
void chooseRenderer();

struct Graphics {
    /// Why the 3D view cannot be shown; empty if it can.
    QString fault;
    bool is_software = false;
};

Graphics probeGraphics();

}  // namespace earshot
