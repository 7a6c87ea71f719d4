//! From the words after a list's type to the form in which it is stored.

use super::item::Item;
use super::line::{ListForm, Parsed, number, split_conditions, split_product};
use crate::description::{Condition, Count, Element, List, Loadable, Product};
use crate::value::Integer;

/// A number, under the conditions that give it.
type Alternatives = Vec<(usize, Vec<Condition>)>;

/// The list's forms, each with its conditions. There are several if it names a constant.
///
/// `offset_of` finds an earlier i32 in the image.
pub(super) fn forms(
    form: ListForm,
    is_grid: bool,
    owner: Item,
    offset_of: &dyn Fn(&str) -> Parsed<usize>,
) -> Parsed<Vec<(List, Vec<Condition>)>> {
    let always = |count| vec![(count, Vec::new())];
    let counts = match form.count {
        None => always(Count::Prefix(Integer::I32)),
        Some("u8") => always(Count::Prefix(Integer::U8)),
        Some("signed") => always(Count::Signed),
        Some(text) => match constant(text, owner)? {
            None => always(Count::Product(product(text, offset_of)?)),
            Some(values) => (values.into_iter())
                .map(|(value, when)| {
                    Ok((
                        Count::Product(product(&value.to_string(), offset_of)?),
                        when,
                    ))
                })
                .collect::<Parsed<_>>()?,
        },
    };
    let strides = match form.filter {
        None => vec![(None, Vec::new())],
        Some(text) => match constant(text, owner)? {
            None => vec![(Some(number(text)?), Vec::new())],
            Some(values) => values
                .into_iter()
                .map(|(value, when)| (Some(value), when))
                .collect(),
        },
    };
    let loadable = loadable(form.loads)?;
    let mut forms = Vec::new();
    for (count, counted_when) in &counts {
        for (filter_stride, filtered_when) in &strides {
            let list = List {
                count: count.clone(),
                filter_stride: *filter_stride,
                loadable: loadable.clone(),
                is_grid,
            };
            forms.push((list, [&counted_when[..], filtered_when].concat()));
        }
    }
    Ok(forms)
}

/// Fails unless such items can be packed or filtered: a scan looks at neither.
pub(super) fn expect_cells(item: &Element) -> Parsed<()> {
    let has_no_scratch = (item.description())
        .is_some_and(|cell| !cell.is_variable && cell.blank.len() == cell.fields_size);
    if has_no_scratch && item.shape(false).is_numeric() {
        Ok(())
    } else {
        Err("a cell can hold only numbers that need no conversion".to_owned())
    }
}

/// The values of the constant of this name, if there is one.
pub(super) fn constant(name: &str, owner: Item) -> Parsed<Option<Alternatives>> {
    let Some(item) = owner
        .resolve(name)
        .filter(|item| item.keyword == "constant")
    else {
        return Ok(None);
    };
    let alternative = |line| {
        let (value, conditions, _) = split_conditions(line)?;
        Ok((number(value)?, conditions))
    };
    item.lines()
        .map(alternative)
        .collect::<Parsed<_>>()
        .map(Some)
}

fn product(text: &str, offset_of: &dyn Fn(&str) -> Parsed<usize>) -> Parsed<Product> {
    let (terms, divisors) = split_product(text);
    let (mut constant, mut factors) = (1, Vec::new());
    for factor in terms {
        match factor.parse::<usize>() {
            Ok(value) => constant *= value,
            Err(_) => factors.push(offset_of(factor)?),
        }
    }
    Ok(Product {
        constant,
        factors,
        divisors: divisors.map(offset_of).collect::<Parsed<_>>()?,
        text: text.replace('$', ""),
    })
}

fn loadable(text: Option<&str>) -> Parsed<Loadable> {
    let Some(text) = text else {
        return Ok(Loadable::Any);
    };
    Ok(match text.strip_prefix("up to ") {
        Some(most) => Loadable::UpTo(number(most)?),
        None => Loadable::OneOf(text.split(" or ").map(number).collect::<Parsed<_>>()?),
    })
}
