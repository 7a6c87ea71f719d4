//! A car's old direction, and the rotation that looks along it.

use crate::wire::{Float3, Quaternion};

pub(super) fn load((direction, rotation): &mut (Float3, Quaternion)) {
    if *direction != [0.0; 3] {
        *rotation = look_rotation(*direction).unwrap_or([0.0, 0.0, 0.0, 1.0]);
    }
}

/// The z axis, rotated. A zero quaternion gives a zero direction.
pub(super) fn store((direction, [x, y, z, w]): &mut (Float3, Quaternion)) {
    let (x, y, z, w) = (*x, *y, *z, *w);
    *direction = [
        2.0 * (x * z + w * y),
        2.0 * (y * z - w * x),
        w * w + z * z - x * x - y * y,
    ];
}

fn look_rotation(direction: Float3) -> Option<Quaternion> {
    let forward = normalized(direction)?;
    let right = normalized(cross([0.0, 1.0, 0.0], forward))?;
    let up = cross(forward, right);

    // The matrix with these columns gives four times the quaternion times any one of its lanes.
    // The signs of the diagonal pick a lane that is far from zero.
    let (r, u, f) = (right, up, forward);
    let is_left = r[0].is_sign_negative();
    let rest = if is_left { u[1] - f[2] } else { u[1] + f[2] };
    let large = 1.0 + r[0].abs() + rest.abs();
    let scaled = match (is_left, rest.is_sign_negative()) {
        (false, false) => [u[2] - f[1], f[0] - r[2], r[1] - u[0], large],
        (false, true) => [large, r[1] + u[0], f[0] + r[2], u[2] - f[1]],
        (true, false) => [r[1] + u[0], large, u[2] + f[1], f[0] - r[2]],
        (true, true) => [f[0] + r[2], u[2] + f[1], large, r[1] - u[0]],
    };
    normalized(scaled)
}

fn normalized<const N: usize>(vector: [f32; N]) -> Option<[f32; N]> {
    let square: f32 = vector.iter().map(|lane| lane * lane).sum();
    (1e-35 < square && square < 1e35).then(|| vector.map(|lane| lane * (1.0 / square.sqrt())))
}

fn cross(a: Float3, b: Float3) -> Float3 {
    [
        a[1] * b[2] - a[2] * b[1],
        a[2] * b[0] - a[0] * b[2],
        a[0] * b[1] - a[1] * b[0],
    ]
}
