//! Reading a record that holds strings or lists, a value at a time.
//!
//! One walk serves both to decode a record and to scan it, so the two accept the same bytes.

use std::sync::Arc;

use super::input::Input;
use super::plan::Plan;
use super::variable::{ElementPlan, Registers, VariablePlan, filter_rows, items_in_words};
use crate::codec::Found;
use crate::description::{Count, Description, List, Loadable};
use crate::error::{Error, ErrorKind};
use crate::filter;
use crate::value::{Grid, Integer, Record, Value, value_of};
use crate::wire::{Reader, continuations, negative_length};

/// How many items of lists one decoded record may hold, the cells of grids aside. Each takes some
/// tens of bytes on the heap, and a large city's statistics have about 114,000.
const MOST_ITEMS: usize = 1 << 20;

/// How many bytes of a string or a list are looked at in one go.
const CHUNK: usize = 0x1000;

pub(super) struct Walk<'a> {
    input: Input<'a>,
    /// Who is shown what a scan finds. A scan keeps no values, so its methods return `None`.
    found: Option<&'a mut dyn FnMut(Found<'_>)>,
    /// The images of the records that are being read, outermost first.
    images: Vec<u8>,
    items: usize,
}

impl<'a> Walk<'a> {
    pub(super) fn new(input: Input<'a>, found: Option<&'a mut dyn FnMut(Found<'_>)>) -> Self {
        Self {
            input,
            found,
            images: Vec::new(),
            items: 0,
        }
    }

    /// The offset of the next byte.
    pub(super) fn offset(&self) -> u64 {
        self.input.offset()
    }

    /// Reads a record. `outer` names the outermost field that holds it, if one does.
    pub(super) fn record(
        &mut self,
        description: &Description,
        plan: &Plan,
        outer: Option<&str>,
    ) -> Result<Option<Record>, Error> {
        plan.expect_known()
            .map_err(|error| error.at_offset(self.offset()))?;
        if let Some(reason) = plan.refusal {
            self.report(Found::Unloadable { reason });
        }
        let (offset, start) = (self.offset(), self.images.len());
        self.images.extend_from_slice(&description.blank);
        // A rule may refuse its strings, so even a scan needs those.
        let needs_values = self.found.is_none() || !plan.text_rules.is_empty();
        let mut registers = Registers::default();

        for (slot, piece) in plan.layout.slots().iter().zip(&plan.pieces) {
            let (field, in_slot) = (outer.unwrap_or(slot.name()), |error: Error| {
                error.in_field(slot.name())
            });
            let Some(variable) = &piece.variable else {
                let bytes = self.input.take(piece.size).map_err(in_slot)?;
                self.images[start..][piece.place.clone()]
                    .copy_from_slice(&bytes[..piece.place.len()]);
                if let Some(found) = &mut self.found {
                    piece
                        .entities_in(bytes)
                        .for_each(|entity| found(Found::Entity { field, entity }));
                }
                continue;
            };
            let value = match &variable.list {
                Some(list) => self.list(variable, list, start, field),
                None => self.element(variable, field, needs_values),
            };
            if let Some((register, value)) = variable.register.zip(value.map_err(in_slot)?) {
                registers.set(register, value);
            }
        }

        registers
            .load(&plan.text_rules)
            .map_err(|error| error.at_offset(offset))?;
        let record = self.found.is_none().then(|| {
            let image = &mut self.images[start..];
            plan.load(image);
            Record::from_fn(&plan.schema, |index, member| {
                match &description.places[index] {
                    place if place.is_empty() => registers
                        .take(index)
                        .unwrap_or_else(|| member.shape().blank()),
                    place => value_of(member.shape(), &image[place.clone()]),
                }
            })
        });
        self.images.truncate(start);
        Ok(record)
    }

    fn element(
        &mut self,
        variable: &VariablePlan,
        field: &str,
        needs_text: bool,
    ) -> Result<Option<Value>, Error> {
        match &variable.element {
            None => self.text(needs_text),
            Some(ElementPlan {
                description, plan, ..
            }) => Ok(self
                .record(description, plan, Some(field))?
                .map(Value::Record)),
        }
    }

    /// A string's count is of chars, so its end is known only once each has been seen.
    fn text(&mut self, is_kept: bool) -> Result<Option<Value>, Error> {
        let offset = self.offset();
        let count = length(self.integer(Integer::I32)?, offset)?;
        self.input.expect(count)?;
        let mut bytes = Vec::new();
        // The chars that have not begun, and the bytes that the last one still lacks.
        let (mut chars, mut lacking) = (count, 0);
        while chars + lacking > 0 {
            let chunk = self.input.take((chars + lacking).min(CHUNK))?;
            for &byte in chunk {
                if lacking > 0 {
                    lacking -= 1;
                } else {
                    (chars, lacking) = (chars - 1, continuations(byte));
                }
            }
            if is_kept {
                bytes.extend_from_slice(chunk);
            }
        }
        if !is_kept {
            return Ok(None);
        }
        let mut reader = Reader::new(&bytes);
        let units = (0..count).map(|_| reader.read_char());
        Ok(Some(Value::String(
            units.collect::<Result<Vec<_>, _>>()?.into(),
        )))
    }

    /// Reads a list in the record whose image starts at `image`.
    fn list(
        &mut self,
        variable: &VariablePlan,
        list: &List,
        image: usize,
        field: &str,
    ) -> Result<Option<Value>, Error> {
        let (offset, item_size) = (self.offset(), variable.least_element_size());
        let (count, filter_stride) = self.count(list, image, item_size)?;
        let size = count.saturating_mul(item_size);
        if size as u64 > self.input.left() {
            let left = self.input.left();
            let cause = format!(
                "{} would take at least {size} bytes, with {left} left",
                items_in_words(count)
            );
            return Err(Error::new(ErrorKind::Truncated, cause).at_offset(offset));
        }
        self.check_loadable(&list.loadable, count, field);
        let is_kept = self.found.is_none() && variable.register.is_some();
        if is_kept && !list.is_grid {
            self.items = self.items.saturating_add(count);
            if self.items > MOST_ITEMS {
                let cause = format!("the record's lists pass the limit of {MOST_ITEMS} items");
                return Err(Error::new(ErrorKind::OverLimit, cause).at_offset(offset));
            }
        }

        let Some(element) = variable.fixed_element() else {
            let mut items = Vec::new();
            for index in 0..count {
                let item = self.element(variable, field, is_kept);
                items.extend(item.map_err(|error| error.in_item(index))?);
            }
            return Ok(is_kept.then_some(Value::List(items)));
        };
        if !is_kept {
            let is_retired = variable.register.is_none();
            return self
                .pass_over(&element.plan, size, field, is_retired)
                .map(|()| None);
        }
        let images = images_of(element, self.input.take(size)?, count, filter_stride)?;
        Ok(Some(if list.is_grid {
            Value::Grid(Grid::new(Arc::clone(&variable.shape), images))
        } else {
            let fields_size = element.description.fields_size;
            let images = images.chunks_exact(element.plan.image_size);
            Value::List(
                images
                    .map(|image| value_of(&variable.shape, &image[..fields_size]))
                    .collect(),
            )
        }))
    }

    /// A list's length, and the stride of the filter that its items have passed through.
    fn count(
        &mut self,
        list: &List,
        image: usize,
        item_size: usize,
    ) -> Result<(usize, Option<usize>), Error> {
        let offset = self.offset();
        let count = match &list.count {
            Count::Prefix(integer) => self.integer(*integer)?,
            Count::Product(product) => product.of(&self.images[image..]),
            Count::Signed => {
                let signed = self.integer(Integer::I32)?;
                if signed >= 0 {
                    return Ok((length(signed, offset)?, None));
                }
                let (offset, count) = (self.offset(), -signed);
                let (stated, size) = (self.integer(Integer::I32)?, count * item_size as i128);
                if stated != size {
                    let cause = format!("{count} cells take {size} bytes, and {stated} are stated");
                    return Err(Error::new(ErrorKind::Malformed, cause).at_offset(offset));
                }
                count
            }
        };
        Ok((length(count, offset)?, list.filter_stride))
    }

    fn integer(&mut self, integer: Integer) -> Result<i128, Error> {
        let mut bytes = [0; 16];
        bytes[..integer.size()].copy_from_slice(self.input.take(integer.size())?);
        Ok(integer.wrap(i128::from_le_bytes(bytes)))
    }

    /// Passes over `size` bytes of items of a fixed size, and looks only at their entity references.
    fn pass_over(
        &mut self,
        item: &Plan,
        size: usize,
        field: &str,
        is_retired: bool,
    ) -> Result<(), Error> {
        let has_entities = item.pieces.iter().any(|piece| !piece.entities.is_empty());
        let Some(found) = self.found.as_mut().filter(|_| has_entities && !is_retired) else {
            return self.input.skip(size);
        };
        let chunk_size = CHUNK.next_multiple_of(item.layout.size());
        for start in (0..size).step_by(chunk_size) {
            let mut reader = Reader::new(self.input.take(chunk_size.min(size - start))?);
            while !reader.is_empty() {
                item.walk(&mut reader, |_, piece, bytes| {
                    piece
                        .entities_in(bytes)
                        .for_each(|entity| found(Found::Entity { field, entity }));
                })?;
            }
        }
        Ok(())
    }

    fn check_loadable(&mut self, loadable: &Loadable, count: usize, field: &str) {
        let reason = |loaded: String| {
            format!(
                "{field} has {}, and the game loads {loaded}",
                items_in_words(count)
            )
        };
        match loadable {
            Loadable::UpTo(most) if count > *most => {
                self.report(Found::Unloadable {
                    reason: &reason(format!("at most {most}")),
                });
            }
            Loadable::OneOf(sizes) if !sizes.contains(&count) => {
                let sizes: Vec<String> = sizes.iter().map(usize::to_string).collect();
                let reason = &reason(format!("only {}", sizes.join(" or ")));
                self.report(Found::Resized { field, reason });
            }
            _ => {}
        }
    }

    fn report(&mut self, finding: Found<'_>) {
        if let Some(found) = &mut self.found {
            found(finding);
        }
    }
}

/// A count that was read at `offset`, unless it is negative.
fn length(count: i128, offset: u64) -> Result<usize, Error> {
    if count < 0 {
        return Err(negative_length(count).at_offset(offset));
    }
    Ok(usize::try_from(count).unwrap_or(usize::MAX))
}

/// The images of the `count` items that fill `bytes`.
fn images_of(
    element: &ElementPlan,
    bytes: &[u8],
    count: usize,
    filter_stride: Option<usize>,
) -> Result<Vec<u8>, Error> {
    let unfiltered = filter_stride.map(|stride| filter_rows(filter::undo, bytes, stride));
    let unfiltered = unfiltered.transpose()?;
    let (mut reader, mut images) = (
        Reader::new(unfiltered.as_deref().unwrap_or(bytes)),
        Vec::new(),
    );
    (element
        .plan
        .read(&element.description, &mut reader, count, &mut images))
    .map_err(|(index, error)| error.in_item(index))?;
    Ok(images)
}
