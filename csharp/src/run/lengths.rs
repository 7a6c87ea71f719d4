//! The collections whose length or keys are not free.

use savegate_interpreter::{Collection, Data, Origin, Value};

use super::member::Aspect;
use super::sample::{Sample, Style};
use super::{Runner, Trial};
use crate::release::Scalar;

/// A collection as a fresh instance has it.
pub(super) struct FreshCollection {
    pub length: usize,
    /// Of an array of two dimensions.
    pub columns: Option<usize>,
    /// Of a small map, if they are numbers or strings.
    pub keys: Vec<Data>,
}

impl Runner<'_> {
    pub(super) fn measure_fresh_collections(&mut self) {
        let (memory, Data::Object(this)) = (&self.fresh.0, &self.fresh.1.data) else {
            return;
        };
        for (&field, value) in self
            .program
            .instance_fields(self.subject.ty())
            .iter()
            .zip(&memory.object(*this).slots)
        {
            if let Data::Object(id) = value.data
                && !memory.object(id).length.is_unknown()
            {
                const MOST_KEYS: usize = 64;
                let (object, items) = (memory.object(id), memory.object(id).items());
                let is_small_map = self.program.collection(object.ty) == Some(Collection::Map)
                    && items.len() <= MOST_KEYS;
                let key = |pair: &Value| match &pair.data {
                    Data::Struct(pair) if is_small_map => {
                        Scalar::of(&pair[0].data).map(|key| key.data())
                    }
                    _ => None,
                };
                let columns = object
                    .slots
                    .first()
                    .filter(|_| self.program.is_named(object.ty, "Grid"));
                let fresh = FreshCollection {
                    length: items.len(),
                    columns: columns.and_then(|it| usize::try_from(it.data.bits()?).ok()),
                    keys: items.iter().map_while(key).collect(),
                };
                self.constraints.fresh_collections.insert(field, fresh);
            }
        }
    }

    /// Lets the reader show how long an array is that is saved without its length, if the source
    /// too allocates it at a length that it works out.
    pub(super) fn find_products(&mut self, first: &Trial) {
        let (program, save) = (self.program, &first.save);
        let is_computed = |field| {
            program
                .assignments(field)
                .iter()
                .any(|it| !it.is_on_load && it.value.is_none())
        };
        for (source, member) in save
            .members
            .iter()
            .enumerate()
            .filter(|(_, it)| it.aspect == Aspect::Length && !first.is_sound())
        {
            let is_written = save.writes.iter().any(|write| {
                save.trace
                    .depends_on(write.origin, Origin::of_source(source))
            });
            let Some(field) = member
                .place
                .own_field()
                .filter(|&field| !is_written && is_computed(field))
            else {
                continue;
            };
            let loaded = |length| {
                let load = self.trial(Sample::new(0, Style::Plain, length), &[]).load?;
                let loaded = load
                    .members
                    .iter()
                    .find(|it| it.place.path == member.place.path)?;
                usize::try_from(
                    loaded
                        .bits()
                        .filter(|_| load.trace.has_source(loaded.value.origin))?,
                )
                .ok()
            };
            let Some((at_two, at_three)) = loaded(2).zip(loaded(3)) else {
                continue;
            };
            let mut fits = (1..=3).map(|power| (at_two >> power, power));
            let product = fits.find(|&(factor, power)| {
                factor << power == at_two && factor * 3_usize.pow(power) == at_three
            });
            self.constraints
                .products
                .extend(product.map(|product| (field, product)));
        }
    }
}
