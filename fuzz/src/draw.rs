//! Components, versions and records from a fuzzer's bytes.

use std::sync::LazyLock;

use arbitrary::{Result, Unstructured};
use savegate_core::{Codec, Context, Record, Registry, Version, generate};

/// The built-in components.
pub static REGISTRY: LazyLock<Registry> = LazyLock::new(Registry::built_in);

/// The versions at which any built-in component changes, oldest first. They cut time into eras.
pub static CHANGES: LazyLock<Vec<Version>> = LazyLock::new(|| {
    let periods = REGISTRY.iter().flat_map(Codec::history);
    let mut changes: Vec<Version> = periods
        .filter_map(|period| Some(period.since()?.version()))
        .collect();
    changes.sort();
    changes.dedup();
    changes
});

/// Any built-in component.
pub fn codec(entropy: &mut Unstructured<'_>) -> Result<&'static dyn Codec> {
    entropy.choose_iter(REGISTRY.iter())
}

/// A version at either end of an era or inside it, on or beside any gate, or anywhere.
pub fn version(entropy: &mut Unstructured<'_>) -> Result<Version> {
    let era = entropy.choose_index(CHANGES.len() + 1)?;
    let first = CHANGES[..era].last().copied().unwrap_or(Version::ZERO);
    let last = CHANGES
        .get(era)
        .map_or(Version::CURRENT, |next| next.previous());
    Ok(match entropy.int_in_range(0..=4u8)? {
        0 => first,
        1 => last,
        2 => first.next(),
        3 => Version::from_packed(entropy.int_in_range(first.packed()..=last.packed())?),
        _ => entropy.arbitrary()?,
    })
}

/// A [`version`] with its build's tags.
pub fn context(entropy: &mut Unstructured<'_>) -> Result<Context> {
    version(entropy).map(Context::at)
}

/// A few records, or none.
pub fn records(codec: &dyn Codec, entropy: &mut Unstructured<'_>) -> Result<Vec<Record>> {
    let count = *entropy.choose(&[1, 0, 2, 1, 3, 9])?;
    (0..count)
        .map(|_| generate::record(codec.schema(), entropy))
        .collect()
}

/// Records of one component that are saved at one version and meet another.
pub struct Journey {
    /// The component.
    pub codec: &'static dyn Codec,
    /// Where the records are saved.
    pub from: Context,
    /// What they meet.
    pub to: Context,
    /// The records.
    pub records: Vec<Record>,
}

impl arbitrary::Arbitrary<'_> for Journey {
    fn arbitrary(entropy: &mut Unstructured<'_>) -> Result<Self> {
        let codec = codec(entropy)?;
        Ok(Self {
            codec,
            from: context(entropy)?,
            to: context(entropy)?,
            records: records(codec, entropy)?,
        })
    }
}

impl std::fmt::Debug for Journey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self {
            codec,
            from,
            to,
            records,
        } = self;
        write!(
            f,
            "{} from {} to {}: {records:?}",
            codec.type_name().full(),
            from.version(),
            to.version()
        )
    }
}
