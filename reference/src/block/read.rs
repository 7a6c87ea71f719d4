//! Reading a block, a step at a time.

use super::expression::{count, evaluate};
use super::{Action, Block, Element, Fields, Item, List, Step, System, Unread};
use crate::{Number, Reading, Save, Scalar};

impl System {
    /// What `bytes` hold, if they are exactly one block.
    pub fn read(
        &self,
        mut bytes: &[u8],
        save: Save<'_>,
        reading: Reading,
    ) -> Result<Block, Unread> {
        let mut reader = Reader {
            save,
            reading,
            block: Block::default(),
        };
        reader.block.fields = reader.fields(&self.steps, &mut bytes)?;
        (bytes.is_empty().then_some(reader.block)).ok_or(Unread::Damaged)
    }
}

struct Reader<'a> {
    save: Save<'a>,
    reading: Reading,
    block: Block,
}

impl Reader<'_> {
    fn fields(&mut self, steps: &[Step], bytes: &mut &[u8]) -> Result<Fields, Unread> {
        let mut scope = Fields::new();
        for step in steps {
            if !step.applies(self.save, &scope)? {
                continue;
            }
            match &step.action {
                Action::Wire { element, to, list } => {
                    let entities = to.is_none().then(|| self.block.entities.clone());
                    let item = match list {
                        Some(list) => self.list(element, list, &scope, bytes)?,
                        None => self.item(element, bytes)?,
                    };
                    scope.extend(to.map(|name| (name, item)));
                    if let Some(entities) = entities {
                        (self.block.entities, self.block.has_retired) = (entities, true);
                    }
                }
                Action::Set { is_repair, .. } if *is_repair && self.reading == Reading::Stored => {}
                Action::Set { name, value, .. } => {
                    scope.insert(name, evaluate(value, &scope)?);
                }
                Action::Refuse => self.block.is_refused = true,
                Action::Unknown => return Err(Unread::Unknown),
            }
        }
        scope.retain(|name, _| !name.starts_with('$'));
        Ok(scope)
    }

    fn list(
        &mut self,
        element: &Element,
        list: &List,
        scope: &Fields,
        bytes: &mut &[u8],
    ) -> Result<Item, Unread> {
        let length = count(list.count, scope)?;
        let Some(stride) = list.filter else {
            return self.items(element, length, bytes);
        };
        // What is filtered has a fixed size, so zeros show it.
        let mut zeros = &[0; 256][..];
        self.item(element, &mut zeros)?;
        let size = length.saturating_mul(256 - zeros.len());
        if list
            .bytes
            .is_some_and(|stated| count(stated, scope) != Ok(size))
        {
            return Err(Unread::Damaged);
        }
        let plain = unfilter(take(bytes, size)?, count(stride, scope)?);
        self.items(element, length, &mut &plain[..])
    }

    fn items(
        &mut self,
        element: &Element,
        length: usize,
        bytes: &mut &[u8],
    ) -> Result<Item, Unread> {
        let (mut runs, mut last_bytes) = (Vec::<(Item, usize)>::new(), &[][..]);
        for _ in 0..length {
            // The same bytes make the same item.
            if let Some((_, repeats)) = runs.last_mut()
                && let Some(rest) = bytes.strip_prefix(last_bytes)
            {
                (*repeats, *bytes) = (*repeats + 1, rest);
                continue;
            }
            let start = *bytes;
            runs.push((self.item(element, bytes)?, 1));
            last_bytes = &start[..start.len() - bytes.len()];
        }
        Ok(Item::Runs(runs))
    }

    fn item(&mut self, element: &Element, bytes: &mut &[u8]) -> Result<Item, Unread> {
        let (wire, lanes, field, is_bit_number) = match *element {
            Element::Text => return text(bytes).map(Item::Text),
            Element::Part(ref steps) => return self.fields(steps, bytes).map(Item::Part),
            Element::Scalars {
                wire,
                lanes,
                field,
                is_bit_number,
            } => (wire, lanes, field, is_bit_number),
        };
        let mut runs = Vec::new();
        for _ in 0..lanes {
            let number = wire.read(take(bytes, wire.size())?, is_bit_number);
            if wire == Scalar::Entity {
                self.block.entities.insert(number.int());
            }
            runs.push((Item::Number(field.cast(number)), 1));
        }
        Ok(if lanes == 1 {
            runs.remove(0).0
        } else {
            Item::Runs(runs)
        })
    }
}

fn take<'a>(bytes: &mut &'a [u8], size: usize) -> Result<&'a [u8], Unread> {
    bytes.split_off(..size).ok_or(Unread::Damaged)
}

/// A count of UTF-16 code units, and then each in the bit pattern of UTF-8, which is not checked.
fn text(bytes: &mut &[u8]) -> Result<Vec<u16>, Unread> {
    let Number::Int(length @ 0..) = Scalar::Signed(4).read(take(bytes, 4)?, false) else {
        return Err(Unread::Damaged);
    };
    let mut units = Vec::new();
    for _ in 0..length {
        let (mut unit, more) = match u32::from(take(bytes, 1)?[0]) {
            lead @ 0x00..=0x7f => (lead, 0),
            lead @ 0xc0..=0xdf => (lead - 0xc0, 1),
            lead @ 0xe0..=0xef => (lead - 0xe0, 2),
            lead @ 0xf0..=0xf7 => (lead - 0xf0, 3),
            _ => (0, 0),
        };
        for byte in take(bytes, more)? {
            unit = unit * 64 + u32::from(byte % 64);
        }
        units.push(unit as u16);
    }
    Ok(units)
}

/// Takes a running sum, and transposes it. Bytes that are no whole row stay as they are.
fn unfilter(filtered: &[u8], stride: usize) -> Vec<u8> {
    let (mut plain, rows) = (filtered.to_vec(), filtered.len() / stride);
    let mut sum = 0u8;
    for column in 0..stride {
        for row in 0..rows {
            sum = sum.wrapping_add(filtered[column * rows + row]);
            plain[row * stride + column] = sum;
        }
    }
    plain
}
