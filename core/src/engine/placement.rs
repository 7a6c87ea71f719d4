//! Where the fields of a decoded record lie in memory.

use crate::bulk::{Shuffle, Source};
use crate::description::Description;
use crate::value::Shape;

/// The two forms in which many records are held.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// The fields back to back, as in a [`Batch`](crate::Batch).
    Packed,
    /// As the type's struct has them.
    Struct,
}

/// One form of one type. Unlike an image, it has no scratch space, and may have gaps of zeros.
#[derive(Debug)]
pub(crate) struct Placement {
    /// The bytes of a record. There is at least one, since records are counted by them.
    pub(crate) size: usize,
    /// For each byte of the image's fields, its offset in a record.
    pub(crate) offsets: Vec<usize>,
    pub(super) from_image: Shuffle,
    pub(super) to_image: Shuffle,
}

impl Placement {
    pub(crate) fn new(description: &Description, size: usize, offsets: Vec<usize>) -> Self {
        let size = size.max(1);
        let mut record = vec![Source::Constant(0); size];
        let mut image: Vec<_> = (description.blank.iter().copied().map(Source::Constant)).collect();
        for (in_image, &in_record) in offsets.iter().enumerate() {
            record[in_record] = Source::Input(in_image);
            image[in_image] = Source::Input(in_record);
        }
        Self {
            size,
            offsets,
            from_image: Shuffle::new(image.len(), record),
            to_image: Shuffle::new(size, image),
        }
    }

    /// In the form of a struct, the fields lie where `#[repr(C)]` puts them.
    pub(super) fn of(description: &Description, form: Form) -> Self {
        let mut offsets = Vec::new();
        let size = if form == Form::Packed {
            offsets.extend(0..description.fields_size);
            description.fields_size
        } else {
            let fields = Shape::Record(description.longest_schema().clone());
            place_aligned(&fields, 0, &mut offsets)
        };
        Self::new(description, size, offsets)
    }

    /// The fields of a record's image.
    pub(crate) fn fields_of(&self, record: &[u8]) -> Vec<u8> {
        self.offsets.iter().map(|offset| record[*offset]).collect()
    }
}

/// Adds the offsets of the bytes of a value that follows `start`, and returns where it ends.
pub(crate) fn place_aligned(shape: &Shape, start: usize, offsets: &mut Vec<usize>) -> usize {
    let start = start.next_multiple_of(alignment(shape));
    let end = if let Shape::Record(schema) = shape {
        (schema.members().iter()).fold(start, |end, field| {
            place_aligned(field.shape(), end, offsets)
        })
    } else {
        let end = start + shape.fixed_size().unwrap_or(0);
        offsets.extend(start..end);
        end
    };
    end.next_multiple_of(alignment(shape))
}

pub(crate) fn alignment(shape: &Shape) -> usize {
    match shape {
        Shape::Array(item, _) => alignment(item),
        Shape::Record(schema) => {
            let fields = schema.members().iter();
            (fields.map(|field| alignment(field.shape())).max()).unwrap_or(1)
        }
        Shape::Hash => align_of::<u32>(),
        scalar => scalar.fixed_size().unwrap_or(1),
    }
}
