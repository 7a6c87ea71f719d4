//! Whether a system's record holds what the reference read.

use savegate_core::properties::Violation;
use savegate_core::wire::Reader;
use savegate_core::{Integer, Record, Shape, Value};
use savegate_reference::Number;
use savegate_reference::block::{Fields, Item};

/// Fails, with the path of the first field that differs, unless they agree.
pub(super) fn of_record(fields: &Fields, record: &Record) -> Result<(), Violation> {
    part(fields, record).map_err(|path| Violation::new(format!("the reference differs at {path}")))
}

/// Whether two records are equal, if a later build's field that only one has is blank.
pub(super) fn have_same_values(first: &Record, second: &Record) -> bool {
    let is_in = |record: &Record, other: &Record| {
        let mut fields = record.schema().members().iter().zip(record.values());
        fields.all(|(member, value)| match other.get(member.name()) {
            Some(other) => is_same(value, other),
            None => *value == member.shape().blank(),
        })
    };
    first == second || is_in(first, second) && is_in(second, first)
}

fn is_same(first: &Value, second: &Value) -> bool {
    match (first, second) {
        (Value::Record(first), Value::Record(second)) => have_same_values(first, second),
        (Value::List(first), Value::List(second)) if first.len() == second.len() => {
            first.iter().zip(second).all(|(a, b)| is_same(a, b))
        }
        _ => first == second,
    }
}

/// The error is the path of what differs, and then both values.
type Agreement = Result<(), String>;

fn part(fields: &Fields, record: &Record) -> Agreement {
    let mut unmatched: Vec<&str> = fields.keys().copied().collect();
    members(fields, "", record, &mut unmatched)?;
    (unmatched.first()).map_or(Ok(()), |name| {
        Err(format!(".{name}, which the record lacks"))
    })
}

fn members(fields: &Fields, prefix: &str, record: &Record, unmatched: &mut Vec<&str>) -> Agreement {
    for (member, value) in record.schema().members().iter().zip(record.values()) {
        let path = [prefix, member.name()].concat();
        unmatched.retain(|name| *name != path);
        match (fields.get(path.as_str()), value) {
            (Some(expected), _) => {
                item(expected, member.shape(), value).map_err(|rest| format!(".{path}{rest}"))?;
            }
            (None, Value::Record(inner)) => members(fields, &format!("{path}."), inner, unmatched)?,
            (None, _) if *value == member.shape().blank() => {}
            (None, _) => return Err(format!(".{path}: it is not stored, yet is {value}")),
        }
    }
    Ok(())
}

fn item(expected: &Item, shape: &Shape, value: &Value) -> Agreement {
    let agrees = match (expected, shape, value) {
        (Item::Part(fields), _, Value::Record(record)) => return part(fields, record),
        (Item::Runs(runs), Shape::List(shape) | Shape::Array(shape, _), _) => {
            return list(runs, shape, value);
        }
        (Item::Runs(lanes), _, Value::Hash(hash)) => {
            let words = hash
                .0
                .map(|word| (Item::Number(Number::Int(word.into())), 1));
            *lanes == words
        }
        (Item::Text(units), _, Value::String(text)) => units == text.units(),
        (Item::Number(number), ..) => is_number(*number, shape, value),
        _ => false,
    };
    (agrees.then_some(())).ok_or_else(|| format!(": it has {expected:?}, and the codec {value}"))
}

fn list(runs: &[(Item, usize)], shape: &Shape, value: &Value) -> Agreement {
    let length = match value {
        Value::List(items) => items.len(),
        Value::Grid(grid) => grid.len(),
        _ => return Err(format!(": it has a list, and the codec {value}")),
    };
    let expected: usize = runs.iter().map(|(_, repeats)| repeats).sum();
    if expected != length {
        return Err(format!(": it has {expected} items, and the codec {length}"));
    }
    let mut start = 0;
    for (expected, repeats) in runs {
        let (first, is_uniform) = run_of(value, start, *repeats);
        item(expected, shape, &first).map_err(|rest| format!("[{start}]{rest}"))?;
        if !is_uniform {
            return Err(format!("[{start}]: it has {repeats} alike from here"));
        }
        start += repeats;
    }
    Ok(())
}

/// A list's item, and whether `length` of them from there are alike.
fn run_of(list: &Value, start: usize, length: usize) -> (Value, bool) {
    match list {
        Value::Grid(grid) => {
            let size = grid.as_bytes().len() / grid.len();
            let run = &grid.as_bytes()[start * size..][..length * size];
            let first = grid.cell().read(&mut Reader::new(run));
            let is_uniform = run[size..] == run[..run.len() - size];
            (first.expect("any bytes are a cell"), is_uniform)
        }
        Value::List(items) => {
            let run = &items[start..][..length];
            (run[0].clone(), run[1..] == run[..length - 1])
        }
        _ => unreachable!("it has a length"),
    }
}

fn is_number(number: Number, shape: &Shape, value: &Value) -> bool {
    match (number, shape, value) {
        // An enum shows as unsigned, and the reference holds a u64 in an i64.
        (Number::Int(int), Shape::Enum(shape), _) => {
            *value == Value::Int(shape.integer().wrap(int.into()))
        }
        (Number::Int(int), Shape::Int(Integer::U64), _) => {
            *value == Value::Int(int.cast_unsigned().into())
        }
        (Number::Int(int), _, Value::Int(actual)) => i128::from(int) == *actual,
        (Number::Int(int), _, Value::Bool(actual)) => int == i64::from(*actual),
        (Number::Int(int), _, Value::Entity(actual)) => int == i64::from(actual.number()),
        (Number::F32(float), ..) => *value == Value::F32(float),
        (Number::F64(float), ..) => *value == Value::F64(float),
        _ => false,
    }
}
