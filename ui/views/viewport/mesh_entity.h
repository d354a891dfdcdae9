#pragma once

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>

#include "ui/views/figures/figures.h"

// Private to this folder, like every header here but viewport.h and graphics_probe.h.

namespace earshot {

/// A mesh that can be replaced, with a material of its own for its uniforms.
class MeshEntity : public Qt3DCore::QEntity {
public:
    MeshEntity(Qt3DRender::QEffect* effect, Qt3DCore::QNode* parent);

    void setMesh(const Mesh& mesh);
    /// Makes the uniform on first use.
    void setUniform(const QString& name, const QVariant& value);

protected:
    Qt3DCore::QAttribute* addAttribute(Qt3DCore::QBuffer* buffer, const QString& name, uint floats, uint offset,
                                       uint stride);
    Qt3DRender::QGeometryRenderer& renderer() { return *renderer_; }

private:
    Qt3DRender::QGeometryRenderer* renderer_;
    Qt3DRender::QMaterial* material_;
    Qt3DCore::QBuffer* vertices_;
};

/// The whole crowd in one draw call.
class FigureEntity : public MeshEntity {
public:
    FigureEntity(Qt3DRender::QEffect* effect, Qt3DCore::QNode* parent);

    void setFigures(std::span<const Figure> figures);

private:
    Qt3DCore::QBuffer* instances_;
};

}  // namespace earshot
