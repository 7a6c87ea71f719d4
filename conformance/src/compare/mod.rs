//! Comparing an answer with the right one. Each function gives the fault, if there is one.

mod records;
mod rows;
mod tables;

pub(crate) use records::{bytes, records};
pub(crate) use rows::{Row, parse_rows, rows};
pub(crate) use tables::tables;
