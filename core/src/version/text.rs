//! Versions as text.
//!
//! The game prints `1.2.3f1 (809.31437) [5705.17655]`: the label, (farm.changeset), [day.time].

use std::fmt;
use std::str::FromStr;

use super::{Build, Gate, Stamp, Version, gates};
use crate::error::{Error, ErrorKind};
use crate::suggest::did_you_mean;

/// The letters of release types 1 to 5.
const RELEASE_LETTERS: [char; 5] = ['a', 'b', 'f', 'p', 'e'];

/// The widths in bits of major, minor, build, release type, increment, day and time.
const WIDTHS: [u32; 7] = [6, 6, 8, 4, 8, 16, 16];

/// Builds print the changeset in hex from this major and minor number.
const HEX_CHANGESETS: [u64; 2] = [1, 6];

impl Version {
    /// The label, such as `1.2.3f1`, unless the release type is one that has no letter.
    pub fn label(self) -> Option<String> {
        let [major, minor, build, release, increment, ..] = self.parts();
        let (_, letter) = (1..)
            .zip(RELEASE_LETTERS)
            .find(|(number, _)| *number == release)?;
        Some(format!("{major}.{minor}.{build}{letter}{increment}"))
    }

    fn parts(self) -> [u64; 7] {
        let mut rest = self.packed().cast_unsigned();
        WIDTHS.map(|width| {
            let part = rest >> (u64::BITS - width);
            rest <<= width;
            part
        })
    }

    fn from_parts(parts: [u64; 7]) -> Option<Self> {
        let packed = parts
            .into_iter()
            .zip(WIDTHS)
            .try_fold(0u64, |packed, (part, width)| {
                (part >> width == 0).then(|| (packed << width) + part)
            })?;
        Some(Self::from_packed(packed.cast_signed()))
    }

    /// Writes the label and the date around `middle`, or the packed value if there is no label.
    fn write_text(self, middle: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [.., day, time] = self.parts();
        match self.label() {
            Some(label) => f.pad(&format!("{label} {middle}[{day}.{time}]")),
            None => f.pad(&self.packed().to_string()),
        }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_text("", f)
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [changeset, farm]: [u16; 2] = bytemuck::cast(self.extra());
        let [major, minor, ..] = self.version().parts();
        let origin = if [major, minor] >= HEX_CHANGESETS {
            format!("({farm}.{changeset:x}) ")
        } else {
            format!("({farm}.{changeset}) ")
        };
        self.version().write_text(&origin, f)
    }
}

impl FromStr for Version {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("current") {
            Ok(Self::CURRENT)
        } else if let Some(name) = text.strip_prefix("before:") {
            Ok(parse_gate(name.trim(), [])?.previous())
        } else if text.starts_with(char::is_alphabetic) {
            parse_gate(text, ["current"])
        } else {
            text.parse().map(Self::from_packed).ok().or_else(|| parse_labelled(text)).ok_or_else(|| {
                let cause = format!(
                    "{text:?} is not a version; give `current`, a gate's name, `before:GATE`, a \
                     label such as `1.2.3f1`, `1.2.3f1 (809.31437) [5705.17655]`, or a packed value"
                );
                Error::new(ErrorKind::UnknownVersion, cause)
            })
        }
    }
}

fn parse_gate(
    name: &str,
    other_words: impl IntoIterator<Item = &'static str>,
) -> Result<Version, Error> {
    Gate::named(name).map(Gate::version).ok_or_else(|| {
        let names = gates::ALL.iter().map(|gate| gate.name()).chain(other_words);
        let cause = format!("no gate is named {name:?}{}", did_you_mean(name, names));
        Error::new(ErrorKind::UnknownVersion, cause)
    })
}

/// Parses a label, with or without (farm.changeset) and [day.time] after it.
fn parse_labelled(text: &str) -> Option<Version> {
    let (text, date) = split_off_pair(text, '[', ']');
    let (label, origin) = split_off_pair(text, '(', ')');
    if let Some((farm, changeset)) = origin {
        farm.parse::<u16>().ok()?;
        u32::from_str_radix(changeset, 16).ok()?;
    }

    let (major, rest) = label.split_once('.')?;
    let (minor, rest) = rest.split_once('.')?;
    let (release, (build, increment)) = (1..)
        .zip(RELEASE_LETTERS)
        .find_map(|(release, letter)| Some((release, rest.split_once(letter)?)))?;
    let number = |digits: &str| digits.parse::<u64>().ok();
    let dated = |day, time| {
        let [major, minor, build, increment] = [major, minor, build, increment].map(number);
        Version::from_parts([major?, minor?, build?, release, increment?, day, time])
    };

    if let Some((day, time)) = date {
        return dated(number(day)?, number(time)?);
    }
    let last_instant = dated(u16::MAX.into(), u16::MAX.into())?;
    let known = Build::at_or_before(last_instant)
        .map(Build::version)
        .filter(|known| known.label() == last_instant.label());
    Some(known.unwrap_or(last_instant))
}

/// Splits `text (a.b)` into `text` and the pair, if it ends in one.
fn split_off_pair(text: &str, open: char, close: char) -> (&str, Option<(&str, &str)>) {
    let split = || {
        let (before, pair) = text.strip_suffix(close)?.rsplit_once(open)?;
        Some((before.trim_end(), Some(pair.split_once('.')?)))
    };
    split().unwrap_or((text, None))
}
