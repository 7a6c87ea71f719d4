//! The game's primitives on the wire.
//!
//! Everything is little-endian, with no padding, alignment or field tags. Values of a fixed size
//! are [`FieldType`](crate::FieldType)s; strings, lists and blocks start with an i32 length.
//!
//! ```
//! use savegate_core::Entity;
//! use savegate_core::wire::{Reader, Writer};
//!
//! let mut writer = Writer::new();
//! writer.write(Entity::NULL);
//! writer.write_string(&"Åre".into())?;
//! assert_eq!(writer.as_bytes(), b"\xff\xff\xff\xff\x03\0\0\0\xc3\x85re");
//!
//! let mut reader = Reader::new(writer.as_bytes());
//! assert!(reader.read::<Entity>()?.is_null());
//! assert_eq!(reader.read_string()?.to_string(), "Åre");
//! # Ok::<(), savegate_core::Error>(())
//! ```

mod reader;
mod string;
mod types;
mod writer;

pub use reader::Reader;
pub(crate) use reader::{continuations, negative_length, truncated};
pub use string::Utf16String;
pub use types::{Bezier4x3, Bool, Entity, Float3, Hash128, Quaternion};
pub use writer::Writer;
