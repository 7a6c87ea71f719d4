//! Between the form in which a value is stored and the field that it fills.
//!
//! Each has a `load` and a `store`, of the same operands: what is stored, then the fields. `store`
//! need only come near, because the encoder reads its bytes back and reports any difference as loss.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    clippy::float_cmp,
    reason = "these are the game's own casts and comparisons"
)]

pub(super) mod coded;
pub(super) mod old;
mod rotation;

use crate::description::{Rule, rule};

macro_rules! conversions {
    ($($name:ident: $load:path, $store:path $(, $is_approximate:ident)?;)*) => {
        &[$((
            stringify!($name),
            Rule {
                is_approximate: false $(|| $is_approximate)?,
                ..rule!($load, $store)
            },
        )),*]
    };
}

const APPROXIMATE: bool = true;

pub(super) const ALL: &[(&str, Rule)] = conversions! {
    bit_number: coded::load_bit::<i8>, coded::store_bit::<i8>;
    bit_number: coded::load_bit::<i32>, coded::store_bit::<i32>;
    common_delta: coded::load_common_delta, coded::store_common_delta;
    delta_nibbles: coded::load_nibbles, coded::store_nibbles;
    mean: coded::load_mean, coded::store_mean;
    search_key: coded::load_search_key, coded::store_search_key;

    doubled: old::load_doubled, old::store_nothing;
    sign_extension: old::load_i32_as_i64, old::store_i64_as_i32;

    connected_unless: old::load_connected, old::store_connected, APPROXIMATE;
    flow_from_speed: old::load_flow, old::store_flow, APPROXIMATE;
    halves: old::load_halves, old::store_halves, APPROXIMATE;
    look_rotation: rotation::load, rotation::store, APPROXIMATE;
    middle_twice: old::load_middle_twice, old::store_middle_once, APPROXIMATE;
    nearest_f32: old::load_i32_as_f32, old::store_f32_as_i32, APPROXIMATE;
    nearest_f64: old::load_i32_as_f64, old::store_f64_as_i32, APPROXIMATE;
    nearest_f64: old::load_i64_as_f64, old::store_f64_as_i64, APPROXIMATE;
    next_flow: old::load_next_flow, old::store_next_flow, APPROXIMATE;
    speed_in_fifths: old::load_speed, old::store_speed, APPROXIMATE;
    track_sides: old::load_track_sides, old::store_track_sides, APPROXIMATE;
};
