//! What the game changes in values that it has just read. Reading as stored leaves these out.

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

fn at_least_zero((amount,): &mut (i32,)) {
    *amount = (*amount).max(0);
}

fn clamp_stock((resource, amount): &mut (u64, i32)) {
    if *resource != MONEY {
        *amount = (*amount).clamp(0, 1_000_000);
    }
}

fn no_need_of_money((resource, amount): &mut (u64, i32)) {
    if *resource == MONEY {
        *amount = (*amount).min(0);
    }
}

fn reset_water_fee((resource, fee): &mut (u32, f32)) {
    const WATER: u32 = 6;
    if *resource == WATER {
        *fee = 0.3;
    }
}

fn nan_to_zero((cost,): &mut (f32,)) {
    if cost.is_nan() {
        *cost = 0.0;
    }
}

fn clear_has_probability((flags,): &mut (u32,)) {
    const HAS_PROBABILITY: u32 = 32768;
    *flags &= !HAS_PROBABILITY;
}

fn clear_ignore_areas((flags,): &mut (u32,)) {
    const IGNORE_AREAS: u32 = 2048;
    *flags &= !IGNORE_AREAS;
}

fn mark_complete((flags,): &mut (u8,)) {
    const COMPLETE: u8 = 1;
    *flags |= COMPLETE;
}

fn set_pantograph((flags,): &mut (u32,)) {
    const PANTOGRAPH: u32 = 8;
    *flags |= PANTOGRAPH;
}

fn pending_to_obsolete((state,): &mut (u16,)) {
    const PENDING: u16 = 1;
    const OBSOLETE: u16 = 4;
    if *state & PENDING != 0 {
        *state = *state & !PENDING | OBSOLETE;
    }
}

fn side_connection_if_unsafe((flags,): &mut (u32,)) {
    const UNSAFE: u32 = 1;
    const SIDE_CONNECTION: u32 = 8;
    *flags &= !SIDE_CONNECTION;
    if *flags & UNSAFE != 0 {
        *flags |= SIDE_CONNECTION;
    }
}

fn stop_unless_finite((linear, angular): &mut (Float3, Float3)) {
    if !linear.iter().chain(&*angular).all(|lane| lane.is_finite()) {
        (*linear, *angular) = ([0.0; 3], [0.0; 3]);
    }
}

fn reset_if_lost((position, rotation): &mut (Float3, Quaternion)) {
    let is_sound = position.iter().all(|lane| lane.abs() <= 100_000.0)
        && rotation.iter().all(|lane| lane.is_finite())
        && rotation.iter().any(|lane| *lane != 0.0);
    if !is_sound {
        (*position, *rotation) = ([0.0; 3], [0.0, 0.0, 0.0, 1.0]);
    }
}
