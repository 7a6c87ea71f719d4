//! Finding values in the game's own types that the game would trip over.

use std::ops::Range;

use savegate_core::{Context, Shape, Slot, TypeName, catalogue};

use crate::column::{Column, Cursor, Decoder, fits};
use crate::{Error, ErrorKind};

pub(super) const PREFAB_DATA: &str = "Game.Prefabs.PrefabData";
const TRANSFORM: &str = "Game.Objects.Transform";
/// In metres, on each axis.
const FARTHEST: f32 = 100_000.0;

/// The fields of one type that are worth a look. They lie where the built-in layout has them.
#[derive(Debug)]
pub(super) struct Values {
    record_size: usize,
    fields: Vec<Field>,
}

#[derive(Debug)]
struct Field {
    name: String,
    bytes: Range<usize>,
    rule: Rule,
}

/// What a field must be.
#[derive(Debug)]
enum Rule {
    Finite,
    /// The game resets a `Transform` that breaks one of these two.
    NearOrigin,
    Rotation,
    NotNull,
    PrefabIndex(Range<i32>),
}

impl Values {
    /// `None` if the type has no such field. `prefabs` are the indices that stand for an asset.
    pub(super) fn of(
        name: &TypeName,
        context: &Context,
        prefabs: Option<&Range<i32>>,
    ) -> Option<Self> {
        let layout = catalogue::entry(name.full())?.codec().layout(context)?;
        let field = |slot: &Slot| {
            let rule = match (name.full(), slot.name()) {
                ("Game.Prefabs.PrefabRef", "m_Prefab") => Rule::NotNull,
                (PREFAB_DATA, "m_Index") => Rule::PrefabIndex(prefabs?.clone()),
                (TRANSFORM, "m_Position") => Rule::NearOrigin,
                (TRANSFORM, "m_Rotation") => Rule::Rotation,
                _ if is_position(slot) => Rule::Finite,
                _ => return None,
            };
            Some(Field {
                name: slot.name().to_owned(),
                bytes: slot.range(),
                rule,
            })
        };
        let fields: Vec<Field> = layout.slots().iter().filter_map(field).collect();
        let record_size = layout.size();
        (!fields.is_empty()).then_some(Self {
            record_size,
            fields,
        })
    }

    /// A warning for each field that is wrong anywhere in a sound column.
    pub(super) fn check(&self, column: &mut Column, decoder: &Decoder<'_>) -> Vec<Error> {
        let is_plainly_fine = column.is_filtered()
            && (column.contiguous_records().zip(decoder.stride()))
                .is_some_and(|(filtered, stride)| self.are_finite_in(filtered, stride));
        if is_plainly_fine || !fits(column, self.record_size) || decoder.unfilter(column).is_err() {
            return Vec::new();
        }
        (self.fields.iter())
            .filter_map(|field| self.check_field(field, column))
            .collect()
    }

    fn check_field(&self, field: &Field, column: &Column) -> Option<Error> {
        let count_in = |records| field.count_in(records, self.record_size);
        // The count of a whole column is the quick way, and then the walk can end early.
        let total = column.contiguous_records().map(count_in);
        let (mut cursor, mut holders, mut seen) = (Cursor::new(column), Vec::new(), 0);
        while total.is_none_or(|total| seen < total && holders.len() < Error::MOST_ENTITIES) {
            let next = cursor.next(column, |slot, it| {
                it.read_bytes(slot.count * self.record_size)
            });
            let Ok(Some((entities, records))) = next else {
                break;
            };
            let found = count_in(records);
            seen += found;
            if found > 0 && holders.len() < Error::MOST_ENTITIES {
                holders.push(entities.start);
            }
        }
        holders.first()?;
        let mut cause = field.rule.complaint();
        if let others @ 1.. = total.unwrap_or(seen) - 1 {
            cause = format!("{cause}; the column has {others} more like it");
        }
        let warning = Error::new(ErrorKind::SuspectValue, cause);
        Some(warning.at_entities(&holders).in_field(&field.name))
    }

    /// Whether filtered records surely break no rule. Only the top byte of each float is needed
    /// to tell, and summing a plane is much quicker than undoing the filter.
    fn are_finite_in(&self, filtered: &[u8], stride: usize) -> bool {
        let only_floats = (self.fields.iter()).all(|it| matches!(it.rule, Rule::Finite));
        let rows = filtered.len().checked_div(stride).unwrap_or(0);
        if !only_floats || rows == 0 || !self.record_size.is_multiple_of(stride) {
            return false;
        }
        let top_bytes = (self.fields.iter()).flat_map(|it| it.bytes.clone().skip(3).step_by(4));
        let (mut byte, mut is_huge) = (0u8, false);
        for (index, plane) in filtered.chunks(rows).enumerate() {
            if top_bytes.clone().any(|offset| offset % stride == index) {
                for step in plane {
                    byte = byte.wrapping_add(*step);
                    is_huge |= byte & 0x7f == 0x7f;
                }
            } else {
                byte = plane.iter().fold(byte, |sum, step| sum.wrapping_add(*step));
            }
        }
        !is_huge
    }
}

impl Field {
    /// How many of the records break the rule.
    fn count_in(&self, records: &[u8], size: usize) -> usize {
        match &self.rule {
            Rule::Finite => self.count(records, size, |it| !f32::from_le_bytes(it).is_finite()),
            Rule::NearOrigin => self.count(records, size, |word| {
                !(..=FARTHEST).contains(&f32::from_le_bytes(word).abs())
            }),
            Rule::Rotation => (records.chunks_exact(size))
                .filter_map(|record| record[self.bytes.start..].first_chunk())
                .filter(|lanes| !is_rotation(lanes))
                .count(),
            Rule::NotNull => self.count(records, size, |it| i32::from_le_bytes(it) == -1),
            Rule::PrefabIndex(indices) => self.count(records, size, |it| {
                !indices.contains(&i32::from_le_bytes(it))
            }),
        }
    }

    fn count(&self, records: &[u8], size: usize, is_wrong: impl Fn([u8; 4]) -> bool) -> usize {
        // Nearly every column has nothing wrong in any word, which vectors find out at once.
        if size.is_multiple_of(4) && self.bytes.start.is_multiple_of(4) {
            let words = records.as_chunks().0.iter();
            if !words.fold(false, |any, word| any | is_wrong(*word)) {
                return 0;
            }
        }
        let has_wrong = |record: &&[u8]| {
            let mut words = record[self.bytes.clone()].as_chunks().0.iter();
            words.any(|word| is_wrong(*word))
        };
        records.chunks_exact(size).filter(has_wrong).count()
    }
}

impl Rule {
    fn complaint(&self) -> String {
        match self {
            Self::Finite => "the position is not finite".to_owned(),
            Self::NearOrigin => format!(
                "the position is not within {FARTHEST} m of the origin, so the game moves the \
                 object there"
            ),
            Self::Rotation => {
                "the rotation is zero or not finite, so the game moves the object to the origin"
                    .to_owned()
            }
            Self::NotNull => "the prefab is null, so the entity is made from no asset".to_owned(),
            Self::PrefabIndex(indices) => format!(
                "the prefab index is out of range for a table of {} live and {} missing assets, \
                 and the game uses it unchecked, which can crash it or put one asset in the place \
                 of another",
                indices.end, -indices.start
            ),
        }
    }
}

/// Whether a quaternion is finite and not zero.
fn is_rotation(bytes: &[u8; 16]) -> bool {
    let lanes: [f32; 4] = bytemuck::cast(*bytes);
    lanes.iter().all(|lane| lane.is_finite()) && lanes.iter().any(|lane| *lane != 0.0)
}

/// Whether it is a point on the map, or the four of a curve. A curve position is a fraction.
fn is_position(slot: &Slot) -> bool {
    let is_point = |shape: &Shape| matches!(shape, Shape::Array(item, 3) if **item == Shape::F32);
    match slot.shape() {
        Shape::Array(item, 4) => is_point(item) && !slot.is_retired(),
        shape => {
            let name = slot.name();
            is_point(shape) && name.ends_with("Position") && !name.ends_with("CurvePosition")
        }
    }
}
