// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.Vehicles.Aircraft`.
    #[non_exhaustive]
    pub struct Aircraft {
        /// `m_Flags`. It is stored in every version.
        pub flags: vehicles::AircraftFlags,
    }
}
catalogued!(Aircraft as "Game.Vehicles.Aircraft");

fields! {
    /// The component `Game.Vehicles.AircraftCurrentLane`.
    #[non_exhaustive]
    pub struct AircraftCurrentLane {
        /// `m_Lane`. It is stored in every version.
        pub lane: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: [f32; 3],
        /// `m_LaneFlags`. It is stored in every version.
        pub lane_flags: vehicles::AircraftLaneFlags,
        /// `m_Duration`. It is stored in every version.
        pub duration: f32,
        /// `m_Distance`. It is stored in every version.
        pub distance: f32,
        /// `m_LanePosition`. It is stored in every version.
        pub lane_position: f32,
    }
}
catalogued!(AircraftCurrentLane as "Game.Vehicles.AircraftCurrentLane");

crate::flags! {
    /// `Game.Vehicles.AircraftFlags`.
    pub struct AircraftFlags: u32 {
        StayOnTaxiway = 1,
        Emergency = 2,
        StayMidAir = 4,
        Blocking = 8,
        Working = 16,
        IgnoreParkedVehicle = 32,
    }
}

crate::flags! {
    /// `Game.Vehicles.AircraftLaneFlags`.
    pub struct AircraftLaneFlags: u32 {
        EndOfPath = 1,
        EndReached = 2,
        Connection = 4,
        TransformTarget = 8,
        ParkingSpace = 16,
        ResetSpeed = 32,
        Obsolete = 64,
        Reserved = 128,
        SkipLane = 256,
        Checked = 1024,
        IgnoreBlocker = 8192,
        Runway = 65536,
        Airway = 131072,
        Approaching = 1048576,
        Flying = 2097152,
        Landing = 4194304,
        TakingOff = 8388608,
    }
}

fields! {
    /// The component `Game.Vehicles.AircraftNavigation`.
    #[non_exhaustive]
    pub struct AircraftNavigation {
        /// `m_TargetPosition`. It is stored in every version.
        pub target_position: [f32; 3],
        /// `m_TargetDirection`. It is stored in every version.
        pub target_direction: [f32; 3],
        /// `m_MaxSpeed`. It is stored in every version.
        pub max_speed: f32,
        /// `m_MinClimbAngle`. It is stored since `aircraftNavigation` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub min_climb_angle: f32,
    }
}
catalogued!(AircraftNavigation as "Game.Vehicles.AircraftNavigation");

fields! {
    /// An element of the buffer `Game.Vehicles.AircraftNavigationLane`.
    #[non_exhaustive]
    pub struct AircraftNavigationLane {
        /// `m_Lane`. It is stored in every version.
        pub lane: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: [f32; 2],
        /// `m_Flags`. It is stored in every version.
        pub flags: vehicles::AircraftLaneFlags,
    }
}
catalogued!(AircraftNavigationLane as "Game.Vehicles.AircraftNavigationLane");

fields! {
    /// The component `Game.Vehicles.Ambulance`.
    #[non_exhaustive]
    pub struct Ambulance {
        /// `m_State`. It is stored in every version.
        pub state: vehicles::AmbulanceFlags,
        /// `m_TargetPatient`. It is stored in every version.
        pub target_patient: wire::Entity,
        /// `m_TargetLocation`. It is stored since `healthcareImprovement2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_location: wire::Entity,
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_PathElementTime`. It is stored in every version.
        pub path_element_time: f32,
    }
}
catalogued!(Ambulance as "Game.Vehicles.Ambulance");

crate::flags! {
    /// `Game.Vehicles.AmbulanceFlags`.
    pub struct AmbulanceFlags: u32 {
        Returning = 1,
        Dispatched = 2,
        Transporting = 4,
        AnyHospital = 8,
        FindHospital = 16,
        AtTarget = 32,
        Disembarking = 64,
        Disabled = 128,
        Critical = 256,
    }
}

fields! {
    /// The component `Game.Vehicles.Blocker`.
    ///
    /// The old speed loads as five times itself, within 0 to 255.
    #[non_exhaustive]
    pub struct Blocker {
        /// `m_Blocker`. It is stored in every version.
        pub blocker: wire::Entity,
        /// `m_Type`. It is stored since `trafficBottlenecks` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub r#type: vehicles::BlockerType,
        /// `m_MaxSpeed`. It is stored since `trafficBottlenecks` (by 1.1.11f1). It is stored as `f32` before `trafficBottlenecks` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub max_speed: u8,
        gap gap_6: [u8; 2],
    }
}
catalogued!(Blocker as "Game.Vehicles.Blocker");

crate::enumeration! {
    /// `Game.Vehicles.BlockerType`.
    pub struct BlockerType: u8 {
        None = 0,
        Continuing = 1,
        Crossing = 2,
        Signal = 3,
        Temporary = 4,
        Limit = 5,
        Caution = 6,
        Spawn = 7,
        Oncoming = 8,
    }
}

fields! {
    /// The component `Game.Vehicles.Car`.
    #[non_exhaustive]
    pub struct Car {
        /// `m_Flags`. It is stored in every version.
        pub flags: vehicles::CarFlags,
    }
}
catalogued!(Car as "Game.Vehicles.Car");

fields! {
    /// The component `Game.Vehicles.CarCurrentLane`.
    #[non_exhaustive]
    pub struct CarCurrentLane {
        /// `m_Lane`. It is stored in every version.
        pub lane: wire::Entity,
        /// `m_ChangeLane`. It is stored in every version.
        pub change_lane: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: [f32; 3],
        /// `m_LaneFlags`. It is stored in every version.
        pub lane_flags: vehicles::CarLaneFlags,
        /// `m_ChangeProgress`. It is stored in every version.
        pub change_progress: f32,
        /// `m_Duration`. It is stored in every version.
        pub duration: f32,
        /// `m_Distance`. It is stored in every version.
        pub distance: f32,
        /// `m_LanePosition`. It is stored since `lanePosition` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub lane_position: f32,
    }
}
catalogued!(CarCurrentLane as "Game.Vehicles.CarCurrentLane");

crate::flags! {
    /// `Game.Vehicles.CarFlags`.
    pub struct CarFlags: u32 {
        Emergency = 1,
        StayOnRoad = 2,
        AnyLaneTarget = 4,
        Warning = 8,
        Queueing = 16,
        UsePublicTransportLanes = 32,
        PreferPublicTransportLanes = 64,
        Sign = 128,
        Interior = 256,
        Working = 512,
        SignalAnimation1 = 1024,
        SignalAnimation2 = 2048,
        CannotReverse = 4096,
    }
}

crate::flags! {
    /// `Game.Vehicles.CarLaneFlags`.
    pub struct CarLaneFlags: u32 {
        EndOfPath = 1,
        EndReached = 2,
        UpdateOptimalLane = 4,
        TransformTarget = 8,
        ParkingSpace = 16,
        EnteringRoad = 32,
        Obsolete = 64,
        Reserved = 128,
        FixedLane = 256,
        Waypoint = 512,
        Checked = 1024,
        GroupTarget = 2048,
        Queue = 4096,
        IgnoreBlocker = 8192,
        IsBlocked = 16384,
        QueueReached = 32768,
        Validated = 65536,
        Interruption = 131072,
        TurnLeft = 262144,
        TurnRight = 524288,
        PushBlockers = 1048576,
        HighBeams = 2097152,
        RequestSpace = 4194304,
        FixedStart = 8388608,
        Connection = 16777216,
        ResetSpeed = 33554432,
        Area = 67108864,
        Roundabout = 134217728,
        CanReverse = 268435456,
        ClearedForPathfind = 536870912,
    }
}

fields! {
    /// The component `Game.Vehicles.CarNavigation`.
    ///
    /// The old direction loads as the rotation that looks along it, with y up; in the game its last bits may differ.
    /// A zero direction gives a zero quaternion.
    #[non_exhaustive]
    pub struct CarNavigation {
        /// `m_TargetPosition`. It is stored in every version.
        pub target_position: [f32; 3],
        /// `m_TargetRotation`. It is stored since `parkingRotation` (by 1.1.11f1). It is stored as `float3` before `parkingRotation` (by 1.1.11f1). Where nothing gives it a value, it is `[0.0,0.0,0.0,0.0]`.
        pub target_rotation: [f32; 4],
        /// `m_MaxSpeed`. It is stored in every version.
        pub max_speed: f32,
    }
}
catalogued!(CarNavigation as "Game.Vehicles.CarNavigation");

fields! {
    /// An element of the buffer `Game.Vehicles.CarNavigationLane`.
    #[non_exhaustive]
    pub struct CarNavigationLane {
        /// `m_Lane`. It is stored in every version.
        pub lane: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: [f32; 2],
        /// `m_Flags`. It is stored in every version.
        pub flags: vehicles::CarLaneFlags,
    }
}
catalogued!(CarNavigationLane as "Game.Vehicles.CarNavigationLane");

fields! {
    /// The component `Game.Vehicles.CarTrailerLane`.
    #[non_exhaustive]
    pub struct CarTrailerLane {
        /// `m_Lane`. It is stored in every version.
        pub lane: wire::Entity,
        /// `m_NextLane`. It is stored in every version.
        pub next_lane: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: [f32; 2],
        /// `m_NextPosition`. It is stored in every version.
        pub next_position: [f32; 2],
        /// `m_Duration`. It is stored in every version.
        pub duration: f32,
        /// `m_Distance`. It is stored in every version.
        pub distance: f32,
    }
}
catalogued!(CarTrailerLane as "Game.Vehicles.CarTrailerLane");

fields! {
    /// The component `Game.Vehicles.CargoTransport`.
    #[non_exhaustive]
    pub struct CargoTransport {
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_State`. It is stored in every version.
        pub state: vehicles::CargoTransportFlags,
        /// `m_DepartureFrame`. It is stored in every version.
        pub departure_frame: u32,
        /// `m_RequestCount`. It is stored since `evacuationTransport` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub request_count: i32,
        /// `m_PathElementTime`. It is stored since `evacuationTransport` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub path_element_time: f32,
    }
}
catalogued!(CargoTransport as "Game.Vehicles.CargoTransport");

crate::flags! {
    /// `Game.Vehicles.CargoTransportFlags`.
    pub struct CargoTransportFlags: u32 {
        Returning = 1,
        EnRoute = 2,
        Boarding = 4,
        Arriving = 8,
        RequiresMaintenance = 16,
        Refueling = 32,
        AbandonRoute = 64,
        RouteSource = 128,
        Testing = 256,
        RequireStop = 512,
        DummyTraffic = 1024,
        Disabled = 2048,
    }
}

fields! {
    /// The component `Game.Vehicles.DeliveryTruck`.
    #[non_exhaustive]
    pub struct DeliveryTruck {
        /// `m_State`. It is stored in every version.
        pub state: vehicles::DeliveryTruckFlags,
        gap gap_4: [u8; 4],
        /// `m_Resource`. It is stored as `i8` in every version.
        pub resource: economy::Resource,
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
        gap gap_20: [u8; 4],
    }
}
catalogued!(DeliveryTruck as "Game.Vehicles.DeliveryTruck");

crate::flags! {
    /// `Game.Vehicles.DeliveryTruckFlags`.
    pub struct DeliveryTruckFlags: u32 {
        Returning = 1,
        Loaded = 2,
        DummyTraffic = 4,
        Buying = 16,
        StorageTransfer = 32,
        Delivering = 64,
        UpkeepDelivery = 128,
        TransactionCancelled = 256,
        UpdateOwnerQuantity = 512,
        UpdateSellerQuantity = 1024,
    }
}

crate::enumeration! {
    /// `Game.Vehicles.EnergyTypes`.
    pub struct EnergyTypes: u8 {
        Fuel = 1,
        Electricity = 2,
        FuelAndElectricity = 3,
        None = 0,
    }
}

fields! {
    /// The component `Game.Vehicles.FireEngine`.
    #[non_exhaustive]
    pub struct FireEngine {
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_State`. It is stored in every version.
        pub state: vehicles::FireEngineFlags,
        /// `m_RequestCount`. It is stored in every version.
        pub request_count: i32,
        /// `m_PathElementTime`. It is stored in every version.
        pub path_element_time: f32,
        /// `m_ExtinguishingAmount`. It is stored since `aircraftNavigation` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub extinguishing_amount: f32,
        /// `m_Efficiency`. It is stored since `disasterResponse` (by 1.1.11f1). Where nothing gives it a value, it is `1.0`.
        pub efficiency: f32,
    }
}
catalogued!(FireEngine as "Game.Vehicles.FireEngine");

crate::flags! {
    /// `Game.Vehicles.FireEngineFlags`.
    pub struct FireEngineFlags: u32 {
        Returning = 1,
        Extinguishing = 2,
        Empty = 4,
        DisasterResponse = 8,
        Rescueing = 16,
        EstimatedEmpty = 32,
        Disabled = 64,
    }
}

fields! {
    /// The component `Game.Vehicles.GarbageTruck`.
    #[non_exhaustive]
    pub struct GarbageTruck {
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_EstimatedGarbage`. It is stored since `reverseServiceRequests2` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub estimated_garbage: i32,
        /// `m_State`. It is stored in every version.
        pub state: vehicles::GarbageTruckFlags,
        /// `m_RequestCount`. It is stored in every version.
        pub request_count: i32,
        /// `m_Garbage`. It is stored in every version.
        pub garbage: i32,
        /// `m_PathElementTime`. It is stored in every version.
        pub path_element_time: f32,
    }
}
catalogued!(GarbageTruck as "Game.Vehicles.GarbageTruck");

crate::flags! {
    /// `Game.Vehicles.GarbageTruckFlags`.
    pub struct GarbageTruckFlags: u32 {
        Returning = 1,
        IndustrialWasteOnly = 2,
        Unloading = 4,
        Disabled = 8,
        EstimatedFull = 16,
        ClearChecked = 32,
    }
}

fields! {
    /// The component `Game.Vehicles.GoodsDeliveryVehicle`.
    #[non_exhaustive]
    pub struct GoodsDeliveryVehicle {
        /// `m_PathElementTime`. It is stored in every version.
        pub path_element_time: f32,
    }
}
catalogued!(GoodsDeliveryVehicle as "Game.Vehicles.GoodsDeliveryVehicle");

fields! {
    /// The component `Game.Vehicles.Hearse`.
    #[non_exhaustive]
    pub struct Hearse {
        /// `m_State`. It is stored in every version.
        pub state: vehicles::HearseFlags,
        /// `m_TargetCorpse`. It is stored in every version.
        pub target_corpse: wire::Entity,
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_PathElementTime`. It is stored in every version.
        pub path_element_time: f32,
    }
}
catalogued!(Hearse as "Game.Vehicles.Hearse");

crate::flags! {
    /// `Game.Vehicles.HearseFlags`.
    pub struct HearseFlags: u32 {
        Returning = 1,
        Dispatched = 2,
        Transporting = 4,
        AtTarget = 8,
        Disembarking = 16,
        Disabled = 32,
    }
}

crate::enumeration! {
    /// `Game.Vehicles.HelicopterType`.
    pub struct HelicopterType: u8 {
        Helicopter = 0,
        Rocket = 1,
    }
}

fields! {
    /// An element of the buffer `Game.Vehicles.LayoutElement`.
    #[non_exhaustive]
    pub struct LayoutElement {
        /// `m_Vehicle`. It is stored in every version.
        pub vehicle: wire::Entity,
    }
}
catalogued!(LayoutElement as "Game.Vehicles.LayoutElement");

fields! {
    /// An element of the buffer `Game.Vehicles.LoadingResources`.
    #[non_exhaustive]
    pub struct LoadingResources {
        /// `m_Resource`. It is stored as `i8` in every version.
        pub resource: economy::Resource,
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
        gap gap_12: [u8; 4],
    }
}
catalogued!(LoadingResources as "Game.Vehicles.LoadingResources");

fields! {
    /// The component `Game.Vehicles.MaintenanceVehicle`.
    #[non_exhaustive]
    pub struct MaintenanceVehicle {
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_State`. It is stored in every version.
        pub state: vehicles::MaintenanceVehicleFlags,
        /// `m_Maintained`. It is stored in every version.
        pub maintained: i32,
        /// `m_MaintainEstimate`. It is stored since `policeShiftEstimate` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub maintain_estimate: i32,
        /// `m_RequestCount`. It is stored in every version.
        pub request_count: i32,
        /// `m_PathElementTime`. It is stored in every version.
        pub path_element_time: f32,
        /// `m_Efficiency`. It is stored since `maintenanceImprovement` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub efficiency: f32,
    }
}
catalogued!(MaintenanceVehicle as "Game.Vehicles.MaintenanceVehicle");

crate::flags! {
    /// `Game.Vehicles.MaintenanceVehicleFlags`.
    pub struct MaintenanceVehicleFlags: u32 {
        Returning = 1,
        TransformTarget = 2,
        EdgeTarget = 4,
        TryWork = 8,
        Working = 16,
        ClearingDebris = 32,
        Full = 64,
        EstimatedFull = 128,
        Disabled = 256,
        ClearChecked = 512,
    }
}

fields! {
    /// The component `Game.Vehicles.Odometer`.
    #[non_exhaustive]
    pub struct Odometer {
        /// `m_Distance`. It is stored in every version.
        pub distance: f32,
    }
}
catalogued!(Odometer as "Game.Vehicles.Odometer");

fields! {
    /// The component `Game.Vehicles.ParkedCar`.
    #[non_exhaustive]
    pub struct ParkedCar {
        /// `m_Lane`. It is stored in every version.
        pub lane: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: f32,
    }
}
catalogued!(ParkedCar as "Game.Vehicles.ParkedCar");

fields! {
    /// The component `Game.Vehicles.ParkedTrain`.
    #[non_exhaustive]
    pub struct ParkedTrain {
        /// `m_ParkingLocation`. It is stored in every version.
        pub parking_location: wire::Entity,
        /// `m_FrontLane`. It is stored in every version.
        pub front_lane: wire::Entity,
        /// `m_RearLane`. It is stored in every version.
        pub rear_lane: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: [f32; 2],
    }
}
catalogued!(ParkedTrain as "Game.Vehicles.ParkedTrain");

fields! {
    /// The component `Game.Vehicles.PersonalCar`.
    #[non_exhaustive]
    pub struct PersonalCar {
        /// `m_Keeper`. It is stored in every version.
        pub keeper: wire::Entity,
        /// `m_State`. It is stored in every version.
        pub state: vehicles::PersonalCarFlags,
    }
}
catalogued!(PersonalCar as "Game.Vehicles.PersonalCar");

crate::flags! {
    /// `Game.Vehicles.PersonalCarFlags`.
    pub struct PersonalCarFlags: u32 {
        Transporting = 1,
        Boarding = 2,
        Disembarking = 4,
        DummyTraffic = 8,
        HomeTarget = 16,
    }
}

fields! {
    /// The component `Game.Vehicles.PoliceCar`.
    #[non_exhaustive]
    pub struct PoliceCar {
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_State`. It is stored in every version.
        pub state: vehicles::PoliceCarFlags,
        /// `m_RequestCount`. It is stored in every version.
        pub request_count: i32,
        /// `m_PathElementTime`. It is stored in every version.
        pub path_element_time: f32,
        /// `m_ShiftTime`. It is stored in every version.
        pub shift_time: u32,
        /// `m_EstimatedShift`. It is stored since `policeShiftEstimate` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub estimated_shift: u32,
        /// `m_PurposeMask`. It is stored since `policeImprovement3` (by 1.1.11f1). Where nothing gives it a value, it is `3`.
        pub purpose_mask: prefabs::PolicePurpose,
    }
}
catalogued!(PoliceCar as "Game.Vehicles.PoliceCar");

crate::flags! {
    /// `Game.Vehicles.PoliceCarFlags`.
    pub struct PoliceCarFlags: u32 {
        Returning = 1,
        ShiftEnded = 2,
        AccidentTarget = 4,
        AtTarget = 8,
        Disembarking = 16,
        Cancelled = 32,
        Full = 64,
        Empty = 128,
        EstimatedShiftEnd = 256,
        Disabled = 512,
    }
}

fields! {
    /// The component `Game.Vehicles.PostVan`.
    #[non_exhaustive]
    pub struct PostVan {
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests2` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_State`. It is stored in every version.
        pub state: vehicles::PostVanFlags,
        /// `m_RequestCount`. It is stored in every version.
        pub request_count: i32,
        /// `m_PathElementTime`. It is stored in every version.
        pub path_element_time: f32,
        /// `m_DeliveringMail`. It is stored in every version.
        pub delivering_mail: i32,
        /// `m_CollectedMail`. It is stored in every version.
        pub collected_mail: i32,
        /// `m_DeliveryEstimate`. It is stored since `policeShiftEstimate` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub delivery_estimate: i32,
        /// `m_CollectEstimate`. It is stored since `policeShiftEstimate` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub collect_estimate: i32,
    }
}
catalogued!(PostVan as "Game.Vehicles.PostVan");

crate::flags! {
    /// `Game.Vehicles.PostVanFlags`.
    pub struct PostVanFlags: u32 {
        Returning = 1,
        Delivering = 2,
        Collecting = 4,
        DeliveryEmpty = 8,
        CollectFull = 16,
        EstimatedEmpty = 32,
        EstimatedFull = 64,
        Disabled = 128,
        ClearChecked = 256,
    }
}

fields! {
    /// The component `Game.Vehicles.Produced`.
    #[non_exhaustive]
    pub struct Produced {
        /// `m_Completed`. It is stored in every version.
        pub completed: f32,
    }
}
catalogued!(Produced as "Game.Vehicles.Produced");

fields! {
    /// The component `Game.Vehicles.PublicTransport`.
    #[non_exhaustive]
    pub struct PublicTransport {
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_State`. It is stored in every version.
        pub state: vehicles::PublicTransportFlags,
        /// `m_DepartureFrame`. It is stored in every version.
        pub departure_frame: u32,
        /// `m_RequestCount`. It is stored since `evacuationTransport` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub request_count: i32,
        /// `m_PathElementTime`. It is stored since `evacuationTransport` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub path_element_time: f32,
        /// `m_MaxBoardingDistance`. It is stored since `roadPatchImprovements` (by 1.2.3f1). Where nothing gives it a value, it is `0.0`.
        pub max_boarding_distance: f32,
        /// `m_MinWaitingDistance`. It is stored since `roadPatchImprovements` (by 1.2.3f1). Where nothing gives it a value, it is `0.0`.
        pub min_waiting_distance: f32,
    }
}
catalogued!(PublicTransport as "Game.Vehicles.PublicTransport");

crate::flags! {
    /// `Game.Vehicles.PublicTransportFlags`.
    pub struct PublicTransportFlags: u32 {
        Returning = 1,
        EnRoute = 2,
        Boarding = 4,
        Arriving = 8,
        Launched = 16,
        Evacuating = 32,
        PrisonerTransport = 64,
        RequiresMaintenance = 128,
        Refueling = 256,
        AbandonRoute = 512,
        RouteSource = 1024,
        Testing = 2048,
        RequireStop = 4096,
        DummyTraffic = 8192,
        StopLeft = 16384,
        StopRight = 32768,
        Disabled = 65536,
        Full = 131072,
    }
}

fields! {
    /// The component `Game.Vehicles.ReturnLoad`.
    #[non_exhaustive]
    pub struct ReturnLoad {
        /// `m_Resource`. It is stored as `i8` in every version.
        pub resource: economy::Resource,
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
        gap gap_12: [u8; 4],
    }
}
catalogued!(ReturnLoad as "Game.Vehicles.ReturnLoad");

crate::enumeration! {
    /// `Game.Vehicles.SizeClass`.
    pub struct SizeClass: u8 {
        Small = 0,
        Medium = 1,
        Large = 2,
        Undefined = 3,
    }
}

fields! {
    /// The component `Game.Vehicles.Taxi`.
    #[non_exhaustive]
    pub struct Taxi {
        /// `m_TargetRequest`. It is stored since `reverseServiceRequests` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub target_request: wire::Entity,
        /// `m_State`. It is stored in every version.
        pub state: vehicles::TaxiFlags,
        /// `m_PathElementTime`. It is stored in every version.
        pub path_element_time: f32,
        /// `m_ExtraPathElementCount`. It is stored in every version.
        pub extra_path_element_count: i32,
        /// `m_StartDistance`. It is stored since `taxiFee` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub start_distance: f32,
        /// `m_NextStartingFee`. It is stored since `taxiFee` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub next_starting_fee: u16,
        /// `m_CurrentFee`. It is stored since `taxiFee` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub current_fee: u16,
        /// `m_MaxBoardingDistance`. It is stored since `roadPatchImprovements` (by 1.2.3f1). Where nothing gives it a value, it is `0.0`.
        pub max_boarding_distance: f32,
        /// `m_MinWaitingDistance`. It is stored since `roadPatchImprovements` (by 1.2.3f1). Where nothing gives it a value, it is `0.0`.
        pub min_waiting_distance: f32,
    }
}
catalogued!(Taxi as "Game.Vehicles.Taxi");

crate::flags! {
    /// `Game.Vehicles.TaxiFlags`.
    pub struct TaxiFlags: u32 {
        Returning = 1,
        Requested = 2,
        Arriving = 4,
        Boarding = 8,
        Disembarking = 16,
        Transporting = 32,
        RequiresMaintenance = 64,
        Dispatched = 128,
        FromOutside = 256,
        Disabled = 512,
    }
}

fields! {
    /// The component `Game.Vehicles.Train`.
    ///
    /// Before trainPrefabFlags, Pantograph is set on load.
    #[non_exhaustive]
    pub struct Train {
        /// `m_Flags`. It is stored in every version. It is repaired by `set_pantograph` before `trainPrefabFlags` (by 1.1.11f1).
        pub flags: vehicles::TrainFlags,
    }
}
catalogued!(Train as "Game.Vehicles.Train");

fields! {
    /// The nested type `Game.Vehicles.TrainBogieCache`.
    #[non_exhaustive]
    pub struct TrainBogieCache {
        /// `m_Lane`. It is stored in every version.
        pub lane: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: [f32; 2],
        /// `m_LaneFlags`. It is stored in every version.
        pub lane_flags: vehicles::TrainLaneFlags,
    }
}
catalogued!(TrainBogieCache as "Game.Vehicles.TrainBogieCache");

fields! {
    /// The nested type `Game.Vehicles.TrainBogieLane`.
    ///
    /// The old (x, y, z) loads as (x, y, y, z).
    #[non_exhaustive]
    pub struct TrainBogieLane {
        /// `m_Lane`. It is stored in every version.
        pub lane: wire::Entity,
        /// `m_CurvePosition`. It is stored since `tramNavigationImprovement` (by 1.1.11f1). It is stored as `float3` before `tramNavigationImprovement` (by 1.1.11f1). Where nothing gives it a value, it is `[0.0,0.0,0.0,0.0]`.
        pub curve_position: [f32; 4],
        /// `m_LaneFlags`. It is stored in every version.
        pub lane_flags: vehicles::TrainLaneFlags,
    }
}
catalogued!(TrainBogieLane as "Game.Vehicles.TrainBogieLane");

fields! {
    /// The nested type `Game.Vehicles.TrainBogiePosition`.
    #[non_exhaustive]
    pub struct TrainBogiePosition {
        /// `m_Position`. It is stored in every version.
        pub position: [f32; 3],
        /// `m_Direction`. It is stored in every version.
        pub direction: [f32; 3],
    }
}
catalogued!(TrainBogiePosition as "Game.Vehicles.TrainBogiePosition");

fields! {
    /// The component `Game.Vehicles.TrainCurrentLane`.
    #[non_exhaustive]
    pub struct TrainCurrentLane {
        /// `m_Front`. It is stored in every version.
        pub front: vehicles::TrainBogieLane,
        /// `m_Rear`. It is stored in every version.
        pub rear: vehicles::TrainBogieLane,
        /// `m_FrontCache`. It is stored in every version.
        pub front_cache: vehicles::TrainBogieCache,
        /// `m_RearCache`. It is stored in every version.
        pub rear_cache: vehicles::TrainBogieCache,
        /// `m_Duration`. It is stored since `trafficFlowFixes` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub duration: f32,
        /// `m_Distance`. It is stored since `trafficFlowFixes` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub distance: f32,
    }
}
catalogued!(TrainCurrentLane as "Game.Vehicles.TrainCurrentLane");

crate::flags! {
    /// `Game.Vehicles.TrainFlags`.
    pub struct TrainFlags: u32 {
        Reversed = 1,
        BoardingLeft = 2,
        BoardingRight = 4,
        Pantograph = 8,
        IgnoreParkedVehicle = 16,
    }
}

crate::flags! {
    /// `Game.Vehicles.TrainLaneFlags`.
    pub struct TrainLaneFlags: u32 {
        EndOfPath = 1,
        EndReached = 2,
        Return = 4,
        PushBlockers = 8,
        ResetSpeed = 16,
        HighBeams = 32,
        Obsolete = 64,
        Reserved = 128,
        TurnLeft = 256,
        TurnRight = 512,
        BlockReserve = 1024,
        ParkingSpace = 2048,
        KeepClear = 16384,
        TryReserve = 32768,
        Connection = 65536,
        Exclusive = 131072,
        FullReserve = 262144,
    }
}

fields! {
    /// The component `Game.Vehicles.TrainNavigation`.
    #[non_exhaustive]
    pub struct TrainNavigation {
        /// `m_Front`. It is stored in every version.
        pub front: vehicles::TrainBogiePosition,
        /// `m_Rear`. It is stored in every version.
        pub rear: vehicles::TrainBogiePosition,
        /// `m_Speed`. It is stored in every version.
        pub speed: f32,
    }
}
catalogued!(TrainNavigation as "Game.Vehicles.TrainNavigation");

fields! {
    /// An element of the buffer `Game.Vehicles.TrainNavigationLane`.
    #[non_exhaustive]
    pub struct TrainNavigationLane {
        /// `m_Lane`. It is stored in every version.
        pub lane: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: [f32; 2],
        /// `m_Flags`. It is stored in every version.
        pub flags: vehicles::TrainLaneFlags,
    }
}
catalogued!(TrainNavigationLane as "Game.Vehicles.TrainNavigationLane");

crate::enumeration! {
    /// `Game.Vehicles.VehicleWorkType`.
    pub struct VehicleWorkType: u32 {
        None = 0,
        Harvest = 1,
        Collect = 2,
        Move = 3,
    }
}

crate::enumeration! {
    /// `Game.Vehicles.VehicleWorkType`, where it is stored as `u8`.
    pub struct VehicleWorkTypeU8: u8 {
        None = 0,
        Harvest = 1,
        Collect = 2,
        Move = 3,
    }
}

fields! {
    /// The component `Game.Vehicles.Watercraft`.
    #[non_exhaustive]
    pub struct Watercraft {
        /// `m_Flags`. It is stored in every version.
        pub flags: vehicles::WatercraftFlags,
    }
}
catalogued!(Watercraft as "Game.Vehicles.Watercraft");

fields! {
    /// The component `Game.Vehicles.WatercraftCurrentLane`.
    #[non_exhaustive]
    pub struct WatercraftCurrentLane {
        /// `m_Lane`. It is stored in every version.
        pub lane: wire::Entity,
        /// `m_ChangeLane`. It is stored in every version.
        pub change_lane: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: [f32; 3],
        /// `m_LaneFlags`. It is stored in every version.
        pub lane_flags: vehicles::WatercraftLaneFlags,
        /// `m_ChangeProgress`. It is stored in every version.
        pub change_progress: f32,
        /// `m_Duration`. It is stored in every version.
        pub duration: f32,
        /// `m_Distance`. It is stored in every version.
        pub distance: f32,
        /// `m_LanePosition`. It is stored since `lanePosition` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub lane_position: f32,
    }
}
catalogued!(WatercraftCurrentLane as "Game.Vehicles.WatercraftCurrentLane");

crate::flags! {
    /// `Game.Vehicles.WatercraftFlags`.
    pub struct WatercraftFlags: u32 {
        StayOnWaterway = 1,
        AnyLaneTarget = 2,
        Queueing = 4,
        DeckLights = 8,
        LightsOff = 16,
        Working = 32,
    }
}

crate::flags! {
    /// `Game.Vehicles.WatercraftLaneFlags`.
    pub struct WatercraftLaneFlags: u32 {
        EndOfPath = 1,
        EndReached = 2,
        UpdateOptimalLane = 4,
        TransformTarget = 8,
        ResetSpeed = 16,
        FixedStart = 32,
        Obsolete = 64,
        Reserved = 128,
        FixedLane = 256,
        NeedSignal = 512,
        IgnoreSignal = 1024,
        GroupTarget = 2048,
        Queue = 4096,
        IgnoreBlocker = 8192,
        IsBlocked = 16384,
        QueueReached = 32768,
        Connection = 65536,
        Area = 131072,
        AlignLeft = 524288,
        AlignRight = 1048576,
    }
}

fields! {
    /// The component `Game.Vehicles.WatercraftNavigation`.
    #[non_exhaustive]
    pub struct WatercraftNavigation {
        /// `m_TargetPosition`. It is stored in every version.
        pub target_position: [f32; 3],
        /// `m_TargetDirection`. It is stored in every version.
        pub target_direction: [f32; 3],
        /// `m_MaxSpeed`. It is stored in every version.
        pub max_speed: f32,
    }
}
catalogued!(WatercraftNavigation as "Game.Vehicles.WatercraftNavigation");

fields! {
    /// An element of the buffer `Game.Vehicles.WatercraftNavigationLane`.
    #[non_exhaustive]
    pub struct WatercraftNavigationLane {
        /// `m_Lane`. It is stored in every version.
        pub lane: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: [f32; 2],
        /// `m_Flags`. It is stored in every version.
        pub flags: vehicles::WatercraftLaneFlags,
    }
}
catalogued!(WatercraftNavigationLane as "Game.Vehicles.WatercraftNavigationLane");

fields! {
    /// The component `Game.Vehicles.WorkVehicle`.
    #[non_exhaustive]
    pub struct WorkVehicle {
        /// `m_State`. It is stored in every version.
        pub state: vehicles::WorkVehicleFlags,
        /// `m_WorkAmount`. It is stored in every version.
        pub work_amount: f32,
        /// `m_DoneAmount`. It is stored in every version.
        pub done_amount: f32,
    }
}
catalogued!(WorkVehicle as "Game.Vehicles.WorkVehicle");

crate::flags! {
    /// `Game.Vehicles.WorkVehicleFlags`.
    pub struct WorkVehicleFlags: u32 {
        Returning = 1,
        ExtractorVehicle = 2,
        StorageVehicle = 4,
        RouteSource = 8,
        Arriving = 16,
        WorkLocation = 32,
        CargoMoveVehicle = 64,
    }
}
