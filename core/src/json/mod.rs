//! Records as JSON.
//!
//! A [`Record`](crate::Record)'s `Display` is its JSON form, and the functions here read it back
//! to the same bits. Input that is out of range, misspelt or missing a field is refused.
//!
//! | Wire | JSON |
//! | --- | --- |
//! | integer, enum, flags | a number; input also takes names, as in `"Returning\|AtTarget"` |
//! | 64-bit integer | a number; input also takes a decimal string |
//! | float | the shortest exact decimal, `"Infinity"`, `"-Infinity"` or `"NaN(0x7fc00001)"` |
//! | entity | `null` for -1, else its number |
//! | vector, list; nested type | an array; an object |
//! | `Hash128`; version | 32 hex digits; the packed value as a decimal string |

mod parse;
mod print;
mod scalar;
mod stream;

pub use parse::parse_record;
pub(crate) use parse::parse_value;
pub(crate) use print::{write_record, write_string, write_value};
pub use stream::read_records;

/// The key of a record's [stored bytes](crate::Record::stored_bytes). No C# field can have it.
const BYTES_KEY: &str = "$bytes";
