// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.Creatures.Animal`.
    #[non_exhaustive]
    pub struct Animal {
        /// `m_Flags`. It is stored in every version.
        pub flags: creatures::AnimalFlags,
    }
}
catalogued!(Animal as "Game.Creatures.Animal");

fields! {
    /// The component `Game.Creatures.AnimalCurrentLane`.
    #[non_exhaustive]
    pub struct AnimalCurrentLane {
        /// `m_Lane`. It is stored in every version.
        pub lane: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: [f32; 2],
        /// `m_Flags`. It is stored in every version.
        pub flags: creatures::CreatureLaneFlags,
        /// `m_LanePosition`. It is stored in every version.
        pub lane_position: f32,
        /// `m_NextLane`. It is stored since `animalNavigation` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub next_lane: wire::Entity,
        /// `m_NextPosition`. It is stored since `animalNavigation` (by 1.1.11f1). Where nothing gives it a value, it is `[0.0,0.0]`.
        pub next_position: [f32; 2],
        /// `m_NextFlags`. It is stored since `animalNavigation` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub next_flags: creatures::CreatureLaneFlags,
    }
}
catalogued!(AnimalCurrentLane as "Game.Creatures.AnimalCurrentLane");

crate::flags! {
    /// `Game.Creatures.AnimalFlags`.
    pub struct AnimalFlags: u32 {
        Roaming = 1,
        SwimmingTarget = 2,
        FlyingTarget = 4,
    }
}

fields! {
    /// The component `Game.Creatures.AnimalNavigation`.
    #[non_exhaustive]
    pub struct AnimalNavigation {
        /// `m_TargetPosition`. It is stored in every version.
        pub target_position: [f32; 3],
        /// `m_TargetDirection`. It is stored since `creatureTargetDirection` (by 1.1.11f1). Where nothing gives it a value, it is `[0.0,0.0,0.0]`.
        pub target_direction: [f32; 3],
        /// `m_TargetActivity`. It is stored since `creatureTargetDirection2` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub target_activity: u8,
        /// `m_TransformState`. It is stored since `animationStateFix` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub transform_state: objects::TransformState,
        /// `m_LastActivity`. It is stored since `animationStateFix` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub last_activity: u8,
        gap gap_27: [u8; 1],
        /// `m_MaxSpeed`. It is stored in every version.
        pub max_speed: f32,
    }
}
catalogued!(AnimalNavigation as "Game.Creatures.AnimalNavigation");

fields! {
    /// The component `Game.Creatures.Creature`.
    #[non_exhaustive]
    pub struct Creature {
        /// `m_QueueArea`. `m_QueueArea.radius` is stored in every version. `m_QueueArea.position` is stored if `m_QueueArea.radius > 0`. Where nothing gives it a value, it is `{"radius":0.0,"position":[0.0,0.0,0.0]}`.
        pub queue_area: plain::Sphere3,
        /// `m_QueueEntity`. It is stored if `m_QueueArea.radius > 0`. Where nothing gives it a value, it is `null`.
        pub queue_entity: wire::Entity,
    }
}
catalogued!(Creature as "Game.Creatures.Creature");

crate::flags! {
    /// `Game.Creatures.CreatureLaneFlags`.
    pub struct CreatureLaneFlags: u32 {
        EndOfPath = 1,
        EndReached = 2,
        TransformTarget = 4,
        ParkingSpace = 8,
        Obsolete = 16,
        Transport = 32,
        Connection = 64,
        Taxi = 128,
        Backward = 256,
        WaitSignal = 512,
        FindLane = 1024,
        Stuck = 2048,
        Area = 4096,
        Hangaround = 8192,
        Checked = 16384,
        Action = 32768,
        ActivityDone = 65536,
        Swimming = 131072,
        Flying = 262144,
        WaitPosition = 524288,
        Leader = 1048576,
        EmergeUnspawned = 2097152,
    }
}

crate::flags! {
    /// `Game.Creatures.CreatureVehicleFlags`.
    pub struct CreatureVehicleFlags: u32 {
        Ready = 1,
        Leader = 2,
        Driver = 4,
        Entering = 8,
        Exiting = 16,
    }
}

fields! {
    /// The component `Game.Creatures.CurrentVehicle`.
    #[non_exhaustive]
    pub struct CurrentVehicle {
        /// `m_Vehicle`. It is stored in every version.
        pub vehicle: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: creatures::CreatureVehicleFlags,
    }
}
catalogued!(CurrentVehicle as "Game.Creatures.CurrentVehicle");

fields! {
    /// The component `Game.Creatures.Divert`.
    #[non_exhaustive]
    pub struct Divert {
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
        /// `m_Purpose`. It is stored in every version.
        pub purpose: citizens::Purpose,
        gap gap_5: [u8; 3],
        /// `m_Data`. It is stored since `divertResources` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub data: i32,
        gap gap_12: [u8; 4],
        /// `m_Resource`. It is stored as `i8` since `divertResources` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub resource: economy::Resource,
    }
}
catalogued!(Divert as "Game.Creatures.Divert");

fields! {
    /// The component `Game.Creatures.Domesticated`.
    #[non_exhaustive]
    pub struct Domesticated {
        /// `m_Flags`. It is stored in every version.
        pub flags: creatures::DomesticatedFlags,
        /// `m_StateTime`. It is stored in every version.
        pub state_time: u16,
        /// `m_LifeTime`. It is stored in every version.
        pub life_time: u16,
    }
}
catalogued!(Domesticated as "Game.Creatures.Domesticated");

crate::flags! {
    /// `Game.Creatures.DomesticatedFlags`.
    pub struct DomesticatedFlags: u32 {
        None = 0,
        Idling = 1,
        Wandering = 2,
    }
}

fields! {
    /// The component `Game.Creatures.GroupMember`.
    #[non_exhaustive]
    pub struct GroupMember {
        /// `m_Leader`. It is stored in every version.
        pub leader: wire::Entity,
    }
}
catalogued!(GroupMember as "Game.Creatures.GroupMember");

fields! {
    /// The component `Game.Creatures.Human`.
    #[non_exhaustive]
    pub struct Human {
        /// `m_Flags`. It is stored in every version.
        pub flags: creatures::HumanFlags,
    }
}
catalogued!(Human as "Game.Creatures.Human");

fields! {
    /// The component `Game.Creatures.HumanCurrentLane`.
    #[non_exhaustive]
    pub struct HumanCurrentLane {
        /// `m_Lane`. It is stored in every version.
        pub lane: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: [f32; 2],
        /// `m_Flags`. It is stored in every version.
        pub flags: creatures::CreatureLaneFlags,
        /// `m_LanePosition`. It is stored since `lanePosition` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub lane_position: f32,
    }
}
catalogued!(HumanCurrentLane as "Game.Creatures.HumanCurrentLane");

crate::flags! {
    /// `Game.Creatures.HumanFlags`.
    pub struct HumanFlags: u32 {
        Run = 1,
        Selfies = 2,
        Emergency = 4,
        Dead = 8,
        Carried = 16,
        Cold = 32,
        Homeless = 64,
        Waiting = 128,
        Sad = 256,
        Happy = 512,
        Angry = 1024,
        Collapsed = 2048,
    }
}

fields! {
    /// The component `Game.Creatures.HumanNavigation`.
    #[non_exhaustive]
    pub struct HumanNavigation {
        /// `m_TargetPosition`. It is stored in every version.
        pub target_position: [f32; 3],
        /// `m_TargetDirection`. It is stored since `creatureTargetDirection` (by 1.1.11f1). Where nothing gives it a value, it is `[0.0,0.0]`.
        pub target_direction: [f32; 2],
        /// `m_TargetActivity`. It is stored since `creatureTargetDirection` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub target_activity: u8,
        /// `m_TransformState`. It is stored since `animationStateFix` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub transform_state: objects::TransformState,
        /// `m_LastActivity`. It is stored since `animationStateFix` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub last_activity: u8,
        gap gap_23: [u8; 1],
        /// `m_MaxSpeed`. It is stored in every version.
        pub max_speed: f32,
    }
}
catalogued!(HumanNavigation as "Game.Creatures.HumanNavigation");

fields! {
    /// The component `Game.Creatures.Pet`.
    #[non_exhaustive]
    pub struct Pet {
        /// `m_Flags`. It is stored in every version.
        pub flags: creatures::PetFlags,
    }
}
catalogued!(Pet as "Game.Creatures.Pet");

crate::flags! {
    /// `Game.Creatures.PetFlags`.
    pub struct PetFlags: u32 {
        None = 0,
        Disembarking = 1,
        Hangaround = 2,
        Arrived = 4,
        LeaderArrived = 8,
    }
}

fields! {
    /// An element of the buffer `Game.Creatures.Queue`.
    #[non_exhaustive]
    pub struct Queue {
        /// `m_TargetEntity`. It is stored in every version.
        pub target_entity: wire::Entity,
        /// `m_ObsoleteTime`. It is stored in every version.
        pub obsolete_time: u16,
        gap gap_6: [u8; 2],
        /// `m_TargetArea`. `m_TargetArea.radius` is stored in every version. `m_TargetArea.position` is stored if `m_TargetArea.radius > 0`. Where nothing gives it a value, it is `{"radius":0.0,"position":[0.0,0.0,0.0]}`.
        pub target_area: plain::Sphere3,
    }
}
catalogued!(Queue as "Game.Creatures.Queue");

fields! {
    /// The component `Game.Creatures.Resident`.
    ///
    /// Before yogaAreaFix, IgnoreAreas is cleared on load.
    #[non_exhaustive]
    pub struct Resident {
        /// `m_Flags`. It is stored in every version. It is repaired by `clear_ignore_areas` before `yogaAreaFix` (by 1.1.11f1).
        pub flags: creatures::ResidentFlags,
        /// `m_Timer`. It is stored since `transportWaitTimer` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub timer: i32,
    }
}
catalogued!(Resident as "Game.Creatures.Resident");

crate::flags! {
    /// `Game.Creatures.ResidentFlags`.
    pub struct ResidentFlags: u32 {
        None = 0,
        Disembarking = 1,
        ActivityDone = 2,
        WaitingTransport = 4,
        Arrived = 8,
        Hangaround = 16,
        InVehicle = 32,
        PreferredLeader = 64,
        NoLateDeparture = 128,
        IgnoreTaxi = 256,
        IgnoreTransport = 512,
        IgnoreBenches = 1024,
        IgnoreAreas = 2048,
        CannotIgnore = 4096,
        DummyTraffic = 8192,
    }
}

fields! {
    /// The component `Game.Creatures.RideNeeder`.
    #[non_exhaustive]
    pub struct RideNeeder {
        /// `m_RideRequest`. It is stored in every version.
        pub ride_request: wire::Entity,
    }
}
catalogued!(RideNeeder as "Game.Creatures.RideNeeder");

fields! {
    /// The component `Game.Creatures.Wildlife`.
    #[non_exhaustive]
    pub struct Wildlife {
        /// `m_Flags`. It is stored in every version.
        pub flags: creatures::WildlifeFlags,
        /// `m_StateTime`. It is stored in every version.
        pub state_time: u16,
        /// `m_LifeTime`. It is stored in every version.
        pub life_time: u16,
    }
}
catalogued!(Wildlife as "Game.Creatures.Wildlife");

crate::flags! {
    /// `Game.Creatures.WildlifeFlags`.
    pub struct WildlifeFlags: u32 {
        None = 0,
        Idling = 1,
        Wandering = 2,
    }
}
