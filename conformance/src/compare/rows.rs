//! The answer about what a save's entities have of one type.

use std::collections::BTreeMap;

use savegate_core::{Record, Schema, json};
use serde_json::value::RawValue;

use crate::fault::{Fault, Symptom};

/// What one entity has of a type, or what a system holds.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Row {
    /// `None` for a system.
    entity: Option<i64>,
    /// Whether the records came as `items`. Otherwise there is one.
    is_buffer: bool,
    pub(crate) records: Vec<Record>,
}

/// Reads a JSON array of rows, and puts them in the order of their entities.
pub(crate) fn parse_rows(schema: &Schema, text: &str) -> Result<Vec<Row>, String> {
    let texts: Vec<&RawValue> = parse(text)?;
    let mut rows = (texts.iter())
        .map(|row| parse_row(schema, row.get()))
        .collect::<Result<Vec<_>, _>>()?;
    rows.sort_by_key(|row| row.entity);
    Ok(rows)
}

fn parse_row(schema: &Schema, text: &str) -> Result<Row, String> {
    let keys: BTreeMap<String, &RawValue> = parse(text)?;
    let entity = parse(keys.get("entity").ok_or("a row has no `entity`")?.get())?;
    let holder = holder(entity);
    let items = keys.get("items");
    let texts = match items {
        Some(_) if keys.len() > 2 => {
            return Err(format!("{holder} has other keys beside `items`"));
        }
        Some(items) => parse(items.get())?,
        None => vec![parse::<&RawValue>(text)?],
    };
    let records = (texts.iter())
        .map(|record| json::parse_record(schema, record.get()))
        .collect::<Result<_, _>>();
    Ok(Row {
        entity,
        is_buffer: items.is_some(),
        records: records.map_err(|error| format!("{holder}: {error}"))?,
    })
}

fn holder(entity: Option<i64>) -> String {
    entity.map_or("the system".to_owned(), |number| format!("entity {number}"))
}

fn parse<'a, T: serde::Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| error.to_string())
}

/// The first difference.
pub(crate) fn rows(schema: &Schema, expected: &[Row], actual: &str) -> Option<Fault> {
    let actual = match parse_rows(schema, actual) {
        Ok(actual) => actual,
        Err(cause) => return Some(Fault::new(Symptom::Unreadable, cause)),
    };
    let count = expected.len().max(actual.len());
    let index = (0..count).find(|index| expected.get(*index) != actual.get(*index))?;
    let detail = match (expected.get(index), actual.get(index)) {
        (Some(expected), Some(actual)) if expected.entity == actual.entity => {
            holder(expected.entity) + &difference(expected, actual)
        }
        (Some(lacking), actual) if actual.is_none_or(|row| row.entity > lacking.entity) => {
            format!("{} has no row", holder(lacking.entity))
        }
        (_, surplus) => format!("{} has a row too many", holder(surplus?.entity)),
    };
    Some(Fault::new(Symptom::Values, detail))
}

/// What follows the row's [`holder`], in words.
fn difference(expected: &Row, actual: &Row) -> String {
    match (expected.is_buffer, actual.is_buffer) {
        (true, false) => return " has a buffer, whose records belong in `items`".to_owned(),
        (false, true) => return " has no buffer, so its row must not have `items`".to_owned(),
        _ => {}
    }
    let (found, wanted) = (actual.records.len(), expected.records.len());
    if found == wanted {
        for (index, (right, given)) in expected.records.iter().zip(&actual.records).enumerate() {
            for ((field, right), given) in right.fields().zip(given.values()) {
                if right != given {
                    let item = expected.is_buffer.then(|| format!("items[{index}]."));
                    let item = item.unwrap_or_default();
                    let (given, right) = (given.to_string(), right.to_string());
                    return format!(": {item}{field} is {given:.400}, and should be {right:.400}");
                }
            }
        }
    }
    format!(" has {found} items, and should have {wanted}")
}
