//! What the tables alone show: stored types that the game would not load as they are.

use std::cell::LazyCell;
use std::collections::HashSet;

use savegate_core::{Codec, Registry, Version, catalogue};

use crate::column::Storage;
use crate::{Error, ErrorKind, Kind, Save, StoredType};

pub(super) fn warnings(save: &Save, registry: &Registry) -> Vec<Error> {
    let tables = &save.stream.tables;
    let source_assemblies = LazyCell::new(|| -> HashSet<&str> {
        let from_source = registry.iter().filter(|codec| codec.source().is_some());
        from_source
            .filter_map(|codec| codec.type_name().assembly())
            .collect()
    });
    let is_of_source = |stored: &StoredType| {
        let assembly = stored.name().assembly();
        !stored.belongs_to_game() && assembly.is_some_and(|name| source_assemblies.contains(name))
    };
    let warning = |(stored, entities): (&StoredType, u64)| {
        if let Some(namesake) = stored.misplaced_in(registry) {
            return Some(namesake.explained(ErrorKind::UnknownType, "not checked"));
        }
        let cause = match stored.codec_in(registry) {
            _ if entities == 0 => None,
            // A tag has no codec, so the source may well have it.
            None if !stored.column_kind().is_tag() && is_of_source(stored) => {
                Some(lost(stored, entities))
            }
            codec => other_kind(save, stored, codec, entities),
        };
        Some(Error::new(ErrorKind::Dropped, cause?).in_type(stored.name()))
    };
    (tables.all.iter().zip(tables.entity_counts()))
        .filter_map(warning)
        .collect()
}

fn lost(stored: &StoredType, entities: u64) -> String {
    let data = match stored.kind() {
        Some(_) => format!("what {entities} entities have of it"),
        None => "what this system stored".to_owned(),
    };
    format!(
        "the source of this assembly saves no type of this name, so the game would drop {data}; \
         if it was renamed, give it [FormerlySerializedAs]"
    )
}

fn other_kind(
    save: &Save,
    stored: &StoredType,
    codec: Option<&dyn Codec>,
    entities: u64,
) -> Option<String> {
    let found = stored.kind().filter(|kind| kind.is_known())?;
    let (current, is_old) = if let Some(codec) = codec.filter(|codec| codec.source().is_some()) {
        (codec.kind()?, false)
    } else {
        let name = codec.map_or(stored.name(), Codec::type_name);
        let entry = catalogue::entry(name.full()).filter(|entry| stored.is(entry.name()))?;
        (
            entry.kind(),
            save.header().stamp().version() < Version::CURRENT,
        )
    };
    let current = Kind::of(current)?;
    let effect = match (found.storage(), current.storage()) {
        (found, current) if found == current => return None,
        // The game loads the record as the buffer's one element.
        (Storage::Component, Storage::Buffer) => return None,
        // A patch has given a tag data before now.
        (Storage::Tag, _) if is_old => return None,
        (Storage::Tag, _) => "would load zeros for",
        _ => "would drop the data of",
    };
    Some(format!(
        "the save has it as kind `{found}`, but it is a {current}, so the game {effect} its \
         {entities} entities"
    ))
}
