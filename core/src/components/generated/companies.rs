// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.Companies.BuyingCompany`.
    #[non_exhaustive]
    pub struct BuyingCompany {
        /// `m_LastTradePartner`. It is stored in every version.
        pub last_trade_partner: wire::Entity,
        /// `m_MeanInputTripLength`. It is stored in every version.
        pub mean_input_trip_length: f32,
    }
}
catalogued!(BuyingCompany as "Game.Companies.BuyingCompany");

fields! {
    /// The component `Game.Companies.CompanyData`.
    #[non_exhaustive]
    pub struct CompanyData {
        /// `m_RandomSeed`. It is stored in every version.
        pub random_seed: plain::Random,
        /// `m_Brand`. It is stored in every version.
        pub brand: wire::Entity,
    }
}
catalogued!(CompanyData as "Game.Companies.CompanyData");

fields! {
    /// The component `Game.Companies.CompanyNotifications`.
    #[non_exhaustive]
    pub struct CompanyNotifications {
        /// `m_NoInputCounter`. It is stored in every version.
        pub no_input_counter: i16,
        /// `m_NoCustomersCounter`. It is stored in every version.
        pub no_customers_counter: i16,
        /// `m_NoInputEntity`. It is stored in every version.
        pub no_input_entity: wire::Entity,
        /// `m_NoCustomersEntity`. It is stored in every version.
        pub no_customers_entity: wire::Entity,
    }
}
catalogued!(CompanyNotifications as "Game.Companies.CompanyNotifications");

fields! {
    /// The component `Game.Companies.CompanyStatisticData`.
    #[non_exhaustive]
    pub struct CompanyStatisticData {
        /// `m_MaxNumberOfCustomers`. It is stored in every version.
        pub max_number_of_customers: i32,
        /// `m_MonthlyCustomerCount`. It is stored in every version.
        pub monthly_customer_count: i32,
        /// `m_MonthlyCostBuyingResources`. It is stored in every version.
        pub monthly_cost_buying_resources: i32,
        /// `m_CurrentNumberOfCustomers`. It is stored in every version.
        pub current_number_of_customers: i32,
        /// `m_CurrentCostOfBuyingResources`. It is stored in every version.
        pub current_cost_of_buying_resources: i32,
        /// `m_Income`. It is stored with the tag `UnifyCompanyStatistics`. Where nothing gives it a value, it is `0`.
        pub income: i32,
        /// `m_Worth`. It is stored with the tag `UnifyCompanyStatistics`. Where nothing gives it a value, it is `0`.
        pub worth: i32,
        /// `m_Profit`. It is stored with the tag `UnifyCompanyStatistics`. Where nothing gives it a value, it is `0`.
        pub profit: i32,
        /// `m_WagePaid`. It is stored with the tag `UnifyCompanyStatistics`. Where nothing gives it a value, it is `0`.
        pub wage_paid: i32,
        /// `m_RentPaid`. It is stored with the tag `UnifyCompanyStatistics`. Where nothing gives it a value, it is `0`.
        pub rent_paid: i32,
        /// `m_ElectricityPaid`. It is stored with the tag `UnifyCompanyStatistics`. Where nothing gives it a value, it is `0`.
        pub electricity_paid: i32,
        /// `m_WaterPaid`. It is stored with the tag `UnifyCompanyStatistics`. Where nothing gives it a value, it is `0`.
        pub water_paid: i32,
        /// `m_SewagePaid`. It is stored with the tag `UnifyCompanyStatistics`. Where nothing gives it a value, it is `0`.
        pub sewage_paid: i32,
        /// `m_GarbagePaid`. It is stored with the tag `UnifyCompanyStatistics`. Where nothing gives it a value, it is `0`.
        pub garbage_paid: i32,
        /// `m_TaxPaid`. It is stored with the tag `UnifyCompanyStatistics`. Where nothing gives it a value, it is `0`.
        pub tax_paid: i32,
        /// `m_CostBuyResource`. It is stored with the tag `UnifyCompanyStatistics`. Where nothing gives it a value, it is `0`.
        pub cost_buy_resource: i32,
        /// `m_LastUpdateWorth`. It is stored with the tag `UnifyCompanyStatistics`. Where nothing gives it a value, it is `0`.
        pub last_update_worth: i32,
        /// `m_LastFrameLowIncome`. It is stored with the tag `DelayMoveAwayCompany`. Where nothing gives it a value, it is `0`.
        pub last_frame_low_income: u32,
        /// `m_LastUpdateProduce`. It is stored with the tag `TrackCityMaxProduction`. Where nothing gives it a value, it is `0`.
        pub last_update_produce: i32,
    }
}
catalogued!(CompanyStatisticData as "Game.Companies.CompanyStatisticData");

fields! {
    /// An element of the buffer `Game.Companies.CurrentTrading`.
    #[non_exhaustive]
    pub struct CurrentTrading {
        /// `m_TradingResourceAmount`. It is stored in every version.
        pub trading_resource_amount: i32,
        gap gap_4: [u8; 4],
        /// `m_TradingResource`. It is stored as `i8` in every version.
        pub trading_resource: economy::Resource,
        /// `m_TradingStartFrameIndex`. It is stored in every version.
        pub trading_start_frame_index: u32,
        /// `m_OutsideConnectionType`. It is stored in every version.
        pub outside_connection_type: prefabs::OutsideConnectionTransferType,
    }
}
catalogued!(CurrentTrading as "Game.Companies.CurrentTrading");

fields! {
    /// An element of the buffer `Game.Companies.Employee`.
    #[non_exhaustive]
    pub struct Employee {
        /// `m_Worker`. It is stored in every version.
        pub worker: wire::Entity,
        /// `m_Level`. It is stored in every version.
        pub level: u8,
        gap gap_5: [u8; 3],
    }
}
catalogued!(Employee as "Game.Companies.Employee");

fields! {
    /// The component `Game.Companies.FreeWorkplaces`.
    #[non_exhaustive]
    pub struct FreeWorkplaces {
        /// `m_Uneducated`. It is stored in every version.
        pub uneducated: u8,
        /// `m_PoorlyEducated`. It is stored in every version.
        pub poorly_educated: u8,
        /// `m_Educated`. It is stored in every version.
        pub educated: u8,
        /// `m_WellEducated`. It is stored in every version.
        pub well_educated: u8,
        /// `m_HighlyEducated`. It is stored in every version.
        pub highly_educated: u8,
    }
}
catalogued!(FreeWorkplaces as "Game.Companies.FreeWorkplaces");

fields! {
    /// The component `Game.Companies.LodgingProvider`.
    #[non_exhaustive]
    pub struct LodgingProvider {
        /// `m_FreeRooms`. It is stored in every version.
        pub free_rooms: i32,
        /// `m_Price`. It is stored in every version.
        pub price: i32,
    }
}
catalogued!(LodgingProvider as "Game.Companies.LodgingProvider");

fields! {
    /// The component `Game.Companies.Profitability`.
    #[non_exhaustive]
    pub struct Profitability {
        /// `m_Profitability`. It is stored in every version.
        pub profitability: u8,
        gap gap_1: [u8; 3],
        /// `m_LastTotalWorth`. It is stored with the tag `CompanyAndCargoFix`. Where nothing gives it a value, it is `0`.
        pub last_total_worth: i32,
    }
}
catalogued!(Profitability as "Game.Companies.Profitability");

fields! {
    /// The component `Game.Companies.ResourceBuyer`.
    #[non_exhaustive]
    pub struct ResourceBuyer {
        /// `m_Payer`. It is stored in every version.
        pub payer: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: pathfind::SetupTargetFlagsU8,
        gap gap_5: [u8; 3],
        /// `m_ResourceNeeded`. It is stored as `i8` in every version.
        pub resource_needed: economy::Resource,
        /// `m_AmountNeeded`. It is stored in every version.
        pub amount_needed: i32,
        /// `m_Location`. It is stored in every version.
        pub location: [f32; 3],
    }
}
catalogued!(ResourceBuyer as "Game.Companies.ResourceBuyer");

fields! {
    /// The component `Game.Companies.ResourceExporter`.
    #[non_exhaustive]
    pub struct ResourceExporter {
        /// `m_Resource`. It is stored as `i8` in every version.
        pub resource: economy::Resource,
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
        gap gap_12: [u8; 4],
    }
}
catalogued!(ResourceExporter as "Game.Companies.ResourceExporter");

fields! {
    /// The component `Game.Companies.ServiceAvailable`.
    #[non_exhaustive]
    pub struct ServiceAvailable {
        /// `m_ServiceAvailable`. It is stored in every version.
        pub service_available: i32,
        /// `m_MeanPriority`. It is stored in every version.
        pub mean_priority: f32,
    }
}
catalogued!(ServiceAvailable as "Game.Companies.ServiceAvailable");

fields! {
    /// The component `Game.Companies.ServiceCompanyData`.
    #[non_exhaustive]
    pub struct ServiceCompanyData {
        /// `m_MaxService`. It is stored in every version.
        pub max_service: i32,
        /// `m_WorkPerUnit`. It is stored in every version.
        pub work_per_unit: i32,
        /// `m_MaxWorkersPerCell`. It is stored in every version.
        pub max_workers_per_cell: f32,
        /// `m_ServiceConsuming`. It is stored since `serviceCompanyConsuming` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub service_consuming: i32,
    }
}
catalogued!(ServiceCompanyData as "Game.Companies.ServiceCompanyData");

fields! {
    /// The component `Game.Companies.StorageCompany`.
    #[non_exhaustive]
    pub struct StorageCompany {
        /// `m_LastTradePartner`. It is stored in every version.
        pub last_trade_partner: wire::Entity,
    }
}
catalogued!(StorageCompany as "Game.Companies.StorageCompany");

fields! {
    /// The component `Game.Companies.StorageLimitData`.
    #[non_exhaustive]
    pub struct StorageLimitData {
        /// `m_Limit`. It is stored in every version.
        pub limit: i32,
    }
}
catalogued!(StorageLimitData as "Game.Companies.StorageLimitData");

fields! {
    /// The component `Game.Companies.StorageTransfer`.
    #[non_exhaustive]
    pub struct StorageTransfer {
        /// `m_Resource`. It is stored as `i8` in every version.
        pub resource: economy::Resource,
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
        gap gap_12: [u8; 4],
    }
}
catalogued!(StorageTransfer as "Game.Companies.StorageTransfer");

crate::flags! {
    /// `Game.Companies.StorageTransferFlags`.
    pub struct StorageTransferFlags: u8 {
        Car = 1,
        Transport = 2,
        Track = 4,
        Incoming = 8,
    }
}

fields! {
    /// An element of the buffer `Game.Companies.StorageTransferRequest`.
    #[non_exhaustive]
    pub struct StorageTransferRequest {
        /// `m_Flags`. It is stored in every version.
        pub flags: companies::StorageTransferFlags,
        gap gap_1: [u8; 7],
        /// `m_Resource`. It is stored as `i8` in every version.
        pub resource: economy::Resource,
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
    }
}
catalogued!(StorageTransferRequest as "Game.Companies.StorageTransferRequest");

fields! {
    /// An element of the buffer `Game.Companies.TradeCost`.
    ///
    /// A cost that is NaN loads as 0.
    #[non_exhaustive]
    pub struct TradeCost {
        /// `m_Resource`. It is stored as `i8` in every version.
        pub resource: economy::Resource,
        /// `m_BuyCost`. It is stored in every version. It is repaired by `nan_to_zero` in every version.
        pub buy_cost: f32,
        /// `m_SellCost`. It is stored in every version. It is repaired by `nan_to_zero` in every version.
        pub sell_cost: f32,
        /// `m_LastTransferRequestTime`. It is stored in every version.
        pub last_transfer_request_time: i64,
    }
}
catalogued!(TradeCost as "Game.Companies.TradeCost");

fields! {
    /// The component `Game.Companies.TransportCompanyData`.
    #[non_exhaustive]
    pub struct TransportCompanyData {
        /// `m_MaxTransports`. It is stored in every version.
        pub max_transports: i32,
    }
}
catalogued!(TransportCompanyData as "Game.Companies.TransportCompanyData");

fields! {
    /// The component `Game.Companies.WorkProvider`.
    #[non_exhaustive]
    pub struct WorkProvider {
        /// `m_MaxWorkers`. It is stored in every version.
        pub max_workers: i32,
        /// `m_UneducatedCooldown`. It is stored since `companyNotifications` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub uneducated_cooldown: i16,
        /// `m_EducatedCooldown`. It is stored since `companyNotifications` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub educated_cooldown: i16,
        /// `m_UneducatedNotificationEntity`. It is stored since `companyNotifications` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub uneducated_notification_entity: wire::Entity,
        /// `m_EducatedNotificationEntity`. It is stored since `companyNotifications` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub educated_notification_entity: wire::Entity,
        /// `m_EfficiencyCooldown`. It is stored since `buildingEfficiencyRework` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub efficiency_cooldown: i16,
        gap gap_18: [u8; 2],
    }
}
catalogued!(WorkProvider as "Game.Companies.WorkProvider");

fields! {
    /// The nested type `Game.Companies.Workplaces`.
    #[non_exhaustive]
    pub struct Workplaces {
        /// `m_Uneducated`. It is stored in every version.
        pub uneducated: i32,
        /// `m_PoorlyEducated`. It is stored in every version.
        pub poorly_educated: i32,
        /// `m_Educated`. It is stored in every version.
        pub educated: i32,
        /// `m_WellEducated`. It is stored in every version.
        pub well_educated: i32,
        /// `m_HighlyEducated`. It is stored in every version.
        pub highly_educated: i32,
    }
}
catalogued!(Workplaces as "Game.Companies.Workplaces");

crate::enumeration! {
    /// `Game.Companies.Workshift`.
    pub struct Workshift: u8 {
        Day = 0,
        Evening = 1,
        Night = 2,
    }
}
