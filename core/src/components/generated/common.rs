// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.Common.Destroyed`.
    #[non_exhaustive]
    pub struct Destroyed {
        /// `m_Event`. It is stored in every version.
        pub event: wire::Entity,
        /// `m_Cleared`. It is stored since `destroyedCleared` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub cleared: f32,
    }
}
catalogued!(Destroyed as "Game.Common.Destroyed");

fields! {
    /// The component `Game.Common.Owner`.
    #[non_exhaustive]
    pub struct Owner {
        /// `m_Owner`. It is stored in every version.
        pub owner: wire::Entity,
    }
}
catalogued!(Owner as "Game.Common.Owner");

fields! {
    /// The component `Game.Common.PointOfInterest`.
    #[non_exhaustive]
    pub struct PointOfInterest {
        /// `m_Position`. It is stored in every version.
        pub position: [f32; 3],
        /// `m_IsValid`. It is stored in every version.
        pub is_valid: wire::Bool,
        gap gap_13: [u8; 3],
    }
}
catalogued!(PointOfInterest as "Game.Common.PointOfInterest");

fields! {
    /// The component `Game.Common.PseudoRandomSeed`.
    #[non_exhaustive]
    pub struct PseudoRandomSeed {
        /// `m_Seed`. It is stored in every version.
        pub seed: u16,
    }
}
catalogued!(PseudoRandomSeed as "Game.Common.PseudoRandomSeed");

fields! {
    /// An element of the buffer `Game.Common.RandomLocalizationIndex`.
    #[non_exhaustive]
    pub struct RandomLocalizationIndex {
        /// `m_Index`. It is stored in every version.
        pub index: i32,
    }
}
catalogued!(RandomLocalizationIndex as "Game.Common.RandomLocalizationIndex");

fields! {
    /// The component `Game.Common.Target`.
    #[non_exhaustive]
    pub struct Target {
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
    }
}
catalogued!(Target as "Game.Common.Target");

fields! {
    /// The component `Game.Common.TimeData`.
    #[non_exhaustive]
    pub struct TimeData {
        /// `m_FirstFrame`. It is stored in every version.
        pub first_frame: u32,
        /// `m_StartingYear`. It is stored in every version.
        pub starting_year: i32,
        /// `m_StartingMonth`. It is stored in every version.
        pub starting_month: u8,
        /// `m_StartingHour`. It is stored in every version.
        pub starting_hour: u8,
        /// `m_StartingMinutes`. It is stored in every version.
        pub starting_minutes: u8,
        gap gap_11: [u8; 1],
    }
}
catalogued!(TimeData as "Game.Common.TimeData");
