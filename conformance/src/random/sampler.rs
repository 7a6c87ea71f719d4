//! Drawing generated cases.

use arbitrary::Unstructured;
use savegate_core::generate::{self, Contexts};
use savegate_core::{Codec, Context, Era, Value, Version};

use super::sample::{Sample, like};
use crate::builds::{CURRENT, is_in_range};
use crate::case::is_signalling_nan;
use crate::error::Error;

const MOST_RECORDS: usize = 4;
/// Enough bytes for that many of the largest built-in record.
const ENTROPY: usize = 1024;
/// How often a case is drawn again before a record of zeros takes its place.
const MOST_DRAWS: usize = 100;

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub(crate) count: usize,
    pub(crate) seed: u64,
    /// The oldest version that may be asked about.
    pub(crate) since: Version,
    pub(crate) is_strict: bool,
}

pub(super) struct Sampler {
    random: fastrand::Rng,
    since: Version,
    is_strict: bool,
}

impl Sampler {
    pub(super) fn new(settings: Settings) -> Self {
        Self {
            random: fastrand::Rng::with_seed(settings.seed),
            since: settings.since.clamp(Version::ZERO, Version::CURRENT),
            is_strict: settings.is_strict,
        }
    }

    /// One round of types, in which each has a turn for each of its eras.
    pub(super) fn turns<'a>(&mut self, codecs: &[&'a dyn Codec]) -> Vec<&'a dyn Codec> {
        let mut turns: Vec<_> = (codecs.iter())
            .flat_map(|codec| (0..self.eras(*codec).len().max(1)).map(move |turn| (turn, *codec)))
            .collect();
        // A run that is shorter than a round should not always stop at the same types.
        self.random.shuffle(&mut turns);
        turns.sort_by_key(|(turn, _)| *turn);
        turns.into_iter().map(|(_, codec)| codec).collect()
    }

    pub(super) fn draw(&mut self, codec: &dyn Codec) -> Result<(Context, Sample), Error> {
        let era = self.random.choice(self.eras(codec));
        let context = (Contexts::confirmed().since(self.since))
            .in_era(era.as_ref(), &mut Unstructured::new(&self.entropy()))
            .map_err(Error::new)?;
        for _ in 0..MOST_DRAWS {
            let sample = self.sample(codec, &context, era.as_ref())?;
            // The writer of a type from source may throw, or its reader be impossible to follow.
            if self.is_fair(&sample, codec, &context).unwrap_or(false) {
                return Ok((context, sample));
            }
        }
        Ok((CURRENT.clone(), Sample::zero(codec, false)))
    }

    fn eras(&self, codec: &dyn Codec) -> Vec<Era> {
        let mut eras = codec.history();
        eras.retain(|era| is_in_range(era, self.since));
        eras
    }

    fn entropy(&mut self) -> [u8; ENTROPY] {
        let mut bytes = [0; ENTROPY];
        self.random.fill(&mut bytes);
        bytes
    }

    fn sample(
        &mut self,
        codec: &dyn Codec,
        context: &Context,
        era: Option<&Era>,
    ) -> Result<Sample, Error> {
        let bytes = self.entropy();
        let mut entropy = Unstructured::new(&bytes);
        let layout = era.map(Era::layout);
        let mut record = || match layout.filter(|layout| !layout.is_plain()) {
            Some(layout) => generate::stored_record(codec, context, layout, &mut entropy),
            None => generate::record(codec.schema(), &mut entropy),
        };
        let records = (0..self.random.usize(..=MOST_RECORDS)).map(|_| record());
        let records = records.collect::<Result<_, _>>().map_err(Error::new)?;

        let size = layout.map_or(0, savegate_core::Layout::size);
        let (is_encode, retired, trailing) = match self.random.u8(..5) {
            0 | 1 => (true, 0, 0),
            2 if size != 1 => (false, 0, self.random.usize(1..size.max(2))),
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
                .filter(|scalar| is_signalling_nan(scalar))
            {
                *scalar = like(scalar, 1);
            }
        }
        Ok(sample)
    }

    /// Whether every right implementation gives the same answer. A sample with no records is fair.
    fn is_fair(
        &self,
        sample: &Sample,
        codec: &dyn Codec,
        context: &Context,
    ) -> Result<bool, Error> {
        let case = sample.case(codec, context)?;
        // The payload of a NaN that comes out of arithmetic differs between processors.
        let is_nan = |scalar: &Value| matches!(scalar, Value::F32(value) if value.is_nan());
        let may_be_computed = codec
            .layout(context)
            .is_some_and(|layout| layout.is_converted())
            && case.holds(is_nan);
        Ok(!may_be_computed && (self.is_strict || !case.holds(is_signalling_nan)))
    }
}
