// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The nested type `AchievementId`.
    pub struct AchievementId {
        /// `id`. It is stored in every version.
        pub id: i32,
    }
}
catalogued!(AchievementId as "AchievementId");

fields! {
    /// The nested type `Bounds1`.
    pub struct Bounds1 {
        /// `min`. It is stored in every version.
        pub min: f32,
        /// `max`. It is stored in every version.
        pub max: f32,
    }
}
catalogued!(Bounds1 as "Bounds1");

fields! {
    /// The nested type `Bounds2`.
    pub struct Bounds2 {
        /// `min`. It is stored in every version.
        pub min: [f32; 2],
        /// `max`. It is stored in every version.
        pub max: [f32; 2],
    }
}
catalogued!(Bounds2 as "Bounds2");

fields! {
    /// The nested type `Bounds3`.
    pub struct Bounds3 {
        /// `min`. It is stored in every version.
        pub min: [f32; 3],
        /// `max`. It is stored in every version.
        pub max: [f32; 3],
    }
}
catalogued!(Bounds3 as "Bounds3");

fields! {
    /// The nested type `Random`.
    pub struct Random {
        /// `state`. It is stored in every version.
        pub state: u32,
    }
}
catalogued!(Random as "Random");

fields! {
    /// The nested type `ReservationData`.
    pub struct ReservationData {
        /// `m_Offset`. It is stored in every version.
        pub offset: u8,
        /// `m_Priority`. It is stored in every version.
        pub priority: u8,
    }
}
catalogued!(ReservationData as "ReservationData");

fields! {
    /// The nested type `Sphere3`.
    pub struct Sphere3 {
        /// `radius`. It is stored in every version.
        pub radius: f32,
        /// `position`. It is stored in every version.
        pub position: [f32; 3],
    }
}
catalogued!(Sphere3 as "Sphere3");
