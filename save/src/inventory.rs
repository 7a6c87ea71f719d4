//! Who owns a save's bytes. This needs no knowledge of any type.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use zstd::bulk::Compressor;

use crate::findings::Findings;
use crate::stream::{Block, Part};
use crate::survey::{Visitor, survey};
use crate::{Compression, Error, Save, StoredType};

/// How much of a save each type and system takes.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Inventory<'a> {
    /// One for each of [`Save::types`].
    pub types: Vec<Usage<'a>>,
    /// One for each of [`Save::systems`].
    pub systems: Vec<Usage<'a>>,
    /// The damage that was met on the way. If there is any, bytes may be missing from the counts.
    pub faults: Vec<Error>,
}

/// How much of a save one type or system takes.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Usage<'a> {
    /// The type or system.
    pub stored: &'a StoredType,
    /// How many entities have it, enabled or not.
    pub entities: u64,
    /// The payloads of its blocks, before compression.
    pub bytes: u64,
    /// How much of the stream they take. An archetype's columns are compressed together, so its
    /// size is shared out by how well a sample of each compresses.
    pub disk_bytes: u64,
}

/// How much of a save the game, or one mod, takes.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Assembly<'a> {
    /// Its name, unless the save gives none.
    pub name: Option<&'a str>,
    /// How many of its component types the save lists.
    pub types: usize,
    /// How many of its systems the save lists.
    pub systems: usize,
    /// The payloads of all their blocks, before compression.
    pub bytes: u64,
    /// The sum of their [`Usage::disk_bytes`].
    pub disk_bytes: u64,
}

impl<'a> Inventory<'a> {
    /// The totals for each assembly, largest first.
    pub fn assemblies(&self) -> Vec<Assembly<'a>> {
        let mut by_name = BTreeMap::new();
        for usage in self.types.iter().chain(&self.systems) {
            let name = usage.stored.name().assembly();
            let assembly: &mut Assembly<'_> = by_name.entry(name).or_default();
            assembly.name = name;
            assembly.bytes += usage.bytes;
            assembly.disk_bytes += usage.disk_bytes;
            match usage.stored.kind() {
                Some(_) => assembly.types += 1,
                None => assembly.systems += 1,
            }
        }
        let mut assemblies: Vec<_> = by_name.into_values().collect();
        assemblies.sort_by_key(|assembly| Reverse(assembly.bytes));
        assemblies
    }
}

impl Save {
    /// Measures every block, on the threads of the current [`rayon`] pool.
    pub fn inventory(&self) -> Inventory<'_> {
        self.measure(self.header().compression() == Compression::Zstd)
    }

    /// Unless it `samples` the blocks, each is taken to compress as well as its neighbours.
    pub(crate) fn measure(&self, samples: bool) -> Inventory<'_> {
        let all = &self.stream.tables.all;
        let totals = all.iter().map(|_| Totals::default()).collect();
        let measurer = Measurer { totals, samples };
        let findings = Findings::default();
        survey(self, &measurer, &findings);

        let mut types: Vec<Usage<'_>> = (all.iter().zip(measurer.totals))
            .map(|(stored, totals)| Usage {
                stored,
                entities: 0,
                bytes: totals.bytes.into_inner(),
                disk_bytes: totals.disk_bytes.into_inner(),
            })
            .collect();
        for archetype in self.archetypes() {
            for index in archetype.types() {
                types[index].entities += archetype.entities().len() as u64;
            }
        }
        let systems = types.split_off(self.types().len());
        Inventory {
            types,
            systems,
            faults: findings.into_list().faults,
        }
    }
}

struct Measurer {
    /// One for each type and system.
    totals: Vec<Totals>,
    samples: bool,
}

#[derive(Default)]
struct Totals {
    bytes: AtomicU64,
    disk_bytes: AtomicU64,
}

#[derive(Default)]
struct Shares {
    /// Each type in the buffer so far, with what its block would take if compressed alone.
    weights: Vec<(usize, u64)>,
    compressor: Option<Compressor<'static>>,
    sample: Vec<u8>,
}

impl Shares {
    const SAMPLE_SIZE: usize = 2048;
    /// What zstd adds to any input.
    const FRAMING: usize = 9;

    fn estimate(&mut self, block: Block<'_, '_>) -> Result<u64, Error> {
        let length = block.length as u64;
        block.sample(Self::SAMPLE_SIZE, &mut self.sample)?;
        let packed = self
            .compressor
            .get_or_insert_default()
            .compress(&self.sample)?;
        let packed = packed.len().saturating_sub(Self::FRAMING).max(1);
        Ok(length * packed as u64 / self.sample.len() as u64)
    }
}

impl Visitor for Measurer {
    type Scratch = Shares;

    fn visit(&self, _: Part<'_>, block: Block<'_, '_>, shares: &mut Shares) -> Result<(), Error> {
        let (index, length) = (block.type_index, block.length as u64);
        if length > 0 {
            self.totals[index].bytes.fetch_add(length, Relaxed);
            let weight = if self.samples {
                shares.estimate(block)?
            } else {
                length
            };
            shares.weights.push((index, weight));
        }
        Ok(())
    }

    /// Each block takes its part of what is left, so that the parts add up to the whole.
    fn finish(&self, mut bytes: u64, shares: &mut Shares) {
        let mut total: u64 = shares.weights.iter().map(|(_, weight)| weight).sum();
        for (index, weight) in shares.weights.drain(..) {
            let part = (bytes * weight).checked_div(total).unwrap_or(0);
            self.totals[index].disk_bytes.fetch_add(part, Relaxed);
            (bytes, total) = (bytes - part, total - weight);
        }
    }
}
