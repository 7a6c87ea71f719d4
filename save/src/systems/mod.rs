//! The few systems of the game that say what a save's numbers mean.

mod mods;
mod names;
mod prefabs;

pub use mods::Mod;
pub use names::Names;
pub use prefabs::{PrefabId, Prefabs};
use savegate_core::TypeName;
use savegate_core::wire::Reader;

use crate::column::{Column, wrong_size};
use crate::{Error, Save, limits};

impl Save {
    /// What `read` makes of the game's system of this full name, if the save has it. None of
    /// these layouts has met a real file, so a block must be consumed exactly to be believed.
    fn read_system<T>(
        &self,
        name: &str,
        read: impl FnOnce(&mut Reader<'_>) -> Result<T, savegate_core::Error>,
    ) -> Result<Option<T>, Error> {
        let name = TypeName::new(&format!("{name}, Game"));
        let wanted = self.select(|stored| stored.kind().is_none() && stored.is(&name));
        let mut parts = self.stream.parts();
        if let Some(part) = parts.find(|part| part.types().any(|index| wanted[index]))
            && !self.header().has_one_system_buffer()
        {
            (limits::TABLE.check(part.plain_size() as u64)).map_err(|it| part.locate_buffer(it))?;
        }
        let Some((part, stored, column)) = self.columns(wanted, Column::load).next().transpose()?
        else {
            return Ok(None);
        };
        let mut reader = Reader::new(column.payload());
        let error = match read(&mut reader) {
            Ok(value) if reader.is_empty() => return Ok(Some(value)),
            Ok(_) => wrong_size(reader.offset(), column.payload().len()),
            Err(error) => Error::refusal(error),
        };
        Err(part.locate(self.excuse(error, stored), stored))
    }
}
