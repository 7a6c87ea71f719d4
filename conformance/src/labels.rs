//! Labels for the fields of a block of records.

use savegate_core::Layout;

/// Bytes cut into fields, each under a label for people.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct LabelledBytes(pub(crate) Vec<(String, Vec<u8>)>);

impl LabelledBytes {
    /// Cuts records by their layout, if they have a fixed one.
    pub(crate) fn cut(mut bytes: &[u8], layout: Option<&Layout>) -> Self {
        let Some(layout) = layout else {
            return Self(vec![("(records)".to_owned(), bytes.to_vec())]);
        };
        let count = bytes.len().checked_div(layout.size()).unwrap_or(0);
        let mut parts = Vec::new();
        for index in 0..count {
            for slot in layout.slots() {
                let (part, rest) = bytes.split_at(slot.range().len());
                parts.push((label(slot.name(), index, count), part.to_vec()));
                bytes = rest;
            }
        }
        if !bytes.is_empty() {
            parts.push(("(trailing)".to_owned(), bytes.to_vec()));
        }
        Self(parts)
    }

    pub(crate) fn joined(&self) -> Vec<u8> {
        self.0.iter().flat_map(|(_, part)| part).copied().collect()
    }
}

/// A field's label, with its record's index if there are several.
pub(crate) fn label(field: &str, record: usize, records: usize) -> String {
    if records > 1 {
        format!("[{record}] {field}")
    } else {
        field.to_owned()
    }
}

/// The field of a record that a [`label`], or the path of one of its parts, lies in.
pub(crate) fn field_of(label: &str) -> &str {
    let path = label.split_once("] ").map_or(label, |(_, path)| path);
    path.split(['.', '[']).next().unwrap_or(path)
}

/// Appends the names that `fields` lacks.
pub(crate) fn add_new(fields: &mut Vec<String>, names: impl IntoIterator<Item = impl AsRef<str>>) {
    for name in names {
        if !fields.iter().any(|field| field == name.as_ref()) {
            fields.push(name.as_ref().to_owned());
        }
    }
}
