//! One entity's records, and their JSON form.

use std::fmt;

use savegate_core::{Entity, Record, json};

use crate::Cell;

/// What one entity has of one type. `Display` gives it as a JSON object on one line.
///
/// The object has `entity`, then the record's fields or, for a buffer, `items`. A field that is
/// itself named `entity` becomes `entity_`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    /// The entity, which is null for a system.
    pub entity: Entity,
    /// What it has, which is never [`Cell::Disabled`].
    pub cell: Cell,
}

impl Row {
    /// Its JSON form, followed by the fields of `extra`.
    pub fn to_json<'a>(&'a self, extra: Option<&'a Record>) -> json::Row<'a> {
        let content = match &self.cell {
            Cell::Disabled | Cell::Tag => json::Content::Tag,
            Cell::Record(record) => json::Content::Record(record),
            Cell::Items(items) => json::Content::Items(items),
        };
        json::Row {
            entity: self.entity,
            content,
            extra,
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_json(None).fmt(f)
    }
}
