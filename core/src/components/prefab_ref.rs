use crate::component;
use crate::wire::Entity;

component! {
    /// The prefab that an entity was made from.
    #[non_exhaustive]
    pub struct PrefabRef as "Game.Prefabs.PrefabRef, Game", filtered 4, unpadded {
        pub prefab as "m_Prefab": Entity,
    }
}
