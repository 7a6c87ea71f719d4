//! How a reader's tables or rows differ from the right ones.

use std::collections::BTreeSet;

use savegate_core::{Record, Schema, json};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::Layer;

/// The first difference between tables, with the layer that reads that part. A key that the answer
/// lacks is no difference, and is added to `left_out`.
pub(super) fn tables(
    expected: &Value,
    actual: &Value,
    left_out: &mut BTreeSet<String>,
) -> Option<(Option<Layer>, String)> {
    let mut comparison = Comparison {
        left_out,
        compared: 0,
    };
    let Err((path, cause)) = comparison.compare("", expected, actual) else {
        let cause = "the answer has no part of the tables; answer `skip` instead";
        return (comparison.compared == 0).then(|| (None, cause.to_owned()));
    };
    let layer = match path.split(['.', '[']).next() {
        Some("name") => Layer::Package,
        Some("version" | "tags") => Layer::Header,
        _ if path.strip_suffix(".bytes").is_some() => Layer::Columns,
        _ => Layer::Tables,
    };
    let path = if path.is_empty() { "the answer" } else { &path };
    Some((Some(layer), format!("{path} {cause}")))
}

struct Comparison<'a> {
    left_out: &'a mut BTreeSet<String>,
    compared: usize,
}

impl Comparison<'_> {
    fn compare(
        &mut self,
        path: &str,
        expected: &Value,
        actual: &Value,
    ) -> Result<(), (String, String)> {
        let inner = |key: &str| format!("{path}.{key}").trim_start_matches('.').to_owned();
        let cause = match (expected, actual) {
            (Value::Object(expected), Value::Object(actual)) => {
                if let Some(key) = actual.keys().find(|key| !expected.contains_key(*key)) {
                    return Err((inner(key), "is not a key of the tables".to_owned()));
                }
                return expected.iter().try_for_each(|(key, value)| {
                    if let Some(actual) = actual.get(key) {
                        return self.compare(&inner(key), value, actual);
                    }
                    (self.left_out).insert(inner(key).replace(|it: char| it.is_ascii_digit(), ""));
                    Ok(())
                });
            }
            (Value::Array(expected), Value::Array(actual)) if expected.len() == actual.len() => {
                self.compared += 1;
                let mut pairs = expected.iter().zip(actual).enumerate();
                return pairs.try_for_each(|(index, (expected, actual))| {
                    self.compare(&format!("{path}[{index}]"), expected, actual)
                });
            }
            (Value::Array(expected), Value::Array(actual)) => {
                format!(
                    "has {} items, and should have {}",
                    actual.len(),
                    expected.len()
                )
            }
            _ if expected == actual => {
                self.compared += 1;
                return Ok(());
            }
            _ => format!("is {}, and should be {}", brief(actual), brief(expected)),
        };
        Err((path.to_owned(), cause))
    }
}

fn brief(value: &Value) -> String {
    value.to_string().chars().take(200).collect()
}

#[derive(Debug, PartialEq)]
pub(super) struct Row {
    entity: i64,
    pub(super) records: Vec<Record>,
}

/// Reads a JSON array of rows, in the order of their entities.
pub(super) fn parse_rows(schema: &Schema, text: &str) -> Result<Vec<Row>, String> {
    #[derive(Deserialize)]
    struct Outline<'a> {
        entity: i64,
        #[serde(borrow)]
        items: Option<Vec<&'a RawValue>>,
    }
    let row = |text: &RawValue| {
        let outline: Outline<'_> = serde_json::from_str(text.get()).map_err(|it| it.to_string())?;
        let records = (outline.items.unwrap_or_else(|| vec![text]).iter())
            .map(|it| json::parse_record(schema, it.get()))
            .collect::<Result<_, _>>();
        let entity = outline.entity;
        let records = records.map_err(|error| format!("entity {entity}: {error}"))?;
        Ok(Row { entity, records })
    };
    let texts: Vec<&RawValue> = serde_json::from_str(text).map_err(|it| it.to_string())?;
    let mut rows = texts
        .into_iter()
        .map(row)
        .collect::<Result<Vec<_>, String>>()?;
    rows.sort_by_key(|row| row.entity);
    Ok(rows)
}

/// The first difference between rows.
pub(super) fn rows(expected: &[Row], actual: &[Row]) -> Option<String> {
    let index =
        (0..expected.len().max(actual.len())).find(|it| expected.get(*it) != actual.get(*it))?;
    Some(match (expected.get(index), actual.get(index)) {
        (Some(expected), Some(actual)) if expected.entity == actual.entity => {
            format!(
                "entity {}{}",
                expected.entity,
                records(&expected.records, &actual.records)
            )
        }
        (Some(lacking), actual) if actual.is_none_or(|it| it.entity > lacking.entity) => {
            format!("entity {} has no row", lacking.entity)
        }
        (_, actual) => format!("entity {} has a row too many", actual?.entity),
    })
}

fn records(expected: &[Record], actual: &[Record]) -> String {
    let pairs = expected.iter().zip(actual).enumerate();
    let mut fields = pairs.flat_map(|(index, (expected, actual))| {
        (expected.fields().zip(actual.values())).map(move |pair| (index, pair))
    });
    match fields.find(|(_, ((_, expected), actual))| expected != actual) {
        Some((index, ((field, right), wrong))) if expected.len() == actual.len() => {
            let item = (expected.len() > 1).then(|| format!("items[{index}]."));
            format!(
                ": {}{field} is {wrong}, and should be {right}",
                item.unwrap_or_default()
            )
        }
        _ => format!(
            " has {} items, and should have {}",
            actual.len(),
            expected.len()
        ),
    }
}
