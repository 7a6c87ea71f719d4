//! A description with a plan for each of its eras, which is also its codec.

use std::sync::OnceLock;

use super::Batch;
use super::decoder::{Decoder, Decoding};
use super::encoder::{Encoder, Encoding};
use super::loops::Loops;
use super::placement::{Form, Placement};
use super::plan::Plan;
use super::resolved::Resolved;
use super::transcode::RecordError;
use crate::codec::{Codec, Era, Kind, Layout, RecordCodec, TypeName, decode_one_by_one};
use crate::description::{Condition, Description};
use crate::error::Error;
use crate::value::{Record, Schema};
use crate::version::{Context, Tag, Threshold};

/// What [`component!`](crate::component) or the [catalogue](crate::catalogue) says of a type. A
/// `&Declaration` is a [`Codec`].
#[derive(Debug)]
pub struct Declaration {
    name: TypeName,
    kind: Option<Kind>,
    pub(crate) description: Description,
    /// Oldest first.
    thresholds: Vec<Threshold>,
    tags: Vec<Tag>,
    /// Whether records can load as other than they are stored.
    has_two_readings: bool,
    /// For each set of tags, as the bits of its index, and each run of versions: the plans for
    /// reading as the game does, and as stored. Each is made when it is first used.
    plans: Vec<[OnceLock<Box<Reading>>; 2]>,
    /// One for each [`Form`].
    placements: [OnceLock<Placement>; 2],
    loops: &'static Loops,
    history: OnceLock<Vec<Era>>,
}

/// A plan, and for each [`Form`], how records are decoded by it and encoded for it.
#[derive(Debug)]
struct Reading {
    plan: Plan,
    decodings: [OnceLock<Decoding>; 2],
    encodings: [OnceLock<Encoding>; 2],
}

impl Declaration {
    pub(crate) fn new(name: TypeName, kind: Option<Kind>, description: Description) -> Self {
        let all = description.conditions();
        let conditions = || all.iter().copied();
        let mut thresholds: Vec<_> = conditions().filter_map(Condition::threshold).collect();
        let mut tags: Vec<_> = conditions().filter_map(Condition::tag).collect();
        let has_two_readings = conditions()
            .any(|condition| matches!(condition, Condition::AsLoaded | Condition::AsStored));
        thresholds.sort_by_key(|threshold| threshold.version());
        thresholds.dedup_by_key(|threshold| threshold.version());
        tags.sort_by_key(|tag| tag.name());
        tags.dedup();
        let eras = (thresholds.len() + 1) << tags.len();
        Self {
            name,
            kind,
            description,
            thresholds,
            tags,
            has_two_readings,
            plans: (0..eras).map(|_| Default::default()).collect(),
            placements: Default::default(),
            loops: &Loops::NONE,
            history: OnceLock::new(),
        }
    }

    /// Lets it use those of `loops` that were compiled from its plans.
    pub(crate) fn with_loops(self, loops: &'static Loops) -> Self {
        Self { loops, ..self }
    }

    /// Says where its struct has the fields.
    pub(crate) fn with_struct(self, size: usize, offsets: Vec<usize>) -> Self {
        let placement = Placement::new(&self.description, size, offsets);
        Self {
            placements: [OnceLock::new(), placement.into()],
            ..self
        }
    }

    pub(crate) fn placement(&self, form: Form) -> &Placement {
        self.placements[form as usize].get_or_init(|| Placement::of(&self.description, form))
    }

    pub(super) fn decoder(&self, context: &Context, form: Form) -> Decoder<'_> {
        self.decoder_for(self.reading(context, context.is_as_stored()), form)
    }

    fn decoder_for<'a>(&'a self, reading: &'a Reading, form: Form) -> Decoder<'a> {
        let (description, plan) = (&self.description, &reading.plan);
        let placement = self.placement(form);
        let choose = || Decoding::choose(description, plan, placement, self.loops);
        Decoder {
            description,
            plan,
            placement,
            means: reading.decodings[form as usize].get_or_init(choose),
        }
    }

    pub(super) fn encoder(&self, context: &Context, form: Form) -> Encoder<'_> {
        let reading = self.reading(context, context.is_as_stored());
        let (plan, loading) = (self.writing_plan(context), self.decoder_for(reading, form));
        let choose = || Encoding::choose(plan, &loading, self.loops);
        Encoder {
            plan,
            loading,
            means: reading.encodings[form as usize].get_or_init(choose),
        }
    }

    /// The text of the loop that would decode records, if they need more than a shuffle.
    #[cfg(test)]
    pub(crate) fn decoding_loop(&self, context: &Context, form: Form) -> Option<String> {
        let decoder = self.decoder(context, form);
        (!matches!(decoder.means, Decoding::Shuffle(_))).then(|| {
            super::source::decoding_loop(&self.description, decoder.plan, decoder.placement)
        })
    }

    /// The same for encoding.
    #[cfg(test)]
    pub(crate) fn encoding_loop(&self, context: &Context, form: Form) -> Option<String> {
        let Encoder {
            plan,
            loading,
            means,
        } = self.encoder(context, form);
        (!matches!(means, Encoding::Shuffle(_))).then(|| {
            super::source::encoding_loop(&self.description, plan, loading.plan, loading.placement)
        })
    }

    /// Whether its records hold strings or lists, which no [`Batch`] can.
    pub(crate) fn is_variable(&self) -> bool {
        self.description.is_variable
    }

    pub(super) fn plan(&self, context: &Context) -> &Plan {
        &self.reading(context, context.is_as_stored()).plan
    }

    /// The game's writer is the mirror of reading as stored.
    pub(super) fn writing_plan(&self, context: &Context) -> &Plan {
        &self.reading(context, true).plan
    }

    fn reading(&self, context: &Context, is_as_stored: bool) -> &Reading {
        let reached = (self.thresholds).partition_point(|it| it.version() <= context.version());
        let tag_set = self.tags.iter().rfold(0, |set, tag| {
            2 * set + usize::from(context.has_tag(tag.name()))
        });
        let plans = &self.plans[tag_set * (self.thresholds.len() + 1) + reached];
        let prepare = |context: &Context| {
            Box::new(Reading {
                plan: Plan::new(&self.description, context),
                decodings: Default::default(),
                encodings: Default::default(),
            })
        };
        if is_as_stored && self.has_two_readings {
            plans[1].get_or_init(|| prepare(&context.clone().as_stored()))
        } else {
            plans[0].get_or_init(|| prepare(context))
        }
    }

    fn era(&self, index: usize) -> Era {
        let runs = self.thresholds.len() + 1;
        let (tag_set, reached) = (index / runs, index % runs);
        let tags = (0..).zip(&self.tags);
        let mut era = Era::new(
            self.thresholds[..reached].last().copied(),
            self.thresholds.get(reached).copied(),
            (tags.map(|(bit, tag)| (*tag, tag_set >> bit & 1 == 1))).collect(),
            Layout::new(Vec::new(), Vec::new()),
        );
        era.layout = self.plan(&era.context()).layout.clone();
        era
    }

    #[cold]
    pub(super) fn locate(&self, (index, error): RecordError, context: &Context) -> Error {
        error.in_record(&self, context, index as u64)
    }

    #[cold]
    pub(super) fn locate_in_block(
        &self,
        error: RecordError,
        context: &Context,
        block: &[u8],
    ) -> Error {
        (self.locate(error, context)).in_block(&self, block.len() as u64)
    }
}

impl Codec for &Declaration {
    fn type_name(&self) -> &TypeName {
        &self.name
    }

    fn kind(&self) -> Option<Kind> {
        self.kind
    }

    fn schema(&self) -> &Schema {
        &self.description.schema
    }

    fn schema_at(&self, context: &Context) -> &Schema {
        self.description.schema_at(context)
    }

    fn at(&self, context: &Context) -> Box<dyn RecordCodec + '_> {
        Box::new(Resolved::new(self, context))
    }

    fn reads_as_stored(&self) -> bool {
        true
    }

    fn layout(&self, context: &Context) -> Option<Layout> {
        let layout = &self.plan(context).layout;
        (layout.varies_from().is_none() && !self.is_variable()).then(|| layout.clone())
    }

    fn history(&self) -> Vec<Era> {
        let eras = || (0..self.plans.len()).map(|it| self.era(it)).collect();
        self.history.get_or_init(eras).clone()
    }

    fn filter_stride(&self, context: &Context) -> Option<usize> {
        self.plan(context).filter_stride
    }

    // The whole block at once, so that this runs the vector loop just as the typed decoder does.
    fn decode(&self, bytes: &[u8], context: &Context) -> Result<Vec<Record>, Error> {
        if self.is_variable() || context.is_as_stored() && self.plan(context).is_ambiguous {
            return decode_one_by_one(self, bytes, context);
        }
        let mut batch = Batch::new(self, context);
        batch.decode(bytes)?;
        Ok(batch.records().collect())
    }
}
