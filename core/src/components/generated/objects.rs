// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.Objects.Aligned`.
    #[non_exhaustive]
    pub struct Aligned {
        /// `m_SubObjectIndex`. It is stored in every version.
        pub sub_object_index: u16,
    }
}
catalogued!(Aligned as "Game.Objects.Aligned");

fields! {
    /// The component `Game.Objects.Attached`.
    #[non_exhaustive]
    pub struct Attached {
        /// `m_Parent`. It is stored in every version.
        pub parent: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: f32,
    }
}
catalogued!(Attached as "Game.Objects.Attached");

fields! {
    /// An element of the buffer `Game.Objects.BlockedLane`.
    #[non_exhaustive]
    pub struct BlockedLane {
        /// `m_Lane`. It is stored in every version.
        pub lane: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: [f32; 2],
    }
}
catalogued!(BlockedLane as "Game.Objects.BlockedLane");

fields! {
    /// The component `Game.Objects.Damaged`.
    #[non_exhaustive]
    pub struct Damaged {
        /// `m_Damage`. It is stored since `damageTypes` (by 1.1.11f1). `m_Damage[1]` is stored before `damageTypes` (by 1.1.11f1). Where nothing gives it a value, it is `[0.0,0.0,0.0]`.
        pub damage: [f32; 3],
    }
}
catalogued!(Damaged as "Game.Objects.Damaged");

fields! {
    /// The component `Game.Objects.Elevation`.
    #[non_exhaustive]
    pub struct Elevation {
        /// `m_Elevation`. It is stored in every version.
        pub elevation: f32,
        /// `m_Flags`. It is stored since `stackedObjects` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: objects::ElevationFlags,
        gap gap_5: [u8; 3],
    }
}
catalogued!(Elevation as "Game.Objects.Elevation");

crate::flags! {
    /// `Game.Objects.ElevationFlags`.
    pub struct ElevationFlags: u8 {
        Stacked = 1,
        OnGround = 2,
        Lowered = 4,
        OnAttachedParent = 8,
    }
}

crate::flags! {
    /// `Game.Objects.GeometryFlags`.
    pub struct GeometryFlags: i32 {
        None = 0,
        Circular = 1,
        Overridable = 2,
        Marker = 4,
        ExclusiveGround = 8,
        DeleteOverridden = 16,
        Physical = 32,
        WalkThrough = 64,
        Standing = 128,
        CircularLeg = 256,
        OverrideZone = 512,
        OccupyZone = 1024,
        CanSubmerge = 2048,
        BaseCollision = 4096,
        IgnoreSecondaryCollision = 8192,
        OptionalAttach = 16384,
        Brushable = 32768,
        Stampable = 65536,
        LowCollisionPriority = 131072,
        IgnoreBottomCollision = 262144,
        HasBase = 524288,
        HasLot = 1048576,
        IgnoreLegCollision = 2097152,
    }
}

fields! {
    /// The component `Game.Objects.Moving`.
    ///
    /// If any lane is not finite, both velocities load as zero.
    #[non_exhaustive]
    pub struct Moving {
        /// `m_Velocity`. It is stored in every version. It is repaired by `stop_unless_finite` in every version.
        pub velocity: [f32; 3],
        /// `m_AngularVelocity`. It is stored in every version. It is repaired by `stop_unless_finite` in every version.
        pub angular_velocity: [f32; 3],
    }
}
catalogued!(Moving as "Game.Objects.Moving");

fields! {
    /// The component `Game.Objects.NetObject`.
    #[non_exhaustive]
    pub struct NetObject {
        /// `m_Flags`. It is stored in every version.
        pub flags: objects::NetObjectFlags,
    }
}
catalogued!(NetObject as "Game.Objects.NetObject");

crate::flags! {
    /// `Game.Objects.NetObjectFlags`.
    pub struct NetObjectFlags: u8 {
        IsClear = 1,
        TrackPassThrough = 2,
        Backward = 4,
    }
}

crate::flags! {
    /// `Game.Objects.PlacementFlags`.
    pub struct PlacementFlags: i32 {
        None = 0,
        RoadSide = 1,
        OnGround = 2,
        OwnerSide = 4,
        CanOverlap = 8,
        Shoreline = 16,
        Floating = 32,
        Hovering = 64,
        HasUndergroundElements = 128,
        RoadNode = 256,
        Unique = 512,
        Wall = 1024,
        Hanging = 2048,
        NetObject = 4096,
        RoadEdge = 8192,
        Swaying = 16384,
        HasProbability = 32768,
        Underwater = 65536,
        Waterway = 131072,
        SubNetSnap = 262144,
        Attached = 524288,
        RequirePedestrian = 1048576,
    }
}

fields! {
    /// The component `Game.Objects.Plant`.
    #[non_exhaustive]
    pub struct Plant {
        /// `m_Pollution`. It is stored in every version.
        pub pollution: f32,
    }
}
catalogued!(Plant as "Game.Objects.Plant");

fields! {
    /// The component `Game.Objects.Quantity`.
    #[non_exhaustive]
    pub struct Quantity {
        /// `m_Fullness`. It is stored in every version.
        pub fullness: u8,
    }
}
catalogued!(Quantity as "Game.Objects.Quantity");

fields! {
    /// The component `Game.Objects.Relative`.
    #[non_exhaustive]
    pub struct Relative {
        /// `m_Position`. It is stored in every version.
        pub position: [f32; 3],
        /// `m_Rotation`. It is stored in every version.
        pub rotation: [f32; 4],
        /// `m_BoneIndex`. `m_BoneIndex[0]` is stored since `boneRelativeObjects` (by 1.1.11f1). Where nothing gives it a value, it is `[0,-1,-1]`.
        pub bone_index: [i32; 3],
    }
}
catalogued!(Relative as "Game.Objects.Relative");

crate::enumeration! {
    /// `Game.Objects.RotationSymmetry`.
    pub struct RotationSymmetry: u8 {
        None = 0,
        _180 = 2,
        _90 = 4,
        _45 = 8,
        Any = 127,
    }
}

fields! {
    /// The component `Game.Objects.SpawnLocation`.
    #[non_exhaustive]
    pub struct SpawnLocation {
        /// `m_AccessRestriction`. It is stored since `pathfindAccessRestriction` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub access_restriction: wire::Entity,
        /// `m_ConnectedLane1`. It is stored since `spawnLocationRefactor` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub connected_lane1: wire::Entity,
        /// `m_ConnectedLane2`. It is stored since `spawnLocationRefactor` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub connected_lane2: wire::Entity,
        /// `m_CurvePosition1`. It is stored since `spawnLocationRefactor` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub curve_position1: f32,
        /// `m_CurvePosition2`. It is stored since `spawnLocationRefactor` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub curve_position2: f32,
        /// `m_GroupIndex`. It is stored since `spawnLocationGroup` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub group_index: i32,
        /// `m_Flags`. It is stored since `pathfindRestrictions` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: objects::SpawnLocationFlags,
    }
}
catalogued!(SpawnLocation as "Game.Objects.SpawnLocation");

crate::flags! {
    /// `Game.Objects.SpawnLocationFlags`.
    pub struct SpawnLocationFlags: i32 {
        AllowEnter = 1,
        ParkedVehicle = 2,
        AllowExit = 4,
    }
}

fields! {
    /// The component `Game.Objects.Stack`.
    #[non_exhaustive]
    pub struct Stack {
        /// `m_Range`. It is stored in every version.
        pub range: plain::Bounds1,
    }
}
catalogued!(Stack as "Game.Objects.Stack");

fields! {
    /// The component `Game.Objects.StreetLight`.
    #[non_exhaustive]
    pub struct StreetLight {
        /// `m_State`. It is stored in every version.
        pub state: objects::StreetLightState,
    }
}
catalogued!(StreetLight as "Game.Objects.StreetLight");

crate::flags! {
    /// `Game.Objects.StreetLightState`.
    pub struct StreetLightState: u8 {
        None = 0,
        TurnedOff = 1,
    }
}

fields! {
    /// The component `Game.Objects.Surface`.
    #[non_exhaustive]
    pub struct Surface {
        /// `m_Wetness`. It is stored in every version.
        pub wetness: u8,
        /// `m_SnowAmount`. It is stored in every version.
        pub snow_amount: u8,
        /// `m_AccumulatedWetness`. It is stored in every version.
        pub accumulated_wetness: u8,
        /// `m_AccumulatedSnow`. It is stored in every version.
        pub accumulated_snow: u8,
        /// `m_Dirtyness`. It is stored in every version.
        pub dirtyness: u8,
    }
}
catalogued!(Surface as "Game.Objects.Surface");

fields! {
    /// The component `Game.Objects.TrafficLight`.
    #[non_exhaustive]
    pub struct TrafficLight {
        /// `m_State`. It is stored in every version.
        pub state: objects::TrafficLightState,
        /// `m_GroupMask0`. It is stored since `trafficLightGroups` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub group_mask0: u16,
        /// `m_GroupMask1`. It is stored since `trafficLightGroups` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub group_mask1: u16,
    }
}
catalogued!(TrafficLight as "Game.Objects.TrafficLight");

crate::flags! {
    /// `Game.Objects.TrafficLightState`.
    pub struct TrafficLightState: u16 {
        None = 0,
        Red = 1,
        Yellow = 2,
        Green = 4,
        Flashing = 8,
    }
}

fields! {
    /// The component `Game.Objects.Transform`.
    ///
    /// It loads as the origin, unrotated, if the position is not within 100,000 on each axis, or the rotation is zero
    /// or not finite.
    #[non_exhaustive]
    pub struct Transform {
        /// `m_Position`. It is stored in every version. It is repaired by `reset_if_lost` in every version.
        pub position: [f32; 3],
        /// `m_Rotation`. It is stored in every version. It is repaired by `reset_if_lost` in every version.
        pub rotation: [f32; 4],
    }
}
catalogued!(Transform as "Game.Objects.Transform");

crate::flags! {
    /// `Game.Objects.TransformFlags`.
    pub struct TransformFlags: u32 {
        MainLights = 1,
        ExtraLights = 2,
        TurningLeft = 4,
        TurningRight = 8,
        Braking = 16,
        RearLights = 32,
        BoardingLeft = 64,
        BoardingRight = 128,
        InteriorLights = 256,
        Pantograph = 512,
        WarningLights = 1024,
        Reversing = 2048,
        WorkLights = 4096,
        SignalAnimation1 = 8192,
        SignalAnimation2 = 16384,
        TakingOff = 32768,
        Landing = 65536,
        Flying = 131072,
    }
}

fields! {
    /// An element of the buffer `Game.Objects.TransformFrame`.
    #[non_exhaustive]
    pub struct TransformFrame {
        /// `m_StateTimer`. It is stored in every version.
        pub state_timer: u16,
        /// `m_State`. It is stored in every version.
        pub state: objects::TransformState,
        /// `m_Activity`. It is stored in every version.
        pub activity: u8,
    }
}
catalogued!(TransformFrame as "Game.Objects.TransformFrame");

crate::enumeration! {
    /// `Game.Objects.TransformState`.
    pub struct TransformState: u8 {
        Default = 0,
        Idle = 1,
        Move = 2,
        Start = 3,
        End = 4,
        Action = 5,
        Done = 6,
    }
}

fields! {
    /// The component `Game.Objects.Tree`.
    #[non_exhaustive]
    pub struct Tree {
        /// `m_State`. It is stored in every version.
        pub state: objects::TreeState,
        /// `m_Growth`. It is stored in every version.
        pub growth: u8,
    }
}
catalogued!(Tree as "Game.Objects.Tree");

crate::flags! {
    /// `Game.Objects.TreeState`.
    pub struct TreeState: u8 {
        Teen = 1,
        Adult = 2,
        Elderly = 4,
        Dead = 8,
        Stump = 16,
        Collected = 32,
    }
}

fields! {
    /// The component `Game.Objects.TripSource`.
    #[non_exhaustive]
    pub struct TripSource {
        /// `m_Source`. It is stored in every version.
        pub source: wire::Entity,
        /// `m_Timer`. It is stored in every version.
        pub timer: i32,
    }
}
catalogued!(TripSource as "Game.Objects.TripSource");

fields! {
    /// The component `Game.Objects.UnderConstruction`.
    #[non_exhaustive]
    pub struct UnderConstruction {
        /// `m_NewPrefab`. It is stored in every version.
        pub new_prefab: wire::Entity,
        /// `m_Progress`. It is stored since `constructionProgress` (by 1.1.11f1). Where nothing gives it a value, it is `255`.
        pub progress: u8,
        /// `m_Speed`. It is stored since `constructionSpeed` (by 1.1.11f1). Where nothing gives it a value, it is `50`.
        pub speed: u8,
        gap gap_6: [u8; 2],
    }
}
catalogued!(UnderConstruction as "Game.Objects.UnderConstruction");
