//! Blocks from a fuzzer's bytes, made by following the reader's steps.

use arbitrary::{Result, Unstructured};
use serde_json::Value as Json;

use super::expression::{count, evaluate};
use super::{Action, Element, Fields, Item, List, Step, System};
use crate::{Number, Save, Scalar};

/// How many items of a list are drawn. The rest repeat the last, which makes a whole map cheap.
const DISTINCT_ITEMS: usize = 3;

/// Either side of a byte's sign, and enough for the filter's vectors.
const COUNTS: [i64; 10] = [1, 2, 0, 3, 1, 2, 5, 17, 33, 130];

/// Of each length on the wire, with a lone surrogate and the colon of an old prefab id.
const UNITS: [u16; 8] = [0x61, 0x5a, 0x00, 0x3a, 0xe9, 0x20ac, 0xd83d, 0xde00];

/// The type of prefab that old saves load under another name.
const RENAMED: &str = "ObjectGeometryPrefab";

impl System {
    /// A block of this save. It is well formed, though the game may refuse its sizes.
    pub fn generate(&self, save: Save<'_>, entropy: &mut Unstructured<'_>) -> Result<Vec<u8>> {
        let mut writer = Writer {
            save,
            entropy,
            bytes: Vec::new(),
        };
        writer.fields(&self.steps)?;
        Ok(writer.bytes)
    }
}

struct Writer<'a, 'b> {
    save: Save<'a>,
    entropy: &'a mut Unstructured<'b>,
    bytes: Vec<u8>,
}

impl Writer<'_, '_> {
    fn fields(&mut self, steps: &[Step]) -> Result<()> {
        // Only the numbers that decide what follows.
        let mut scope = Fields::new();
        for step in steps {
            let name = match step.action {
                Action::Wire { to, .. } => to.unwrap_or_default(),
                Action::Set { name, .. } if name.starts_with('$') => name,
                _ => continue,
            };
            if step.applies(self.save, &scope) != Ok(true) {
                continue;
            }
            match &step.action {
                Action::Set { value, .. } => {
                    scope.extend(evaluate(value, &scope).map(|item| (name, item)));
                }
                Action::Wire {
                    element,
                    list: Some(list),
                    ..
                } => self.list(element, list, &scope)?,
                Action::Wire { element, .. } => match *element {
                    Element::Scalars { wire, .. } if is_count(name, steps) => {
                        let number = self.count(name, steps)?;
                        self.bytes.extend(&number.to_le_bytes()[..wire.size()]);
                        scope.insert(name, Item::Number(Number::Int(number)));
                    }
                    Element::Text => self.text(name.starts_with('$'))?,
                    _ => self.item(element)?,
                },
                _ => {}
            }
        }
        Ok(())
    }

    /// Small, or at times beside a number that the steps compare it with.
    fn count(&mut self, name: &str, steps: &[Step]) -> Result<i64> {
        let mut bounds = Vec::new();
        for test in steps.iter().filter_map(|step| step.test) {
            if mentions(test, name) {
                bounds.extend(leaves(test).into_iter().filter_map(Json::as_i64));
            }
        }
        // A cell map's count is negative if it is filtered.
        let is_signed = bounds.iter().any(|bound| *bound < 0);
        bounds.retain(|bound| *bound > 0);
        let rarity = if bounds.iter().any(|bound| *bound > 4000) {
            30
        } else {
            2
        };
        let number = if !bounds.is_empty() && self.entropy.int_in_range(0..=rarity)? == rarity {
            self.entropy.choose(&bounds)? + self.entropy.choose(&[0, 0, 1, -1])?
        } else {
            *self.entropy.choose(&COUNTS)?
        };
        let is_negative = is_signed && self.entropy.arbitrary()?;
        Ok(if is_negative { -number } else { number })
    }

    /// Any bytes are a filtered list, so none needs filtering here.
    fn list(&mut self, element: &Element, list: &List, scope: &Fields) -> Result<()> {
        let (start, length) = (self.bytes.len(), count(list.count, scope).unwrap_or(0));
        let mut item_start = start;
        for _ in 0..length.min(DISTINCT_ITEMS) {
            item_start = self.bytes.len();
            self.item(element)?;
        }
        let repeated = self.bytes[item_start..].repeat(length.saturating_sub(DISTINCT_ITEMS));
        self.bytes.extend(repeated);
        // Where the bytes are counted too, that count comes just before them.
        if list.bytes.is_some() {
            let size = (self.bytes.len() - start) as u32;
            self.bytes[start - 4..start].copy_from_slice(&size.to_le_bytes());
        }
        Ok(())
    }

    fn item(&mut self, element: &Element) -> Result<()> {
        match *element {
            Element::Text => self.text(false),
            Element::Part(ref steps) => self.fields(steps),
            Element::Scalars { wire, lanes, .. } => (0..lanes).try_for_each(|_| self.scalar(wire)),
        }
    }

    fn scalar(&mut self, wire: Scalar) -> Result<()> {
        let start = self.bytes.len();
        self.bytes.resize(start + wire.size(), 0);
        let bytes = &mut self.bytes[start..];
        match self.entropy.int_in_range(0..=3u8)? {
            0 | 1 => bytes[0] = self.entropy.int_in_range(0..=1)?,
            _ => self.entropy.fill_buffer(bytes)?,
        }
        Ok(())
    }

    /// A string, or two with a colon between.
    fn text(&mut self, is_joined: bool) -> Result<()> {
        let mut units = self.units()?;
        if is_joined {
            units.push(b':'.into());
            units.extend(self.units()?);
        }
        self.bytes.extend((units.len() as u32).to_le_bytes());
        for unit in units {
            let [high, middle, low] =
                [unit >> 12, unit >> 6 & 63, unit & 63].map(|bits| bits as u8);
            match unit {
                ..0x80 => self.bytes.push(unit as u8),
                0x80..0x800 => self.bytes.extend([0xc0 + middle, 0x80 + low]),
                0x800.. => self.bytes.extend([0xe0 + high, 0x80 + middle, 0x80 + low]),
            }
        }
        Ok(())
    }

    fn units(&mut self) -> Result<Vec<u16>> {
        match self.entropy.int_in_range(0..=5u8)? {
            5 => Ok(RENAMED.encode_utf16().collect()),
            length => (0..length)
                .map(|_| self.entropy.choose(&UNITS).copied())
                .collect(),
        }
    }
}

/// Whether the length of a list, or the presence of a step, depends on this name.
fn is_count(name: &str, steps: &[Step]) -> bool {
    steps.iter().any(|step| {
        let length = match &step.action {
            Action::Wire { list, .. } => list.as_ref().map(|list| list.count),
            _ => None,
        };
        (step.test.into_iter().chain(length)).any(|expression| mentions(expression, name))
    })
}

fn mentions(expression: &Json, name: &str) -> bool {
    leaves(expression).into_iter().any(|leaf| leaf == name)
}

/// An expression's names and literals.
fn leaves(expression: &Json) -> Vec<&Json> {
    match expression {
        Json::Array(parts) => parts[1..].iter().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}
