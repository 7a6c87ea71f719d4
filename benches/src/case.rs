//! The list of benchmarks.

use std::fmt;

use savegate_core::components::{
    Creature, EdgeLane, Extractor, Hearse, Household, Lane, Moving, NodeLane, PathElement,
    Resources, Transform, TransportDepot, TripNeeded, UnderConstruction, WeatherPhenomenon,
};
use savegate_core::{Codec, Component, Context, Declaration, Era, Layout, Registry, catalogue};

use crate::peers::{ByHand, Peer};
use crate::structs::{self, MakeStructs, WithPeers};
use crate::{Contender, Direction, Outcome, Workload};

/// One count that stays in cache and one that does not. Neither is a power of two, at which
/// memcpy's source and destination contend for cache sets.
pub const RECORD_COUNTS: [usize; 2] = [16_000, 1_000_000];

/// How much the engine has to do for a layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Class {
    /// Bytes only move.
    Plain,
    /// Some values are converted or repaired.
    Converted,
    /// Records differ in size.
    Varying,
}

impl Class {
    /// Every class, from the fastest.
    pub const ALL: [Self; 3] = [Self::Plain, Self::Converted, Self::Varying];

    /// The class of a layout.
    pub fn of(layout: &Layout) -> Self {
        if layout.varies_from().is_some() {
            Self::Varying
        } else if layout.is_plain() {
            Self::Plain
        } else {
            Self::Converted
        }
    }
}

/// One layout of one type. `Display` gives the type and its size on the wire, as in `Hearse/12`.
#[derive(Debug, Clone)]
pub struct Case {
    declaration: &'static Declaration,
    era: Era,
    structs: Option<MakeStructs>,
    contenders: &'static [Contender],
}

impl Case {
    /// Those that have peers, and those that have a loop.
    pub fn tracked() -> Vec<Self> {
        [Self::with_peers(), Self::with_loops()].concat()
    }

    /// Today's layout of the ten converted or varying types that hold most of a city's bytes.
    pub fn with_loops() -> Vec<Self> {
        fn today<T: Component + Peer<ByHand>>() -> Option<Case> {
            Case::each_era(
                T::declaration(),
                Some(structs::with_loop::<T>),
                &Contender::WITH_LOOP,
            )
            .find(|case| case.era.includes(&Context::current()))
        }
        let cases = [
            today::<Transform>(),
            today::<Lane>(),
            today::<Household>(),
            today::<TripNeeded>(),
            today::<Moving>(),
            today::<Resources>(),
            today::<PathElement>(),
            today::<EdgeLane>(),
            today::<NodeLane>(),
            today::<Creature>(),
        ];
        cases.into_iter().flatten().collect()
    }

    /// Every layout of five gated structs, which the three general peers implement too.
    pub fn with_peers() -> Vec<Self> {
        fn each_era<T: WithPeers>() -> Vec<Case> {
            Case::each_era(
                T::declaration(),
                Some(structs::with_peers::<T>),
                &Contender::WITH_PEERS,
            )
            .collect()
        }
        [
            each_era::<Extractor>(),
            each_era::<TransportDepot>(),
            each_era::<UnderConstruction>(),
            each_era::<WeatherPhenomenon>(),
            each_era::<Hearse>(),
        ]
        .concat()
    }

    /// Every layout that a `Batch` takes and a build has written.
    pub fn whole_catalogue() -> Vec<Self> {
        (Registry::built_in().iter())
            .filter_map(|codec| catalogue::declaration(codec.type_name().full()).ok())
            .flat_map(|declaration| Self::each_era(declaration, None, &Contender::UNTYPED))
            .filter(|case| case.era.is_written() && case.era.layout().size() > 0)
            .collect()
    }

    fn each_era(
        declaration: &'static Declaration,
        structs: Option<MakeStructs>,
        contenders: &'static [Contender],
    ) -> impl Iterator<Item = Self> {
        declaration.history().into_iter().map(move |era| Self {
            declaration,
            era,
            structs,
            contenders,
        })
    }

    /// How much the engine has to do for it.
    pub fn class(&self) -> Class {
        Class::of(self.era.layout())
    }

    /// Each contender that takes this layout, in each direction.
    pub fn benchmarks(&self) -> impl Iterator<Item = Benchmark> {
        Direction::ALL.into_iter().flat_map(move |direction| {
            self.contenders.iter().map(move |&contender| Benchmark {
                case: self.clone(),
                direction,
                contender,
            })
        })
    }

    /// So many random records. It fails unless all contenders make the same of them.
    pub fn workload(&self, records: usize) -> Outcome<Workload> {
        Workload::random(self.declaration, &self.era, records, self.structs)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.declaration.type_name().short();
        write!(f, "{name}/{}", self.era.layout().size())
    }
}

/// One thing to measure. `Display` gives its name, as in `decode/Hearse/12/ours`.
#[derive(Debug, Clone)]
pub struct Benchmark {
    /// The layout.
    pub case: Case,
    /// Which way the work goes.
    pub direction: Direction,
    /// Who does it.
    pub contender: Contender,
}

impl Benchmark {
    /// Those that run savegate's own code, which are the ones that the instruction gate counts.
    pub fn counted() -> Vec<Self> {
        (Case::tracked().iter())
            .flat_map(Case::benchmarks)
            .filter(|benchmark| matches!(benchmark.contender, Contender::Ours | Contender::Batch))
            .collect()
    }
}

impl fmt::Display for Benchmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.direction, self.case, self.contender)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_tracked_benchmark_runs_under_a_name_of_its_own() {
        let mut names = BTreeSet::new();
        for case in Case::tracked() {
            let mut workload = case.workload(1000).unwrap();
            for benchmark in case.benchmarks() {
                workload
                    .run(benchmark.direction, benchmark.contender)
                    .unwrap();
                assert!(names.insert(benchmark.to_string()), "{benchmark}");
            }
        }
        assert_eq!(names.len(), 2 * (17 * 7 + 10 * 5));
    }

    #[test]
    fn the_gate_counts_a_batch_of_every_class_both_ways() {
        let counted = Benchmark::counted();
        for class in Class::ALL {
            for direction in Direction::ALL {
                let wanted = (class, direction, Contender::Batch);
                let mut found = counted
                    .iter()
                    .map(|it| (it.case.class(), it.direction, it.contender));
                assert!(found.any(|kind| kind == wanted), "{wanted:?}");
            }
        }
    }

    #[test]
    fn every_layout_of_the_catalogue_has_a_workload() {
        let cases = Case::whole_catalogue();
        assert!(cases.len() >= 750);
        for case in cases {
            assert!(case.workload(3).is_ok(), "{case}");
        }
    }
}
