//! Whether two codecs store the same values in the same order.

use std::fmt;

use crate::codec::{Codec, Era, Layout, Slot};
use crate::value::{Schema, Shape};
use crate::version::Context;

/// A longer list of a fixed length is compared as one of any length is, by one item.
const MOST_ITEMS: usize = 512;

pub(super) enum Agreement {
    Same,
    /// With the first difference.
    Differs(String),
    /// With the reason.
    Unsure(String),
}

/// Compares the two in `newest`, and in each era of either that a build up to that one can have written.
pub(super) fn compare(known: &dyn Codec, source: &dyn Codec, newest: &Context) -> Agreement {
    let histories = [known.history(), source.history()];
    let written = histories[0].iter().filter(|era| era.is_written());
    let older = (written.chain(&histories[1]).map(Era::context))
        .filter(|context| context.tags().all(|tag| newest.has_tag(tag)));
    let mut agreement = Agreement::Same;
    for context in std::iter::once(newest.clone()).chain(older) {
        let eras =
            (histories.each_ref()).map(|eras| eras.iter().rfind(|era| era.includes(&context)));
        let [Some(known_era), Some(source_era)] = eras else {
            if context == *newest {
                agreement = Agreement::Unsure("its newest layout was not found".to_owned());
            }
            continue;
        };
        let strides = [known, source].map(|codec| codec.filter_stride(&context));
        if strides[0] != strides[1] {
            let [was, is] =
                strides.map(|stride| stride.map_or("none".to_owned(), |stride| stride.to_string()));
            return Agreement::Differs(format!("{source_era}: its filter was {was}, and is {is}"));
        }
        // Where old data is converted, each side may name a stored value after another field.
        let is_named = known_era.layout().is_plain();
        let sides = [(known, known_era), (source, source_era)].map(|(codec, era)| {
            Stored::of(era.layout(), is_named.then(|| codec.schema_at(&context)))
        });
        match sides[0].compare(&sides[1]) {
            Agreement::Differs(reason) => {
                return Agreement::Differs(format!("{source_era}: {reason}"));
            }
            // The reason from the newest era is the one to give.
            found if matches!(agreement, Agreement::Same) => agreement = found,
            _ => {}
        }
    }
    agreement
}

/// What a layout stores, down to single numbers. A list of varying length shows as one item.
struct Stored {
    scalars: Vec<Scalar>,
    /// How many of them every record has, unless it has all.
    certain: Option<usize>,
}

#[derive(Clone)]
struct Scalar {
    form: Form,
    /// The name and the type of the slot that it is in.
    label: String,
    /// The field that it fills, if names are compared.
    field: Option<String>,
}

/// Signs are left out, since a reader may take an enum or a count as either.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Integer(usize),
    Float(usize),
    Entity,
    Text,
}

impl Stored {
    fn of(layout: &Layout, schema: Option<&Schema>) -> Self {
        let mut stored = Self {
            scalars: Vec::new(),
            certain: None,
        };
        stored.add_layout(layout, schema);
        stored
    }

    fn add_layout(&mut self, layout: &Layout, schema: Option<&Schema>) {
        for slot in layout.slots() {
            if layout
                .varies_from()
                .is_some_and(|offset| slot.range().start >= offset)
            {
                self.vary();
            }
            self.add_slot(slot, schema);
        }
        if layout.varies_from().is_some() {
            self.vary();
        }
    }

    fn vary(&mut self) {
        self.certain.get_or_insert(self.scalars.len());
    }

    fn add_slot(&mut self, slot: &Slot, schema: Option<&Schema>) {
        let outermost = slot.name().split(['.', '[']).next().unwrap_or_default();
        let label = format!("{}: {}", slot.name(), slot.shape());
        let field = schema
            .and_then(|schema| schema.position(outermost))
            .map(|_| outermost.to_owned());
        let scalar = |form| Scalar {
            form,
            label: label.clone(),
            field: field.clone(),
        };
        let (item, count) = match (slot.shape(), slot.count()) {
            (Shape::List(item), None | Some("signed")) => {
                self.scalars.push(scalar(Form::Integer(4)));
                (&**item, None)
            }
            (Shape::List(item), Some("u8")) => {
                self.scalars.push(scalar(Form::Integer(1)));
                (&**item, None)
            }
            (Shape::List(item), Some(count)) => (&**item, count.parse().ok()),
            (shape, _) => (shape, Some(1)),
        };
        let count = count
            .filter(|count| *count <= MOST_ITEMS)
            .unwrap_or_else(|| {
                self.vary();
                1
            });
        for _ in 0..count {
            match slot.inner() {
                Some(inner) => self.add_layout(inner, None),
                None => self.scalars.extend(forms(item).into_iter().map(scalar)),
            }
        }
    }

    fn compare(&self, source: &Self) -> Agreement {
        let length = self.scalars.len().max(source.scalars.len());
        let differs = |index: &usize| match (self.scalars.get(*index), source.scalars.get(*index)) {
            (Some(was), Some(is)) => {
                was.form != is.form
                    || (was.field.as_ref().zip(is.field.as_ref())).is_some_and(|(a, b)| a != b)
            }
            _ => true,
        };
        let Some(index) = (0..length).find(differs) else {
            return match self.certain.or(source.certain) {
                None => Agreement::Same,
                Some(_) => Agreement::Unsure("its records vary, and one example agrees".to_owned()),
            };
        };
        let [was, is] = [self, source].map(|side| Place(side.scalars.get(index)));
        let reason = format!("the catalogue has {was} where the source has {is}");
        if [self, source]
            .iter()
            .all(|side| side.certain.is_none_or(|certain| index < certain))
        {
            Agreement::Differs(reason)
        } else {
            Agreement::Unsure(format!("its records vary, and in one example {reason}"))
        }
    }
}

fn forms(shape: &Shape) -> Vec<Form> {
    match shape {
        Shape::Array(item, count) => forms(item).repeat(*count),
        Shape::Record(schema) => schema
            .members()
            .iter()
            .flat_map(|member| forms(member.shape()))
            .collect(),
        Shape::Entity => vec![Form::Entity],
        Shape::F32 => vec![Form::Float(4)],
        Shape::F64 => vec![Form::Float(8)],
        other => vec![other.fixed_size().map_or(Form::Text, Form::Integer)],
    }
}

/// A scalar, or the end of the record.
struct Place<'a>(Option<&'a Scalar>);

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(scalar) => write!(f, "`{}`", scalar.label),
            None => f.write_str("nothing more"),
        }
    }
}
