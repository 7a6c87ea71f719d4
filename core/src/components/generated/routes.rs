// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.Routes.AccessLane`.
    #[non_exhaustive]
    pub struct AccessLane {
        /// `m_Lane`. It is stored in every version.
        pub lane: wire::Entity,
        /// `m_CurvePos`. It is stored in every version.
        pub curve_pos: f32,
    }
}
catalogued!(AccessLane as "Game.Routes.AccessLane");

fields! {
    /// The component `Game.Routes.BoardingVehicle`.
    #[non_exhaustive]
    pub struct BoardingVehicle {
        /// `m_Vehicle`. It is stored in every version.
        pub vehicle: wire::Entity,
        /// `m_Testing`. It is stored since `boardingTest` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub testing: wire::Entity,
    }
}
catalogued!(BoardingVehicle as "Game.Routes.BoardingVehicle");

fields! {
    /// The component `Game.Routes.Color`.
    #[non_exhaustive]
    pub struct Color {
        /// `m_Color`. It is stored in every version.
        pub color: [u8; 4],
    }
}
catalogued!(Color as "Game.Routes.Color");

fields! {
    /// The component `Game.Routes.Connected`.
    #[non_exhaustive]
    pub struct Connected {
        /// `m_Connected`. It is stored in every version.
        pub connected: wire::Entity,
    }
}
catalogued!(Connected as "Game.Routes.Connected");

fields! {
    /// The component `Game.Routes.CurrentRoute`.
    #[non_exhaustive]
    pub struct CurrentRoute {
        /// `m_Route`. It is stored in every version.
        pub route: wire::Entity,
    }
}
catalogued!(CurrentRoute as "Game.Routes.CurrentRoute");

fields! {
    /// An element of the buffer `Game.Routes.DispatchedRequest`.
    #[non_exhaustive]
    pub struct DispatchedRequest {
        /// `m_VehicleRequest`. It is stored in every version.
        pub vehicle_request: wire::Entity,
    }
}
catalogued!(DispatchedRequest as "Game.Routes.DispatchedRequest");

fields! {
    /// The component `Game.Routes.MailBox`.
    #[non_exhaustive]
    pub struct MailBox {
        /// `m_CollectRequest`. It is stored in every version.
        pub collect_request: wire::Entity,
        /// `m_MailAmount`. It is stored in every version.
        pub mail_amount: i32,
    }
}
catalogued!(MailBox as "Game.Routes.MailBox");

fields! {
    /// The component `Game.Routes.PathTargets`.
    #[non_exhaustive]
    pub struct PathTargets {
        /// `m_StartLane`. It is stored in every version.
        pub start_lane: wire::Entity,
        /// `m_EndLane`. It is stored in every version.
        pub end_lane: wire::Entity,
        /// `m_CurvePositions`. It is stored in every version.
        pub curve_positions: [f32; 2],
    }
}
catalogued!(PathTargets as "Game.Routes.PathTargets");

fields! {
    /// The component `Game.Routes.Position`.
    #[non_exhaustive]
    pub struct Position {
        /// `m_Position`. It is stored in every version.
        pub position: [f32; 3],
    }
}
catalogued!(Position as "Game.Routes.Position");

fields! {
    /// The component `Game.Routes.Route`.
    #[non_exhaustive]
    pub struct Route {
        /// `m_Flags`. It is stored in every version.
        pub flags: routes::RouteFlags,
        /// `m_OptionMask`. It is stored since `routePolicies` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub option_mask: u32,
    }
}
catalogued!(Route as "Game.Routes.Route");

crate::flags! {
    /// `Game.Routes.RouteFlags`.
    pub struct RouteFlags: i32 {
        Complete = 1,
    }
}

fields! {
    /// The component `Game.Routes.RouteInfo`.
    #[non_exhaustive]
    pub struct RouteInfo {
        /// `m_Duration`. It is stored in every version.
        pub duration: f32,
        /// `m_Distance`. It is stored in every version.
        pub distance: f32,
        /// `m_Flags`. It is stored since `transportLinePolicies` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: routes::RouteInfoFlags,
        gap gap_9: [u8; 3],
    }
}
catalogued!(RouteInfo as "Game.Routes.RouteInfo");

crate::enumeration! {
    /// `Game.Routes.RouteInfoFlags`.
    pub struct RouteInfoFlags: u8 {
        InactiveDay = 1,
        InactiveNight = 2,
    }
}

fields! {
    /// The component `Game.Routes.RouteLane`.
    #[non_exhaustive]
    pub struct RouteLane {
        /// `m_StartLane`. It is stored in every version.
        pub start_lane: wire::Entity,
        /// `m_EndLane`. It is stored in every version.
        pub end_lane: wire::Entity,
        /// `m_StartCurvePos`. It is stored in every version.
        pub start_curve_pos: f32,
        /// `m_EndCurvePos`. It is stored in every version.
        pub end_curve_pos: f32,
    }
}
catalogued!(RouteLane as "Game.Routes.RouteLane");

fields! {
    /// An element of the buffer `Game.Routes.RouteModifier`.
    #[non_exhaustive]
    pub struct RouteModifier {
        /// `m_Delta`. It is stored since `modifierRefactoring` (by 1.1.11f1). `m_Delta[1]` is stored before `modifierRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `[0.0,0.0]`.
        pub delta: [f32; 2],
    }
}
catalogued!(RouteModifier as "Game.Routes.RouteModifier");

fields! {
    /// The component `Game.Routes.RouteNumber`.
    #[non_exhaustive]
    pub struct RouteNumber {
        /// `m_Number`. It is stored in every version.
        pub number: i32,
    }
}
catalogued!(RouteNumber as "Game.Routes.RouteNumber");

crate::enumeration! {
    /// `Game.Routes.RouteType`.
    pub struct RouteType: i32 {
        None = -1,
        TransportLine = 0,
        WorkRoute = 1,
        Count = 2,
    }
}

crate::enumeration! {
    /// `Game.Routes.RouteType`, where it is stored as `i8`.
    pub struct RouteTypeI8: i8 {
        None = -1,
        TransportLine = 0,
        WorkRoute = 1,
        Count = 2,
    }
}

fields! {
    /// The component `Game.Routes.Segment`.
    #[non_exhaustive]
    pub struct Segment {
        /// `m_Index`. It is stored in every version.
        pub index: i32,
    }
}
catalogued!(Segment as "Game.Routes.Segment");

crate::flags! {
    /// `Game.Routes.StopFlags`.
    pub struct StopFlags: i32 {
        Active = 1,
        AllowEnter = 2,
    }
}

fields! {
    /// The component `Game.Routes.TakeoffLocation`.
    #[non_exhaustive]
    pub struct TakeoffLocation {
        /// `m_AccessRestriction`. It is stored in every version.
        pub access_restriction: wire::Entity,
        /// `m_Flags`. It is stored since `pathfindRestrictions` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: routes::TakeoffLocationFlags,
    }
}
catalogued!(TakeoffLocation as "Game.Routes.TakeoffLocation");

crate::flags! {
    /// `Game.Routes.TakeoffLocationFlags`.
    pub struct TakeoffLocationFlags: i32 {
        AllowEnter = 1,
        AllowExit = 2,
    }
}

fields! {
    /// The component `Game.Routes.TaxiStand`.
    #[non_exhaustive]
    pub struct TaxiStand {
        /// `m_TaxiRequest`. It is stored in every version.
        pub taxi_request: wire::Entity,
        /// `m_Flags`. It is stored since `taxiStandFlags` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: routes::TaxiStandFlags,
        /// `m_StartingFee`. It is stored since `taxiFee` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub starting_fee: u16,
        gap gap_10: [u8; 2],
    }
}
catalogued!(TaxiStand as "Game.Routes.TaxiStand");

crate::flags! {
    /// `Game.Routes.TaxiStandFlags`.
    pub struct TaxiStandFlags: u32 {
        RequireVehicles = 1,
    }
}

fields! {
    /// The component `Game.Routes.TransportLine`.
    #[non_exhaustive]
    pub struct TransportLine {
        /// `m_VehicleRequest`. It is stored in every version.
        pub vehicle_request: wire::Entity,
        /// `m_VehicleInterval`. It is stored in every version.
        pub vehicle_interval: f32,
        /// `m_UnbunchingFactor`. It is stored in every version.
        pub unbunching_factor: f32,
        /// `m_Flags`. It is stored since `transportLineFlags` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: routes::TransportLineFlags,
        /// `m_TicketPrice`. It is stored since `transportLinePolicies` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub ticket_price: u16,
    }
}
catalogued!(TransportLine as "Game.Routes.TransportLine");

crate::flags! {
    /// `Game.Routes.TransportLineFlags`.
    pub struct TransportLineFlags: u16 {
        RequireVehicles = 1,
        NotEnoughVehicles = 2,
    }
}

fields! {
    /// The component `Game.Routes.TransportStop`.
    #[non_exhaustive]
    pub struct TransportStop {
        /// `m_AccessRestriction`. It is stored since `pathfindAccessRestriction` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub access_restriction: wire::Entity,
        /// `m_ComfortFactor`. It is stored in every version.
        pub comfort_factor: f32,
        /// `m_LoadingFactor`. It is stored since `transportLoadingFactor` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub loading_factor: f32,
        /// `m_Flags`. It is stored in every version.
        pub flags: routes::StopFlags,
    }
}
catalogued!(TransportStop as "Game.Routes.TransportStop");

fields! {
    /// An element of the buffer `Game.Routes.VehicleModel`.
    ///
    /// Up to 1.3.3f1 it was a component.
    #[non_exhaustive]
    pub struct VehicleModel {
        /// `m_PrimaryPrefab`. It is stored in every version.
        pub primary_prefab: wire::Entity,
        /// `m_SecondaryPrefab`. It is stored in every version.
        pub secondary_prefab: wire::Entity,
    }
}
catalogued!(VehicleModel as "Game.Routes.VehicleModel");

fields! {
    /// The component `Game.Routes.VehicleTiming`.
    #[non_exhaustive]
    pub struct VehicleTiming {
        /// `m_LastDepartureFrame`. It is stored in every version.
        pub last_departure_frame: u32,
        /// `m_AverageTravelTime`. It is stored in every version.
        pub average_travel_time: f32,
    }
}
catalogued!(VehicleTiming as "Game.Routes.VehicleTiming");

fields! {
    /// The component `Game.Routes.WaitingPassengers`.
    #[non_exhaustive]
    pub struct WaitingPassengers {
        /// `m_Count`. It is stored in every version.
        pub count: i32,
        /// `m_OngoingAccumulation`. It is stored since `passengerWaitTimeCost2` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub ongoing_accumulation: i32,
        /// `m_ConcludedAccumulation`. It is stored since `passengerWaitTimeCost` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub concluded_accumulation: i32,
        /// `m_SuccessAccumulation`. It is stored since `passengerWaitTimeCost` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub success_accumulation: u16,
        /// `m_AverageWaitingTime`. It is stored since `passengerWaitTimeCost` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub average_waiting_time: u16,
    }
}
catalogued!(WaitingPassengers as "Game.Routes.WaitingPassengers");

fields! {
    /// The component `Game.Routes.Waypoint`.
    #[non_exhaustive]
    pub struct Waypoint {
        /// `m_Index`. It is stored in every version.
        pub index: i32,
    }
}
catalogued!(Waypoint as "Game.Routes.Waypoint");
