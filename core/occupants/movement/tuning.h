#pragma once

namespace earshot {

// The parameters of the force model. docs/movement.md says which are fitted to data, and which are assumptions.

inline constexpr float kBodyWidthM = 0.4F;
inline constexpr double kPersonalSpaceM = 0.35;

/// How closely people follow each other under one flow setting.
struct FollowingParameters {
    double time_gap_s;
    /// The free speed for which the relation of speed to density is stated.
    double crowd_speed_mps;
    /// The gap between bodies at which repulsion starts, for someone whose personal space is average.
    double personal_space_m = kPersonalSpaceM;
};
inline constexpr FollowingParameters kDesignFollowing{0.8, 1.25};
inline constexpr FollowingParameters kObservedFollowing{0.35, 1.45};
/// Seyfried et al. (2005) measured that a person in single file needs 0.36 m + 1.06 s x their speed. That gap alone
/// sets the pace, so repulsion acts only near contact.
inline constexpr FollowingParameters kSingleFileFollowing{1.06, 1.45, 0.1};
/// An escalator carries people at its own speed, however closely they stand.
inline constexpr FollowingParameters kEscalatorFollowing{0.1, 20};

inline constexpr float kRelaxationS = 0.3F;
/// Someone is in a walker's lane if their centre is within this of the line of travel.
inline constexpr float kLaneHalfWidthM = 0.32F;
inline constexpr float kStandingGapM = 0.02F;

/// As density rises, speed falls from the crowd speed to kLeastSpeedShare of it. It is half way at this density.
inline constexpr float kHalfDensityPerM2 = 2.35F;
inline constexpr float kLeastSpeedShare = 0.13F;
/// Density is judged from those within this reach and this cosine of straight ahead. The nearer and the more squarely
/// ahead count for more, and the scale turns their sum into persons a square metre.
inline constexpr float kDensityReachM = 1.5F;
inline constexpr float kDensityCosine = 0.36F;
inline constexpr float kDensityScalePerM2 = 2.54F;
/// Where it has room, a stream of people widens until it has this density.
inline constexpr double kStreamDensityPerM2 = 0.5;

inline constexpr float kRepulsionMps2 = 3.75F;
/// How much of the repulsion comes from someone directly behind, and how much of that from ahead slows a follower.
inline constexpr float kBehindShare = 0.5F;
inline constexpr float kBrakingShare = 0.3F;

inline constexpr float kSidestepMps2 = 3;
/// The share of kSidestepMps2 that is used to overtake, and the density at which that share falls to zero.
inline constexpr float kOvertakingShare = 0.45F;
inline constexpr float kOvertakingPerM2 = 2;

inline constexpr double kWallRepulsionMps2 = 1.8;
inline constexpr double kWallRangeM = 0.08;
inline constexpr double kGoalPullMps2 = 0.5;
inline constexpr double kLeaderPullMps2 = 0.5;
inline constexpr double kPanicSpeedRatio = 1.3;

}  // namespace earshot
