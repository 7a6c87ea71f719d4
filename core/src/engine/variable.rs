//! A string, a list or a struct that holds either, with its gates resolved.

use std::sync::Arc;

use super::plan::Plan;
use crate::codec::Slot;
use crate::description::{Count, Description, Element, List, Product, TextRule, Variable};
use crate::error::Error;
use crate::value::{Integer, Shape, Value};
use crate::version::Context;
use crate::wire::Utf16String;

/// The bytes of the count in front of a string or a cell map.
const COUNT_SIZE: usize = 4;

#[derive(Debug)]
pub(super) struct VariablePlan {
    /// `None` if it is retired.
    pub(super) register: Option<usize>,
    /// That of one element.
    pub(super) shape: Arc<Shape>,
    /// `None` for a string.
    pub(super) element: Option<ElementPlan>,
    pub(super) list: Option<List>,
}

#[derive(Debug)]
pub(super) struct ElementPlan {
    pub(super) description: Arc<Description>,
    pub(super) plan: Plan,
    /// Whether its value is the record's one field, and not the record.
    pub(super) is_primitive: bool,
}

impl VariablePlan {
    /// `blank` is the image of the record that holds it, and `is_stored` says of an offset in that
    /// whether an earlier step has read it.
    pub(super) fn new(
        variable: &Variable,
        context: &Context,
        blank: &[u8],
        is_stored: impl Fn(usize) -> bool,
    ) -> Self {
        let element = variable
            .element
            .description()
            .map(|description| ElementPlan {
                plan: Plan::new(description, context),
                description: Arc::clone(description),
                is_primitive: matches!(variable.element, Element::Primitive(_)),
            });
        let shape = match &element {
            Some(element) if !element.is_primitive => Shape::Record(element.plan.schema.clone()),
            _ => variable.element.shape(false),
        };
        let mut list = variable.list.clone();
        // A count that this version does not store is a constant.
        if let Some(List {
            count: Count::Product(product),
            ..
        }) = &mut list
            && !product.factors.iter().any(|offset| is_stored(*offset))
        {
            let constant = usize::try_from(product.of(blank)).unwrap_or(0);
            *product = Product {
                constant,
                factors: Vec::new(),
                divisors: Vec::new(),
                text: constant.to_string(),
            };
        }
        Self {
            register: variable.target.as_ref().map(|(_, register)| *register),
            shape: shape.into(),
            element,
            list,
        }
    }

    /// The element, if many can be read at once.
    pub(super) fn fixed_element(&self) -> Option<&ElementPlan> {
        (self.element.as_ref()).filter(|element| !element.description.is_variable)
    }

    /// The fewest bytes that one element takes.
    pub(super) fn least_element_size(&self) -> usize {
        (self.element.as_ref()).map_or(COUNT_SIZE, |element| {
            element.plan.pieces.iter().map(|piece| piece.size).sum()
        })
    }

    /// How many elements there are, if that is always the same.
    fn constant_count(&self) -> Option<usize> {
        match self.list.as_ref().map(|list| &list.count) {
            None => Some(1),
            Some(Count::Product(product)) if product.factors.is_empty() => Some(product.constant),
            Some(_) => None,
        }
    }

    pub(super) fn least_size(&self) -> usize {
        match self.list.as_ref().map(|list| &list.count) {
            Some(Count::Prefix(integer)) => integer.size(),
            Some(Count::Signed) => COUNT_SIZE,
            _ => self.constant_count().unwrap_or(0) * self.least_element_size(),
        }
    }

    pub(super) fn slot(&self, variable: &Variable, start: usize) -> Slot {
        let shape = match self.list {
            Some(_) => Shape::List(Arc::clone(&self.shape)),
            None => Shape::clone(&self.shape),
        };
        let layout = self.element.as_ref().map(|element| &element.plan.layout);
        let varies_in_size = self.constant_count().is_none()
            || layout.is_none_or(|layout| layout.varies_from().is_some());
        // An example that took no bytes would leave the next slot's offset looking certain.
        let range = start..start + self.least_size().max(varies_in_size.into());
        let mut slot = match &variable.target {
            Some((name, _)) => Slot::new(name, shape, range),
            None => Slot::retired(shape, range),
        };
        slot.varies_in_size = varies_in_size;
        slot.inner = layout
            .filter(|_| matches!(*self.shape, Shape::Record(_)))
            .cloned();
        if let Some(list) = &self.list {
            slot.filter_stride = list.filter_stride;
            slot.count = match &list.count {
                Count::Prefix(Integer::I32) => None,
                Count::Prefix(integer) => Some(integer.to_string()),
                Count::Signed => Some("signed".to_owned()),
                Count::Product(product) => Some(product.text.clone()),
            };
        }
        slot
    }
}

/// The variables of one record. One that is not set is blank.
#[derive(Debug, Default)]
pub(super) struct Registers(Vec<Option<Value>>);

impl Registers {
    pub(super) fn get(&self, register: usize) -> Option<&Value> {
        self.0.get(register)?.as_ref()
    }

    pub(super) fn take(&mut self, register: usize) -> Option<Value> {
        self.0.get_mut(register)?.take()
    }

    pub(super) fn set(&mut self, register: usize, value: Value) {
        if self.0.len() <= register {
            self.0.resize(register + 1, None);
        }
        self.0[register] = Some(value);
    }

    /// Runs the rules as the game's reader does.
    pub(super) fn load(&mut self, rules: &[(TextRule, Vec<usize>)]) -> Result<(), Error> {
        (rules.iter()).try_for_each(|(rule, registers)| self.change_texts(registers, rule.load))
    }

    /// Undoes the rules, of which none may be a repair.
    pub(super) fn store(&mut self, rules: &[(TextRule, Vec<usize>)]) {
        for (rule, registers) in rules.iter().rev() {
            self.change_texts(
                registers,
                rule.store.expect("only a repair cannot be undone"),
            );
        }
    }

    fn change_texts<T>(&mut self, registers: &[usize], change: fn(&mut [Utf16String]) -> T) -> T {
        let take = |register: &usize| match self.take(*register) {
            Some(Value::String(text)) => text,
            _ => Utf16String::default(),
        };
        let mut texts: Vec<Utf16String> = registers.iter().map(take).collect();
        let outcome = change(&mut texts);
        for (register, text) in registers.iter().zip(texts) {
            self.set(*register, Value::String(text));
        }
        outcome
    }
}

/// Passes the whole rows of `bytes` through one direction of the byte filter.
///
/// Two of the game's maps end in a part of a row. What its filter does with that is not known, so
/// those bytes stay as they are.
pub(super) fn filter_rows(
    direction: impl Fn(&[u8], usize, &mut Vec<u8>) -> Result<(), Error>,
    bytes: &[u8],
    stride: usize,
) -> Result<Vec<u8>, Error> {
    let (rows, rest) = bytes.split_at(bytes.len() - bytes.len() % stride);
    let mut output = Vec::with_capacity(bytes.len());
    direction(rows, stride, &mut output)?;
    output.extend_from_slice(rest);
    Ok(output)
}

pub(super) fn items_in_words(count: usize) -> String {
    format!("{count} item{}", if count == 1 { "" } else { "s" })
}
