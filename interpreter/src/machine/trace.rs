//! What a run did with its values.

use rustc_hash::FxHashSet;

use super::{Data, Documents, Stop};
use crate::ir::Summary;
use crate::model::{FieldId, id};
use crate::number::Prim;
use crate::source::Span;

/// Where a value comes from: nowhere, one of the host's sources, or a merge of two origins.
///
/// While saving the sources are the members, and while loading the reads.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Origin(u32);

impl Origin {
    pub const NONE: Self = Self(0);

    /// The game's version or its format tags.
    pub const GAME: Self = Self(1);

    const FIRST_SOURCE: u32 = 2;
    const PRESET: u32 = 1 << 29;
    const MERGE: u32 = 1 << 30;
    const DERIVED: u32 = 1 << 31;

    pub fn of_source(index: usize) -> Self {
        Self(id(index).saturating_add(Self::FIRST_SOURCE) % Self::PRESET)
    }

    #[inline]
    pub fn is_some(self) -> bool {
        self != Self::NONE
    }

    pub(super) fn known(self) -> Option<Self> {
        self.is_some().then_some(self)
    }

    /// The source, if the value is no more than a copy or a cast of it.
    pub fn copy_of(self) -> Option<usize> {
        self.0
            .checked_sub(Self::FIRST_SOURCE)
            .filter(|_| self.0 < Self::PRESET)
            .map(|index| index as usize)
    }

    /// The origin of something computed from this.
    #[inline]
    #[must_use]
    pub fn derived(self) -> Self {
        if self.is_some() {
            Self(self.0 | Self::DERIVED)
        } else {
            self
        }
    }

    fn bare(self) -> Self {
        Self(self.0 & !Self::DERIVED)
    }
}

#[derive(Debug, Clone, Default)]
pub struct Trace {
    /// Off when only the bytes matter.
    pub is_on: bool,
    merges: Vec<[Origin; 2]>,
    presets: Vec<FieldId>,
    /// How many values have been read or written.
    pub transfers: usize,

    /// The branches in the project's source.
    pub tests: Vec<Test>,
    /// What any branch depended on.
    pub tested: Vec<Origin>,
    /// For each of `tested`, a key that is the same for the same arm, reached by the same calls.
    pub arms: Vec<u64>,
    /// The calls and assignments in the project's source that were run.
    pub visited: FxHashSet<Span>,
    /// The loops in the project's source that were reached, and whether each took a turn.
    pub loops: FxHashSet<(Span, bool)>,
    /// What decided the length of a loop or of a collection.
    pub bounds: Vec<Origin>,
    pub comparisons: Vec<Comparison>,
    /// The format tags that were asked about.
    pub tags: Vec<String>,
    /// Whether the purpose of the save or the load was asked about.
    pub uses_purpose: bool,
    pub stores: Vec<Store>,
    /// The casts that changed a value.
    pub casts: Vec<Cast>,
    /// What was handed to code that cannot be followed.
    pub escaped: Vec<Origin>,
    /// How often a map was asked for a key that it lacks.
    pub missed_keys: usize,
    /// Whether a function was given up part of the way through.
    pub is_partial: bool,
    /// What stopped the first such function.
    pub abandoned: Option<Stop>,
    pub documents: Documents,
}

/// One choice between two arms. The arrays are for false, then for true.
#[derive(Debug, Clone, Copy)]
pub struct Test {
    pub span: Span,
    pub origin: Origin,
    pub outcome: bool,

    pub summaries: [Summary; 2],
    /// How many values had been read or written.
    pub transfers: usize,
}

impl Test {
    /// Whether the outcome can change what is read or written.
    pub fn steers(&self) -> bool {
        self.guards_transfer() || self.summaries.iter().any(|arm| arm.leaves)
    }

    /// Whether one of its arms reads or writes.
    pub fn guards_transfer(&self) -> bool {
        self.summaries.iter().any(|arm| arm.transfers)
    }
}

/// A comparison of a value that has an origin with one that has none.
#[derive(Debug, Clone)]
pub struct Comparison {
    pub origin: Origin,
    pub constant: Data,
    /// The type in which numbers were compared.
    pub prim: Option<Prim>,
}

/// An assignment to a field.
#[derive(Debug, Clone, Copy)]
pub struct Store {
    pub field: FieldId,
    pub origin: Origin,
    /// How many values had been read or written.
    pub transfers: usize,
}

#[derive(Debug, Clone, Copy)]
pub struct Cast {
    pub origin: Origin,
    pub to: Prim,
    pub span: Span,
}

impl Trace {
    pub(crate) fn on() -> Self {
        Self {
            is_on: true,
            ..Self::default()
        }
    }

    #[inline]
    pub(super) fn visit(&mut self, span: Span) {
        if self.is_on && !span.is_in_library() {
            self.visited.insert(span);
        }
    }

    /// The origin of something computed from two values.
    #[inline]
    pub(super) fn merge(&mut self, a: Origin, b: Origin) -> Origin {
        if !self.is_on || !b.is_some() || a.bare() == b.bare() {
            a.derived()
        } else if a.is_some() {
            self.merges.push([a, b]);
            Origin((id(self.merges.len() - 1) % Origin::MERGE) | Origin::MERGE).derived()
        } else {
            b.derived()
        }
    }

    /// The unmerged origins that a value was computed from: the nearest, if there are very many.
    fn roots(&self, origin: Origin) -> impl Iterator<Item = Origin> {
        const MOST: usize = 256;
        let (mut next, mut pending) = (Some(origin), Vec::new());
        let visit = move || {
            let origin = next.take().or_else(|| pending.pop())?.bare();
            if origin.0 & Origin::MERGE != 0 {
                let parts = self.merges.get((origin.0 & !Origin::MERGE) as usize);
                pending.extend(parts.into_iter().flatten().rev());
            }
            Some(origin)
        };
        std::iter::from_fn(visit)
            .take(MOST)
            .filter(|origin| origin.0 & Origin::MERGE == 0)
    }

    /// The host's sources that a value was computed from.
    pub fn sources(&self, origin: Origin) -> impl Iterator<Item = usize> {
        self.roots(origin).filter_map(Origin::copy_of)
    }

    /// The origin of what a field held before the run began.
    pub fn preset(&mut self, field: FieldId) -> Origin {
        self.presets.push(field);
        Origin((id(self.presets.len() - 1) % Origin::PRESET) | Origin::PRESET)
    }

    /// The fields whose values from before the run a value was computed from.
    pub fn presets(&self, origin: Origin) -> impl Iterator<Item = FieldId> {
        let preset = |root: Origin| {
            self.presets
                .get(root.0.checked_sub(Origin::PRESET)? as usize)
                .copied()
        };
        self.roots(origin).filter_map(preset)
    }

    pub fn stores_to(&self, field: FieldId) -> impl DoubleEndedIterator<Item = &Store> {
        self.stores.iter().filter(move |store| store.field == field)
    }

    /// Whether a value was computed from any of the host's sources.
    pub fn has_source(&self, origin: Origin) -> bool {
        self.sources(origin).next().is_some()
    }

    /// The first cast that changed a value of this origin.
    pub fn cast_of(&self, origin: Origin) -> Option<&Cast> {
        self.casts.iter().find(|cast| cast.origin == origin)
    }

    pub fn depends_on(&self, origin: Origin, root: Origin) -> bool {
        self.roots(origin).any(|found| found == root)
    }
}
