//! Who owns a save's bytes. This needs no knowledge of any type.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::column::Column;
use crate::findings::Findings;
use crate::stream::{Block, Part};
use crate::survey::{Visitor, survey};
use crate::{Error, Save, StoredType};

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
        let all = &self.stream.tables.all;
        let scales = Scales(all.iter().map(|_| AtomicU64::new(0)).collect());
        let findings = Findings::default();
        survey(self, &scales, &findings);

        let mut types: Vec<Usage<'_>> = (all.iter().zip(scales.0))
            .map(|(stored, bytes)| Usage {
                stored,
                entities: 0,
                bytes: bytes.into_inner(),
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

/// The bytes seen so far of each type and system.
struct Scales(Vec<AtomicU64>);

impl Visitor for Scales {
    fn visit(&self, _: Part<'_>, block: Block<'_, '_>, _: &mut Column) -> Result<(), Error> {
        self.0[block.type_index].fetch_add(block.length as u64, Relaxed);
        Ok(())
    }
}
