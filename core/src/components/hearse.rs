use crate::version::gates::reverseServiceRequests2;
use crate::wire::Entity;
use crate::{component, flags};

component! {
    /// A vehicle that collects the dead.
    #[non_exhaustive]
    pub struct Hearse as "Game.Vehicles.Hearse, Game", unpadded {
        pub state as "m_State": HearseFlags,
        pub target_corpse as "m_TargetCorpse": Entity,
        pub target_request as "m_TargetRequest": Entity [since reverseServiceRequests2],
        pub path_element_time as "m_PathElementTime": f32,
    }
}

flags! {
    /// What a hearse is doing.
    pub struct HearseFlags: u32 {
        Returning = 1,
        Dispatched = 2,
        Transporting = 4,
        AtTarget = 8,
        Disembarking = 16,
        Disabled = 32,
    }
}

impl Hearse {
    /// The game's constructor: no request, and a time of 0.
    pub fn new(corpse: Entity, state: HearseFlags) -> Self {
        Self {
            state,
            target_corpse: corpse,
            ..Self::default()
        }
    }
}
