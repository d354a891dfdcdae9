#include "ui/views/figures/built_in_rigs.h"

#include <functional>

#include "ui/views/meshes/mesh.h"

namespace earshot {
namespace {

/// The joints. Each limb has a left one and then a right one.
enum Limb : std::uint8_t {
    Base = 0,
    Hips = 1,
    Chest = 2,
    Head = 3,
    UpperArm = 4,
    Forearm = 6,
    Thigh = 8,
    Shin = 10,
    LimbCount = 12
};

constexpr QRgb kCloth = 0xFFFFFFFF;
constexpr QRgb kDarkCloth = 0xFF8C8C8C;
constexpr QRgb kSkin = 0xFFD9AE8C;
constexpr QRgb kHair = 0xFF43342B;
constexpr QRgb kShoe = 0xFF2B303A;
constexpr QRgb kUniformWhite = 0xFFFBFCFE;
constexpr float kHipsM = 0.92F;
constexpr float kSeatM = 0.56F;

/// How the body is held at one moment. Angles swing a hanging limb forward, in degrees.
struct Stance {
    float hips_m = kHipsM;
    float back_m = 0;
    std::array<double, LimbCount> swing_deg{};
};

class RigMaker {
public:
    explicit RigMaker(BodyType body_type) : body_type_(body_type) {}

    Rig make() {
        addJoints();
        addBody();
        addAccessories();
        addClip("idle", 4, [](double phase) { return standing(phase); });
        addClip("walk", 1, [](double phase) { return striding(phase, 1); });
        addClip("run", 1, [](double phase) { return striding(phase, 1.9); });
        addClip("help", 1.6, [](double phase) { return reaching(phase); });
        addClip("sit", 4, [](double phase) { return seated(standing(phase)); });
        addClip("fall", 0.9, [](double phase) { return falling(phase); });
        return std::move(rig_);
    }

private:
    static double wave(double phase) { return std::sin(2 * std::numbers::pi * phase); }

    static Stance standing(double phase) {
        Stance stance;
        stance.swing_deg[Chest] = wave(phase);
        stance.swing_deg[Forearm] = stance.swing_deg[Forearm + 1] = 10 + 3 * wave(phase);
        return stance;
    }

    static Stance striding(double phase, double intensity) {
        Stance stance{.hips_m = toFloat(kHipsM - 0.035 * intensity * wave(phase) * wave(phase))};
        stance.swing_deg[Chest] = -3 * intensity * intensity;
        for (Index side = 0; side < 2; ++side) {
            const double own = phase + 0.5 * static_cast<double>(side);
            stance.swing_deg[Thigh + side] = intensity * (22 * wave(own) + 4);
            stance.swing_deg[Shin + side] = -intensity * (6 + 38 * std::max(0.0, wave(own + 0.3)));
            stance.swing_deg[UpperArm + side] = -20 * intensity * wave(own);
            stance.swing_deg[Forearm + side] = 22 * intensity * intensity;
        }
        return stance;
    }

    static Stance reaching(double phase) {
        Stance stance{.hips_m = kHipsM - 0.05F};
        stance.swing_deg[Chest] = -22 - 5 * wave(phase);
        for (Index side = 0; side < 2; ++side) {
            stance.swing_deg[UpperArm + side] = 70 + 10 * wave(phase);
            stance.swing_deg[Forearm + side] = 25;
            stance.swing_deg[Thigh + side] = 20;
            stance.swing_deg[Shin + side] = -35;
        }
        return stance;
    }

    static Stance seated(Stance stance) {
        stance.hips_m = kSeatM;
        for (Index side = 0; side < 2; ++side) {
            stance.swing_deg[Thigh + side] = 85;
            stance.swing_deg[Shin + side] = -85;
        }
        return stance;
    }

    /// The knees buckle, and the figure ends on its back.
    static Stance falling(double phase) {
        const double over = phase * phase;
        Stance stance{.hips_m = toFloat(std::lerp(double{kHipsM}, 0.14, over)), .back_m = toFloat(0.3 * over)};
        stance.swing_deg[Hips] = 90 * over;
        for (Index side = 0; side < 2; ++side) {
            stance.swing_deg[Thigh + side] = 45 * wave(phase / 2) + 15 * over * static_cast<double>(side);
            stance.swing_deg[Shin + side] = -2 * stance.swing_deg[Thigh + side];
            stance.swing_deg[UpperArm + side] = 70 * wave(phase / 2);
        }
        return stance;
    }

    /// Both arms push the wheels, and someone who falls slumps in their chair.
    static Stance inChair(const std::string& clip, double phase, Stance stance) {
        if (clip == "fall") {
            stance = {};
            stance.swing_deg[Chest] = -65 * phase;
            stance.swing_deg[UpperArm] = stance.swing_deg[UpperArm + 1] = 60 * phase;
        } else if (clip == "walk" || clip == "run") {
            stance.swing_deg[UpperArm] = stance.swing_deg[UpperArm + 1] = -10 + 25 * wave(phase);
        }
        return seated(stance);
    }

    void addJoints() {
        rig_.joints.resize(LimbCount);
        rig_.joints[Hips] = {Base, {0, 0, kHipsM}};
        rig_.joints[Chest] = {Hips, {0, 0, 0.05F}};
        const float head = body_type_ == BodyType::Child ? 1.35F : 1;
        rig_.joints[Head] = {.parent = Chest, .shift = {0, 0, 0.5F}, .scale = {head, head, head}};
        for (Index side = 0; side < 2; ++side) {
            const float out = side == 0 ? 1 : -1;
            rig_.joints[UpperArm + side] = {Chest, {0, 0.23F * out, 0.43F}};
            rig_.joints[Forearm + side] = {UpperArm + side, {0, 0, -0.29F}};
            rig_.joints[Thigh + side] = {Hips, {0, 0.09F * out, 0}};
            rig_.joints[Shin + side] = {Thigh + side, {0, 0, -0.44F}};
        }
        for (Index joint = 0; joint < LimbCount; ++joint) {
            rig_.bones.push_back({joint});
        }
    }

    /// Binds a mesh, which is in the joint's own coordinates, rigidly to a joint.
    void attach(Index joint, const Mesh& mesh) {
        for (Index i = 0; i < mesh.vertices.size(); i += 3) {
            const auto first = static_cast<std::uint32_t>(rig_.corners.size());
            for (const Vertex& vertex : std::span(mesh.vertices).subspan(i, 3)) {
                rig_.corners.push_back({vertex.position, {static_cast<std::uint32_t>(joint)}, {1}});
            }
            const std::array<float, 4>& colour = mesh.vertices[i].colour;
            rig_.facets.push_back({{first, first + 1, first + 2},
                                   {colour[0], colour[1], colour[2]},
                                   colour == toFloats(kCloth) || colour == toFloats(kDarkCloth)});
        }
    }

    void addSolidOfRevolution(Index joint, const std::vector<Mesh::ProfilePoint>& profile, int sides = 6,
                              double depth = 1) {
        Mesh mesh;
        mesh.addLathe({}, profile, sides, depth);
        attach(joint, mesh);
    }

    void addBlock(Index joint, Vec3 low, Vec3 high, QRgb colour) {
        Mesh mesh;
        mesh.addPrism({plan(low), {high.x, low.y}, plan(high), {low.x, high.y}}, {low.z, high.z}, colour, colour);
        mesh.addQuad(low, {low.x, high.y, low.z}, {high.x, high.y, low.z}, {high.x, low.y, low.z}, colour);
        attach(joint, mesh);
    }

    void addBody() {
        addSolidOfRevolution(Hips, {{0, -0.1, kDarkCloth}, {0.17, -0.06, kDarkCloth}, {0.17, 0.08, kDarkCloth}}, 8,
                             0.68);
        addSolidOfRevolution(
            Chest,
            {{0.17, 0, kCloth}, {0.21, 0.4, kCloth}, {0.16, 0.48, kCloth}, {0.05, 0.5, kSkin}, {0.05, 0.56, kSkin}}, 8,
            0.62);
        addSolidOfRevolution(Head,
                             {{0, 0.02, kSkin},
                              {0.08, 0.05, kSkin},
                              {0.105, 0.13, kSkin},
                              {0.105, 0.19, kSkin},
                              {0.07, 0.25, kHair},
                              {0, 0.265, kHair}},
                             8);
        addBlock(Head, {-0.115, -0.07, 0.08}, {-0.05, 0.07, 0.21}, kHair);
        for (Index side = 0; side < 2; ++side) {
            const double eye_m = side == 0 ? 0.04 : -0.04;
            addBlock(Head, {0.07, eye_m - 0.012, 0.14}, {0.097, eye_m + 0.012, 0.16}, kShoe);
            addSolidOfRevolution(UpperArm + side,
                                 {{0, -0.32, kCloth}, {0.046, -0.29, kCloth}, {0.058, 0, kCloth}, {0, 0.05, kCloth}});
            addSolidOfRevolution(Forearm + side,
                                 {{0, -0.36, kSkin}, {0.042, -0.3, kSkin}, {0.032, -0.25, kSkin}, {0.044, 0, kSkin}});
            addSolidOfRevolution(Thigh + side,
                                 {{0, -0.48, kDarkCloth}, {0.066, -0.44, kDarkCloth}, {0.09, 0, kDarkCloth}});
            addSolidOfRevolution(Shin + side, {{0.048, -0.42, kDarkCloth}, {0.066, 0, kDarkCloth}});
            addBlock(Shin + side, {-0.06, -0.05, -0.48}, {0.17, 0.05, -0.41}, kShoe);
        }
    }

    void addWheel(double y_m) {
        constexpr int kSides = 12;
        const auto rim = [y_m](int i, double radius_m) {
            const Vec2 around = directionAt(2 * std::numbers::pi * i / kSides) * radius_m;
            return Vec3{around.x - 0.05, y_m, 0.3 + around.y};
        };
        Mesh mesh;
        for (int i = 0; i < kSides; ++i) {
            for (const auto& [from, to] : {std::pair{i, i + 1}, {i + 1, i}}) {
                mesh.addQuad(rim(from, 0.24), rim(from, 0.3), rim(to, 0.3), rim(to, 0.24), kShoe);
                mesh.addTriangle(rim(0, 0), rim(from, 0.24), rim(to, 0.24), 0xFFB9C2CE);
            }
        }
        attach(Base, mesh);
    }

    void addAccessories() {
        if (body_type_ == BodyType::Child) {
            addBlock(Chest, {-0.27, -0.14, 0.1}, {-0.1, 0.14, 0.44}, 0xFFE2661F);
        } else if (body_type_ == BodyType::Staff) {
            addSolidOfRevolution(
                Head, {{0.112, 0.19, kUniformWhite}, {0.12, 0.29, kUniformWhite}, {0, 0.29, kUniformWhite}}, 8);
            addSolidOfRevolution(
                Chest, {{0.2, -0.2, kUniformWhite}, {0.185, 0.02, kUniformWhite}, {0.212, 0.3, kUniformWhite}}, 8, 0.7);
        } else if (body_type_ == BodyType::WheelchairUser) {
            addBlock(Base, {-0.2, -0.24, 0.41}, {0.3, 0.24, 0.46}, kShoe);
            addBlock(Base, {-0.22, -0.24, 0.46}, {-0.16, 0.24, 0.95}, kShoe);
            addBlock(Base, {0.35, -0.2, 0}, {0.6, 0.2, 0.05}, kShoe);
            addWheel(0.3);
            addWheel(-0.3);
        }
    }

    void addClip(const std::string& name, double duration_s, const std::function<Stance(double)>& stance_at) {
        constexpr int kKeys = 16;
        Rig::Clip clip{name, duration_s, std::vector<Rig::Track>(LimbCount)};
        for (int key = 0; key <= kKeys; ++key) {
            const double phase = static_cast<double>(key) / kKeys;
            const Stance stance =
                body_type_ == BodyType::WheelchairUser ? inChair(name, phase, stance_at(phase)) : stance_at(phase);
            clip.tracks[Hips].shifts.push_back({phase * duration_s, {-stance.back_m, 0, stance.hips_m}});
            for (Index joint = 0; joint < LimbCount; ++joint) {
                const double half_rad = -toRadians(stance.swing_deg[joint]) / 2;
                clip.tracks[joint].joint = joint;
                clip.tracks[joint].turns.push_back(
                    {phase * duration_s, {toFloat(std::cos(half_rad)), 0, toFloat(std::sin(half_rad)), 0}});
            }
        }
        rig_.clips.push_back(std::move(clip));
    }

    BodyType body_type_;
    Rig rig_;
};

}  // namespace

Rig builtInRig(BodyType body_type) {
    return RigMaker(body_type).make();
}

}  // namespace earshot
