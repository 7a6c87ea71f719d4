//! Values of a fixed size, where they lie in bytes.

use std::ops::Range;

use super::{Shape, Value};
use crate::wire::Reader;

/// The shape and the place of the part at `path`, such as `.m_Position[1]`, of the value at `place`.
pub(crate) fn find_part<'a>(
    shape: &'a Shape,
    place: Range<usize>,
    path: &str,
) -> Option<(&'a Shape, Range<usize>)> {
    if path.is_empty() {
        return Some((shape, place));
    }
    parts(shape, place.start).into_iter().find_map(|part| {
        let rest = path.strip_prefix(&part.suffix)?;
        find_part(part.shape, part.place, rest)
    })
}

/// A lane of a vector, or a field of a nested type.
pub(crate) struct Part<'a> {
    /// `[1]` or `.m_Lane`.
    pub(crate) suffix: String,
    pub(crate) shape: &'a Shape,
    pub(crate) place: Range<usize>,
}

/// The parts of a value of `shape` that starts at `offset`. A scalar has none.
pub(crate) fn parts(shape: &Shape, mut offset: usize) -> Vec<Part<'_>> {
    let named: Vec<(String, &Shape)> = match shape {
        Shape::Array(item, count) => (0..*count).map(|at| (format!("[{at}]"), &**item)).collect(),
        Shape::Record(schema) => (schema.members().iter())
            .map(|member| (format!(".{}", member.name()), member.shape()))
            .collect(),
        _ => Vec::new(),
    };
    let place = |(suffix, shape): (_, _)| {
        let start = offset;
        offset += Shape::fixed_size(shape).unwrap_or(0);
        Part {
            suffix,
            shape,
            place: start..offset,
        }
    };
    named.into_iter().map(place).collect()
}

/// The value in a declared field's bytes.
pub(crate) fn value_of(shape: &Shape, bytes: &[u8]) -> Value {
    shape
        .read(&mut Reader::new(bytes))
        .expect("a declared shape reads any bytes of its size")
}
