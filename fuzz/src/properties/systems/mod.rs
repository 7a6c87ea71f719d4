mod agreement;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use arbitrary::{Arbitrary, Unstructured};
use savegate_core::generate::Contexts;
use savegate_core::properties::{Case, Violation};
use savegate_core::{Codec, Context, Era, ErrorKind, Found, Loss, Record, catalogue};
use savegate_reference::block::{self, Block, Unread};

use crate::Property;
use crate::key::{Keyed, by_key, key_of};
use crate::subject::{reading, with_save};

/// In the order of their keys.
static SYSTEMS: LazyLock<Vec<System>> = LazyLock::new(|| {
    let mut systems: Vec<System> = block::SYSTEMS.iter().map(System::new).collect();
    systems.sort_by_key(|system| system.key);
    systems
});

struct System {
    codec: &'static dyn Codec,
    reference: &'static block::System,
    eras: Vec<Era>,
    key: u32,
}

/// A block of any system is decoded and scanned as the reference reads it. Its record encodes, for
/// any version, to a block that the reference reads, and loss is reported exactly when it happens.
pub struct Systems {
    system: &'static System,
    /// Its bytes are the block, and it has no records.
    case: Case,
}

impl Arbitrary<'_> for Systems {
    fn arbitrary(entropy: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        let system = by_key(&SYSTEMS, |system| system.key, entropy)?;
        let mut context = || Contexts::ANY.in_era(Some(entropy.choose(&system.eras)?), entropy);
        let (from, to) = (context()?, context()?);
        let (damage, offset, byte) = entropy.arbitrary::<(u8, u16, u8)>()?;
        let mut bytes = with_save(&from, |save| system.reference.generate(save, entropy))?;
        let offset = usize::from(offset) % bytes.len().max(1);
        match (damage % 16, bytes.get_mut(offset)) {
            (12 | 13, Some(stored)) => *stored = byte,
            (14, _) => bytes.truncate(offset),
            (15, _) => bytes.push(byte),
            _ => {}
        }
        let case = Case {
            type_name: system.reference.name.to_owned(),
            from,
            to,
            records: Vec::new(),
            bytes,
        };
        Ok(Self { system, case })
    }
}

impl Keyed for Systems {
    fn load_types() {
        LazyLock::force(&SYSTEMS);
    }

    fn any_key(random: &mut fastrand::Rng) -> u32 {
        SYSTEMS[random.usize(..SYSTEMS.len())].key
    }
}

impl std::fmt::Debug for Systems {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.case.fmt(f)
    }
}

impl Property for Systems {
    fn check(&self) -> Result<(), Violation> {
        let (
            system,
            Case {
                from, to, bytes, ..
            },
        ) = (self.system, &self.case);
        let stored = &from.clone().as_stored();
        system.load(bytes, from)?;
        let Some((record, block)) = system.load(bytes, stored)? else {
            return Ok(());
        };
        (system.keeps_its_bytes(&record, &block, bytes, stored))
            .map_err(|violation| violation.in_decoding(system.codec, bytes, stored))?;

        let values = [record.without_stored_bytes()];
        for context in [stored, &to.clone().as_stored()] {
            (system.save(&values, context, context == stored))
                .map_err(|violation| violation.in_encoding(system.codec, &values, context))?;
        }
        Ok(())
    }
}

impl System {
    fn new(reference: &'static block::System) -> Self {
        let entry = catalogue::entry(reference.name);
        let codec = entry.expect("the catalogue has every system").codec();
        Self {
            codec,
            reference,
            eras: codec.history(),
            key: key_of(reference.name),
        }
    }

    fn read_by_reference(&self, bytes: &[u8], context: &Context) -> Result<Block, Unread> {
        with_save(context, |save| {
            self.reference.read(bytes, save, reading(context))
        })
    }

    /// Returns the block's record, and the reference's form of it, unless both refuse it.
    fn load(&self, bytes: &[u8], context: &Context) -> Result<Option<(Record, Block)>, Violation> {
        self.reads_alike(bytes, context)
            .map_err(|violation| violation.in_decoding(self.codec, bytes, context))
    }

    fn reads_alike(
        &self,
        bytes: &[u8],
        context: &Context,
    ) -> Result<Option<(Record, Block)>, Violation> {
        let expected = self.read_by_reference(bytes, context);
        let unread = |error: &savegate_core::Error| match error.kind() {
            ErrorKind::Unsupported => Unread::Unknown,
            _ => Unread::Damaged,
        };
        Violation::unless_equal(
            "a scan's entities, and whether the game would refuse the block",
            &(expected.as_ref().map_err(|unread| *unread))
                .map(|block| (&block.entities - &BTreeSet::from([-1]), block.is_refused)),
            &self.scan(bytes, context).map_err(|error| unread(&error)),
        )?;

        let decoded = self.codec.decode(bytes, context);
        Violation::unless_equal(
            "why the block does not decode",
            &expected.as_ref().err().copied(),
            &decoded.as_ref().err().map(unread),
        )?;
        let (Ok(block), Ok(records)) = (expected, decoded) else {
            return Ok(None);
        };
        let Ok([record]) = <[Record; 1]>::try_from(records) else {
            return Err(Violation::new("a block is not one record"));
        };
        agreement::of_record(&block.fields, &record)?;
        Ok(Some((record, block)))
    }

    /// The entities that are not null, and whether the game would refuse the block.
    fn scan(
        &self,
        mut bytes: &[u8],
        context: &Context,
    ) -> Result<(BTreeSet<i64>, bool), savegate_core::Error> {
        let (mut entities, mut is_refused, length) = (BTreeSet::new(), false, bytes.len() as u64);
        let mut note = |found: Found<'_>| match found {
            Found::Entity { entity, .. } => entities.extend([i64::from(entity.number())]),
            _ => is_refused = true,
        };
        (self.codec.at(context)).scan(&mut bytes, length, &mut note)?;
        entities.remove(&-1);
        Ok((entities, is_refused))
    }

    /// A record that was read as stored encodes to the same bytes, retired ones aside.
    fn keeps_its_bytes(
        &self,
        record: &Record,
        block: &Block,
        bytes: &[u8],
        context: &Context,
    ) -> Result<(), Violation> {
        let records = std::slice::from_ref(record);
        let encoded = self.codec.encode(records, context, Loss::Refuse)?;
        let reads_the_same = || self.read_by_reference(&encoded, context).as_ref() == Ok(block);
        if encoded == bytes || block.has_retired && reads_the_same() {
            return Ok(());
        }
        Violation::unless_equal("the bytes change when encoded again", bytes, &encoded)
    }

    fn save(&self, record: &[Record; 1], context: &Context, is_own: bool) -> Result<(), Violation> {
        let bytes = match self.codec.encode(record, context, Loss::Allow) {
            // Another version may count a list by a field that this record lacks, or not be known.
            Err(error)
                if !is_own
                    && matches!(
                        error.kind(),
                        ErrorKind::InvalidValue | ErrorKind::Unsupported
                    ) =>
            {
                return Ok(());
            }
            outcome => outcome?,
        };
        let Some((loaded, _)) = self.load(&bytes, context)? else {
            return Err(Violation::new("a block that was written does not load"));
        };
        let strict = self.codec.encode(record, context, Loss::Refuse);
        let strict = strict
            .map(|strict| strict == bytes)
            .map_err(|error| error.kind());
        let is_kept = agreement::have_same_values(&record[0], &loaded);
        let expected = is_kept.then_some(true).ok_or(ErrorKind::Loss);
        Violation::unless_equal("the report of loss", &expected, &strict)
    }
}
