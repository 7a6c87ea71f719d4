//! What one archetype stores of one type.

use savegate_core::{Context, gates};

use super::wire::{Put, filter};
use crate::error::Error;
use crate::saves::blueprint::{Archetype, Blueprint, Cell, Item};
use crate::saves::stored::{BUFFER, ENABLEABLE, FILTERED, MOD_RECORD_SIZE, SHARED, Type};

/// The payload of the column's block.
pub(in crate::saves) fn column(
    save: &Blueprint,
    archetype: &Archetype,
    stored: Type,
) -> Result<Vec<u8>, Error> {
    let cells = save.cells(archetype, stored)?;
    let enabled: Vec<&[Item]> = cells.iter().flatten().map(Vec::as_slice).collect();
    let mut payload = Vec::new();
    if stored.is(ENABLEABLE) {
        payload.put(&mask(&cells));
    }

    if stored.is(SHARED) {
        for run in enabled.chunk_by(|left, right| left == right) {
            payload.put(&records(run[0]));
            payload.put_i32(run.len());
        }
    } else if stored.is(FILTERED) {
        if stored.is(BUFFER) {
            let mut lengths = Vec::new();
            for items in &enabled {
                lengths.put_i32(items.len());
            }
            payload.put(&filter(&lengths, 4));
        }
        let stride = stride(stored, &save.context);
        payload.put(&filter(&records(&enabled.concat()), stride));
    } else {
        for items in enabled {
            if stored.is(BUFFER) {
                payload.put_i32(items.len());
            }
            payload.put(&records(items));
        }
    }
    Ok(payload)
}

/// A bit for each entity, lowest first, which is 1 if it is enabled.
fn mask(cells: &[Cell]) -> Vec<u8> {
    let mut mask = vec![0; cells.len().div_ceil(8)];
    for (entity, cell) in cells.iter().enumerate() {
        if cell.is_some() {
            mask[entity / 8] |= 1 << (entity % 8);
        }
    }
    mask
}

fn records(items: &[Item]) -> Vec<u8> {
    items.iter().flat_map(|item| item.bytes.clone()).collect()
}

fn stride(stored: Type, context: &Context) -> usize {
    match stored.name {
        "Game.Prefabs.PrefabRef" => 4,
        "Game.Zones.Cell" if context.version() < gates::zoneHeightLimit.version() => 4,
        "Game.Zones.Cell" => 6,
        "Game.Net.Curve" => 12,
        "Game.Areas.Node" => 16,
        "Game.Net.Lane" => 24,
        "Game.Net.Node" => 28,
        _ => MOD_RECORD_SIZE,
    }
}
