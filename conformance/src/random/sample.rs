//! The stuff of a generated case, which can be laid out at any version.

use std::iter;

use arbitrary::Unstructured;
use savegate_core::{Codec, Context, Entity, Loss, Record, Value, Version, generate};

use crate::case::{Case, LabelledBytes, Place, is_signalling};
use crate::{Error, Suite};

const MOST_RECORDS: usize = 4;
/// Enough bytes for that many of the largest built-in record, and a context.
const ENTROPY: usize = 1024;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Sample {
    pub(super) is_encode: bool,
    pub(super) records: Vec<Record>,
    /// For a decode, the value of each retired byte.
    pub(super) retired: u8,
    /// For a decode, how many zero bytes follow the last record.
    pub(super) trailing: usize,
}

impl Sample {
    /// One record of zero bytes.
    pub(super) fn zero(codec: &dyn Codec, is_encode: bool) -> Self {
        let mut sample = Self {
            is_encode,
            records: vec![Record::from_fn(codec.schema(), |_, member| {
                member.shape().blank()
            })],
            retired: 0,
            trailing: 0,
        };
        for scalar in sample.scalars() {
            *scalar = like(scalar, 0);
        }
        sample
    }

    /// One record of [`marked_bytes`].
    pub(super) fn marked(
        codec: &dyn Codec,
        context: &Context,
        is_encode: bool,
    ) -> Result<Self, Error> {
        let size = codec.layout(context).map_or(0, |layout| layout.size());
        let records = codec.decode(&marked_bytes(size), context)?;
        Ok(Self {
            is_encode,
            records,
            retired: 0,
            trailing: 0,
        })
    }

    /// The case that this makes in `context`, with the right answer from `codec`.
    pub(super) fn case(&self, codec: &dyn Codec, context: &Context) -> Result<Case, Error> {
        let mut bytes = codec.encode(&self.records, context, Loss::Allow)?;
        let layout = codec.layout(context);
        if let Some(layout) = &layout {
            for record in bytes.chunks_mut(layout.size().max(1)) {
                for slot in layout.slots().iter().filter(|slot| slot.is_retired()) {
                    record[slot.range()].fill(self.retired);
                }
            }
        }
        bytes.extend(iter::repeat_n(0, self.trailing));
        let records = codec.decode(&bytes, context);
        let bytes = LabelledBytes::cut(&bytes, layout.as_ref());
        Ok(if self.is_encode {
            Case::encode(codec, context, records?, bytes)
        } else {
            Case::decode(
                codec,
                context,
                bytes,
                records.map_err(|error| Place::of(&error)),
            )
        })
    }

    /// Every value that is neither a list nor a record.
    pub(super) fn scalars(&mut self) -> Vec<&mut Value> {
        fn gather<'a>(values: &'a mut [Value], scalars: &mut Vec<&'a mut Value>) {
            for value in values {
                match value {
                    Value::List(items) => gather(items, scalars),
                    Value::Record(record) => gather(record.values_mut(), scalars),
                    scalar => scalars.push(scalar),
                }
            }
        }
        let mut scalars = Vec::new();
        for record in &mut self.records {
            gather(record.values_mut(), &mut scalars);
        }
        scalars
    }
}

/// Bytes that differ from their neighbours, and make an ordinary value of any field.
pub(super) fn marked_bytes(count: usize) -> Vec<u8> {
    (1..0x7f).cycle().take(count).collect()
}

/// `number` as a value of the same kind as `scalar`, if that is numeric.
pub(super) fn like(scalar: &Value, number: u8) -> Value {
    match scalar {
        Value::Bool(_) => Value::Bool(number != 0),
        Value::Int(_) => Value::Int(number.into()),
        Value::F32(_) => Value::F32(number.into()),
        Value::F64(_) => Value::F64(number.into()),
        Value::Entity(_) => Value::Entity(Entity::new(number.into())),
        other => other.clone(),
    }
}

pub(super) struct Sampler<'a> {
    suite: &'a Suite,
    random: fastrand::Rng,
    /// Both ends of every era.
    era_ends: Vec<Version>,
    is_strict: bool,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(suite: &'a Suite, seed: u64, is_strict: bool) -> Self {
        let gates = suite
            .gates()
            .into_iter()
            .flat_map(|gate| [gate.version().previous(), gate.version()]);
        let era_ends = gates.chain([Version::ZERO, Version::CURRENT]).collect();
        Self {
            suite,
            random: fastrand::Rng::with_seed(seed),
            era_ends,
            is_strict,
        }
    }

    /// One round of types, in which each has a turn for each of its layouts.
    pub(super) fn turns(&self) -> Vec<&'a dyn Codec> {
        let mut turns: Vec<_> = (self.suite.registry.iter())
            .flat_map(|codec| (0..codec.history().len().max(1)).map(move |turn| (turn, codec)))
            .collect();
        turns.sort_by_key(|(turn, _)| *turn);
        turns.into_iter().map(|(_, codec)| codec).collect()
    }

    pub(super) fn draw(&mut self, codec: &dyn Codec) -> Result<(Context, Sample), Error> {
        let mut bytes = [0; ENTROPY];
        self.random.fill(&mut bytes);
        let mut entropy = Unstructured::new(&bytes);
        let mut context = generate::context(codec, &mut entropy).map_err(Error::new)?;
        // Past the newest known layouts, a testee may rightly know better than we do.
        let is_known = (Version::ZERO..=Version::CURRENT).contains(&context.version());
        if !is_known || self.random.u8(..4) == 0 {
            context = Context::at(self.era_ends[self.random.usize(..self.era_ends.len())]);
        }

        let records = (0..self.random.usize(..=MOST_RECORDS))
            .map(|_| generate::record(codec.schema(), &mut entropy))
            .collect::<Result<_, _>>()
            .map_err(Error::new)?;
        let size = codec.layout(&context).map_or(0, |layout| layout.size());
        let (is_encode, retired, trailing) = match self.random.u8(..5) {
            0 | 1 => (true, 0, 0),
            2 if size > 1 => (false, 0, self.random.usize(1..size)),
            _ => (false, self.random.u8(..), 0),
        };
        let mut sample = Sample {
            is_encode,
            records,
            retired,
            trailing,
        };
        if !self.is_strict {
            for scalar in sample
                .scalars()
                .into_iter()
                .filter(|scalar| is_signalling(scalar))
            {
                *scalar = like(scalar, 1);
            }
        }
        Ok((context, sample))
    }
}
