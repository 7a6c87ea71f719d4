use crate::component;
use crate::wire::{Float3, Quaternion};

component! {
    /// A point where the edges of a network meet.
    #[non_exhaustive]
    pub struct Node as "Game.Net.Node, Game", filtered 28, unpadded {
        pub position as "m_Position": Float3,
        pub rotation as "m_Rotation": Quaternion,
    }
}
