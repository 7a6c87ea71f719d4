//! What the rules ask of a trial.

use savegate_interpreter::{Span, Stop};

use super::align::Pair;
use crate::run::{Load, Trial};

/// The exceptions that come from how the code is built, and not from a generated value.
const STRUCTURAL: [&str; 3] = [
    "NullReferenceException",
    "IndexOutOfRangeException",
    "ArgumentOutOfRangeException",
];

pub(super) fn is_structural(stop: &Stop) -> bool {
    stop.is_collection_changed()
        || stop
            .certain_exception()
            .is_some_and(|name| STRUCTURAL.contains(&name))
}

impl Trial {
    pub(super) fn pair(&self) -> Option<Pair<'_>> {
        Some(Pair {
            items: &self.save.items,
            offsets: &self.offsets,
            length: self.bytes.len(),
            load: self.load.as_ref()?,
        })
    }

    pub(super) fn stop(&self) -> Option<&Stop> {
        self.save
            .stop
            .as_deref()
            .or_else(|| self.load.as_ref()?.stop.as_deref())
    }

    /// The call that wrote a member, or something of it.
    pub(super) fn write_of(&self, path: &str) -> Option<usize> {
        let save = &self.save;
        save.writes.iter().position(|write| {
            save.members_in(write.origin)
                .any(|member| &*member.place.path == path)
        })
    }

    /// The load, if it ended and lines up with the save.
    pub(super) fn clean_load(&self) -> Option<&Load> {
        let lines_up = |pair: Pair<'_>| pair.load.stop.is_none() && pair.divergence().is_none();
        self.load.as_ref().filter(|_| {
            *self
                .is_clean
                .get_or_init(|| self.pair().is_some_and(lines_up))
        })
    }

    /// Where a value comes from that was made up for the writer, and then steered the reader.
    pub(super) fn decisive_unknown(&self) -> Option<Span> {
        let load = self
            .load
            .as_ref()
            .filter(|_| self.save.writes.iter().any(|write| write.unknown.is_some()))?;
        let guarded = load
            .guard()
            .into_iter()
            .flat_map(|test| load.trace.sources(test.origin));
        let reads = load.deciding_reads().chain(guarded);
        // Once the two have parted, the reader takes whatever it finds.
        let parting = self
            .pair()?
            .divergence()
            .map_or(usize::MAX, |divergence| divergence.read);
        reads
            .filter(|&read| read < parting)
            .filter_map(|read| self.write_for(read))
            .find_map(|write| self.save.writes[write].unknown)
    }
}
