// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.Achievements.EventAchievementTrackingData`.
    #[non_exhaustive]
    pub struct EventAchievementTrackingData {
        /// `m_StartFrame`. It is stored in every version.
        pub start_frame: u32,
        /// `m_ID`. It is stored in every version.
        pub id: plain::AchievementId,
    }
}
catalogued!(EventAchievementTrackingData as "Game.Achievements.EventAchievementTrackingData");
