#pragma once

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>

#include "ui/views/figures/figures.h"

// Private to this folder, like every header here but viewport.h and graphics_probe.h.

namespace earshot {

/// A Qt3D entity whose mesh can be replaced. It has a material of its own to hold its uniforms.
class MeshEntity : public Qt3DCore::QEntity {
public:
    MeshEntity(Qt3DRender::QEffect* effect, Qt3DCore::QNode* parent);

    /// Uploads a mesh in place of the present one.
    void setMesh(const Mesh& mesh);
    /// Sets a shader uniform, creating it on first use.
    void setUniform(const QString& name, const QVariant& value);

protected:
    /// Adds a vertex attribute of `floats` components. `offset` and `stride` are in bytes.
    Qt3DCore::QAttribute* addAttribute(Qt3DCore::QBuffer* buffer, const QString& name, uint floats, uint offset,
                                       uint stride);
    Qt3DRender::QGeometryRenderer& renderer() { return *renderer_; }

private:
    Qt3DRender::QGeometryRenderer* renderer_;
    Qt3DRender::QMaterial* material_;
    Qt3DCore::QBuffer* vertices_;
};

/// Draws the whole crowd in one call, as instances of one mesh.
class FigureEntity : public MeshEntity {
public:
    FigureEntity(Qt3DRender::QEffect* effect, Qt3DCore::QNode* parent);

    /// Uploads the instances in place of the present ones.
    void setFigures(std::span<const Figure> figures);

private:
    Qt3DCore::QBuffer* instances_;
};

}  // namespace earshot
