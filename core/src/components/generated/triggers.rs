// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.Triggers.Chirp`.
    #[non_exhaustive]
    pub struct Chirp {
        /// `m_Sender`. It is stored in every version.
        pub sender: wire::Entity,
        /// `m_CreationFrame`. It is stored in every version.
        pub creation_frame: u32,
        /// `m_Likes`. It is stored since `chirpLikes` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub likes: u32,
        /// `m_Flags`. It is stored since `chirpLikes` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: triggers::ChirpFlags,
        gap gap_13: [u8; 3],
        /// `m_TargetLikes`. It is stored since `randomChirpLikes` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub target_likes: u32,
        /// `m_InactiveFrame`. It is stored since `randomChirpLikes` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub inactive_frame: u32,
        /// `m_ViralFactor`. It is stored since `randomChirpLikes` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub viral_factor: i32,
        /// `m_ContinuousFactor`. It is stored since `continuousChirpLikes` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub continuous_factor: f32,
    }
}
catalogued!(Chirp as "Game.Triggers.Chirp");

fields! {
    /// An element of the buffer `Game.Triggers.ChirpEntity`.
    #[non_exhaustive]
    pub struct ChirpEntity {
        /// `m_Entity`. It is stored in every version.
        pub entity: wire::Entity,
    }
}
catalogued!(ChirpEntity as "Game.Triggers.ChirpEntity");

crate::flags! {
    /// `Game.Triggers.ChirpFlags`.
    pub struct ChirpFlags: u8 {
        Liked = 1,
    }
}

fields! {
    /// An element of the buffer `Game.Triggers.ChirpLink`.
    #[non_exhaustive]
    pub struct ChirpLink {
        /// `m_Chirp`. It is stored in every version.
        pub chirp: wire::Entity,
    }
}
catalogued!(ChirpLink as "Game.Triggers.ChirpLink");

fields! {
    /// An element of the buffer `Game.Triggers.LifePathEntry`.
    #[non_exhaustive]
    pub struct LifePathEntry {
        /// `m_Entity`. It is stored in every version.
        pub entity: wire::Entity,
    }
}
catalogued!(LifePathEntry as "Game.Triggers.LifePathEntry");

fields! {
    /// The component `Game.Triggers.LifePathEvent`.
    #[non_exhaustive]
    pub struct LifePathEvent {
        /// `m_EventPrefab`. It is stored in every version.
        pub event_prefab: wire::Entity,
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
        /// `m_Date`. It is stored in every version.
        pub date: u32,
    }
}
catalogued!(LifePathEvent as "Game.Triggers.LifePathEvent");

fields! {
    /// The component `Game.Triggers.RadioEvent`.
    #[non_exhaustive]
    pub struct RadioEvent {
        /// `m_Entity`. It is stored in every version.
        pub entity: wire::Entity,
    }
}
catalogued!(RadioEvent as "Game.Triggers.RadioEvent");
