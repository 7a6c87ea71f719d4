// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// An element of the buffer `Game.Pathfind.PathElement`.
    ///
    /// A nibble for each lane of m_TargetDelta, the low one first: 1 stands for 1, 2 says that an f32 follows, and
    /// any other stands for 0.
    #[non_exhaustive]
    pub struct PathElement {
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
        /// `m_TargetDelta`. `m_TargetDelta[0]` is stored if `codes & 15 == 2`. `m_TargetDelta[1]` is stored if `codes & 240 == 32`. It is converted by `delta_nibbles` in every version. Where nothing gives it a value, it is `[0.0,0.0]`.
        pub target_delta: [f32; 2],
        /// `m_Flags`. It is stored since `taxiDispatchCenter` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: pathfind::PathElementFlags,
        gap gap_13: [u8; 3],
    }
}
catalogued!(PathElement as "Game.Pathfind.PathElement");

crate::flags! {
    /// `Game.Pathfind.PathElementFlags`.
    pub struct PathElementFlags: u8 {
        Secondary = 1,
        PathStart = 2,
        Action = 4,
        Return = 8,
        Reverse = 16,
        WaitPosition = 32,
        Leader = 64,
        Hangaround = 128,
    }
}

crate::flags! {
    /// `Game.Pathfind.PathFlags`.
    pub struct PathFlags: u16 {
        Pending = 1,
        Failed = 2,
        Obsolete = 4,
        Scheduled = 8,
        Append = 16,
        Updated = 32,
        Stuck = 64,
        WantsEvent = 128,
        AddDestination = 256,
        Debug = 512,
        Divert = 1024,
        DivertObsolete = 2048,
        CachedObsolete = 4096,
    }
}

fields! {
    /// The component `Game.Pathfind.PathInformation`.
    ///
    /// A path that is Pending loads as Obsolete.
    #[non_exhaustive]
    pub struct PathInformation {
        /// `m_Origin`. It is stored in every version.
        pub origin: wire::Entity,
        /// `m_Destination`. It is stored in every version.
        pub destination: wire::Entity,
        /// `m_Distance`. It is stored in every version.
        pub distance: f32,
        /// `m_Duration`. It is stored in every version.
        pub duration: f32,
        /// `m_TotalCost`. It is stored since `totalPathfindCost` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub total_cost: f32,
        /// `m_Methods`. It is stored since `usedPathfindMethods` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub methods: pathfind::PathMethod,
        /// `m_State`. It is stored since `pathfindState` (by 1.1.11f1). It is repaired by `pending_to_obsolete` in every version. Where nothing gives it a value, it is `0`.
        pub state: pathfind::PathFlags,
    }
}
catalogued!(PathInformation as "Game.Pathfind.PathInformation");

fields! {
    /// An element of the buffer `Game.Pathfind.PathInformations`.
    ///
    /// A path that is Pending loads as Obsolete.
    #[non_exhaustive]
    pub struct PathInformations {
        /// `m_Origin`. It is stored in every version.
        pub origin: wire::Entity,
        /// `m_Destination`. It is stored in every version.
        pub destination: wire::Entity,
        /// `m_Distance`. It is stored in every version.
        pub distance: f32,
        /// `m_Duration`. It is stored in every version.
        pub duration: f32,
        /// `m_TotalCost`. It is stored in every version.
        pub total_cost: f32,
        /// `m_Methods`. It is stored in every version.
        pub methods: pathfind::PathMethod,
        /// `m_State`. It is stored in every version. It is repaired by `pending_to_obsolete` in every version.
        pub state: pathfind::PathFlags,
    }
}
catalogued!(PathInformations as "Game.Pathfind.PathInformations");

crate::flags! {
    /// `Game.Pathfind.PathMethod`.
    pub struct PathMethod: u16 {
        Pedestrian = 1,
        Road = 2,
        Parking = 4,
        PublicTransportDay = 8,
        Track = 16,
        Taxi = 32,
        CargoTransport = 64,
        CargoLoading = 128,
        Flying = 256,
        PublicTransportNight = 512,
        Boarding = 1024,
        Offroad = 2048,
        SpecialParking = 4096,
        MediumRoad = 8192,
        Bicycle = 16384,
        BicycleParking = 32768,
    }
}

fields! {
    /// The nested type `Game.Pathfind.PathNode`.
    ///
    /// m_SearchKey is (owner + 1) << 32 | low. In low, bits 0 to 7 are the lane, 8 to 15 the segment, 16 to 30 the
    /// position on the curve times 32,767, and 31 marks a secondary node.
    #[non_exhaustive]
    pub struct PathNode {
        /// `m_SearchKey`. It is converted by `search_key` in every version. Where nothing gives it a value, it is `0`.
        pub search_key: u64,
    }
}
catalogued!(PathNode as "Game.Pathfind.PathNode");

fields! {
    /// The component `Game.Pathfind.PathOwner`.
    ///
    /// A path that is Pending loads as Obsolete.
    #[non_exhaustive]
    pub struct PathOwner {
        /// `m_ElementIndex`. It is stored in every version.
        pub element_index: i32,
        /// `m_State`. It is stored in every version. It is repaired by `pending_to_obsolete` in every version.
        pub state: pathfind::PathFlags,
        gap gap_6: [u8; 2],
    }
}
catalogued!(PathOwner as "Game.Pathfind.PathOwner");

crate::flags! {
    /// `Game.Pathfind.SetupTargetFlags`.
    pub struct SetupTargetFlags: u32 {
        None = 0,
        Industrial = 1,
        Commercial = 2,
        Import = 4,
        Service = 8,
        Residential = 16,
        Export = 32,
        SecondaryPath = 64,
        RequireTransport = 128,
        PathEnd = 256,
        BuildingUpkeep = 512,
    }
}

crate::flags! {
    /// `Game.Pathfind.SetupTargetFlags`, where it is stored as `u8`.
    pub struct SetupTargetFlagsU8: u8 {
        None = 0,
        Industrial = 1,
        Commercial = 2,
        Import = 4,
        Service = 8,
        Residential = 16,
        Export = 32,
        SecondaryPath = 64,
        RequireTransport = 128,
    }
}
