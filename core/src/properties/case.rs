//! One input for all the properties of a type.

use std::fmt;
use std::marker::PhantomData;

use arbitrary::{Arbitrary, Unstructured};

use super::{Violation, bytes, command, records, structs};
use crate::generate::{self, Contexts};
use crate::{Codec, Component, Context, Era, Record};

/// How many records a case has. The first is the plainest.
const COUNTS: [usize; 6] = [1, 2, 3, 2, 1, 0];

/// Records and bytes of one type, which are saved in one context and move to another.
///
/// `Debug` shows all of it, and for a type of the game a `savegate decode` line.
#[derive(Clone)]
pub struct Case {
    /// The type's full name.
    pub type_name: String,
    /// Where the records are first saved, and the bytes are read.
    pub from: Context,
    /// Where the records that load from there are saved next.
    pub to: Context,
    /// Records with any values, whether or not `from` can store them.
    pub records: Vec<Record>,
    /// Any bytes. Those that are drawn are mostly whole records.
    pub bytes: Vec<u8>,
}

impl Case {
    /// A case in any two eras of `codec`.
    pub fn draw(codec: &dyn Codec, entropy: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        Self::draw_with(codec, None, entropy)
    }

    /// A case whose records come from the component's own `Arbitrary`.
    pub fn draw_structs<'a, T: Component + Arbitrary<'a>>(
        entropy: &mut Unstructured<'a>,
    ) -> arbitrary::Result<Self> {
        let draw_struct = |entropy: &mut _| Ok(T::arbitrary(entropy)?.to_record());
        Self::draw_with(&T::declaration(), Some(draw_struct), entropy)
    }

    fn draw_with<'a>(
        codec: &dyn Codec,
        draw_struct: Option<fn(&mut Unstructured<'a>) -> arbitrary::Result<Record>>,
        entropy: &mut Unstructured<'a>,
    ) -> arbitrary::Result<Self> {
        let history = codec.history();
        let (first, second) = (entropy.choose(&history).ok(), entropy.choose(&history).ok());
        let from = Contexts::ANY.in_era(first, entropy)?;
        let to = Contexts::ANY.in_era(second, entropy)?;
        let bytes = draw_bytes(first, entropy)?;
        // A struct's `Arbitrary` leaves the fields of a later build at their defaults.
        let schema = codec.schema_at(&from);
        let records = (0..*entropy.choose(&COUNTS)?)
            .map(|_| match draw_struct {
                Some(draw) if schema == codec.schema() => draw(entropy),
                _ => generate::mixed_record(schema, entropy),
            })
            .collect::<arbitrary::Result<_>>()?;
        Ok(Self {
            type_name: codec.type_name().full().to_owned(),
            from,
            to,
            records,
            bytes,
        })
    }

    /// Checks that the records survive each save and load but for what the version does not store,
    /// and that loss is reported exactly when it happens. The bytes must either decode and encode
    /// back to themselves, or be refused with the place of the fault.
    pub fn check(&self, codec: &dyn Codec) -> Result<(), Violation> {
        let decoded = bytes::check(codec, &self.bytes, &self.from)?;
        // The bytes that a record keeps must not outlive an edit, or a move to another version.
        let mut records = self.records.clone();
        for mut record in decoded {
            if record.stored_bytes().is_some() {
                records.push(record.clone());
                if let Some(other) = self.records.first() {
                    record.values_mut().clone_from_slice(other.values());
                    records.push(record);
                }
            }
        }
        records::migrate(codec, &records, &self.from, &self.to)
    }

    /// Checks that structs decode and encode just as their records do.
    pub fn check_structs<T: Component>(&self) -> Result<(), Violation> {
        structs::decode_alike::<T>(&self.bytes, &self.from)?;
        structs::encode_alike::<T>(&self.records, &self.from)?;
        structs::encode_alike::<T>(&self.records, &self.to)
    }
}

/// Records in the era's layout, at times with a byte changed or some more bytes after them.
fn draw_bytes(era: Option<&Era>, entropy: &mut Unstructured<'_>) -> arbitrary::Result<Vec<u8>> {
    let Some(era) = era else {
        return entropy.arbitrary();
    };
    let mut bytes = Vec::new();
    for _ in 0..*entropy.choose(&COUNTS)? {
        bytes.extend(generate::wire_record(era.layout(), entropy)?);
    }
    match entropy.int_in_range(0..=7u8)? {
        6 if !bytes.is_empty() => {
            let offset = entropy.choose_index(bytes.len())?;
            bytes[offset] = entropy.arbitrary()?;
        }
        7 => {
            let (count, byte) = (1..=era.layout().size().max(1), entropy.arbitrary()?);
            bytes.resize(bytes.len() + entropy.int_in_range(count)?, byte);
        }
        _ => {}
    }
    Ok(bytes)
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |context: &Context| {
            let tags: Vec<&str> = context.tags().collect();
            let version = context.version();
            format!(
                "{version} = {}, tags [{}]",
                version.packed(),
                tags.join(", ")
            )
        };
        let mut case = f.debug_struct("Case");
        case.field("type", &format_args!("{}", self.type_name))
            .field("from", &format_args!("{}", describe(&self.from)))
            .field("to", &format_args!("{}", describe(&self.to)))
            .field("records", &self.records)
            .field("bytes", &hex::encode(&self.bytes));
        if let Some(line) = command::decode(&self.type_name, &self.bytes, &self.from) {
            case.field("command", &line);
        }
        case.finish()
    }
}

/// A [`Case`] of a declared component, for a fuzz target to take as its input.
#[derive(Clone)]
pub struct ComponentCase<T>(Case, PhantomData<T>);

impl<T: Component> ComponentCase<T> {
    /// Checks every property, through records, structs and JSON.
    pub fn check(&self) -> Result<(), Violation> {
        self.0.check(&T::declaration())?;
        self.0.check_structs::<T>()?;
        self.0.records.iter().try_for_each(records::json_round_trip)
    }
}

impl<'a, T: Component + Arbitrary<'a>> Arbitrary<'a> for ComponentCase<T> {
    fn arbitrary(entropy: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(Self(Case::draw_structs::<T>(entropy)?, PhantomData))
    }
}

impl<T> fmt::Debug for ComponentCase<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
