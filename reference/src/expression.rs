//! The values that a reader works out.

use std::array;

use crate::Lanes;
use crate::Number::{self, F32, Int};

/// A value of up to four lanes.
#[derive(Debug, Clone)]
pub enum Expression {
    /// A constant, in every lane.
    Literal(Number),
    /// Lanes of the record. A single one spreads over all.
    Lanes(Lanes),
    /// An op, and its arguments.
    Op(String, Vec<Expression>),
}

/// A vector's lanes, with the last repeated if there are fewer than four.
type Vector = [Number; 4];

impl Expression {
    pub(crate) fn is_true(&self, record: &[Number]) -> bool {
        self.evaluate(record)[0] != Int(0)
    }

    pub(crate) fn evaluate(&self, record: &[Number]) -> Vector {
        let (op, arguments) = match self {
            Self::Literal(value) => return [*value; 4],
            Self::Lanes(it) => return array::from_fn(|at| record[(it.start + at).min(it.end - 1)]),
            Self::Op(op, arguments) => (op.as_str(), arguments),
        };
        let argument = |index: usize| arguments[index].evaluate(record);
        let truth = |is_true: bool| [Int(is_true.into()); 4];
        match op {
            "all" => truth(arguments.iter().all(|it| it.is_true(record))),
            "any" => truth(arguments.iter().any(|it| it.is_true(record))),
            "not" => truth(!arguments[0].is_true(record)),
            "finite" => truth(argument(0).iter().all(|it| it.f32().is_finite())),
            "pick" => argument(if arguments[0].is_true(record) { 1 } else { 2 }),
            "vec" => array::from_fn(|at| argument(at.min(arguments.len() - 1))[0]),
            "look_rotation" => look_rotation(argument(0).map(Number::f32)).map(F32),
            "clamp" => [clamp(argument(0)[0], argument(1)[0], argument(2)[0]); 4],
            "eq" | "ne" | "lt" | "le" | "gt" | "ge" => {
                let mut pairs = argument(0).into_iter().zip(argument(1));
                truth(pairs.all(|pair| match pair {
                    (Int(a), Int(b)) => compare(op, &a, &b),
                    (a, b) => compare(op, &a.f32(), &b.f32()),
                }))
            }
            _ => {
                let (a, b) = (argument(0), argument(1));
                array::from_fn(|at| arithmetic(op, a[at], b[at]))
            }
        }
    }
}

fn compare<T: PartialOrd>(op: &str, a: &T, b: &T) -> bool {
    match op {
        "eq" => a == b,
        "ne" => a != b,
        "lt" => a < b,
        "le" => a <= b,
        "gt" => a > b,
        _ => a >= b,
    }
}

fn arithmetic(op: &str, a: Number, b: Number) -> Number {
    match op {
        "add" => F32(a.f32() + b.f32()),
        "mul" => F32(a.f32() * b.f32()),
        "ratio" if b.f32() <= 0.0 => F32(0.0),
        "ratio" => F32(a.f32() / b.f32()),
        "and" => Int(a.int() & b.int()),
        "or" => Int(a.int() | b.int()),
        "clear" => Int(a.int() & !b.int()),
        "shl" => Int(a.int() << b.int()),
        "shr" => Int(a.int() >> b.int()),
        _ => panic!("`{op}` is no op"),
    }
}

fn clamp(value: Number, low: Number, high: Number) -> Number {
    match value {
        Int(value) => Int(value.clamp(low.int(), high.int())),
        _ => F32(value.f32().min(high.f32()).max(low.f32())),
    }
}

/// The unit quaternion of the matrix whose columns are right, up and forward.
fn look_rotation([x, y, z, _]: [f32; 4]) -> [f32; 4] {
    let square = x * x + y * y + z * z;
    let [fx, fy, fz] = [x, y, z].map(|it| it * (1.0 / square.sqrt()));
    let (rx, ry, rz) = (fz - 0.0 * fy, 0.0 * fx - 0.0 * fz, 0.0 * fy - fx);
    let across = rx * rx + ry * ry + rz * rz;
    if ![square, across].iter().all(|it| *it > 1e-35 && *it < 1e35) {
        return [0.0, 0.0, 0.0, 1.0];
    }
    let [rx, ry, rz] = [rx, ry, rz].map(|it| it * (1.0 / across.sqrt()));
    let (ux, uy, uz) = (fy * rz - fz * ry, fz * rx - fx * rz, fx * ry - fy * rx);

    let [x, y, z, w] = if rx.is_sign_positive() && (uy + fz).is_sign_positive() {
        [uz - fy, fx - rz, ry - ux, (1.0 + rx) + (uy + fz)]
    } else if rx.is_sign_positive() {
        [(1.0 + rx) - (uy + fz), ry + ux, fx + rz, uz - fy]
    } else if (uy - fz).is_sign_positive() {
        [ry + ux, (1.0 - rx) + (uy - fz), uz + fy, fx - rz]
    } else {
        [fx + rz, uz + fy, (1.0 - rx) - (uy - fz), ry - ux]
    };
    [x, y, z, w].map(|it| it * (1.0 / (x * x + y * y + z * z + w * w).sqrt()))
}
