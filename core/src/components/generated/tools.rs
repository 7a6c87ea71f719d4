// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

crate::flags! {
    /// `Game.Tools.AgeMask`.
    pub struct AgeMask: u8 {
        Sapling = 1,
        Young = 2,
        Mature = 4,
        Elderly = 8,
    }
}

fields! {
    /// The component `Game.Tools.EditorContainer`.
    #[non_exhaustive]
    pub struct EditorContainer {
        /// `m_Prefab`. It is stored in every version.
        pub prefab: wire::Entity,
        /// `m_Scale`. It is stored in every version.
        pub scale: [f32; 3],
        /// `m_Intensity`. It is stored in every version.
        pub intensity: f32,
        /// `m_GroupIndex`. It is stored since `editorContainerGroupIndex` (by 1.1.11f1). Where nothing gives it a value, it is `-1`.
        pub group_index: i32,
    }
}
catalogued!(EditorContainer as "Game.Tools.EditorContainer");

fields! {
    /// The component `Game.Tools.LocalTransformCache`.
    #[non_exhaustive]
    pub struct LocalTransformCache {
        /// `m_Position`. It is stored in every version.
        pub position: [f32; 3],
        /// `m_Rotation`. It is stored in every version.
        pub rotation: [f32; 4],
        /// `m_ParentMesh`. It is stored in every version.
        pub parent_mesh: i32,
        /// `m_GroupIndex`. It is stored in every version.
        pub group_index: i32,
        /// `m_Probability`. It is stored in every version.
        pub probability: i32,
        /// `m_PrefabSubIndex`. It is stored in every version.
        pub prefab_sub_index: i32,
    }
}
catalogued!(LocalTransformCache as "Game.Tools.LocalTransformCache");

fields! {
    /// The component `Game.Tools.Recent`.
    #[non_exhaustive]
    pub struct Recent {
        /// `m_ModificationFrame`. It is stored in every version.
        pub modification_frame: u32,
        /// `m_ModificationCost`. It is stored in every version.
        pub modification_cost: i32,
    }
}
catalogued!(Recent as "Game.Tools.Recent");
