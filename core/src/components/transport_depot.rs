use crate::version::gates::{reverseServiceRequests, taxiDispatchCenter, transportMaintenance};
use crate::wire::Entity;
use crate::{component, flags};

component! {
    /// A building that keeps and sends out transport vehicles.
    #[non_exhaustive]
    pub struct TransportDepot as "Game.Buildings.TransportDepot, Game", unpadded {
        pub target_request as "m_TargetRequest": Entity [since reverseServiceRequests],
        pub flags as "m_Flags": TransportDepotFlags,
        pub available_vehicles as "m_AvailableVehicles": u8 [since taxiDispatchCenter],
        padding gap: [u8; 2],
        pub maintenance_requirement as "m_MaintenanceRequirement": f32 [since transportMaintenance],
    }
}

flags! {
    /// What a depot has to offer.
    pub struct TransportDepotFlags: u8 {
        HasAvailableVehicles = 1,
        HasDispatchCenter = 2,
    }
}
