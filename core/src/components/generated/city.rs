// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.City.City`.
    #[non_exhaustive]
    pub struct City {
        /// `m_OptionMask`. It is stored in every version.
        pub option_mask: u32,
    }
}
catalogued!(City as "Game.City.City");

fields! {
    /// An element of the buffer `Game.City.CityModifier`.
    #[non_exhaustive]
    pub struct CityModifier {
        /// `m_Delta`. It is stored since `modifierRefactoring` (by 1.1.11f1). `m_Delta[1]` is stored before `modifierRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `[0.0,0.0]`.
        pub delta: [f32; 2],
    }
}
catalogued!(CityModifier as "Game.City.CityModifier");

fields! {
    /// An element of the buffer `Game.City.CityStatistic`.
    #[non_exhaustive]
    pub struct CityStatistic {
        /// `m_Value`. It is stored as `i32` before `statisticOverflowFix` (by 1.1.11f1). It is stored as `i64` since `statisticOverflowFix` (by 1.1.11f1) and before `statisticPrecisionFix` (by 1.1.11f1). It is stored since `statisticPrecisionFix` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub value: f64,
        /// `m_TotalValue`. It is stored as `i32` before `statisticOverflowFix` (by 1.1.11f1). It is stored as `i64` since `statisticOverflowFix` (by 1.1.11f1) and before `statisticPrecisionFix` (by 1.1.11f1). It is stored since `statisticPrecisionFix` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub total_value: f64,
    }
}
catalogued!(CityStatistic as "Game.City.CityStatistic");

fields! {
    /// The component `Game.City.DangerLevel`.
    #[non_exhaustive]
    pub struct DangerLevel {
        /// `m_DangerLevel`. It is stored in every version.
        pub danger_level: f32,
    }
}
catalogued!(DangerLevel as "Game.City.DangerLevel");

fields! {
    /// The component `Game.City.DevTreePoints`.
    #[non_exhaustive]
    pub struct DevTreePoints {
        /// `m_Points`. It is stored in every version.
        pub points: i32,
    }
}
catalogued!(DevTreePoints as "Game.City.DevTreePoints");

fields! {
    /// The component `Game.City.MilestoneLevel`.
    #[non_exhaustive]
    pub struct MilestoneLevel {
        /// `m_AchievedMilestone`. It is stored in every version.
        pub achieved_milestone: i32,
    }
}
catalogued!(MilestoneLevel as "Game.City.MilestoneLevel");

fields! {
    /// The component `Game.City.PlayerMoney`.
    #[non_exhaustive]
    pub struct PlayerMoney {
        /// `m_Money`. It is stored in every version.
        pub money: i32,
        /// `m_Unlimited`. It is stored since `unlimitedMoneyAndUnlockAllOptions` (by 1.1.11f1). Where nothing gives it a value, it is `false`.
        pub unlimited: wire::Bool,
        gap gap_5: [u8; 3],
    }
}
catalogued!(PlayerMoney as "Game.City.PlayerMoney");

crate::enumeration! {
    /// `Game.City.PlayerResource`.
    pub struct PlayerResource: i32 {
        Electricity = 0,
        Healthcare = 1,
        BasicEducation = 2,
        SecondaryEducation = 3,
        HigherEducation = 4,
        Garbage = 5,
        Water = 6,
        Mail = 7,
        PublicTransport = 8,
        FireResponse = 9,
        Police = 10,
        Sewage = 11,
        Parking = 12,
        Count = 13,
    }
}

fields! {
    /// The component `Game.City.Population`.
    #[non_exhaustive]
    pub struct Population {
        /// `m_Population`. It is stored in every version.
        pub population: i32,
        /// `m_PopulationWithMoveIn`. It is stored in every version.
        pub population_with_move_in: i32,
        /// `m_AverageHappiness`. It is stored in every version.
        pub average_happiness: i32,
        /// `m_AverageHealth`. It is stored since `averageHealth` (by 1.1.11f1). Where nothing gives it a value, it is `50`.
        pub average_health: i32,
    }
}
catalogued!(Population as "Game.City.Population");

fields! {
    /// An element of the buffer `Game.City.ServiceFee`.
    ///
    /// Before waterFeeReset, the fee for Water loads as 0.3. A new game takes fixed fees in place of those in its
    /// map. Less certain: from 1.5.7f1 the game also resets the fee for Garbage in saves before garbageFeeReset,
    /// which is not done here.
    #[non_exhaustive]
    pub struct ServiceFee {
        /// `m_Resource`. It is stored in every version. It is repaired by `reset_water_fee` before `waterFeeReset` (by 1.1.11f1).
        pub resource: city::PlayerResource,
        /// `m_Fee`. It is stored in every version. It is repaired by `reset_water_fee` before `waterFeeReset` (by 1.1.11f1).
        pub fee: f32,
    }
}
catalogued!(ServiceFee as "Game.City.ServiceFee");

fields! {
    /// An element of the buffer `Game.City.ServiceImportBudget`.
    #[non_exhaustive]
    pub struct ServiceImportBudget {
        /// `m_Resource`. It is stored in every version.
        pub resource: city::PlayerResource,
        /// `m_MaximumBudget`. It is stored in every version.
        pub maximum_budget: i32,
    }
}
catalogued!(ServiceImportBudget as "Game.City.ServiceImportBudget");

fields! {
    /// An element of the buffer `Game.City.SpecializationBonus`.
    #[non_exhaustive]
    pub struct SpecializationBonus {
        /// `m_Value`. It is stored in every version.
        pub value: i32,
    }
}
catalogued!(SpecializationBonus as "Game.City.SpecializationBonus");

fields! {
    /// The component `Game.City.StatisticParameter`.
    #[non_exhaustive]
    pub struct StatisticParameter {
        /// `m_Value`. It is stored in every version.
        pub value: i32,
    }
}
catalogued!(StatisticParameter as "Game.City.StatisticParameter");

crate::enumeration! {
    /// `Game.City.StatisticType`.
    pub struct StatisticType: i32 {
        Invalid = -1,
        Population = 0,
        Money = 1,
        Income = 2,
        Expense = 3,
        Trade = 4,
        HouseholdWealth = 5,
        HouseholdCount = 6,
        ServiceWealth = 7,
        ServiceCount = 8,
        ServiceWorkers = 9,
        ServiceMaxWorkers = 10,
        ProcessingWealth = 11,
        ProcessingCount = 12,
        ProcessingWorkers = 13,
        ProcessingMaxWorkers = 14,
        Wellbeing = 15,
        Health = 16,
        WorkerCount = 17,
        Unemployed = 18,
        EducationCount = 19,
        TouristCount = 20,
        TouristIncome = 21,
        LodgingUsed = 22,
        LodgingTotal = 23,
        DeathRate = 24,
        CollectedMail = 25,
        DeliveredMail = 26,
        BirthRate = 27,
        CitizensMovedIn = 28,
        CitizensMovedAway = 29,
        PassengerCountBus = 30,
        PassengerCountSubway = 31,
        PassengerCountTram = 32,
        PassengerCountTrain = 33,
        PassengerCountTaxi = 34,
        PassengerCountAirplane = 35,
        PassengerCountShip = 36,
        CrimeRate = 37,
        CityServiceWorkers = 38,
        CityServiceMaxWorkers = 39,
        OfficeWealth = 40,
        OfficeCount = 41,
        OfficeWorkers = 42,
        OfficeMaxWorkers = 43,
        ResidentialTaxableIncome = 44,
        CommercialTaxableIncome = 45,
        IndustrialTaxableIncome = 46,
        OfficeTaxableIncome = 47,
        CargoCountTruck = 48,
        CargoCountTrain = 49,
        CargoCountShip = 50,
        CargoCountAirplane = 51,
        SeniorWorkerInDemandPercentage = 52,
        CrimeCount = 53,
        EscapedArrestCount = 54,
        AdultsCount = 55,
        Age = 56,
        WellbeingLevel = 57,
        HealthLevel = 58,
        HomelessCount = 59,
        PassengerCountFerry = 60,
        MovedAwayReason = 61,
        Count = 62,
    }
}

fields! {
    /// The nested type `Game.City.StatisticsEvent`.
    #[non_exhaustive]
    pub struct StatisticsEvent {
        /// `m_Statistic`. It is stored in every version.
        pub statistic: city::StatisticType,
        /// `m_Parameter`. It is stored in every version.
        pub parameter: i32,
        /// `m_Change`. It is stored as `i32` before `statisticPrecisionFix` (by 1.1.11f1). It is stored since `statisticPrecisionFix` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub change: f32,
    }
}
catalogued!(StatisticsEvent as "Game.City.StatisticsEvent");

fields! {
    /// An element of the buffer `Game.City.TaxRates`.
    #[non_exhaustive]
    pub struct TaxRates {
        /// `m_TaxRate`. It is stored in every version.
        pub tax_rate: i32,
    }
}
catalogued!(TaxRates as "Game.City.TaxRates");

fields! {
    /// The component `Game.City.Tourism`.
    #[non_exhaustive]
    pub struct Tourism {
        /// `m_CurrentTourists`. It is stored in every version.
        pub current_tourists: i32,
        /// `m_AverageTourists`. It is stored in every version.
        pub average_tourists: i32,
        /// `m_Attractiveness`. It is stored in every version.
        pub attractiveness: i32,
        /// `m_Lodging`. It is stored in every version.
        pub lodging: [i32; 2],
    }
}
catalogued!(Tourism as "Game.City.Tourism");

fields! {
    /// The component `Game.City.XP`.
    #[non_exhaustive]
    pub struct XP {
        /// `m_XP`. It is stored in every version.
        pub xp: i32,
        /// `m_MaximumPopulation`. It is stored since `xpMaximumStats` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub maximum_population: i32,
        /// `m_MaximumIncome`. It is stored since `xpMaximumStats` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub maximum_income: i32,
        /// `m_XPRewardRecord`. It is stored since `xpRewardRecord` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub xp_reward_record: city::XPRewardFlags,
        gap gap_13: [u8; 3],
    }
}
catalogued!(XP as "Game.City.XP");

crate::flags! {
    /// `Game.City.XPRewardFlags`.
    pub struct XPRewardFlags: u8 {
        ElectricityGridBuilt = 1,
    }
}
