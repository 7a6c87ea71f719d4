//! A plain loop in safe Rust for one layout: today's, of the ten converted or varying types that hold
//! most of a city's bytes. It is what a tool's author would write who needed only that type.
#![allow(clippy::float_cmp, reason = "these are the game's own comparisons")]
#![allow(
    clippy::inline_always,
    reason = "only inlined code gets the dispatched target features"
)]

use bytemuck::{Pod, bytes_of, pod_read_unaligned};
use fearless_simd::Simd;
use savegate_core::components::{
    Creature, EdgeLane, Household, Lane, Moving, NodeLane, PathElement, Resource, Resources,
    Transform, TripNeeded,
};
use savegate_core::{Entity, Version};

use super::Peer;

pub(crate) struct ByHand;

#[inline(always)]
fn at<T: Pod>(bytes: &[u8], offset: usize) -> T {
    pod_read_unaligned(&bytes[offset..][..size_of::<T>()])
}

#[inline(always)]
fn set<T: Pod>(bytes: &mut [u8], offset: usize, value: T) {
    bytes[offset..][..size_of::<T>()].copy_from_slice(bytes_of(&value));
}

#[inline(always)]
fn take<T: Pod>(bytes: &mut &[u8]) -> Option<T> {
    bytes.split_off(..size_of::<T>()).map(pod_read_unaligned)
}

/// `read` fills a record from an array. `write` does the reverse, and says whether nothing is lost.
macro_rules! fixed {
    ($type:ident, $size:literal, |$record:ident, $wire:ident| read $read:block write $write:block) => {
        impl Peer<ByHand> for $type {
            #[inline(always)]
            fn decode<S: Simd>(_: S, bytes: &[u8], _: Version, records: &mut Vec<Self>) -> Option<()> {
                let (whole, rest) = bytes.as_chunks::<$size>();
                records.extend(whole.iter().map(|$wire| {
                    let mut $record = Self::default();
                    $read
                    $record
                }));
                rest.is_empty().then_some(())
            }

            #[inline(always)]
            fn encode<S: Simd>(_: S, records: &[Self], _: Version, bytes: &mut Vec<u8>) -> Option<()> {
                bytes.resize(records.len() * $size, 0);
                let mut is_lossless = true;
                for ($record, $wire) in records.iter().zip(bytes.as_chunks_mut::<$size>().0) {
                    is_lossless &= $write;
                }
                is_lossless.then_some(())
            }
        }
    };
}

/// The same with a cursor to read from, and a vector to push to.
macro_rules! varying {
    ($type:ident, |$record:ident, $wire:ident| read $read:block write $write:block) => {
        impl Peer<ByHand> for $type {
            #[inline(always)]
            fn decode<S: Simd>(_: S, mut bytes: &[u8], _: Version, records: &mut Vec<Self>) -> Option<()> {
                let $wire = &mut bytes;
                while !$wire.is_empty() {
                    let mut $record = Self::default();
                    $read
                    records.push($record);
                }
                Some(())
            }

            #[inline(always)]
            fn encode<S: Simd>(_: S, records: &[Self], _: Version, $wire: &mut Vec<u8>) -> Option<()> {
                $wire.clear();
                let mut is_lossless = true;
                for $record in records {
                    is_lossless &= $write;
                }
                is_lossless.then_some(())
            }
        }
    };
}

#[inline(always)]
fn is_sound(transform: &Transform) -> bool {
    (transform.position.iter()).all(|lane| lane.abs() <= 100_000.0)
        && transform.rotation.iter().all(|lane| lane.is_finite())
        && transform.rotation.iter().any(|lane| *lane != 0.0)
}

fixed!(Transform, 28, |transform, wire| read {
    (transform.position, transform.rotation) = (at(wire, 0), at(wire, 12));
    if !is_sound(&transform) {
        (transform.position, transform.rotation) = ([0.0; 3], [0.0, 0.0, 0.0, 1.0]);
    }
} write {
    set(wire, 0, *transform);
    is_sound(transform)
});

#[inline(always)]
fn is_finite(moving: &Moving) -> bool {
    (moving.velocity.iter().chain(&moving.angular_velocity)).all(|lane| lane.is_finite())
}

fixed!(Moving, 24, |moving, wire| read {
    let stored = pod_read_unaligned(wire);
    if is_finite(&stored) {
        moving = stored;
    }
} write {
    set(wire, 0, *moving);
    is_finite(moving)
});

fixed!(Lane, 24, |lane, wire| read {
    let key = |offset| at::<u64>(wire, offset).rotate_left(32).wrapping_add(1 << 32);
    lane.start_node.search_key = key(0);
    lane.middle_node.search_key = key(8);
    lane.end_node.search_key = key(16);
} write {
    let nodes = [lane.start_node, lane.middle_node, lane.end_node];
    set(wire, 0, nodes.map(|node| node.search_key.wrapping_sub(1 << 32).rotate_left(32)));
    true
});

fixed!(Household, 27, |household, wire| read {
    household.flags = at(wire, 0);
    household.resources = at::<i32>(wire, 1).max(0);
    household.consumption_per_day = at(wire, 5);
    household.shopped_value_per_day = at(wire, 7);
    household.shopped_value_last_day = at(wire, 11);
    household.last_day_frame_index = at(wire, 15);
    household.salary_last_day = at(wire, 19);
    household.money_spend_on_building_leveling_last_day = at(wire, 23);
} write {
    set(wire, 0, household.flags);
    set(wire, 1, household.resources);
    set(wire, 5, household.consumption_per_day);
    set(wire, 7, household.shopped_value_per_day);
    set(wire, 11, household.shopped_value_last_day);
    set(wire, 15, household.last_day_frame_index);
    set(wire, 19, household.salary_last_day);
    set(wire, 23, household.money_spend_on_building_leveling_last_day);
    household.resources >= 0
});

#[inline(always)]
fn resource(bit: u8) -> Resource {
    Resource(if bit < 128 { 1 << (bit % 64) } else { 0 })
}

/// Writes a resource as the number of its bit, and says whether it has one or is none.
#[inline(always)]
fn set_resource(byte: &mut u8, Resource(mask): Resource) -> bool {
    let has_bit = mask.is_power_of_two() && mask <= 1 << 41;
    *byte = if has_bit {
        mask.trailing_zeros().to_le_bytes()[0]
    } else {
        u8::MAX
    };
    has_bit || mask == 0
}

fixed!(Resources, 5, |stock, wire| read {
    (stock.resource, stock.amount) = (resource(wire[0]), at(wire, 1));
} write {
    set(wire, 1, stock.amount);
    set_resource(&mut wire[0], stock.resource)
});

fixed!(TripNeeded, 10, |trip, wire| read {
    (trip.target_agent, trip.purpose, trip.data) = (at(wire, 0), at(wire, 4), at(wire, 5));
    trip.resource = resource(wire[9]);
} write {
    set(wire, 0, trip.target_agent);
    set(wire, 4, trip.purpose);
    set(wire, 5, trip.data);
    set_resource(&mut wire[9], trip.resource) && trip.priority == 128
});

varying!(PathElement, |element, wire| read {
    element.target = take(wire)?;
    let codes: u8 = take(wire)?;
    for (lane, code) in element.target_delta.iter_mut().zip([codes & 15, codes >> 4]) {
        *lane = match code {
            1 => 1.0,
            2 => take(wire)?,
            _ => 0.0,
        };
    }
    element.flags = take(wire)?;
} write {
    let codes = element.target_delta.map(|lane| match lane {
        0.0 => 0,
        1.0 => 1,
        _ => 2,
    });
    wire.extend_from_slice(bytes_of(&element.target));
    wire.push(codes[0] + 16 * codes[1]);
    for (lane, code) in element.target_delta.iter().zip(codes) {
        if code == 2 {
            wire.extend_from_slice(bytes_of(lane));
        }
    }
    wire.push(element.flags.0);
    !element.target_delta.map(f32::to_bits).contains(&(-0f32).to_bits())
});

const COMMON_DELTAS: [[f32; 2]; 6] = [
    [0.0, 0.5],
    [0.5, 1.0],
    [0.0, 1.0],
    [1.0, 0.5],
    [0.5, 0.0],
    [1.0, 0.0],
];

varying!(EdgeLane, |lane, wire| read {
    lane.edge_delta = match take::<u8>(wire)? {
        code @ 1..=6 => COMMON_DELTAS[usize::from(code - 1)],
        _ => take(wire)?,
    };
} write {
    if let Some((code, common)) = (1..).zip(COMMON_DELTAS).find(|(_, common)| *common == lane.edge_delta) {
        wire.push(code);
        bytes_of(&common) == bytes_of(&lane.edge_delta)
    } else {
        wire.push(0);
        wire.extend_from_slice(bytes_of(&lane.edge_delta));
        true
    }
});

varying!(NodeLane, |lane, wire| read {
    lane.flags = take(wire)?;
    for (offset, flag) in lane.width_offset.iter_mut().zip([1, 2]) {
        if lane.flags.0 & flag != 0 {
            *offset = take(wire)?;
        }
    }
} write {
    wire.push(lane.flags.0);
    let mut is_kept = true;
    for (offset, flag) in lane.width_offset.iter().zip([1, 2]) {
        if lane.flags.0 & flag == 0 {
            is_kept &= offset.to_bits() == 0;
        } else {
            wire.extend_from_slice(bytes_of(offset));
        }
    }
    is_kept
});

varying!(Creature, |creature, wire| read {
    creature.queue_area.radius = take(wire)?;
    if creature.queue_area.radius > 0.0 {
        (creature.queue_entity, creature.queue_area.position) = (take(wire)?, take(wire)?);
    }
} write {
    let area = &creature.queue_area;
    wire.extend_from_slice(bytes_of(&area.radius));
    if area.radius > 0.0 {
        wire.extend_from_slice(bytes_of(&creature.queue_entity));
        wire.extend_from_slice(bytes_of(&area.position));
        true
    } else {
        creature.queue_entity == Entity::NULL && area.position.map(f32::to_bits) == [0; 3]
    }
});
