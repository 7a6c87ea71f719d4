// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// An element of the buffer `Game.Net.AggregateElement`.
    #[non_exhaustive]
    pub struct AggregateElement {
        /// `m_Edge`. It is stored in every version.
        pub edge: wire::Entity,
    }
}
catalogued!(AggregateElement as "Game.Net.AggregateElement");

fields! {
    /// The component `Game.Net.AreaLane`.
    #[non_exhaustive]
    pub struct AreaLane {
        /// `m_Nodes`. It is stored in every version.
        pub nodes: [i32; 4],
    }
}
catalogued!(AreaLane as "Game.Net.AreaLane");

fields! {
    /// The component `Game.Net.Bottleneck`.
    #[non_exhaustive]
    pub struct Bottleneck {
        /// `m_Position`. It is stored in every version.
        pub position: u8,
        /// `m_MinPos`. It is stored since `trafficBottleneckPosition` (by 1.1.11f1). It loads as `m_Position` before `trafficBottleneckPosition` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub min_pos: u8,
        /// `m_MaxPos`. It is stored since `trafficBottleneckPosition` (by 1.1.11f1). It loads as `m_Position` before `trafficBottleneckPosition` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub max_pos: u8,
        /// `m_Timer`. It is stored in every version.
        pub timer: u8,
    }
}
catalogued!(Bottleneck as "Game.Net.Bottleneck");

fields! {
    /// The component `Game.Net.BuildOrder`.
    #[non_exhaustive]
    pub struct BuildOrder {
        /// `m_Start`. It is stored in every version.
        pub start: u32,
        /// `m_End`. It is stored in every version.
        pub end: u32,
    }
}
catalogued!(BuildOrder as "Game.Net.BuildOrder");

fields! {
    /// The component `Game.Net.CarLane`.
    ///
    /// Before roadSideConnectionImprovements, SideConnection loads as a copy of Unsafe.
    #[non_exhaustive]
    pub struct CarLane {
        /// `m_AccessRestriction`. It is stored since `pathfindAccessRestriction` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub access_restriction: wire::Entity,
        /// `m_Flags`. It is stored in every version. It is repaired by `side_connection_if_unsafe` before `roadSideConnectionImprovements` (by 1.1.11f1).
        pub flags: net::CarLaneFlags,
        /// `m_DefaultSpeedLimit`. It is stored in every version.
        pub default_speed_limit: f32,
        /// `m_SpeedLimit`. It is stored since `modifiedSpeedLimit` (by 1.1.11f1). It loads as `m_DefaultSpeedLimit` before `modifiedSpeedLimit` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub speed_limit: f32,
        /// `m_Curviness`. It is stored in every version.
        pub curviness: f32,
        /// `m_CarriagewayGroup`. It is stored in every version.
        pub carriageway_group: u16,
        /// `m_BlockageStart`. It is stored since `carLaneBlockage` (by 1.1.11f1). Where nothing gives it a value, it is `255`.
        pub blockage_start: u8,
        /// `m_BlockageEnd`. It is stored since `carLaneBlockage` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub blockage_end: u8,
        /// `m_CautionStart`. It is stored since `trafficImprovements` (by 1.1.11f1). Where nothing gives it a value, it is `255`.
        pub caution_start: u8,
        /// `m_CautionEnd`. It is stored since `trafficImprovements` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub caution_end: u8,
        /// `m_FlowOffset`. It is stored since `pathfindImprovement` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flow_offset: u8,
        gap gap_27: [u8; 1],
    }
}
catalogued!(CarLane as "Game.Net.CarLane");

crate::flags! {
    /// `Game.Net.CarLaneFlags`.
    pub struct CarLaneFlags: u32 {
        Unsafe = 1,
        UTurnLeft = 2,
        Invert = 4,
        SideConnection = 8,
        TurnLeft = 16,
        TurnRight = 32,
        LevelCrossing = 64,
        Twoway = 128,
        IsSecured = 256,
        Runway = 512,
        Yield = 1024,
        Stop = 2048,
        SecondaryStart = 4096,
        SecondaryEnd = 8192,
        ForbidBicycles = 16384,
        PublicOnly = 32768,
        Highway = 65536,
        UTurnRight = 131072,
        GentleTurnLeft = 262144,
        GentleTurnRight = 524288,
        Forward = 1048576,
        Approach = 2097152,
        Roundabout = 4194304,
        RightLimit = 8388608,
        LeftLimit = 16777216,
        ForbidPassing = 33554432,
        RightOfWay = 67108864,
        TrafficLights = 134217728,
        ParkingLeft = 268435456,
        ParkingRight = 536870912,
        Forbidden = 1073741824,
        AllowEnter = 2147483648,
    }
}

fields! {
    /// An element of the buffer `Game.Net.ConnectedNode`.
    #[non_exhaustive]
    pub struct ConnectedNode {
        /// `m_Node`. It is stored in every version.
        pub node: wire::Entity,
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: f32,
    }
}
catalogued!(ConnectedNode as "Game.Net.ConnectedNode");

fields! {
    /// The component `Game.Net.ConnectionLane`.
    #[non_exhaustive]
    pub struct ConnectionLane {
        /// `m_AccessRestriction`. It is stored since `pathfindAccessRestriction` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub access_restriction: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: net::ConnectionLaneFlags,
        /// `m_TrackTypes`. It is stored in every version.
        pub track_types: net::TrackTypes,
        /// `m_RoadTypes`. It is stored since `shipLanes` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub road_types: net::RoadTypes,
        gap gap_10: [u8; 2],
    }
}
catalogued!(ConnectionLane as "Game.Net.ConnectionLane");

crate::flags! {
    /// `Game.Net.ConnectionLaneFlags`.
    pub struct ConnectionLaneFlags: i32 {
        Start = 1,
        Distance = 2,
        Outside = 4,
        SecondaryStart = 8,
        SecondaryEnd = 16,
        Road = 32,
        Track = 64,
        Pedestrian = 128,
        Parking = 256,
        AllowMiddle = 512,
        AllowCargo = 1024,
        Airway = 2048,
        Inside = 4096,
        Area = 8192,
        Disabled = 16384,
        AllowEnter = 32768,
        AllowExit = 65536,
        NoRestriction = 131072,
    }
}

crate::enumeration! {
    /// `Game.Net.CoverageService`.
    pub struct CoverageService: u8 {
        Healthcare = 0,
        FireRescue = 1,
        Police = 2,
        Park = 3,
        PostService = 4,
        Education = 5,
        EmergencyShelter = 6,
        Welfare = 7,
        Count = 8,
    }
}

fields! {
    /// The shared component `Game.Net.CoverageServiceType`.
    #[non_exhaustive]
    pub struct CoverageServiceType {
        /// `m_Service`. It is stored in every version.
        pub service: net::CoverageService,
    }
}
catalogued!(CoverageServiceType as "Game.Net.CoverageServiceType");

fields! {
    /// The component `Game.Net.Curve`.
    ///
    /// The game works out m_Length on load, and never stores it.
    #[non_exhaustive]
    pub struct Curve {
        /// `m_Bezier`. It is stored in every version.
        pub bezier: [[f32; 3]; 4],
    }
}
catalogued!(Curve as "Game.Net.Curve");

fields! {
    /// An element of the buffer `Game.Net.CutRange`.
    #[non_exhaustive]
    pub struct CutRange {
        /// `m_CurveDelta`. It is stored in every version.
        pub curve_delta: plain::Bounds1,
    }
}
catalogued!(CutRange as "Game.Net.CutRange");

fields! {
    /// The component `Game.Net.Density`.
    #[non_exhaustive]
    pub struct Density {
        /// `m_Density`. It is stored in every version.
        pub density: f32,
    }
}
catalogued!(Density as "Game.Net.Density");

fields! {
    /// The component `Game.Net.Edge`.
    #[non_exhaustive]
    pub struct Edge {
        /// `m_Start`. It is stored in every version.
        pub start: wire::Entity,
        /// `m_End`. It is stored in every version.
        pub end: wire::Entity,
    }
}
catalogued!(Edge as "Game.Net.Edge");

fields! {
    /// The component `Game.Net.EdgeLane`.
    ///
    /// Codes 1 to 6 stand for (0, 0.5), (0.5, 1), (0, 1), (1, 0.5), (0.5, 0) and (1, 0). Any other pair is written
    /// after the code 0.
    #[non_exhaustive]
    pub struct EdgeLane {
        /// `m_EdgeDelta`. It is stored before `saveOptimizations` (by 1.1.11f1). It is stored since `saveOptimizations` (by 1.1.11f1) and if `code outside 1 to 6`. It is converted by `common_delta` since `saveOptimizations` (by 1.1.11f1). Where nothing gives it a value, it is `[0.0,0.0]`.
        pub edge_delta: [f32; 2],
    }
}
catalogued!(EdgeLane as "Game.Net.EdgeLane");

fields! {
    /// The component `Game.Net.Elevation`.
    #[non_exhaustive]
    pub struct Elevation {
        /// `m_Elevation`. It is stored in every version.
        pub elevation: [f32; 2],
    }
}
catalogued!(Elevation as "Game.Net.Elevation");

fields! {
    /// The component `Game.Net.Fixed`.
    #[non_exhaustive]
    pub struct Fixed {
        /// `m_Index`. It is stored in every version.
        pub index: i32,
    }
}
catalogued!(Fixed as "Game.Net.Fixed");

crate::flags! {
    /// `Game.Net.FlowDirection`.
    pub struct FlowDirection: u8 {
        None = 0,
        Forward = 1,
        Backward = 2,
        Both = 3,
    }
}

fields! {
    /// The component `Game.Net.GarageLane`.
    #[non_exhaustive]
    pub struct GarageLane {
        /// `m_ParkingFee`. It is stored in every version.
        pub parking_fee: u16,
        /// `m_ComfortFactor`. It is stored in every version.
        pub comfort_factor: u16,
        /// `m_VehicleCount`. It is stored in every version.
        pub vehicle_count: u16,
        /// `m_VehicleCapacity`. It is stored in every version.
        pub vehicle_capacity: u16,
    }
}
catalogued!(GarageLane as "Game.Net.GarageLane");

crate::flags! {
    /// `Game.Net.GeometryFlags`.
    pub struct GeometryFlags: i32 {
        StraightEdges = 1,
        StrictNodes = 2,
        SnapCellSize = 4,
        SupportRoundabout = 8,
        LoweredIsTunnel = 16,
        RaisedIsElevated = 32,
        NoEdgeConnection = 64,
        SnapToNetAreas = 128,
        StraightEnds = 256,
        RequireElevated = 512,
        SymmetricalEdges = 1024,
        BlockZone = 2048,
        Directional = 4096,
        SmoothSlopes = 8192,
        SmoothElevation = 16384,
        FlipTrafficHandedness = 32768,
        Asymmetric = 65536,
        FlattenTerrain = 131072,
        ClipTerrain = 262144,
        Marker = 524288,
        MiddlePillars = 1048576,
        StandingNodes = 2097152,
        ExclusiveGround = 4194304,
        NoCurveSplit = 8388608,
        SubOwner = 16777216,
        OnWater = 33554432,
        IsLefthanded = 67108864,
        InvertCompositionHandedness = 134217728,
        FlipCompositionHandedness = 268435456,
        ElevatedIsRaised = 536870912,
    }
}

fields! {
    /// The component `Game.Net.HangingLane`.
    #[non_exhaustive]
    pub struct HangingLane {
        /// `m_Distances`. It is stored in every version.
        pub distances: [f32; 2],
    }
}
catalogued!(HangingLane as "Game.Net.HangingLane");

fields! {
    /// The component `Game.Net.LandValue`.
    #[non_exhaustive]
    pub struct LandValue {
        /// `m_LandValue`. It is stored in every version.
        pub land_value: f32,
        /// `m_Weight`. It is stored in every version.
        pub weight: f32,
    }
}
catalogued!(LandValue as "Game.Net.LandValue");

fields! {
    /// The component `Game.Net.Lane`.
    #[non_exhaustive]
    pub struct Lane {
        /// `m_StartNode`. It is stored in every version.
        pub start_node: pathfind::PathNode,
        /// `m_MiddleNode`. It is stored in every version.
        pub middle_node: pathfind::PathNode,
        /// `m_EndNode`. It is stored in every version.
        pub end_node: pathfind::PathNode,
    }
}
catalogued!(Lane as "Game.Net.Lane");

fields! {
    /// The component `Game.Net.LaneCondition`.
    #[non_exhaustive]
    pub struct LaneCondition {
        /// `m_Wear`. It is stored in every version.
        pub wear: f32,
    }
}
catalogued!(LaneCondition as "Game.Net.LaneCondition");

fields! {
    /// The component `Game.Net.LaneConnection`.
    #[non_exhaustive]
    pub struct LaneConnection {
        /// `m_StartLane`. It is stored in every version.
        pub start_lane: wire::Entity,
        /// `m_EndLane`. It is stored in every version.
        pub end_lane: wire::Entity,
        /// `m_StartPosition`. It is stored in every version.
        pub start_position: f32,
        /// `m_EndPosition`. It is stored in every version.
        pub end_position: f32,
    }
}
catalogued!(LaneConnection as "Game.Net.LaneConnection");

fields! {
    /// The component `Game.Net.LaneFlow`.
    ///
    /// Before trafficFlowFixes, m_Distance is in hundredths, m_Duration holds the speed less 1, and m_Next has an
    /// older form too.
    #[non_exhaustive]
    pub struct LaneFlow {
        /// `m_Duration`. It is stored in every version. It is converted by `flow_from_speed` before `trafficFlowFixes` (by 1.1.11f1).
        pub duration: [f32; 4],
        /// `m_Distance`. It is stored in every version. It is converted by `flow_from_speed` before `trafficFlowFixes` (by 1.1.11f1).
        pub distance: [f32; 4],
        /// `m_Next`. It is stored in every version. It is converted by `next_flow` before `trafficFlowFixes` (by 1.1.11f1).
        pub next: [f32; 2],
    }
}
catalogued!(LaneFlow as "Game.Net.LaneFlow");

fields! {
    /// The component `Game.Net.LaneReservation`.
    #[non_exhaustive]
    pub struct LaneReservation {
        /// `m_Blocker`. It is stored since `stuckTrainFix` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub blocker: wire::Entity,
        /// `m_Next`. It is stored in every version.
        pub next: plain::ReservationData,
        /// `m_Prev`. It is stored in every version.
        pub prev: plain::ReservationData,
    }
}
catalogued!(LaneReservation as "Game.Net.LaneReservation");

fields! {
    /// The component `Game.Net.LaneSignal`.
    #[non_exhaustive]
    pub struct LaneSignal {
        /// `m_Petitioner`. It is stored since `trafficImprovements` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub petitioner: wire::Entity,
        /// `m_Blocker`. It is stored since `trafficImprovements` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub blocker: wire::Entity,
        /// `m_GroupMask`. It is stored in every version.
        pub group_mask: u16,
        /// `m_Priority`. It is stored in every version.
        pub priority: i8,
        /// `m_Default`. It is stored since `levelCrossing` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub default: i8,
        /// `m_Signal`. It is stored in every version.
        pub signal: net::LaneSignalType,
        /// `m_Flags`. It is stored since `trafficFlowFixes` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: net::LaneSignalFlags,
        gap gap_14: [u8; 2],
    }
}
catalogued!(LaneSignal as "Game.Net.LaneSignal");

crate::enumeration! {
    /// `Game.Net.LaneSignalFlags`.
    pub struct LaneSignalFlags: u8 {
        CanExtend = 1,
        Physical = 2,
    }
}

crate::enumeration! {
    /// `Game.Net.LaneSignalType`.
    pub struct LaneSignalType: u8 {
        None = 0,
        Stop = 1,
        SafeStop = 2,
        Yield = 3,
        Go = 4,
    }
}

crate::flags! {
    /// `Game.Net.Layer`.
    pub struct Layer: u32 {
        Road = 1,
        PowerlineLow = 2,
        PowerlineHigh = 4,
        WaterPipe = 8,
        SewagePipe = 16,
        StormwaterPipe = 32,
        TrainTrack = 64,
        Pathway = 128,
        Waterway = 256,
        Taxiway = 512,
        TramTrack = 1024,
        SubwayTrack = 2048,
        Fence = 4096,
        MarkerPathway = 8192,
        MarkerTaxiway = 16384,
        PublicTransportRoad = 32768,
        LaneEditor = 65536,
        ResourceLine = 131072,
        None = 0,
        All = 4294967295,
    }
}

fields! {
    /// The component `Game.Net.MasterLane`.
    #[non_exhaustive]
    pub struct MasterLane {
        /// `m_Group`. It is stored in every version.
        pub group: u32,
    }
}
catalogued!(MasterLane as "Game.Net.MasterLane");

crate::flags! {
    /// `Game.Net.MasterLaneFlags`.
    pub struct MasterLaneFlags: i32 {
        HasBikeOnlyLane = 1,
    }
}

fields! {
    /// The component `Game.Net.NetCondition`.
    #[non_exhaustive]
    pub struct NetCondition {
        /// `m_Wear`. It is stored in every version.
        pub wear: [f32; 2],
    }
}
catalogued!(NetCondition as "Game.Net.NetCondition");

fields! {
    /// The component `Game.Net.Node`.
    #[non_exhaustive]
    pub struct Node {
        /// `m_Position`. It is stored in every version.
        pub position: [f32; 3],
        /// `m_Rotation`. It is stored in every version.
        pub rotation: [f32; 4],
    }
}
catalogued!(Node as "Game.Net.Node");

fields! {
    /// The component `Game.Net.NodeLane`.
    ///
    /// An offset whose flag is clear is not stored. The old layout loads with no flag set.
    #[non_exhaustive]
    pub struct NodeLane {
        /// `m_WidthOffset`. It is stored before `saveOptimizations` (by 1.1.11f1). `m_WidthOffset[0]` is stored since `saveOptimizations` (by 1.1.11f1) and if `m_Flags & 1 == 1`. `m_WidthOffset[1]` is stored since `saveOptimizations` (by 1.1.11f1) and if `m_Flags & 2 == 2`. Where nothing gives it a value, it is `[0.0,0.0]`.
        pub width_offset: [f32; 2],
        /// `m_Flags`. It is stored since `saveOptimizations` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: net::NodeLaneFlags,
        gap gap_9: [u8; 3],
    }
}
catalogued!(NodeLane as "Game.Net.NodeLane");

crate::flags! {
    /// `Game.Net.NodeLaneFlags`.
    pub struct NodeLaneFlags: u8 {
        StartWidthOffset = 1,
        EndWidthOffset = 2,
        StartBicycleOnly = 4,
        EndBicycleOnly = 8,
    }
}

fields! {
    /// The component `Game.Net.OutsideConnection`.
    #[non_exhaustive]
    pub struct OutsideConnection {
        /// `m_Delay`. It is stored in every version.
        pub delay: f32,
    }
}
catalogued!(OutsideConnection as "Game.Net.OutsideConnection");

fields! {
    /// The component `Game.Net.ParkingLane`.
    ///
    /// Up to 1.3.3f1, m_AdditionalStartNode was called m_SecondaryStartNode, and the flag 8 SecondaryStart.
    #[non_exhaustive]
    pub struct ParkingLane {
        /// `m_AccessRestriction`. It is stored since `pathfindAccessRestriction` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub access_restriction: wire::Entity,
        gap gap_4: [u8; 4],
        /// `m_AdditionalStartNode`. It is stored since `parkingLaneImprovement` (by 1.1.11f1). Where nothing gives it a value, it is `{"m_SearchKey":0}`.
        pub additional_start_node: pathfind::PathNode,
        /// `m_Flags`. It is stored in every version.
        pub flags: net::ParkingLaneFlags,
        /// `m_FreeSpace`. It is stored in every version.
        pub free_space: f32,
        /// `m_ParkingFee`. It is stored since `parkingLaneImprovement2` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub parking_fee: u16,
        /// `m_ComfortFactor`. It is stored since `parkingLaneImprovement2` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub comfort_factor: u16,
        /// `m_TaxiAvailability`. It is stored since `taxiDispatchCenter` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub taxi_availability: u16,
        /// `m_TaxiFee`. It is stored since `taxiFee` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub taxi_fee: u16,
    }
}
catalogued!(ParkingLane as "Game.Net.ParkingLane");

crate::flags! {
    /// `Game.Net.ParkingLaneFlags`.
    pub struct ParkingLaneFlags: i32 {
        Invert = 1,
        StartingLane = 2,
        EndingLane = 4,
        AdditionalStart = 8,
        ParkingInverted = 16,
        LeftSide = 32,
        RightSide = 64,
        TaxiAvailabilityUpdated = 128,
        TaxiAvailabilityChanged = 256,
        VirtualLane = 512,
        FindConnections = 1024,
        ParkingLeft = 2048,
        ParkingRight = 4096,
        ParkingDisabled = 8192,
        AllowEnter = 16384,
        AllowExit = 32768,
        SpecialVehicles = 65536,
        SecondaryStart = 131072,
    }
}

fields! {
    /// The component `Game.Net.PedestrianLane`.
    #[non_exhaustive]
    pub struct PedestrianLane {
        /// `m_AccessRestriction`. It is stored since `pathfindAccessRestriction` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub access_restriction: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: net::PedestrianLaneFlags,
    }
}
catalogued!(PedestrianLane as "Game.Net.PedestrianLane");

crate::flags! {
    /// `Game.Net.PedestrianLaneFlags`.
    pub struct PedestrianLaneFlags: i32 {
        Unsafe = 1,
        Crosswalk = 2,
        AllowMiddle = 4,
        AllowEnter = 8,
        SideConnection = 16,
        ForbidTransitTraffic = 32,
        OnWater = 64,
        AllowExit = 128,
        AllowBicycle = 256,
    }
}

crate::flags! {
    /// `Game.Net.PlacementFlags`.
    pub struct PlacementFlags: i32 {
        None = 0,
        OnGround = 1,
        Floating = 2,
        IsUpgrade = 4,
        UpgradeOnly = 8,
        AllowParallel = 16,
        NodeUpgrade = 32,
        FlowLeft = 64,
        FlowRight = 128,
        UndergroundUpgrade = 256,
        LinkAuxOffsets = 512,
        ShoreLine = 1024,
    }
}

fields! {
    /// The component `Game.Net.Pollution`.
    ///
    /// Before netPollutionAccumulation, m_Accumulation loads as twice m_Pollution.
    #[non_exhaustive]
    pub struct Pollution {
        /// `m_Pollution`. It is stored in every version. It is converted by `doubled` before `netPollutionAccumulation` (by 1.1.11f1).
        pub pollution: [f32; 2],
        /// `m_Accumulation`. It is stored since `netPollutionAccumulation` (by 1.1.11f1). It is converted by `doubled` before `netPollutionAccumulation` (by 1.1.11f1). Where nothing gives it a value, it is `[0.0,0.0]`.
        pub accumulation: [f32; 2],
    }
}
catalogued!(Pollution as "Game.Net.Pollution");

fields! {
    /// An element of the buffer `Game.Net.ResourceAvailability`.
    #[non_exhaustive]
    pub struct ResourceAvailability {
        /// `m_Availability`. It is stored in every version.
        pub availability: [f32; 2],
    }
}
catalogued!(ResourceAvailability as "Game.Net.ResourceAvailability");

fields! {
    /// The component `Game.Net.ResourceConnection`.
    #[non_exhaustive]
    pub struct ResourceConnection {
        /// `m_Flow`. It is stored in every version.
        pub flow: [i32; 2],
    }
}
catalogued!(ResourceConnection as "Game.Net.ResourceConnection");

fields! {
    /// The component `Game.Net.Road`.
    ///
    /// Before trafficFlowFixes, the distance is in hundredths and the duration holds the speed less 1. Before
    /// netInfoviewImprovements, each direction gets half.
    #[non_exhaustive]
    pub struct Road {
        /// `m_TrafficFlowDuration0`. It is stored in every version. It is converted by `flow_from_speed` before `trafficFlowFixes` (by 1.1.11f1). It is converted by `halves` before `netInfoviewImprovements` (by 1.1.11f1).
        pub traffic_flow_duration0: [f32; 4],
        /// `m_TrafficFlowDuration1`. It is stored since `netInfoviewImprovements` (by 1.1.11f1). It is converted by `halves` before `netInfoviewImprovements` (by 1.1.11f1). Where nothing gives it a value, it is `[0.0,0.0,0.0,0.0]`.
        pub traffic_flow_duration1: [f32; 4],
        /// `m_TrafficFlowDistance0`. It is stored in every version. It is converted by `flow_from_speed` before `trafficFlowFixes` (by 1.1.11f1). It is converted by `halves` before `netInfoviewImprovements` (by 1.1.11f1).
        pub traffic_flow_distance0: [f32; 4],
        /// `m_TrafficFlowDistance1`. It is stored since `netInfoviewImprovements` (by 1.1.11f1). It is converted by `halves` before `netInfoviewImprovements` (by 1.1.11f1). Where nothing gives it a value, it is `[0.0,0.0,0.0,0.0]`.
        pub traffic_flow_distance1: [f32; 4],
        /// `m_Flags`. It is stored since `roadFlags` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: net::RoadFlags,
        gap gap_65: [u8; 3],
    }
}
catalogued!(Road as "Game.Net.Road");

crate::flags! {
    /// `Game.Net.RoadFlags`.
    pub struct RoadFlags: u8 {
        StartHalfAligned = 1,
        EndHalfAligned = 2,
        IsLit = 4,
        AlwaysLit = 8,
        LightsOff = 16,
    }
}

crate::flags! {
    /// `Game.Net.RoadTypes`.
    pub struct RoadTypes: u8 {
        None = 0,
        Car = 1,
        Watercraft = 2,
        Helicopter = 4,
        Airplane = 8,
        Bicycle = 16,
    }
}

fields! {
    /// The component `Game.Net.SecondaryFlow`.
    #[non_exhaustive]
    pub struct SecondaryFlow {
        /// `m_Duration`. It is stored in every version.
        pub duration: [f32; 4],
        /// `m_Distance`. It is stored in every version.
        pub distance: [f32; 4],
        /// `m_Next`. It is stored in every version.
        pub next: [f32; 2],
    }
}
catalogued!(SecondaryFlow as "Game.Net.SecondaryFlow");

fields! {
    /// An element of the buffer `Game.Net.ServiceCoverage`.
    #[non_exhaustive]
    pub struct ServiceCoverage {
        /// `m_Coverage`. It is stored in every version.
        pub coverage: [f32; 2],
    }
}
catalogued!(ServiceCoverage as "Game.Net.ServiceCoverage");

fields! {
    /// The component `Game.Net.SlaveLane`.
    #[non_exhaustive]
    pub struct SlaveLane {
        /// `m_Flags`. It is stored in every version.
        pub flags: net::SlaveLaneFlags,
        /// `m_Group`. It is stored in every version.
        pub group: u32,
        /// `m_SubIndex`. It is stored since `laneCountOverflowFix` (by 1.1.11f1). It is stored as `u8` before `laneCountOverflowFix` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub sub_index: u16,
        gap gap_10: [u8; 2],
    }
}
catalogued!(SlaveLane as "Game.Net.SlaveLane");

crate::flags! {
    /// `Game.Net.SlaveLaneFlags`.
    pub struct SlaveLaneFlags: i32 {
        AllowChange = 1,
        StartingLane = 2,
        EndingLane = 4,
        MultipleLanes = 8,
        MergingLane = 16,
        OpenStartLeft = 32,
        OpenStartRight = 64,
        OpenEndLeft = 128,
        OpenEndRight = 256,
        SplitLeft = 512,
        SplitRight = 1024,
        MiddleStart = 2048,
        MiddleEnd = 4096,
        MergeLeft = 8192,
        MergeRight = 16384,
    }
}

fields! {
    /// An element of the buffer `Game.Net.SubReplacement`.
    #[non_exhaustive]
    pub struct SubReplacement {
        /// `m_Prefab`. It is stored in every version.
        pub prefab: wire::Entity,
        /// `m_Type`. It is stored in every version.
        pub r#type: net::SubReplacementType,
        /// `m_Side`. It is stored in every version.
        pub side: net::SubReplacementSide,
        /// `m_AgeMask`. It is stored in every version.
        pub age_mask: tools::AgeMask,
        gap gap_7: [u8; 1],
    }
}
catalogued!(SubReplacement as "Game.Net.SubReplacement");

crate::enumeration! {
    /// `Game.Net.SubReplacementSide`.
    pub struct SubReplacementSide: i8 {
        Left = -1,
        Middle = 0,
        Right = 1,
    }
}

crate::enumeration! {
    /// `Game.Net.SubReplacementType`.
    pub struct SubReplacementType: u8 {
        None = 0,
        Tree = 1,
    }
}

fields! {
    /// The component `Game.Net.TrackLane`.
    #[non_exhaustive]
    pub struct TrackLane {
        /// `m_AccessRestriction`. It is stored since `pathfindRestrictions` (by 1.1.11f1). Where nothing gives it a value, it is `null`.
        pub access_restriction: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: net::TrackLaneFlags,
        /// `m_SpeedLimit`. It is stored in every version.
        pub speed_limit: f32,
        /// `m_Curviness`. It is stored in every version.
        pub curviness: f32,
    }
}
catalogued!(TrackLane as "Game.Net.TrackLane");

crate::flags! {
    /// `Game.Net.TrackLaneFlags`.
    pub struct TrackLaneFlags: i32 {
        Invert = 1,
        Twoway = 2,
        Switch = 4,
        DiamondCrossing = 8,
        Exclusive = 16,
        LevelCrossing = 32,
        AllowMiddle = 64,
        CrossingTraffic = 128,
        MergingTraffic = 256,
        StartingLane = 512,
        EndingLane = 1024,
        Station = 2048,
        TurnLeft = 4096,
        TurnRight = 8192,
        DoubleSwitch = 16384,
    }
}

crate::flags! {
    /// `Game.Net.TrackTypes`.
    pub struct TrackTypes: u8 {
        None = 0,
        Train = 1,
        Tram = 2,
        Subway = 4,
    }
}

crate::flags! {
    /// `Game.Net.TrafficLightFlags`.
    pub struct TrafficLightFlags: u8 {
        LevelCrossing = 1,
        MoveableBridge = 2,
        IsSubNode = 4,
    }
}

crate::enumeration! {
    /// `Game.Net.TrafficLightState`.
    pub struct TrafficLightState: u8 {
        None = 0,
        Beginning = 1,
        Ongoing = 2,
        Ending = 3,
        Changing = 4,
        Extending = 5,
        Extended = 6,
    }
}

fields! {
    /// The component `Game.Net.TrafficLights`.
    #[non_exhaustive]
    pub struct TrafficLights {
        /// `m_State`. It is stored in every version.
        pub state: net::TrafficLightState,
        /// `m_Flags`. It is stored in every version.
        pub flags: net::TrafficLightFlags,
        /// `m_SignalGroupCount`. It is stored in every version.
        pub signal_group_count: u8,
        /// `m_CurrentSignalGroup`. It is stored in every version.
        pub current_signal_group: u8,
        /// `m_NextSignalGroup`. It is stored since `nextLaneSignal` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub next_signal_group: u8,
        /// `m_Timer`. It is stored in every version.
        pub timer: u8,
    }
}
catalogued!(TrafficLights as "Game.Net.TrafficLights");

fields! {
    /// The component `Game.Net.Upgraded`.
    #[non_exhaustive]
    pub struct Upgraded {
        /// `m_Flags`. It is stored in every version.
        pub flags: prefabs::CompositionFlags,
    }
}
catalogued!(Upgraded as "Game.Net.Upgraded");

fields! {
    /// The component `Game.Net.UtilityLane`.
    #[non_exhaustive]
    pub struct UtilityLane {
        /// `m_Flags`. It is stored in every version.
        pub flags: net::UtilityLaneFlags,
    }
}
catalogued!(UtilityLane as "Game.Net.UtilityLane");

crate::flags! {
    /// `Game.Net.UtilityLaneFlags`.
    pub struct UtilityLaneFlags: i32 {
        SecondaryStartAnchor = 1,
        SecondaryEndAnchor = 2,
        PipelineConnection = 4,
        CutForTraffic = 8,
        VerticalConnection = 16,
    }
}

crate::flags! {
    /// `Game.Net.UtilityTypes`.
    pub struct UtilityTypes: u8 {
        None = 0,
        WaterPipe = 1,
        SewagePipe = 2,
        StormwaterPipe = 4,
        LowVoltageLine = 8,
        Fence = 16,
        Catenary = 32,
        HighVoltageLine = 64,
        Resource = 128,
    }
}

fields! {
    /// The component `Game.Net.WaterPipeConnection`.
    #[non_exhaustive]
    pub struct WaterPipeConnection {
        /// `m_FreshCapacity`. It is stored in every version.
        pub fresh_capacity: i32,
        /// `m_SewageCapacity`. It is stored in every version.
        pub sewage_capacity: i32,
        /// `m_StormCapacity`. It is stored since `stormWater` (by 1.1.11f1). Where nothing gives it a value, it is `5000`.
        pub storm_capacity: i32,
    }
}
catalogued!(WaterPipeConnection as "Game.Net.WaterPipeConnection");
