//! Forms that the newest build still writes. Each `store` is its writer's.

type Float2 = [f32; 2];
/// A u64, with its low half first.
type Halves = [u32; 2];

/// A resource is stored as the number of its bit, and as -1 if it has none.
#[inline]
pub(crate) fn load_bit<T: Into<i32> + Copy>((bit, mask): &mut (T, u64)) {
    *mask = u32::try_from((*bit).into()).map_or(0, |bit| 1 << (bit % 64));
}

#[inline]
pub(crate) fn store_bit<T: From<i8>>((bit, mask): &mut (T, u64)) {
    const LAST: u32 = 41;
    let lowest = mask.trailing_zeros();
    let is_resource = mask.is_power_of_two() && lowest <= LAST;
    *bit = T::from(if is_resource { lowest as i8 } else { -1 });
}

#[inline]
pub(crate) fn load_search_key((owner, low, key): &mut (u32, u32, Halves)) {
    *key = [*low, owner.wrapping_add(1)];
}

#[inline]
pub(crate) fn store_search_key((owner, low, key): &mut (u32, u32, Halves)) {
    (*owner, *low) = (key[1].wrapping_sub(1), key[0]);
}

/// What the codes from 1 stand for.
const COMMON_DELTAS: [Float2; 6] = [
    [0.0, 0.5],
    [0.5, 1.0],
    [0.0, 1.0],
    [1.0, 0.5],
    [0.5, 0.0],
    [1.0, 0.0],
];

#[inline]
pub(crate) fn load_common_delta((code, delta): &mut (u8, Float2)) {
    if let Some(common) = COMMON_DELTAS.get(usize::from(code.wrapping_sub(1))) {
        *delta = *common;
    }
}

#[inline]
pub(crate) fn store_common_delta((code, delta): &mut (u8, Float2)) {
    let found = (1..).zip(COMMON_DELTAS).find(|(_, it)| it == delta);
    *code = found.map_or(0, |(code, _)| code);
}

#[inline]
pub(crate) fn load_nibbles((codes, delta): &mut (u8, Float2)) {
    for (lane, code) in delta.iter_mut().zip([*codes & 15, *codes >> 4]) {
        if code == 1 {
            *lane = 1.0;
        }
    }
}

#[inline]
pub(crate) fn store_nibbles((codes, delta): &mut (u8, Float2)) {
    let [x, y] = delta.map(|lane| match lane {
        0.0 => 0,
        1.0 => 1,
        _ => 2,
    });
    *codes = x + 16 * y;
}

#[inline]
pub(crate) fn load_mean((mean, min, max): &mut (Float2, Float2, Float2)) {
    (*min, *max) = (*mean, *mean);
}

#[inline]
pub(crate) fn store_mean((mean, min, max): &mut (Float2, Float2, Float2)) {
    *mean = [0, 1].map(|lane| (min[lane] + max[lane]) * 0.5);
}
