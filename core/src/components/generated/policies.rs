// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// An element of the buffer `Game.Policies.Policy`.
    #[non_exhaustive]
    pub struct Policy {
        /// `m_Policy`. It is stored in every version.
        pub policy: wire::Entity,
        /// `m_Flags`. It is stored in every version.
        pub flags: policies::PolicyFlags,
        gap gap_5: [u8; 3],
        /// `m_Adjustment`. It is stored in every version.
        pub adjustment: f32,
    }
}
catalogued!(Policy as "Game.Policies.Policy");

crate::flags! {
    /// `Game.Policies.PolicyFlags`.
    pub struct PolicyFlags: u8 {
        Active = 1,
    }
}
