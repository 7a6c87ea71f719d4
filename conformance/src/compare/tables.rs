//! The answer about a save's tables.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::fault::{Fault, Symptom};
use crate::layer::Layer;

/// The first difference, with the layer that reads that part. A key that the answer lacks is no
/// difference, and is added to `left_out`; but each object must have some key.
pub(crate) fn tables(
    expected: &Value,
    actual: &str,
    left_out: &mut BTreeSet<String>,
) -> Option<Fault> {
    let actual = match serde_json::from_str(actual) {
        Ok(actual) => actual,
        // Such as half a surrogate pair.
        Err(error) => return Some(Fault::new(Symptom::Unreadable, error)),
    };
    let Difference { path, cause } = compare("", expected, &actual, left_out).err()?;
    let layer = match path.split(['.', '[']).next() {
        Some("name") => Layer::Package,
        Some("version" | "tags") => Layer::Header,
        _ if path.strip_suffix(".bytes").is_some() => Layer::Columns,
        _ => Layer::Tables,
    };
    let subject = if path.is_empty() { "the answer" } else { &path };
    Some(Fault {
        layer: Some(layer),
        ..Fault::new(Symptom::Values, format!("{subject} {cause}"))
    })
}

struct Difference {
    /// Such as `types[2].kind`.
    path: String,
    cause: String,
}

fn compare(
    path: &str,
    expected: &Value,
    actual: &Value,
    left_out: &mut BTreeSet<String>,
) -> Result<(), Difference> {
    let differs = |path: &str, cause: &str| {
        Err(Difference {
            path: path.to_owned(),
            cause: cause.to_owned(),
        })
    };
    match (expected, actual) {
        (Value::Object(_), Value::Object(actual)) if actual.is_empty() => {
            differs(path, "is empty; leave out or skip what you do not read")
        }
        (Value::Object(expected), Value::Object(actual)) => {
            let path_of = |key: &str| format!("{path}.{key}").trim_start_matches('.').to_owned();
            if let Some(key) = actual.keys().find(|key| !expected.contains_key(*key)) {
                return differs(&path_of(key), "is not a key of the tables");
            }
            for (key, expected) in expected {
                if let Some(actual) = actual.get(key) {
                    compare(&path_of(key), expected, actual, left_out)?;
                } else {
                    left_out.insert(path_of(key).replace(char::is_numeric, ""));
                }
            }
            Ok(())
        }
        (Value::Array(expected), Value::Array(actual)) => {
            let (found, wanted) = (actual.len(), expected.len());
            if found != wanted {
                return differs(
                    path,
                    &format!("has {found} items, and should have {wanted}"),
                );
            }
            for (index, (expected, actual)) in expected.iter().zip(actual).enumerate() {
                compare(&format!("{path}[{index}]"), expected, actual, left_out)?;
            }
            Ok(())
        }
        _ if expected == actual => Ok(()),
        _ => {
            let (found, wanted) = (actual.to_string(), expected.to_string());
            differs(
                path,
                &format!("is {found:.200}, and should be {wanted:.200}"),
            )
        }
    }
}
