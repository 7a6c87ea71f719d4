//! The object that stands for what one entity has of a type.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::value::{BYTES_KEY, Record, Schema, Value, display_as_json};
use crate::wire::Entity;

/// The key of the entity's index.
pub(super) const ENTITY_KEY: &str = "entity";
/// The key of a buffer's elements.
pub(super) const ITEMS_KEY: &str = "items";

/// An exported row: `entity`, then the content's keys, then those of `extra`. `Serialize` and
/// `Display` give the JSON form, and [`read_records`](super::read_records) reads the content back.
///
/// A field that is itself named `entity` gives way, and becomes `entity_`.
#[derive(Debug, Clone, Copy)]
pub struct Row<'a> {
    /// The entity, which is null for a system.
    pub entity: Entity,
    /// What it has.
    pub content: Content<'a>,
    /// Further keys, which the content must not have: see [`unused_key`].
    pub extra: Option<&'a Record>,
}

/// What an entity has of a type.
#[derive(Debug, Clone, Copy)]
pub enum Content<'a> {
    /// No data.
    Tag,
    /// One record, whose fields become keys of the row.
    Record(&'a Record),
    /// A buffer's elements, under `items`.
    Items(&'a [Record]),
}

/// `name`, with as many underscores after it as make it a key that is not taken.
///
/// ```
/// let key = savegate_core::json::unused_key("entity", |key| ["entity", "entity_"].contains(&key));
/// assert_eq!(key, "entity__");
/// ```
pub fn unused_key(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut key = name.to_owned();
    while is_taken(&key) {
        key.push('_');
    }
    key
}

/// The key in a row of the field that is itself named `entity`, if there is one.
pub(super) fn displaced_key(schema: &Schema) -> Option<String> {
    let is_field = |key: &str| schema.position(key).is_some();
    is_field(ENTITY_KEY).then(|| unused_key(ENTITY_KEY, is_field))
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry(ENTITY_KEY, &Value::Entity(self.entity))?;
        match self.content {
            Content::Tag => {}
            Content::Items(items) => map.serialize_entry(ITEMS_KEY, items)?,
            Content::Record(record) => {
                let displaced = displaced_key(record.schema());
                for (name, value) in record.fields() {
                    let key = displaced.as_deref().filter(|_| name == ENTITY_KEY);
                    map.serialize_entry(key.unwrap_or(name), value)?;
                }
                if let Some(bytes) = record.stored_bytes() {
                    map.serialize_entry(BYTES_KEY, &hex::encode(bytes))?;
                }
            }
        }
        for (name, value) in self.extra.into_iter().flat_map(Record::fields) {
            map.serialize_entry(name, value)?;
        }
        map.end()
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display_as_json(self, f)
    }
}
