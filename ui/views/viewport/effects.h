#pragma once

#include <functional>

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFrameGraphNode>
#include <Qt3DRender/QParameter>

namespace earshot {

/// In the order in which they are drawn.
enum class Pass { Opaque, Translucent, Overlay };

using FailureHandler = std::function<void(const QString&)>;

/// The shaders are named without their folder and ending.
Qt3DRender::QEffect* makeEffect(const QString& vertex_shader, const QString& fragment_shader, Pass pass,
                                const FailureHandler& fail, Qt3DCore::QNode* parent);

/// Clears, draws each pass, and ends with `last`, which draws nothing. Every shader gets the `shared` uniforms. Nothing
/// is culled by its bounds, which for a crowd would be those of one figure.
Qt3DRender::QFrameGraphNode* makeFrameGraph(QObject* surface, const QList<Qt3DRender::QParameter*>& shared,
                                            Qt3DRender::QFrameGraphNode* last);

}  // namespace earshot
