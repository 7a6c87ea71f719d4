//! The known format tags, spelt as a save stores them.
#![allow(non_upper_case_globals)]

use super::Tag;

macro_rules! tags {
    ($($build:literal: $($name:ident)*;)*) => {
        $($(
            #[doc = concat!("Present by ", $build, ".")]
            pub const $name: Tag = Tag::new(stringify!($name));
        )*)*

        /// Every known tag, in the order in which the game lists them. Of the nine that 1.6.0f1
        /// adds, five are known, and their order is not.
        pub const ALL: &[Tag] = &[$($($name),*),*];
    };
}

tags! {
    "1.3.3f1":
        ShortLaneOptimization
        HomelessAndWorkerFix
        CompanyAndCargoFix
        TradeCostFix
        TerrainSystemCleanup
        FishResource
        AquacultureLandAmbience
        BpPrefabData
        ContentPrefabInCityConfiguration
        SeagullAmbience
        BPDLCAchievement
        StandingLegOffset;
    "1.4.2f1":
        CargoPortCleanup
        NewWaterSources
        RemoveConsumptionAccumulator
        TrackCompanyCustomersAndTaxes
        ActivityProps
        UnifyCompanyStatistics
        UnemploymentAffectHappiness
        HouseholdConsumptionFix
        MovingAwayReason
        SicknessHealthPenalty
        LevelingFixReset
        IndustrialConsumptionAccumulator
        LevelUpStatistics
        WaterfrontLowCommercialZone
        OldTownAmbience
        WaterSourceYPositionFix
        TrackProcessingMail
        TrackCitizenEconomyStats
        DelayMoveAwayCompany
        TrackCityMaxProduction
        BicycleDataMigration;
    "1.6.0f1":
        PrefabIDHash
        EasyModeDeathRateFix
        HouseholdPetLimit
        TripPriority
        TerrainUserSplatmap;
}
