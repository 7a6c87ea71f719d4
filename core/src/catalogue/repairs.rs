//! What the game changes in values that it has just read. Reading as stored leaves these out.
#![allow(
    clippy::needless_bitwise_bool,
    reason = "`&` tests lanes without a branch"
)]

use std::hint;

use crate::description::{Rule, rule};
use crate::wire::{Float3, Quaternion};

macro_rules! repairs {
    ($($name:ident)*) => { &[$((stringify!($name), rule!($name))),*] };
}

pub(super) const ALL: &[(&str, Rule)] = repairs! {
    at_least_zero
    clamp_stock
    clear_has_probability
    clear_ignore_areas
    mark_complete
    nan_to_zero
    no_need_of_money
    pending_to_obsolete
    reset_if_lost
    reset_water_fee
    set_pantograph
    side_connection_if_unsafe
    stop_unless_finite
};

const MONEY: u64 = 1;

#[inline]
pub(super) fn at_least_zero((amount,): &mut (i32,)) {
    *amount = (*amount).max(0);
}

#[inline]
pub(super) fn clamp_stock((resource, amount): &mut (u64, i32)) {
    if *resource != MONEY {
        *amount = (*amount).clamp(0, 1_000_000);
    }
}

#[inline]
pub(super) fn no_need_of_money((resource, amount): &mut (u64, i32)) {
    if *resource == MONEY {
        *amount = (*amount).min(0);
    }
}

#[inline]
pub(super) fn reset_water_fee((resource, fee): &mut (u32, f32)) {
    const WATER: u32 = 6;
    if *resource == WATER {
        *fee = 0.3;
    }
}

#[inline]
pub(super) fn nan_to_zero((cost,): &mut (f32,)) {
    if cost.is_nan() {
        *cost = 0.0;
    }
}

#[inline]
pub(super) fn clear_has_probability((flags,): &mut (u32,)) {
    const HAS_PROBABILITY: u32 = 32768;
    *flags &= !HAS_PROBABILITY;
}

#[inline]
pub(super) fn clear_ignore_areas((flags,): &mut (u32,)) {
    const IGNORE_AREAS: u32 = 2048;
    *flags &= !IGNORE_AREAS;
}

#[inline]
pub(super) fn mark_complete((flags,): &mut (u8,)) {
    const COMPLETE: u8 = 1;
    *flags |= COMPLETE;
}

#[inline]
pub(super) fn set_pantograph((flags,): &mut (u32,)) {
    const PANTOGRAPH: u32 = 8;
    *flags |= PANTOGRAPH;
}

#[inline]
pub(super) fn pending_to_obsolete((state,): &mut (u16,)) {
    const PENDING: u16 = 1;
    const OBSOLETE: u16 = 4;
    if *state & PENDING != 0 {
        *state = *state & !PENDING | OBSOLETE;
    }
}

#[inline]
pub(super) fn side_connection_if_unsafe((flags,): &mut (u32,)) {
    const UNSAFE: u32 = 1;
    const SIDE_CONNECTION: u32 = 8;
    *flags &= !SIDE_CONNECTION;
    if *flags & UNSAFE != 0 {
        *flags |= SIDE_CONNECTION;
    }
}

#[inline]
pub(super) fn stop_unless_finite((linear, angular): &mut (Float3, Float3)) {
    if !(all(*linear, f32::is_finite) & all(*angular, f32::is_finite)) {
        rarely();
        (*linear, *angular) = ([0.0; 3], [0.0; 3]);
    }
}

#[inline]
pub(super) fn reset_if_lost((position, rotation): &mut (Float3, Quaternion)) {
    let is_sound = all(*position, |lane| lane.abs() <= 100_000.0)
        & all(*rotation, f32::is_finite)
        & !all(*rotation, |lane| lane == 0.0);
    if !is_sound {
        rarely();
        (*position, *rotation) = ([0.0; 3], [0.0, 0.0, 0.0, 1.0]);
    }
}

/// Tests every lane without a branch, so that the compiler can test them at once.
#[inline]
fn all<const N: usize>(lanes: [f32; N], test: impl Fn(f32) -> bool) -> bool {
    lanes.into_iter().fold(true, |all, lane| all & test(lane))
}

/// Keeps a branch that is hardly ever taken. Without it the compiler works on several records at
/// once, and gathering their lanes costs more than it saves.
#[inline]
fn rarely() {
    hint::cold_path();
    hint::black_box(());
}
