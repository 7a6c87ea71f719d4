//! The answers to a decode and to an encode.

use savegate_core::wire::Writer;
use savegate_core::{Member, Record, Schema};

use crate::fault::{Fault, FieldComparison, Symptom};
use crate::labels::{LabelledBytes, add_new, field_of, label};

/// The most records, and bytes, that are shown beyond the expected ones.
const SURPLUS_RECORDS: usize = 2;
const SURPLUS_BYTES: usize = 32;

pub(crate) fn records(schema: &Schema, expected: &[Record], actual: &[Record]) -> Option<Fault> {
    if expected == actual {
        return None;
    }
    let count = (actual.len()).clamp(expected.len(), expected.len() + SURPLUS_RECORDS);
    let mut comparison = Vec::new();
    for index in 0..count {
        for member in schema.members() {
            let (expected_bytes, expected_value) = shown(member, expected.get(index));
            let (actual_bytes, actual_value) = shown(member, actual.get(index));
            comparison.push(FieldComparison {
                field: label(member.name(), index, count),
                expected_bytes,
                actual_bytes,
                expected_value,
                actual_value,
            });
        }
    }
    fault(comparison, "records", expected.len(), actual.len())
}

pub(crate) fn bytes(expected: &LabelledBytes, actual: &[u8]) -> Option<Fault> {
    let mut rest = actual;
    let mut compare = |field: &str, expected: &[u8], length: usize| {
        let taken;
        (taken, rest) = rest.split_at(length.min(rest.len()));
        FieldComparison {
            field: field.to_owned(),
            expected_bytes: expected.to_vec(),
            actual_bytes: taken.to_vec(),
            ..FieldComparison::default()
        }
    };
    let mut comparison: Vec<FieldComparison> = (expected.0.iter())
        .map(|(label, bytes)| compare(label, bytes, bytes.len()))
        .collect();
    let surplus = compare("(surplus)", &[], SURPLUS_BYTES);
    if surplus.differs() {
        comparison.push(surplus);
    }
    fault(comparison, "bytes", expected.joined().len(), actual.len())
}

fn fault(
    comparison: Vec<FieldComparison>,
    unit: &str,
    expected: usize,
    actual: usize,
) -> Option<Fault> {
    if expected != actual {
        let detail = format!("the number of {unit} is {actual}, and should be {expected}");
        return Some(Fault {
            comparison,
            ..Fault::new(Symptom::Length, detail)
        });
    }
    let mut fields = Vec::new();
    let differences = comparison.iter().filter(|row| row.differs());
    add_new(&mut fields, differences.map(|row| field_of(&row.field)));
    Some(Fault {
        reason: format!("{} is wrong", fields.first()?),
        comparison,
        fields,
        ..Fault::new(Symptom::Values, "")
    })
}

/// The bytes and the JSON of one field.
fn shown(member: &Member, record: Option<&Record>) -> (Vec<u8>, String) {
    let Some(value) = record.and_then(|record| record.get(member.name())) else {
        return Default::default();
    };
    let mut writer = Writer::new();
    let written = member.shape().write(value, &mut writer);
    let bytes = written.map(|()| writer.into_bytes());
    (bytes.unwrap_or_default(), value.to_string())
}
