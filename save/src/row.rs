//! One entity's records, and their JSON form.

use std::borrow::Cow;
use std::fmt;

use savegate_core::{Entity, Schema, Value};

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

const ENTITY_KEY: &str = "entity";

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{\"{ENTITY_KEY}\":{}", Value::Entity(self.entity))?;
        match &self.cell {
            Cell::Disabled | Cell::Tag => {}
            Cell::Record(record) => {
                for (name, value) in record.fields() {
                    write_key(&key(name, record.schema()), f)?;
                    value.fmt(f)?;
                }
                if let Some(bytes) = record.stored_bytes() {
                    f.write_str(",\"$bytes\":\"")?;
                    bytes.iter().try_for_each(|byte| write!(f, "{byte:02x}"))?;
                    f.write_str("\"")?;
                }
            }
            Cell::Items(items) => {
                f.write_str(",\"items\":[")?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", if index > 0 { "," } else { "" })?;
                }
                f.write_str("]")?;
            }
        }
        f.write_str("}")
    }
}

fn key<'a>(name: &'a str, schema: &Schema) -> Cow<'a, str> {
    let mut key = Cow::from(name);
    if name == ENTITY_KEY {
        while schema.position(&key).is_some() {
            key.to_mut().push('_');
        }
    }
    key
}

fn write_key(key: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if key
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    {
        write!(f, ",\"{key}\":")
    } else {
        write!(f, ",{}:", Value::String(key.into()))
    }
}
