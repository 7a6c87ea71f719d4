// @generated from core/catalogue by `RENEW=1 cargo test -p savegate-core --lib --no-default-features generated`

use crate::wire;
use super::*;

fields! {
    /// The component `Game.Notifications.Animation`.
    #[non_exhaustive]
    pub struct Animation {
        /// `m_Timer`. It is stored in every version.
        pub timer: f32,
        /// `m_Duration`. It is stored in every version.
        pub duration: f32,
        /// `m_Type`. It is stored in every version.
        pub r#type: notifications::AnimationType,
        gap gap_9: [u8; 3],
    }
}
catalogued!(Animation as "Game.Notifications.Animation");

crate::enumeration! {
    /// `Game.Notifications.AnimationType`.
    pub struct AnimationType: u8 {
        MarkerAppear = 0,
        MarkerDisappear = 1,
        WarningAppear = 2,
        WarningResolve = 3,
        Transaction = 4,
    }
}

fields! {
    /// The component `Game.Notifications.Icon`.
    #[non_exhaustive]
    pub struct Icon {
        /// `m_Location`. It is stored in every version.
        pub location: [f32; 3],
        /// `m_Priority`. It is stored in every version.
        pub priority: notifications::IconPriority,
        /// `m_ClusterLayer`. It is stored since `iconClusteringData` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub cluster_layer: notifications::IconClusterLayer,
        /// `m_Flags`. It is stored since `iconClusteringData` (by 1.1.11f1). Where nothing gives it a value, it is `0`.
        pub flags: notifications::IconFlags,
        gap gap_15: [u8; 1],
    }
}
catalogued!(Icon as "Game.Notifications.Icon");

crate::enumeration! {
    /// `Game.Notifications.IconClusterLayer`.
    pub struct IconClusterLayer: u8 {
        Default = 0,
        Marker = 1,
        Transaction = 2,
    }
}

crate::flags! {
    /// `Game.Notifications.IconFlags`.
    pub struct IconFlags: u8 {
        Unique = 1,
        IgnoreTarget = 2,
        TargetLocation = 4,
        OnTop = 8,
        SecondaryLocation = 16,
        CustomLocation = 32,
    }
}

crate::enumeration! {
    /// `Game.Notifications.IconPriority`.
    pub struct IconPriority: u8 {
        Min = 0,
        Info = 10,
        Problem = 50,
        Warning = 100,
        MajorProblem = 150,
        Error = 200,
        FatalProblem = 250,
        Max = 255,
    }
}
