// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.Agents.HasJobSeeker`.
    ///
    /// In 1.1.11f1 it was not enableable.
    #[non_exhaustive]
    pub struct HasJobSeeker {
        /// `m_Seeker`. It is stored since `seekerReferences` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub seeker: wire::Entity,
        /// `m_LastJobSeekFrameIndex`. It is stored since `findJobOptimize` (by 1.2.3f1). Where nothing gives it a value, it is `0`.
        pub last_job_seek_frame_index: u32,
    }
}
catalogued!(HasJobSeeker as "Game.Agents.HasJobSeeker");

fields! {
    /// The component `Game.Agents.JobSeeker`.
    #[non_exhaustive]
    pub struct JobSeeker {
        /// `m_Level`. It is stored in every version.
        pub level: u8,
    }
}
catalogued!(JobSeeker as "Game.Agents.JobSeeker");

crate::enumeration! {
    /// `Game.Agents.LeisureType`.
    pub struct LeisureType: i32 {
        Meals = 0,
        Entertainment = 1,
        Commercial = 2,
        CityIndoors = 3,
        Travel = 4,
        CityPark = 5,
        CityBeach = 6,
        Attractions = 7,
        Relaxation = 8,
        Sightseeing = 9,
        Count = 10,
    }
}

crate::enumeration! {
    /// `Game.Agents.LeisureType`, where it is stored as `u8`.
    pub struct LeisureTypeU8: u8 {
        Meals = 0,
        Entertainment = 1,
        Commercial = 2,
        CityIndoors = 3,
        Travel = 4,
        CityPark = 5,
        CityBeach = 6,
        Attractions = 7,
        Relaxation = 8,
        Sightseeing = 9,
        Count = 10,
    }
}

crate::enumeration! {
    /// `Game.Agents.MoveAwayReason`.
    pub struct MoveAwayReason: i32 {
        None = 0,
        NoSuitableProperty = 1,
        NotHappy = 2,
        NoAdults = 3,
        NoMoney = 4,
        TouristNoTarget = 5,
        TouristNoHotel = 6,
        TouristNoMoney = 7,
        TripNeedNotMovedIn = 8,
        Count = 9,
    }
}

fields! {
    /// The component `Game.Agents.MovingAway`.
    #[non_exhaustive]
    pub struct MovingAway {
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
        /// `m_Reason`. It is stored with the tag `MovingAwayReason`. Where nothing gives it a value, it is `0`.
        pub reason: agents::MoveAwayReason,
    }
}
catalogued!(MovingAway as "Game.Agents.MovingAway");

fields! {
    /// The component `Game.Agents.PropertySeeker`.
    ///
    /// Up to 1.2.3f1 it was not enableable, and the retired byte was m_PropertiesEvaluated.
    #[non_exhaustive]
    pub struct PropertySeeker {
        /// `m_TargetProperty`. It is stored in every version.
        pub target_property: wire::Entity,
        /// `m_BestProperty`. It is stored in every version.
        pub best_property: wire::Entity,
        /// `m_BestPropertyScore`. It is stored in every version.
        pub best_property_score: f32,
        /// `m_LastPropertySeekFrame`. It is stored with the tag `HomelessAndWorkerFix`. Where nothing gives it a value, it is `0`.
        pub last_property_seek_frame: u32,
    }
}
catalogued!(PropertySeeker as "Game.Agents.PropertySeeker");

fields! {
    /// The component `Game.Agents.PropertySeekerCooldown`.
    #[non_exhaustive]
    pub struct PropertySeekerCooldown {
        /// `m_SimulationFrame`. It is stored in every version.
        pub simulation_frame: u32,
    }
}
catalogued!(PropertySeekerCooldown as "Game.Agents.PropertySeekerCooldown");

fields! {
    /// The component `Game.Agents.TaxPayer`.
    #[non_exhaustive]
    pub struct TaxPayer {
        /// `m_UntaxedIncome`. It is stored in every version.
        pub untaxed_income: i32,
        /// `m_AverageTaxRate`. It is stored since `averageTaxRate` (by 1.1.11f1). Where nothing gives it a value, it is `10`.
        pub average_tax_rate: i32,
        /// `m_AverageTaxPaid`. It is stored with the tag `TrackCompanyCustomersAndTaxes`. Where nothing gives it a value, it is `0`.
        pub average_tax_paid: i32,
    }
}
catalogued!(TaxPayer as "Game.Agents.TaxPayer");
