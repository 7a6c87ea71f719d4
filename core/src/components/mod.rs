//! A struct for each of the game's components and buffer elements, and a type for each enum.
//!
//! Each is in the module of its namespace, as `Game.Objects.Transform` is [`objects::Transform`].
//! It is also here, unless another namespace has a type of the same name.
//!
//! A patch may add a field to any of them, so start from `default()` and assign.

#[macro_use]
mod macros;
#[rustfmt::skip]
mod generated;

use std::sync::OnceLock;

pub use generated::*;

use crate::catalogue;
use crate::engine::Declaration;
use crate::engine::placement::Form;
use crate::wire::Entity;

/// The declaration of a struct, which is looked up once and then kept in `cache`.
fn found(
    cache: &OnceLock<&'static Declaration>,
    full_name: &str,
    struct_size: usize,
) -> &'static Declaration {
    cache.get_or_init(|| {
        let declaration = catalogue::declaration_of_struct(full_name);
        let size = declaration.placement(Form::Struct).size;
        assert_eq!(size, struct_size, "the struct of {full_name} is stale");
        declaration
    })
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
