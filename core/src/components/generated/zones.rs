// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

crate::enumeration! {
    /// `Game.Zones.AreaType`.
    pub struct AreaType: u8 {
        None = 0,
        Residential = 1,
        Commercial = 2,
        Industrial = 3,
    }
}

fields! {
    /// The component `Game.Zones.Block`.
    #[non_exhaustive]
    pub struct Block {
        /// `m_Position`. It is stored in every version.
        pub position: [f32; 3],
        /// `m_Direction`. It is stored in every version.
        pub direction: [f32; 2],
        /// `m_Size`. It is stored in every version.
        pub size: [i32; 2],
    }
}
catalogued!(Block as "Game.Zones.Block");

fields! {
    /// The component `Game.Zones.BuildOrder`.
    #[non_exhaustive]
    pub struct BuildOrder {
        /// `m_Order`. It is stored in every version.
        pub order: u32,
    }
}
catalogued!(BuildOrder as "Game.Zones.BuildOrder");

fields! {
    /// An element of the buffer `Game.Zones.Cell`.
    #[non_exhaustive]
    pub struct Cell {
        /// `m_State`. It is stored since `cornerBuildings` (by 1.1.11f1). It is stored as `u8` before `cornerBuildings` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub state: zones::CellFlags,
        /// `m_Zone`. It is stored in every version.
        pub zone: zones::ZoneType,
        /// `m_Height`. It is stored since `zoneHeightLimit` (by 1.1.11f1). Where nothing gives it a value, it is `32767`.
        pub height: i16,
    }
}
catalogued!(Cell as "Game.Zones.Cell");

crate::flags! {
    /// `Game.Zones.CellFlags`.
    pub struct CellFlags: u16 {
        None = 0,
        Blocked = 1,
        Shared = 2,
        Roadside = 4,
        Visible = 8,
        Overridden = 16,
        Occupied = 32,
        Selected = 64,
        Redundant = 128,
        Updating = 256,
        RoadLeft = 512,
        RoadRight = 1024,
        RoadBack = 2048,
    }
}

fields! {
    /// The component `Game.Zones.CurvePosition`.
    #[non_exhaustive]
    pub struct CurvePosition {
        /// `m_CurvePosition`. It is stored in every version.
        pub curve_position: [f32; 2],
    }
}
catalogued!(CurvePosition as "Game.Zones.CurvePosition");

crate::flags! {
    /// `Game.Zones.LotFlags`.
    pub struct LotFlags: u8 {
        CornerLeft = 1,
        CornerRight = 2,
    }
}

fields! {
    /// An element of the buffer `Game.Zones.VacantLot`.
    #[non_exhaustive]
    pub struct VacantLot {
        /// `m_Area`. It is stored in every version.
        pub area: [i32; 4],
        /// `m_Type`. It is stored in every version.
        pub r#type: zones::ZoneType,
        /// `m_Height`. It is stored since `zoneHeightLimit` (by 1.1.11f1). Where nothing gives it a value, it is `32767`.
        pub height: i16,
        /// `m_Flags`. It is stored since `cornerBuildings` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: zones::LotFlags,
        gap gap_21: [u8; 3],
    }
}
catalogued!(VacantLot as "Game.Zones.VacantLot");

fields! {
    /// The component `Game.Zones.ValidArea`.
    #[non_exhaustive]
    pub struct ValidArea {
        /// `m_Area`. It is stored in every version.
        pub area: [i32; 4],
    }
}
catalogued!(ValidArea as "Game.Zones.ValidArea");

fields! {
    /// The nested type `Game.Zones.ZoneType`.
    ///
    /// The number holds for one save only: it is the m_ZoneType of the ZoneData of one of its prefabs.
    #[non_exhaustive]
    pub struct ZoneType {
        /// `m_Index`. It is stored since `cornerBuildings` (by 1.1.11f1). It is stored as `u8` before `cornerBuildings` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub index: u16,
    }
}
catalogued!(ZoneType as "Game.Zones.ZoneType");
