use crate::component;
use crate::wire::Bezier4x3;

component! {
    /// The course of a road, track or lane.
    #[non_exhaustive]
    pub struct Curve as "Game.Net.Curve, Game", filtered 12, unpadded {
        pub bezier as "m_Bezier": Bezier4x3,
    }
}
