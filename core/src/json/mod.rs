//! Records as JSON.
//!
//! A [`Record`](crate::Record) gives its JSON form through `Serialize` and `Display`, and the
//! functions here read that back to the same bits.
//! Input that is out of range, misspelt or missing a field is refused.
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
mod row;
mod scalar;
mod stream;

pub use parse::parse_record;
pub(crate) use parse::parse_value;
pub use row::{Content, Row, unused_key};
pub use stream::read_records;
