//! Columns of the game's own types.

use std::sync::LazyLock;

use fastrand::Rng;
use savegate_core::catalogue::{self, Entry, Kind as Role};
use savegate_core::wire::{Reader, Writer};
use savegate_core::{Codec, Context, Entity, Layout, RecordCodec, Shape, Value, Version};
use savegate_save::{Builder, Kind, NewColumn, filter};

use crate::Outcome;
use crate::city::ENTITIES;

/// What most of a city's entities are. Archetypes take these in turns.
const FAMILIES: [&[&str]; 10] = [
    &["Net.Lane", "Net.Curve", "Net.EdgeLane", "Common.Owner"],
    &["Objects.Transform", "Common.PseudoRandomSeed"],
    &[
        "Citizens.Citizen",
        "Citizens.HouseholdMember",
        "Citizens.TripNeeded",
    ],
    &["Net.Lane", "Net.Curve", "Net.NodeLane", "Net.CarLane"],
    &["Objects.Transform", "Common.Owner"],
    &[
        "Objects.Transform",
        "Creatures.Creature",
        "Pathfind.PathElement",
    ],
    &["Citizens.Household", "Economy.Resources"],
    &["Objects.Transform", "Objects.Tree"],
    &["Net.Node", "Simulation.UpdateFrame"],
    &["Zones.Block", "Zones.Cell"],
];
/// How many more types an archetype has, of all the others in turn. A third of those are tags.
const OTHERS: usize = 3;

static TYPES: LazyLock<Vec<&Entry>> = LazyLock::new(|| {
    let is_current = |it: &&Entry| {
        it.kind() != Role::Nested
            && it.first_build() <= Some(Version::CURRENT)
            && it.last_build().is_none()
    };
    catalogue::entries().iter().filter(is_current).collect()
});

pub(crate) fn add_archetype(
    builder: &mut Builder,
    rank: u32,
    count: u32,
    rng: &mut Rng,
) -> Outcome {
    let rank = rank as usize;
    let family = FAMILIES[rank % FAMILIES.len()]
        .iter()
        .chain(&["Prefabs.PrefabRef"]);
    let mut entries = family
        .map(|name| catalogue::entry(&format!("Game.{name}")).ok_or(*name))
        .collect::<Result<Vec<_>, _>>()?;
    entries.extend((0..OTHERS).map(|place| TYPES[(rank * OTHERS + place) * 7 % TYPES.len()]));
    entries.sort_by_key(|entry| entry.name().full());
    entries.dedup_by_key(|entry| entry.name().full().to_owned());

    let columns = (entries.iter())
        .map(|entry| {
            Ok((
                format!("{}, Game", entry.name().full()),
                column(entry, count, rng)?,
            ))
        })
        .collect::<Outcome<Vec<_>>>()?;
    let columns: Vec<NewColumn<'_>> = (columns.iter())
        .map(|(name, (kind, payload))| NewColumn::opaque(name, *kind, payload))
        .collect();
    builder.add_archetype(count, &columns)?;
    Ok(())
}

fn column(entry: &'static Entry, entities: u32, rng: &mut Rng) -> Outcome<(Kind, Vec<u8>)> {
    let (codec, context) = (entry.codec(), Context::current());
    let stride = codec.filter_stride(&context);
    let (mut lengths, mut body) = (Vec::new(), Vec::new());
    let mut series = Series::new(codec, &context)?;
    let mut kind = match entry.kind() {
        Role::Tag => Kind::TAG,
        Role::Shared => {
            series.append(&mut body, rng)?;
            body.extend(entities.to_le_bytes());
            Kind::SHARED
        }
        Role::Buffer => {
            for _ in 0..entities {
                let length = rng.u32(0..6);
                (if stride.is_some() {
                    &mut lengths
                } else {
                    &mut body
                })
                .extend(length.to_le_bytes());
                (0..length).try_for_each(|_| series.append(&mut body, rng))?;
            }
            Kind::BUFFER
        }
        _ => {
            (0..entities).try_for_each(|_| series.append(&mut body, rng))?;
            Kind::COMPONENT
        }
    };
    let mut payload = Vec::new();
    if entry.is_enableable() {
        kind = kind.enableable();
        payload.extend(
            (0..entities)
                .step_by(8)
                .map(|first| u8::MAX >> 8u32.saturating_sub(entities - first)),
        );
    }
    let Some(stride) = stride else {
        return Ok((kind, [payload, body].concat()));
    };
    for (bytes, stride) in [(lengths, 4), (body, stride)] {
        let mut filtered = Vec::new();
        filter::apply(&bytes, stride, &mut filtered)?;
        payload.extend(filtered);
    }
    Ok((kind.filtered(), payload))
}

/// Records in which each value repeats the one before, or differs from it a little.
struct Series<'a> {
    resolved: Box<dyn RecordCodec + 'a>,
    layout: Layout,
    values: Vec<Value>,
    longest: Writer,
}

impl<'a> Series<'a> {
    fn new(codec: &'a dyn Codec, context: &Context) -> Outcome<Self> {
        let era = codec.history().into_iter().find(|it| it.includes(context));
        let layout = era.ok_or("a type has no current layout")?.layout().clone();
        Ok(Self {
            resolved: codec.at(context),
            values: layout.slots().iter().map(|it| it.shape().blank()).collect(),
            layout,
            longest: Writer::new(),
        })
    }

    fn append(&mut self, bytes: &mut Vec<u8>, rng: &mut Rng) -> Outcome {
        self.longest.clear();
        for (slot, value) in self.layout.slots().iter().zip(&mut self.values) {
            if rng.u8(..10) >= 4 {
                step(slot.shape(), value, rng);
            }
            slot.shape().write(value, &mut self.longest)?;
        }
        // The values say how much of the longest form the record takes.
        let mut reader = Reader::new(self.longest.as_bytes());
        self.resolved.skip(&mut reader, &mut |_, _| {})?;
        bytes.extend(&self.longest.as_bytes()[..usize::try_from(reader.offset())?]);
        Ok(())
    }
}

fn step(shape: &Shape, value: &mut Value, rng: &mut Rng) {
    match (shape, value) {
        (Shape::Array(item, _), Value::List(items)) => {
            for value in items {
                step(item, value, rng);
            }
        }
        (_, Value::F32(value)) => *value = (*value + f32::from(rng.i8(..)) / 16.0) % 7000.0,
        (_, Value::Int(value)) => *value = rng.u8(..40).into(),
        (_, Value::Bool(value)) => *value = rng.bool(),
        (_, Value::Entity(entity)) => {
            let next = entity.number() + rng.i32(1..40);
            *entity = Entity::new(next % ENTITIES.cast_signed());
        }
        _ => {}
    }
}
