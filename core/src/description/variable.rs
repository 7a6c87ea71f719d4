//! Values that no image can hold: strings, lists, and structs that have either.
//!
//! Each is kept in a *register*. A field's register has the field's index, and those of values that
//! are no field come after them.

use std::sync::Arc;

use super::Description;
use crate::error::Error;
use crate::value::{Integer, Shape};
use crate::wire::Utf16String;

/// One element, or a list of them.
#[derive(Debug, Clone)]
pub(crate) struct Variable {
    /// Its name and register, unless it is retired.
    pub(crate) target: Option<(String, usize)>,
    pub(crate) element: Element,
    pub(crate) list: Option<List>,
}

#[derive(Debug, Clone)]
pub(crate) enum Element {
    Text,
    /// A number, an entity or a vector, described as a record with that one field.
    Primitive(Arc<Description>),
    Struct(Arc<Description>),
}

#[derive(Debug, Clone)]
pub(crate) struct List {
    pub(crate) count: Count,
    /// The stride of the byte filter that its items pass through.
    pub(crate) filter_stride: Option<usize>,
    pub(crate) loadable: Loadable,
    /// Whether its items are kept packed.
    pub(crate) is_grid: bool,
}

/// What gives a list's length.
#[derive(Debug, Clone)]
pub(crate) enum Count {
    /// An integer in front of the items.
    Prefix(Integer),
    /// An i32 in front of them. Only if that is negative do they pass through the filter, and then
    /// their size in bytes comes between.
    Signed,
    Product(Product),
}

/// A constant times some earlier values, divided by others. A divisor below 1 gives no items.
#[derive(Debug, Clone)]
pub(crate) struct Product {
    pub(crate) constant: usize,
    /// The offsets in the image of i32s.
    pub(crate) factors: Vec<usize>,
    pub(crate) divisors: Vec<usize>,
    pub(crate) text: String,
}

/// The lengths that the newest known build loads.
#[derive(Debug, Clone)]
pub(crate) enum Loadable {
    Any,
    UpTo(usize),
    /// The sizes of a map. A mod may give it another.
    OneOf(Vec<usize>),
}

/// A conversion or a repair of strings.
#[derive(Debug, Clone, Copy)]
pub(crate) struct TextRule {
    pub(crate) operand_count: usize,
    pub(crate) load: fn(&mut [Utf16String]) -> Result<(), Error>,
    /// Undoes `load` as nearly as it can. A repair is never undone.
    pub(crate) store: Option<fn(&mut [Utf16String])>,
}

impl Element {
    pub(crate) fn description(&self) -> Option<&Arc<Description>> {
        match self {
            Self::Text => None,
            Self::Primitive(description) | Self::Struct(description) => Some(description),
        }
    }

    /// Its shape, with or without the fields of a later build.
    pub(crate) fn shape(&self, is_extended: bool) -> Shape {
        match self {
            Self::Text => Shape::String,
            Self::Primitive(description) => description.schema.members()[0].shape().clone(),
            Self::Struct(description) if is_extended => {
                Shape::Record(description.longest_schema().clone())
            }
            Self::Struct(description) => Shape::Record(description.schema.clone()),
        }
    }
}

impl Product {
    /// Its value for the record with this image. That may be negative, or far too large.
    pub(crate) fn of(&self, image: &[u8]) -> i128 {
        let value = |offset: &usize| {
            i128::from(bytemuck::pod_read_unaligned::<i32>(&image[*offset..][..4]))
        };
        let divisors = self.divisors.iter().map(value);
        if divisors.clone().any(|divisor| divisor < 1) {
            return 0;
        }
        let product: i128 = self.factors.iter().map(value).product();
        self.constant as i128 * product / divisors.product::<i128>()
    }
}
