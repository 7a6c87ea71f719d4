//! Finding references to entities that a save does not have.

use savegate_core::{Layout, Shape};

use crate::{Error, ErrorKind};

/// Where the entity references lie in a record of a fixed size.
#[derive(Debug)]
pub(super) struct References {
    pub(super) record_size: usize,
    /// Each one's offset, and the field that it is in.
    places: Vec<(usize, String)>,
}

impl References {
    /// `None` if one of the layout's shapes has no fixed size after all.
    pub(super) fn of(layout: &Layout) -> Option<Self> {
        let mut places = Vec::new();
        for slot in layout.slots().iter().filter(|slot| !slot.is_retired()) {
            let mut found = |offset| places.push((offset, slot.name().to_owned()));
            let end = find(slot.shape(), slot.range().start, &mut found)?;
            if end != slot.range().end {
                return None;
            }
        }
        Some(Self {
            record_size: layout.size(),
            places,
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.places.is_empty()
    }
}

/// Reports each entity in a value of `shape` at `offset`, and returns where the value ends.
fn find(shape: &Shape, offset: usize, found: &mut impl FnMut(usize)) -> Option<usize> {
    let size = match shape {
        Shape::Entity => {
            found(offset);
            4
        }
        Shape::Bool | Shape::BoolLanes(_) => 1,
        Shape::Int(integer) => integer.size(),
        Shape::Enum(shape) => shape.integer().size(),
        Shape::F32 => 4,
        Shape::F64 => 8,
        Shape::Hash => 16,
        Shape::Array(item, count) => {
            return (0..*count).try_fold(offset, |at, _| find(item, at, found));
        }
        Shape::Record(schema) => {
            let mut members = schema.members().iter();
            return members.try_fold(offset, |at, member| find(member.shape(), at, found));
        }
        _ => return None,
    };
    Some(offset + size)
}

/// The dangling references of one column.
#[derive(Debug)]
pub(super) struct Dangling {
    entity_count: u32,
    count: u64,
    /// The field, and the number that is there.
    first: Option<(String, i32)>,
    /// The first few entities that have one.
    holders: Vec<u32>,
}

impl Dangling {
    pub(super) fn new(entity_count: u32) -> Self {
        Self {
            entity_count,
            count: 0,
            first: None,
            holders: Vec::new(),
        }
    }

    /// Whether `records` have any. It does not stop early, which keeps the loop tight.
    pub(super) fn are_in(&self, records: &[u8], references: &References) -> bool {
        references.places.iter().any(|(offset, _)| {
            (records.chunks_exact(references.record_size)).fold(false, |any, record| {
                any | self.dangles(number_at(record, *offset))
            })
        })
    }

    pub(super) fn scan_bytes(&mut self, entity: u32, records: &[u8], references: &References) {
        if references.is_empty() {
            return;
        }
        for record in records.chunks_exact(references.record_size) {
            for (offset, field) in &references.places {
                self.note(entity, field, number_at(record, *offset));
            }
        }
    }

    /// One warning for all of them.
    pub(super) fn into_warning(self) -> Option<Error> {
        let (field, number) = self.first?;
        let others = match self.count - 1 {
            0 => String::new(),
            others => format!("; the column has {others} more like it"),
        };
        let cause = format!(
            "refers to entity {number}, but the save has {} entities, so the game reads it as \
             null{others}",
            self.entity_count
        );
        let warning = Error::new(ErrorKind::DanglingReference, cause);
        Some(warning.at_entities(&self.holders).in_field(&field))
    }

    #[inline]
    pub(super) fn note(&mut self, entity: u32, field: &str, number: i32) {
        if self.dangles(number) {
            self.count += 1;
            (self.first).get_or_insert_with(|| (field.to_owned(), number));
            if self.holders.len() < Error::MOST_ENTITIES && self.holders.last() != Some(&entity) {
                self.holders.push(entity);
            }
        }
    }

    /// Adding one turns null into zero, and leaves other negative numbers very large.
    fn dangles(&self, number: i32) -> bool {
        number.cast_unsigned().wrapping_add(1) > self.entity_count
    }
}

fn number_at(record: &[u8], offset: usize) -> i32 {
    (record[offset..].first_chunk()).map_or(-1, |bytes| i32::from_le_bytes(*bytes))
}
