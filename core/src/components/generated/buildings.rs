// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.Buildings.Abandoned`.
    #[non_exhaustive]
    pub struct Abandoned {
        /// `m_AbandonmentTime`. It is stored in every version.
        pub abandonment_time: u32,
    }
}
catalogued!(Abandoned as "Game.Buildings.Abandoned");

fields! {
    /// The component `Game.Buildings.AttractivenessProvider`.
    #[non_exhaustive]
    pub struct AttractivenessProvider {
        /// `m_Attractiveness`. It is stored in every version.
        pub attractiveness: i32,
    }
}
catalogued!(AttractivenessProvider as "Game.Buildings.AttractivenessProvider");

fields! {
    /// The component `Game.Buildings.Battery`.
    #[non_exhaustive]
    pub struct Battery {
        /// `m_StoredEnergy`. It is stored in every version.
        pub stored_energy: i64,
        /// `m_Capacity`. It is stored since `batteryStats` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub capacity: i32,
        /// `m_LastFlow`. It is stored since `batteryLastFlow` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub last_flow: i32,
    }
}
catalogued!(Battery as "Game.Buildings.Battery");

fields! {
    /// The component `Game.Buildings.Building`.
    #[non_exhaustive]
    pub struct Building {
        /// `m_RoadEdge`. It is stored in every version.
        pub road_edge: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: f32,
        /// `m_OptionMask`. It is stored since `buildingOptions` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub option_mask: u32,
        /// `m_Flags`. It is stored since `companyNotifications` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: buildings::BuildingFlags,
        gap gap_13: [u8; 3],
    }
}
catalogued!(Building as "Game.Buildings.Building");

fields! {
    /// The component `Game.Buildings.BuildingCondition`.
    #[non_exhaustive]
    pub struct BuildingCondition {
        /// `m_Condition`. It is stored in every version.
        pub condition: i32,
    }
}
catalogued!(BuildingCondition as "Game.Buildings.BuildingCondition");

fields! {
    /// The component `Game.Buildings.BuildingEfficiency`.
    ///
    /// It has no fields: its one byte is written as 0.
    #[non_exhaustive]
    pub struct BuildingEfficiency {
        gap gap_0: [u8; 1],
    }
}
catalogued!(BuildingEfficiency as "Game.Buildings.BuildingEfficiency");

crate::flags! {
    /// `Game.Buildings.BuildingFlags`.
    pub struct BuildingFlags: u8 {
        None = 0,
        HighRentWarning = 1,
        StreetLightsOff = 2,
        LowEfficiency = 4,
        Illuminated = 8,
    }
}

fields! {
    /// An element of the buffer `Game.Buildings.BuildingModifier`.
    #[non_exhaustive]
    pub struct BuildingModifier {
        /// `m_Delta`. It is stored since `modifierRefactoring` (by 1.1.11f1). `m_Delta[1]` is stored before `modifierRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `[0.0,0.0]`.
        pub delta: [f32; 2],
    }
}
catalogued!(BuildingModifier as "Game.Buildings.BuildingModifier");

crate::flags! {
    /// `Game.Buildings.BuildingNotification`.
    pub struct BuildingNotification: u8 {
        None = 0,
        AirPollution = 1,
        NoisePollution = 2,
        GroundPollution = 4,
    }
}

fields! {
    /// The component `Game.Buildings.BuildingNotifications`.
    #[non_exhaustive]
    pub struct BuildingNotifications {
        /// `m_Notifications`. It is stored in every version.
        pub notifications: buildings::BuildingNotification,
    }
}
catalogued!(BuildingNotifications as "Game.Buildings.BuildingNotifications");

fields! {
    /// The component `Game.Buildings.CargoTransportStation`.
    ///
    /// Up to 1.2.3f1 it was a tag.
    #[non_exhaustive]
    pub struct CargoTransportStation {
        /// `m_WorkAmount`. It is stored in every version.
        pub work_amount: f32,
    }
}
catalogued!(CargoTransportStation as "Game.Buildings.CargoTransportStation");

fields! {
    /// The component `Game.Buildings.CitizenPresence`.
    #[non_exhaustive]
    pub struct CitizenPresence {
        /// `m_Delta`. It is stored in every version.
        pub delta: i8,
        /// `m_Presence`. It is stored in every version.
        pub presence: u8,
    }
}
catalogued!(CitizenPresence as "Game.Buildings.CitizenPresence");

fields! {
    /// The component `Game.Buildings.CommercialProperty`.
    #[non_exhaustive]
    pub struct CommercialProperty {
        /// `m_Resources`. It is stored in every version.
        pub resources: economy::ResourceU32,
    }
}
catalogued!(CommercialProperty as "Game.Buildings.CommercialProperty");

fields! {
    /// The component `Game.Buildings.CrimeProducer`.
    #[non_exhaustive]
    pub struct CrimeProducer {
        /// `m_PatrolRequest`. It is stored in every version.
        pub patrol_request: wire::Entity,
        /// `m_Crime`. It is stored in every version.
        pub crime: f32,
        /// `m_DispatchIndex`. It is stored since `requestDispatchIndex` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub dispatch_index: u8,
        gap gap_9: [u8; 3],
    }
}
catalogued!(CrimeProducer as "Game.Buildings.CrimeProducer");

fields! {
    /// The component `Game.Buildings.DeathcareFacility`.
    #[non_exhaustive]
    pub struct DeathcareFacility {
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: buildings::DeathcareFacilityFlags,
        gap gap_5: [u8; 3],
        /// `m_ProcessingState`. It is stored in every version.
        pub processing_state: f32,
        /// `m_LongTermStoredCount`. It is stored in every version.
        pub long_term_stored_count: i32,
    }
}
catalogued!(DeathcareFacility as "Game.Buildings.DeathcareFacility");

crate::flags! {
    /// `Game.Buildings.DeathcareFacilityFlags`.
    pub struct DeathcareFacilityFlags: u8 {
        HasAvailableHearses = 1,
        HasRoomForBodies = 2,
        CanProcessCorpses = 4,
        CanStoreCorpses = 8,
        IsFull = 16,
    }
}

fields! {
    /// The component `Game.Buildings.EarlyDisasterWarningDuration`.
    #[non_exhaustive]
    pub struct EarlyDisasterWarningDuration {
        /// `m_EndFrame`. It is stored in every version.
        pub end_frame: u32,
    }
}
catalogued!(EarlyDisasterWarningDuration as "Game.Buildings.EarlyDisasterWarningDuration");

fields! {
    /// An element of the buffer `Game.Buildings.Efficiency`.
    #[non_exhaustive]
    pub struct Efficiency {
        /// `m_Factor`. It is stored in every version.
        pub factor: buildings::EfficiencyFactor,
        gap gap_1: [u8; 3],
        /// `m_Efficiency`. It is stored in every version.
        pub efficiency: f32,
    }
}
catalogued!(Efficiency as "Game.Buildings.Efficiency");

crate::enumeration! {
    /// `Game.Buildings.EfficiencyFactor`.
    pub struct EfficiencyFactor: u8 {
        Destroyed = 0,
        Abandoned = 1,
        Disabled = 2,
        Fire = 3,
        ServiceBudget = 4,
        NotEnoughEmployees = 5,
        SickEmployees = 6,
        EmployeeHappiness = 7,
        ElectricitySupply = 8,
        ElectricityFee = 9,
        WaterSupply = 10,
        DirtyWater = 11,
        SewageHandling = 12,
        WaterFee = 13,
        Garbage = 14,
        Telecom = 15,
        Mail = 16,
        MaterialSupply = 17,
        WindSpeed = 18,
        WaterDepth = 19,
        SunIntensity = 20,
        NaturalResources = 21,
        CityModifierSoftware = 22,
        CityModifierElectronics = 23,
        CityModifierIndustrialEfficiency = 24,
        CityModifierOfficeEfficiency = 25,
        CityModifierHospitalEfficiency = 26,
        SpecializationBonus = 27,
        CityModifierFishInput = 28,
        CityModifierFishHub = 29,
        LackResources = 30,
        GateBypass = 31,
        Count = 32,
    }
}

fields! {
    /// The component `Game.Buildings.ElectricityConsumer`.
    ///
    /// The old bool says that the power is off: false loads as Connected.
    #[non_exhaustive]
    pub struct ElectricityConsumer {
        /// `m_WantedConsumption`. It is stored in every version.
        pub wanted_consumption: i32,
        /// `m_FulfilledConsumption`. It is stored in every version.
        pub fulfilled_consumption: i32,
        /// `m_CooldownCounter`. It is stored since `electricityFlashFix` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub cooldown_counter: i16,
        /// `m_Flags`. It is stored since `bottleneckNotification` (by 1.1.11f1). It is stored as `bool` since `notificationData` (by 1.1.11f1) and before `bottleneckNotification` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: buildings::ElectricityConsumerFlags,
        gap gap_11: [u8; 1],
    }
}
catalogued!(ElectricityConsumer as "Game.Buildings.ElectricityConsumer");

crate::flags! {
    /// `Game.Buildings.ElectricityConsumerFlags`.
    pub struct ElectricityConsumerFlags: u8 {
        None = 0,
        Connected = 1,
        NoElectricityWarning = 2,
        BottleneckWarning = 4,
    }
}

fields! {
    /// The component `Game.Buildings.ElectricityProducer`.
    #[non_exhaustive]
    pub struct ElectricityProducer {
        /// `m_Capacity`. It is stored in every version.
        pub capacity: i32,
        /// `m_LastProduction`. It is stored since `powerPlantLastFlow` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub last_production: i32,
    }
}
catalogued!(ElectricityProducer as "Game.Buildings.ElectricityProducer");

fields! {
    /// The component `Game.Buildings.EmergencyGenerator`.
    #[non_exhaustive]
    pub struct EmergencyGenerator {
        /// `m_Production`. It is stored in every version.
        pub production: i32,
    }
}
catalogued!(EmergencyGenerator as "Game.Buildings.EmergencyGenerator");

fields! {
    /// The component `Game.Buildings.EmergencyShelter`.
    #[non_exhaustive]
    pub struct EmergencyShelter {
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: buildings::EmergencyShelterFlags,
        gap gap_5: [u8; 3],
    }
}
catalogued!(EmergencyShelter as "Game.Buildings.EmergencyShelter");

crate::flags! {
    /// `Game.Buildings.EmergencyShelterFlags`.
    pub struct EmergencyShelterFlags: u8 {
        HasAvailableVehicles = 1,
        HasShelterSpace = 2,
    }
}

fields! {
    /// The component `Game.Buildings.Extension`.
    #[non_exhaustive]
    pub struct Extension {
        /// `m_Flags`. It is stored in every version.
        pub flags: buildings::ExtensionFlags,
    }
}
catalogued!(Extension as "Game.Buildings.Extension");

crate::flags! {
    /// `Game.Buildings.ExtensionFlags`.
    pub struct ExtensionFlags: u8 {
        None = 0,
        Disabled = 1,
    }
}

fields! {
    /// The component `Game.Buildings.ExtractorFacility`.
    #[non_exhaustive]
    pub struct ExtractorFacility {
        /// `m_Flags`. It is stored in every version.
        pub flags: buildings::ExtractorFlags,
        /// `m_Timer`. It is stored in every version.
        pub timer: u8,
    }
}
catalogued!(ExtractorFacility as "Game.Buildings.ExtractorFacility");

crate::flags! {
    /// `Game.Buildings.ExtractorFlags`.
    pub struct ExtractorFlags: u8 {
        Rotating = 1,
        Working = 2,
    }
}

fields! {
    /// The component `Game.Buildings.FireStation`.
    #[non_exhaustive]
    pub struct FireStation {
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: buildings::FireStationFlags,
        gap gap_5: [u8; 3],
    }
}
catalogued!(FireStation as "Game.Buildings.FireStation");

crate::flags! {
    /// `Game.Buildings.FireStationFlags`.
    pub struct FireStationFlags: u8 {
        HasAvailableFireEngines = 1,
        HasFreeFireEngines = 2,
        HasAvailableFireHelicopters = 4,
        HasFreeFireHelicopters = 8,
        DisasterResponseAvailable = 16,
    }
}

fields! {
    /// The component `Game.Buildings.GarbageFacility`.
    #[non_exhaustive]
    pub struct GarbageFacility {
        /// `m_GarbageDeliverRequest`. It is stored since `transferRequestRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub garbage_deliver_request: wire::Entity,
        /// `m_GarbageReceiveRequest`. It is stored since `transferRequestRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub garbage_receive_request: wire::Entity,
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: buildings::GarbageFacilityFlags,
        gap gap_13: [u8; 3],
        /// `m_AcceptGarbagePriority`. It is stored since `garbageFacilityRefactor` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub accept_garbage_priority: f32,
        /// `m_DeliverGarbagePriority`. It is stored since `garbageFacilityRefactor` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub deliver_garbage_priority: f32,
        /// `m_ProcessingRate`. It is stored since `powerPlantConsumption` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub processing_rate: i32,
    }
}
catalogued!(GarbageFacility as "Game.Buildings.GarbageFacility");

crate::flags! {
    /// `Game.Buildings.GarbageFacilityFlags`.
    pub struct GarbageFacilityFlags: u8 {
        HasAvailableGarbageTrucks = 1,
        HasAvailableSpace = 2,
        IndustrialWasteOnly = 4,
        IsFull = 8,
        HasAvailableDeliveryTrucks = 16,
    }
}

fields! {
    /// The component `Game.Buildings.GarbageProducer`.
    #[non_exhaustive]
    pub struct GarbageProducer {
        /// `m_CollectionRequest`. It is stored in every version.
        pub collection_request: wire::Entity,
        /// `m_Garbage`. It is stored in every version.
        pub garbage: i32,
        /// `m_Flags`. It is stored since `garbageProducerFlags` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: buildings::GarbageProducerFlags,
        /// `m_DispatchIndex`. It is stored since `requestDispatchIndex` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub dispatch_index: u8,
        gap gap_10: [u8; 2],
    }
}
catalogued!(GarbageProducer as "Game.Buildings.GarbageProducer");

crate::flags! {
    /// `Game.Buildings.GarbageProducerFlags`.
    pub struct GarbageProducerFlags: u8 {
        None = 0,
        GarbagePilingUpWarning = 1,
    }
}

fields! {
    /// The component `Game.Buildings.Hospital`.
    #[non_exhaustive]
    pub struct Hospital {
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: buildings::HospitalFlags,
        /// `m_TreatmentBonus`. It is stored since `healthcareImprovement` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub treatment_bonus: u8,
        /// `m_MinHealth`. It is stored since `healthcareImprovement2` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub min_health: u8,
        /// `m_MaxHealth`. It is stored since `healthcareImprovement2` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub max_health: u8,
    }
}
catalogued!(Hospital as "Game.Buildings.Hospital");

crate::flags! {
    /// `Game.Buildings.HospitalFlags`.
    pub struct HospitalFlags: u8 {
        HasAvailableAmbulances = 1,
        HasAvailableMedicalHelicopters = 2,
        CanCureDisease = 4,
        HasRoomForPatients = 16,
        CanProcessCorpses = 32,
        CanCureInjury = 64,
    }
}

fields! {
    /// The component `Game.Buildings.IndustrialProperty`.
    #[non_exhaustive]
    pub struct IndustrialProperty {
        /// `m_Resources`. It is stored in every version.
        pub resources: economy::ResourceU32,
    }
}
catalogued!(IndustrialProperty as "Game.Buildings.IndustrialProperty");

crate::enumeration! {
    /// `Game.Buildings.LocalModifierType`.
    pub struct LocalModifierType: i32 {
        CrimeAccumulation = 0,
        ForestFireResponseTime = 1,
        ForestFireHazard = 2,
        Wellbeing = 3,
        Health = 4,
    }
}

crate::enumeration! {
    /// `Game.Buildings.LocalModifierType`, where it is stored as `u8`.
    pub struct LocalModifierTypeU8: u8 {
        CrimeAccumulation = 0,
        ForestFireResponseTime = 1,
        ForestFireHazard = 2,
        Wellbeing = 3,
        Health = 4,
    }
}

fields! {
    /// The component `Game.Buildings.MailProducer`.
    #[non_exhaustive]
    pub struct MailProducer {
        /// `m_MailRequest`. It is stored in every version.
        pub mail_request: wire::Entity,
        /// `m_SendingMail`. It is stored in every version.
        pub sending_mail: u16,
        /// `m_ReceivingMail`. It is stored in every version.
        pub receiving_mail: u16,
        /// `m_DispatchIndex`. It is stored since `requestDispatchIndex` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub dispatch_index: u8,
        gap gap_9: [u8; 1],
        /// `m_LastUpdateTotalMail`. It is stored with the tag `TrackProcessingMail`. Where nothing gives it a value, it is `0`.
        pub last_update_total_mail: u16,
    }
}
catalogued!(MailProducer as "Game.Buildings.MailProducer");

fields! {
    /// The component `Game.Buildings.MaintenanceDepot`.
    #[non_exhaustive]
    pub struct MaintenanceDepot {
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: buildings::MaintenanceDepotFlags,
        gap gap_5: [u8; 3],
    }
}
catalogued!(MaintenanceDepot as "Game.Buildings.MaintenanceDepot");

crate::flags! {
    /// `Game.Buildings.MaintenanceDepotFlags`.
    pub struct MaintenanceDepotFlags: u8 {
        HasAvailableVehicles = 1,
    }
}

fields! {
    /// The component `Game.Buildings.ModifiedServiceCoverage`.
    #[non_exhaustive]
    pub struct ModifiedServiceCoverage {
        /// `m_Capacity`. It is stored in every version.
        pub capacity: f32,
        /// `m_Range`. It is stored in every version.
        pub range: f32,
        /// `m_Magnitude`. It is stored in every version.
        pub magnitude: f32,
    }
}
catalogued!(ModifiedServiceCoverage as "Game.Buildings.ModifiedServiceCoverage");

crate::enumeration! {
    /// `Game.Buildings.ModifierRadiusCombineMode`.
    pub struct ModifierRadiusCombineMode: i32 {
        Maximal = 0,
        Additive = 1,
    }
}

crate::enumeration! {
    /// `Game.Buildings.ModifierRadiusCombineMode`, where it is stored as `u8`.
    pub struct ModifierRadiusCombineModeU8: u8 {
        Maximal = 0,
        Additive = 1,
    }
}

fields! {
    /// An element of the buffer `Game.Buildings.Occupant`.
    #[non_exhaustive]
    pub struct Occupant {
        /// `m_Occupant`. It is stored in every version.
        pub occupant: wire::Entity,
    }
}
catalogued!(Occupant as "Game.Buildings.Occupant");

fields! {
    /// The component `Game.Buildings.Park`.
    #[non_exhaustive]
    pub struct Park {
        /// `m_Maintenance`. It is stored in every version.
        pub maintenance: i16,
    }
}
catalogued!(Park as "Game.Buildings.Park");

fields! {
    /// The component `Game.Buildings.ParkingFacility`.
    #[non_exhaustive]
    pub struct ParkingFacility {
        /// `m_ComfortFactor`. It is stored in every version.
        pub comfort_factor: f32,
        /// `m_Flags`. It is stored in every version.
        pub flags: buildings::ParkingFacilityFlags,
        gap gap_5: [u8; 3],
    }
}
catalogued!(ParkingFacility as "Game.Buildings.ParkingFacility");

crate::flags! {
    /// `Game.Buildings.ParkingFacilityFlags`.
    pub struct ParkingFacilityFlags: u8 {
        ParkingSpacesActive = 1,
    }
}

fields! {
    /// An element of the buffer `Game.Buildings.Patient`.
    #[non_exhaustive]
    pub struct Patient {
        /// `m_Patient`. It is stored in every version.
        pub patient: wire::Entity,
    }
}
catalogued!(Patient as "Game.Buildings.Patient");

fields! {
    /// The component `Game.Buildings.PoliceStation`.
    #[non_exhaustive]
    pub struct PoliceStation {
        /// `m_PrisonerTransportRequest`. It is stored since `policeImprovement2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub prisoner_transport_request: wire::Entity,
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: buildings::PoliceStationFlags,
        gap gap_9: [u8; 3],
        /// `m_PurposeMask`. It is stored since `policeImprovement3` (by 1.1.11f1). Where nothing gives it a value, it is `3`.
        pub purpose_mask: prefabs::PolicePurpose,
    }
}
catalogued!(PoliceStation as "Game.Buildings.PoliceStation");

crate::flags! {
    /// `Game.Buildings.PoliceStationFlags`.
    pub struct PoliceStationFlags: u8 {
        HasAvailablePatrolCars = 1,
        HasAvailablePoliceHelicopters = 2,
        NeedPrisonerTransport = 4,
    }
}

fields! {
    /// The component `Game.Buildings.PollutionEmitModifier`.
    #[non_exhaustive]
    pub struct PollutionEmitModifier {
        /// `m_GroundPollutionModifier`. It is stored in every version.
        pub ground_pollution_modifier: f32,
        /// `m_AirPollutionModifier`. It is stored in every version.
        pub air_pollution_modifier: f32,
        /// `m_NoisePollutionModifier`. It is stored in every version.
        pub noise_pollution_modifier: f32,
    }
}
catalogued!(PollutionEmitModifier as "Game.Buildings.PollutionEmitModifier");

fields! {
    /// The component `Game.Buildings.PostFacility`.
    #[non_exhaustive]
    pub struct PostFacility {
        /// `m_MailDeliverRequest`. It is stored since `transferRequestRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub mail_deliver_request: wire::Entity,
        /// `m_MailReceiveRequest`. It is stored since `transferRequestRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub mail_receive_request: wire::Entity,
        /// `m_AcceptMailPriority`. It is stored since `transferRequestRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub accept_mail_priority: f32,
        /// `m_DeliverMailPriority`. It is stored since `transferRequestRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub deliver_mail_priority: f32,
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: buildings::PostFacilityFlags,
        /// `m_ProcessingFactor`. It is stored since `mailProcessing` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub processing_factor: u8,
        gap gap_22: [u8; 2],
    }
}
catalogued!(PostFacility as "Game.Buildings.PostFacility");

crate::flags! {
    /// `Game.Buildings.PostFacilityFlags`.
    pub struct PostFacilityFlags: u8 {
        CanDeliverMailWithVan = 1,
        CanCollectMailWithVan = 2,
        HasAvailableTrucks = 4,
        AcceptsUnsortedMail = 8,
        DeliversLocalMail = 16,
        AcceptsLocalMail = 32,
        DeliversUnsortedMail = 64,
    }
}

fields! {
    /// The component `Game.Buildings.Prison`.
    #[non_exhaustive]
    pub struct Prison {
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: buildings::PrisonFlags,
        /// `m_PrisonerWellbeing`. It is stored since `happinessAdjustRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub prisoner_wellbeing: i8,
        /// `m_PrisonerHealth`. It is stored since `happinessAdjustRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub prisoner_health: i8,
        gap gap_7: [u8; 1],
    }
}
catalogued!(Prison as "Game.Buildings.Prison");

crate::flags! {
    /// `Game.Buildings.PrisonFlags`.
    pub struct PrisonFlags: u8 {
        HasAvailablePrisonVans = 1,
        HasPrisonerSpace = 2,
    }
}

fields! {
    /// The component `Game.Buildings.PropertyOnMarket`.
    #[non_exhaustive]
    pub struct PropertyOnMarket {
        /// `m_AskingRent`. It is stored in every version.
        pub asking_rent: i32,
    }
}
catalogued!(PropertyOnMarket as "Game.Buildings.PropertyOnMarket");

fields! {
    /// The component `Game.Buildings.PropertyRenter`.
    #[non_exhaustive]
    pub struct PropertyRenter {
        /// `m_Property`. It is stored in every version.
        pub property: wire::Entity,
        /// `m_Rent`. It is stored in every version.
        pub rent: i32,
    }
}
catalogued!(PropertyRenter as "Game.Buildings.PropertyRenter");

fields! {
    /// The component `Game.Buildings.RescueTarget`.
    #[non_exhaustive]
    pub struct RescueTarget {
        /// `m_Request`. It is stored in every version.
        pub request: wire::Entity,
    }
}
catalogued!(RescueTarget as "Game.Buildings.RescueTarget");

fields! {
    /// The component `Game.Buildings.ResourceConsumer`.
    #[non_exhaustive]
    pub struct ResourceConsumer {
        /// `m_ResourceAvailability`. It is stored in every version.
        pub resource_availability: u8,
    }
}
catalogued!(ResourceConsumer as "Game.Buildings.ResourceConsumer");

fields! {
    /// An element of the buffer `Game.Buildings.ResourceNeeding`.
    #[non_exhaustive]
    pub struct ResourceNeeding {
        /// `m_Resource`. It is stored as `i8` in every version.
        pub resource: economy::Resource,
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
        /// `m_Flags`. It is stored with the tag `LevelingFixReset`. Where nothing gives it a value, it is `0`.
        pub flags: buildings::ResourceNeedingFlags,
    }
}
catalogued!(ResourceNeeding as "Game.Buildings.ResourceNeeding");

crate::enumeration! {
    /// `Game.Buildings.ResourceNeedingFlags`.
    pub struct ResourceNeedingFlags: u32 {
        None = 0,
        Requested = 1,
        Delivered = 2,
    }
}

fields! {
    /// The component `Game.Buildings.School`.
    #[non_exhaustive]
    pub struct School {
        /// `m_AverageGraduationTime`. It is stored in every version.
        pub average_graduation_time: f32,
        /// `m_AverageFailProbability`. It is stored in every version.
        pub average_fail_probability: f32,
        /// `m_StudentWellbeing`. It is stored since `happinessAdjustRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub student_wellbeing: i8,
        /// `m_StudentHealth`. It is stored since `happinessAdjustRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub student_health: i8,
        gap gap_10: [u8; 2],
    }
}
catalogued!(School as "Game.Buildings.School");

fields! {
    /// The component `Game.Buildings.ServiceUsage`.
    #[non_exhaustive]
    pub struct ServiceUsage {
        /// `m_Usage`. It is stored in every version.
        pub usage: f32,
    }
}
catalogued!(ServiceUsage as "Game.Buildings.ServiceUsage");

fields! {
    /// The component `Game.Buildings.SewageOutlet`.
    #[non_exhaustive]
    pub struct SewageOutlet {
        /// `m_Capacity`. It is stored since `waterPipeFlowSim` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub capacity: i32,
        /// `m_LastProcessed`. It is stored since `waterPipeFlowSim` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub last_processed: i32,
        /// `m_LastPurified`. It is stored since `waterPipeFlowSim` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub last_purified: i32,
        /// `m_UsedPurified`. It is stored since `waterPipeFlowSim` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub used_purified: i32,
    }
}
catalogued!(SewageOutlet as "Game.Buildings.SewageOutlet");

fields! {
    /// The component `Game.Buildings.TelecomFacility`.
    #[non_exhaustive]
    pub struct TelecomFacility {
        /// `m_Flags`. It is stored in every version.
        pub flags: buildings::TelecomFacilityFlags,
    }
}
catalogued!(TelecomFacility as "Game.Buildings.TelecomFacility");

crate::flags! {
    /// `Game.Buildings.TelecomFacilityFlags`.
    pub struct TelecomFacilityFlags: u8 {
        HasCoverage = 1,
    }
}

fields! {
    /// The component `Game.Buildings.TrafficSpawner`.
    #[non_exhaustive]
    pub struct TrafficSpawner {
        /// `m_TrafficRequest`. It is stored in every version.
        pub traffic_request: wire::Entity,
    }
}
catalogued!(TrafficSpawner as "Game.Buildings.TrafficSpawner");

fields! {
    /// The component `Game.Buildings.TransportDepot`.
    #[non_exhaustive]
    pub struct TransportDepot {
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: buildings::TransportDepotFlags,
        /// `m_AvailableVehicles`. It is stored since `taxiDispatchCenter` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub available_vehicles: u8,
        gap gap_6: [u8; 2],
        /// `m_MaintenanceRequirement`. It is stored since `transportMaintenance` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub maintenance_requirement: f32,
    }
}
catalogued!(TransportDepot as "Game.Buildings.TransportDepot");

crate::flags! {
    /// `Game.Buildings.TransportDepotFlags`.
    pub struct TransportDepotFlags: u8 {
        HasAvailableVehicles = 1,
        HasDispatchCenter = 2,
    }
}

fields! {
    /// The component `Game.Buildings.TransportStation`.
    #[non_exhaustive]
    pub struct TransportStation {
        /// `m_ComfortFactor`. It is stored in every version.
        pub comfort_factor: f32,
        /// `m_LoadingFactor`. It is stored since `transportLoadingFactor` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub loading_factor: f32,
        /// `m_CarRefuelTypes`. It is stored in every version.
        pub car_refuel_types: vehicles::EnergyTypes,
        /// `m_TrainRefuelTypes`. It is stored in every version.
        pub train_refuel_types: vehicles::EnergyTypes,
        /// `m_WatercraftRefuelTypes`. It is stored in every version.
        pub watercraft_refuel_types: vehicles::EnergyTypes,
        /// `m_AircraftRefuelTypes`. It is stored in every version.
        pub aircraft_refuel_types: vehicles::EnergyTypes,
        /// `m_Flags`. It is stored in every version.
        pub flags: buildings::TransportStationFlags,
        gap gap_13: [u8; 3],
    }
}
catalogued!(TransportStation as "Game.Buildings.TransportStation");

crate::flags! {
    /// `Game.Buildings.TransportStationFlags`.
    pub struct TransportStationFlags: u8 {
        TransportStopsActive = 1,
    }
}

fields! {
    /// The component `Game.Buildings.WastewaterTreatmentPlant`.
    #[non_exhaustive]
    pub struct WastewaterTreatmentPlant {
        /// `m_StoredWater`. It is stored in every version.
        pub stored_water: i32,
        /// `m_LastStoredWater`. It is stored since `waterSelectedInfoFix` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub last_stored_water: i32,
    }
}
catalogued!(WastewaterTreatmentPlant as "Game.Buildings.WastewaterTreatmentPlant");

fields! {
    /// The component `Game.Buildings.WaterConsumer`.
    #[non_exhaustive]
    pub struct WaterConsumer {
        /// `m_Pollution`. It is stored since `waterPipePollution` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub pollution: f32,
        /// `m_WantedConsumption`. It is stored since `waterConsumption` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub wanted_consumption: i32,
        /// `m_FulfilledFresh`. It is stored since `waterPipeFlowSim` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub fulfilled_fresh: i32,
        /// `m_FulfilledSewage`. It is stored since `waterPipeFlowSim` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub fulfilled_sewage: i32,
        /// `m_FreshCooldownCounter`. It is stored since `waterPipeFlowSim` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub fresh_cooldown_counter: u8,
        /// `m_SewageCooldownCounter`. It is stored since `waterPipeFlowSim` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub sewage_cooldown_counter: u8,
        /// `m_Flags`. It is stored since `waterConsumerFlags` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: buildings::WaterConsumerFlags,
        gap gap_19: [u8; 1],
    }
}
catalogued!(WaterConsumer as "Game.Buildings.WaterConsumer");

crate::flags! {
    /// `Game.Buildings.WaterConsumerFlags`.
    pub struct WaterConsumerFlags: u8 {
        None = 0,
        WaterConnected = 1,
        SewageConnected = 2,
    }
}

fields! {
    /// The component `Game.Buildings.WaterPowered`.
    #[non_exhaustive]
    pub struct WaterPowered {
        /// `m_Length`. It is stored in every version.
        pub length: f32,
        /// `m_Height`. It is stored in every version.
        pub height: f32,
        /// `m_Estimate`. It is stored in every version.
        pub estimate: f32,
    }
}
catalogued!(WaterPowered as "Game.Buildings.WaterPowered");

fields! {
    /// The component `Game.Buildings.WaterPumpingStation`.
    #[non_exhaustive]
    pub struct WaterPumpingStation {
        /// `m_Pollution`. It is stored since `waterPipePollution` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub pollution: f32,
        /// `m_Capacity`. It is stored in every version.
        pub capacity: i32,
        /// `m_LastProduction`. It is stored since `waterSelectedInfoFix` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub last_production: i32,
    }
}
catalogued!(WaterPumpingStation as "Game.Buildings.WaterPumpingStation");

fields! {
    /// The component `Game.Buildings.WaterTower`.
    #[non_exhaustive]
    pub struct WaterTower {
        /// `m_StoredWater`. It is stored in every version.
        pub stored_water: i32,
        /// `m_Polluted`. It is stored in every version.
        pub polluted: i32,
        /// `m_LastStoredWater`. It is stored since `waterSelectedInfoFix` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub last_stored_water: i32,
    }
}
catalogued!(WaterTower as "Game.Buildings.WaterTower");
