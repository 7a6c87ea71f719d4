// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.Simulation.AtmosphereData`.
    ///
    /// Less certain: that it is gone rests on one source.
    #[non_exhaustive]
    pub struct AtmosphereData {
        /// `m_AtmospherePrefab`. It is stored in every version.
        pub atmosphere_prefab: wire::Entity,
    }
}
catalogued!(AtmosphereData as "Game.Simulation.AtmosphereData");

fields! {
    /// The component `Game.Simulation.BiomeData`.
    ///
    /// Less certain: that it is gone rests on one source.
    #[non_exhaustive]
    pub struct BiomeData {
        /// `m_BiomePrefab`. It is stored in every version.
        pub biome_prefab: wire::Entity,
    }
}
catalogued!(BiomeData as "Game.Simulation.BiomeData");

fields! {
    /// The component `Game.Simulation.CollectedCityServiceBudgetData`.
    #[non_exhaustive]
    pub struct CollectedCityServiceBudgetData {
        /// `m_Workplaces`. It is stored in every version.
        pub workplaces: [i32; 3],
        /// `m_Count`. It is stored in every version.
        pub count: i32,
        /// `m_Wages`. It is stored in every version.
        pub wages: i32,
        /// `m_FullWages`. It is stored in every version.
        pub full_wages: i32,
        /// `m_Export`. It is stored in every version.
        pub export: i32,
        /// `m_BaseCost`. It is stored since `netUpkeepCost` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub base_cost: i32,
    }
}
catalogued!(CollectedCityServiceBudgetData as "Game.Simulation.CollectedCityServiceBudgetData");

fields! {
    /// An element of the buffer `Game.Simulation.CollectedCityServiceFeeData`.
    #[non_exhaustive]
    pub struct CollectedCityServiceFeeData {
        /// `m_PlayerResource`. It is stored in every version.
        pub player_resource: i32,
        /// `m_Export`. It is stored in every version.
        pub export: f32,
        /// `m_Import`. It is stored in every version.
        pub import: f32,
        /// `m_Internal`. It is stored in every version.
        pub internal: f32,
        /// `m_ExportCount`. It is stored as `i32` before `serviceFeeFix` (by 1.1.11f1). It is stored since `serviceFeeFix` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub export_count: f32,
        /// `m_ImportCount`. It is stored as `i32` before `serviceFeeFix` (by 1.1.11f1). It is stored since `serviceFeeFix` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub import_count: f32,
        /// `m_InternalCount`. It is stored as `i32` before `serviceFeeFix` (by 1.1.11f1). It is stored since `serviceFeeFix` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub internal_count: f32,
    }
}
catalogued!(CollectedCityServiceFeeData as "Game.Simulation.CollectedCityServiceFeeData");

fields! {
    /// An element of the buffer `Game.Simulation.CollectedCityServiceUpkeepData`.
    ///
    /// m_Resource is the mask cut to 32 bits, and no bit number.
    #[non_exhaustive]
    pub struct CollectedCityServiceUpkeepData {
        /// `m_Resource`. It is stored in every version.
        pub resource: economy::ResourceI32,
        /// `m_FullCost`. It is stored in every version.
        pub full_cost: i32,
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
        /// `m_Cost`. It is stored in every version.
        pub cost: i32,
    }
}
catalogued!(CollectedCityServiceUpkeepData as "Game.Simulation.CollectedCityServiceUpkeepData");

fields! {
    /// The component `Game.Simulation.CollectedServiceBuildingBudgetData`.
    #[non_exhaustive]
    pub struct CollectedServiceBuildingBudgetData {
        /// `m_Count`. It is stored in every version.
        pub count: i32,
        /// `m_Workers`. It is stored in every version.
        pub workers: i32,
        /// `m_Workplaces`. It is stored in every version.
        pub workplaces: i32,
    }
}
catalogued!(CollectedServiceBuildingBudgetData as "Game.Simulation.CollectedServiceBuildingBudgetData");

fields! {
    /// The component `Game.Simulation.Creditworthiness`.
    #[non_exhaustive]
    pub struct Creditworthiness {
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
    }
}
catalogued!(Creditworthiness as "Game.Simulation.Creditworthiness");

fields! {
    /// The component `Game.Simulation.Dispatched`.
    #[non_exhaustive]
    pub struct Dispatched {
        /// `m_Handler`. It is stored in every version.
        pub handler: wire::Entity,
    }
}
catalogued!(Dispatched as "Game.Simulation.Dispatched");

fields! {
    /// The component `Game.Simulation.ElectricityBuildingConnection`.
    #[non_exhaustive]
    pub struct ElectricityBuildingConnection {
        /// `m_TransformerNode`. It is stored in every version.
        pub transformer_node: wire::Entity,
        /// `m_ProducerEdge`. It is stored in every version.
        pub producer_edge: wire::Entity,
        /// `m_ConsumerEdge`. It is stored in every version.
        pub consumer_edge: wire::Entity,
        /// `m_ChargeEdge`. It is stored in every version.
        pub charge_edge: wire::Entity,
        /// `m_DischargeEdge`. It is stored in every version.
        pub discharge_edge: wire::Entity,
    }
}
catalogued!(ElectricityBuildingConnection as "Game.Simulation.ElectricityBuildingConnection");

fields! {
    /// The component `Game.Simulation.ElectricityFlowEdge`.
    #[non_exhaustive]
    pub struct ElectricityFlowEdge {
        /// `m_Start`. It is stored in every version.
        pub start: wire::Entity,
        /// `m_End`. It is stored in every version.
        pub end: wire::Entity,
        /// `m_Flow`. It is stored in every version.
        pub flow: i32,
        /// `m_Capacity`. It is stored in every version.
        pub capacity: i32,
        /// `m_Flags`. It is stored after `electricityImprovements2` (by 1.1.11f1). Where nothing gives it a value, it is `3`.
        pub flags: simulation::ElectricityFlowEdgeFlags,
        gap gap_17: [u8; 3],
    }
}
catalogued!(ElectricityFlowEdge as "Game.Simulation.ElectricityFlowEdge");

crate::flags! {
    /// `Game.Simulation.ElectricityFlowEdgeFlags`.
    pub struct ElectricityFlowEdgeFlags: u8 {
        None = 0,
        Forward = 1,
        Backward = 2,
        Bottleneck = 4,
        BeyondBottleneck = 8,
        Disconnected = 16,
        ForwardBackward = 3,
    }
}

fields! {
    /// The component `Game.Simulation.ElectricityNodeConnection`.
    #[non_exhaustive]
    pub struct ElectricityNodeConnection {
        /// `m_ElectricityNode`. It is stored in every version.
        pub electricity_node: wire::Entity,
    }
}
catalogued!(ElectricityNodeConnection as "Game.Simulation.ElectricityNodeConnection");

fields! {
    /// The component `Game.Simulation.ElectricityValveConnection`.
    #[non_exhaustive]
    pub struct ElectricityValveConnection {
        /// `m_ValveNode`. It is stored in every version.
        pub valve_node: wire::Entity,
    }
}
catalogued!(ElectricityValveConnection as "Game.Simulation.ElectricityValveConnection");

fields! {
    /// The component `Game.Simulation.EvacuationRequest`.
    #[non_exhaustive]
    pub struct EvacuationRequest {
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
        /// `m_Priority`. It is stored in every version.
        pub priority: f32,
    }
}
catalogued!(EvacuationRequest as "Game.Simulation.EvacuationRequest");

fields! {
    /// The component `Game.Simulation.FireRescueRequest`.
    #[non_exhaustive]
    pub struct FireRescueRequest {
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
        /// `m_Priority`. It is stored in every version.
        pub priority: f32,
        /// `m_Type`. It is stored since `disasterResponse` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub r#type: simulation::FireRescueRequestType,
        gap gap_9: [u8; 3],
    }
}
catalogued!(FireRescueRequest as "Game.Simulation.FireRescueRequest");

crate::enumeration! {
    /// `Game.Simulation.FireRescueRequestType`.
    pub struct FireRescueRequestType: u8 {
        Fire = 0,
        Disaster = 1,
    }
}

fields! {
    /// The component `Game.Simulation.FloodCounterData`.
    #[non_exhaustive]
    pub struct FloodCounterData {
        /// `m_FloodCounter`. It is stored in every version.
        pub flood_counter: f32,
    }
}
catalogued!(FloodCounterData as "Game.Simulation.FloodCounterData");

fields! {
    /// The component `Game.Simulation.GarbageCollectionRequest`.
    #[non_exhaustive]
    pub struct GarbageCollectionRequest {
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
        /// `m_Priority`. It is stored in every version.
        pub priority: i32,
        /// `m_Flags`. It is stored since `industrialWaste` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: simulation::GarbageCollectionRequestFlags,
        /// `m_DispatchIndex`. It is stored since `requestDispatchIndex` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub dispatch_index: u8,
        gap gap_10: [u8; 2],
    }
}
catalogued!(GarbageCollectionRequest as "Game.Simulation.GarbageCollectionRequest");

crate::flags! {
    /// `Game.Simulation.GarbageCollectionRequestFlags`.
    pub struct GarbageCollectionRequestFlags: u8 {
        IndustrialWaste = 1,
    }
}

fields! {
    /// The component `Game.Simulation.GarbageTransferRequest`.
    #[non_exhaustive]
    pub struct GarbageTransferRequest {
        /// `m_Facility`. It is stored in every version.
        pub facility: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: simulation::GarbageTransferRequestFlags,
        gap gap_6: [u8; 2],
        /// `m_Priority`. It is stored in every version.
        pub priority: f32,
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
    }
}
catalogued!(GarbageTransferRequest as "Game.Simulation.GarbageTransferRequest");

crate::flags! {
    /// `Game.Simulation.GarbageTransferRequestFlags`.
    pub struct GarbageTransferRequestFlags: u16 {
        Deliver = 1,
        Receive = 2,
        RequireTransport = 4,
    }
}

crate::flags! {
    /// `Game.Simulation.GoodsDeliveryFlags`.
    pub struct GoodsDeliveryFlags: u16 {
        BuildingUpkeep = 1,
        CommercialAllowed = 2,
        IndustrialAllowed = 4,
        ImportAllowed = 8,
        ResourceExportTarget = 16,
    }
}

fields! {
    /// The component `Game.Simulation.GoodsDeliveryRequest`.
    ///
    /// Up to 1.3.3f1, m_ResourceNeeder was called m_Target.
    #[non_exhaustive]
    pub struct GoodsDeliveryRequest {
        /// `m_ResourceNeeder`. It is stored in every version.
        pub resource_needer: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: simulation::GoodsDeliveryFlags,
        gap gap_6: [u8; 2],
        /// `m_Resource`. It is stored as `i32` in every version.
        pub resource: economy::Resource,
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
        gap gap_20: [u8; 4],
    }
}
catalogued!(GoodsDeliveryRequest as "Game.Simulation.GoodsDeliveryRequest");

fields! {
    /// The component `Game.Simulation.HealthcareRequest`.
    #[non_exhaustive]
    pub struct HealthcareRequest {
        /// `m_Citizen`. It is stored in every version.
        pub citizen: wire::Entity,
        /// `m_Type`. It is stored in every version.
        pub r#type: simulation::HealthcareRequestType,
        gap gap_5: [u8; 3],
    }
}
catalogued!(HealthcareRequest as "Game.Simulation.HealthcareRequest");

crate::enumeration! {
    /// `Game.Simulation.HealthcareRequestType`.
    pub struct HealthcareRequestType: u8 {
        Ambulance = 0,
        Hearse = 1,
    }
}

fields! {
    /// The component `Game.Simulation.Loan`.
    #[non_exhaustive]
    pub struct Loan {
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
        /// `m_LastModified`. It is stored after `loanLastModified` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub last_modified: u32,
    }
}
catalogued!(Loan as "Game.Simulation.Loan");

fields! {
    /// The component `Game.Simulation.MailTransferRequest`.
    #[non_exhaustive]
    pub struct MailTransferRequest {
        /// `m_Facility`. It is stored in every version.
        pub facility: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: simulation::MailTransferRequestFlags,
        gap gap_6: [u8; 2],
        /// `m_Priority`. It is stored in every version.
        pub priority: f32,
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
    }
}
catalogued!(MailTransferRequest as "Game.Simulation.MailTransferRequest");

crate::flags! {
    /// `Game.Simulation.MailTransferRequestFlags`.
    pub struct MailTransferRequestFlags: u16 {
        Deliver = 1,
        Receive = 2,
        RequireTransport = 4,
        UnsortedMail = 16,
        LocalMail = 32,
        OutgoingMail = 64,
        ReturnUnsortedMail = 256,
        ReturnLocalMail = 512,
        ReturnOutgoingMail = 1024,
    }
}

fields! {
    /// The component `Game.Simulation.MaintenanceConsumer`.
    #[non_exhaustive]
    pub struct MaintenanceConsumer {
        /// `m_Request`. It is stored in every version.
        pub request: wire::Entity,
        /// `m_DispatchIndex`. It is stored since `requestDispatchIndex` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub dispatch_index: u8,
        gap gap_5: [u8; 3],
    }
}
catalogued!(MaintenanceConsumer as "Game.Simulation.MaintenanceConsumer");

fields! {
    /// The component `Game.Simulation.MaintenanceRequest`.
    #[non_exhaustive]
    pub struct MaintenanceRequest {
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
        /// `m_Priority`. It is stored in every version.
        pub priority: i32,
        /// `m_DispatchIndex`. It is stored since `requestDispatchIndex` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub dispatch_index: u8,
        gap gap_9: [u8; 3],
    }
}
catalogued!(MaintenanceRequest as "Game.Simulation.MaintenanceRequest");

crate::flags! {
    /// `Game.Simulation.MaintenanceType`.
    pub struct MaintenanceType: u8 {
        Park = 1,
        Road = 2,
        Snow = 4,
        Vehicle = 8,
        None = 0,
    }
}

fields! {
    /// The component `Game.Simulation.PoliceEmergencyRequest`.
    #[non_exhaustive]
    pub struct PoliceEmergencyRequest {
        /// `m_Site`. It is stored in every version.
        pub site: wire::Entity,
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
        /// `m_Priority`. It is stored in every version.
        pub priority: f32,
        /// `m_Purpose`. It is stored since `policeImprovement3` (by 1.1.11f1). Where nothing gives it a value, it is `3`.
        pub purpose: prefabs::PolicePurpose,
    }
}
catalogued!(PoliceEmergencyRequest as "Game.Simulation.PoliceEmergencyRequest");

fields! {
    /// The component `Game.Simulation.PolicePatrolRequest`.
    #[non_exhaustive]
    pub struct PolicePatrolRequest {
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
        /// `m_Priority`. It is stored in every version.
        pub priority: f32,
        /// `m_DispatchIndex`. It is stored since `requestDispatchIndex` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub dispatch_index: u8,
        gap gap_9: [u8; 3],
    }
}
catalogued!(PolicePatrolRequest as "Game.Simulation.PolicePatrolRequest");

fields! {
    /// The component `Game.Simulation.PostVanRequest`.
    #[non_exhaustive]
    pub struct PostVanRequest {
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
        /// `m_Flags`. It is stored as `u16` in every version.
        pub flags: simulation::PostVanRequestFlags,
        gap gap_5: [u8; 1],
        /// `m_Priority`. It is stored in every version.
        pub priority: u16,
        /// `m_DispatchIndex`. It is stored since `requestDispatchIndex` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub dispatch_index: u8,
        gap gap_9: [u8; 3],
    }
}
catalogued!(PostVanRequest as "Game.Simulation.PostVanRequest");

crate::flags! {
    /// `Game.Simulation.PostVanRequestFlags`.
    pub struct PostVanRequestFlags: u8 {
        Deliver = 1,
        Collect = 2,
        BuildingTarget = 4,
        MailBoxTarget = 8,
    }
}

fields! {
    /// The component `Game.Simulation.PrisonerTransportRequest`.
    #[non_exhaustive]
    pub struct PrisonerTransportRequest {
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
        /// `m_Priority`. It is stored in every version.
        pub priority: i32,
    }
}
catalogued!(PrisonerTransportRequest as "Game.Simulation.PrisonerTransportRequest");

fields! {
    /// The component `Game.Simulation.RandomTrafficRequest`.
    #[non_exhaustive]
    pub struct RandomTrafficRequest {
        /// `m_Target`. It is stored in every version.
        pub target: wire::Entity,
        /// `m_RoadType`. It is stored since `randomTrafficTypes` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub road_type: net::RoadTypes,
        /// `m_TrackType`. It is stored since `randomTrafficTypes` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub track_type: net::TrackTypes,
        /// `m_EnergyTypes`. It is stored since `randomTrafficTypes` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub energy_types: vehicles::EnergyTypes,
        /// `m_SizeClass`. It is stored since `randomTrafficTypes` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub size_class: vehicles::SizeClass,
        /// `m_Flags`. It is stored since `randomTrafficFlags` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: simulation::RandomTrafficRequestFlags,
        gap gap_9: [u8; 3],
    }
}
catalogued!(RandomTrafficRequest as "Game.Simulation.RandomTrafficRequest");

crate::flags! {
    /// `Game.Simulation.RandomTrafficRequestFlags`.
    pub struct RandomTrafficRequestFlags: u8 {
        NoSlowVehicles = 1,
        DeliveryTruck = 2,
        TransportVehicle = 4,
    }
}

fields! {
    /// An element of the buffer `Game.Simulation.ServiceBudgetData`.
    #[non_exhaustive]
    pub struct ServiceBudgetData {
        /// `m_Service`. It is stored in every version.
        pub service: wire::Entity,
        /// `m_Budget`. It is stored in every version.
        pub budget: i32,
    }
}
catalogued!(ServiceBudgetData as "Game.Simulation.ServiceBudgetData");

fields! {
    /// An element of the buffer `Game.Simulation.ServiceDispatch`.
    #[non_exhaustive]
    pub struct ServiceDispatch {
        /// `m_Request`. It is stored in every version.
        pub request: wire::Entity,
    }
}
catalogued!(ServiceDispatch as "Game.Simulation.ServiceDispatch");

fields! {
    /// The component `Game.Simulation.ServiceRequest`.
    #[non_exhaustive]
    pub struct ServiceRequest {
        /// `m_FailCount`. It is stored in every version.
        pub fail_count: u8,
        /// `m_Cooldown`. It is stored in every version.
        pub cooldown: u8,
        /// `m_Flags`. It is stored since `reverseServiceRequests` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: simulation::ServiceRequestFlags,
    }
}
catalogued!(ServiceRequest as "Game.Simulation.ServiceRequest");

crate::flags! {
    /// `Game.Simulation.ServiceRequestFlags`.
    pub struct ServiceRequestFlags: u8 {
        Reversed = 1,
        SkipCooldown = 2,
    }
}

fields! {
    /// The component `Game.Simulation.TaxiRequest`.
    #[non_exhaustive]
    pub struct TaxiRequest {
        /// `m_Seeker`. It is stored in every version.
        pub seeker: wire::Entity,
        /// `m_District1`. It is stored since `taxiServiceDistricts` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub district1: wire::Entity,
        /// `m_District2`. It is stored since `taxiServiceDistricts` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub district2: wire::Entity,
        /// `m_Priority`. It is stored in every version.
        pub priority: i32,
        /// `m_Type`. It is stored since `taxiDispatchCenter` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub r#type: simulation::TaxiRequestType,
        gap gap_17: [u8; 3],
    }
}
catalogued!(TaxiRequest as "Game.Simulation.TaxiRequest");

crate::enumeration! {
    /// `Game.Simulation.TaxiRequestType`.
    pub struct TaxiRequestType: u8 {
        Stand = 0,
        Customer = 1,
        Outside = 2,
        None = 255,
    }
}

fields! {
    /// The component `Game.Simulation.TransportVehicleRequest`.
    #[non_exhaustive]
    pub struct TransportVehicleRequest {
        /// `m_Route`. It is stored in every version.
        pub route: wire::Entity,
        /// `m_Priority`. It is stored in every version.
        pub priority: f32,
    }
}
catalogued!(TransportVehicleRequest as "Game.Simulation.TransportVehicleRequest");

fields! {
    /// The shared component `Game.Simulation.UpdateFrame`.
    #[non_exhaustive]
    pub struct UpdateFrame {
        /// `m_Index`. It is stored in every version.
        pub index: u32,
    }
}
catalogued!(UpdateFrame as "Game.Simulation.UpdateFrame");

fields! {
    /// The component `Game.Simulation.WaterPipeBuildingConnection`.
    #[non_exhaustive]
    pub struct WaterPipeBuildingConnection {
        /// `m_ProducerEdge`. It is stored in every version.
        pub producer_edge: wire::Entity,
        /// `m_ConsumerEdge`. It is stored in every version.
        pub consumer_edge: wire::Entity,
    }
}
catalogued!(WaterPipeBuildingConnection as "Game.Simulation.WaterPipeBuildingConnection");

fields! {
    /// The component `Game.Simulation.WaterPipeEdge`.
    #[non_exhaustive]
    pub struct WaterPipeEdge {
        /// `m_Start`. It is stored in every version.
        pub start: wire::Entity,
        /// `m_End`. It is stored in every version.
        pub end: wire::Entity,
        /// `m_FreshFlow`. It is stored in every version.
        pub fresh_flow: i32,
        /// `m_FreshPollution`. It is stored since `waterPipePollution` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub fresh_pollution: f32,
        /// `m_SewageFlow`. It is stored in every version.
        pub sewage_flow: i32,
        /// `m_FreshCapacity`. It is stored in every version.
        pub fresh_capacity: i32,
        /// `m_SewageCapacity`. It is stored in every version.
        pub sewage_capacity: i32,
        /// `m_Flags`. It is stored since `waterPipeFlags` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: simulation::WaterPipeEdgeFlags,
        gap gap_29: [u8; 3],
    }
}
catalogued!(WaterPipeEdge as "Game.Simulation.WaterPipeEdge");

crate::flags! {
    /// `Game.Simulation.WaterPipeEdgeFlags`.
    pub struct WaterPipeEdgeFlags: u8 {
        None = 0,
        WaterShortage = 1,
        SewageBackup = 2,
        WaterDisconnected = 4,
        SewageDisconnected = 8,
    }
}

fields! {
    /// The component `Game.Simulation.WaterPipeNode`.
    #[non_exhaustive]
    pub struct WaterPipeNode {
        /// `m_FreshPollution`. It is stored in every version.
        pub fresh_pollution: f32,
    }
}
catalogued!(WaterPipeNode as "Game.Simulation.WaterPipeNode");

fields! {
    /// The component `Game.Simulation.WaterPipeNodeConnection`.
    #[non_exhaustive]
    pub struct WaterPipeNodeConnection {
        /// `m_WaterPipeNode`. It is stored in every version.
        pub water_pipe_node: wire::Entity,
    }
}
catalogued!(WaterPipeNodeConnection as "Game.Simulation.WaterPipeNodeConnection");

fields! {
    /// The component `Game.Simulation.WaterPipeValveConnection`.
    #[non_exhaustive]
    pub struct WaterPipeValveConnection {
        /// `m_ValveNode`. It is stored in every version.
        pub valve_node: wire::Entity,
    }
}
catalogued!(WaterPipeValveConnection as "Game.Simulation.WaterPipeValveConnection");

fields! {
    /// The component `Game.Simulation.WaterSourceData`.
    ///
    /// Up to 1.3.3f1, m_Height was called m_Amount. By one source, later builds spell m_id and m_modifier
    /// as m_Id and m_Modifier. The keys of a record stay as they are.
    #[non_exhaustive]
    pub struct WaterSourceData {
        /// `m_ConstantDepth`. It is stored in every version.
        pub constant_depth: i32,
        /// `m_Height`. It is stored in every version.
        pub height: f32,
        /// `m_Radius`. It is stored in every version.
        pub radius: f32,
        /// `m_Multiplier`. It is stored in every version.
        pub multiplier: f32,
        /// `m_Polluted`. It is stored since `waterPollution` (by 1.1.11f1) and without the tag `NewWaterSources`. It is stored with the tag `NewWaterSources`. Where nothing gives it a value, it is `0.0`.
        pub polluted: f32,
        /// `m_id`. It is stored with the tag `NewWaterSources`. Where nothing gives it a value, it is `-1`.
        pub id: i32,
    }
}
catalogued!(WaterSourceData as "Game.Simulation.WaterSourceData");
