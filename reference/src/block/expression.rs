//! The values that a system's reader works out.

use serde_json::Value as Json;

use super::{Fields, Item, Step, Unread};
use crate::load::text;
use crate::{Number, Save};

const COLON: u16 = b':' as u16;

impl Step {
    pub(super) fn applies(&self, save: Save<'_>, scope: &Fields) -> Result<bool, Unread> {
        if !self.when.iter().all(|term| term.holds(save)) {
            return Ok(false);
        }
        self.test
            .map_or(Ok(true), |test| Ok(integer(test, scope)? != 0))
    }
}

/// A count, which cannot be negative.
pub(super) fn count(expression: &Json, scope: &Fields) -> Result<usize, Unread> {
    usize::try_from(integer(expression, scope)?).map_err(|_| Unread::Damaged)
}

fn integer(expression: &Json, scope: &Fields) -> Result<i64, Unread> {
    match evaluate(expression, scope)? {
        Item::Number(number) => Ok(number.int()),
        other => panic!("{expression} is {other:?}, and no number"),
    }
}

pub(super) fn evaluate(expression: &Json, scope: &Fields) -> Result<Item, Unread> {
    let (op, arguments) = match expression {
        Json::String(name) => return Ok(scope[name.as_str()].clone()),
        Json::Array(parts) => (text(&parts[0]), &parts[1..]),
        literal => return Ok(Item::Number(Number::of_literal(literal))),
    };
    let item = |index: usize| evaluate(&arguments[index], scope);
    let int = |index: usize| integer(&arguments[index], scope);
    let result = match op {
        "text" => return Ok(Item::Text(text(&arguments[0]).encode_utf16().collect())),
        "piece" => return piece(&item(0)?, count(&arguments[1], scope)?),
        "vec" => {
            let lanes = (0..arguments.len()).map(|index| Ok((item(index)?, 1)));
            return lanes.collect::<Result<_, _>>().map(Item::Runs);
        }
        "all" => {
            let truths = (0..arguments.len()).map(int);
            (!truths.collect::<Result<Vec<_>, _>>()?.contains(&0)).into()
        }
        "eq" => (item(0)? == item(1)?).into(),
        "ne" => (item(0)? != item(1)?).into(),
        "lt" => (int(0)? < int(1)?).into(),
        "gt" => (int(0)? > int(1)?).into(),
        "ge" => (int(0)? >= int(1)?).into(),
        "mul" => int(0)? * int(1)?,
        "div" => int(0)? / int(1)?,
        _ => panic!("`{op}` is no op"),
    };
    Ok(Item::Number(Number::Int(result)))
}

/// One of the pieces between a string's colons.
fn piece(whole: &Item, index: usize) -> Result<Item, Unread> {
    let Item::Text(units) = whole else {
        panic!("{whole:?} is no string");
    };
    let piece = units.split(|unit| *unit == COLON).nth(index);
    Ok(Item::Text(piece.ok_or(Unread::Damaged)?.to_vec()))
}
