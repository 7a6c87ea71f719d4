use savegate_core::wire::Bool;
use savegate_core::{Entity, component, gates, tags};

component! {
    /// A ferry between two piers.
    pub struct Ferry as "Harbours.Ferry, Harbours", formerly "Harbours.Boat, Harbours" {
        pub pier as "m_Pier": Entity,
        retired: f32 [before gates::economyFix],
        pub seats as "m_Seats": u8 [since gates::economyFix] else 40,
        pub takes_bikes as "m_TakesBikes": Bool [with tags::BicycleDataMigration],
    }
}
