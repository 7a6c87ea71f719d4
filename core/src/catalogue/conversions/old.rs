//! Forms that only old saves have. Float arithmetic rounds to f32 at each step, in the game's order.

use crate::wire::Float3;

type Float2 = [f32; 2];
type Float4 = [f32; 4];

macro_rules! casts {
    ($($load:ident, $store:ident: $stored:ty => $field:ty;)*) => {$(
        #[allow(clippy::cast_lossless)]
        #[inline]
        pub(crate) fn $load((stored, field): &mut ($stored, $field)) {
            *field = *stored as $field;
        }

        #[inline]
        pub(crate) fn $store((stored, field): &mut ($stored, $field)) {
            *stored = *field as $stored;
        }
    )*};
}

casts! {
    load_i32_as_f32, store_f32_as_i32: i32 => f32;
    load_i32_as_f64, store_f64_as_i32: i32 => f64;
    load_i64_as_f64, store_f64_as_i64: i64 => f64;
    load_i32_as_i64, store_i64_as_i32: i32 => i64;
}

const CONNECTED: u8 = 1;

#[inline]
pub(crate) fn load_connected((is_off, flags): &mut (u8, u8)) {
    *flags = if *is_off == 0 { CONNECTED } else { 0 };
}

#[inline]
pub(crate) fn store_connected((is_off, flags): &mut (u8, u8)) {
    *is_off = u8::from(*flags & CONNECTED == 0);
}

#[inline]
pub(crate) fn load_speed((speed, fifths): &mut (f32, u8)) {
    *fifths = if speed.is_nan() {
        u8::MAX
    } else {
        (*speed * 5.0) as u8
    };
}

#[inline]
pub(crate) fn store_speed((speed, fifths): &mut (f32, u8)) {
    *speed = f32::from(*fifths) / 5.0;
}

#[inline]
pub(crate) fn load_middle_twice(([x, y, z], position): &mut (Float3, Float4)) {
    *position = [*x, *y, *y, *z];
}

#[inline]
pub(crate) fn store_middle_once((stored, [x, y, _, w]): &mut (Float3, Float4)) {
    *stored = [*x, *y, *w];
}

const OLD_LEFT_TRACK: u32 = 8192;
const OLD_RIGHT_TRACK: u32 = 4096;
const PRIMARY_TRACK: u32 = 16;

#[inline]
pub(crate) fn load_track_sides((old, left, right): &mut (u32, u32, u32)) {
    *left = translate(*old, OLD_LEFT_TRACK, PRIMARY_TRACK);
    *right = translate(*old, OLD_RIGHT_TRACK, PRIMARY_TRACK);
}

#[inline]
pub(crate) fn store_track_sides((old, left, right): &mut (u32, u32, u32)) {
    *old = translate(*left, PRIMARY_TRACK, OLD_LEFT_TRACK)
        + translate(*right, PRIMARY_TRACK, OLD_RIGHT_TRACK);
}

#[inline]
fn translate(flags: u32, from: u32, to: u32) -> u32 {
    if flags & from == 0 { 0 } else { to }
}

#[inline]
pub(crate) fn load_doubled((value, doubled): &mut (Float2, Float2)) {
    *doubled = value.map(|lane| lane * 2.0);
}

#[inline]
pub(crate) fn store_nothing(_: &mut (Float2, Float2)) {}

#[inline]
pub(crate) fn load_halves((first, second): &mut (Float4, Float4)) {
    *first = first.map(|lane| lane * 0.5);
    *second = *first;
}

#[inline]
pub(crate) fn store_halves((first, second): &mut (Float4, Float4)) {
    *first = [0, 1, 2, 3].map(|lane| first[lane] + second[lane]);
}

#[inline]
pub(crate) fn load_flow((durations, distances): &mut (Float4, Float4)) {
    for (duration, distance) in durations.iter_mut().zip(distances) {
        *distance *= 0.01;
        *duration = ratio(*distance, *duration + 1.0);
    }
}

#[inline]
pub(crate) fn store_flow((durations, distances): &mut (Float4, Float4)) {
    for (duration, distance) in durations.iter_mut().zip(distances) {
        *duration = inverse_ratio(*distance, *duration) - 1.0;
        *distance /= 0.01;
    }
}

#[inline]
pub(crate) fn load_next_flow(([x, y],): &mut (Float2,)) {
    let distance = *y * 0.01;
    (*x, *y) = (ratio(*y, *x + *y) * distance, distance);
}

#[inline]
pub(crate) fn store_next_flow(([x, y],): &mut (Float2,)) {
    let stored = *y / 0.01;
    (*x, *y) = (stored * inverse_ratio(*y, *x) - stored, stored);
}

fn ratio(dividend: f32, divisor: f32) -> f32 {
    if divisor <= 0.0 {
        0.0
    } else {
        dividend / divisor
    }
}

/// The divisor that gives this [`ratio`].
fn inverse_ratio(dividend: f32, ratio: f32) -> f32 {
    if ratio == 0.0 { 0.0 } else { dividend / ratio }
}
