#include "ui/views/viewport/effects.h"

#include <QUrl>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QViewport>

#include "ui/widgets/palette.h"

namespace earshot {
namespace {

Qt3DRender::QFilterKey* keyFor(Pass pass) {
    auto* key = new Qt3DRender::QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

void addStates(Qt3DRender::QRenderPass& render_pass, Pass pass) {
    auto* depth = new Qt3DRender::QDepthTest;
    depth->setDepthFunction(pass == Pass::Overlay ? Qt3DRender::QDepthTest::Always : Qt3DRender::QDepthTest::Less);
    render_pass.addRenderState(depth);
    auto* culling = new Qt3DRender::QCullFace;
    culling->setMode(pass == Pass::Overlay ? Qt3DRender::QCullFace::NoCulling : Qt3DRender::QCullFace::Back);
    render_pass.addRenderState(culling);
    if (pass == Pass::Opaque) {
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

}  // namespace

Qt3DRender::QEffect* makeEffect(const QString& vertex_shader, const QString& fragment_shader, Pass pass,
                                const FailureHandler& fail, Qt3DCore::QNode* parent) {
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
    render_pass->addFilterKey(keyFor(pass));
    addStates(*render_pass, pass);

    auto* technique = new Qt3DRender::QTechnique;
    technique->graphicsApiFilter()->setApi(Qt3DRender::QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(Qt3DRender::QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(render_pass);

    auto* effect = new Qt3DRender::QEffect(parent);
    effect->addTechnique(technique);
    return effect;
}

Qt3DRender::QFrameGraphNode* makeFrameGraph(QObject* surface, const QList<Qt3DRender::QParameter*>& shared,
                                            Qt3DRender::QFrameGraphNode* last) {
    auto* root = new Qt3DRender::QRenderSurfaceSelector;
    root->setSurface(surface);
    auto* viewport = new Qt3DRender::QViewport(root);
    auto* clear = new Qt3DRender::QClearBuffers(viewport);
    clear->setBuffers(Qt3DRender::QClearBuffers::ColorDepthBuffer);
    clear->setClearColor(QColor(themed(kBackground)));
    new Qt3DRender::QNoDraw(clear);
    for (const Pass pass : {Pass::Opaque, Pass::Translucent, Pass::Overlay}) {
        auto* filter = new Qt3DRender::QRenderPassFilter(viewport);
        filter->addMatch(keyFor(pass));
        for (Qt3DRender::QParameter* parameter : shared) {
            filter->addParameter(parameter);
        }
    }
    last->setParent(viewport);
    new Qt3DRender::QNoDraw(last);
    return root;
}

}  // namespace earshot
