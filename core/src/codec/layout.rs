//! Where a type's fields lie.

use std::ops::Range;
use std::sync::Arc;

use crate::{Shape, Value};

/// One field's place in a record.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slot {
    field: Option<String>,
    shape: Shape,
    range: Range<usize>,
}

impl Slot {
    /// The field `name`, at these offsets.
    pub fn new(name: impl Into<String>, shape: Shape, range: Range<usize>) -> Self {
        Self {
            field: Some(name.into()),
            shape,
            range,
        }
    }

    /// Bytes that belong to no field.
    pub fn retired(shape: Shape, range: Range<usize>) -> Self {
        Self {
            field: None,
            shape,
            range,
        }
    }

    /// The field's name, or `(retired)`.
    pub fn name(&self) -> &str {
        self.field.as_deref().unwrap_or("(retired)")
    }

    /// Whether these bytes are read and dropped, and written as zeros.
    pub fn is_retired(&self) -> bool {
        self.field.is_none()
    }

    /// What the bytes hold.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The bytes' offsets in the record.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }
}

/// The form of a type's records in one context. Cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    slots: Arc<[Slot]>,
    absent: Arc<[(String, Value)]>,
    varies_from: Option<usize>,
}

impl Layout {
    /// `slots` in wire order, and the fields that are not stored with the values that they get.
    pub fn new(slots: Vec<Slot>, absent: Vec<(String, Value)>) -> Self {
        Self {
            slots: slots.into(),
            absent: absent.into(),
            varies_from: None,
        }
    }

    /// Says that records differ in form from this offset on, as after the count of a list.
    #[must_use]
    pub fn varying_from(self, offset: usize) -> Self {
        Self {
            varies_from: Some(offset),
            ..self
        }
    }

    /// The offset from which records differ in form, if they do. The slots that reach beyond it,
    /// and the size, are then those of one example.
    pub fn varies_from(&self) -> Option<usize> {
        self.varies_from
    }

    /// A record's size in bytes.
    pub fn size(&self) -> usize {
        self.slots.last().map_or(0, |slot| slot.range.end)
    }

    /// What is stored, in wire order.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// The fields that are not stored, each with the value that decoding gives it.
    pub fn absent(&self) -> impl ExactSizeIterator<Item = (&str, &Value)> {
        self.absent
            .iter()
            .map(|(name, value)| (name.as_str(), value))
    }
}
