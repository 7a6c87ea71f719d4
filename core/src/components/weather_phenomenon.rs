use crate::component;
use crate::version::gates::{lightningSimulation, weatherPhenomenonFix};
use crate::wire::Float3;

component! {
    /// A weather event, with a hotspot that moves inside it.
    #[non_exhaustive]
    pub struct WeatherPhenomenon as "Game.Events.WeatherPhenomenon, Game", unpadded {
        pub phenomenon_position as "m_PhenomenonPosition": Float3,
        pub hotspot_position as "m_HotspotPosition": Float3,
        pub hotspot_velocity as "m_HotspotVelocity": Float3,
        pub phenomenon_radius as "m_PhenomenonRadius": f32,
        pub hotspot_radius as "m_HotspotRadius": f32,
        pub intensity as "m_Intensity": f32,
        retired: f32 [since lightningSimulation, before weatherPhenomenonFix],
        pub lightning_timer as "m_LightningTimer": f32 [since lightningSimulation],
    }
}
