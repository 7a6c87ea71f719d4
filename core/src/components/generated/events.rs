// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.Events.AccidentSite`.
    #[non_exhaustive]
    pub struct AccidentSite {
        /// `m_Event`. It is stored in every version.
        pub event: wire::Entity,
        /// `m_PoliceRequest`. It is stored in every version.
        pub police_request: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: events::AccidentSiteFlags,
        /// `m_CreationFrame`. It is stored in every version.
        pub creation_frame: u32,
        /// `m_SecuredFrame`. It is stored since `policeImprovement` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub secured_frame: u32,
    }
}
catalogued!(AccidentSite as "Game.Events.AccidentSite");

crate::flags! {
    /// `Game.Events.AccidentSiteFlags`.
    pub struct AccidentSiteFlags: u32 {
        StageAccident = 1,
        Secured = 2,
        CrimeScene = 4,
        TrafficAccident = 8,
        CrimeFinished = 16,
        CrimeDetected = 32,
        CrimeMonitored = 64,
        RequirePolice = 128,
        MovingVehicles = 256,
    }
}

fields! {
    /// The component `Game.Events.AttendingEvent`.
    #[non_exhaustive]
    pub struct AttendingEvent {
        /// `m_Event`. It is stored in every version.
        pub event: wire::Entity,
    }
}
catalogued!(AttendingEvent as "Game.Events.AttendingEvent");

crate::flags! {
    /// `Game.Events.DangerFlags`.
    pub struct DangerFlags: u32 {
        StayIndoors = 1,
        Evacuate = 2,
        UseTransport = 4,
        WaitingCitizens = 8,
    }
}

fields! {
    /// The component `Game.Events.DangerLevel`.
    #[non_exhaustive]
    pub struct DangerLevel {
        /// `m_DangerLevel`. It is stored in every version.
        pub danger_level: f32,
    }
}
catalogued!(DangerLevel as "Game.Events.DangerLevel");

fields! {
    /// The component `Game.Events.Duration`.
    #[non_exhaustive]
    pub struct Duration {
        /// `m_StartFrame`. It is stored in every version.
        pub start_frame: u32,
        /// `m_EndFrame`. It is stored in every version.
        pub end_frame: u32,
    }
}
catalogued!(Duration as "Game.Events.Duration");

crate::enumeration! {
    /// `Game.Events.EventCityEffectTrackingType`.
    pub struct EventCityEffectTrackingType: i32 {
        Crime = 0,
        Happiness = 1,
        TaxIncome = 2,
        TradeIncome = 3,
        Tourism = 4,
        Count = 5,
    }
}

crate::enumeration! {
    /// `Game.Events.EventDataTrackingType`.
    pub struct EventDataTrackingType: i32 {
        Damages = 0,
        Casualties = 1,
        Attendants = 2,
        Count = 3,
    }
}

fields! {
    /// An element of the buffer `Game.Events.EventJournalCityEffect`.
    #[non_exhaustive]
    pub struct EventJournalCityEffect {
        /// `m_Type`. It is stored in every version.
        pub r#type: events::EventCityEffectTrackingType,
        /// `m_StartValue`. It is stored in every version.
        pub start_value: i32,
        /// `m_Value`. It is stored in every version.
        pub value: i32,
    }
}
catalogued!(EventJournalCityEffect as "Game.Events.EventJournalCityEffect");

fields! {
    /// An element of the buffer `Game.Events.EventJournalData`.
    #[non_exhaustive]
    pub struct EventJournalData {
        /// `m_Type`. It is stored in every version.
        pub r#type: events::EventDataTrackingType,
        /// `m_Value`. It is stored in every version.
        pub value: i32,
    }
}
catalogued!(EventJournalData as "Game.Events.EventJournalData");

fields! {
    /// The component `Game.Events.EventJournalEntry`.
    #[non_exhaustive]
    pub struct EventJournalEntry {
        /// `m_Event`. It is stored in every version.
        pub event: wire::Entity,
        /// `m_StartFrame`. It is stored in every version.
        pub start_frame: u32,
    }
}
catalogued!(EventJournalEntry as "Game.Events.EventJournalEntry");

fields! {
    /// The component `Game.Events.EventJournalPending`.
    #[non_exhaustive]
    pub struct EventJournalPending {
        /// `m_StartFrame`. It is stored in every version.
        pub start_frame: u32,
    }
}
catalogued!(EventJournalPending as "Game.Events.EventJournalPending");

fields! {
    /// The component `Game.Events.FacingWeather`.
    #[non_exhaustive]
    pub struct FacingWeather {
        /// `m_Event`. It is stored in every version.
        pub event: wire::Entity,
        /// `m_Severity`. It is stored in every version.
        pub severity: f32,
    }
}
catalogued!(FacingWeather as "Game.Events.FacingWeather");

fields! {
    /// The component `Game.Events.Flooded`.
    #[non_exhaustive]
    pub struct Flooded {
        /// `m_Event`. It is stored in every version.
        pub event: wire::Entity,
        /// `m_Depth`. It is stored in every version.
        pub depth: f32,
    }
}
catalogued!(Flooded as "Game.Events.Flooded");

fields! {
    /// The component `Game.Events.InDanger`.
    #[non_exhaustive]
    pub struct InDanger {
        /// `m_Event`. It is stored in every version.
        pub event: wire::Entity,
        /// `m_EvacuationRequest`. It is stored in every version.
        pub evacuation_request: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: events::DangerFlags,
        /// `m_EndFrame`. It is stored since `dangerTimeout` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub end_frame: u32,
    }
}
catalogued!(InDanger as "Game.Events.InDanger");

fields! {
    /// The component `Game.Events.InvolvedInAccident`.
    #[non_exhaustive]
    pub struct InvolvedInAccident {
        /// `m_Event`. It is stored in every version.
        pub event: wire::Entity,
        /// `m_Severity`. It is stored in every version.
        pub severity: f32,
        /// `m_InvolvedFrame`. It is stored since `accidentInvolvedFrame` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub involved_frame: u32,
    }
}
catalogued!(InvolvedInAccident as "Game.Events.InvolvedInAccident");

fields! {
    /// The component `Game.Events.JournalEvent`.
    #[non_exhaustive]
    pub struct JournalEvent {
        /// `m_JournalEntity`. It is stored in every version.
        pub journal_entity: wire::Entity,
    }
}
catalogued!(JournalEvent as "Game.Events.JournalEvent");

fields! {
    /// The component `Game.Events.OnFire`.
    #[non_exhaustive]
    pub struct OnFire {
        /// `m_Event`. It is stored in every version.
        pub event: wire::Entity,
        /// `m_RescueRequest`. It is stored in every version.
        pub rescue_request: wire::Entity,
        /// `m_Intensity`. It is stored in every version.
        pub intensity: f32,
        /// `m_RequestFrame`. It is stored in every version.
        pub request_frame: u32,
    }
}
catalogued!(OnFire as "Game.Events.OnFire");

fields! {
    /// The component `Game.Events.SpectatorSite`.
    #[non_exhaustive]
    pub struct SpectatorSite {
        /// `m_Event`. It is stored in every version.
        pub event: wire::Entity,
    }
}
catalogued!(SpectatorSite as "Game.Events.SpectatorSite");

fields! {
    /// An element of the buffer `Game.Events.TargetElement`.
    #[non_exhaustive]
    pub struct TargetElement {
        /// `m_Entity`. It is stored in every version.
        pub entity: wire::Entity,
    }
}
catalogued!(TargetElement as "Game.Events.TargetElement");

fields! {
    /// The component `Game.Events.VehicleLaunch`.
    #[non_exhaustive]
    pub struct VehicleLaunch {
        /// `m_Flags`. It is stored in every version.
        pub flags: events::VehicleLaunchFlags,
    }
}
catalogued!(VehicleLaunch as "Game.Events.VehicleLaunch");

crate::flags! {
    /// `Game.Events.VehicleLaunchFlags`.
    pub struct VehicleLaunchFlags: u32 {
        PathRequested = 1,
        Launched = 2,
    }
}

fields! {
    /// The component `Game.Events.WaterLevelChange`.
    ///
    /// The game writes m_Direction, and drops it on load.
    #[non_exhaustive]
    pub struct WaterLevelChange {
        /// `m_Intensity`. It is stored in every version.
        pub intensity: f32,
        /// `m_MaxIntensity`. It is stored in every version.
        pub max_intensity: f32,
        /// `m_DangerHeight`. It is stored in every version.
        pub danger_height: f32,
        /// `m_Direction`. It is stored since `tsunamiDirection` (by 1.1.11f1) and for the game's writer. Where nothing gives it a value, it is `[0.0,0.0]`.
        pub direction: [f32; 2],
    }
}
catalogued!(WaterLevelChange as "Game.Events.WaterLevelChange");

fields! {
    /// The component `Game.Events.WeatherPhenomenon`.
    #[non_exhaustive]
    pub struct WeatherPhenomenon {
        /// `m_PhenomenonPosition`. It is stored in every version.
        pub phenomenon_position: [f32; 3],
        /// `m_HotspotPosition`. It is stored in every version.
        pub hotspot_position: [f32; 3],
        /// `m_HotspotVelocity`. It is stored in every version.
        pub hotspot_velocity: [f32; 3],
        /// `m_PhenomenonRadius`. It is stored in every version.
        pub phenomenon_radius: f32,
        /// `m_HotspotRadius`. It is stored in every version.
        pub hotspot_radius: f32,
        /// `m_Intensity`. It is stored in every version.
        pub intensity: f32,
        /// `m_LightningTimer`. It is stored since `lightningSimulation` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub lightning_timer: f32,
    }
}
catalogued!(WeatherPhenomenon as "Game.Events.WeatherPhenomenon");
