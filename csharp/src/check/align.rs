//! Holding what was read against what was written.

use rustc_hash::FxHashMap;
use savegate_interpreter::{Prim, Test, Ty, Wire};

use crate::release::{Item, Provenance, Scalar};
use crate::run::{Aspect, Load, Read};

/// A record, and a load of it.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub items: &'a [Item],
    /// Where each item starts.
    pub offsets: &'a [usize],
    pub length: usize,
    pub load: &'a Load,
}

/// The first write and read that do not belong together. One may lie past the end of its list.
#[derive(Debug, Clone, Copy)]
pub(super) struct Divergence {
    pub write: usize,
    pub read: usize,
    pub kind: Kind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// The reader passes over the item.
    Unread,
    /// Nothing was written for the read.
    Unwritten,
    /// Each has its counterpart elsewhere.
    Order,
    Type,
}

/// How often each member is written and read.
#[derive(Default)]
struct Occurrences<'a>(FxHashMap<&'a str, Times>);

#[derive(Clone, Copy, Default)]
struct Times {
    written: usize,
    read: usize,
}

impl Occurrences<'_> {
    fn of(&self, path: &str) -> Times {
        self.0.get(path).copied().unwrap_or_default()
    }
}

impl<'a> Pair<'a> {
    /// `None` if the bytes line up as far as the load got.
    pub(super) fn divergence(self) -> Option<Divergence> {
        let is_whole = self.load.stop.is_some() || self.load.consumed == self.length;
        if is_whole && (0..self.load.reads.len()).all(|read| self.is_harmless(read)) {
            return None;
        }
        Some(self.parting())
    }

    /// The first write and read that do not belong together, or else where one list ends.
    pub(super) fn parting(self) -> Divergence {
        let (occurrences, mut write, mut read) = (self.occurrences(), 0, 0);
        while let Some(next) = self.load.reads.get(read) {
            match (next.wire, self.items.get(write)) {
                (None, _) => {
                    let end = self
                        .load
                        .reads
                        .get(read + 1)
                        .map_or(self.load.consumed, |after| after.offset);
                    match self.offsets.binary_search(&end) {
                        Ok(resumed) => write = resumed,
                        Err(after) if end == self.length => write = after,
                        Err(_) => break,
                    }
                }
                (Some(wire), Some(item))
                    if wire.agrees_with(item.wire)
                        && !self.is_misplaced(write, read, &occurrences) =>
                {
                    write += 1;
                }
                _ => break,
            }
            read += 1;
        }
        Divergence {
            write,
            read,
            kind: self.kind(write, read, &occurrences),
        }
    }

    /// Whether the read at a parting merely looks at a value as another type of its size.
    pub(super) fn is_reinterpretation(self, at: Divergence) -> bool {
        at.kind == Kind::Type && self.is_harmless(at.read)
    }

    pub(super) fn item_at(self, read: usize) -> Option<usize> {
        self.offsets
            .binary_search(&self.load.reads[read].offset)
            .ok()
    }

    /// The items that a branch of the reader depended on.
    pub(super) fn items_behind(self, test: &Test) -> impl Iterator<Item = usize> {
        let reads = self.load.trace.sources(test.origin);
        reads.filter_map(move |read| self.item_at(read))
    }

    /// Whether a read takes one item as what it is, or else does no harm with what it takes.
    fn is_harmless(self, index: usize) -> bool {
        let read = &self.load.reads[index];
        if self.is_part_of_string(read) {
            return true;
        }
        let Some((wire, item)) = read
            .wire
            .zip(self.item_at(index).map(|write| &self.items[write]))
        else {
            return !read.is_used()
                && read.offset <= self.length
                && (read.wire.is_none() || read.offset < self.length);
        };
        // A float or a flag can be looked at as an integer, and then be taken as itself again.
        let is_restored = || {
            let mut ends = self.load.ends(read);
            let written = item.wire.prim();
            let is_number = wire.is_integer()
                && (written.is_float() || written == Prim::Bool)
                && wire.prim().size() == written.size();
            is_number
                && ends.any(|end| {
                    let is_enum_of_bool = written == Prim::Bool && matches!(end.ty, Ty::Named(_));
                    end.bits() == item.value.data().bits()
                        && (end.ty == Ty::Prim(written) || is_enum_of_bool)
                })
        };
        // A slot that was kept free holds zero as any number of its width.
        let is_spare = item.source == Provenance::Constant
            && item.value == Scalar::Bits(0)
            && matches!((wire, item.wire), (Wire::Prim(taken), Wire::Prim(given)) if taken.size() == given.size());
        wire.agrees_with(item.wire)
            || is_spare
            || (!read.is_used() && self.load.stop.is_none())
            || is_restored()
    }

    /// A string can be read piece by piece, as a count and then characters.
    fn is_part_of_string(self, read: &Read) -> bool {
        let (write, piece) = match self.offsets.binary_search(&read.offset) {
            Ok(write) => (write, Prim::I32),
            Err(next) => (next.wrapping_sub(1), Prim::Char),
        };
        let is_string = self
            .items
            .get(write)
            .is_some_and(|item| item.wire == Wire::Text);
        is_string
            && read.wire == Some(Wire::Prim(piece))
            && read.offset < self.length
            && self.load.stop.is_none()
    }

    /// The member that a read was meant for.
    pub(super) fn destination(self, read: usize) -> Option<&'a str> {
        let ends = self.load.ends(self.load.reads.get(read)?);
        let nearest = ends.min_by_key(|end| (end.copy_of().is_none(), end.aspect != Aspect::Value));
        nearest.map(|end| &*end.place.path)
    }

    /// The member that an item comes from.
    pub(super) fn origin(self, write: usize) -> Option<&'a str> {
        self.items.get(write)?.source.member().map(|path| &**path)
    }

    fn occurrences(self) -> Occurrences<'a> {
        let mut occurrences = Occurrences::default();
        for path in (0..self.items.len()).filter_map(|write| self.origin(write)) {
            occurrences.0.entry(path).or_default().written += 1;
        }
        for end in self.load.filled() {
            occurrences.0.entry(&end.place.path).or_default().read += 1;
        }
        occurrences
    }

    /// Whether the item is meant for another read, or the read for another item.
    fn is_misplaced(self, write: usize, read: usize, occurrences: &Occurrences<'_>) -> bool {
        let reads_another = || {
            self.destination(read)
                .is_some_and(|path| occurrences.of(path).written > 0)
        };
        match &self.items[write].source {
            Provenance::Constant => {
                self.load.reads[read]
                    .ends
                    .iter()
                    .any(|&end| self.load.members[end].copy_of() == Some(read))
                    && reads_another()
            }
            source if let Some(path) = source.copied() => {
                let arrives = self
                    .load
                    .ends(&self.load.reads[read])
                    .any(|end| end.place.path == *path);
                let is_length = path.ends_with(":Count");
                !arrives
                    && !is_length
                    && (reads_another()
                        || occurrences.of(path).read > 0
                        || self.is_early_length(write, read))
            }
            _ => false,
        }
    }

    /// Whether the read is used as a length that is written only later.
    fn is_early_length(self, write: usize, read: usize) -> bool {
        let is_length = |write| {
            self.origin(write)
                .is_some_and(|path| path.ends_with(":Count"))
        };
        self.load.reads[read].is_bound
            && !is_length(write)
            && (write..self.items.len()).any(is_length)
    }

    fn kind(self, write: usize, read: usize, occurrences: &Occurrences<'_>) -> Kind {
        let (from, to) = (self.origin(write), self.destination(read));
        let rest_agrees = |write: usize, read: usize| {
            let (items, reads) = (
                self.items.get(write..).unwrap_or_default(),
                self.load.reads.get(read..).unwrap_or_default(),
            );
            items.len() == reads.len()
                && items
                    .iter()
                    .zip(reads)
                    .all(|(item, read)| read.wire.is_some_and(|wire| wire.agrees_with(item.wire)))
        };
        let is_unread =
            from.is_some_and(|path| occurrences.of(path).written > occurrences.of(path).read);
        let is_unwritten =
            to.is_some_and(|path| occurrences.of(path).read > occurrences.of(path).written);
        match (self.items.get(write), self.load.reads.get(read)) {
            (None, _) => Kind::Unwritten,
            (_, None) => Kind::Unread,
            _ if from.is_some() && from == to => Kind::Type,
            _ if self.is_early_length(write, read) && !rest_agrees(write + 1, read) => Kind::Order,
            _ if is_unread && to.is_some() && !is_unwritten => Kind::Unread,
            _ if is_unwritten && from.is_some() && !is_unread => Kind::Unwritten,
            _ if rest_agrees(write + 1, read) => Kind::Unread,
            _ if rest_agrees(write, read + 1) => Kind::Unwritten,
            _ if from.is_some() && to.is_some() && !is_unread => Kind::Order,
            (Some(item), Some(read))
                if read.wire.is_some_and(|wire| wire.agrees_with(item.wire)) =>
            {
                if self.load.consumed < self.length {
                    Kind::Unread
                } else {
                    Kind::Unwritten
                }
            }
            _ => Kind::Type,
        }
    }
}
