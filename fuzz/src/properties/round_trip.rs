use std::iter;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use arbitrary::{Arbitrary, Unstructured};
use savegate_core::properties::{Case, Violation};

use crate::subject::{SUBJECTS, Subject};
use crate::{Keyed, Property, oracle, structs};

/// Counts of records that fill some vectors, and leave any remainder.
const VECTORS: RangeInclusive<usize> = 1..=70;
/// More than the engine takes in one pass.
const TILE_BYTES: usize = 20_000;

/// Each tag doubles a type's eras, and must not starve the other types.
const MOST_TURNS: usize = 8;

/// Each type's key, once for each of its eras.
static BY_ERA: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let keys = |subject: &Subject| iter::repeat_n(subject.key, subject.eras.len().min(MOST_TURNS));
    SUBJECTS.iter().flat_map(keys).collect()
});

/// The types in which a fault may show only for some values, and which so need more inputs.
static VALUE_DEPENDENT: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let subjects = SUBJECTS.iter();
    let chosen = subjects.filter(|subject| subject.reference.depends_on_values());
    chosen.map(|subject| subject.key).collect()
});

/// Records and bytes of any type are saved, loaded and moved to another version, as the reference
/// says that they are. Loss is reported exactly when it happens. Structs and batches agree.
#[derive(Debug, Clone)]
pub struct RoundTrip {
    /// The type.
    pub subject: &'static Subject,
    /// The versions, the tags and the values.
    pub case: Case,
    /// How often the first record is repeated in a batch.
    pub copies: usize,
}

impl Arbitrary<'_> for RoundTrip {
    fn arbitrary(entropy: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        let subject: &Subject = entropy.arbitrary()?;
        let size = subject.eras.last().map_or(0, |era| era.layout().size());
        let copies = match entropy.int_in_range(0..=31u8)? {
            0..24 => 0,
            24..31 => entropy.int_in_range(VECTORS)?,
            31.. => TILE_BYTES / size.max(1) + entropy.int_in_range(VECTORS)?,
        };
        let case = structs::draw(subject, entropy)?;
        Ok(Self {
            subject,
            case,
            copies,
        })
    }
}

impl Keyed for RoundTrip {
    fn load_types() {
        LazyLock::force(&SUBJECTS);
    }

    fn any_key(random: &mut fastrand::Rng) -> u32 {
        let keys = [&VALUE_DEPENDENT, &BY_ERA, &BY_ERA][random.usize(..3)];
        keys[random.usize(..keys.len())]
    }
}

impl Property for RoundTrip {
    fn check(&self) -> Result<(), Violation> {
        let (subject, case) = (self.subject, &self.case);
        let mut loaded = oracle::load_and_save(subject, &case.bytes, &case.from)?;
        loaded.extend(oracle::save_and_load(subject, &case.records, &case.from)?);
        oracle::save_and_load(subject, &loaded, &case.to)?;
        oracle::batch::migrates_alike(subject, &loaded, self.copies, [&case.from, &case.to])?;
        case.check(subject.codec)?;
        structs::check(case)
    }
}
