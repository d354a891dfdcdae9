#include "ui/views/figures/characters.h"

#include <utility>

#include "core/occupants/population/traits.h"

namespace earshot {
namespace {

/// Smaller figures gain nothing from limbs.
constexpr double kLeastHeightPx = 30;
constexpr Index kMostFacets = 40000;

double timeIn(Motion motion, const Moment& moment, Index person) {
    constexpr double kWalkingCycleM = 1.4;
    constexpr double kRunningCycleM = 2.2;
    if (motion == Motion::Walk || motion == Motion::Run) {
        return moment.frame.poses[person].walked_m / (motion == Motion::Walk ? kWalkingCycleM : kRunningCycleM);
    }
    if (motion == Motion::Fall) {
        // A run that ends with a fall shows it done.
        const Tick since = moment.frame.tick - moment.latest.people.minds[person].collapsed;
        const bool is_last = moment.latest.player() == person ||
                             moment.latest.out + moment.latest.incapacitated == moment.latest.people.size();
        return is_last && moment.frame.tick == moment.latest.tick ? kTimeRangeS.most
                                                                  : toSeconds(std::max<Tick>(0, since));
    }
    return toSeconds(moment.frame.tick) + 0.37 * static_cast<double>(person % 16);
}

}  // namespace

Build buildOf(const Group& group, const Traits& traits) {
    if (group.wheelchair) {
        return Build::WheelchairUser;
    }
    if (isStaff(group)) {
        return Build::Staff;
    }
    return statureShareOf(traits) < 1 ? Build::Child : Build::Adult;
}

Motion motionOf(const Group& group, const Pose& pose) {
    constexpr float kStillMps = 0.15F;
    constexpr float kRunningMps = 1.8F;
    if (pose.status == Status::Incapacitated) {
        return Motion::Fall;
    }
    if (pose.speed_mps > kStillMps && (pose.is_walking || !pose.is_helping)) {
        return pose.speed_mps > kRunningMps ? Motion::Run : Motion::Walk;
    }
    if (pose.is_helping) {
        return Motion::Help;
    }
    return group.activity == Activity::Seated && pose.status < Status::Leaving ? Motion::Sit : Motion::Idle;
}

const Puppet& Characters::puppetOf(const Group& group, Build build) {
    if (group.character) {
        if (const std::shared_ptr<const Rig> rig = rig_of_(*group.character)) {
            auto& [source, puppet] = loaded_[group.character->path];
            if (source != rig) {
                source = rig;
                puppet = std::make_unique<Puppet>(*rig);
            }
            return *puppet;
        }
    }
    const auto known = own_.find(build);
    return (known != own_.end() ? known : own_.emplace(build, ownRig(build)).first)->second;
}

Mesh Characters::takeFrom(Cast& cast, const Moment& moment, const Camera& camera) {
    std::vector<std::pair<double, Index>> near;
    for (Index i = 0; i < cast.figures.size(); ++i) {
        const auto [x, y, z] = cast.figures[i].feet;
        if (const double height_px = 1.7 / camera.metresPerPixelAt({x, y, z});
            height_px >= kLeastHeightPx && !moment.isAsleep(cast.people[i])) {
            near.emplace_back(-height_px, i);
        }
    }
    std::ranges::sort(near);
    Mesh mesh;
    for (const auto& [rank, i] : near) {
        if (mesh.vertices.size() > 3 * kMostFacets) {
            break;
        }
        const Index person = std::exchange(cast.people[i], kNone);
        const Figure& figure = cast.figures[i];
        const Traits& traits = moment.world.traits[person];
        const Group& group = moment.world.scene.groups[traits.group];
        const Motion motion = motionOf(group, moment.frame.poses[person]);
        QMatrix4x4 placed;
        placed.translate(figure.feet[0], figure.feet[1], figure.feet[2]);
        placed.rotate(narrow(toDegrees(std::atan2(figure.facing[1], figure.facing[0]))), 0, 0, 1);
        placed.scale(statureShareOf(traits));
        puppetOf(group, buildOf(group, traits))
            .addTo(mesh, motion, timeIn(motion, moment, person), placed,
                   person == moment.latest.player()
                       ? kAccent
                       : QColor::fromRgbF(figure.colour[0], figure.colour[1], figure.colour[2]).rgb());
    }
    Index kept = 0;
    for (Index i = 0; i < cast.figures.size(); ++i) {
        if (cast.people[i] != kNone) {
            cast.figures[kept] = cast.figures[i];
            cast.people[kept++] = cast.people[i];
        }
    }
    cast.figures.resize(kept);
    cast.people.resize(kept);
    return mesh;
}

}  // namespace earshot
