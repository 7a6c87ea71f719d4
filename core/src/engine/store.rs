//! Writing a record that holds strings or lists: the mirror of `walk`.

use std::borrow::Cow;

use super::plan::{Piece, Plan};
use super::variable::{ElementPlan, Registers, VariablePlan, filter_rows, items_in_words};
use crate::codec::Loss;
use crate::description::{Count, Description, List};
use crate::error::{Error, ErrorKind};
use crate::filter;
use crate::value::{Record, Shape, Value};
use crate::wire::Writer;

impl Plan {
    /// Writes a record. The plan must be one that reads records as stored.
    pub(super) fn store(
        &self,
        description: &Description,
        record: &Record,
        loss: Loss,
        writer: &mut Writer,
    ) -> Result<(), Error> {
        self.expect_known()?;
        let mut given = Vec::new();
        description.append_image(record, &mut given)?;
        let (mut image, mut converted) = (self.stored(&given), Registers::default());
        for &register in self.text_rules.iter().flat_map(|(_, registers)| registers) {
            if let Some(member) = record.schema().members().get(register) {
                let value = &record.values()[register];
                if !matches!(value, Value::String(_)) {
                    return Err(Shape::String.mismatch(value).in_field(member.name()));
                }
                converted.set(register, value.clone());
            }
        }
        converted.store(&self.text_rules);
        let value_in = |register: usize| converted.get(register).or(record.values().get(register));

        // A count that is no field is that of the first list to use it, so it is set last.
        for variable in self
            .pieces
            .iter()
            .rev()
            .filter_map(|piece| piece.variable.as_ref())
        {
            if let Some(offset) = variable.own_count(description)
                && let Some(length) = variable.register.and_then(value_in).and_then(length_of)
            {
                let count = i32::try_from(length).unwrap_or(i32::MAX);
                image[offset..][..4].copy_from_slice(&count.to_le_bytes());
            }
        }

        for (slot, piece) in self.layout.slots().iter().zip(&self.pieces) {
            let Some(variable) = &piece.variable else {
                writer.write_bytes(&image[piece.place.clone()]);
                writer.write_bytes(&vec![0; piece.size - piece.place.len()]);
                continue;
            };
            let value = variable.register.and_then(value_in);
            match (&variable.list, value) {
                (Some(list), _) => {
                    variable.store_list(list, value, description, &image, loss, writer)
                }
                (None, Some(value)) => variable.store_element(value, loss, writer),
                (None, None) => variable.store_element(&variable.shape.blank(), loss, writer),
            }
            .map_err(|error| error.in_field(slot.name()))?;
        }

        if loss == Loss::Refuse {
            self.check_image(description, &given, &image)?;
            self.check_registers(description, record, converted)?;
        }
        Ok(())
    }

    /// Fails unless the stored parts of `written` load as the fields of `given`.
    fn check_image(
        &self,
        description: &Description,
        given: &[u8],
        written: &[u8],
    ) -> Result<(), Error> {
        let mut reloaded = description.blank.clone();
        for piece in &self.pieces {
            reloaded[piece.place.clone()].copy_from_slice(&written[piece.place.clone()]);
        }
        self.load(&mut reloaded);
        (self.find_loss(description, given, &reloaded)).map_err(|(_, error)| error)
    }

    /// Fails unless each variable that was not written as it is loads as it was given.
    fn check_registers(
        &self,
        description: &Description,
        record: &Record,
        mut converted: Registers,
    ) -> Result<(), Error> {
        let stored = || self.pieces.iter().filter_map(Piece::register);
        let mut reloaded = Registers::default();
        for register in stored() {
            if let Some(value) = converted.take(register) {
                reloaded.set(register, value);
            }
        }
        reloaded.load(&self.text_rules)?;
        for (index, (member, value)) in record
            .schema()
            .members()
            .iter()
            .zip(record.values())
            .enumerate()
        {
            if !description.places[index].is_empty() || stored().any(|register| register == index) {
                continue;
            }
            let loaded = reloaded
                .take(index)
                .unwrap_or_else(|| member.shape().blank());
            if *value != loaded {
                return Err(self.lost(member.name(), &in_brief(value), &in_brief(&loaded)));
            }
        }
        Ok(())
    }
}

impl VariablePlan {
    /// The offset in the image of a stored value that is no field, but only this list's length.
    fn own_count(&self, holder: &Description) -> Option<usize> {
        let Count::Product(product) = &self.list.as_ref()?.count else {
            return None;
        };
        match (
            product.constant,
            &product.factors[..],
            &product.divisors[..],
        ) {
            (1, &[offset], []) if offset >= holder.fields_size => Some(offset),
            _ => None,
        }
    }

    fn store_element(&self, value: &Value, loss: Loss, writer: &mut Writer) -> Result<(), Error> {
        match (&self.element, value) {
            (None, _) => Shape::String.write(value, writer),
            (Some(element), Value::Record(record)) => {
                element
                    .plan
                    .store(&element.description, record, loss, writer)
            }
            _ => Err(self.shape.mismatch(value)),
        }
    }

    /// Writes `value`, or if the list is retired, zeros. `image` is that of the record that holds it.
    fn store_list(
        &self,
        list: &List,
        value: Option<&Value>,
        holder: &Description,
        image: &[u8],
        loss: Loss,
        writer: &mut Writer,
    ) -> Result<(), Error> {
        let empty = Value::List(Vec::new());
        let items = value.unwrap_or(&empty);
        let length =
            length_of(items).ok_or_else(|| Shape::List(self.shape.clone()).mismatch(items))?;
        let count = stored_count(list, length, holder, image, value.is_some())?;
        if count != length && value.is_some() && loss == Loss::Refuse {
            let cause = format!(
                "it has {}, and this version stores {count}",
                items_in_words(length)
            );
            return Err(Error::new(ErrorKind::Loss, cause));
        }

        match &list.count {
            Count::Prefix(integer) => {
                Shape::Int(*integer).write(&Value::Int(count as i128), writer)?;
            }
            Count::Signed if count == 0 => writer.write(0i32),
            Count::Signed => {
                let size = count * self.least_element_size();
                writer.write(-i32::try_from(count).unwrap_or(i32::MAX));
                writer.write_count(size)?;
            }
            Count::Product(_) => {}
        }
        match (self.fixed_element(), items) {
            (Some(element), _) if value.is_none() => {
                writer.write_bytes(&vec![0; count * element.plan.layout.size()]);
            }
            (Some(element), _) => {
                let (images, mut bytes) = (self.images(element, items, count)?, Vec::new());
                (element
                    .plan
                    .encode(&element.description, &images, loss, &mut bytes))
                .map_err(|(index, error)| error.in_item(index))?;
                if let Some(stride) = list.filter_stride {
                    bytes = filter_rows(filter::apply, &bytes, stride)?;
                }
                writer.write_bytes(&bytes);
            }
            (None, Value::List(items)) => {
                let blank = self.shape.blank();
                for index in 0..count {
                    (self.store_element(items.get(index).unwrap_or(&blank), loss, writer))
                        .map_err(|error| error.in_item(index))?;
                }
            }
            (None, _) => return Err(Error::invalid_value("expected a list, found a grid")),
        }
        Ok(())
    }

    /// The images of the first `count` items, with blank ones for any that are lacking.
    fn images<'a>(
        &self,
        element: &ElementPlan,
        items: &'a Value,
        count: usize,
    ) -> Result<Cow<'a, [u8]>, Error> {
        let description = &element.description;
        let mut images = match items {
            Value::Grid(grid)
                if *grid.cell() == *self.shape
                    && description.blank.len() == description.fields_size =>
            {
                Cow::from(grid.as_bytes())
            }
            Value::List(items) => {
                let mut images = Writer::new();
                for (index, item) in items.iter().enumerate() {
                    (self.shape.write(item, &mut images)).map_err(|error| error.in_item(index))?;
                    images.write_bytes(&description.blank[description.fields_size..]);
                }
                images.into_bytes().into()
            }
            _ => {
                return Err(Error::invalid_value(
                    "the grid has the cells of another map",
                ));
            }
        };
        let size = count * description.blank.len();
        if images.len() != size {
            let blanks = description.blank.iter().cycle();
            images = images.iter().chain(blanks).take(size).copied().collect();
        }
        Ok(images)
    }
}

/// How many items are stored for a list of `length`.
fn stored_count(
    list: &List,
    length: usize,
    holder: &Description,
    image: &[u8],
    is_field: bool,
) -> Result<usize, Error> {
    let count = match &list.count {
        Count::Prefix(integer) => *integer.range().end().min(&(length as i128)),
        Count::Signed => length as i128,
        Count::Product(product) => {
            let count = product.of(image);
            // Fields that contradict the list are a fault in the record, whatever the version.
            let is_of_fields = product
                .factors
                .iter()
                .any(|offset| *offset < holder.fields_size);
            if is_field && is_of_fields && count != length as i128 {
                let cause = format!(
                    "it has {}, but {} is {count}",
                    items_in_words(length),
                    product.text
                );
                return Err(Error::invalid_value(cause));
            }
            count
        }
    };
    usize::try_from(count).map_err(|_| Error::invalid_value(format!("{count} is no length")))
}

fn length_of(value: &Value) -> Option<usize> {
    match value {
        Value::List(items) => Some(items.len()),
        Value::Grid(grid) => Some(grid.len()),
        _ => None,
    }
}

/// A value for a message, which a whole map would drown.
pub(super) fn in_brief(value: &Value) -> String {
    match (length_of(value), value) {
        (Some(0), _) => "an empty list".to_owned(),
        (Some(length), _) => format!("a list of {length}"),
        (None, Value::Record(record)) => {
            let fields = record
                .fields()
                .map(|(name, value)| format!("{name}: {}", in_brief(value)));
            format!("{{{}}}", fields.collect::<Vec<_>>().join(", "))
        }
        (None, _) => value.to_string(),
    }
}
