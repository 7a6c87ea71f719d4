//! Columns of invented types, for which the benchmark of `--source` writes C#.

use std::ops::Range;

use fastrand::Rng;
use savegate_core::Entity;
use savegate_core::components::{Curve, Hearse, HearseFlags, Node, PrefabRef};
use savegate_save::{Builder, Kind, NewColumn};

use crate::Outcome;
use crate::city::records;

/// With the four known types, 800.
pub(crate) const UNKNOWN_TYPES: u32 = 796;
const UNKNOWN_TYPES_EACH: u32 = 10;
const PREFABS: i32 = 20_000;

pub(crate) fn add_archetype(
    builder: &mut Builder,
    rank: u32,
    count: u32,
    rng: &mut Rng,
) -> Outcome {
    let length = count as usize;
    let (prefabs, curves, nodes, hearses);
    let unknown: Vec<(String, Kind, Vec<u8>)> = (0..UNKNOWN_TYPES_EACH)
        .map(|place| {
            let index = (rank * 7 + place * 79) % UNKNOWN_TYPES;
            let (kind, payload) = unknown_column(index, length, rng);
            (format!("Game.Generated.Type{index}, Game"), kind, payload)
        })
        .collect();
    let mut columns: Vec<NewColumn<'_>> = (unknown.iter())
        .map(|(name, kind, payload)| NewColumn::opaque(name, *kind, payload))
        .collect();

    let few_prefabs: [i32; 16] = std::array::from_fn(|_| rng.i32(0..PREFABS));
    prefabs = made(length, |it: &mut PrefabRef| {
        it.prefab = Entity::new(few_prefabs[rng.usize(..few_prefabs.len())]);
    });
    columns.push(NewColumn::components(&prefabs));

    let mut here = [0.0f32; 3];
    let mut wander = |rng: &mut Rng| {
        here = here.map(|lane| (lane + f32::from(rng.i8(..)) / 16.0) % 7000.0);
        here
    };
    match rank % 20 {
        0 | 3 | 6 | 9 | 12 | 15 => {
            curves = made(length, |it: &mut Curve| {
                it.bezier = [(); 4].map(|()| wander(rng));
            });
            columns.push(NewColumn::components(&curves));
        }
        4 | 14 => {
            nodes = made(length, |it: &mut Node| {
                it.position = wander(rng);
                it.rotation = [0.0, rng.f32(), 0.0, rng.f32()];
            });
            columns.push(NewColumn::components(&nodes));
        }
        19 => {
            hearses = made(length, |it: &mut Hearse| {
                *it = Hearse::new(Entity::new(rng.i32(-1..PREFABS)), HearseFlags::Dispatched);
            });
            columns.push(NewColumn::components(&hearses));
        }
        _ => {}
    }
    builder.add_archetype(count, &columns)?;
    Ok(())
}

fn made<T: Default + Clone>(count: usize, fill: impl FnMut(&mut T)) -> Vec<T> {
    let mut values = vec![T::default(); count];
    values.iter_mut().for_each(fill);
    values
}

/// The kind of a type that is not built in, and the 4-byte words in its record. Three in ten are
/// tags and one is a buffer, much as in the game.
pub(crate) fn unknown_type(index: u32) -> (Kind, usize) {
    match index % 10 {
        0..3 => (Kind::TAG, 0),
        3 => (Kind::BUFFER, 1),
        _ => (Kind::COMPONENT, 1 + index as usize % 3),
    }
}

fn unknown_column(index: u32, entities: usize, rng: &mut Rng) -> (Kind, Vec<u8>) {
    const LENGTHS: Range<u8> = 0..4;
    let (kind, words) = unknown_type(index);
    let mut payload = Vec::new();
    if kind == Kind::BUFFER {
        for _ in 0..entities {
            let length = rng.u8(LENGTHS);
            payload.extend(u32::from(length).to_le_bytes());
            payload.extend(records(length.into(), 4 * words, rng));
        }
    } else if kind == Kind::COMPONENT {
        payload = records(entities, 4 * words, rng);
    }
    (kind, payload)
}
