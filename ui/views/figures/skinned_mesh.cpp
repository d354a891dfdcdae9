#include "ui/views/figures/skinned_mesh.h"

#include <QImage>
#include <QQuaternion>

namespace earshot {
namespace {

constexpr float kStatureM = 1.72F;
constexpr double kToppleS = 0.8;

QVector3D toQtValue(const Rig::Triple& value) {
    return {value[0], value[1], value[2]};
}
QQuaternion toQtValue(const Rig::Quaternion& value) {
    return {value[0], value[1], value[2], value[3]};
}
QVector3D blended(QVector3D from, QVector3D to, float share) {
    return from + (to - from) * share;
}
QQuaternion blended(QQuaternion from, QQuaternion to, float share) {
    return QQuaternion::slerp(from, to, share);
}

template <class Value>
auto interpolateKeys(const std::vector<Rig::Key<Value>>& keys, const Value& rest, double time_s) {
    const auto after = std::ranges::upper_bound(keys, time_s, {}, &Rig::Key<Value>::time_s);
    if (keys.empty()) {
        return toQtValue(rest);
    }
    if (after == keys.begin() || after == keys.end()) {
        return toQtValue((after == keys.begin() ? keys.front() : keys.back()).value);
    }
    const Rig::Key<Value>& before = *std::prev(after);
    return blended(toQtValue(before.value), toQtValue(after->value),
                   toFloat((time_s - before.time_s) / (after->time_s - before.time_s)));
}

QVector3D meanOfCorners(const std::vector<QVector3D>& corners) {
    QVector3D sum;
    for (const QVector3D& corner : corners) {
        sum += corner;
    }
    return sum / static_cast<float>(std::max<Index>(1, corners.size()));
}

/// Replaces the textures by flat colours: each triangle takes the colour of its texture at its centre.
void bakeTextureColours(Rig& rig) {
    std::vector<QImage> pictures;
    pictures.reserve(rig.pictures.size());
    for (const std::string& bytes : rig.pictures) {
        pictures.push_back(QImage::fromData(QByteArrayView(bytes)));
    }
    rig.pictures.clear();
    for (Rig::Facet& facet : rig.facets) {
        if (facet.picture < pictures.size() && !pictures[facet.picture].isNull()) {
            const QImage& picture = pictures[facet.picture];
            const auto along = [](float share, int size) {
                return std::isfinite(share)
                           ? std::min(size - 1,
                                      static_cast<int>((share - std::floor(share)) * static_cast<float>(size)))
                           : 0;
            };
            const QColor colour = picture.pixelColor(along(facet.texture_uv[0], picture.width()),
                                                     along(-facet.texture_uv[1], picture.height()));
            facet.colour = {colour.redF(), colour.greenF(), colour.blueF()};
        }
    }
}

}  // namespace

SkinnedMesh::SkinnedMesh(Rig rig)
    : rig_(std::move(rig)), has_clothing_(std::ranges::any_of(rig_.facets, &Rig::Facet::is_clothing)) {
    constexpr std::array kNames{"idle", "walk", "run", "help", "fall", "sit"};
    for (Index motion = 0; motion < clips_.size(); ++motion) {
        const auto found = std::ranges::find_if(rig_.clips, [&](const Rig::Clip& clip) {
            return QString::fromStdString(clip.name).contains(kNames[motion], Qt::CaseInsensitive);
        });
        clips_[motion] = found == rig_.clips.end() ? kNone : static_cast<Index>(found - rig_.clips.begin());
    }
    // Many files hold one clip with no useful name, and it is most often a walk.
    if (rig_.clips.size() == 1 && std::ranges::count(clips_, kNone) == std::ssize(clips_)) {
        clips_[static_cast<Index>(Motion::Walk)] = 0;
    }
    bakeTextureColours(rig_);
    if (rig_.has_gltf_axes) {
        const std::vector<QVector3D> rest = skinned(nullptr, 0);
        const auto [lowest, highest] = std::ranges::minmax(rest, {}, &QVector3D::y);
        const QVector3D middle = meanOfCorners(rest);
        upright_ = QMatrix4x4(0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1);
        // A model that is wider than a standing person is scaled by its width, so that it cannot fill the room.
        float size = std::max(highest.y() - lowest.y(), 1e-6F);
        for (const QVector3D& corner : rest) {
            size = std::max(size, 1.5F * std::hypot(corner.x() - middle.x(), corner.z() - middle.z()));
        }
        upright_.scale(kStatureM / size);
        upright_.translate(-middle.x(), -lowest.y(), -middle.z());
    }
}

std::vector<QVector3D> SkinnedMesh::skinned(const Rig::Clip* clip, double time_s) const {
    static const Rig::Track still;
    std::vector<const Rig::Track*> tracks(rig_.joints.size(), &still);
    for (const Rig::Track& track : clip != nullptr ? std::span(clip->tracks) : std::span<const Rig::Track>()) {
        tracks[track.joint] = &track;
    }
    std::vector<QMatrix4x4> joints(rig_.joints.size());
    for (Index i = 0; i < joints.size(); ++i) {
        const Rig::Joint& joint = rig_.joints[i];
        joints[i] = joint.parent == kNone ? upright_ : joints[joint.parent];
        joints[i].translate(interpolateKeys(tracks[i]->shifts, joint.shift, time_s));
        joints[i].rotate(interpolateKeys(tracks[i]->turns, joint.turn, time_s));
        joints[i].scale(interpolateKeys(tracks[i]->scales, joint.scale, time_s));
    }
    std::vector<QMatrix4x4> bones(rig_.bones.size());
    std::ranges::transform(rig_.bones, bones.begin(), [&joints](const Rig::Bone& bone) {
        return joints[bone.joint] * QMatrix4x4(bone.inverse_bind_matrix.data());
    });
    std::vector<QVector3D> corners(rig_.corners.size());
    for (Index i = 0; i < corners.size(); ++i) {
        const Rig::SkinVertex& corner = rig_.corners[i];
        for (Index k = 0; k < corner.weights.size(); ++k) {
            if (corner.weights[k] > 0) {
                corners[i] += bones[corner.bones[k]].map(toQtValue(corner.at)) * corner.weights[k];
            }
        }
    }
    return corners;
}

std::vector<QVector3D> SkinnedMesh::posed(Motion motion, double time) const {
    const bool is_stride = motion == Motion::Walk || motion == Motion::Run;
    const Motion fallback = is_stride && has(Motion::Walk) ? Motion::Walk : Motion::Idle;
    const Index chosen = clips_[static_cast<Index>(has(motion) ? motion : fallback)];
    const Rig::Clip* clip = chosen == kNone ? nullptr : &rig_.clips[chosen];
    if (motion == Motion::Fall) {
        std::vector<QVector3D> corners = skinned(clip, has(motion) ? time : 0);
        QMatrix4x4 toppled;
        toppled.rotate(has(motion) ? 0 : toFloat(-90 * std::min(1.0, time / kToppleS)), 0, 1, 0);
        std::ranges::transform(corners, corners.begin(), [&toppled](QVector3D corner) { return toppled.map(corner); });
        return corners;
    }
    const double cycles = is_stride || clip == nullptr ? time : time / clip->duration_s;
    std::vector<QVector3D> corners =
        skinned(clip, clip == nullptr ? 0 : (cycles - std::floor(cycles)) * clip->duration_s);
    // A clip may move away from the origin, but only the simulation may move an occupant.
    const QVector3D drift = rig_.has_gltf_axes && is_stride ? meanOfCorners(corners) * QVector3D(1, 1, 0) : QVector3D();
    for (QVector3D& corner : corners) {
        corner -= drift;
    }
    return corners;
}

void SkinnedMesh::addTo(Mesh& mesh, Motion motion, double time, const QMatrix4x4& placed, QRgb tint) const {
    std::vector<QVector3D> corners = posed(motion, time);
    std::ranges::transform(corners, corners.begin(), [&placed](QVector3D corner) { return placed.map(corner); });
    const std::array<float, 4> state = toFloats(tint);
    for (const Rig::Facet& facet : rig_.facets) {
        std::array<float, 4> colour{0, 0, 0, 1};
        for (Index i = 0; i < facet.colour.size(); ++i) {
            const float own = facet.is_clothing ? facet.colour[i] * state[i] : facet.colour[i];
            colour[i] = has_clothing_ ? own : std::lerp(own, state[i], 0.3F);
        }
        const auto [a, b, c] = facet.corners;
        const QVector3D normal =
            QVector3D::normal((corners[b] - corners[a]).normalized(), (corners[c] - corners[a]).normalized());
        for (const std::uint32_t corner : facet.corners) {
            mesh.vertices.push_back({{corners[corner].x(), corners[corner].y(), corners[corner].z()},
                                     {normal.x(), normal.y(), normal.z()},
                                     colour});
        }
    }
}

}  // namespace earshot
