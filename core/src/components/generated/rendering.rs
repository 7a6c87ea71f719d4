// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// An element of the buffer `Game.Rendering.CustomMeshColor`.
    ///
    /// Less certain: two sources agree on its 48 bytes. That they are three colours is inferred, and their name is ours.
    #[non_exhaustive]
    pub struct CustomMeshColor {
        /// `m_Colors`. It is stored in every version.
        pub colors: [[f32; 4]; 3],
    }
}
catalogued!(CustomMeshColor as "Game.Rendering.CustomMeshColor");
