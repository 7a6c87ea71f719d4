//! Who owns a save's bytes. This needs no knowledge of any type.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use zstd::bulk::Compressor;

use crate::column::{Column, RecordSizes};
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
    /// For a diff: the one size of a mod's records, if they have one.
    pub(crate) record_size: Option<u64>,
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
        self.measure(Purpose::Inventory)
    }

    pub(crate) fn measure(&self, purpose: Purpose) -> Inventory<'_> {
        let tables = &self.stream.tables;
        let measurer = Measurer {
            totals: tables.all.iter().map(|_| Mutex::default()).collect(),
            purpose,
            is_compressed: self.header().compression() == Compression::Zstd,
        };
        let findings = Findings::default();
        survey(self, &measurer, &findings);

        let counted = tables.all.iter().zip(tables.entity_counts()).enumerate();
        let usages = counted.map(|(index, (stored, entities))| {
            let totals = measurer.totals(index);
            Usage {
                stored,
                entities: stored.kind().map_or(0, |_| entities),
                bytes: totals.bytes,
                disk_bytes: totals.disk_bytes,
                record_size: totals.record_sizes.common(),
            }
        });
        let mut types: Vec<Usage<'_>> = usages.collect();
        let systems = types.split_off(self.types().len());
        Inventory {
            types,
            systems,
            faults: findings.into_list().faults,
        }
    }
}

/// What is learnt from a block's bytes, beyond how many there are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// How well they compress.
    Inventory,
    /// The size of a mod's records.
    Diff,
}

struct Measurer {
    /// One for each type and system.
    totals: Vec<Mutex<Totals>>,
    purpose: Purpose,
    is_compressed: bool,
}

impl Measurer {
    fn totals(&self, type_index: usize) -> MutexGuard<'_, Totals> {
        let totals = self.totals[type_index].lock();
        totals.unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
struct Totals {
    bytes: u64,
    disk_bytes: u64,
    record_sizes: RecordSizes,
}

/// How one buffer's size on disk is shared among its blocks.
#[derive(Default)]
struct Shares {
    /// Each type in the buffer so far, with what its block would take if compressed alone.
    weights: Vec<(usize, u64)>,
    compressor: Option<Compressor<'static>>,
    sample: Vec<u8>,
    column: Column,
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

    fn visit(
        &self,
        part: Part<'_>,
        block: Block<'_, '_>,
        shares: &mut Shares,
    ) -> Result<(), Error> {
        let (index, length) = (block.type_index, block.length as u64);
        if length == 0 {
            return Ok(());
        }
        self.totals(index).bytes += length;
        let mut weight = length;
        match self.purpose {
            Purpose::Inventory if self.is_compressed => weight = shares.estimate(block)?,
            Purpose::Diff if !block.stored.belongs_to_game() => {
                let size = shares.column.measure_unknown(block)?;
                self.totals(index).record_sizes.add(part.index, size);
            }
            _ => {}
        }
        shares.weights.push((index, weight));
        Ok(())
    }

    /// Each block takes its part of what is left, so that the parts add up to the whole.
    fn finish(&self, mut bytes: u64, shares: &mut Shares) {
        let mut total: u64 = shares.weights.iter().map(|(_, weight)| weight).sum();
        for (index, weight) in shares.weights.drain(..) {
            let part = (bytes * weight).checked_div(total).unwrap_or(0);
            self.totals(index).disk_bytes += part;
            (bytes, total) = (bytes - part, total - weight);
        }
    }
}
