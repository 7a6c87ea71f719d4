//! C#'s primitive types and their arithmetic.
//!
//! Every primitive value is a `u64`: an integer extended by its sign, or the bits of a float.

// Truncating, wrapping and rounding as C# does is this module's purpose.
#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    clippy::float_cmp
)]

use std::cmp::Ordering;

use savegate_core::Integer;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Prim {
    Bool,
    Char,
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
}

/// Each primitive, its keyword and its name in `System`.
const NAMES: [(Prim, &str, &str); 12] = [
    (Prim::Bool, "bool", "Boolean"),
    (Prim::Char, "char", "Char"),
    (Prim::I8, "sbyte", "SByte"),
    (Prim::U8, "byte", "Byte"),
    (Prim::I16, "short", "Int16"),
    (Prim::U16, "ushort", "UInt16"),
    (Prim::I32, "int", "Int32"),
    (Prim::U32, "uint", "UInt32"),
    (Prim::I64, "long", "Int64"),
    (Prim::U64, "ulong", "UInt64"),
    (Prim::F32, "float", "Single"),
    (Prim::F64, "double", "Double"),
];

impl Prim {
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.into_iter().map(|(prim, ..)| prim)
    }

    pub(crate) fn from_keyword(keyword: &str) -> Option<Self> {
        Self::all().find(|prim| prim.keyword() == keyword)
    }

    pub fn keyword(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub(crate) fn system_name(self) -> &'static str {
        NAMES[self as usize].2
    }

    /// The width and sign of an integer or a char.
    #[inline]
    pub fn integer(self) -> Option<Integer> {
        Some(match self {
            Self::I8 => Integer::I8,
            Self::U8 => Integer::U8,
            Self::I16 => Integer::I16,
            Self::U16 | Self::Char => Integer::U16,
            Self::I32 => Integer::I32,
            Self::U32 => Integer::U32,
            Self::I64 => Integer::I64,
            Self::U64 => Integer::U64,
            Self::Bool | Self::F32 | Self::F64 => return None,
        })
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }

    pub fn is_signed(self) -> bool {
        self.integer().is_some_and(Integer::is_signed)
    }

    /// What `sizeof` gives.
    pub fn size(self) -> usize {
        match self {
            Self::F32 => 4,
            Self::F64 => 8,
            _ => self.integer().map_or(1, Integer::size),
        }
    }

    pub fn holds(self, value: i128) -> bool {
        self.integer()
            .is_some_and(|integer| integer.range().contains(&value))
    }

    /// Whether C# converts to `target` without a cast.
    pub(crate) fn widens_to(self, target: Self) -> bool {
        match (self.integer().map(Integer::range), target) {
            _ if self == target => true,
            (_, Self::Bool | Self::Char) => false,
            (Some(_), Self::F32 | Self::F64) => true,
            (Some(range), _) => target.holds(*range.start()) && target.holds(*range.end()),
            (None, _) => (self, target) == (Self::F32, Self::F64),
        }
    }

    /// The number that an integer's bits stand for.
    #[inline]
    pub fn int(self, bits: u64) -> i128 {
        if self == Self::U64 {
            bits.into()
        } else {
            bits.cast_signed().into()
        }
    }

    /// The bits of a number in this type, wrapped or rounded.
    #[inline]
    pub fn of_int(self, value: i128) -> u64 {
        match self {
            Self::Bool => (value != 0).into(),
            Self::I8 => value as i8 as u64,
            Self::U8 => (value as u8).into(),
            Self::I16 => value as i16 as u64,
            Self::U16 | Self::Char => (value as u16).into(),
            Self::I32 => value as i32 as u64,
            Self::U32 => (value as u32).into(),
            Self::I64 | Self::U64 => value as u64,
            Self::F32 => (value as f32).to_bits().into(),
            Self::F64 => (value as f64).to_bits(),
        }
    }

    /// The number that any primitive's bits stand for.
    pub fn float(self, bits: u64) -> f64 {
        match self {
            Self::F32 => f32::from_bits(bits as u32).into(),
            Self::F64 => f64::from_bits(bits),
            _ => self.int(bits) as f64,
        }
    }

    /// The bits of a number in this type, cut towards zero or rounded. Out of range, they are
    /// those that Mono gives.
    pub fn of_float(self, value: f64) -> u64 {
        const TOP_BIT: f64 = (1u64 << 63) as f64;
        match self {
            Self::F32 => (value as f32).to_bits().into(),
            Self::F64 => value.to_bits(),
            Self::U64 if value >= TOP_BIT || value.is_nan() => {
                (Self::I64.truncate(value - TOP_BIT) as u64) ^ 1 << 63
            }
            Self::U32 | Self::I64 | Self::U64 => self.of_int(Self::I64.truncate(value)),
            _ => self.of_int(Self::I32.truncate(value)),
        }
    }

    /// What x86-64 makes of a float, in a signed type: its least value if the float does not fit.
    fn truncate(self, value: f64) -> i128 {
        let least = -1 << (8 * self.size() - 1);
        Some(value as i128)
            .filter(|&whole| !value.is_nan() && self.holds(whole))
            .unwrap_or(least)
    }

    /// A cast. If it is `checked`, a number that does not fit gives `None`.
    #[inline]
    pub fn cast(self, bits: u64, target: Self, checked: bool) -> Option<u64> {
        if self == target {
            Some(bits)
        } else if self.is_float() {
            let value = self.float(bits);
            let fits = target.is_float() || (!value.is_nan() && target.holds(value as i128));
            (fits || !checked).then(|| target.of_float(value))
        } else {
            target.fit(self.int(bits), checked)
        }
    }

    #[inline]
    fn fit(self, value: i128, checked: bool) -> Option<u64> {
        (!checked || self.is_float() || self.holds(value)).then(|| self.of_int(value))
    }

    /// The value as a person would write it.
    pub(crate) fn show(self, bits: u64) -> String {
        match self {
            Self::Bool => (bits != 0).to_string(),
            Self::F32 if self.float(bits).abs() >= 1e6 && self.float(bits).abs() < 1e15 => {
                self.float(bits).to_string()
            }
            Self::F32 => format!("{:?}", f32::from_bits(bits as u32)),
            Self::F64 => format!("{:?}", f64::from_bits(bits)),
            _ => self.int(bits).to_string(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

const SYMBOLS: [(BinaryOp, &str); 17] = [
    (BinaryOp::Add, "+"),
    (BinaryOp::Subtract, "-"),
    (BinaryOp::Multiply, "*"),
    (BinaryOp::Divide, "/"),
    (BinaryOp::Remainder, "%"),
    (BinaryOp::And, "&"),
    (BinaryOp::Or, "|"),
    (BinaryOp::Xor, "^"),
    (BinaryOp::ShiftLeft, "<<"),
    (BinaryOp::ShiftRight, ">>"),
    (BinaryOp::ShiftRightUnsigned, ">>>"),
    (BinaryOp::Equal, "=="),
    (BinaryOp::NotEqual, "!="),
    (BinaryOp::Less, "<"),
    (BinaryOp::LessOrEqual, "<="),
    (BinaryOp::Greater, ">"),
    (BinaryOp::GreaterOrEqual, ">="),
];

impl BinaryOp {
    pub(crate) fn from_symbol(symbol: &str) -> Option<Self> {
        SYMBOLS
            .iter()
            .find(|(_, known)| *known == symbol)
            .map(|(op, _)| *op)
    }

    pub(crate) fn symbol(self) -> &'static str {
        SYMBOLS[self as usize].1
    }

    #[inline]
    pub(crate) fn is_comparison(self) -> bool {
        self as u8 >= Self::Equal as u8
    }

    pub(crate) fn is_equality(self) -> bool {
        matches!(self, Self::Equal | Self::NotEqual)
    }

    pub(crate) fn is_shift(self) -> bool {
        matches!(
            self,
            Self::ShiftLeft | Self::ShiftRight | Self::ShiftRightUnsigned
        )
    }

    /// The result for operands of type `prim`, or the name of the exception that it throws.
    #[inline]
    pub(crate) fn apply(
        self,
        prim: Prim,
        [a, b]: [u64; 2],
        checked: bool,
    ) -> Result<u64, &'static str> {
        if prim.is_float() {
            return Ok(self.apply_to_floats(prim, prim.float(a), prim.float(b)));
        }
        let (x, y) = (prim.int(a), prim.int(b));
        let bits = 8 * prim.size() as u64;
        let exact = match self {
            Self::Divide | Self::Remainder if y == 0 => return Err("DivideByZeroException"),
            Self::Divide | Self::Remainder if y == -1 && !prim.holds(-x) => {
                return Err("OverflowException");
            }
            Self::Add => x + y,
            Self::Subtract => x - y,
            Self::Multiply => x.wrapping_mul(y),
            Self::Divide => x / y,
            Self::Remainder => x % y,
            Self::And => return Ok(a & b),
            Self::Or => return Ok(a | b),
            Self::Xor => return Ok(a ^ b),
            Self::ShiftLeft => return Ok(prim.of_int(x << (b % bits))),
            Self::ShiftRight => x >> (b % bits),
            Self::ShiftRightUnsigned => {
                return Ok(prim.of_int((x & ((1 << bits) - 1)) >> (b % bits)));
            }
            _ => return Ok(self.accepts(Some(x.cmp(&y))).into()),
        };
        prim.fit(exact, checked).ok_or("OverflowException")
    }

    /// An f64 holds the exact result of these operations on two f32s closely enough that
    /// rounding it again gives the right f32.
    fn apply_to_floats(self, prim: Prim, x: f64, y: f64) -> u64 {
        prim.of_float(match self {
            Self::Add => x + y,
            Self::Subtract => x - y,
            Self::Multiply => x * y,
            Self::Divide => x / y,
            Self::Remainder => x % y,
            _ => return self.accepts(x.partial_cmp(&y)).into(),
        })
    }

    #[inline]
    fn accepts(self, order: Option<Ordering>) -> bool {
        order.map_or(self == Self::NotEqual, |order| match self {
            Self::Equal => order.is_eq(),
            Self::NotEqual => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::LessOrEqual => order.is_le(),
            Self::Greater => order.is_gt(),
            _ => order.is_ge(),
        })
    }
}
