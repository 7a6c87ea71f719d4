// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// An element of the buffer `Game.Prefabs.AdditionalBuildingTerraformElement`.
    #[non_exhaustive]
    pub struct AdditionalBuildingTerraformElement {
        /// `m_Area`. It is stored in every version.
        pub area: plain::Bounds2,
        /// `m_HeightOffset`. It is stored in every version.
        pub height_offset: f32,
        /// `m_Circular`. It is stored in every version.
        pub circular: wire::Bool,
        /// `m_DontRaise`. It is stored in every version.
        pub dont_raise: wire::Bool,
        /// `m_DontLower`. It is stored since `pillarTerrainModification` (by 1.1.11f1). Where nothing gives it a value, it is `false`.
        pub dont_lower: wire::Bool,
        gap gap_23: [u8; 1],
    }
}
catalogued!(AdditionalBuildingTerraformElement as "Game.Prefabs.AdditionalBuildingTerraformElement");

fields! {
    /// The component `Game.Prefabs.AircraftData`.
    #[non_exhaustive]
    pub struct AircraftData {
        /// `m_SizeClass`. It is stored in every version.
        pub size_class: vehicles::SizeClass,
        gap gap_1: [u8; 3],
        /// `m_GroundMaxSpeed`. It is stored in every version.
        pub ground_max_speed: f32,
        /// `m_GroundAcceleration`. It is stored in every version.
        pub ground_acceleration: f32,
        /// `m_GroundBraking`. It is stored in every version.
        pub ground_braking: f32,
        /// `m_GroundTurning`. It is stored in every version.
        pub ground_turning: [f32; 2],
    }
}
catalogued!(AircraftData as "Game.Prefabs.AircraftData");

fields! {
    /// The component `Game.Prefabs.AirplaneData`.
    #[non_exhaustive]
    pub struct AirplaneData {
        /// `m_FlyingSpeed`. It is stored in every version.
        pub flying_speed: [f32; 2],
        /// `m_FlyingAcceleration`. It is stored in every version.
        pub flying_acceleration: f32,
        /// `m_FlyingBraking`. It is stored in every version.
        pub flying_braking: f32,
        /// `m_FlyingTurning`. It is stored in every version.
        pub flying_turning: f32,
        /// `m_FlyingAngularAcceleration`. It is stored in every version.
        pub flying_angular_acceleration: f32,
        /// `m_ClimbAngle`. It is stored in every version.
        pub climb_angle: f32,
        /// `m_SlowPitchAngle`. It is stored in every version.
        pub slow_pitch_angle: f32,
        /// `m_TurningRollFactor`. It is stored in every version.
        pub turning_roll_factor: f32,
    }
}
catalogued!(AirplaneData as "Game.Prefabs.AirplaneData");

crate::flags! {
    /// `Game.Prefabs.AllowedWaterTypes`.
    pub struct AllowedWaterTypes: i32 {
        None = 0,
        Groundwater = 1,
        SurfaceWater = 2,
    }
}

crate::flags! {
    /// `Game.Prefabs.AllowedWaterTypes`, where it is stored as `u16`.
    pub struct AllowedWaterTypesU16: u16 {
        None = 0,
        Groundwater = 1,
        SurfaceWater = 2,
    }
}

fields! {
    /// The component `Game.Prefabs.AmbulanceData`.
    #[non_exhaustive]
    pub struct AmbulanceData {
        /// `m_PatientCapacity`. It is stored in every version.
        pub patient_capacity: i32,
    }
}
catalogued!(AmbulanceData as "Game.Prefabs.AmbulanceData");

fields! {
    /// The component `Game.Prefabs.AreaGeometryData`.
    #[non_exhaustive]
    pub struct AreaGeometryData {
        /// `m_Type`. It is stored in every version.
        pub r#type: areas::AreaTypeI8,
        gap gap_1: [u8; 3],
        /// `m_Flags`. It is stored in every version.
        pub flags: areas::GeometryFlags,
        /// `m_SnapDistance`. It is stored in every version.
        pub snap_distance: f32,
        /// `m_MaxHeight`. It is stored in every version.
        pub max_height: f32,
    }
}
catalogued!(AreaGeometryData as "Game.Prefabs.AreaGeometryData");

fields! {
    /// The component `Game.Prefabs.AttractionData`.
    #[non_exhaustive]
    pub struct AttractionData {
        /// `m_Attractiveness`. It is stored in every version.
        pub attractiveness: i32,
    }
}
catalogued!(AttractionData as "Game.Prefabs.AttractionData");

fields! {
    /// The component `Game.Prefabs.BatteryData`.
    #[non_exhaustive]
    pub struct BatteryData {
        /// `m_Capacity`. It is stored in every version.
        pub capacity: i32,
        /// `m_PowerOutput`. It is stored in every version.
        pub power_output: i32,
    }
}
catalogued!(BatteryData as "Game.Prefabs.BatteryData");

fields! {
    /// The component `Game.Prefabs.BuildingData`.
    #[non_exhaustive]
    pub struct BuildingData {
        /// `m_LotSize`. It is stored in every version.
        pub lot_size: [i32; 2],
        /// `m_Flags`. It is stored in every version.
        pub flags: prefabs::BuildingFlags,
    }
}
catalogued!(BuildingData as "Game.Prefabs.BuildingData");

fields! {
    /// The component `Game.Prefabs.BuildingExtensionData`.
    #[non_exhaustive]
    pub struct BuildingExtensionData {
        /// `m_Position`. It is stored in every version.
        pub position: [f32; 3],
        /// `m_LotSize`. It is stored in every version.
        pub lot_size: [i32; 2],
        /// `m_External`. It is stored in every version.
        pub external: wire::Bool,
        gap gap_21: [u8; 3],
    }
}
catalogued!(BuildingExtensionData as "Game.Prefabs.BuildingExtensionData");

crate::flags! {
    /// `Game.Prefabs.BuildingFlags`.
    pub struct BuildingFlags: u32 {
        RequireRoad = 1,
        NoRoadConnection = 2,
        LeftAccess = 4,
        RightAccess = 8,
        BackAccess = 16,
        RestrictedPedestrian = 32,
        RestrictedCar = 64,
        ColorizeLot = 128,
        HasLowVoltageNode = 256,
        HasWaterNode = 512,
        HasSewageNode = 1024,
        HasInsideRoom = 2048,
        RestrictedParking = 4096,
        RestrictedTrack = 8192,
        CanBeOnRoad = 16384,
        CanBeOnRoadArea = 32768,
        RequireAccess = 65536,
        CanBeRoadSide = 131072,
        HasResourceNode = 262144,
    }
}

fields! {
    /// The component `Game.Prefabs.BuildingPropertyData`.
    #[non_exhaustive]
    pub struct BuildingPropertyData {
        /// `m_ResidentialProperties`. It is stored in every version.
        pub residential_properties: i32,
        /// `m_SpaceMultiplier`. It is stored in every version.
        pub space_multiplier: f32,
        /// `m_AllowedSold`. It is stored in every version.
        pub allowed_sold: economy::Resource,
        /// `m_AllowedManufactured`. It is stored in every version.
        pub allowed_manufactured: economy::Resource,
        /// `m_AllowedStored`. It is stored in every version.
        pub allowed_stored: economy::Resource,
        /// `m_AllowedInput`. It is stored with the tag `BpPrefabData`. Where nothing gives it a value, it is `0`.
        pub allowed_input: economy::Resource,
    }
}
catalogued!(BuildingPropertyData as "Game.Prefabs.BuildingPropertyData");

fields! {
    /// The component `Game.Prefabs.BuildingTerraformData`.
    #[non_exhaustive]
    pub struct BuildingTerraformData {
        /// `m_FlatX0`. It is stored in every version.
        pub flat_x0: [f32; 3],
        /// `m_FlatZ0`. It is stored in every version.
        pub flat_z0: [f32; 3],
        /// `m_FlatX1`. It is stored in every version.
        pub flat_x1: [f32; 3],
        /// `m_FlatZ1`. It is stored in every version.
        pub flat_z1: [f32; 3],
        /// `m_Smooth`. It is stored in every version.
        pub smooth: [f32; 4],
        /// `m_HeightOffset`. It is stored since `pillarTerrainModification` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub height_offset: f32,
        /// `m_DontRaise`. It is stored since `pillarTerrainModification` (by 1.1.11f1). Where nothing gives it a value, it is `false`.
        pub dont_raise: wire::Bool,
        /// `m_DontLower`. It is stored since `pillarTerrainModification` (by 1.1.11f1). Where nothing gives it a value, it is `false`.
        pub dont_lower: wire::Bool,
        gap gap_70: [u8; 2],
    }
}
catalogued!(BuildingTerraformData as "Game.Prefabs.BuildingTerraformData");

crate::enumeration! {
    /// `Game.Prefabs.BuildingType`.
    pub struct BuildingType: i32 {
        None = -1,
        Hospital = 0,
        PowerPlant = 1,
        Transformer = 2,
        FreshWaterBuilding = 3,
        SewageBuilding = 4,
        StormWaterBuilding = 5,
        TransportDepot = 6,
        TransportStation = 7,
        GarbageFacility = 8,
        FireStation = 9,
        PoliceStation = 10,
        RoadMaintenanceDepot = 11,
        PostFacility = 12,
        TelecomFacility = 13,
        School = 14,
        EmergencyShelter = 15,
        DisasterFacility = 16,
        FirewatchTower = 17,
        Park = 18,
        DeathcareFacility = 19,
        Prison = 20,
        AdminBuilding = 21,
        WelfareOffice = 22,
        ResearchFacility = 23,
        ParkMaintenanceDepot = 24,
        CarParkingFacility = 25,
        Battery = 26,
        ResidentialBuilding = 27,
        CommercialBuilding = 28,
        IndustrialBuilding = 29,
        OfficeBuilding = 30,
        SignatureResidential = 31,
        ExtractorBuilding = 32,
        SignatureCommercial = 33,
        SignatureIndustrial = 34,
        SignatureOffice = 35,
        LandValueSources = 36,
        BicycleParkingFacility = 37,
    }
}

fields! {
    /// The component `Game.Prefabs.CarData`.
    #[non_exhaustive]
    pub struct CarData {
        /// `m_SizeClass`. It is stored in every version.
        pub size_class: vehicles::SizeClass,
        /// `m_EnergyType`. It is stored in every version.
        pub energy_type: vehicles::EnergyTypes,
        gap gap_2: [u8; 2],
        /// `m_MaxSpeed`. It is stored in every version.
        pub max_speed: f32,
        /// `m_Acceleration`. It is stored in every version.
        pub acceleration: f32,
        /// `m_Braking`. It is stored in every version.
        pub braking: f32,
        /// `m_PivotOffset`. It is stored in every version.
        pub pivot_offset: f32,
        /// `m_Turning`. It is stored in every version.
        pub turning: [f32; 2],
    }
}
catalogued!(CarData as "Game.Prefabs.CarData");

fields! {
    /// The component `Game.Prefabs.CarLaneData`.
    #[non_exhaustive]
    pub struct CarLaneData {
        /// `m_RoadTypes`. It is stored in every version.
        pub road_types: net::RoadTypes,
        /// `m_MaxSize`. It is stored in every version.
        pub max_size: vehicles::SizeClass,
    }
}
catalogued!(CarLaneData as "Game.Prefabs.CarLaneData");

fields! {
    /// The component `Game.Prefabs.CarTractorData`.
    #[non_exhaustive]
    pub struct CarTractorData {
        /// `m_AttachPosition`. It is stored in every version.
        pub attach_position: [f32; 3],
    }
}
catalogued!(CarTractorData as "Game.Prefabs.CarTractorData");

fields! {
    /// The component `Game.Prefabs.CarTrailerData`.
    #[non_exhaustive]
    pub struct CarTrailerData {
        /// `m_MovementType`. It is stored in every version.
        pub movement_type: prefabs::TrailerMovementTypeU8,
        gap gap_1: [u8; 3],
        /// `m_AttachPosition`. It is stored in every version.
        pub attach_position: [f32; 3],
    }
}
catalogued!(CarTrailerData as "Game.Prefabs.CarTrailerData");

crate::enumeration! {
    /// `Game.Prefabs.CarTrailerType`.
    pub struct CarTrailerType: i32 {
        None = 0,
        Towbar = 1,
        Semi = 2,
        Fixed = 3,
    }
}

fields! {
    /// The component `Game.Prefabs.CargoTransportVehicleData`.
    #[non_exhaustive]
    pub struct CargoTransportVehicleData {
        /// `m_Resources`. It is stored in every version.
        pub resources: economy::Resource,
        /// `m_CargoCapacity`. It is stored in every version.
        pub cargo_capacity: i32,
        /// `m_MaxResourceCount`. It is stored in every version.
        pub max_resource_count: i32,
        /// `m_MaintenanceRange`. It is stored in every version.
        pub maintenance_range: f32,
        gap gap_20: [u8; 4],
    }
}
catalogued!(CargoTransportVehicleData as "Game.Prefabs.CargoTransportVehicleData");

fields! {
    /// The nested type `Game.Prefabs.CompositionFlags`.
    ///
    /// Of the old flags, only 8192 and 4096 count: they load as PrimaryTrack on the left and on the right.
    #[non_exhaustive]
    pub struct CompositionFlags {
        /// `m_General`. It is stored since `compositionFlagRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub general: prefabs::CompositionFlagsGeneral,
        /// `m_Left`. It is stored since `compositionFlagRefactoring` (by 1.1.11f1). It is converted by `track_sides` before `compositionFlagRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub left: prefabs::CompositionFlagsSide,
        /// `m_Right`. It is stored since `compositionFlagRefactoring` (by 1.1.11f1). It is converted by `track_sides` before `compositionFlagRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub right: prefabs::CompositionFlagsSide,
    }
}
catalogued!(CompositionFlags as "Game.Prefabs.CompositionFlags");

crate::flags! {
    /// `Game.Prefabs.CompositionFlags+General`.
    pub struct CompositionFlagsGeneral: u32 {
        Node = 1,
        Edge = 2,
        Invert = 4,
        Flip = 8,
        DeadEnd = 16,
        Intersection = 32,
        Roundabout = 64,
        LevelCrossing = 128,
        Crosswalk = 256,
        MedianBreak = 512,
        TrafficLights = 1024,
        Spillway = 2048,
        Opening = 4096,
        Front = 8192,
        Back = 16384,
        RemoveTrafficLights = 32768,
        AllWayStop = 16777216,
        Pavement = 33554432,
        Gravel = 67108864,
        Tiles = 134217728,
        Lighting = 268435456,
        Inside = 536870912,
        StyleBreak = 1073741824,
        Elevated = 65536,
        Tunnel = 131072,
        MiddlePlatform = 262144,
        WideMedian = 524288,
        PrimaryMiddleBeautification = 1048576,
        SecondaryMiddleBeautification = 2097152,
        FixedNodeSize = 4194304,
        StraightNodeEnd = 8388608,
    }
}

crate::flags! {
    /// `Game.Prefabs.CompositionFlags+Side`.
    pub struct CompositionFlagsSide: u32 {
        Raised = 1,
        Lowered = 2,
        LowTransition = 4,
        HighTransition = 8,
        PrimaryTrack = 16,
        SecondaryTrack = 32,
        TertiaryTrack = 64,
        QuaternaryTrack = 128,
        PrimaryStop = 256,
        SecondaryStop = 512,
        TertiaryStop = 1024,
        PrimaryBeautification = 4096,
        SecondaryBeautification = 8192,
        AbruptEnd = 16384,
        Gate = 32768,
        Sidewalk = 65536,
        WideSidewalk = 131072,
        ParkingSpaces = 262144,
        SoundBarrier = 524288,
        PrimaryLane = 1048576,
        SecondaryLane = 2097152,
        TertiaryLane = 4194304,
        QuaternaryLane = 8388608,
        ForbidLeftTurn = 16777216,
        ForbidRightTurn = 33554432,
        AddCrosswalk = 67108864,
        RemoveCrosswalk = 134217728,
        ForbidStraight = 268435456,
        ForbidSecondary = 536870912,
    }
}

fields! {
    /// The component `Game.Prefabs.ConsumptionData`.
    #[non_exhaustive]
    pub struct ConsumptionData {
        /// `m_Upkeep`. It is stored in every version.
        pub upkeep: i32,
        /// `m_ElectricityConsumption`. It is stored in every version.
        pub electricity_consumption: f32,
        /// `m_WaterConsumption`. It is stored in every version.
        pub water_consumption: f32,
        /// `m_GarbageAccumulation`. It is stored in every version.
        pub garbage_accumulation: f32,
        /// `m_TelecomNeed`. It is stored after `telecomNeed` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub telecom_need: f32,
    }
}
catalogued!(ConsumptionData as "Game.Prefabs.ConsumptionData");

fields! {
    /// The component `Game.Prefabs.ContentData`.
    #[non_exhaustive]
    pub struct ContentData {
        /// `m_Flags`. It is stored in every version.
        pub flags: prefabs::ContentFlags,
        /// `m_DlcID`. It is stored in every version.
        pub dlc_id: i32,
    }
}
catalogued!(ContentData as "Game.Prefabs.ContentData");

crate::flags! {
    /// `Game.Prefabs.ContentFlags`.
    pub struct ContentFlags: u32 {
        RequireDlc = 1,
        RequirePdxLogin = 2,
    }
}

fields! {
    /// The component `Game.Prefabs.ContentPrerequisiteData`.
    #[non_exhaustive]
    pub struct ContentPrerequisiteData {
        /// `m_ContentPrerequisite`. It is stored in every version.
        pub content_prerequisite: wire::Entity,
    }
}
catalogued!(ContentPrerequisiteData as "Game.Prefabs.ContentPrerequisiteData");

fields! {
    /// The component `Game.Prefabs.CoverageData`.
    #[non_exhaustive]
    pub struct CoverageData {
        /// `m_Range`. It is stored in every version.
        pub range: f32,
        /// `m_Capacity`. It is stored in every version.
        pub capacity: f32,
        /// `m_Magnitude`. It is stored in every version.
        pub magnitude: f32,
        /// `m_Service`. It is stored in every version.
        pub service: net::CoverageService,
        gap gap_13: [u8; 3],
    }
}
catalogued!(CoverageData as "Game.Prefabs.CoverageData");

fields! {
    /// The component `Game.Prefabs.DeathcareFacilityData`.
    #[non_exhaustive]
    pub struct DeathcareFacilityData {
        /// `m_HearseCapacity`. It is stored in every version.
        pub hearse_capacity: i32,
        /// `m_StorageCapacity`. It is stored in every version.
        pub storage_capacity: i32,
        /// `m_ProcessingRate`. It is stored in every version.
        pub processing_rate: f32,
        /// `m_LongTermStorage`. It is stored in every version.
        pub long_term_storage: wire::Bool,
        gap gap_13: [u8; 3],
    }
}
catalogued!(DeathcareFacilityData as "Game.Prefabs.DeathcareFacilityData");

fields! {
    /// The component `Game.Prefabs.DeliveryTruckData`.
    #[non_exhaustive]
    pub struct DeliveryTruckData {
        /// `m_TransportedResources`. It is stored in every version.
        pub transported_resources: economy::Resource,
        /// `m_CargoCapacity`. It is stored in every version.
        pub cargo_capacity: i32,
        /// `m_CostToDrive`. It is stored in every version.
        pub cost_to_drive: i32,
    }
}
catalogued!(DeliveryTruckData as "Game.Prefabs.DeliveryTruckData");

fields! {
    /// The component `Game.Prefabs.ElectricityConnectionData`.
    #[non_exhaustive]
    pub struct ElectricityConnectionData {
        /// `m_Capacity`. It is stored in every version.
        pub capacity: i32,
        /// `m_Direction`. It is stored in every version.
        pub direction: net::FlowDirection,
        /// `m_Voltage`. It is stored in every version.
        pub voltage: prefabs::ElectricityConnectionVoltage,
        gap gap_6: [u8; 2],
    }
}
catalogued!(ElectricityConnectionData as "Game.Prefabs.ElectricityConnectionData");

crate::enumeration! {
    /// `Game.Prefabs.ElectricityConnection+Voltage`.
    pub struct ElectricityConnectionVoltage: u8 {
        Low = 0,
        High = 1,
        Invalid = 255,
    }
}

fields! {
    /// The component `Game.Prefabs.EmergencyGeneratorData`.
    #[non_exhaustive]
    pub struct EmergencyGeneratorData {
        /// `m_ElectricityProduction`. It is stored in every version.
        pub electricity_production: i32,
        /// `m_ActivationThreshold`. It is stored in every version.
        pub activation_threshold: plain::Bounds1,
    }
}
catalogued!(EmergencyGeneratorData as "Game.Prefabs.EmergencyGeneratorData");

fields! {
    /// The component `Game.Prefabs.EmergencyShelterData`.
    #[non_exhaustive]
    pub struct EmergencyShelterData {
        /// `m_ShelterCapacity`. It is stored in every version.
        pub shelter_capacity: i32,
        /// `m_VehicleCapacity`. It is stored in every version.
        pub vehicle_capacity: i32,
    }
}
catalogued!(EmergencyShelterData as "Game.Prefabs.EmergencyShelterData");

fields! {
    /// The component `Game.Prefabs.ExtractorAreaData`.
    #[non_exhaustive]
    pub struct ExtractorAreaData {
        /// `m_MapFeature`. It is stored in every version.
        pub map_feature: areas::MapFeatureI8,
        /// `m_RequireNaturalResource`. It is stored in every version.
        pub require_natural_resource: wire::Bool,
    }
}
catalogued!(ExtractorAreaData as "Game.Prefabs.ExtractorAreaData");

fields! {
    /// The component `Game.Prefabs.ExtractorFacilityData`.
    #[non_exhaustive]
    pub struct ExtractorFacilityData {
        /// `m_RotationRange`. It is stored in every version.
        pub rotation_range: plain::Bounds1,
        /// `m_HeightOffset`. It is stored in every version.
        pub height_offset: plain::Bounds1,
    }
}
catalogued!(ExtractorFacilityData as "Game.Prefabs.ExtractorFacilityData");

crate::flags! {
    /// `Game.Prefabs.ExtractorRequirementFlags`.
    pub struct ExtractorRequirementFlags: i32 {
        None = 0,
        RouteConnect = 1,
        NetConnect = 2,
    }
}

fields! {
    /// The component `Game.Prefabs.FireEngineData`.
    #[non_exhaustive]
    pub struct FireEngineData {
        /// `m_ExtinguishingRate`. It is stored in every version.
        pub extinguishing_rate: f32,
        /// `m_ExtinguishingSpread`. It is stored in every version.
        pub extinguishing_spread: f32,
        /// `m_ExtinguishingCapacity`. It is stored in every version.
        pub extinguishing_capacity: f32,
        /// `m_DestroyedClearDuration`. It is stored in every version.
        pub destroyed_clear_duration: f32,
    }
}
catalogued!(FireEngineData as "Game.Prefabs.FireEngineData");

fields! {
    /// The component `Game.Prefabs.FireStationData`.
    #[non_exhaustive]
    pub struct FireStationData {
        /// `m_FireEngineCapacity`. It is stored in every version.
        pub fire_engine_capacity: i32,
        /// `m_FireHelicopterCapacity`. It is stored in every version.
        pub fire_helicopter_capacity: i32,
        /// `m_DisasterResponseCapacity`. It is stored in every version.
        pub disaster_response_capacity: i32,
        /// `m_VehicleEfficiency`. It is stored in every version.
        pub vehicle_efficiency: f32,
    }
}
catalogued!(FireStationData as "Game.Prefabs.FireStationData");

fields! {
    /// An element of the buffer `Game.Prefabs.FixedNetElement`.
    #[non_exhaustive]
    pub struct FixedNetElement {
        /// `m_LengthRange`. It is stored in every version.
        pub length_range: plain::Bounds1,
        /// `m_CountRange`. It is stored in every version.
        pub count_range: [i32; 2],
    }
}
catalogued!(FixedNetElement as "Game.Prefabs.FixedNetElement");

crate::flags! {
    /// `Game.Prefabs.FixedNetFlags`.
    pub struct FixedNetFlags: u32 {
        Straight = 1,
    }
}

fields! {
    /// The component `Game.Prefabs.GarbageFacilityData`.
    #[non_exhaustive]
    pub struct GarbageFacilityData {
        /// `m_GarbageCapacity`. It is stored in every version.
        pub garbage_capacity: i32,
        /// `m_VehicleCapacity`. It is stored in every version.
        pub vehicle_capacity: i32,
        /// `m_TransportCapacity`. It is stored in every version.
        pub transport_capacity: i32,
        /// `m_ProcessingSpeed`. It is stored in every version.
        pub processing_speed: i32,
        /// `m_IndustrialWasteOnly`. It is stored in every version.
        pub industrial_waste_only: wire::Bool,
        /// `m_LongTermStorage`. It is stored in every version.
        pub long_term_storage: wire::Bool,
        gap gap_18: [u8; 2],
    }
}
catalogued!(GarbageFacilityData as "Game.Prefabs.GarbageFacilityData");

fields! {
    /// The component `Game.Prefabs.GarbagePoweredData`.
    #[non_exhaustive]
    pub struct GarbagePoweredData {
        /// `m_Capacity`. It is stored in every version.
        pub capacity: i32,
        /// `m_ProductionPerUnit`. It is stored in every version.
        pub production_per_unit: f32,
    }
}
catalogued!(GarbagePoweredData as "Game.Prefabs.GarbagePoweredData");

fields! {
    /// The component `Game.Prefabs.GarbageTruckData`.
    #[non_exhaustive]
    pub struct GarbageTruckData {
        /// `m_GarbageCapacity`. It is stored in every version.
        pub garbage_capacity: i32,
        /// `m_UnloadRate`. It is stored in every version.
        pub unload_rate: i32,
    }
}
catalogued!(GarbageTruckData as "Game.Prefabs.GarbageTruckData");

fields! {
    /// The component `Game.Prefabs.GroundWaterPoweredData`.
    #[non_exhaustive]
    pub struct GroundWaterPoweredData {
        /// `m_Production`. It is stored in every version.
        pub production: i32,
        /// `m_MaximumGroundWater`. It is stored in every version.
        pub maximum_ground_water: i32,
    }
}
catalogued!(GroundWaterPoweredData as "Game.Prefabs.GroundWaterPoweredData");

fields! {
    /// The component `Game.Prefabs.HearseData`.
    #[non_exhaustive]
    pub struct HearseData {
        /// `m_CorpseCapacity`. It is stored in every version.
        pub corpse_capacity: i32,
    }
}
catalogued!(HearseData as "Game.Prefabs.HearseData");

fields! {
    /// The component `Game.Prefabs.HelicopterData`.
    #[non_exhaustive]
    pub struct HelicopterData {
        /// `m_HelicopterType`. It is stored in every version.
        pub helicopter_type: vehicles::HelicopterType,
        gap gap_1: [u8; 3],
        /// `m_FlyingMaxSpeed`. It is stored in every version.
        pub flying_max_speed: f32,
        /// `m_FlyingAcceleration`. It is stored in every version.
        pub flying_acceleration: f32,
        /// `m_FlyingAngularAcceleration`. It is stored in every version.
        pub flying_angular_acceleration: f32,
        /// `m_AccelerationSwayFactor`. It is stored in every version.
        pub acceleration_sway_factor: f32,
        /// `m_VelocitySwayFactor`. It is stored in every version.
        pub velocity_sway_factor: f32,
    }
}
catalogued!(HelicopterData as "Game.Prefabs.HelicopterData");

fields! {
    /// The component `Game.Prefabs.HospitalData`.
    #[non_exhaustive]
    pub struct HospitalData {
        /// `m_AmbulanceCapacity`. It is stored in every version.
        pub ambulance_capacity: i32,
        /// `m_MedicalHelicopterCapacity`. It is stored in every version.
        pub medical_helicopter_capacity: i32,
        /// `m_PatientCapacity`. It is stored in every version.
        pub patient_capacity: i32,
        /// `m_TreatmentBonus`. It is stored in every version.
        pub treatment_bonus: i32,
        /// `m_HealthRange`. It is stored in every version.
        pub health_range: [i32; 2],
        /// `m_TreatDiseases`. It is stored in every version.
        pub treat_diseases: wire::Bool,
        /// `m_TreatInjuries`. It is stored in every version.
        pub treat_injuries: wire::Bool,
        gap gap_26: [u8; 2],
    }
}
catalogued!(HospitalData as "Game.Prefabs.HospitalData");

fields! {
    /// The component `Game.Prefabs.IndustrialProcessData`.
    #[non_exhaustive]
    pub struct IndustrialProcessData {
        /// `m_Input1`. It is stored in every version.
        pub input1: prefabs::ResourceStack,
        /// `m_Input2`. It is stored in every version.
        pub input2: prefabs::ResourceStack,
        /// `m_Output`. It is stored in every version.
        pub output: prefabs::ResourceStack,
        /// `m_WorkPerUnit`. It is stored in every version.
        pub work_per_unit: i32,
        /// `m_MaxWorkersPerCell`. It is stored in every version.
        pub max_workers_per_cell: f32,
        /// `m_IsImport`. It is stored in every version.
        pub is_import: u8,
        gap gap_57: [u8; 7],
    }
}
catalogued!(IndustrialProcessData as "Game.Prefabs.IndustrialProcessData");

crate::flags! {
    /// `Game.Prefabs.LaneFlags`.
    pub struct LaneFlags: i32 {
        Invert = 1,
        Slave = 2,
        Master = 4,
        Road = 8,
        Pedestrian = 16,
        Parking = 32,
        Track = 64,
        Twoway = 128,
        DisconnectedStart = 256,
        DisconnectedEnd = 512,
        Secondary = 1024,
        Utility = 2048,
        Underground = 4096,
        CrossRoad = 8192,
        PublicOnly = 16384,
        OnWater = 32768,
        Virtual = 65536,
        FindAnchor = 131072,
        LeftLimit = 262144,
        RightLimit = 524288,
        ParkingLeft = 1048576,
        ParkingRight = 2097152,
        HasAuxiliary = 4194304,
        EvenSpacing = 8388608,
        PseudoRandom = 16777216,
        BicyclesOnly = 33554432,
        TrackFlow = 67108864,
    }
}

fields! {
    /// The component `Game.Prefabs.LeisureProviderData`.
    #[non_exhaustive]
    pub struct LeisureProviderData {
        /// `m_Efficiency`. It is stored in every version.
        pub efficiency: i32,
        gap gap_4: [u8; 4],
        /// `m_Resources`. It is stored as `i8` in every version.
        pub resources: economy::Resource,
        /// `m_LeisureType`. It is stored in every version.
        pub leisure_type: agents::LeisureTypeU8,
        gap gap_17: [u8; 7],
    }
}
catalogued!(LeisureProviderData as "Game.Prefabs.LeisureProviderData");

fields! {
    /// The component `Game.Prefabs.LocalConnectData`.
    #[non_exhaustive]
    pub struct LocalConnectData {
        /// `m_Flags`. It is stored in every version.
        pub flags: prefabs::LocalConnectFlags,
        /// `m_Layers`. It is stored in every version.
        pub layers: net::Layer,
        /// `m_HeightRange`. It is stored in every version.
        pub height_range: plain::Bounds1,
        /// `m_SearchDistance`. It is stored in every version.
        pub search_distance: f32,
    }
}
catalogued!(LocalConnectData as "Game.Prefabs.LocalConnectData");

crate::flags! {
    /// `Game.Prefabs.LocalConnectFlags`.
    pub struct LocalConnectFlags: u32 {
        ExplicitNodes = 1,
        KeepOpen = 2,
        RequireDeadend = 4,
        ChooseBest = 8,
        ChooseSides = 16,
    }
}

fields! {
    /// An element of the buffer `Game.Prefabs.LocalModifierData`.
    #[non_exhaustive]
    pub struct LocalModifierData {
        /// `m_Delta`. It is stored in every version.
        pub delta: plain::Bounds1,
        /// `m_Radius`. It is stored in every version.
        pub radius: plain::Bounds1,
        /// `m_Type`. It is stored in every version.
        pub r#type: buildings::LocalModifierTypeU8,
        /// `m_Mode`. It is stored in every version.
        pub mode: prefabs::ModifierValueModeU8,
        /// `m_RadiusCombineMode`. It is stored in every version.
        pub radius_combine_mode: buildings::ModifierRadiusCombineModeU8,
        gap gap_19: [u8; 1],
    }
}
catalogued!(LocalModifierData as "Game.Prefabs.LocalModifierData");

fields! {
    /// The component `Game.Prefabs.LotData`.
    #[non_exhaustive]
    pub struct LotData {
        /// `m_MaxRadius`. It is stored in every version.
        pub max_radius: f32,
        /// `m_OnWater`. It is stored in every version.
        pub on_water: wire::Bool,
        gap gap_5: [u8; 3],
    }
}
catalogued!(LotData as "Game.Prefabs.LotData");

fields! {
    /// The component `Game.Prefabs.MailBoxData`.
    #[non_exhaustive]
    pub struct MailBoxData {
        /// `m_MailCapacity`. It is stored in every version.
        pub mail_capacity: i32,
    }
}
catalogued!(MailBoxData as "Game.Prefabs.MailBoxData");

fields! {
    /// The component `Game.Prefabs.MaintenanceDepotData`.
    #[non_exhaustive]
    pub struct MaintenanceDepotData {
        /// `m_VehicleCapacity`. It is stored in every version.
        pub vehicle_capacity: i32,
        /// `m_VehicleEfficiency`. It is stored in every version.
        pub vehicle_efficiency: f32,
        /// `m_MaintenanceType`. It is stored in every version.
        pub maintenance_type: simulation::MaintenanceType,
        gap gap_9: [u8; 3],
    }
}
catalogued!(MaintenanceDepotData as "Game.Prefabs.MaintenanceDepotData");

fields! {
    /// The component `Game.Prefabs.MaintenanceVehicleData`.
    #[non_exhaustive]
    pub struct MaintenanceVehicleData {
        /// `m_MaintenanceType`. It is stored in every version.
        pub maintenance_type: simulation::MaintenanceType,
        gap gap_1: [u8; 3],
        /// `m_MaintenanceCapacity`. It is stored in every version.
        pub maintenance_capacity: i32,
        /// `m_MaintenanceRate`. It is stored in every version.
        pub maintenance_rate: i32,
    }
}
catalogued!(MaintenanceVehicleData as "Game.Prefabs.MaintenanceVehicleData");

crate::flags! {
    /// `Game.Prefabs.MeshLayer`.
    pub struct MeshLayer: u16 {
        Default = 1,
        Moving = 2,
        Tunnel = 4,
        Pipeline = 8,
        SubPipeline = 16,
        Waterway = 32,
        Outline = 64,
        Marker = 128,
        First = 1,
        Last = 128,
    }
}

fields! {
    /// The component `Game.Prefabs.ModPrerequisiteData`.
    ///
    /// Less certain: two sources list the type. That it stores only this field is inferred.
    #[non_exhaustive]
    pub struct ModPrerequisiteData {
        /// `m_ContentPrerequisite`. It is stored in every version.
        pub content_prerequisite: wire::Entity,
    }
}
catalogued!(ModPrerequisiteData as "Game.Prefabs.ModPrerequisiteData");

crate::enumeration! {
    /// `Game.Prefabs.ModifierValueMode`.
    pub struct ModifierValueMode: i32 {
        Relative = 0,
        Absolute = 1,
        InverseRelative = 2,
    }
}

crate::enumeration! {
    /// `Game.Prefabs.ModifierValueMode`, where it is stored as `u8`.
    pub struct ModifierValueModeU8: u8 {
        Relative = 0,
        Absolute = 1,
        InverseRelative = 2,
    }
}

fields! {
    /// The component `Game.Prefabs.MoveableBridgeData`.
    #[non_exhaustive]
    pub struct MoveableBridgeData {
        /// `m_LiftOffsets`. It is stored in every version.
        pub lift_offsets: [f32; 3],
        /// `m_MovingTime`. It is stored in every version.
        pub moving_time: f32,
    }
}
catalogued!(MoveableBridgeData as "Game.Prefabs.MoveableBridgeData");

fields! {
    /// The component `Game.Prefabs.NavigationAreaData`.
    #[non_exhaustive]
    pub struct NavigationAreaData {
        /// `m_ConnectionType`. It is stored in every version.
        pub connection_type: prefabs::RouteConnectionTypeU8,
        /// `m_SecondaryType`. It is stored in every version.
        pub secondary_type: prefabs::RouteConnectionTypeU8,
        /// `m_TrackTypes`. It is stored in every version.
        pub track_types: net::TrackTypes,
        /// `m_RoadTypes`. It is stored in every version.
        pub road_types: net::RoadTypes,
    }
}
catalogued!(NavigationAreaData as "Game.Prefabs.NavigationAreaData");

fields! {
    /// The component `Game.Prefabs.NetData`.
    #[non_exhaustive]
    pub struct NetData {
        /// `m_RequiredLayers`. It is stored in every version.
        pub required_layers: net::Layer,
        /// `m_ConnectLayers`. It is stored in every version.
        pub connect_layers: net::Layer,
        /// `m_LocalConnectLayers`. It is stored in every version.
        pub local_connect_layers: net::Layer,
        /// `m_NodePriority`. It is stored in every version.
        pub node_priority: f32,
    }
}
catalogued!(NetData as "Game.Prefabs.NetData");

fields! {
    /// The component `Game.Prefabs.NetGeometryData`.
    #[non_exhaustive]
    pub struct NetGeometryData {
        /// `m_DefaultHeightRange`. It is stored in every version.
        pub default_height_range: plain::Bounds1,
        /// `m_ElevatedHeightRange`. It is stored in every version.
        pub elevated_height_range: plain::Bounds1,
        /// `m_DefaultSurfaceHeight`. It is stored in every version.
        pub default_surface_height: plain::Bounds1,
        /// `m_EdgeLengthRange`. It is stored in every version.
        pub edge_length_range: plain::Bounds1,
        /// `m_MergeLayers`. It is stored in every version.
        pub merge_layers: net::Layer,
        /// `m_IntersectLayers`. It is stored in every version.
        pub intersect_layers: net::Layer,
        /// `m_Flags`. It is stored in every version.
        pub flags: net::GeometryFlags,
        /// `m_DefaultWidth`. It is stored in every version.
        pub default_width: f32,
        /// `m_ElevatedWidth`. It is stored in every version.
        pub elevated_width: f32,
        /// `m_MinNodeOffset`. It is stored in every version.
        pub min_node_offset: f32,
        /// `m_ElevationLimit`. It is stored in every version.
        pub elevation_limit: f32,
        /// `m_MaxSlopeSteepness`. It is stored in every version.
        pub max_slope_steepness: f32,
        /// `m_Hanging`. It is stored in every version.
        pub hanging: f32,
        /// `m_ElevatedLength`. It loads as `m_EdgeLengthRange.max` in every version.
        pub elevated_length: f32,
    }
}
catalogued!(NetGeometryData as "Game.Prefabs.NetGeometryData");

fields! {
    /// The component `Game.Prefabs.NetLaneData`.
    #[non_exhaustive]
    pub struct NetLaneData {
        /// `m_PathfindPrefab`. It is stored in every version.
        pub pathfind_prefab: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: prefabs::LaneFlags,
        /// `m_Width`. It is stored in every version.
        pub width: f32,
    }
}
catalogued!(NetLaneData as "Game.Prefabs.NetLaneData");

fields! {
    /// The component `Game.Prefabs.NetLaneGeometryData`.
    #[non_exhaustive]
    pub struct NetLaneGeometryData {
        /// `m_Size`. It is stored in every version.
        pub size: [f32; 3],
    }
}
catalogued!(NetLaneGeometryData as "Game.Prefabs.NetLaneGeometryData");

fields! {
    /// The component `Game.Prefabs.NetObjectData`.
    #[non_exhaustive]
    pub struct NetObjectData {
        /// `m_CompositionFlags`. It is stored in every version.
        pub composition_flags: prefabs::CompositionFlags,
    }
}
catalogued!(NetObjectData as "Game.Prefabs.NetObjectData");

fields! {
    /// The component `Game.Prefabs.NetZoneData`.
    #[non_exhaustive]
    pub struct NetZoneData {
        /// `m_BlockPrefab`. It is stored in every version.
        pub block_prefab: wire::Entity,
    }
}
catalogued!(NetZoneData as "Game.Prefabs.NetZoneData");

fields! {
    /// The component `Game.Prefabs.NotificationIconDisplayData`.
    ///
    /// The game stores the mean of the two fields, and loads it into both.
    #[non_exhaustive]
    pub struct NotificationIconDisplayData {
        /// `m_MinParams`. It is converted by `mean` in every version. Where nothing gives it a value, it is `[0.0,0.0]`.
        pub min_params: [f32; 2],
        /// `m_MaxParams`. It is converted by `mean` in every version. Where nothing gives it a value, it is `[0.0,0.0]`.
        pub max_params: [f32; 2],
    }
}
catalogued!(NotificationIconDisplayData as "Game.Prefabs.NotificationIconDisplayData");

fields! {
    /// The component `Game.Prefabs.ObjectGeometryData`.
    #[non_exhaustive]
    pub struct ObjectGeometryData {
        /// `m_Bounds`. It is stored in every version.
        pub bounds: plain::Bounds3,
        /// `m_Size`. It is stored in every version.
        pub size: [f32; 3],
        /// `m_Pivot`. It is stored in every version.
        pub pivot: [f32; 3],
        /// `m_LegSize`. It is stored in every version.
        pub leg_size: [f32; 3],
        /// `m_LegOffset`. It is stored with the tag `StandingLegOffset`. Where nothing gives it a value, it is `[0.0,0.0]`.
        pub leg_offset: [f32; 2],
        /// `m_Flags`. It is stored in every version.
        pub flags: objects::GeometryFlags,
    }
}
catalogued!(ObjectGeometryData as "Game.Prefabs.ObjectGeometryData");

crate::flags! {
    /// `Game.Prefabs.ObjectRequirementFlags`.
    pub struct ObjectRequirementFlags: u16 {
        Renter = 1,
        Children = 2,
        Snow = 4,
        Teens = 8,
        GoodWealth = 16,
        Dogs = 32,
        Homeless = 64,
    }
}

crate::flags! {
    /// `Game.Prefabs.OutsideConnectionTransferType`.
    pub struct OutsideConnectionTransferType: i32 {
        None = 0,
        Road = 1,
        Train = 2,
        Air = 4,
        Ship = 16,
        Last = 32,
        All = 23,
    }
}

fields! {
    /// The component `Game.Prefabs.ParkData`.
    #[non_exhaustive]
    pub struct ParkData {
        /// `m_MaintenancePool`. It is stored in every version.
        pub maintenance_pool: i16,
        /// `m_AllowHomeless`. It is stored since `homelessPark` (by 1.1.11f1). Where nothing gives it a value, it is `false`.
        pub allow_homeless: wire::Bool,
        gap gap_3: [u8; 1],
    }
}
catalogued!(ParkData as "Game.Prefabs.ParkData");

fields! {
    /// The component `Game.Prefabs.ParkingFacilityData`.
    #[non_exhaustive]
    pub struct ParkingFacilityData {
        /// `m_ComfortFactor`. It is stored in every version.
        pub comfort_factor: f32,
        /// `m_GarageMarkerCapacity`. It is stored in every version.
        pub garage_marker_capacity: i32,
    }
}
catalogued!(ParkingFacilityData as "Game.Prefabs.ParkingFacilityData");

fields! {
    /// The component `Game.Prefabs.ParkingLaneData`.
    #[non_exhaustive]
    pub struct ParkingLaneData {
        /// `m_SlotSize`. It is stored in every version.
        pub slot_size: [f32; 2],
        /// `m_SlotAngle`. It is stored in every version.
        pub slot_angle: f32,
        /// `m_SlotInterval`. It is stored in every version.
        pub slot_interval: f32,
        /// `m_MaxCarLength`. It is stored in every version.
        pub max_car_length: f32,
        /// `m_RoadTypes`. It is stored since `roadPatchImprovements` (by 1.2.3f1). Where nothing gives it a value, it is `1`.
        pub road_types: net::RoadTypes,
        gap gap_21: [u8; 3],
    }
}
catalogued!(ParkingLaneData as "Game.Prefabs.ParkingLaneData");

fields! {
    /// The component `Game.Prefabs.PathwayData`.
    #[non_exhaustive]
    pub struct PathwayData {
        /// `m_SpeedLimit`. It is stored in every version.
        pub speed_limit: f32,
    }
}
catalogued!(PathwayData as "Game.Prefabs.PathwayData");

fields! {
    /// The component `Game.Prefabs.PersonalCarData`.
    #[non_exhaustive]
    pub struct PersonalCarData {
        /// `m_PassengerCapacity`. It is stored in every version.
        pub passenger_capacity: i32,
        /// `m_BaggageCapacity`. It is stored in every version.
        pub baggage_capacity: i32,
        /// `m_CostToDrive`. It is stored in every version.
        pub cost_to_drive: i32,
    }
}
catalogued!(PersonalCarData as "Game.Prefabs.PersonalCarData");

fields! {
    /// The component `Game.Prefabs.PillarData`.
    #[non_exhaustive]
    pub struct PillarData {
        /// `m_Type`. It is stored in every version.
        pub r#type: prefabs::PillarType,
        /// `m_OffsetRange`. It is stored in every version.
        pub offset_range: plain::Bounds1,
    }
}
catalogued!(PillarData as "Game.Prefabs.PillarData");

crate::enumeration! {
    /// `Game.Prefabs.PillarType`.
    pub struct PillarType: i32 {
        None = -1,
        Vertical = 0,
        Horizontal = 1,
        Standalone = 2,
        Base = 3,
    }
}

fields! {
    /// The component `Game.Prefabs.PlaceableNetData`.
    #[non_exhaustive]
    pub struct PlaceableNetData {
        /// `m_PlacementFlags`. It is stored in every version.
        pub placement_flags: net::PlacementFlags,
    }
}
catalogued!(PlaceableNetData as "Game.Prefabs.PlaceableNetData");

fields! {
    /// The component `Game.Prefabs.PlaceableObjectData`.
    ///
    /// HasProbability is cleared on load.
    #[non_exhaustive]
    pub struct PlaceableObjectData {
        /// `m_PlacementOffset`. It is stored in every version.
        pub placement_offset: [f32; 3],
        /// `m_ConstructionCost`. It is stored in every version.
        pub construction_cost: u32,
        /// `m_XPReward`. It is stored in every version.
        pub xp_reward: i32,
        /// `m_Flags`. It is stored in every version. It is repaired by `clear_has_probability` in every version.
        pub flags: objects::PlacementFlags,
    }
}
catalogued!(PlaceableObjectData as "Game.Prefabs.PlaceableObjectData");

fields! {
    /// The component `Game.Prefabs.PlaceholderBuildingData`.
    #[non_exhaustive]
    pub struct PlaceholderBuildingData {
        /// `m_ZonePrefab`. It is stored in every version.
        pub zone_prefab: wire::Entity,
        /// `m_Type`. It is stored in every version.
        pub r#type: prefabs::BuildingType,
    }
}
catalogued!(PlaceholderBuildingData as "Game.Prefabs.PlaceholderBuildingData");

fields! {
    /// The component `Game.Prefabs.PoliceCarData`.
    #[non_exhaustive]
    pub struct PoliceCarData {
        /// `m_PurposeMask`. It is stored in every version.
        pub purpose_mask: prefabs::PolicePurpose,
        /// `m_CriminalCapacity`. It is stored in every version.
        pub criminal_capacity: i32,
        /// `m_CrimeReductionRate`. It is stored in every version.
        pub crime_reduction_rate: f32,
        /// `m_ShiftDuration`. It is stored in every version.
        pub shift_duration: u32,
    }
}
catalogued!(PoliceCarData as "Game.Prefabs.PoliceCarData");

crate::flags! {
    /// `Game.Prefabs.PolicePurpose`.
    pub struct PolicePurpose: i32 {
        Patrol = 1,
        Emergency = 2,
        Intelligence = 4,
    }
}

crate::flags! {
    /// `Game.Prefabs.PolicePurpose`, where it is stored as `u8`.
    pub struct PolicePurposeU8: u8 {
        Patrol = 1,
        Emergency = 2,
        Intelligence = 4,
    }
}

fields! {
    /// The component `Game.Prefabs.PoliceStationData`.
    #[non_exhaustive]
    pub struct PoliceStationData {
        /// `m_PatrolCarCapacity`. It is stored in every version.
        pub patrol_car_capacity: i32,
        /// `m_PoliceHelicopterCapacity`. It is stored in every version.
        pub police_helicopter_capacity: i32,
        /// `m_JailCapacity`. It is stored in every version.
        pub jail_capacity: i32,
        /// `m_PurposeMask`. It is stored in every version.
        pub purpose_mask: prefabs::PolicePurposeU8,
        gap gap_13: [u8; 3],
    }
}
catalogued!(PoliceStationData as "Game.Prefabs.PoliceStationData");

fields! {
    /// The component `Game.Prefabs.PollutionData`.
    ///
    /// The game writes the bool last and reads it first, so it loads its own records scrambled. As stored, they are
    /// in the order of the writer.
    #[non_exhaustive]
    pub struct PollutionData {
        /// `m_ScaleWithRenters`. It is stored after `pollutionMultiplierChange` (by 1.1.11f1) and for the game's reader. It is stored after `pollutionMultiplierChange` (by 1.1.11f1) and for the game's writer. Where nothing gives it a value, it is `true`.
        pub scale_with_renters: wire::Bool,
        gap gap_1: [u8; 3],
        /// `m_GroundPollution`. It is stored since `pollutionFloatFix` (by 1.1.11f1). It is stored as `i32` before `pollutionFloatFix` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub ground_pollution: f32,
        /// `m_AirPollution`. It is stored since `pollutionFloatFix` (by 1.1.11f1). It is stored as `i32` before `pollutionFloatFix` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub air_pollution: f32,
        /// `m_NoisePollution`. It is stored since `pollutionFloatFix` (by 1.1.11f1). It is stored as `i32` before `pollutionFloatFix` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub noise_pollution: f32,
    }
}
catalogued!(PollutionData as "Game.Prefabs.PollutionData");

fields! {
    /// The component `Game.Prefabs.PostFacilityData`.
    #[non_exhaustive]
    pub struct PostFacilityData {
        /// `m_PostVanCapacity`. It is stored in every version.
        pub post_van_capacity: i32,
        /// `m_PostTruckCapacity`. It is stored in every version.
        pub post_truck_capacity: i32,
        /// `m_MailCapacity`. It is stored in every version.
        pub mail_capacity: i32,
        /// `m_SortingRate`. It is stored in every version.
        pub sorting_rate: i32,
    }
}
catalogued!(PostFacilityData as "Game.Prefabs.PostFacilityData");

fields! {
    /// The component `Game.Prefabs.PostVanData`.
    #[non_exhaustive]
    pub struct PostVanData {
        /// `m_MailCapacity`. It is stored in every version.
        pub mail_capacity: i32,
    }
}
catalogued!(PostVanData as "Game.Prefabs.PostVanData");

fields! {
    /// The component `Game.Prefabs.PowerPlantData`.
    #[non_exhaustive]
    pub struct PowerPlantData {
        /// `m_ElectricityProduction`. It is stored in every version.
        pub electricity_production: i32,
    }
}
catalogued!(PowerPlantData as "Game.Prefabs.PowerPlantData");

fields! {
    /// The component `Game.Prefabs.PrefabData`.
    ///
    /// m_Index counts the live ids of PrefabSystem from 0, or its obsolete ones from -1 down.
    #[non_exhaustive]
    pub struct PrefabData {
        /// `m_Index`. It is stored in every version.
        pub index: i32,
    }
}
catalogued!(PrefabData as "Game.Prefabs.PrefabData");

fields! {
    /// The component `Game.Prefabs.PrefabRef`.
    #[non_exhaustive]
    pub struct PrefabRef {
        /// `m_Prefab`. It is stored in every version.
        pub prefab: wire::Entity,
    }
}
catalogued!(PrefabRef as "Game.Prefabs.PrefabRef");

fields! {
    /// The component `Game.Prefabs.PrisonData`.
    #[non_exhaustive]
    pub struct PrisonData {
        /// `m_PrisonVanCapacity`. It is stored in every version.
        pub prison_van_capacity: i32,
        /// `m_PrisonerCapacity`. It is stored in every version.
        pub prisoner_capacity: i32,
        /// `m_PrisonerWellbeing`. It is stored since `happinessAdjustRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub prisoner_wellbeing: i8,
        /// `m_PrisonerHealth`. It is stored since `happinessAdjustRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub prisoner_health: i8,
        gap gap_10: [u8; 2],
    }
}
catalogued!(PrisonData as "Game.Prefabs.PrisonData");

crate::flags! {
    /// `Game.Prefabs.PublicTransportPurpose`.
    pub struct PublicTransportPurpose: i32 {
        TransportLine = 1,
        Evacuation = 2,
        PrisonerTransport = 4,
        Other = 8,
    }
}

fields! {
    /// The component `Game.Prefabs.PublicTransportVehicleData`.
    #[non_exhaustive]
    pub struct PublicTransportVehicleData {
        /// `m_TransportType`. It is stored in every version.
        pub transport_type: prefabs::TransportTypeI8,
        gap gap_1: [u8; 3],
        /// `m_PurposeMask`. It is stored in every version.
        pub purpose_mask: prefabs::PublicTransportPurpose,
        /// `m_PassengerCapacity`. It is stored in every version.
        pub passenger_capacity: i32,
        /// `m_MaintenanceRange`. It is stored in every version.
        pub maintenance_range: f32,
    }
}
catalogued!(PublicTransportVehicleData as "Game.Prefabs.PublicTransportVehicleData");

fields! {
    /// An element of the buffer `Game.Prefabs.ResourceProductionData`.
    #[non_exhaustive]
    pub struct ResourceProductionData {
        /// `m_ProductionRate`. It is stored in every version.
        pub production_rate: i32,
        /// `m_StorageCapacity`. It is stored in every version.
        pub storage_capacity: i32,
        /// `m_Type`. It is stored as `i8` in every version.
        pub r#type: economy::Resource,
    }
}
catalogued!(ResourceProductionData as "Game.Prefabs.ResourceProductionData");

fields! {
    /// The nested type `Game.Prefabs.ResourceStack`.
    #[non_exhaustive]
    pub struct ResourceStack {
        /// `m_Resource`. It is stored as `i8` in every version.
        pub resource: economy::Resource,
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
        gap gap_12: [u8; 4],
    }
}
catalogued!(ResourceStack as "Game.Prefabs.ResourceStack");

fields! {
    /// The component `Game.Prefabs.RoadData`.
    #[non_exhaustive]
    pub struct RoadData {
        /// `m_SpeedLimit`. It is stored in every version.
        pub speed_limit: f32,
        /// `m_Flags`. It is stored in every version.
        pub flags: prefabs::RoadFlags,
    }
}
catalogued!(RoadData as "Game.Prefabs.RoadData");

crate::flags! {
    /// `Game.Prefabs.RoadFlags`.
    pub struct RoadFlags: i32 {
        EnableZoning = 1,
        SeparatedCarriageways = 2,
        PreferTrafficLights = 4,
        DefaultIsForward = 8,
        UseHighwayRules = 16,
        DefaultIsBackward = 32,
        HasStreetLights = 64,
    }
}

fields! {
    /// The component `Game.Prefabs.RouteConnectionData`.
    #[non_exhaustive]
    pub struct RouteConnectionData {
        /// `m_AccessConnectionType`. It is stored in every version.
        pub access_connection_type: prefabs::RouteConnectionTypeU8,
        /// `m_RouteConnectionType`. It is stored in every version.
        pub route_connection_type: prefabs::RouteConnectionTypeU8,
        /// `m_AccessTrackType`. It is stored in every version.
        pub access_track_type: net::TrackTypes,
        /// `m_RouteTrackType`. It is stored in every version.
        pub route_track_type: net::TrackTypes,
        /// `m_AccessRoadType`. It is stored in every version.
        pub access_road_type: net::RoadTypes,
        /// `m_RouteRoadType`. It is stored in every version.
        pub route_road_type: net::RoadTypes,
        /// `m_RouteSizeClass`. It is stored in every version.
        pub route_size_class: vehicles::SizeClass,
        gap gap_7: [u8; 1],
        /// `m_StartLaneOffset`. It is stored in every version.
        pub start_lane_offset: f32,
        /// `m_EndMargin`. It is stored in every version.
        pub end_margin: f32,
    }
}
catalogued!(RouteConnectionData as "Game.Prefabs.RouteConnectionData");

crate::enumeration! {
    /// `Game.Prefabs.RouteConnectionType`.
    pub struct RouteConnectionType: i32 {
        None = 0,
        Road = 1,
        Pedestrian = 2,
        Track = 3,
        Cargo = 4,
        Air = 5,
        Parking = 6,
        Offroad = 7,
    }
}

crate::enumeration! {
    /// `Game.Prefabs.RouteConnectionType`, where it is stored as `u8`.
    pub struct RouteConnectionTypeU8: u8 {
        None = 0,
        Road = 1,
        Pedestrian = 2,
        Track = 3,
        Cargo = 4,
        Air = 5,
        Parking = 6,
        Offroad = 7,
    }
}

fields! {
    /// The component `Game.Prefabs.RouteData`.
    #[non_exhaustive]
    pub struct RouteData {
        /// `m_Type`. It is stored in every version.
        pub r#type: routes::RouteTypeI8,
        gap gap_1: [u8; 3],
        /// `m_Width`. It is stored in every version.
        pub width: f32,
        /// `m_SegmentLength`. It is stored in every version.
        pub segment_length: f32,
        /// `m_SnapDistance`. It loads as `m_Width` in every version.
        pub snap_distance: f32,
    }
}
catalogued!(RouteData as "Game.Prefabs.RouteData");

fields! {
    /// The component `Game.Prefabs.SchoolData`.
    #[non_exhaustive]
    pub struct SchoolData {
        /// `m_StudentCapacity`. It is stored in every version.
        pub student_capacity: i32,
        /// `m_GraduationModifier`. It is stored in every version.
        pub graduation_modifier: f32,
        /// `m_EducationLevel`. It is stored in every version.
        pub education_level: u8,
        /// `m_StudentWellbeing`. It is stored since `happinessAdjustRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub student_wellbeing: i8,
        /// `m_StudentHealth`. It is stored since `happinessAdjustRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub student_health: i8,
        gap gap_11: [u8; 1],
    }
}
catalogued!(SchoolData as "Game.Prefabs.SchoolData");

fields! {
    /// The component `Game.Prefabs.ServiceBudget`.
    #[non_exhaustive]
    pub struct ServiceBudget {
        /// `m_Budget`. It is stored in every version.
        pub budget: i32,
    }
}
catalogued!(ServiceBudget as "Game.Prefabs.ServiceBudget");

fields! {
    /// The component `Game.Prefabs.ServiceObjectData`.
    #[non_exhaustive]
    pub struct ServiceObjectData {
        /// `m_Service`. It is stored in every version.
        pub service: wire::Entity,
    }
}
catalogued!(ServiceObjectData as "Game.Prefabs.ServiceObjectData");

fields! {
    /// The component `Game.Prefabs.ServiceUpgradeData`.
    #[non_exhaustive]
    pub struct ServiceUpgradeData {
        /// `m_UpgradeCost`. It is stored in every version.
        pub upgrade_cost: u32,
        /// `m_XPReward`. It is stored in every version.
        pub xp_reward: i32,
    }
}
catalogued!(ServiceUpgradeData as "Game.Prefabs.ServiceUpgradeData");

fields! {
    /// The component `Game.Prefabs.SewageOutletData`.
    #[non_exhaustive]
    pub struct SewageOutletData {
        /// `m_Capacity`. It is stored in every version.
        pub capacity: i32,
        /// `m_Purification`. It is stored in every version.
        pub purification: f32,
    }
}
catalogued!(SewageOutletData as "Game.Prefabs.SewageOutletData");

fields! {
    /// The component `Game.Prefabs.SolarPoweredData`.
    #[non_exhaustive]
    pub struct SolarPoweredData {
        /// `m_Production`. It is stored in every version.
        pub production: i32,
    }
}
catalogued!(SolarPoweredData as "Game.Prefabs.SolarPoweredData");

fields! {
    /// The component `Game.Prefabs.SpawnableBuildingData`.
    #[non_exhaustive]
    pub struct SpawnableBuildingData {
        /// `m_ZonePrefab`. It is stored in every version.
        pub zone_prefab: wire::Entity,
        /// `m_Level`. It is stored in every version.
        pub level: u8,
        gap gap_5: [u8; 3],
    }
}
catalogued!(SpawnableBuildingData as "Game.Prefabs.SpawnableBuildingData");

fields! {
    /// The component `Game.Prefabs.StackData`.
    #[non_exhaustive]
    pub struct StackData {
        /// `m_Direction`. It is stored in every version.
        pub direction: prefabs::StackDirectionU8,
    }
}
catalogued!(StackData as "Game.Prefabs.StackData");

crate::enumeration! {
    /// `Game.Prefabs.StackDirection`.
    pub struct StackDirection: i32 {
        None = 0,
        Right = 1,
        Up = 2,
        Forward = 3,
    }
}

crate::enumeration! {
    /// `Game.Prefabs.StackDirection`, where it is stored as `u8`.
    pub struct StackDirectionU8: u8 {
        None = 0,
        Right = 1,
        Up = 2,
        Forward = 3,
    }
}

fields! {
    /// The component `Game.Prefabs.StorageAreaData`.
    #[non_exhaustive]
    pub struct StorageAreaData {
        /// `m_Resources`. It is stored in every version.
        pub resources: economy::Resource,
        /// `m_Capacity`. It is stored in every version.
        pub capacity: i32,
        gap gap_12: [u8; 4],
    }
}
catalogued!(StorageAreaData as "Game.Prefabs.StorageAreaData");

fields! {
    /// The component `Game.Prefabs.StorageCompanyData`.
    #[non_exhaustive]
    pub struct StorageCompanyData {
        /// `m_StoredResources`. It is stored in every version.
        pub stored_resources: economy::Resource,
        /// `m_TransportInterval`. It is stored after `transportInterval` (by 1.1.11f1). Where nothing gives it a value, it is `[0,0]`.
        pub transport_interval: [i32; 2],
    }
}
catalogued!(StorageCompanyData as "Game.Prefabs.StorageCompanyData");

fields! {
    /// The component `Game.Prefabs.TaxiData`.
    #[non_exhaustive]
    pub struct TaxiData {
        /// `m_PassengerCapacity`. It is stored in every version.
        pub passenger_capacity: i32,
        /// `m_MaintenanceRange`. It is stored in every version.
        pub maintenance_range: f32,
    }
}
catalogued!(TaxiData as "Game.Prefabs.TaxiData");

fields! {
    /// The component `Game.Prefabs.TaxiwayData`.
    #[non_exhaustive]
    pub struct TaxiwayData {
        /// `m_SpeedLimit`. It is stored in every version.
        pub speed_limit: f32,
        /// `m_Flags`. It is stored in every version.
        pub flags: prefabs::TaxiwayFlags,
    }
}
catalogued!(TaxiwayData as "Game.Prefabs.TaxiwayData");

crate::flags! {
    /// `Game.Prefabs.TaxiwayFlags`.
    pub struct TaxiwayFlags: i32 {
        Runway = 1,
        Airspace = 2,
    }
}

fields! {
    /// The component `Game.Prefabs.TelecomFacilityData`.
    #[non_exhaustive]
    pub struct TelecomFacilityData {
        /// `m_Range`. It is stored in every version.
        pub range: f32,
        /// `m_NetworkCapacity`. It is stored in every version.
        pub network_capacity: f32,
        /// `m_PenetrateTerrain`. It is stored in every version.
        pub penetrate_terrain: wire::Bool,
        gap gap_9: [u8; 3],
    }
}
catalogued!(TelecomFacilityData as "Game.Prefabs.TelecomFacilityData");

fields! {
    /// The component `Game.Prefabs.TrackData`.
    #[non_exhaustive]
    pub struct TrackData {
        /// `m_TrackType`. It is stored in every version.
        pub track_type: net::TrackTypes,
        gap gap_1: [u8; 3],
        /// `m_SpeedLimit`. It is stored in every version.
        pub speed_limit: f32,
    }
}
catalogued!(TrackData as "Game.Prefabs.TrackData");

fields! {
    /// The component `Game.Prefabs.TrackLaneData`.
    #[non_exhaustive]
    pub struct TrackLaneData {
        /// `m_TrackTypes`. It is stored in every version.
        pub track_types: net::TrackTypes,
    }
}
catalogued!(TrackLaneData as "Game.Prefabs.TrackLaneData");

fields! {
    /// The component `Game.Prefabs.TrafficSpawnerData`.
    #[non_exhaustive]
    pub struct TrafficSpawnerData {
        /// `m_SpawnRate`. It is stored in every version.
        pub spawn_rate: f32,
        /// `m_NoSlowVehicles`. It is stored in every version.
        pub no_slow_vehicles: wire::Bool,
        /// `m_RoadType`. It is stored in every version.
        pub road_type: net::RoadTypes,
        /// `m_TrackType`. It is stored in every version.
        pub track_type: net::TrackTypes,
        gap gap_7: [u8; 1],
    }
}
catalogued!(TrafficSpawnerData as "Game.Prefabs.TrafficSpawnerData");

crate::enumeration! {
    /// `Game.Prefabs.TrailerMovementType`.
    pub struct TrailerMovementType: i32 {
        Free = 0,
        Locked = 1,
    }
}

crate::enumeration! {
    /// `Game.Prefabs.TrailerMovementType`, where it is stored as `u8`.
    pub struct TrailerMovementTypeU8: u8 {
        Free = 0,
        Locked = 1,
    }
}

fields! {
    /// The component `Game.Prefabs.TrainData`.
    #[non_exhaustive]
    pub struct TrainData {
        /// `m_TrackType`. It is stored in every version.
        pub track_type: net::TrackTypes,
        /// `m_EnergyType`. It is stored in every version.
        pub energy_type: vehicles::EnergyTypes,
        /// `m_TrainFlags`. It is stored since `trainPrefabFlags` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub train_flags: prefabs::TrainFlags,
        gap gap_3: [u8; 1],
        /// `m_MaxSpeed`. It is stored in every version.
        pub max_speed: f32,
        /// `m_Acceleration`. It is stored in every version.
        pub acceleration: f32,
        /// `m_Braking`. It is stored in every version.
        pub braking: f32,
        /// `m_Turning`. It is stored in every version.
        pub turning: [f32; 2],
        /// `m_BogieOffsets`. It is stored in every version.
        pub bogie_offsets: [f32; 2],
        /// `m_AttachOffsets`. It is stored in every version.
        pub attach_offsets: [f32; 2],
    }
}
catalogued!(TrainData as "Game.Prefabs.TrainData");

crate::flags! {
    /// `Game.Prefabs.TrainFlags`.
    pub struct TrainFlags: u8 {
        MultiUnit = 1,
        Pantograph = 2,
    }
}

fields! {
    /// The component `Game.Prefabs.TransportDepotData`.
    #[non_exhaustive]
    pub struct TransportDepotData {
        /// `m_DispatchCenter`. It is stored in every version.
        pub dispatch_center: wire::Bool,
        gap gap_1: [u8; 3],
        /// `m_VehicleCapacity`. It is stored in every version.
        pub vehicle_capacity: i32,
        /// `m_ProductionDuration`. It is stored in every version.
        pub production_duration: f32,
        /// `m_MaintenanceDuration`. It is stored in every version.
        pub maintenance_duration: f32,
        /// `m_TransportType`. It is stored in every version.
        pub transport_type: prefabs::TransportType,
        /// `m_EnergyTypes`. It is stored in every version.
        pub energy_types: vehicles::EnergyTypes,
        /// `m_SizeClass`. It is stored with the tag `BpPrefabData`. Where nothing gives it a value, it is `2`.
        pub size_class: vehicles::SizeClass,
        gap gap_22: [u8; 2],
    }
}
catalogued!(TransportDepotData as "Game.Prefabs.TransportDepotData");

fields! {
    /// The component `Game.Prefabs.TransportLineData`.
    #[non_exhaustive]
    pub struct TransportLineData {
        /// `m_PathfindPrefab`. It is stored in every version.
        pub pathfind_prefab: wire::Entity,
        /// `m_TransportType`. It is stored in every version.
        pub transport_type: prefabs::TransportTypeI8,
        gap gap_5: [u8; 3],
        /// `m_DefaultVehicleInterval`. It is stored in every version.
        pub default_vehicle_interval: f32,
        /// `m_DefaultUnbunchingFactor`. It is stored in every version.
        pub default_unbunching_factor: f32,
        /// `m_StopDuration`. It is stored in every version.
        pub stop_duration: f32,
        /// `m_PassengerTransport`. It is stored in every version.
        pub passenger_transport: wire::Bool,
        /// `m_CargoTransport`. It is stored in every version.
        pub cargo_transport: wire::Bool,
        /// `m_SizeClass`. It is stored with the tag `BpPrefabData`. Where nothing gives it a value, it is `2`.
        pub size_class: vehicles::SizeClass,
        gap gap_23: [u8; 1],
    }
}
catalogued!(TransportLineData as "Game.Prefabs.TransportLineData");

fields! {
    /// The component `Game.Prefabs.TransportStationData`.
    #[non_exhaustive]
    pub struct TransportStationData {
        /// `m_ComfortFactor`. It is stored in every version.
        pub comfort_factor: f32,
        /// `m_LoadingFactor`. It is stored in every version.
        pub loading_factor: f32,
        /// `m_CarRefuelTypes`. It is stored in every version.
        pub car_refuel_types: vehicles::EnergyTypes,
        /// `m_TrainRefuelTypes`. It is stored in every version.
        pub train_refuel_types: vehicles::EnergyTypes,
        /// `m_WatercraftRefuelTypes`. It is stored in every version.
        pub watercraft_refuel_types: vehicles::EnergyTypes,
        /// `m_AircraftRefuelTypes`. It is stored in every version.
        pub aircraft_refuel_types: vehicles::EnergyTypes,
    }
}
catalogued!(TransportStationData as "Game.Prefabs.TransportStationData");

fields! {
    /// The component `Game.Prefabs.TransportStopData`.
    #[non_exhaustive]
    pub struct TransportStopData {
        /// `m_TransportType`. It is stored in every version.
        pub transport_type: prefabs::TransportTypeI8,
        /// `m_PassengerTransport`. It is stored in every version.
        pub passenger_transport: wire::Bool,
        /// `m_CargoTransport`. It is stored in every version.
        pub cargo_transport: wire::Bool,
    }
}
catalogued!(TransportStopData as "Game.Prefabs.TransportStopData");

crate::enumeration! {
    /// `Game.Prefabs.TransportType`.
    pub struct TransportType: i32 {
        None = -1,
        Bus = 0,
        Train = 1,
        Taxi = 2,
        Tram = 3,
        Ship = 4,
        Post = 5,
        Helicopter = 6,
        Airplane = 7,
        Subway = 8,
        Rocket = 9,
        Work = 10,
        Ferry = 11,
        Bicycle = 12,
        Car = 13,
        Count = 14,
    }
}

crate::enumeration! {
    /// `Game.Prefabs.TransportType`, where it is stored as `i8`.
    pub struct TransportTypeI8: i8 {
        None = -1,
        Bus = 0,
        Train = 1,
        Taxi = 2,
        Tram = 3,
        Ship = 4,
        Post = 5,
        Helicopter = 6,
        Airplane = 7,
        Subway = 8,
        Rocket = 9,
        Work = 10,
        Ferry = 11,
        Bicycle = 12,
        Car = 13,
        Count = 14,
    }
}

fields! {
    /// The component `Game.Prefabs.TreeData`.
    #[non_exhaustive]
    pub struct TreeData {
        /// `m_WoodAmount`. It is stored in every version.
        pub wood_amount: f32,
    }
}
catalogued!(TreeData as "Game.Prefabs.TreeData");

fields! {
    /// An element of the buffer `Game.Prefabs.UpkeepModifierData`.
    #[non_exhaustive]
    pub struct UpkeepModifierData {
        /// `m_Multiplier`. It is stored in every version.
        pub multiplier: f32,
        gap gap_4: [u8; 4],
        /// `m_Resource`. It is stored as `i8` in every version.
        pub resource: economy::Resource,
    }
}
catalogued!(UpkeepModifierData as "Game.Prefabs.UpkeepModifierData");

fields! {
    /// The component `Game.Prefabs.UtilityLaneData`.
    #[non_exhaustive]
    pub struct UtilityLaneData {
        /// `m_UtilityTypes`. It is stored in every version.
        pub utility_types: net::UtilityTypes,
    }
}
catalogued!(UtilityLaneData as "Game.Prefabs.UtilityLaneData");

fields! {
    /// The component `Game.Prefabs.VehicleSideEffectData`.
    #[non_exhaustive]
    pub struct VehicleSideEffectData {
        /// `m_Min`. It is stored in every version.
        pub min: [f32; 3],
        /// `m_Max`. It is stored in every version.
        pub max: [f32; 3],
    }
}
catalogued!(VehicleSideEffectData as "Game.Prefabs.VehicleSideEffectData");

fields! {
    /// The component `Game.Prefabs.WastewaterTreatmentPlantData`.
    #[non_exhaustive]
    pub struct WastewaterTreatmentPlantData {
        /// `m_Capacity`. It is stored in every version.
        pub capacity: i32,
        /// `m_WaterStorage`. It is stored in every version.
        pub water_storage: i32,
    }
}
catalogued!(WastewaterTreatmentPlantData as "Game.Prefabs.WastewaterTreatmentPlantData");

fields! {
    /// The component `Game.Prefabs.WaterPipeConnectionData`.
    #[non_exhaustive]
    pub struct WaterPipeConnectionData {
        /// `m_FreshCapacity`. It is stored in every version.
        pub fresh_capacity: i32,
        /// `m_SewageCapacity`. It is stored in every version.
        pub sewage_capacity: i32,
        /// `m_StormCapacity`. It is stored in every version.
        pub storm_capacity: i32,
    }
}
catalogued!(WaterPipeConnectionData as "Game.Prefabs.WaterPipeConnectionData");

fields! {
    /// The component `Game.Prefabs.WaterPoweredData`.
    #[non_exhaustive]
    pub struct WaterPoweredData {
        /// `m_ProductionFactor`. It is stored in every version.
        pub production_factor: f32,
        /// `m_CapacityFactor`. It is stored in every version.
        pub capacity_factor: f32,
    }
}
catalogued!(WaterPoweredData as "Game.Prefabs.WaterPoweredData");

fields! {
    /// The component `Game.Prefabs.WaterPumpingStationData`.
    #[non_exhaustive]
    pub struct WaterPumpingStationData {
        /// `m_Capacity`. It is stored in every version.
        pub capacity: i32,
        /// `m_Purification`. It is stored in every version.
        pub purification: f32,
        /// `m_Types`. It is stored in every version.
        pub types: prefabs::AllowedWaterTypesU16,
        gap gap_10: [u8; 2],
    }
}
catalogued!(WaterPumpingStationData as "Game.Prefabs.WaterPumpingStationData");

fields! {
    /// The component `Game.Prefabs.WatercraftData`.
    #[non_exhaustive]
    pub struct WatercraftData {
        /// `m_SizeClass`. It is stored in every version.
        pub size_class: vehicles::SizeClass,
        /// `m_EnergyType`. It is stored in every version.
        pub energy_type: vehicles::EnergyTypes,
        gap gap_2: [u8; 2],
        /// `m_MaxSpeed`. It is stored in every version.
        pub max_speed: f32,
        /// `m_Acceleration`. It is stored in every version.
        pub acceleration: f32,
        /// `m_Braking`. It is stored in every version.
        pub braking: f32,
        /// `m_Turning`. It is stored in every version.
        pub turning: [f32; 2],
        /// `m_AngularAcceleration`. It is stored in every version.
        pub angular_acceleration: f32,
    }
}
catalogued!(WatercraftData as "Game.Prefabs.WatercraftData");

fields! {
    /// The component `Game.Prefabs.WaterwayData`.
    #[non_exhaustive]
    pub struct WaterwayData {
        /// `m_SpeedLimit`. It is stored in every version.
        pub speed_limit: f32,
    }
}
catalogued!(WaterwayData as "Game.Prefabs.WaterwayData");

fields! {
    /// The component `Game.Prefabs.WindPoweredData`.
    #[non_exhaustive]
    pub struct WindPoweredData {
        /// `m_MaximumWind`. It is stored in every version.
        pub maximum_wind: f32,
        /// `m_Production`. It is stored in every version.
        pub production: i32,
    }
}
catalogued!(WindPoweredData as "Game.Prefabs.WindPoweredData");

fields! {
    /// The component `Game.Prefabs.WorkRouteData`.
    #[non_exhaustive]
    pub struct WorkRouteData {
        /// `m_SizeClass`. It is stored in every version.
        pub size_class: vehicles::SizeClass,
    }
}
catalogued!(WorkRouteData as "Game.Prefabs.WorkRouteData");

fields! {
    /// The component `Game.Prefabs.WorkStopData`.
    #[non_exhaustive]
    pub struct WorkStopData {
        /// `m_WorkLocation`. It is stored in every version.
        pub work_location: wire::Bool,
    }
}
catalogued!(WorkStopData as "Game.Prefabs.WorkStopData");

fields! {
    /// The component `Game.Prefabs.WorkVehicleData`.
    #[non_exhaustive]
    pub struct WorkVehicleData {
        /// `m_WorkType`. It is stored in every version.
        pub work_type: vehicles::VehicleWorkTypeU8,
        /// `m_MapFeature`. It is stored in every version.
        pub map_feature: areas::MapFeatureI8,
        gap gap_2: [u8; 2],
        /// `m_MaxWorkAmount`. It is stored in every version.
        pub max_work_amount: f32,
        /// `m_Resources`. It is stored since `landfillVehicles` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub resources: economy::Resource,
    }
}
catalogued!(WorkVehicleData as "Game.Prefabs.WorkVehicleData");

crate::enumeration! {
    /// `Game.Prefabs.WorkplaceComplexity`.
    pub struct WorkplaceComplexity: i32 {
        Manual = 0,
        Simple = 1,
        Complex = 2,
        Hitech = 3,
    }
}

crate::enumeration! {
    /// `Game.Prefabs.WorkplaceComplexity`, where it is stored as `u8`.
    pub struct WorkplaceComplexityU8: u8 {
        Manual = 0,
        Simple = 1,
        Complex = 2,
        Hitech = 3,
    }
}

fields! {
    /// The component `Game.Prefabs.WorkplaceData`.
    #[non_exhaustive]
    pub struct WorkplaceData {
        /// `m_MaxWorkers`. It is stored in every version.
        pub max_workers: i32,
        /// `m_EveningShiftProbability`. It is stored in every version.
        pub evening_shift_probability: f32,
        /// `m_NightShiftProbability`. It is stored in every version.
        pub night_shift_probability: f32,
        /// `m_Complexity`. It is stored in every version.
        pub complexity: prefabs::WorkplaceComplexityU8,
        gap gap_13: [u8; 3],
        /// `m_MinimumWorkersLimit`. It is stored after `addMinimumWorkersLimit` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub minimum_workers_limit: i32,
    }
}
catalogued!(WorkplaceData as "Game.Prefabs.WorkplaceData");

fields! {
    /// The component `Game.Prefabs.ZoneData`.
    #[non_exhaustive]
    pub struct ZoneData {
        /// `m_ZoneType`. It is stored in every version.
        pub zone_type: zones::ZoneType,
        /// `m_AreaType`. It is stored in every version.
        pub area_type: zones::AreaType,
        /// `m_ZoneFlags`. It is stored in every version.
        pub zone_flags: prefabs::ZoneFlags,
    }
}
catalogued!(ZoneData as "Game.Prefabs.ZoneData");

crate::flags! {
    /// `Game.Prefabs.ZoneFlags`.
    pub struct ZoneFlags: u8 {
        SupportNarrow = 1,
        SupportLeftCorner = 2,
        SupportRightCorner = 4,
        Office = 8,
    }
}
