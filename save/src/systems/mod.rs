//! The few systems of the game that say what a save's numbers mean.

mod channels;
mod mods;
mod names;
mod prefabs;

pub use channels::Channel;
#[cfg(feature = "generate")]
pub(crate) use channels::SIZED_GRIDS;
pub use mods::Mod;
pub use names::Names;
pub use prefabs::{PrefabId, Prefabs};
use savegate_core::{Record, Value, catalogue};

use crate::column::{Column, Decoder};
use crate::{Error, Save};

impl Save {
    /// The record of the game's system of this name below `Game`, if the save has it.
    fn system(&self, name: &str) -> Result<Option<Record>, Error> {
        let entry = catalogue::entry(&format!("Game.{name}")).expect("the system is built in");
        let wanted = self.select(|stored| stored.kind().is_none() && stored.is(entry.name()));
        let decoder = Decoder::new(entry.codec(), self.header().context());
        let mut records = self.values(wanted, Column::load, |mut column| {
            decoder.prepare(&mut column)?;
            let mut codec = decoder.records();
            Ok(column.into_values(move |_, reader| codec.read(reader)))
        });
        // Only after the record does it show whether the block has bytes left over.
        records.try_fold(None, |first, next| Ok(first.or(Some(next?.1))))
    }
}

/// The items of a field that is a list.
fn items<'a>(record: &'a Record, field: &str) -> &'a [Value] {
    match record.get(field) {
        Some(Value::List(items)) => items,
        _ => &[],
    }
}
