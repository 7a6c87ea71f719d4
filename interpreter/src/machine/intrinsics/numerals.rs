//! Numbers as text, as the game's Mono formats and parses them.

use std::num::IntErrorKind;

use crate::number::Prim;

/// The marks that a culture puts in a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Marks {
    decimal: char,
    group: char,
}

impl Marks {
    pub(super) const INVARIANT: Self = Self {
        decimal: '.',
        group: ',',
    };
    pub(super) const GERMAN: Self = Self {
        decimal: ',',
        group: '.',
    };
}

/// A number in base ten: `0.digits` times ten to the power of `point`.
struct Decimal {
    is_negative: bool,
    /// Without zeros at the end.
    digits: Vec<u8>,
    point: i32,
}

impl Decimal {
    /// A float is first cut to `precision` digits, whatever is then asked of it.
    fn new(prim: Prim, bits: u64, precision: usize) -> Self {
        let text = if prim.is_float() {
            format!("{:.*e}", precision - 1, prim.float(bits))
        } else {
            format!("{:e}", prim.int(bits))
        };
        let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
        let decimal = Self {
            is_negative: text.starts_with('-'),
            digits: mantissa.bytes().filter(u8::is_ascii_digit).collect(),
            point: exponent.parse().unwrap_or(0) + 1,
        };
        decimal.rounded(i32::MAX)
    }

    /// With at most `count` digits. A half is rounded away from zero.
    fn rounded(mut self, count: i32) -> Self {
        let next = usize::try_from(count)
            .ok()
            .and_then(|at| self.digits.get(at));
        let carries = next >= Some(&b'5');
        self.digits.truncate(usize::try_from(count).unwrap_or(0));
        let dropped = if carries { b'9' } else { b'0' };
        while self.digits.pop_if(|digit| *digit == dropped).is_some() {}
        match self.digits.last_mut() {
            Some(last) => *last += u8::from(carries),
            None if carries => (self.digits, self.point) = (vec![b'1'], self.point + 1),
            None => (self.is_negative, self.point) = (false, 0),
        }
        self
    }

    fn with_places(self, places: i32) -> Self {
        let count = self.point + places;
        self.rounded(count)
    }

    fn count(&self) -> i32 {
        i32::try_from(self.digits.len()).unwrap_or(i32::MAX)
    }

    /// Without an exponent, and with at least this many digits on either side of the mark.
    fn plain(&self, [before, after]: [i32; 2], marks: Marks, is_grouped: bool) -> String {
        let mut text = String::from(if self.is_negative { "-" } else { "" });
        let first = self.point - self.point.max(before);
        for at in first..self.count().max(self.point + after) {
            if at == self.point {
                text.push(marks.decimal);
            } else if is_grouped && at > first && at < self.point && (self.point - at) % 3 == 0 {
                text.push(marks.group);
            }
            let digit = usize::try_from(at).ok().and_then(|at| self.digits.get(at));
            text.push(digit.map_or('0', |&digit| digit.into()));
        }
        text
    }

    /// With one digit before the mark, and an exponent of at least `width` digits.
    fn scientific(mut self, places: i32, marks: Marks, letter: char, width: usize) -> String {
        let exponent = if self.digits.is_empty() {
            0
        } else {
            self.point - 1
        };
        self.point = 1;
        let (mantissa, width) = (self.plain([1, places], marks, false), width + 1);
        format!("{mantissa}{letter}{exponent:+0width$}")
    }

    /// The format `G`.
    fn general(self, precision: i32, marks: Marks, letter: char) -> String {
        let rounded = self.rounded(precision);
        if rounded.point > precision || rounded.point < -3 {
            rounded.scientific(0, marks, letter, 2)
        } else {
            rounded.plain([1, 0], marks, false)
        }
    }
}

/// What `ToString(format)` gives, if the format is one that is followed.
pub(super) fn format(prim: Prim, bits: u64, format: &str, marks: Marks) -> Option<String> {
    match prim.float(bits) {
        number if number.is_nan() => return Some("NaN".to_owned()),
        f64::INFINITY => return Some("Infinity".to_owned()),
        f64::NEG_INFINITY => return Some("-Infinity".to_owned()),
        _ => {}
    }
    let (usual, exact) = match prim {
        Prim::F32 => (7_u8, 9),
        Prim::F64 => (15, 17),
        _ => (20, 20),
    };
    let decimal = |wanted: u8| {
        let precision = if wanted > usual { exact } else { usual };
        Decimal::new(prim, bits, precision.into())
    };
    let letter = format.chars().next().unwrap_or('G');
    if !letter.is_ascii_alphabetic() {
        return custom(decimal(0), format, marks);
    }
    let count = match format.get(1..).filter(|digits| !digits.is_empty()) {
        Some(digits) => Some(digits.parse().ok().filter(|&count: &u8| count < 100)?),
        None => None,
    };
    let (exponent, width) = (
        if letter.is_lowercase() { 'e' } else { 'E' },
        usize::from(count.unwrap_or(0)),
    );
    let general = |count: u8, marks| decimal(count).general(count.into(), marks, exponent);
    Some(match letter.to_ascii_uppercase() {
        'G' => general(count.filter(|&count| count > 0).unwrap_or(usual), marks),
        'R' if prim.is_float() => {
            let short = general(usual, Marks::INVARIANT).parse().ok()?;
            let is_enough = prim.of_float(short) == bits || prim.float(bits) == 0.0;
            general(if is_enough { usual } else { exact }, marks)
        }
        upper @ ('F' | 'N') => {
            let places = count.unwrap_or(2).into();
            (decimal(0).with_places(places)).plain([1, places], marks, upper == 'N')
        }
        'E' => {
            let places = count.unwrap_or(6);
            let rounded = decimal(places + 1).rounded(i32::from(places) + 1);
            rounded.scientific(places.into(), marks, exponent, 3)
        }
        'D' if !prim.is_float() => {
            decimal(0).plain([count.unwrap_or(1).max(1).into(), 0], marks, false)
        }
        'X' if !prim.is_float() => {
            let text = format!("{:0width$x}", bits & (u64::MAX >> (64 - 8 * prim.size())));
            if letter == 'X' {
                text.to_uppercase()
            } else {
                text
            }
        }
        _ => return None,
    })
}

/// A pattern of `0` and `#` around one point, such as `0.0##`.
fn custom(number: Decimal, pattern: &str, marks: Marks) -> Option<String> {
    let (whole, fraction) = pattern.split_once('.').unwrap_or((pattern, ""));
    let length = |part: &str| {
        i32::try_from(part.len())
            .ok()
            .filter(|&length| length < 100)
    };
    let mut places = whole.bytes().chain(fraction.bytes());
    places
        .all(|place| matches!(place, b'0' | b'#'))
        .then_some(())?;
    let least = [
        length(whole.trim_start_matches('#'))?,
        length(fraction.trim_end_matches('#'))?,
    ];
    Some((number.with_places(length(fraction)?)).plain(least, marks, false))
}

/// Why a text does not parse, numbered as in the library's `Parsed`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Failure {
    Malformed = 1,
    OutOfRange,
    /// It takes a style that is not followed.
    Unknown,
}

/// The flags of .NET's `NumberStyles`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Styles(pub u64);

impl Styles {
    /// White space around the number, and a sign in front of it.
    pub(super) const INTEGER: Self = Self(7);
    const ACCOUNTING: Self = Self(8 | 16 | 256);
    const POINT: Self = Self(32);
    const GROUPS: Self = Self(64);
    const EXPONENT: Self = Self(128);
    const HEX: Self = Self(512);

    fn allow(self, any: Self) -> bool {
        self.0 & any.0 != 0
    }
}

/// What `Parse` gives for a type of number.
pub(super) fn parse(prim: Prim, text: &str, styles: Styles, marks: Marks) -> Result<u64, Failure> {
    let number = text
        .trim_end_matches('\0')
        .trim_matches(|c| matches!(c, ' ' | '\t'..='\r'));
    let is_bare = number == text && !number.starts_with(['+', '-']);
    let parsed = if styles.allow(Styles::HEX) && !prim.is_float() {
        if number.starts_with(['+', '-']) {
            return Err(Failure::Malformed);
        }
        let fits = |bits: i128| bits >> (8 * prim.size()) == 0;
        return integer(number, 16, fits).map(|bits| prim.of_int(bits));
    } else if styles.0 & Styles::INTEGER.0 != Styles::INTEGER.0 && !is_bare {
        Err(Failure::Unknown)
    } else if prim.is_float() {
        float(prim, number, styles, marks)
    } else {
        integer(number, 10, |whole| prim.holds(whole)).map(|whole| prim.of_int(whole))
    };
    let may_be_more = (styles.allow(Styles::ACCOUNTING) && number.contains(['(', '-', '+', '$']))
        || (!prim.is_float() && styles.0 > Styles::INTEGER.0 && number.contains(char::is_numeric));
    match parsed {
        Err(Failure::Malformed) if may_be_more => Err(Failure::Unknown),
        parsed => parsed,
    }
}

fn integer(text: &str, radix: u32, fits: impl Fn(i128) -> bool) -> Result<i128, Failure> {
    match i128::from_str_radix(text, radix).map_err(|error| *error.kind()) {
        Ok(whole) if fits(whole) => Ok(whole),
        Err(IntErrorKind::Empty | IntErrorKind::InvalidDigit) => Err(Failure::Malformed),
        _ => Err(Failure::OutOfRange),
    }
}

fn float(prim: Prim, text: &str, styles: Styles, marks: Marks) -> Result<u64, Failure> {
    if let Some(named) = [
        ("NaN", -f64::NAN),
        ("Infinity", f64::INFINITY),
        ("-Infinity", f64::NEG_INFINITY),
    ]
    .into_iter()
    .find_map(|(name, value)| (name == text).then_some(value))
    {
        return Ok(prim.of_float(named));
    }
    let (mut plain, mut has_digit, mut is_whole) = (String::new(), false, true);
    for c in text.chars() {
        match c {
            '0'..='9' | '+' | '-' => plain.push(c),
            'e' | 'E' if styles.allow(Styles::EXPONENT) => plain.push(c),
            _ if c == marks.decimal && styles.allow(Styles::POINT) => plain.push('.'),
            // Where the marks of groups stand is never checked.
            _ if c == marks.group && styles.allow(Styles::GROUPS) && has_digit && is_whole => {}
            _ => return Err(Failure::Malformed),
        }
        has_digit |= c.is_ascii_digit();
        is_whole &= c != marks.decimal && !c.is_alphabetic();
    }
    let number: f64 = plain.parse().map_err(|_| Failure::Malformed)?;
    // Adding zero takes the sign off a zero, as Mono does.
    let bits = prim.of_float(number + 0.0);
    if prim.float(bits).is_finite() {
        Ok(bits)
    } else {
        Err(Failure::OutOfRange)
    }
}
