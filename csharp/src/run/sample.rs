//! The recipe for one generated instance, and the numbers and strings that it gives.

use std::sync::Arc;

use arbitrary::Unstructured;
use savegate_interpreter::{Data, Form, Occasion, Prim, Program, Ty};

use super::member::Place;
use super::naming::held_members;

/// Decides every value of an instance. A value depends only on the seed and on its place, so
/// forcing one leaves the others as they were.
#[derive(Debug, Clone)]
pub(crate) struct Sample {
    pub(super) seed: u64,
    pub(super) style: Style,
    /// Of every collection, since mods often keep two in step.
    pub(super) length: usize,
    /// The members that are steered, by their paths.
    pub(super) forced: Vec<(Arc<str>, Data)>,
    /// Which of its [`enum_cases`] every enum takes, if they go in step.
    pub(super) case: Option<usize>,
    pub(super) occasion: Occasion,
    /// Whether any mod could be expected to hold these values.
    pub is_ordinary: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Small, and never the default.
    Plain,
    Zero,
    /// Each value is plain or zero.
    Mixed,
    /// Numbers take their whole range.
    Wide,
    /// Plain, but every float is NaN or infinite.
    NotFinite,
    /// Plain, but each collection has a length of its own.
    Uneven,
    /// Plain, but whole numbers are seldom equal, so that a set can hold hundreds.
    Distinct,
    /// Plain, but every entity has been destroyed.
    Dead,
}

const WORDS: [&str; 6] = [
    "Elm",
    "Harbour",
    "Mill Road",
    "Ash 7",
    "H\u{f6}he",
    "\u{6771}\u{4eac}",
];

impl Sample {
    pub(super) fn new(seed: u64, style: Style, length: usize) -> Self {
        let is_ordinary = !matches!(style, Style::Wide | Style::Uneven | Style::NotFinite);
        Self {
            seed,
            style,
            length,
            forced: Vec::new(),
            case: None,
            occasion: Occasion::City,
            is_ordinary,
        }
    }

    pub(super) fn first() -> Self {
        Self::new(0, Style::Plain, 2)
    }

    #[must_use]
    pub(super) fn forcing(&self, path: &Arc<str>, value: Data, is_ordinary: bool) -> Self {
        let mut sample = self.clone();
        sample.forced.retain(|(other, _)| other != path);
        sample.forced.push((Arc::clone(path), value));
        sample.is_ordinary &= is_ordinary;
        sample
    }

    pub(super) fn forced_at(&self, place: &Place) -> Option<&Data> {
        self.forced
            .iter()
            .find(|(path, _)| *path == place.path)
            .map(|(_, value)| value)
    }

    /// Whether it makes an object or a string null.
    pub(crate) fn has_null(&self) -> bool {
        self.forced
            .iter()
            .any(|(_, value)| matches!(value, Data::Null))
    }

    pub(super) fn entropy(&self, place: &Place) -> Entropy {
        // FNV-1a, because pins must be the same on every platform.
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        let key = place
            .path
            .bytes()
            .chain(place.ordinal.to_le_bytes())
            .chain(self.seed.to_le_bytes());
        let mut bytes = [0; 24];
        fastrand::Rng::with_seed(key.fold(0xcbf2_9ce4_8422_2325, mix)).fill(&mut bytes);
        let style = match self.style {
            Style::Mixed if bytes[23] % 2 == 0 => Style::Zero,
            style => style,
        };
        Entropy {
            bytes,
            style,
            is_odd: self.seed % 2 == 1,
            case: self.case,
        }
    }
}

/// The entropy for one value.
pub(super) struct Entropy {
    bytes: [u8; 24],
    style: Style,
    /// Of the seed, and so the same throughout a sample.
    is_odd: bool,
    case: Option<usize>,
}

impl Entropy {
    pub(super) fn is_zero(&self) -> bool {
        self.style == Style::Zero
    }

    /// A number in a range. Each `draw`, from 0 to 2, is independent of the others.
    pub(super) fn in_range(&self, draw: usize, range: std::ops::RangeInclusive<u64>) -> u64 {
        let start = *range.start();
        Unstructured::new(&self.bytes[8 * draw..])
            .int_in_range(range)
            .unwrap_or(start)
    }

    pub(super) fn choose<'a, T>(&self, choices: &'a [T]) -> Option<&'a T> {
        let last = choices.len().checked_sub(1)?;
        choices.get(usize::try_from(self.in_range(0, 0..=last as u64)).ok()?)
    }

    pub(super) fn number(&self, prim: Prim) -> u64 {
        let small = i128::from(self.in_range(0, 2..=99));
        match (self.style, prim) {
            (Style::Zero, _) => 0,
            (Style::Wide, Prim::Bool) => self.in_range(0, 0..=1),
            (_, Prim::Bool) => 1,
            (_, Prim::Char) => self.in_range(0, 0x41..=0x5a),
            (Style::Wide, Prim::F32 | Prim::F64) => prim.of_float(
                Prim::I32.float(Prim::I32.of_int(self.in_range(0, 0..=u64::MAX).into())) / 777.0,
            ),
            (Style::NotFinite, Prim::F32 | Prim::F64) => {
                prim.of_float(if self.is_odd { f64::NAN } else { f64::INFINITY })
            }
            (Style::Wide, _) => prim.of_int(self.in_range(0, 0..=u64::MAX).into()),
            // Odd sixteenths are exact and short. Half of them lie below 1, as shares do.
            (_, Prim::F32 | Prim::F64) => {
                let most = if self.in_range(1, 0..=1) == 0 { 7 } else { 400 };
                prim.of_float(Prim::U64.float(2 * self.in_range(0, 0..=most) + 1) / 16.0)
            }
            (Style::Distinct, _) => prim.of_int(self.in_range(0, 2..=30_000).into()),
            _ => prim.of_int(small),
        }
    }

    pub(super) fn text(&self) -> String {
        match self.choose(&WORDS).filter(|_| !self.is_zero()) {
            Some(word) => format!("{word} {}", self.in_range(1, 1..=99)),
            None => String::new(),
        }
    }

    /// A `DateTime` as `ToBinary` gives it. Mods keep the time in UTC, which sets a high bit.
    pub(super) fn date(&self) -> u64 {
        const UTC: u64 = 1 << 62;
        const MOST_TICKS: u64 = 3_155_378_975_999_999_999;
        match self.number(Prim::I64) {
            0 => 0,
            ticks => UTC | (ticks % MOST_TICKS),
        }
    }

    /// An entity's position in the file.
    pub(super) fn position(&self) -> i32 {
        i32::try_from(self.in_range(0, 2..=999))
            .ok()
            .filter(|_| !self.is_zero())
            .unwrap_or(-1)
    }

    pub(super) fn enum_value(&self, program: &Program, ty: Ty) -> u64 {
        if let Some(case) = self.case
            && let Some(&bits) = enum_cases(program, ty).iter().cycle().nth(case)
        {
            return bits;
        }
        let mut values = enum_values(program, ty);
        if self.is_zero() && values.contains(&0) {
            return 0;
        }
        if values.len() > 1 {
            values.retain(|&bits| bits != 0);
        }
        let one = self.choose(&values).copied().unwrap_or_default();
        if !program.is_flags(ty) || self.style == Style::Plain {
            return one;
        }
        let mask = self.in_range(1, 0..=u64::MAX);
        (0..)
            .zip(values)
            .filter(|(place, _)| mask.rotate_right(*place) & 1 == 1)
            .fold(one, |all, (_, flag)| all | flag)
    }
}

/// Each member that the source declares. Of flags also each with the next, and all together.
pub(super) fn enum_cases(program: &Program, ty: Ty) -> Vec<u64> {
    let mut cases: Vec<_> = held_members(program, ty).map(|(_, bits)| bits).collect();
    if program.is_flags(ty) {
        let flags: Vec<_> = cases
            .iter()
            .copied()
            .filter(|bits| bits.is_power_of_two())
            .collect();
        cases.push(flags.iter().fold(0, |all, flag| all | flag));
        cases.extend(flags.windows(2).map(|pair| pair[0] | pair[1]));
    }
    cases
}

/// An enum's members. For one of the game's whose members are not known, values in its range.
pub(super) fn enum_values(program: &Program, ty: Ty) -> Vec<u64> {
    let Form::GameEnum(known) = program.form(ty) else {
        return held_members(program, ty).map(|(_, bits)| bits).collect();
    };
    // The largest is often a mere `Count` or `All`, so it is left out unless it is a lone flag.
    let candidates = (-1..8).chain((3..63).map(|bit| 1 << bit));
    let fits = |&value: &i128| {
        value >= known.smallest
            && (value < known.largest || value == known.largest && (known.is_flags || value < 2))
    };
    let values: Vec<_> = if known.members.is_empty() {
        candidates.collect()
    } else {
        known
            .members
            .iter()
            .filter(|(name, _)| !matches!(*name, "Last" | "Count"))
            .map(|(_, bits)| known.prim.int(*bits))
            .collect()
    };
    let bits = |value| known.prim.of_int(value);
    values.into_iter().filter(fits).map(bits).collect()
}
