//! Checking the block of one of the game's systems as it is decompressed. None of it is held.

use std::collections::HashSet;

use savegate_core::{Codec, Context, Entity, Found};

use super::references::Dangling;
use crate::stream::Block;
use crate::{Error, ErrorKind};

/// The game files these under their entities, and fails to load if one comes twice.
const CUSTOM_NAMES: &str = "Game.UI.NameSystem";

/// The warnings about a block, or its fault. The outer error is one of the block's buffer.
pub(super) fn check(
    codec: &dyn Codec,
    context: &Context,
    entity_count: u32,
    block: Block<'_, '_>,
) -> Result<Result<Vec<Error>, Error>, Error> {
    let (mut dangling, mut warnings, mut refusal) = (Dangling::new(entity_count), Vec::new(), None);
    let mut named = (codec.type_name().full() == CUSTOM_NAMES).then(HashSet::new);
    let exists = |entity: Entity| entity.number().cast_unsigned() < entity_count;
    let mut note = |found: Found<'_>| match found {
        Found::Entity { field, entity } => {
            dangling.note(0, field, entity.number());
            let number = entity.number();
            if (named.as_mut()).is_some_and(|named| exists(entity) && !named.insert(number)) {
                refusal.get_or_insert_with(|| format!("entity {number} has two names"));
            }
        }
        Found::Resized { field, reason } => {
            let cause = format!("{reason}, so the save needs the mod that resized its map");
            warnings.push(Error::new(ErrorKind::Resized, cause).in_field(field));
        }
        Found::Unloadable { reason } => drop(refusal.get_or_insert_with(|| reason.to_owned())),
        _ => {}
    };

    let length = block.length as u64;
    let scanned = block.stream(|input| codec.at(context).scan(input, length, &mut note))?;
    Ok(match (scanned, refusal) {
        (Err(error), _) => Err(Error::refusal(error)),
        (Ok(()), Some(reason)) => {
            let cause = format!("the game will not load it: {reason}");
            Err(Error::new(ErrorKind::Mismatch, cause))
        }
        (Ok(()), None) => Ok(dangling
            .into_warning()
            .into_iter()
            .chain(warnings)
            .collect()),
    })
}
