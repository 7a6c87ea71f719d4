// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.Areas.Area`.
    ///
    /// Before mapTileCompleteFix, every area loads as Complete.
    #[non_exhaustive]
    pub struct Area {
        /// `m_Flags`. It is stored in every version. It is repaired by `mark_complete` before `mapTileCompleteFix` (by 1.1.11f1).
        pub flags: areas::AreaFlags,
    }
}
catalogued!(Area as "Game.Areas.Area");

crate::flags! {
    /// `Game.Areas.AreaFlags`.
    pub struct AreaFlags: u8 {
        Complete = 1,
        CounterClockwise = 2,
        NoTriangles = 4,
        Slave = 8,
    }
}

crate::enumeration! {
    /// `Game.Areas.AreaType`.
    pub struct AreaType: i32 {
        None = -1,
        Lot = 0,
        District = 1,
        MapTile = 2,
        Space = 3,
        Surface = 4,
        Count = 5,
    }
}

crate::enumeration! {
    /// `Game.Areas.AreaType`, where it is stored as `i8`.
    pub struct AreaTypeI8: i8 {
        None = -1,
        Lot = 0,
        District = 1,
        MapTile = 2,
        Space = 3,
        Surface = 4,
        Count = 5,
    }
}

fields! {
    /// The component `Game.Areas.BorderDistrict`.
    #[non_exhaustive]
    pub struct BorderDistrict {
        /// `m_Left`. It is stored in every version.
        pub left: wire::Entity,
        /// `m_Right`. It is stored in every version.
        pub right: wire::Entity,
    }
}
catalogued!(BorderDistrict as "Game.Areas.BorderDistrict");

fields! {
    /// The component `Game.Areas.CurrentDistrict`.
    #[non_exhaustive]
    pub struct CurrentDistrict {
        /// `m_District`. It is stored in every version.
        pub district: wire::Entity,
    }
}
catalogued!(CurrentDistrict as "Game.Areas.CurrentDistrict");

fields! {
    /// The component `Game.Areas.District`.
    #[non_exhaustive]
    pub struct District {
        /// `m_OptionMask`. It is stored in every version.
        pub option_mask: u32,
    }
}
catalogued!(District as "Game.Areas.District");

fields! {
    /// An element of the buffer `Game.Areas.DistrictModifier`.
    #[non_exhaustive]
    pub struct DistrictModifier {
        /// `m_Delta`. It is stored since `modifierRefactoring` (by 1.1.11f1). `m_Delta[1]` is stored before `modifierRefactoring` (by 1.1.11f1). Where nothing gives it a value, it is `[0.0,0.0]`.
        pub delta: [f32; 2],
    }
}
catalogued!(DistrictModifier as "Game.Areas.DistrictModifier");

fields! {
    /// The component `Game.Areas.Extractor`.
    #[non_exhaustive]
    pub struct Extractor {
        /// `m_ResourceAmount`. It is stored in every version.
        pub resource_amount: f32,
        /// `m_MaxConcentration`. It is stored since `resourceConcentration` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub max_concentration: f32,
        /// `m_ExtractedAmount`. It is stored since `extractedResources` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub extracted_amount: f32,
        /// `m_WorkAmount`. It is stored since `harvestedResources` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub work_amount: f32,
        /// `m_HarvestedAmount`. It is stored since `harvestedResources` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub harvested_amount: f32,
        /// `m_WorkType`. It is stored since `harvestedResources` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub work_type: vehicles::VehicleWorkType,
        /// `m_TotalExtracted`. It is stored since `totalExtractedResources` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub total_extracted: f32,
    }
}
catalogued!(Extractor as "Game.Areas.Extractor");

crate::flags! {
    /// `Game.Areas.GeometryFlags`.
    pub struct GeometryFlags: i32 {
        PhysicalGeometry = 1,
        CanOverrideObjects = 2,
        ProtectedArea = 4,
        ClearArea = 8,
        ClipTerrain = 16,
        ShiftTerrain = 32,
        OnWaterSurface = 64,
        PseudoRandom = 128,
        RequireWater = 256,
        HiddenIngame = 512,
        SubAreaBatch = 1024,
    }
}

crate::enumeration! {
    /// `Game.Areas.MapFeature`.
    pub struct MapFeature: i32 {
        None = -1,
        Area = 0,
        BuildableLand = 1,
        FertileLand = 2,
        Forest = 3,
        Oil = 4,
        Ore = 5,
        SurfaceWater = 6,
        GroundWater = 7,
        Fish = 8,
        Count = 9,
    }
}

fields! {
    /// An element of the buffer `Game.Areas.MapFeatureElement`.
    #[non_exhaustive]
    pub struct MapFeatureElement {
        /// `m_Amount`. It is stored in every version.
        pub amount: f32,
        /// `m_RenewalRate`. It is stored since `naturalResourceRenewalRate` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub renewal_rate: f32,
    }
}
catalogued!(MapFeatureElement as "Game.Areas.MapFeatureElement");

crate::enumeration! {
    /// `Game.Areas.MapFeature`, where it is stored as `i8`.
    pub struct MapFeatureI8: i8 {
        None = -1,
        Area = 0,
        BuildableLand = 1,
        FertileLand = 2,
        Forest = 3,
        Oil = 4,
        Ore = 5,
        SurfaceWater = 6,
        GroundWater = 7,
        Fish = 8,
        Count = 9,
    }
}

fields! {
    /// An element of the buffer `Game.Areas.Node`.
    #[non_exhaustive]
    pub struct Node {
        /// `m_Position`. It is stored in every version.
        pub position: [f32; 3],
        /// `m_Elevation`. It is stored since `laneElevation` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub elevation: f32,
    }
}
catalogued!(Node as "Game.Areas.Node");

fields! {
    /// An element of the buffer `Game.Areas.ServiceDistrict`.
    #[non_exhaustive]
    pub struct ServiceDistrict {
        /// `m_District`. It is stored in every version.
        pub district: wire::Entity,
    }
}
catalogued!(ServiceDistrict as "Game.Areas.ServiceDistrict");

fields! {
    /// The component `Game.Areas.Storage`.
    #[non_exhaustive]
    pub struct Storage {
        /// `m_Amount`. It is stored in every version.
        pub amount: i32,
        /// `m_WorkAmount`. It is stored since `garbageFacilityRefactor` (by 1.1.11f1). Where nothing gives it a value, it is `0.0`.
        pub work_amount: f32,
    }
}
catalogued!(Storage as "Game.Areas.Storage");

fields! {
    /// An element of the buffer `Game.Areas.WoodResource`.
    #[non_exhaustive]
    pub struct WoodResource {
        /// `m_Tree`. It is stored in every version.
        pub tree: wire::Entity,
    }
}
catalogued!(WoodResource as "Game.Areas.WoodResource");
