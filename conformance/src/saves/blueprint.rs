//! What a save is to hold. Its bytes and its expected content are both made from this, so no
//! reader has a say in what is right.

use std::iter;

use fastrand::Rng;
use savegate_core::catalogue::{self, Entry};
use savegate_core::{Codec, Context, Entity, Loss, Record, Shape, Value};

use super::Layer;
use crate::Error;

pub(super) const TAG: u8 = 1;
pub(super) const COMPONENT: u8 = 2;
pub(super) const BUFFER: u8 = 4;
pub(super) const SHARED: u8 = 8;
pub(super) const ENABLEABLE: u8 = 16;
pub(super) const FILTERED: u8 = 32;

/// The size of a record, and the stride, of each type that is not the game's.
pub(super) const UNKNOWN_SIZE: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Blueprint {
    pub(super) package: Package,
    pub(super) header: Header,
    pub(super) context: Context,
    pub(super) city: &'static str,
    pub(super) types: Vec<Type>,
    /// Each system's name and size.
    pub(super) systems: Vec<(&'static str, usize)>,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Type {
    /// The full name, as stored.
    pub(super) name: &'static str,
    pub(super) kind: u8,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Archetype {
    pub(super) entities: usize,
    pub(super) types: Vec<usize>,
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

/// The assembly of a type or system, which here is the first part of its name.
pub(super) fn assembly_of(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}

impl Type {
    /// The game's type that has, or formerly had, this name.
    pub(super) fn entry(self) -> Option<&'static Entry> {
        let had_it = |it: &&Entry| it.name().former().iter().any(|it| it.full() == self.name);
        catalogue::entry(self.name).or_else(|| catalogue::entries().iter().find(had_it))
    }
}

impl Blueprint {
    /// A save as the newest known build writes it. Each archetype is a count of entities and types.
    pub(super) fn new(archetypes: &[(usize, &[Type])]) -> Self {
        let mut types = Vec::new();
        let mut index_of = |wanted: &Type| {
            types.iter().position(|it| it == wanted).unwrap_or_else(|| {
                types.push(*wanted);
                types.len() - 1
            })
        };
        let archetypes = (1..)
            .zip(archetypes)
            .map(|(seed, (entities, own))| Archetype {
                entities: *entities,
                types: own.iter().map(&mut index_of).collect(),
                seed: Some(seed),
            });
        Self {
            package: Package::Save,
            header: Header::Tagged,
            context: Context::current(),
            city: "Town",
            archetypes: archetypes.collect(),
            types,
            systems: Vec::new(),
            spare_bytes: 0,
        }
    }

    pub(super) fn entity_count(&self) -> usize {
        self.archetypes.iter().map(|it| it.entities).sum()
    }

    /// The layers that it needs beyond those of the plainest save, the most particular first.
    pub(super) fn layers(&self) -> Vec<Layer> {
        let names = self.types.iter().map(|it| it.name);
        let mut names = names.chain(self.systems.iter().map(|(name, _)| *name));
        let whole = [
            (self.package != Package::Save, Layer::Package),
            (self.header != Header::Tagged, Layer::Header),
            (names.any(|name| !name.is_ascii()), Layer::Strings),
            (self.spare_bytes > 0, Layer::Tables),
        ];
        let whole = whole
            .into_iter()
            .filter_map(|(is, layer)| is.then_some(layer));
        let kinds = self.types.iter().fold(0, |kinds, it| kinds | it.kind);
        whole.chain(Layer::of_kind(kinds).rev()).collect()
    }

    /// The values of one column. Fewer entities get the first of the same values.
    pub(super) fn cells(&self, archetype: &Archetype, of: Type) -> Result<Vec<Cell>, Error> {
        let salt = u64::from(crc32fast::hash(of.name.as_bytes())) << 32;
        let mut random = Rng::with_seed(archetype.seed.unwrap_or(0) ^ salt);
        let (codec, is_blank) = (of.entry().map(Entry::codec), archetype.seed.is_none());
        let mut cells: Vec<Cell> = Vec::new();
        for _ in 0..archetype.entities {
            let count = match of.kind & !(ENABLEABLE | FILTERED) {
                TAG => 0,
                BUFFER if is_blank => 0,
                BUFFER => random.usize(..4),
                _ => 1,
            };
            let items = (0..count).map(|_| self.item(codec, &mut random));
            let items = items.collect::<Result<_, _>>()?;
            let is_rare = random.u8(..3) == 0;
            cells.push(match cells.last() {
                Some(last) if of.kind == SHARED && !is_rare => last.clone(),
                _ if of.kind & ENABLEABLE != 0 && (is_rare || is_blank) => None,
                _ => Some(items),
            });
        }
        Ok(cells)
    }

    fn item(&self, codec: Option<&dyn Codec>, random: &mut Rng) -> Result<Item, Error> {
        let Some(codec) = codec else {
            let bytes = iter::repeat_with(|| random.u8(..))
                .take(UNKNOWN_SIZE)
                .collect();
            return Ok(Item {
                bytes,
                record: None,
            });
        };
        let drawn = Record::from_fn(codec.schema_at(&self.context), |_, member| {
            self.value(member.shape(), random)
        });
        // What the version cannot store becomes what it loads as.
        let bytes = codec.encode(&[drawn], &self.context, Loss::Allow)?;
        let record = codec.decode(&bytes, &self.context)?.pop();
        Ok(Item { bytes, record })
    }

    /// An ordinary value, since odd ones are for the vectors.
    fn value(&self, shape: &Shape, random: &mut Rng) -> Value {
        match shape {
            Shape::Int(integer) => Value::Int(integer.wrap(random.u32(..).into())),
            Shape::Enum(_) => Value::Int(random.u8(..).into()),
            Shape::F32 => Value::F32(f32::from(random.i16(..)) / 8.0),
            Shape::Entity => {
                // Drawn whatever the count, so that the values after it do not depend on that.
                let number = random.u16(..) as usize % (self.entity_count() + 1);
                Value::Entity(Entity::new(i32::try_from(number).unwrap_or(0) - 1))
            }
            Shape::Array(item, count) => {
                Value::List((0..*count).map(|_| self.value(item, random)).collect())
            }
            Shape::Record(schema) => Value::Record(Record::from_fn(schema, |_, it| {
                self.value(it.shape(), random)
            })),
            shape => shape.blank(),
        }
    }
}
