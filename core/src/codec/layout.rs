//! Where a type's fields lie.

use std::ops::Range;
use std::sync::Arc;

use crate::value::{Shape, Value};

/// One field's place in a record.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slot {
    field: Option<String>,
    shape: Shape,
    range: Range<usize>,
    condition: Option<String>,
    pub(crate) conversion: Option<&'static str>,
    pub(crate) count: Option<String>,
    pub(crate) filter_stride: Option<usize>,
    pub(crate) inner: Option<Layout>,
    pub(crate) varies_in_size: bool,
}

impl Slot {
    /// The field `name`, at these offsets.
    pub fn new(name: impl Into<String>, shape: Shape, range: Range<usize>) -> Self {
        Self {
            field: Some(name.into()),
            ..Self::retired(shape, range)
        }
    }

    /// Bytes that belong to no field.
    pub fn retired(shape: Shape, range: Range<usize>) -> Self {
        Self {
            field: None,
            varies_in_size: matches!(shape, Shape::String | Shape::Char | Shape::List(_)),
            shape,
            range,
            condition: None,
            conversion: None,
            count: None,
            filter_stride: None,
            inner: None,
        }
    }

    pub(crate) fn stored_if(self, condition: Option<String>) -> Self {
        Self { condition, ..self }
    }

    /// What must hold of an earlier value for a record to store this one, if anything must.
    pub fn condition(&self) -> Option<&str> {
        self.condition.as_deref()
    }

    /// The name of the conversion that makes the field from these bytes, such as `bit_number`.
    pub fn conversion(&self) -> Option<&str> {
        self.conversion
    }

    /// For a list with no i32 count in front of it, what gives its length: a number, a product such
    /// as `width * height`, `u8` for a count of one byte, or `signed` for that of a cell map.
    pub fn count(&self) -> Option<&str> {
        self.count.as_deref()
    }

    /// For a list that passes through the [byte filter](crate::filter), its stride.
    pub fn filter_stride(&self) -> Option<usize> {
        self.filter_stride
    }

    /// The layout of each item of a list of structs, or of a struct that holds a string or a list.
    pub fn inner(&self) -> Option<&Layout> {
        self.inner.as_ref()
    }

    /// Whether its size depends on its value, so that [`range`](Self::range) is that of an example.
    pub fn varies_in_size(&self) -> bool {
        self.varies_in_size
    }

    /// The field's name, the path of a part of one such as `m_Delta[1]`, or `(retired)`.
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
    /// `None` if the layout is plain.
    derived: Option<Arc<[String]>>,
    pub(crate) is_converted: bool,
}

impl Layout {
    /// `slots` in wire order, and the fields that are not stored with the values that they get.
    pub fn new(slots: Vec<Slot>, absent: Vec<(String, Value)>) -> Self {
        Self {
            slots: slots.into(),
            absent: absent.into(),
            varies_from: None,
            derived: None,
            is_converted: false,
        }
    }

    /// Says that it is not plain, and which fields are worked out from others.
    pub(crate) fn irregular(self, derived: Vec<String>) -> Self {
        Self {
            derived: Some(derived.into()),
            ..self
        }
    }

    /// Whether each field is either stored whole and loaded as it is, or absent. If not, values
    /// are converted, repaired, derived from others, or stored only in part.
    pub fn is_plain(&self) -> bool {
        self.derived.is_none()
    }

    /// Whether it holds old data that the game converts on load. No writer of such a layout is
    /// known, so encoding gives some bytes that load as the record, or as near to it as they can.
    pub fn is_converted(&self) -> bool {
        self.is_converted
    }

    /// The fields that are not stored, and that decoding works out from what is.
    pub fn derived(&self) -> impl Iterator<Item = &str> {
        self.derived
            .iter()
            .flat_map(|it| it.iter().map(String::as_str))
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
