#pragma once

#include <functional>

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFrameGraphNode>
#include <Qt3DRender/QParameter>

namespace earshot {

/// The render passes, in the order in which they are drawn.
enum class Pass { Opaque, Translucent, Overlay };

/// A callback that receives the log of a shader that failed to compile.
using FailureHandler = std::function<void(const QString&)>;

/// Makes a Qt3D effect for one pass. The shaders are named without their folder and extension.
Qt3DRender::QEffect* makeEffect(const QString& vertex_shader, const QString& fragment_shader, Pass pass,
                                const FailureHandler& fail, Qt3DCore::QNode* parent);

/// Makes a frame graph that clears, draws each pass, and ends with `last`, which draws nothing. Every shader gets the
/// `shared` uniforms. There is no frustum culling, because the bounds of an instanced crowd would be those of one
/// figure.
Qt3DRender::QFrameGraphNode* makeFrameGraph(QObject* surface, const QList<Qt3DRender::QParameter*>& shared,
                                            Qt3DRender::QFrameGraphNode* last);

}  // namespace earshot
