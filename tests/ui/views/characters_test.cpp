#include "ui/views/figures/characters.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/base/files.h"
#include "core/formats/character_file.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/features/occupants/face.h"

namespace earshot::test {

class CharactersTest : public QObject {
    Q_OBJECT

    /// A triangle 200 units tall, whose tip belongs to a joint half way up. In its one clip, of 2 s, that joint turns a
    /// right angle about X, which takes the tip to the front. The top of its picture is blue.
    static std::filesystem::path writeFigure(const QString& clip) {
        QByteArray bytes;
        QJsonArray views;
        QJsonArray accessors;
        const auto add = [&]<class Number>(const std::vector<Number>& numbers, const QString& type, int count,
                                           QJsonObject accessor = {}) {
            const auto size = static_cast<qsizetype>(std::span(numbers).size_bytes());
            views << QJsonObject{{"buffer", 0}, {"byteOffset", bytes.size()}, {"byteLength", size}};
            bytes.append(reinterpret_cast<const char*>(numbers.data()), size);
            accessor["bufferView"] = views.size() - 1;
            accessor["componentType"] = std::is_same_v<Number, float> ? 5126 : 5123;
            accessor["type"] = type;
            accessor["count"] = count;
            accessors << accessor;
            return accessors.size() - 1;
        };
        using Floats = std::vector<float>;
        const QJsonObject attributes{
            {"POSITION", add(Floats{-20, 0, 0, 20, 0, 0, 0, 200, 0}, "VEC3", 3,
                             {{"min", QJsonArray{-20, 0, 0}}, {"max", QJsonArray{20, 200, 0}}})},
            {"TEXCOORD_0", add(Floats{0, 0, 1, 0, 0.5, 0.3F}, "VEC2", 3)},
            {"JOINTS_0", add(std::vector<std::uint16_t>{0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}, "VEC4", 3)},
            {"WEIGHTS_0", add(Floats{1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, "VEC4", 3)}};
        const qsizetype binds = add(
            Floats{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -100, 0, 1},
            "MAT4", 2);
        const float root = std::sqrt(0.5F);
        const QJsonObject sampler{
            {"input", add(Floats{0, 2}, "SCALAR", 2, {{"min", QJsonArray{0}}, {"max", QJsonArray{2}}})},
            {"output", add(Floats{0, 0, 0, 1, root, 0, 0, root}, "VEC4", 2)}};
        QImage picture(1, 2, QImage::Format_RGB32);
        picture.setPixel(0, 0, 0xFF0000FF);
        picture.setPixel(0, 1, 0xFFFF0000);
        picture.save(QString::fromStdString(scratchPath("skin.png")));
        const auto one = [](const QJsonObject& object) { return QJsonArray{object}; };
        const QJsonObject file{
            {"asset", QJsonObject{{"version", "2.0"}}},
            {"scene", 0},
            {"scenes", one({{"nodes", QJsonArray{0, 2}}})},
            {"nodes", QJsonArray{QJsonObject{{"name", "hips"}, {"children", QJsonArray{1}}},
                                 QJsonObject{{"name", "chest"}, {"translation", QJsonArray{0, 100, 0}}},
                                 QJsonObject{{"name", "body"}, {"mesh", 0}, {"skin", 0}}}},
            {"meshes", one({{"primitives", one({{"attributes", attributes}, {"material", 0}})}})},
            {"materials",
             one({{"pbrMetallicRoughness", QJsonObject{{"baseColorTexture", QJsonObject{{"index", 0}}}}}})},
            {"textures", one({{"source", 0}})},
            {"images", one({{"uri", "skin.png"}})},
            {"skins", one({{"joints", QJsonArray{0, 1}}, {"inverseBindMatrices", binds}})},
            {"animations",
             one({{"name", clip},
                  {"samplers", one(sampler)},
                  {"channels", one({{"sampler", 0}, {"target", QJsonObject{{"node", 1}, {"path", "rotation"}}}})}})},
            {"accessors", accessors},
            {"bufferViews", views},
            {"buffers", one({{"byteLength", bytes.size()},
                             {"uri", "data:application/octet-stream;base64," + QString(bytes.toBase64())}})}};
        writeFile(scratchPath("figure.gltf"), QJsonDocument(file).toJson().toStdString());
        return scratchPath("figure.gltf");
    }

    static QVector3D tipOf(const std::vector<QVector3D>& corners) {
        return std::ranges::min(corners, {}, [](QVector3D corner) { return std::abs(corner.y()); });
    }

    static float heightOf(const SkinnedMesh& puppet, Motion motion, double time) {
        return std::ranges::max(puppet.posed(motion, time), {}, &QVector3D::z).z();
    }

private slots:
    static void aSkinnedFileIsPosedAsItsClipSays() {
        const std::filesystem::path gltf = writeFigure("Armature|Help");
        for (const std::filesystem::path& file : {gltf, sourcePath("tests/ui/views/figure.fbx")}) {
            const SkinnedMesh puppet(loadCharacter(file));
            QVERIFY(puppet.has(Motion::Help));
            QVERIFY(!puppet.has(Motion::Walk));
            VERIFY_NEAR(tipOf(puppet.posed(Motion::Idle, 1)).z(), 1.72, 1e-4);
            // Half way, it has turned 45°.
            const QVector3D tip = tipOf(puppet.posed(Motion::Help, 1));
            VERIFY_NEAR(tip.x(), 0.86 * std::sqrt(0.5), 0.005);
            VERIFY_NEAR(tip.z(), 0.86 + 0.86 * std::sqrt(0.5), 0.005);
            VERIFY_NEAR(heightOf(puppet, Motion::Fall, 5), 0, 1e-4);
        }
        Mesh mesh;
        SkinnedMesh(loadCharacter(gltf)).addTo(mesh, Motion::Idle, 0, {}, 0xFF000000);
        QVERIFY(mesh.vertices[0].colour[2] > 0.5);
        QVERIFY(mesh.vertices[0].colour[0] == 0);
        QVERIFY(SkinnedMesh(loadCharacter(writeFigure("Take 001"))).has(Motion::Walk));
    }

    static void aBadFileIsRefusedWithItsCause() {
        writeFile(scratchPath("cut.gltf"), readBytes(writeFigure("walk"), 1).substr(0, 300));
        VERIFY_HOLDS(refusalOf([] { loadCharacter(scratchPath("cut.gltf")); }),
                     "cut.gltf': It cannot be read as a character");
        VERIFY_HOLDS(refusalOf([] { loadCharacter(scratchPath("skin.png")); }), "it is not glTF or FBX");
    }

    static void theOwnFiguresStandStrideAndFall() {
        for (const BodyType build : {BodyType::Adult, BodyType::Child, BodyType::Staff}) {
            const SkinnedMesh puppet(builtInRig(build));
            VERIFY_NEAR(heightOf(puppet, Motion::Idle, 0), 1.77, 0.08);
            QVERIFY(heightOf(puppet, Motion::Fall, 5) < 0.5);
            const auto reach_m = [&puppet](Motion motion) {
                const auto [back, front] = std::ranges::minmax(puppet.posed(motion, 0.25), {}, &QVector3D::x);
                return front.x() - back.x();
            };
            QVERIFY(reach_m(Motion::Idle) < reach_m(Motion::Walk));
            QVERIFY(reach_m(Motion::Walk) < reach_m(Motion::Run));
        }
        QVERIFY(heightOf(SkinnedMesh(builtInRig(BodyType::WheelchairUser)), Motion::Walk, 0.3) < 1.45);
    }

    static void stateAndGroupPickTheMotionAndTheFigure() {
        QCOMPARE(motionOf({}, {}), Motion::Idle);
        QCOMPARE(motionOf({.activity = Activity::Seated}, {}), Motion::Sit);
        QCOMPARE(motionOf({}, {.speed_mps = 1.2F}), Motion::Walk);
        QCOMPARE(motionOf({}, {.speed_mps = 2.2F}), Motion::Run);
        QCOMPARE(motionOf({}, {.is_helping = true}), Motion::Help);
        QCOMPARE(motionOf({}, {.status = Status::Incapacitated}), Motion::Fall);
        const Traits adult{.listener = {.age_years = 30}};
        QCOMPARE(bodyTypeOf({}, adult), BodyType::Adult);
        QCOMPARE(bodyTypeOf({}, {.listener = {.age_years = 7}}), BodyType::Child);
        QCOMPARE(bodyTypeOf({.assists = true}, adult), BodyType::Staff);
        QCOMPARE(bodyTypeOf({.wheelchair = true}, adult), BodyType::WheelchairUser);
    }

    static void onlyTheNearAreAnimatedAndTheirCostIsBounded() {
        const auto world = bake(squareHall(2500));
        const Simulation simulation(world);
        const auto frame = frameOf(*world, simulation.state());
        const StoreyLayout layout(world->building(), StoreyMode::All, 0);
        Characters characters({});
        Camera camera;
        camera.frame(layout.corners(), {});
        VisibleFigures cast = visibleFiguresOf(*world, *frame, layout, camera, Colouring::State, {});
        QVERIFY(characters.extractNearest(cast, {*world, simulation.state(), *frame}, camera).vertices.empty());
        QCOMPARE(cast.figures.size(), 2500U);
        camera.lookFrom({1, 25, 1.5}, {1, 0});
        cast = visibleFiguresOf(*world, *frame, layout, camera, Colouring::State, {});
        const Index in_view = cast.figures.size();
        const Mesh near = characters.extractNearest(cast, {*world, simulation.state(), *frame}, camera);
        QCOMPARE(near.vertices.size(), 3 * builtInRig(BodyType::Adult).facets.size() * (in_view - cast.figures.size()));
        QVERIFY(!near.vertices.empty());
        QVERIFY(near.vertices.size() < 125000);
    }

    static void aFaceIsALinearBlendOfItsShapes() {
        for (Index i = 0; i < FaceShape::PointCount; ++i) {
            const auto at = [i](double fear, double hope) { return blendedFace(fear, hope).points[i]; };
            QVERIFY(QLineF(at(0.5, 0.25), 0.25 * at(0, 0) + 0.5 * at(1, 0) + 0.25 * at(0, 1)).length() < 1e-9);
        }
        QVERIFY(blendedFace(0, 1).points[FaceShape::MouthCorner].y() <
                blendedFace(1, 0).points[FaceShape::MouthCorner].y());
    }
};

EARSHOT_TEST(CharactersTest);

}  // namespace earshot::test

#include "characters_test.moc"
