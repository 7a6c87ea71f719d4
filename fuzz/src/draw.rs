//! Types, contexts and records from a fuzzer's bytes.

use std::sync::LazyLock;

use arbitrary::{Result, Unstructured};
use savegate_core::{Context, Era, Record, Threshold, Version, generate};

use crate::subject::{SUBJECTS, Subject};

/// One of a subject's eras, with a context in it.
pub type EraAt = &'static (Era, Context);

/// Every era of every type. Drawing from these gives each layout the same chance.
static ERAS: LazyLock<Vec<(&Subject, EraAt)>> = LazyLock::new(|| {
    let eras = |subject: &'static Subject| subject.eras.iter().map(move |era| (subject, era));
    SUBJECTS.iter().flat_map(eras).collect()
});

/// Every ordered pair of one type's eras.
static PAIRS: LazyLock<Vec<(&Subject, EraAt, EraAt)>> = LazyLock::new(|| {
    let pairs = |&(subject, from): &(&'static Subject, EraAt)| {
        subject.eras.iter().map(move |to| (subject, from, to))
    };
    ERAS.iter().flat_map(pairs).collect()
});

/// Any type, and a context in any of its eras.
pub fn subject(entropy: &mut Unstructured<'_>) -> Result<(&'static Subject, Context)> {
    let &(subject, era) = entropy.choose(&ERAS)?;
    Ok((subject, context(era, entropy)?))
}

/// The era's tags, with a version at either end of it or inside it, or else on or beside any gate
/// or anywhere. The last finds a gate that the codec lacks.
pub fn context((era, context): EraAt, entropy: &mut Unstructured<'_>) -> Result<Context> {
    let first = era.since().map_or(Version::ZERO, Threshold::version);
    let last = (era.before()).map_or(Version::CURRENT, |it| it.version().previous());
    let version = match entropy.int_in_range(0..=4u8)? {
        0 => first,
        1 => last,
        2 => first.next(),
        3 => Version::from_packed(entropy.int_in_range(first.packed()..=last.packed())?),
        _ => entropy.arbitrary()?,
    };
    Ok(context.clone().with_version(version))
}

/// True for one input in 64, and for the empty one. It goes by a checksum, since a fuzzer would
/// learn to set a byte that leads to more code, and then spend all its time there.
pub fn is_sampled(entropy: &Unstructured<'_>) -> bool {
    crc32fast::hash(entropy.peek_bytes(entropy.len()).unwrap_or_default()).is_multiple_of(64)
}

/// A few, or none.
pub fn count(entropy: &mut Unstructured<'_>) -> Result<usize> {
    entropy.choose(&[1, 0, 2, 1, 3, 9]).copied()
}

/// Records with any values, or as they are read from any bytes. The latter more often lose nothing
/// where values are coded.
pub fn records(
    subject: &Subject,
    context: &Context,
    entropy: &mut Unstructured<'_>,
) -> Result<Vec<Record>> {
    let codec = subject.codec;
    let era = subject.eras.iter().find(|(era, _)| era.includes(context));
    let irregular = era.map(|(era, _)| era.layout()).filter(|it| !it.is_plain());
    (0..count(entropy)?)
        .map(|_| match irregular {
            Some(layout) if entropy.arbitrary()? => {
                generate::stored_record(codec, context, layout, entropy)
                    .map(Record::without_stored_bytes)
            }
            _ => generate::record(codec.schema_at(context), entropy),
        })
        .collect()
}

/// Records of one type that are saved in one context and meet another.
#[derive(Debug)]
pub struct Migration {
    /// The type.
    pub subject: &'static Subject,
    /// Where the records are saved.
    pub from: Context,
    /// What they meet.
    pub to: Context,
    /// The records.
    pub records: Vec<Record>,
}

impl arbitrary::Arbitrary<'_> for Migration {
    fn arbitrary(entropy: &mut Unstructured<'_>) -> Result<Self> {
        let &(subject, from, to) = entropy.choose(&PAIRS)?;
        let (from, to) = (context(from, entropy)?, context(to, entropy)?);
        Ok(Self {
            records: records(subject, &from, entropy)?,
            subject,
            from,
            to,
        })
    }
}
