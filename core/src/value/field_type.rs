//! The Rust types that a declared field can have.

use std::fmt::Debug;
use std::sync::Arc;

use bytemuck::Pod;

use super::{Integer, Shape};
use crate::wire::{Bool, Entity, Hash128};

/// A type whose bytes in memory are its bytes on the wire.
///
/// Integers, floats, [`Entity`], [`Bool`], [`Hash128`] and arrays of them have it, and so does
/// what [`flags!`](crate::flags) and [`enumeration!`](crate::enumeration) declare.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no fixed form on the wire",
    note = "for a C# bool use `savegate_core::wire::Bool`, and for an enum use `flags!` or `enumeration!`"
)]
pub trait FieldType: Pod + Debug {
    /// C#'s default value.
    const BLANK: Self;

    /// The same type at run time. It must read exactly `size_of::<Self>()` bytes.
    fn shape() -> Shape;
}

macro_rules! field_types {
    ($($type:ty = $blank:expr, $shape:expr;)*) => {$(
        impl FieldType for $type {
            const BLANK: Self = $blank;

            fn shape() -> Shape {
                $shape
            }
        }
    )*};
}

field_types! {
    u8 = 0, Shape::Int(Integer::U8);
    i8 = 0, Shape::Int(Integer::I8);
    u16 = 0, Shape::Int(Integer::U16);
    i16 = 0, Shape::Int(Integer::I16);
    u32 = 0, Shape::Int(Integer::U32);
    i32 = 0, Shape::Int(Integer::I32);
    u64 = 0, Shape::Int(Integer::U64);
    i64 = 0, Shape::Int(Integer::I64);
    f32 = 0.0, Shape::F32;
    f64 = 0.0, Shape::F64;
    Bool = Bool::FALSE, Shape::Bool;
    Entity = Entity::NULL, Shape::Entity;
    Hash128 = Hash128([0; 4]), Shape::Hash;
}

impl<T: FieldType, const N: usize> FieldType for [T; N] {
    const BLANK: Self = [T::BLANK; N];

    fn shape() -> Shape {
        Shape::Array(Arc::new(T::shape()), N)
    }
}
