//! What a save is to hold. Its bytes and the right answers are both made from this, so no reader
//! of saves has a say in what is right. Only single records go through the codec.

use fastrand::Rng;
use savegate_core::catalogue::Entry;
use savegate_core::{Codec, Context, Loss, Record};

use super::stored::{BUFFER, ENABLEABLE, MOD_RECORD_SIZE, SHARED, TAG, Type};
use super::systems::System;
use crate::error::Error;
use crate::ordinary;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Blueprint {
    pub(super) package: Package,
    pub(super) header: Header,
    pub(super) context: Context,
    pub(super) city: &'static str,
    pub(super) types: Vec<Type>,
    pub(super) systems: Vec<System>,
    pub(super) archetypes: Vec<Archetype>,
    /// How many bytes that the game ignores end each block of the tables.
    pub(super) spare_bytes: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Package {
    Save,
    Map,
    /// The stream comes first, among entries that a reader has no use for.
    Crowded,
    Bare,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Header {
    Tagged,
    /// With buffers that are not compressed.
    TaggedRaw,
    Untagged,
    VersionOnly,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Archetype {
    pub(super) entities: usize,
    pub(super) types: Vec<Type>,
    /// Where its values come from. With none, all that can be is disabled or empty.
    pub(super) seed: Option<u64>,
}

/// What one entity has of a type: its records, or `None` if it is disabled.
pub(super) type Cell = Option<Vec<Item>>;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Item {
    pub(super) bytes: Vec<u8>,
    /// `None` for a type that is not the game's.
    pub(super) record: Option<Record>,
}

impl Blueprint {
    /// A save as the newest known build writes it. Each archetype is a count of entities and types.
    pub(super) fn new(archetypes: &[(usize, &[Type])]) -> Self {
        let mut blueprint = Self {
            package: Package::Save,
            header: Header::Tagged,
            context: Context::current(),
            city: "Town",
            types: Vec::new(),
            systems: Vec::new(),
            archetypes: Vec::new(),
            spare_bytes: 0,
        };
        for (seed, &(entities, types)) in (1..).zip(archetypes) {
            for stored in types {
                if !blueprint.types.contains(stored) {
                    blueprint.types.push(*stored);
                }
            }
            blueprint.archetypes.push(Archetype {
                entities,
                types: types.to_vec(),
                seed: Some(seed),
            });
        }
        blueprint
    }

    pub(super) fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }

    pub(super) fn entity_count(&self) -> usize {
        (self.archetypes.iter())
            .map(|archetype| archetype.entities)
            .sum()
    }

    /// Where an archetype's types are in the table.
    pub(super) fn type_indices(&self, archetype: &Archetype) -> Vec<usize> {
        let index_of = |wanted| self.types.iter().position(|stored| stored == wanted);
        archetype.types.iter().filter_map(index_of).collect()
    }

    /// Takes a type out of the table and every archetype, and puts `new` in its place, if any.
    pub(super) fn replace_type(&mut self, old: Type, new: Option<Type>) {
        let of_archetypes = (self.archetypes.iter_mut()).map(|archetype| &mut archetype.types);
        for types in of_archetypes.chain([&mut self.types]) {
            let replaced = |&stored| if stored == old { new } else { Some(stored) };
            *types = types.iter().filter_map(replaced).collect();
        }
    }

    /// The values of one column. Fewer entities get the first of the same values.
    pub(super) fn cells(&self, archetype: &Archetype, stored: Type) -> Result<Vec<Cell>, Error> {
        let salt = u64::from(crc32fast::hash(stored.name.as_bytes())) << 32;
        let mut random = Rng::with_seed(archetype.seed.unwrap_or(0) ^ salt);
        let (codec, is_blank) = (stored.entry().map(Entry::codec), archetype.seed.is_none());
        let mut cells: Vec<Cell> = Vec::new();
        for _ in 0..archetype.entities {
            let count = if stored.is(TAG) || stored.is(BUFFER) && is_blank {
                0
            } else if stored.is(BUFFER) {
                random.usize(..4)
            } else {
                1
            };
            let items = (0..count).map(|_| self.item(codec, &mut random));
            let items = items.collect::<Result<_, _>>()?;
            let is_rare = random.u8(..3) == 0;
            cells.push(match cells.last() {
                Some(last) if stored.is(SHARED) && !is_rare => last.clone(),
                _ if stored.is(ENABLEABLE) && (is_rare || is_blank) => None,
                _ => Some(items),
            });
        }
        Ok(cells)
    }

    fn item(&self, codec: Option<&dyn Codec>, random: &mut Rng) -> Result<Item, Error> {
        let Some(codec) = codec else {
            return Ok(Item {
                bytes: (0..MOD_RECORD_SIZE).map(|_| random.u8(..)).collect(),
                record: None,
            });
        };
        let drawn = ordinary::record(codec.schema_at(&self.context), self.entity_count(), random);
        // What the version cannot store becomes what it loads as.
        let bytes = codec.encode(&[drawn], &self.context, Loss::Allow)?;
        let record = codec.decode(&bytes, &self.context)?.pop();
        Ok(Item { bytes, record })
    }
}
