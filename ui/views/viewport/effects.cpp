#include "ui/views/viewport/effects.h"

#include <QUrl>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QStencilOperation>
#include <Qt3DRender/QStencilOperationArguments>
#include <Qt3DRender/QStencilTest>
#include <Qt3DRender/QStencilTestArguments>
#include <Qt3DRender/QTechnique>

namespace earshot {
namespace {

void addStates(Qt3DRender::QRenderPass& render_pass, Pass pass) {
    const bool is_on_screen = pass == Pass::Resolve || pass == Pass::Overlay;
    auto* depth = new Qt3DRender::QDepthTest;
    depth->setDepthFunction(is_on_screen ? Qt3DRender::QDepthTest::Always : Qt3DRender::QDepthTest::Less);
    render_pass.addRenderState(depth);
    auto* culling = new Qt3DRender::QCullFace;
    culling->setMode(is_on_screen ? Qt3DRender::QCullFace::NoCulling : Qt3DRender::QCullFace::Back);
    render_pass.addRenderState(culling);
    if (pass == Pass::Opaque || pass == Pass::Map || pass == Pass::Resolve) {
        return;
    }
    // The shaders give colours already multiplied by their alpha, and the window itself stays opaque.
    using Arguments = Qt3DRender::QBlendEquationArguments;
    auto* blending = new Arguments;
    blending->setSourceRgb(Arguments::One);
    blending->setDestinationRgb(Arguments::OneMinusSourceAlpha);
    blending->setSourceAlpha(Arguments::Zero);
    blending->setDestinationAlpha(Arguments::One);
    render_pass.addRenderState(blending);
    render_pass.addRenderState(new Qt3DRender::QBlendEquation);
    render_pass.addRenderState(new Qt3DRender::QNoDepthMask);
}

/// Limits a pass by comparing the stencil buffer with the mark of a map. A pass that always passes makes that mark.
void addStencil(Qt3DRender::QRenderPass& render_pass, Qt3DRender::QStencilTestArguments::StencilFunction function) {
    using Operation = Qt3DRender::QStencilOperationArguments;
    auto* test = new Qt3DRender::QStencilTest;
    for (Qt3DRender::QStencilTestArguments* face : {test->front(), test->back()}) {
        face->setStencilFunction(function);
        face->setReferenceValue(1);
        face->setComparisonMask(1);
    }
    auto* operation = new Qt3DRender::QStencilOperation;
    for (Operation* face : {operation->front(), operation->back()}) {
        face->setAllTestsPassOperation(function == Qt3DRender::QStencilTestArguments::Always ? Operation::Replace
                                                                                             : Operation::Keep);
    }
    render_pass.addRenderState(test);
    render_pass.addRenderState(operation);
}

/// The shaders are named without their folder and extension.
Qt3DRender::QRenderPass* makeRenderPass(const QString& vertex_shader, const QString& fragment_shader, Pass pass,
                                        const FailureHandler& fail) {
    using Program = Qt3DRender::QShaderProgram;
    auto* program = new Program;
    program->setVertexShaderCode(Program::loadSource(QUrl("qrc:/shaders/" + vertex_shader + ".vert")));
    program->setFragmentShaderCode(Program::loadSource(QUrl("qrc:/shaders/" + fragment_shader + ".frag")));
    QObject::connect(program, &Program::statusChanged, program, [program, fail](Program::Status status) {
        if (status == Program::Error) {
            fail(program->log());
        }
    });

    auto* render_pass = new Qt3DRender::QRenderPass;
    render_pass->setShaderProgram(program);
    render_pass->addFilterKey(makePassKey(pass));
    addStates(*render_pass, pass);
    // Clipping by a distance that the shader does not write would be undefined.
    if (program->vertexShaderCode().contains("gl_ClipDistance")) {
        render_pass->addRenderState(new Qt3DRender::QClipPlane);
    }
    return render_pass;
}

Qt3DRender::QEffect* makeEffect(const QString& vertex_shader, const QString& fragment_shader, Pass pass,
                                const FailureHandler& fail, Qt3DCore::QNode* parent,
                                const QString& over_map_shader = "over_map") {
    using Stencil = Qt3DRender::QStencilTestArguments;
    auto* technique = new Qt3DRender::QTechnique;
    technique->graphicsApiFilter()->setApi(Qt3DRender::QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(Qt3DRender::QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    Qt3DRender::QRenderPass* render_pass = makeRenderPass(vertex_shader, fragment_shader, pass, fail);
    technique->addRenderPass(render_pass);
    if (pass == Pass::Map) {
        addStencil(*render_pass, Stencil::Always);
    } else if (pass == Pass::Translucent || pass == Pass::Flames) {
        addStencil(*render_pass, Stencil::NotEqual);
        Qt3DRender::QRenderPass* over_map = makeRenderPass(vertex_shader, over_map_shader, pass, fail);
        addStencil(*over_map, Stencil::Equal);
        technique->addRenderPass(over_map);
    }

    auto* effect = new Qt3DRender::QEffect(parent);
    effect->addTechnique(technique);
    return effect;
}

}  // namespace

Qt3DRender::QFilterKey* makePassKey(Pass pass) {
    auto* key = new Qt3DRender::QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

Effects::Effects(const FailureHandler& fail, Qt3DCore::QNode* parent)
    : solid(makeEffect("solid", "solid", Pass::Opaque, fail, parent)),
      translucent(makeEffect("solid", "solid", Pass::Translucent, fail, parent)),
      blended(makeEffect("solid", "blended", Pass::Flames, fail, parent)),
      smoke(makeEffect("solid", "blended", Pass::Translucent, fail, parent, "hatched")),
      figure(makeEffect("figure", "solid", Pass::Opaque, fail, parent)),
      wall(makeEffect("wall", "wall", Pass::Opaque, fail, parent)),
      floor(makeEffect("floor", "floor", Pass::Opaque, fail, parent)),
      map(makeEffect("map", "map", Pass::Map, fail, parent)),
      edge(makeEffect("edge", "solid", Pass::Decal, fail, parent)),
      ground_shadow(makeEffect("floor", "ground", Pass::Decal, fail, parent)),
      ghost(makeEffect("ghost", "solid", Pass::Ghost, fail, parent)),
      guide(makeEffect("guide", "solid", Pass::Opaque, fail, parent)),
      resolve(makeEffect("resolve", "resolve", Pass::Resolve, fail, parent)),
      overlay(makeEffect("sticker", "sticker", Pass::Overlay, fail, parent)) {}

void Effects::setMapped(bool has_map) const {
    for (const Qt3DRender::QEffect* effect : {translucent, blended, smoke}) {
        effect->techniques().constFirst()->renderPasses().constLast()->setEnabled(has_map);
    }
}

}  // namespace earshot
