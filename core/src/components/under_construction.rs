use crate::component;
use crate::version::gates::{constructionProgress, constructionSpeed};
use crate::wire::Entity;

component! {
    /// A building site.
    #[non_exhaustive]
    pub struct UnderConstruction as "Game.Objects.UnderConstruction, Game",
        formerly "Game.Buildings.SetLevel, Game", unpadded
    {
        pub new_prefab as "m_NewPrefab": Entity,
        pub progress as "m_Progress": u8 [since constructionProgress] else 255,
        pub speed as "m_Speed": u8 [since constructionSpeed] else 50,
        padding tail: [u8; 2],
    }
}
