//! Drawing generated cases.

use arbitrary::Unstructured;
use savegate_core::{Codec, Context, Era, Value, Version, gates, generate};

use super::Settings;
use super::sample::{Sample, like};
use crate::Error;
use crate::case::{CURRENT, is_confirmed, is_signalling};

const MOST_RECORDS: usize = 4;
/// Enough bytes for that many of the largest built-in record.
const ENTROPY: usize = 1024;
/// How often a case is drawn again before a record of zeros takes its place.
const MOST_DRAWS: usize = 100;

pub(super) struct Sampler {
    random: fastrand::Rng,
    /// Past the newest known layouts, a testee may rightly know better than we do.
    versions: (Version, Version),
    is_strict: bool,
}

impl Sampler {
    pub(super) fn new(settings: Settings) -> Self {
        let first = settings.since.clamp(Version::ZERO, Version::CURRENT);
        Self {
            random: fastrand::Rng::with_seed(settings.seed),
            versions: (first, Version::CURRENT),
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
        let context = self.context(era.as_ref());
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
        eras.retain(|era| {
            era.before()
                .is_none_or(|end| end.version() > self.versions.0)
                && is_confirmed(&era.context())
        });
        eras
    }

    /// A version at an end of the era, or at any gate in it, with the era's tags. The other tags
    /// are mostly those of the version's build, and sometimes any.
    fn context(&mut self, era: Option<&Era>) -> Context {
        let (oldest, newest) = self.versions;
        let first = (era.and_then(Era::since)).map_or(oldest, |it| it.version().max(oldest));
        let last = (era.and_then(Era::before)).map_or(newest, |it| it.version().previous());
        let sides = (gates::ALL.iter()).flat_map(|it| [it.version().previous(), it.version()]);
        let inside: Vec<Version> = sides.filter(|it| (first..=last).contains(it)).collect();
        let version = match self.random.u8(..4) {
            0 => first,
            1 => first.next().min(last),
            2 => last,
            _ => self.random.choice(inside).unwrap_or(last),
        };

        let (own, of_build) = (era.map_or(&[][..], Era::tags), Context::at(version));
        let is_any = self.random.u8(..4) == 0;
        let others = CURRENT.tags().filter(|name| {
            let is_set = if is_any {
                self.random.bool()
            } else {
                of_build.has_tag(name)
            };
            own.iter()
                .find(|(tag, _)| tag.name() == *name)
                .map_or(is_set, |(_, it)| *it)
        });
        let unknown = (own
            .iter()
            .filter(|(tag, is_set)| *is_set && !CURRENT.has_tag(tag.name())))
        .map(|(tag, _)| tag.name());
        Context::new(version, others.chain(unknown))
    }

    fn sample(
        &mut self,
        codec: &dyn Codec,
        context: &Context,
        era: Option<&Era>,
    ) -> Result<Sample, Error> {
        let mut bytes = [0; ENTROPY];
        self.random.fill(&mut bytes);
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
            for scalar in sample.scalars().into_iter().filter(|it| is_signalling(it)) {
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
        let may_be_computed =
            codec.layout(context).is_some_and(|it| it.is_converted()) && case.holds(is_nan);
        Ok(!may_be_computed && (self.is_strict || !case.holds_signalling_nan()))
    }
}
