//! The few columns that the map reads.

use savegate_core::{Batch, Entity, FieldType};
use savegate_save::{Archetype, Error, Save};

pub(super) const CURVE: &str = "Game.Net.Curve";
pub(super) const TRANSFORM: &str = "Game.Objects.Transform";

/// One of the results of [`Save::batches_in`].
pub(super) type Column = Result<(Vec<Entity>, Batch<'static>), Error>;

/// Each entity of a column, with its value of one field. If a save stores the type as a buffer,
/// that is the first element's.
pub(super) fn values<T: FieldType>(
    column: &Column,
    field: &str,
) -> Result<Vec<(Entity, T)>, Error> {
    let (entities, batch) = column.as_ref().map_err(Error::clone)?;
    let mut values: Vec<_> = entities.iter().copied().zip(batch.field(field)?).collect();
    values.dedup_by_key(|(entity, _)| *entity);
    Ok(values)
}

/// Whether the archetype has the type of this full name.
pub(super) fn has(save: &Save, archetype: &Archetype, name: &str) -> bool {
    (archetype.types()).any(|index| save.types()[index].name().full() == name)
}
