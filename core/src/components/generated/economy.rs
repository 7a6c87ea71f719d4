// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

crate::enumeration! {
    /// `Game.Economy.Resource`.
    pub struct Resource: u64 {
        NoResource = 0,
        Money = 1,
        Grain = 2,
        ConvenienceFood = 4,
        Food = 8,
        Vegetables = 16,
        Meals = 32,
        Wood = 64,
        Timber = 128,
        Paper = 256,
        Furniture = 512,
        Vehicles = 1024,
        Lodging = 2048,
        UnsortedMail = 4096,
        LocalMail = 8192,
        OutgoingMail = 16384,
        Oil = 32768,
        Petrochemicals = 65536,
        Ore = 131072,
        Plastics = 262144,
        Metals = 524288,
        Electronics = 1048576,
        Software = 2097152,
        Coal = 4194304,
        Stone = 8388608,
        Livestock = 16777216,
        Cotton = 33554432,
        Steel = 67108864,
        Minerals = 134217728,
        Concrete = 268435456,
        Machinery = 536870912,
        Chemicals = 1073741824,
        Pharmaceuticals = 2147483648,
        Beverages = 4294967296,
        Textiles = 8589934592,
        Telecom = 17179869184,
        Financial = 34359738368,
        Media = 68719476736,
        Entertainment = 137438953472,
        Recreation = 274877906944,
        Garbage = 549755813888,
        Fish = 1099511627776,
        Last = 2199023255552,
        All = 18446744073709551615,
    }
}

crate::enumeration! {
    /// `Game.Economy.Resource`, where it is stored as `i32`.
    pub struct ResourceI32: i32 {
        NoResource = 0,
        Money = 1,
        Grain = 2,
        ConvenienceFood = 4,
        Food = 8,
        Vegetables = 16,
        Meals = 32,
        Wood = 64,
        Timber = 128,
        Paper = 256,
        Furniture = 512,
        Vehicles = 1024,
        Lodging = 2048,
        UnsortedMail = 4096,
        LocalMail = 8192,
        OutgoingMail = 16384,
        Oil = 32768,
        Petrochemicals = 65536,
        Ore = 131072,
        Plastics = 262144,
        Metals = 524288,
        Electronics = 1048576,
        Software = 2097152,
        Coal = 4194304,
        Stone = 8388608,
        Livestock = 16777216,
        Cotton = 33554432,
        Steel = 67108864,
        Minerals = 134217728,
        Concrete = 268435456,
        Machinery = 536870912,
        Chemicals = 1073741824,
        Pharmaceuticals = -2147483648,
    }
}

fields! {
    /// The component `Game.Economy.ResourceInfo`.
    #[non_exhaustive]
    pub struct ResourceInfo {
        /// `m_Resource`. It is stored as `i8` in every version.
        pub resource: economy::Resource,
        /// `m_Price`. It is stored in every version.
        pub price: f32,
        /// `m_TradeDistance`. It is stored in every version.
        pub trade_distance: f32,
    }
}
catalogued!(ResourceInfo as "Game.Economy.ResourceInfo");

crate::enumeration! {
    /// `Game.Economy.Resource`, where it is stored as `u32`.
    pub struct ResourceU32: u32 {
        NoResource = 0,
        Money = 1,
        Grain = 2,
        ConvenienceFood = 4,
        Food = 8,
        Vegetables = 16,
        Meals = 32,
        Wood = 64,
        Timber = 128,
        Paper = 256,
        Furniture = 512,
        Vehicles = 1024,
        Lodging = 2048,
        UnsortedMail = 4096,
        LocalMail = 8192,
        OutgoingMail = 16384,
        Oil = 32768,
        Petrochemicals = 65536,
        Ore = 131072,
        Plastics = 262144,
        Metals = 524288,
        Electronics = 1048576,
        Software = 2097152,
        Coal = 4194304,
        Stone = 8388608,
        Livestock = 16777216,
        Cotton = 33554432,
        Steel = 67108864,
        Minerals = 134217728,
        Concrete = 268435456,
        Machinery = 536870912,
        Chemicals = 1073741824,
        Pharmaceuticals = 2147483648,
    }
}

fields! {
    /// An element of the buffer `Game.Economy.Resources`.
    ///
    /// Before resetNegativeResource, the amount of anything but Money loads within 0 to 1,000,000.
    #[non_exhaustive]
    pub struct Resources {
        /// `m_Resource`. It is stored as `i8` in every version. It is repaired by `clamp_stock` before `resetNegativeResource` (by 1.1.11f1).
        pub resource: economy::Resource,
        /// `m_Amount`. It is stored in every version. It is repaired by `clamp_stock` before `resetNegativeResource` (by 1.1.11f1).
        pub amount: i32,
        gap gap_12: [u8; 4],
    }
}
catalogued!(Resources as "Game.Economy.Resources");
