//! What a reader must find in the save of a [`Blueprint`].

use savegate_core::json::{Content, Row};
use savegate_core::{Entity, Record};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::blueprint::{Blueprint, Package};
use super::stored::{BUFFER, Type, assembly_of};
use super::writer;
use crate::error::Error;

pub(super) fn tables(save: &Blueprint) -> Result<Value, Error> {
    let mut types = Vec::new();
    for &stored in &save.types {
        let (mut entities, mut bytes) = (0, 0);
        for archetype in &save.archetypes {
            if archetype.types.contains(&stored) {
                entities += archetype.entities;
                bytes += writer::column(save, archetype, stored)?.len();
            }
        }
        types.push(json!({
            "name": stored.name,
            "assembly": assembly_of(stored.name),
            "kind": stored.kind,
            "entities": entities,
            "bytes": bytes,
        }));
    }
    let systems = save.systems.iter().map(|system| {
        let (name, bytes) = (system.name(), system.payload().len());
        json!({ "name": name, "assembly": assembly_of(name), "bytes": bytes })
    });
    let archetypes = save.archetypes.iter().map(|archetype| {
        json!({ "entities": archetype.entities, "types": save.type_indices(archetype) })
    });
    Ok(json!({
        "name": (save.package != Package::Bare).then_some(save.city),
        "version": save.context.version().packed().to_string(),
        "tags": save.context.tags().collect::<Value>(),
        "entities": save.entity_count(),
        "types": types,
        "systems": systems.collect::<Value>(),
        "archetypes": archetypes.collect::<Value>(),
    }))
}

/// A row for each entity that has the type, and has it enabled.
pub(super) fn rows(save: &Blueprint, stored: Type) -> Result<Vec<Box<RawValue>>, Error> {
    let mut cells = Vec::new();
    for archetype in &save.archetypes {
        if archetype.types.contains(&stored) {
            cells.extend(save.cells(archetype, stored)?);
        } else {
            cells.extend(vec![None; archetype.entities]);
        }
    }
    let mut rows = Vec::new();
    for (entity, cell) in (0..).zip(cells) {
        let Some(items) = cell else { continue };
        let records: Vec<Record> = items.into_iter().filter_map(|item| item.record).collect();
        let content = match &records[..] {
            _ if stored.is(BUFFER) => Content::Items(&records),
            [record] => Content::Record(record),
            _ => Content::Tag,
        };
        let row = Row {
            entity: Entity::new(entity),
            content,
            extra: None,
        };
        rows.push(serde_json::value::to_raw_value(&row).map_err(Error::new)?);
    }
    Ok(rows)
}
